import { type Action, type Big, big } from 'rollforge';
import type { HordeKind } from 'rollforge/horde';
import type { Context } from '../../rules/context.ts';
import type { BehaviorHooks } from '../../rules/parts.ts';
import type { Boss, Enemy, Phase } from '../../schema/enemies.ts';
import type { Rank } from '../../schema/names.ts';
import { TICKS_PER_SECOND } from '../../schema/readouts.ts';
import { abilitiesOf, type CompiledAbility } from '../abilities.ts';
import type { RunData } from '../run-data.ts';

/** A boss's phase, with the abilities that it has by then. */
export type CompiledPhase = Phase & { all: CompiledAbility[] };

/** An enemy or a boss, made ready for play. `index` is its kind in the horde. */
export interface EnemyType {
  index: number;
  definition: Enemy | Boss;
  rank: Rank;
  hordeKind: HordeKind;
  /** Assassins hunt it. */
  priority: boolean;
  /** It has something to do each second. */
  thinks: boolean;
  hooks: Pick<BehaviorHooks, 'onSpawn' | 'everySecond' | 'attack' | 'defend' | 'afterHit' | 'onDeath'> & {
    /** In place of `everySecond`. */
    whileStunned?: BehaviorHooks['everySecond'];
  };
  /** By event, if it has any. */
  rules?: ReadonlyMap<string, Action<Context>>;
  abilities: CompiledAbility[];
  /** In order; only a boss has any. */
  phases: CompiledPhase[];
  /** A hit in this wave. */
  damage: Big;
}

const MELEE_REACH = 8;
const MASS: Record<Rank, number> = { swarm: 1, fodder: 1, elite: 3, 'mini-boss': 10, boss: 100 };

/** A boss may have an enemy's id, so the horde knows it by another. */
export const BOSS_PREFIX = 'boss/';

/** One function for each hook that any of the behaviours has. */
function combined(behaviors: readonly BehaviorHooks[]): EnemyType['hooks'] {
  const inTurn = <Args extends unknown[]>(hooks: (((...args: Args) => void) | undefined)[]) => {
    const given = hooks.filter((hook) => hook !== undefined);
    if (given.length <= 1) return given.at(0);
    return (...args: Args): void => {
      for (const hook of given) hook(...args);
    };
  };
  return {
    onSpawn: inTurn(behaviors.map((one) => one.onSpawn)),
    everySecond: inTurn(behaviors.map((one) => one.everySecond)),
    whileStunned: inTurn(behaviors.map((one) => (one.whileStunned ? one.everySecond : undefined))),
    attack: inTurn(behaviors.map((one) => one.attack)),
    defend: inTurn(behaviors.map((one) => one.defend)),
    afterHit: inTurn(behaviors.map((one) => one.afterHit)),
    onDeath: inTurn(behaviors.map((one) => one.onDeath)),
  };
}

function phasesOf({ book }: RunData, boss: Boss, abilities: CompiledAbility[]): CompiledPhase[] {
  const phases = Object.entries(boss.phases).sort(([, a], [, b]) => b.below - a.below);
  if (phases[0]?.[1].below !== 1) phases.unshift(['', { below: 1, attack_speed: 1 }]);
  let all = abilities;
  return phases.map(([name, phase]) => {
    all = [...all, ...abilitiesOf(book, boss, phase.abilities, name)];
    return { ...phase, all };
  });
}

export function enemyType(run: RunData, definition: Enemy | Boss, index: number): EnemyType {
  const { id, stats } = definition;
  const isBoss = 'phases' in definition;
  const rank = isBoss ? 'boss' : definition.rank;
  const behaviors = Object.values(run.registry.behaviors)
    .filter(({ name }) => Object.hasOwn(definition.behaviors, name))
    .map((behavior) => behavior.compile({ ...definition.behaviors[behavior.name] }));
  const hordeKind: HordeKind = {
    id: isBoss ? BOSS_PREFIX + id : id,
    radius: stats.radius,
    speed: stats.speed / TICKS_PER_SECOND,
    reach: MELEE_REACH,
    cooldown: big.fromJson(stats.damage) === 0 ? 0 : stats.cooldown * TICKS_PER_SECOND,
    mass: MASS[rank],
    ranged: false,
    keepDistance: 0,
    flank: 0,
    patrol: undefined,
    notice: undefined,
  };
  const abilities = abilitiesOf(run.book, definition, definition.abilities);
  const hooks = combined(behaviors);
  return {
    index,
    definition,
    rank,
    hordeKind: Object.assign(hordeKind, ...behaviors.map(({ movement }) => movement)),
    priority: rank !== 'swarm' && (rank !== 'fodder' || behaviors.some(({ priority }) => priority)),
    thinks: hooks.everySecond !== undefined || abilities.length > 0,
    hooks,
    rules: definition.rules && run.book.rulesOf(definition),
    abilities,
    phases: isBoss ? phasesOf(run, definition, abilities) : [],
    damage: 0,
  };
}
