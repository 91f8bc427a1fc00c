// How many enemies come, and which.

import { maths } from 'rollforge';
import type { Point } from 'rollforge/horde';
import type { Rank } from '../../schema/names.ts';
import { TICKS_PER_SECOND } from '../../schema/readouts.ts';
import { NOBODY } from '../army/unit.ts';
import type { World } from '../world.ts';
import type { SpawnTable } from './bestiary.ts';
import { counterTable, pressure } from './director.ts';
import type { EnemyType } from './enemy-types.ts';
import { healthOf } from './scaling.ts';
import { anywhereFar, atDistance, entrance, outOfSight, spawnEnemy, spawnGroup } from './spawning.ts';

/** These trickle in through a wave. Mini-bosses come as it begins. */
const STREAMED = ['swarm', 'fodder', 'elite'] as const;
/** The stream is worked out once in this many ticks. */
const PERIOD = 5;
/** The share of the field that a wave's swarm may fill, so that it never keeps out those who matter more. */
const SWARM_ROOM = 0.95;
/** The most of a rank that are replaced in a tick: this share of those kept alive, or this many if that is more. */
const REFILL = { share: 0.02, least: 1000 };
/** How many of each enemy under playtest come in a wave. */
const PLAYTEST_GROUP: Record<Rank, number> = { swarm: 30, fodder: 5, elite: 2, 'mini-boss': 1, boss: 1 };

export const waveTicks = ({ rules }: World): number => Math.round(rules.waves.seconds * TICKS_PER_SECOND);

const draw = (world: World, table: SpawnTable): EnemyType | undefined =>
  table.types[world.random.weighted(table.weights)];

function send(world: World, type: EnemyType, count: number, from: Point): void {
  const scatter = 2 * type.definition.stats.radius * Math.sqrt(count - 1);
  spawnGroup(world, type, count, from, scatter, pressure(world, 'toughness'));
}

/** Sends a group of one rank, if the field has room. */
function sendRank(world: World, rank: Rank, count: number, from: Point): void {
  const most = world.rules.waves.max_alive * (rank === 'swarm' ? SWARM_ROOM : 1);
  const room = Math.min(count, most - world.field.horde.count);
  const type = draw(world, (rank === 'fodder' && counterTable(world)) || world.bestiary.tables[rank]);
  if (type && room >= 1) send(world, type, room, from);
}

/** How many of a rank a whole wave brings, as things stand. */
function waveSize(world: World, rank: Rank): number {
  const { difficulty, rules } = world;
  const written = world.triggers.evaluate(rules.scaling.ranks[rank].per_wave) * world.field.zone.density;
  if (rank === 'mini-boss') return maths.clamp(written, 0, rules.waves.max_alive);
  const elites = rank === 'elite' ? difficulty.elites * pressure(world, 'elites') : 1;
  const rate = world.army.spawnRate * (world.player.changes?.spawn_rate ?? 1);
  const size = written * elites * difficulty.spawn_rate * rate * pressure(world, 'spawn_rate');
  return maths.clamp(size, 0, rules.waves.max_alive);
}

function sendDue(world: World, rank: Rank, more: number): void {
  const { due } = world.state;
  const { group } = world.rules.scaling.ranks[rank];
  // The slack lets fractions that should make a whole one do so.
  for (due[rank] += more; due[rank] >= group - 1e-6; due[rank] -= group)
    sendRank(world, rank, group, entrance(world));
}

/** Tops a rank up to the number that the game keeps alive. After a great slaughter that takes a few ticks. */
function replenish(world: World, rank: Rank): void {
  const { horde } = world.field;
  const table = world.bestiary.tables[rank];
  const wanted = world.triggers.evaluate(world.rules.scaling.ranks[rank].keep_alive);
  if (wanted <= 0 || table.types.length === 0) return;
  let alive = 0;
  for (const type of world.bestiary.types) if (type.rank === rank) alive += horde.countOf(type.index);
  const isFirst = world.state.tick <= world.state.zone.enteredAt + 1;
  const most = isFirst ? wanted : Math.max(REFILL.least, wanted * REFILL.share);
  const missing = Math.floor(Math.min(wanted - alive, most, world.rules.waves.max_alive - horde.count));
  if (missing < 1) return;
  const usual = world.rankFigures.health(rank);
  for (let index = 0; index < missing; index++) {
    const type = draw(world, table) as EnemyType;
    const place = anywhereFar(world, index, missing);
    // The rows of those who died this tick are not free until the next.
    if (spawnEnemy(world, type, place, healthOf(world, type, 1, usual)) === NOBODY) return;
  }
}

/** Ticks until the next reinforcements. */
export function untilReinforcements({ rules, state }: World): number {
  const period = Math.round(rules.time_pressure.every * TICKS_PER_SECOND);
  return period - ((state.tick - state.zone.enteredAt) % period);
}

/** Sends a share of a wave all at once, each group from the place that `from` gives. */
function sendShare(world: World, share: number, from: () => Point, together?: number): void {
  const { scaling, waves } = world.rules;
  for (const rank of STREAMED) {
    const group = together ?? scaling.ranks[rank].group;
    const count = Math.min(waves.max_alive, Math.round(waveSize(world, rank) * share));
    for (let left = count; left > 0; left -= group) sendRank(world, rank, Math.min(left, group), from());
  }
}

function reinforce(world: World): void {
  const { state, rules } = world;
  const { every, size, growth } = rules.time_pressure;
  const earlier = Math.floor((state.tick - state.zone.enteredAt) / (every * TICKS_PER_SECOND));
  world.events.emit({ type: 'reinforcements' });
  sendShare(world, size + growth * earlier, () => outOfSight(world, -state.heading.x, -state.heading.y));
}

/** Those who are already close as a zone begins, so that nobody waits for the first wave to walk in. */
export function sendOpening(world: World): void {
  const { opening } = world.rules.waves;
  if (!opening || world.quiet) return;
  const from = (): Point => atDistance(world, world.triggers.evaluate(opening.distance));
  sendShare(world, opening.size, from, opening.group);
}

/** Those who come as a wave begins. */
export function sendVanguard(world: World): void {
  if (world.quiet) return;
  sendDue(world, 'mini-boss', waveSize(world, 'mini-boss'));
  for (const id of world.options.enemies ?? []) {
    const type = world.bestiary.enemy(id);
    send(world, type, PLAYTEST_GROUP[type.rank], outOfSight(world));
  }
}

export function sendEnemies(world: World): void {
  const { state, rules } = world;
  if (world.quiet) return;
  for (const rank of STREAMED) replenish(world, rank);
  if (world.options.time_pressure && untilReinforcements(world) === 1) reinforce(world);
  if (state.tick % PERIOD !== 0 || state.tick < state.director.pausedUntil) return;
  const length = waveTicks(world);
  const flow = (state.zone.waveTicks > length ? rules.waves.overtime : 1) * (PERIOD / length);
  for (const rank of STREAMED) sendDue(world, rank, waveSize(world, rank) * flow);
}
