// What follows an enemy's death.

import type { Big } from 'rollforge';
import type { Point } from 'rollforge/horde';
import { type CritTier, TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { State } from '../../schema/state.ts';
import { creditKill } from '../army/lifecycle.ts';
import type { Unit } from '../army/unit.ts';
import { addKills } from '../cards/levels.ts';
import { typeAt } from '../enemies/bestiary.ts';
import type { World } from '../world.ts';

const SAMPLE_SIZE = 101;
const MAX_PICKUPS = 50;

export function dropHealth({ state, rules }: World, { x, y }: Point): void {
  const until = state.tick + Math.round(rules.health_drop.seconds * TICKS_PER_SECOND);
  if (state.pickups.length < MAX_PICKUPS) state.pickups.push({ key: state.nextKey++, x, y, until });
}

/** A reservoir sample. It hashes the count for its randomness, so that measuring never disturbs the game. */
function noteTimeToKill(times: State['tally']['timesToKill']['boss'], ticks: number): void {
  const seen = ++times.seen;
  const place =
    seen <= SAMPLE_SIZE ? seen - 1 : Math.floor(((Math.imul(seen, 0x9e3779b1) >>> 0) / 0x1_0000_0000) * seen);
  if (place < SAMPLE_SIZE) times.sample[Math.min(place, times.sample.length)] = ticks;
}

const placeOf = ({ field: { horde } }: World, row: number): Point => ({ x: horde.x[row], y: horde.y[row] });

export function settleKill(
  world: World,
  row: number,
  killer: Unit | undefined,
  damage: Big,
  tier: CritTier,
): void {
  const { state, triggers } = world;
  const type = typeAt(world, row);
  const { rank, definition } = type;
  const spoil = world.rankFigures.spoils(rank);
  state.tally.kills++;
  state.zone.kills++;
  addKills(world, spoil.credit);
  noteTimeToKill(spoil.times, state.tick + 1 - world.field.horde.own.woundedAt[row]);
  if (type.priority || world.events.admitsMinor())
    world.events.emit({ type: 'kill', id: definition.id, rank, ...placeOf(world, row) });

  if (spoil.dropChance > 0 && world.random.chance(spoil.dropChance)) dropHealth(world, placeOf(world, row));
  type.hooks.onDeath?.(world.battle.enemyAt(row), world.battle);
  triggers.fireHostile(row, 'death');
  if (killer) {
    creditKill(world, killer);
    triggers.fire(killer, 'kill', row, damage, tier);
  }
  world.pieces.forgetEnemy(row);
}
