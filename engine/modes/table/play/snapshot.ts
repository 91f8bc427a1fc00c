// The stored form of a run. Saves outlive this code, so a change here needs a migration from the version before.
import {
  choice,
  isJsonObject,
  type Json,
  type JsonObject,
  named,
  type Random,
  ruleMemory,
  StateCodec,
  stored,
  type TObject,
  type TProperties,
  Type,
} from 'rollforge';
import type { Catalog, Kinds } from '../schema/catalog.ts';
import { LIMITS } from '../schema/pieces.ts';
import { copyState } from './copies.ts';
import { type Die, isDie, PHASES, piecesOf, shapeOf, showFace, type TableState } from './state.ts';

const LENIENT = { lenient: true };

const count = Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER });
const typeOf = <Kind extends keyof Kinds>(kind: Kind) => stored.definition<Kinds[Kind]>(kind, { as: 'id' });
const piece = <Kind extends keyof Kinds>(kind: Kind) =>
  Type.Object({ key: count, kind: Type.Literal(kind), type: typeOf(kind), counter: stored.big() });
const face = Type.Integer({ minimum: -LIMITS.faceValue, maximum: LIMITS.faceValue });
const sides = { minItems: 1, maxItems: LIMITS.faces };
const die = Type.Object({
  ...piece('dice').properties,
  level: count,
  value: face,
  side: Type.Integer({ minimum: -1 }),
  locked: Type.Boolean(),
  bossLocked: Type.Boolean(),
  choice: choice(['none', 'open', 'made'], ''),
  silenced: Type.Boolean(),
  hidden: Type.Boolean(),
  shape: stored.maybe(
    Type.Object({ faces: Type.Array(face, sides), weights: Type.Array(Type.Number({ minimum: 0 }), sides) }),
  ),
});
const ware = <Properties extends TProperties>({ properties }: TObject<Properties>) =>
  Type.Object({ ...properties, shelf: Type.Optional(Type.String()), price: Type.Optional(count) });

const FRESH_DIE = { value: 1, side: -1, locked: false, bossLocked: false, choice: 'none', silenced: false };

/** Version 1 had no keys, one turn a round, and none of the shared rule language. */
function giveKeys(old: JsonObject): JsonObject {
  let keys = 0;
  const keyed =
    (kind: string, extra: JsonObject = {}) =>
    (saved: Json): Json =>
      isJsonObject(saved) ? { key: ++keys, kind, counter: 0, ...extra, ...saved } : saved;
  const each = (list: Json, change: (saved: Json) => Json): Json =>
    Array.isArray(list) ? list.map(change) : list;
  const asDie = { hidden: false, shape: null };
  const pieces = {
    game: keyed('games')(old.game),
    set: keyed('starting_sets')(old.set),
    difficulty: keyed('difficulties')(old.difficulty),
    dice: each(old.dice, keyed('dice', asDie)),
    items: each(old.items, keyed('items')),
    boss: keyed('bosses')(old.boss),
    offers: each(old.offers, keyed('', { ...FRESH_DIE, ...asDie })),
  };
  const clocks = { rollsDone: 0, turnsDone: 0, roundsDone: 0, shopsDone: 0 };
  const memory = ruleMemory.empty() as JsonObject;
  return { ...old, ...pieces, ...clocks, keys, turn: 1, banked: 0, consumables: [], used: [], memory };
}

/** What the player holds must still exist. A boss or an offer that is gone is simply left out. */
const codec = new StateCodec(
  Type.Object({
    random: stored.random(),
    phase: choice(PHASES, ''),
    round: Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER }),
    turn: Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER }),
    banked: stored.big(),
    won: Type.Boolean(),
    money: Type.Integer({ minimum: -LIMITS.money, maximum: LIMITS.money }),
    rerolls: count,
    rolls: count,
    dice: Type.Array(die, { minItems: 1, maxItems: LIMITS.pool }),
    items: Type.Array(piece('items')),
    consumables: Type.Array(piece('consumables')),
    used: Type.Array(stored.id('consumables', LENIENT)),
    boss: stored.maybe(piece('bosses')),
    bossesMet: Type.Array(stored.id('bosses', LENIENT)),
    set: piece('starting_sets'),
    difficulty: piece('difficulties'),
    game: piece('games'),
    hands: stored.byId('hands', Type.Object({ level: count, plays: count }), LENIENT),
    last: stored.maybe(Type.Object({ hand: stored.id('hands', LENIENT), total: stored.big() })),
    bestScore: stored.big(),
    best: Type.Optional(
      stored.maybe(
        Type.Object({
          hand: stored.id('hands', LENIENT),
          dice: Type.Array(Type.Object({ id: stored.id('dice', LENIENT), value: face })),
          base: stored.big(),
          bonus: stored.big(),
          multiplier: stored.big(),
        }),
      ),
    ),
    forgiven: Type.Optional(count),
    offers: Type.Array(
      stored.maybe(
        Type.Union([
          ware(die),
          ware(piece('items')),
          ware(piece('consumables')),
          ware(piece('hands')),
          ware(piece('choices')),
        ]),
      ),
    ),
    shopRerolls: count,
    credit: stored.byId(['dice', 'items'], Type.Number({ minimum: 0 }), LENIENT),
    keys: count,
    rollsDone: count,
    turnsDone: count,
    roundsDone: count,
    shopsDone: count,
    memory: ruleMemory.schema,
    counters: Type.Optional(named(stored.big(), '')),
  }),
  [giveKeys],
);

export function snapshotOf(state: TableState, random: Random): Json {
  // Reading a counter makes the record, and looking at a run must not change its hash.
  const counters = Object.keys(state.counters ?? {}).length > 0 ? state.counters : undefined;
  // The codec only reads the state's lists.
  const saved = { ...state, counters, forgiven: state.forgiven || undefined, random };
  return codec.save(saved as unknown as Parameters<typeof codec.save>[0]);
}

function mend(die: Die): void {
  const { shape } = die;
  if (shape && (shape.faces.length !== shape.weights.length || !shape.weights.some(Boolean)))
    die.shape = undefined;
  // An edit may have changed a die's faces.
  if (shapeOf(die).faces[die.side] !== die.value) showFace(die, die.value);
}

export function restoreState(catalog: Catalog, snapshot: Json): { state: TableState; random: Random } {
  const { random, counters, best, forgiven = 0, ...saved } = codec.restore(snapshot, catalog);
  const state = copyState({ ...saved, counters, best, forgiven, ending: undefined, revision: {} });
  for (const die of piecesOf(state).filter(isDie)) mend(die);
  return { state, random };
}
