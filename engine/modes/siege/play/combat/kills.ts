// What follows an enemy's death.

import type { Big } from 'rollforge';
import type { Point } from 'rollforge/horde';
import { type CritTier, TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { State } from '../../schema/state.ts';
import { creditKill } from '../army/lifecycle.ts';
import { NOBODY, type Unit } from '../army/unit.ts';
import { addKills } from '../cards/levels.ts';
import { typeAt } from '../enemies/bestiary.ts';
import type { World } from '../world.ts';

const SAMPLE_SIZE = 101;
const MAX_PICKUPS = 50;
/** The most of a swarm's deaths that one tick settles: this share of the most that can live, or this many if that is more. */
const SETTLED = { share: 0.02, least: 2000 };
/** Past so many in a tick, they wait at least for the end of its fighting. */
const AT_ONCE = 64;
const TIERS = 4;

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

function settle(world: World, row: number, killer: Unit | undefined, damage: Big, tier: CritTier): void {
  const { state, triggers } = world;
  const type = typeAt(world, row);
  const { rank, definition } = type;
  const spoil = world.rankFigures.spoils(rank);
  world.settled++;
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

const hasRoom = ({ settled, rules }: World): boolean =>
  settled < SETTLED.least || settled < SETTLED.share * rules.waves.max_alive;

/** It counts at once. In a great slaughter its credit, drops and rules wait their turn, so that no tick stalls. */
export function kill(world: World, row: number, killer: Unit | undefined, damage: Big, tier: CritTier): void {
  const { state } = world;
  state.tally.kills++;
  state.zone.kills++;
  if (world.settled < AT_ONCE || typeAt(world, row).rank !== 'swarm') {
    settle(world, row, killer, damage, tier);
    return;
  }
  world.field.horde.keep(row);
  state.fallen ??= [];
  const key = killer ? killer.key : NOBODY;
  const last = state.fallen.at(-1);
  if (last?.killer === key && last.damage === damage) last.entries.push(TIERS * row + tier);
  else state.fallen.push({ killer: key, damage, entries: [TIERS * row + tier] });
}

/** Settles the deaths that have waited: as many as this tick has room for, or `all`. */
export function settleFallen(world: World, all = false): void {
  const { state, army, objects, field } = world;
  const { fallen } = state;
  if (!fallen) return;
  let done = 0;
  while (done < fallen.length && (all || hasRoom(world))) {
    const { killer, damage, entries } = fallen[done];
    const entry = entries.pop();
    if (entry === undefined) done++;
    else {
      const row = Math.floor(entry / TIERS);
      const unit = army.unit(killer) ?? objects.find(killer);
      if (field.horde.release(row)) settle(world, row, unit, damage, (entry % TIERS) as CritTier);
    }
  }
  fallen.splice(0, done);
  if (fallen.length === 0) state.fallen = undefined;
}
