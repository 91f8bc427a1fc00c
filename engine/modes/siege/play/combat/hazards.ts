import type { BlastOptions } from '../../rules/battle.ts';
import { registered } from '../../rules/registry.ts';
import type { Blow, Hazard, Region } from '../../schema/state.ts';
import type { Unit } from '../army/unit.ts';
import type { World } from '../world.ts';
import { suffer } from './harm.ts';
import { areaOf, strikeAll } from './regions.ts';

/** For each side. Blasts past this are not made, so that a chain reaction cannot grow without end. */
const MAX_HAZARDS = 200;
/** A lingering patch hits once in this many ticks. */
const PULSE = 15;

function catchUnit(world: World, unit: Unit, { region, blow }: Hazard): void {
  const { touches } = world.registry.shapes[region.shape];
  if (unit.respawn > 0 || !touches(region, unit.x, unit.y, unit.type.radius / 2)) return;
  if (blow.knockback !== 0) {
    const dx = unit.x - region.x;
    const dy = unit.y - region.y;
    const scale = blow.knockback / (Math.sqrt(dx * dx + dy * dy) || 1);
    world.field.terrain.slide(unit, dx * scale, dy * scale);
  }
  suffer(world, unit, blow, 'area');
}

function detonate(world: World, hazard: Hazard): void {
  const { region, blow, color } = hazard;
  if (hazard.struck++ === 0 && (blow.hostile || world.events.admitsMinor())) {
    world.events.emit({ type: 'blast', ...areaOf(world, region), hostile: blow.hostile, color });
  }
  if (!blow.hostile) {
    strikeAll(world, region, blow);
    return;
  }
  catchUnit(world, world.player, hazard);
  for (let index = world.creatures.length - 1; index >= 0; index--)
    catchUnit(world, world.creatures[index], hazard);
}

/** How many more blasts a side may lay. */
export function hazardRoom({ state }: World, hostile: boolean): number {
  let room = MAX_HAZARDS;
  for (const { blow } of state.hazards) if (blow.hostile === hostile) room--;
  return room;
}

export function layHazard(
  world: World,
  region: Region,
  blow: Blow,
  { delay = 0, lasts = 0, color }: BlastOptions,
): void {
  const { state } = world;
  registered(world.registry.shapes, 'shape', region.shape);
  if (state.hazards.length >= MAX_HAZARDS && hazardRoom(world, blow.hostile) <= 0) return;
  const strikesAt = state.tick + Math.round(delay);
  state.hazards.push({
    key: state.nextKey++,
    region,
    blow,
    from: state.tick,
    strikesAt,
    lasts: Math.round(lasts),
    struck: 0,
    color,
  });
}

/** A blast that another sets off waits for the next tick, so a chain reaction spreads where it can be seen. */
export function runHazards(world: World): void {
  const { hazards, tick } = world.state;
  const laid = hazards.length;
  for (let index = 0; index < laid; index++) {
    const hazard = hazards[index];
    if (tick >= hazard.strikesAt + hazard.struck * PULSE) detonate(world, hazard);
  }
  let kept = 0;
  for (const hazard of hazards) if (hazard.struck * PULSE <= hazard.lasts) hazards[kept++] = hazard;
  if (kept < hazards.length) hazards.length = kept;
}
