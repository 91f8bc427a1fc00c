// Pieces coming into play, changing, moving and leaving.
import { type CatalogEntry, maths } from 'rollforge';
import type { DieType, Kinds } from '../schema/catalog.ts';
import { LIMITS } from '../schema/pieces.ts';
import { faceKey } from './parts.ts';
import { weightsOf } from './rolling.ts';
import { shelve } from './shop.ts';
import {
  type Die,
  isDie,
  newPiece,
  type Offer,
  type Piece,
  ROWS,
  type Row,
  raiseHand,
  revise,
  rowIn,
  rowOf,
  setRow,
  shapeOf,
  showFace,
  showSide,
  type TableState,
} from './state.ts';
import type { Table } from './table.ts';

const isRow = (kind: string): kind is Row => (ROWS as readonly string[]).includes(kind);

export function slotsOf(table: Table, row: Row): number {
  const { max_dice, max_items, max_consumables } = table.state.game.type;
  if (row === 'dice') return table.wholeStat('dice_slots', max_dice, LIMITS.pool);
  return row === 'items'
    ? table.wholeStat('item_slots', max_items, LIMITS.items)
    : table.wholeStat('consumable_slots', max_consumables, LIMITS.items);
}

export const lacksRoom = (table: Table, kind: string): boolean =>
  isRow(kind) && table.state[kind].length >= slotsOf(table, kind);

const isWare = ({ offers }: TableState, piece: Piece | undefined): piece is Offer =>
  piece !== undefined && (offers as readonly unknown[]).includes(piece);

/** Puts a piece into the shop if `beside` is a ware, or else into play. */
function place(table: Table, piece: Piece, beside: Piece | undefined): Piece | undefined {
  const { state, log, self: source } = table;
  const { kind } = piece;
  if (isWare(state, beside)) return kind === 'bosses' ? undefined : shelve(table, piece as Offer, beside);
  if (kind === 'hands') {
    const hand = table.parts.hand(piece.type as Kinds['hands']);
    upgradeHand(table, hand.type, 1);
    return hand;
  }
  if (kind === 'bosses') state.boss = piece as TableState['boss'];
  else if (!isRow(kind) || lacksRoom(table, kind)) return undefined;
  const row = isRow(kind) ? rowIn(state, kind) : [];
  const at = beside && row.includes(beside) ? row.indexOf(beside) + 1 : row.length;
  if (isRow(kind)) setRow(state, kind, row.toSpliced(at, 0, piece));
  log?.push({ kind: 'create', source, piece, at, now: { ...piece } });
  table.fireAbout('gain', piece);
  return piece;
}

export function createPiece(table: Table, entry: CatalogEntry, beside: Piece | undefined): Piece | undefined {
  const piece = newPiece(table.state, entry);
  if (isDie(piece) && table.state.phase === 'rolled')
    showSide(piece, table.random.weighted(weightsOf(table, piece)));
  return place(table, piece, beside);
}

export function copyPiece(table: Table, piece: Piece, beside: Piece | undefined): Piece | undefined {
  const { state } = table;
  const twin = { ...piece, key: ++state.keys };
  if (!isRow(piece.kind) && !isWare(state, piece)) return undefined;
  const placed = place(table, twin, beside);
  if (!placed || !isDie(piece) || !isDie(twin)) return placed;
  const { attached } = state.memory;
  for (const side of shapeOf(piece).faces.keys()) {
    const onFace = attached[faceKey(piece, side)];
    if (onFace) attached[faceKey(twin, side)] = onFace;
  }
  revise(state);
  return placed;
}

export function remake(state: TableState, die: Die, type: DieType): void {
  die.type = type;
  die.level = 0;
  die.counter = 0;
  die.shape = undefined;
  showFace(die, die.value);
  revise(state);
}

export function transformPiece(
  table: Table,
  piece: Piece,
  { kind, definition }: CatalogEntry,
): Piece | undefined {
  if (kind !== piece.kind || (kind === 'hands' && !isWare(table.state, piece))) return undefined;
  if (isDie(piece)) remake(table.state, piece, definition as DieType);
  else Object.assign(piece, { type: definition, counter: 0 });
  revise(table.state);
  table.log?.push({ kind: 'change', source: table.self, piece, now: { ...piece }, why: 'transform' });
  return piece;
}

function isRemovable(state: TableState, piece: Piece): boolean {
  const row = rowOf(state, piece);
  return row ? row !== 'dice' || state.dice.length > 1 : piece === state.boss || isWare(state, piece);
}

/** The last die stays, and so do the parts of the game that cannot be done without. */
export function destroyPiece(table: Table, piece: Piece): void {
  const { state } = table;
  if (!isRemovable(state, piece) || !table.permits('before_destroy', piece) || !isRemovable(state, piece))
    return;
  const row = rowOf(state, piece);
  if (row)
    setRow(
      state,
      row,
      rowIn(state, row).filter((other) => other !== piece),
    );
  else if (piece === state.boss) state.boss = undefined;
  else state.offers = state.offers.map((ware) => (ware === piece ? undefined : ware));
  if (piece !== table.self) table.silent = new Set(table.silent).add(piece);
  table.log?.push({ kind: 'destroy', source: piece });
  table.fireAbout('destroy', piece);
}

/** `to` counts from 0. */
export function movePiece(table: Table, piece: Piece, to: number): void {
  const { state } = table;
  const row = rowOf(state, piece);
  if (!row) return;
  const others = rowIn(state, row).filter((other) => other !== piece);
  setRow(state, row, others.toSpliced(maths.clamp(to, 0, others.length), 0, piece));
}

const MOST_LEVELS = 1e9;

export function upgradeHand(table: Table, hand: Kinds['hands'], levels: number): void {
  if (levels === 0) return;
  raiseHand(table.state, hand, 'level', maths.clamp(levels, -MOST_LEVELS, MOST_LEVELS));
  table.log?.push({ kind: 'upgrade-hand', source: table.self, hand, levels });
}
