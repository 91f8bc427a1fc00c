// The names that formulas can read.
import { type Big, big, type Value, type ValueType } from 'rollforge';
import { RANKS } from '../schema/names.ts';
import { TICKS_PER_SECOND } from '../schema/readouts.ts';
import type { Battle } from './battle.ts';
import type { Context } from './context.ts';
import type { Ally } from './fighter.ts';
import type { RuleVariable } from './parts.ts';

const number = (description: string, read: (battle: Battle) => Big): RuleVariable => ({
  type: 'number',
  description,
  read: (context) => read(context.battle),
});

const lookup = (
  parameter: ValueType,
  description: string,
  read: (battle: Battle, argument: Value) => Big,
): RuleVariable => ({
  type: 'number',
  description,
  parameters: [parameter],
  read: (context, argument) => read(context.battle, argument),
});

const personal = (description: string, read: (context: Context) => Big): RuleVariable => ({
  type: 'number',
  description,
  personal: true,
  read,
});

/** The creatures that came from cards. */
const army = (battle: Battle): Ally[] => battle.creatures().filter(({ summoner }) => summoner === undefined);

function rollDie({ battle: { content }, random }: Context, id: Value): number {
  const die = Object.values(content.modes).find(({ dice }) => dice?.[id as string])?.dice[id as string];
  const { faces, weights } = (die ?? {}) as { faces?: number[]; weights?: number[] };
  const index = random.weighted(weights ?? Array.from({ length: faces?.length ?? 6 }, () => 1));
  return faces?.[index] ?? index + 1;
}

/** What any formula of the siege can read. */
export const RUN_VARIABLES: Record<string, RuleVariable> = {
  wave: number('The wave, counted through the whole run.', ({ progress }) => progress.wave),
  'zone.wave': number('The wave within this zone, from 1.', ({ progress }) => progress.zone.wave),
  wave_seconds: number(
    'Seconds since this wave began.',
    ({ progress }) => progress.zone.waveTicks / TICKS_PER_SECOND,
  ),
  'zone.number': number('Which zone this is, from 1.', ({ progress }) => progress.zone.index + 1),
  'zone.density': number("The zone's `density`.", ({ zone }) => zone.density),
  level: number("The player's level.", ({ progress }) => progress.level),
  kills: number('Enemies killed in this run.', ({ progress }) => progress.tally.kills),
  seconds: number('Seconds played.', ({ progress }) => progress.tick / TICKS_PER_SECOND),
  enemies: number('Enemies alive.', (battle) => battle.enemyCount),
  enemies_near: lookup(
    'number',
    'Enemies within this many pixels of the player, up to 500.',
    (battle, radius) => battle.countEnemiesNear(battle.player, big.toNumber(radius as Big)),
  ),
  'boss.alive': {
    type: 'boolean',
    description: 'Whether a boss is on the field.',
    read: ({ battle }) => battle.progress.boss !== undefined,
  },
  'boss.fury': number(
    "The factor on enemies' damage in a boss fight that has dragged on; otherwise 1.",
    ({ progress }) => progress.boss?.fury ?? 1,
  ),
  bosses_slain: number('Bosses killed in this run.', ({ progress }) => progress.tally.bosses),
  'player.health': number(
    "The share of the player's health that is left, from 0 to 1.",
    ({ player }) => player.health,
  ),
  'player.unhurt': number(
    'Seconds since the player was last hurt.',
    ({ progress }) => (progress.tick - progress.hurtAt) / TICKS_PER_SECOND,
  ),
  'army.size': number(
    'Creatures in the army, living or dead, without summons.',
    (battle) => army(battle).length,
  ),
  'army.alive': number(
    'Those of them that live.',
    (battle) => army(battle).filter(({ alive }) => alive).length,
  ),
  'army.dead': number(
    'Those of them that wait to return.',
    (battle) => army(battle).filter(({ alive }) => !alive).length,
  ),
  'army.deaths': number('Deaths of creatures in this run.', ({ progress }) => progress.tally.deaths),
  'army.evolutions': number(
    'Evolutions and weapon combinations in this run.',
    ({ progress }) => progress.tally.evolutions,
  ),
  'army.best_level': number('The highest kill level among the creatures.', (battle) =>
    Math.max(0, ...army(battle).map(({ level }) => level)),
  ),
  'army.dps': number(
    "The army's damage a second against one target, with crit tiers 1 and 2.",
    ({ dps }) => dps,
  ),
  'army.damage_factor': number(
    "The game's `army.damage_factor` in this wave.",
    ({ progress }) => progress.damageFactor ?? 1,
  ),
  'army.power': number("`army.dps` divided by the game's curve at this level.", ({ dps, expectedDps }) =>
    big.div(dps, expectedDps),
  ),
  highest_crit: number(
    'The highest crit tier landed in this run, from 0 to 3.',
    ({ progress }) => progress.tally.highestCrit,
  ),
  affinity: lookup('id:colors', "A colour's affinity.", (battle, id) => battle.affinity(id as string)),
  copies: lookup('id:creatures', 'The copies of a creature in the army.', (battle, id) =>
    battle.copies(id as string),
  ),
  roll: {
    type: 'number',
    description: 'Rolls a die from any pack, by its `faces` and `weights`.',
    parameters: ['id:dice'],
    read: rollDie,
  },
  every: {
    type: 'boolean',
    description: 'True during each second that is a multiple of this.',
    parameters: ['number'],
    read: ({ battle }, period) =>
      Math.floor(battle.progress.tick / TICKS_PER_SECOND) % Math.ceil(big.toNumber(period as Big)) === 0,
  },
};

/** What only a rule or an ability can read. */
export const PERSONAL_VARIABLES: Record<string, RuleVariable> = {
  'self.damage': personal(
    "Its damage a hit; for the player, the army's damage a second.",
    ({ self }) => self.damage,
  ),
  'self.health': personal('The share of its health that is left, from 0 to 1.', ({ self }) => self.health),
  'self.max_health': personal('Its full health.', ({ self }) => (self.hostile ? self : self.body).maxHealth),
  'self.level': personal("A creature's kill level; 1 for all else.", ({ self }) => self.level),
  'target.health': personal(
    "The share of the target's health that is left; 0 if there is no target.",
    ({ target }) => target?.health ?? 0,
  ),
  'target.rank': {
    type: 'text',
    choices: [...RANKS, 'none'],
    description: "The target's rank; `none` unless it is an enemy.",
    personal: true,
    read: ({ target }) => (target?.hostile ? target.rank : 'none'),
  },
  'target.has': {
    type: 'boolean',
    description: 'Whether the target has a status.',
    parameters: ['id:statuses'],
    personal: true,
    read: ({ target }, id) => target?.has(id as string) ?? false,
  },
};

export const HIT_VARIABLES: Record<string, RuleVariable> = {
  'hit.damage': personal('The damage of the hit, before crits.', (context) => context.damage),
  'hit.tier': personal(
    "Its crit tier, from 0 to 3; known only for the army's hits.",
    (context) => context.tier,
  ),
};
