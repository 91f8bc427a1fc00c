// The course of a run: waves, zones, victory and endless play.
import { big } from 'rollforge';
import type { Point } from 'rollforge/horde';
import type { State } from '../../schema/state.ts';
import { NOBODY } from '../army/unit.ts';
import { settleFallen } from '../combat/kills.ts';
import { summonBoss } from '../enemies/boss.ts';
import { healthOf } from '../enemies/scaling.ts';
import { outOfSight, spawnEnemy } from '../enemies/spawning.ts';
import { sendOpening, sendVanguard, waveTicks } from '../enemies/waves.ts';
import type { World } from '../world.ts';
import { createField } from './field.ts';
import { objectiveOf, postWave } from './objective.ts';

/** Past this many entries, the damage timeline drops every other one. */
const TIMELINE_LIMIT = 100;
const CHECK_PERIOD = 10;

export function freshZone(id: string, index: number, wave: number, tick: number): State['zone'] {
  return {
    id,
    index,
    enteredAt: tick,
    wave,
    waveTicks: 0,
    kills: 0,
    bossSlain: false,
    exitOpen: false,
    posts: [],
    sites: [],
  };
}

export function gatherAtStart(world: World): void {
  const { x, y } = world.field.start;
  for (const unit of [world.player, ...world.creatures, ...world.weapons]) {
    Object.assign(unit, { x, y, target: NOBODY, order: undefined });
  }
}

/** Leaves all of the last field behind, and puts the new one's sites in their places. */
export function takeField(world: World): void {
  const { state, field } = world;
  gatherAtStart(world);
  world.pieces.forgetHorde();
  for (const object of world.objects.all()) world.objects.remove(object);
  Object.assign(state, {
    shots: [],
    hazards: [],
    pickups: [],
    courses: [],
    mark: NOBODY,
    prey: NOBODY,
    boss: undefined,
  });
  state.zone.sites = field.marks.flatMap(({ x, y, tile }) =>
    tile.site ? [{ x, y, id: tile.site, state: 'waiting' as const, guards: [], held: 0 }] : [],
  );
}

/** Brings the enemies that the map places, from the zone's wave `since` up to the present one. */
function manPosts(world: World, since: number): void {
  const { zone } = world.state;
  for (const mark of world.field.marks) {
    const { enemy, objective = false } = mark.tile;
    const wave = postWave(world, mark.tile);
    if (!enemy || wave < since || wave > zone.wave) continue;
    const type = world.bestiary.enemy(enemy);
    zone.posts.push({ enemy: spawnEnemy(world, type, mark, healthOf(world, type)), objective });
  }
}

function bringBoss(world: World): void {
  const { field, state, options } = world;
  const tested = state.tick === 0 ? options.boss : undefined;
  const id = tested ?? field.zone.boss;
  if (!id) return;
  const lair = tested ? undefined : field.marks.find(({ tile }) => tile.type === 'boss');
  summonBoss(world, id, lair ?? outOfSight(world));
}

function beginWave(world: World, postsSince: number): void {
  const { state, rules } = world;
  state.damageFactor = big.max(0, world.triggers.valueOf(rules, rules.army.damage_factor));
  world.army.beginWave();
  world.bestiary.beginWave();
  world.runtime.advance();
  world.events.emit({ type: 'wave', wave: state.wave });
  if (!world.quiet) manPosts(world, postsSince);
  sendVanguard(world);
  if (state.zone.wave >= world.rules.waves.per_zone) bringBoss(world);
  world.triggers.broadcast('wave');
}

export function beginZone(world: World): void {
  world.events.emit({ type: 'zone', id: world.state.zone.id });
  for (const { x, y, tile } of world.field.marks)
    if (tile.object) world.objects.place(tile.object, { x, y }, world.player, '');
  beginWave(world, 1);
  sendOpening(world);
  world.triggers.broadcast('enter');
}

function endWave({ state }: World): void {
  const { tally } = state;
  tally.timeline.push({ tick: state.tick, wave: state.wave, totals: Object.values(tally.damage) });
  if (tally.timeline.length > TIMELINE_LIMIT)
    tally.timeline = tally.timeline.filter((_, index) => index % 2 === 0);
  state.wave++;
  state.zone.wave++;
  state.zone.waveTicks = 0;
}

/** Past the last zone, the game's zones come round again. */
export function nextZone(world: World): void {
  const { state, rules } = world;
  const index = state.zone.index + 1;
  const id = rules.zones[index % rules.zones.length];
  settleFallen(world, true);
  endWave(world);
  state.zone = freshZone(id, index, 1, state.tick);
  world.field = createField(world, world.bestiary);
  takeField(world);
  beginZone(world);
}

/** The boss is dead, or without one the last wave has run its length, and the objective is met. */
function isCleared(world: World): boolean {
  const { zone, boss } = world.state;
  if (boss || zone.wave < world.rules.waves.per_zone) return false;
  if (!zone.bossSlain && zone.waveTicks < waveTicks(world)) return false;
  const { done, total } = objectiveOf(world);
  return done >= total;
}

function standsOn({ player, field }: World, { x, y }: Point): boolean {
  return Math.max(Math.abs(player.x - x), Math.abs(player.y - y)) <= field.zone.tile_size * 0.75;
}

function conclude(world: World): void {
  const { state, field } = world;
  if (!state.endless && state.zone.index >= world.rules.zones.length - 1) {
    state.status = 'won';
    world.events.emit({ type: 'victory' });
  } else if (
    field.exits.length === 0 ||
    (state.zone.exitOpen && field.exits.some((exit) => standsOn(world, exit)))
  ) {
    nextZone(world);
  } else if (!state.zone.exitOpen) {
    state.zone.exitOpen = true;
    world.events.emit({ type: 'exit_open' });
  }
}

export function advance(world: World): void {
  const { zone, tick, status } = world.state;
  zone.waveTicks++;
  for (const post of zone.posts) if (world.field.horde.rowOf(post.enemy) < 0) post.enemy = NOBODY;
  if (status !== 'playing') return;
  if (zone.wave < world.rules.waves.per_zone && zone.waveTicks >= waveTicks(world)) {
    endWave(world);
    beginWave(world, zone.wave);
  } else if (zone.exitOpen || (tick % CHECK_PERIOD === 0 && isCleared(world))) conclude(world);
}
