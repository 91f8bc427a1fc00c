// What the rule language remembers in a run. Pieces are named by their keys.
import Type, { type Static, type TProperties, type TSchema } from 'typebox';
import { fields, named } from '../../packs/schema.ts';
import { stored } from '../stored.ts';

const LENIENT = { lenient: true };

const number = Type.Number({ minimum: -1e15, maximum: 1e15 });
const count = Type.Integer({ minimum: 0, maximum: 1e15 });
const key = Type.Integer();
const byName = <Entry extends TSchema>(entry: Entry) => named(entry, '');
const list = <Properties extends TProperties>(properties: Properties) => Type.Array(fields(properties));

const moment = fields({ clock: Type.String(), at: number });
const entry = fields({ kind: Type.String(), id: Type.String() });

/** One entry of a local name's value. */
const kept = fields({
  number: Type.Optional(stored.big()),
  word: Type.Optional(Type.Union([Type.String(), Type.Boolean()])),
  piece: Type.Optional(key),
  entry: Type.Optional(entry),
});

/** Where a rule is to go on, and with what. */
const suspended = fields({
  owner: Type.String(),
  path: Type.Array(Type.String()),
  event: Type.String(),
  locals: list({ name: Type.String(), type: Type.String(), values: Type.Array(kept) }),
  self: key,
  subject: Type.Optional(key),
});

const attachment = fields({
  modifier: Type.Optional(stored.id('modifiers', LENIENT)),
  /** What a `modify` effect has left. */
  change: Type.Optional(fields({ stat: Type.String(), add: stored.big(), multiply: stored.big() })),
  stacks: count,
  until: Type.Optional(moment),
});

const timer = fields({
  due: moment,
  /** One of these: a rule to go on with, or the piece that is to be destroyed, or turned back `into` what it was. */
  rule: Type.Optional(suspended),
  piece: Type.Optional(key),
  into: Type.Optional(entry),
});

const offer = fields({
  rule: suspended,
  options: list({ value: kept, price: Type.Optional(stored.big()), taken: Type.Boolean() }),
  picks: count,
  rerolls: count,
  banishes: count,
  /** How often it has been rerolled. */
  rerolled: count,
});

const use = fields({ spent: count, since: number, ready: Type.Optional(moment) });

export const memorySchema = fields({
  /** By variable, then by piece. A value that was never set is absent. */
  values: stored.byId('variables', byName(stored.big()), LENIENT),
  attached: byName(Type.Array(attachment)),
  /** By piece, then by action. */
  uses: byName(byName(use)),
  timers: Type.Array(timer),
  /** The first is the one before the player. */
  offers: Type.Array(offer),
  taken: stored.byId('choices', count, LENIENT),
  banished: Type.Array(Type.String()),
  /** Each clock's whole reading when variables were last reset by it. */
  clocks: byName(number),
});

/** Only `values`, `attached` and `uses` are changed in place. All below them, and all else, is replaced whole. */
export type RuleMemory = Static<typeof memorySchema>;
export type Moment = Static<typeof moment>;
export type Kept = Static<typeof kept>;
export type Suspended = Static<typeof suspended>;
export type Attachment = Static<typeof attachment>;
export type Timer = Static<typeof timer>;
export type OpenOffer = Static<typeof offer>;

/** `attached` is a copy of that record, if there is one at hand. */
function copy(memory: RuleMemory, attached = { ...memory.attached }): RuleMemory {
  const { timers, offers, taken, banished, clocks } = memory;
  const values: RuleMemory['values'] = {};
  for (const id in memory.values) values[id] = { ...memory.values[id] };
  return { values, attached, uses: { ...memory.uses }, timers, offers, taken, banished, clocks };
}

/** For a mode's state: the schema for its `StateCodec`, a run's first memory, and a copy for trying things on. */
export const ruleMemory = Object.freeze({
  schema: memorySchema,
  empty: (): RuleMemory => ({
    values: {},
    attached: {},
    uses: {},
    timers: [],
    offers: [],
    taken: {},
    banished: [],
    clocks: {},
  }),
  copy,
});
