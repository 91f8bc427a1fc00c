import { big, maths } from 'rollforge';
import type { Point } from 'rollforge/horde';
import { TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { BossState } from '../../schema/state.ts';
import { NOBODY } from '../army/unit.ts';
import type { World } from '../world.ts';
import type { CompiledPhase, EnemyType } from './enemy-types.ts';
import { healthOf } from './scaling.ts';
import { spawnEnemy } from './spawning.ts';
import { tryAbility } from './turns.ts';

/** An ability is first used after this share of its cooldown. */
const FIRST_WAIT = 0.4;
const ROUNDING = 1e-9;
/** Fury stops growing here, where any hit kills. */
const MAX_DOUBLINGS = 30;

const typeOf = (world: World, boss: BossState): EnemyType => world.bestiary.boss(boss.id);

export const phasesOf = (world: World, boss: BossState): CompiledPhase[] => typeOf(world, boss).phases;

export function summonBoss(world: World, id: string, place: Point): void {
  const boss = { id, enemy: NOBODY, phase: 0, phaseSince: world.state.tick, timers: {} };
  const type = typeOf(world, boss);
  boss.enemy = spawnEnemy(world, type, place, healthOf(world, type));
  world.state.boss = boss;
  world.bestiary.updateDamage();
  world.events.emit({ type: 'boss', id });
  beginPhase(world, boss);
}

/**
 * The share of its health below which the boss cannot be brought yet. It sinks to the next phase's threshold
 * over the least time that a phase lasts, so no hit skips a phase and each one is seen.
 */
export function healthFloor(world: World, boss: BossState): number {
  const phases = phasesOf(world, boss);
  const age = (world.state.tick - boss.phaseSince) / TICKS_PER_SECOND;
  const least = world.rules.bosses.min_phase_seconds;
  const next = phases[boss.phase + 1]?.below ?? 0;
  return age >= least ? next : maths.lerp(phases[boss.phase].below, next, age / least);
}

function beginPhase(world: World, boss: BossState): void {
  const type = typeOf(world, boss);
  const phase = phasesOf(world, boss)[boss.phase];
  const row = world.field.horde.rowOf(boss.enemy);
  boss.phaseSince = world.state.tick;
  if (boss.phase > 0) world.events.emit({ type: 'phase', id: boss.id, phase: boss.phase, name: phase.name });
  if (phase.do && row >= 0)
    world.triggers.actHostile(row, world.book.actionOf(type.definition, 'ability', phase.do));
}

/** In seconds, or nothing in a game without fury. */
export function untilFury({ rules, triggers }: World, { ticks = 0 }: BossState): number | undefined {
  const { fury } = rules.bosses;
  return fury && Math.max(0, triggers.evaluate(fury.after) - ticks / TICKS_PER_SECOND);
}

function growFury(world: World, boss: BossState): void {
  const { fury } = world.rules.bosses;
  boss.ticks = (boss.ticks ?? 0) + 1;
  if (boss.ticks % TICKS_PER_SECOND !== 0) return;
  const doublings = fury
    ? (boss.ticks / TICKS_PER_SECOND - world.triggers.evaluate(fury.after)) / fury.doubles_every
    : 0;
  const next = doublings > 0 ? big.toNumber(big.pow(2, Math.min(doublings, MAX_DOUBLINGS))) : undefined;
  if (next === boss.fury) return;
  boss.fury = next;
  world.bestiary.updateDamage();
}

function defeat(world: World, id: string): void {
  const { state, rules, triggers } = world;
  const boss = world.catalog.bosses[id];
  state.boss = undefined;
  world.bestiary.updateDamage();
  state.zone.bossSlain = true;
  state.tally.bosses++;
  world.events.emit({ type: 'boss_slain', id });
  triggers.perform(rules, rules.bosses.reward);
  if (boss.reward) triggers.perform(boss, boss.reward);
}

export function runBoss(world: World): void {
  const { boss } = world.state;
  if (!boss) return;
  const { horde } = world.field;
  const row = horde.rowOf(boss.enemy);
  if (row < 0) {
    defeat(world, boss.id);
    return;
  }
  growFury(world, boss);
  const phases = phasesOf(world, boss);
  if (horde.healthShare(row) <= (phases[boss.phase + 1]?.below ?? -1) + ROUNDING) {
    boss.phase++;
    beginPhase(world, boss);
  }
  const { all, attack_speed } = phases[boss.phase];
  for (const ability of all) {
    const wait =
      (boss.timers[ability.key] ?? ability.ticks * FIRST_WAIT) -
      attack_speed * world.difficulty.ability_speed;
    const used = wait <= 0 && tryAbility(world, typeOf(world, boss), row, ability);
    boss.timers[ability.key] = Math.max(0, used ? ability.ticks + wait : wait);
  }
}
