// All that a siege remembers, besides its horde and its generator. These schemas give the types, say what a
// snapshot holds, and check one when it is restored. Times are in ticks, and health is a share of the full.
import {
  choice,
  fields,
  named,
  ruleMemory,
  type Static,
  stored,
  type TProperties,
  type TSchema,
  Type,
} from 'rollforge';
import { autoEquip, formation } from './commands.ts';
import { CARD_KINDS, RANKS } from './names.ts';
import { type bonuses, eachOf, scope } from './parts.ts';
import type { Changes } from './stats.ts';

const number = Type.Number({ minimum: -1e15, maximum: 1e15 });
const integer = Type.Integer({ minimum: -1, maximum: 1e15 });
const count = Type.Integer({ minimum: 0, maximum: 1e15 });
const ordinal = Type.Integer({ minimum: 1, maximum: 1e9 });
const boolean = Type.Boolean();
const name = Type.String();
const large = stored.big();
const id = (...kinds: string[]) => stored.id(kinds);
const list = <Properties extends TProperties>(properties: Properties) => Type.Array(fields(properties));
const byName = <Entry extends TSchema>(entry: Entry) => named(entry, '');
const point = { x: number, y: number };
const cardId = id(...CARD_KINDS);
const perCard = <Entry extends TSchema>(entry: Entry) => stored.byId(CARD_KINDS, entry);
const LENIENT = { lenient: true };
const SOURCE_KINDS = [...CARD_KINDS, 'prophecies', 'heroes'];
/** An id that follows a rename, but that the run can do without. */
const loose = (...kinds: string[]) => stored.id(kinds, LENIENT);
const source = loose(...SOURCE_KINDS);

const dose = { until: count, drain: number };

const unit = {
  key: count,
  ...point,
  facing: Type.Union([Type.Literal(1), Type.Literal(-1)]),
  health: number,
  shield: number,
  level: ordinal,
  kills: count,
  /** Ticks until its next attack, and until each ability. */
  cooldown: number,
  timers: byName(number),
  /** Ticks until it returns; 0 while it lives. */
  respawn: count,
  invincibleUntil: count,
  /** `next` is a weaker dose, which takes over as this one ends. */
  statuses: list({ id: id('statuses'), ...dose, next: Type.Optional(fields(dose)) }),
  /** What `modifies` and `modify` did to its stats when they were last worked out. The player's has the run's too. */
  changes: Type.Optional(Type.Unsafe<Changes>(byName(Type.Number({ minimum: -1e100, maximum: 1e100 })))),
  /** The health that reflection has taken this second. */
  reflected: number,
  /** The handle of the enemy that it fights, or NOBODY. */
  target: integer,
  order: Type.Optional(fields({ ...point, focus: integer })),
  /** Its place relative to the player while the formation is locked. */
  offset: fields(point),
  /** Of a summon or an object. `was` is the enemy that it was made from. */
  summon: Type.Optional(fields({ by: count, source, until: count, was: Type.Optional(loose('enemies')) })),
};

/** A hit on its way. `owner` is a unit's key, and `source` the card that gets the credit. */
const blow = fields({
  hostile: boolean,
  owner: count,
  source,
  damage: large,
  applies: Type.Array(id('statuses')),
  knockback: number,
  slays: boolean,
});

/** What a shot needs if it does more than stop at its first foe. */
const flight = fields({
  age: count,
  /** As it was fired: pixels a tick, pixels, and radians. */
  step: number,
  range: number,
  angle: number,
  radius: number,
  pierce: count,
  bounces: count,
  /** The piece that fired it, and where that was last seen. */
  shooter: integer,
  home: fields(point),
  /** Its hits raise `hit`. */
  isAttack: boolean,
  /** The foes that it will not hit again yet. */
  struck: list({ key: count, until: count }),
});

const shot = fields({
  key: count,
  ...point,
  /** Pixels a tick. */
  dx: number,
  dy: number,
  life: integer,
  /** The enemy that it homes on, or NOBODY. */
  target: integer,
  splash: number,
  blow,
  /** Left out, it is homing with a target and straight without. */
  path: Type.Optional(name),
  flight: Type.Optional(flight),
  art: Type.Optional(name),
  color: Type.Optional(name),
});

const region = fields({
  shape: name,
  ...point,
  radius: number,
  /** Where it points, as a unit vector. */
  dx: number,
  dy: number,
  arc: number,
  width: number,
});

const hazard = fields({
  key: count,
  region,
  blow,
  from: count,
  strikesAt: count,
  /** Ticks for which it lingers, and how many times it has struck. */
  lasts: count,
  struck: count,
  color: Type.Optional(name),
});

const cards = fields({
  deck: fields({
    cards: stored.byId(CARD_KINDS, count, LENIENT),
    starting_weapon: loose('weapons'),
    starting_creature: loose('creatures'),
  }),
  quality: number,
  /** Rolls since each kind last came, and how many of each have come. */
  droughts: eachOf(CARD_KINDS, count, ''),
  rolled: eachOf(CARD_KINDS, count, ''),
  /** Guarantees that are waiting their turn. */
  owed: Type.Array(name),
  /** Cards won this tick, which are handed over at its end. */
  arrivals: Type.Array(cardId),
  /** `used` is true for a card that has been equipped before. */
  inventory: list({ key: count, id: cardId, used: boolean }),
  artifacts: stored.byId('artifacts', count),
  drawbacks: perCard(count),
  boosts: list({ scope, bonuses: Type.Unsafe<Static<ReturnType<typeof bonuses>>>(byName(number)) }),
  /** What combining weapons would otherwise have lost. */
  keptAffinity: stored.byId('colors', number),
  /** The army's damage a second before cards were put back, for as long as one of them lies in the inventory. */
  fullStrength: Type.Optional(fields({ dps: large, megaDps: large })),
  declined: Type.Array(loose(...CARD_KINDS)),
  autoEquip,
});

const zone = fields({
  /** It goes on counting through endless play. */
  index: count,
  id: id('zones'),
  enteredAt: count,
  /** From 1. */
  wave: count,
  waveTicks: count,
  kills: count,
  bossSlain: boolean,
  exitOpen: boolean,
  /** Enemies placed by the map, once they have appeared. */
  posts: list({ enemy: integer, objective: boolean }),
  sites: list({
    ...point,
    id: id('sites'),
    state: choice(['waiting', 'active', 'done'], ''),
    guards: Type.Array(integer),
    held: count,
  }),
});

const boss = fields({
  id: id('bosses'),
  enemy: integer,
  phase: count,
  phaseSince: count,
  /** How long it has lived. */
  ticks: Type.Optional(count),
  /** The factor on every enemy's damage, once the fight has dragged on. */
  fury: Type.Optional(number),
  timers: byName(number),
});

const tally = fields({
  kills: count,
  deaths: count,
  evolutions: count,
  bosses: count,
  highestCrit: Type.Union([Type.Literal(0), Type.Literal(1), Type.Literal(2), Type.Literal(3)]),
  biggestHit: large,
  /** Every card that was ever held has an entry. */
  damage: stored.byId(SOURCE_KINDS, large, LENIENT),
  /** The running totals at the end of each wave, in the order of `damage`. */
  timeline: list({ tick: count, wave: count, totals: Type.Array(large) }),
  /** The army's damage a second on reaching each level that the curve names. */
  dpsAt: Type.Optional(byName(large)),
  /** Ticks from first wound to death, for a bounded sample of each rank. */
  timesToKill: eachOf(RANKS, fields({ seen: count, sample: Type.Array(count) }), ''),
});

export const stateSchema = fields({
  tick: count,
  nextKey: count,
  status: choice(['playing', 'won', 'lost'], ''),
  endless: boolean,
  difficulty: id('difficulties'),
  wave: ordinal,
  level: ordinal,
  meter: number,
  /** The game's `army.damage_factor` in this wave. */
  damageFactor: Type.Optional(large),
  /** The run was saved when enemies kept pace with the army, so they never get ahead of it. */
  keepsPace: Type.Optional(boolean),
  hero: Type.Optional(id('heroes')),
  player: fields(unit),
  /** Where the player is told to walk, where the player last walked, and where the enemy is. */
  walk: fields(point),
  heading: fields(point),
  front: fields(point),
  /** The enemy that the army picks on together, and the one that its assassins hunt. */
  mark: integer,
  prey: integer,
  hurtAt: count,
  movedAt: count,
  creatures: list({ id: id('creatures'), ...unit }),
  weapons: list({ id: id('weapons'), ...unit }),
  objects: list({ id: id('objects'), ...unit }),
  /** Pieces that `move` is carrying, by so many pixels a tick. An enemy is held to `x` and `y`. */
  courses: list({ piece: count, ...point, dx: number, dy: number, left: count }),
  formation,
  locked: boolean,
  cards,
  prophecy: fields({
    earned: Type.Array(id('prophecies')),
    active: Type.Optional(id('prophecies')),
    readyAt: count,
  }),
  shots: Type.Array(shot),
  hazards: Type.Array(hazard),
  /** The slain whose deaths are still to be settled, by killer and hit. Each entry is 4 x its row + the crit's tier. */
  fallen: Type.Optional(list({ killer: integer, damage: large, entries: Type.Array(count) })),
  pickups: list({ key: count, ...point, until: count }),
  zone,
  boss: Type.Optional(boss),
  /** The enemies of each rank that are due, in fractions. */
  due: eachOf(RANKS, Type.Number({ minimum: -1, maximum: 1000 }), ''),
  director: fields({ state: name, pausedUntil: count }),
  counters: byName(large),
  memory: ruleMemory.schema,
  tally,
});

export type State = Static<typeof stateSchema>;
export type UnitState = State['player'];
export type Blow = Static<typeof blow>;
export type ShotState = Static<typeof shot>;
export type Flight = Static<typeof flight>;
export type Region = Static<typeof region>;
export type Hazard = Static<typeof hazard>;
export type BossState = Static<typeof boss>;
