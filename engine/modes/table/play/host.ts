// The table as the shared rule language sees it.
import {
  type Big,
  big,
  type CatalogEntry,
  type Random,
  type RuleHost,
  type RuleMemory,
  type RuleNotice,
} from 'rollforge';
import type { Stat } from '../schema/language.ts';
import { isFace } from './parts.ts';
import { copyPiece, createPiece, destroyPiece, lacksRoom, transformPiece } from './pieces.ts';
import { shopWeightOf, spend } from './shop.ts';
import { anteOf, type Die, isDie, type Piece, pieceWith, revise } from './state.ts';
import type { Table } from './table.ts';

/** So many of the latest consumables used are remembered. */
const MOST_USED = 200;

const dieBehind = (piece: Piece | undefined): Die | undefined =>
  isFace(piece) ? piece.die : isDie(piece) ? piece : undefined;

type Host = RuleHost<Table, Piece>;

export class TableHost implements Host {
  readonly book: Host['book'];
  readonly catalog: Host['catalog'];
  readonly run: Piece;
  private readonly table: Table;

  constructor(table: Table) {
    this.table = table;
    this.book = table.rules.book;
    this.catalog = table.catalog as unknown as Host['catalog'];
    this.run = table.state.game;
  }

  get memory(): RuleMemory {
    return this.table.state.memory;
  }

  get money(): Host['money'] {
    const { table } = this;
    return {
      name: '$',
      held: () => table.state.money,
      spendable: () => table.state.money - table.floor,
      spend: (amount: Big) => spend(table, big.toNumber(amount)),
    };
  }

  now(clock: string): number {
    const { state } = this.table;
    if (clock === 'antes') return anteOf(state);
    if (clock === 'rolls') return state.rollsDone;
    if (clock === 'turns') return state.turnsDone;
    return clock === 'rounds' ? state.roundsDone : state.shopsDone;
  }

  keyOf(piece: Piece): number {
    return piece.key;
  }

  find(key: number): Piece | undefined {
    const { state, parts, catalog } = this.table;
    if (key < 0) return parts.find(key, catalog.all('hands'), (owner) => dieBehind(this.find(owner)));
    return key === this.run.key ? this.run : pieceWith(state, key);
  }

  entryOf({ kind, type }: Piece): CatalogEntry {
    return this.table.runtime.entryOf(kind, type);
  }

  holders(stat?: string): readonly Piece[] {
    const { table } = this;
    return (stat && table.roster.modifying(stat as Stat)) || table.holders();
  }

  mayModify(stat: string, piece: Piece | undefined): boolean {
    return this.table.mayModify(stat as Stat, piece);
  }

  isWaiting(piece: Piece): boolean {
    return (this.table.state.offers as readonly unknown[]).includes(piece);
  }

  inSight(): CatalogEntry[] {
    const { offers, boss } = this.table.state;
    return [...offers, boss].flatMap((piece) => (piece ? this.entryOf(piece) : []));
  }

  selfOf(table: Table): Piece {
    return table.self;
  }

  subjectOf(table: Table): Piece | undefined {
    return table.die;
  }

  as<Result>(
    self: Piece,
    work: (table: Table) => Result,
    options?: { subject?: Piece; random?: Random },
  ): Result {
    const { table } = this;
    const { random } = table;
    table.random = options?.random ?? random;
    const result = table.act(work, self, dieBehind(options?.subject) ?? dieBehind(self) ?? table.die);
    table.random = random;
    return result;
  }

  broadcast(event: string): void {
    this.table.fire(event);
  }

  create(entry: CatalogEntry, beside: Piece | undefined): Piece | undefined {
    return createPiece(this.table, entry, beside);
  }

  copy(piece: Piece, beside: Piece | undefined): Piece | undefined {
    return copyPiece(this.table, piece, beside);
  }

  transform(piece: Piece, entry: CatalogEntry): Piece | undefined {
    return transformPiece(this.table, piece, entry);
  }

  destroy(piece: Piece): void {
    destroyPiece(this.table, piece);
  }

  end(won: boolean): void {
    this.table.state.ending = won ? 'run-won' : 'run-lost';
  }

  weightOf(entry: CatalogEntry): number {
    return shopWeightOf(this.table, entry);
  }

  refuses({ kind }: CatalogEntry): string | undefined {
    return lacksRoom(this.table, kind) ? 'You have no room for that.' : undefined;
  }

  notice(notice: RuleNotice<Piece>): void {
    const { table } = this;
    const { log, state, self: source, die } = table;
    if (notice.type === 'prevent') {
      if (table.announcing === 'break' && die) log?.push({ kind: 'saved', source, die });
      else log?.push({ kind: table.announcing === 'round_lost' ? 'rescue' : 'prevent', source });
    } else if (notice.type === 'variable') {
      log?.push({ kind: 'variable', source, id: notice.id, amount: notice.by });
    } else if (notice.type === 'use') {
      const { piece } = notice;
      if (piece.kind === 'consumables') state.used = [...state.used.slice(1 - MOST_USED), piece.type.id];
      table.fireAbout('use', piece);
    } else if ('piece' in notice) {
      revise(state);
      const { type: kind, piece, modifier } = notice;
      if (modifier) log?.push({ kind, piece: dieBehind(piece) ?? piece, modifier });
    }
  }
}
