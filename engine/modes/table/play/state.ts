import type { Big, CatalogEntry, RuleMemory, RuleOwner } from 'rollforge';
import type { DieType, Kinds } from '../schema/catalog.ts';
import type { TableRules } from '../schema/games.ts';
import type { Boss, Consumable, Difficulty, Hand, Item, StartingSet } from '../schema/pieces.ts';

export type PieceType = RuleOwner & { name: string; description?: string };

/** Something that rules can point at: a die or its face, an item, a hand, a ware, the boss, or the game itself. */
export interface Piece<Type extends RuleOwner = PieceType, Kind extends string = string> {
  /** The same for its whole life, from the shop on. */
  key: number;
  kind: Kind;
  type: Type;
  /** A number of its own, for rules that remember. */
  counter: Big;
}

export interface Shape {
  faces: readonly number[];
  weights: readonly number[];
}

export interface Die extends Piece<DieType, 'dice'> {
  level: number;
  value: number;
  /** The entry of `faces` that lies on top, or -1 when it shows a number that it does not have. */
  side: number;
  locked: boolean;
  bossLocked: boolean;
  /** Whether the player may pick its face this turn, and whether they have. */
  choice: 'none' | 'open' | 'made';
  silenced: boolean;
  /** It lies face down. */
  hidden: boolean;
  /** Its own faces, once a rule has reshaped it. */
  shape: Shape | undefined;
}

export type WareKind = 'items' | 'consumables' | 'hands' | 'choices' | 'dice';

/** A ware in the shop. `shelf` is the one of the game's `shelves` that it lies on, and `price` a choice's own. */
export type Offer = { shelf?: string; price?: number } & (
  | Die
  | Piece<Item, 'items'>
  | Piece<Consumable, 'consumables'>
  | Piece<Hand, 'hands'>
  | Piece<Kinds['choices'], 'choices'>
);

export interface HandRecord {
  level: number;
  plays: number;
}

/** A hand as it was scored. `id` is that of a die's definition. */
export interface ScoredHand {
  hand: string;
  dice: readonly { id: string; value: number }[];
  base: Big;
  bonus: Big;
  multiplier: Big;
}

/** `ready` awaits a turn's first roll, and `won` the choice between endless play and retiring. */
export const PHASES = ['ready', 'rolled', 'shop', 'won', 'over'] as const;

/** What a rule has asked to end, which happens once the command that set it off is done. */
export type Ending = 'turn' | 'round-won' | 'round-lost' | 'round-skipped' | 'run-won' | 'run-lost';

/** Lists and records are replaced whole on each change, so that copies can share them. */
export interface TableState {
  phase: (typeof PHASES)[number];
  /** From 1. In the shop, the round to come. */
  round: number;
  /** From 1, within the round. */
  turn: number;
  /** What the round's turns have scored so far. */
  banked: Big;
  won: boolean;
  money: number;
  rerolls: number;
  /** The rolls so far in this turn, the first included. */
  rolls: number;
  dice: readonly Die[];
  items: readonly Piece<Item, 'items'>[];
  consumables: readonly Piece<Consumable, 'consumables'>[];
  /** The ids of the latest consumables used, oldest first. */
  used: readonly string[];
  /** This ante's boss, whether or not it plays in this round. */
  boss: Piece<Boss, 'bosses'> | undefined;
  bossesMet: readonly string[];
  set: Piece<StartingSet, 'starting_sets'>;
  difficulty: Piece<Difficulty, 'difficulties'>;
  game: Piece<TableRules, 'games'>;
  /** By hand id. */
  hands: Readonly<Record<string, Readonly<HandRecord>>>;
  /** The hand and score of the turn before, or of the one that ended the run. */
  last: { hand: string; total: Big } | undefined;
  bestScore: Big;
  /** What made that score. A run from an older save may not know. */
  best: ScoredHand | undefined;
  /** How many missed rounds the run has been forgiven. */
  forgiven: number;
  /** A sold offer leaves a gap, so that the others keep their places. */
  offers: readonly (Offer | undefined)[];
  shopRerolls: number;
  /** For each die or item ever held, the sum over rounds of its share of the score. */
  credit: Readonly<Record<string, number>>;
  /** The last key given to a piece. */
  keys: number;
  /** How many of each have been finished in the run. */
  rollsDone: number;
  turnsDone: number;
  roundsDone: number;
  shopsDone: number;
  ending: Ending | undefined;
  memory: RuleMemory;
  /** What `count` keeps, once any rule has used it. */
  counters: Record<string, Big> | undefined;
  /** Stands for what each piece is, and which modifiers it has. It is not saved. */
  revision: object;
}

/** Call it when a piece has become another, or has gained or lost a modifier. */
export function revise(state: TableState): void {
  state.revision = {};
}

type Keys = Pick<TableState, 'keys'>;

export const pieceOf = <Kind extends keyof Kinds>(
  state: Keys,
  kind: Kind,
  type: Kinds[Kind],
): Piece<Kinds[Kind], Kind> => ({ key: ++state.keys, kind, type, counter: 0 });

export function dieOf(state: Keys, type: DieType, level = 0): Die {
  const side = type.faces.length - 1;
  return {
    key: ++state.keys,
    kind: 'dice',
    type,
    counter: 0,
    level,
    value: type.faces[side],
    side,
    locked: false,
    bossLocked: false,
    choice: 'none',
    silenced: false,
    hidden: false,
    shape: undefined,
  };
}

export const isDie = (piece: Piece | undefined): piece is Die => piece?.kind === 'dice';

export const shapeOf = (die: Die): Shape => die.shape ?? die.type;

/** True for a die that rolls and rules leave as it lies. */
export const isHeld = (die: Die): boolean => die.locked || die.bossLocked || die.choice === 'made';

export function showFace(die: Die, value: number): void {
  die.value = value;
  die.side = shapeOf(die).faces.indexOf(value);
}

export function showSide(die: Die, side: number): void {
  die.side = side;
  die.value = shapeOf(die).faces[side];
}

const UNPLAYED: HandRecord = { level: 0, plays: 0 };

export const recordOf = (state: TableState, hand: { id: string }): HandRecord =>
  state.hands[hand.id] ?? UNPLAYED;

export function raiseHand(
  state: TableState,
  hand: { id: string },
  field: keyof HandRecord,
  by: number,
): void {
  const record = recordOf(state, hand);
  const raised = { level: record.level, plays: record.plays };
  raised[field] = Math.max(0, record[field] + by);
  // Quicker than a spread, for a record whose keys differ from run to run.
  const hands: Record<string, HandRecord> = {};
  for (const id in state.hands) hands[id] = state.hands[id];
  hands[hand.id] = raised;
  state.hands = hands;
}

export const anteOf = ({ round, game }: TableState): number => Math.ceil(round / game.type.rounds.length);

export const roundRulesOf = ({
  round,
  game,
}: Pick<TableState, 'round' | 'game'>): TableRules['rounds'][number] =>
  game.type.rounds[(round - 1) % game.type.rounds.length];

export const finalRoundOf = ({ game }: TableState): number =>
  game.type.targets.length * game.type.rounds.length;

/** The boss whose rules apply now. */
export const activeBoss = (state: TableState): TableState['boss'] =>
  state.phase !== 'shop' && roundRulesOf(state).boss ? state.boss : undefined;

export const waresOf = ({ offers }: TableState): Offer[] => offers.filter((offer) => offer !== undefined);

/** The rows that the player can put in order. */
export const ROWS = ['dice', 'items', 'consumables'] as const;

export type Row = (typeof ROWS)[number];

export const rowOf = (state: TableState, piece: Piece): Row | undefined =>
  ROWS.find((row) => (state[row] as readonly Piece[]).includes(piece));

export const rowIn = (state: TableState, row: Row): readonly Piece[] => state[row];

export function setRow(state: TableState, row: Row, pieces: readonly Piece[]): void {
  (state as Record<Row, readonly Piece[]>)[row] = pieces;
}

export function newPiece(state: TableState, { kind, definition }: CatalogEntry, level = 0): Piece {
  if (kind === 'dice') return dieOf(state, definition as DieType, level);
  return pieceOf(state, kind as 'items', definition as Kinds['items']);
}

/** Every piece that is part of the state. */
export const piecesOf = (state: TableState): Piece[] => [
  ...state.dice,
  ...state.items,
  ...state.consumables,
  ...(state.boss ? [state.boss] : []),
  state.set,
  state.difficulty,
  state.game,
  ...waresOf(state),
];

function keyed<Held extends Piece | undefined>(row: readonly Held[], key: number): Held | undefined {
  for (const piece of row) if (piece?.key === key) return piece;
}

/** The one of `piecesOf` that has this key. */
export const pieceWith = (state: TableState, key: number): Piece | undefined =>
  keyed(state.items, key) ??
  keyed(state.dice, key) ??
  keyed(state.consumables, key) ??
  keyed(state.offers, key) ??
  keyed<Piece | undefined>([state.boss, state.set, state.difficulty, state.game], key);
