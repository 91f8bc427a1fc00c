// What a mode tells the shared rule language about itself, and does for it.
import type { Big } from '../../core/big.ts';
import type { Random } from '../../core/random.ts';
import type { RuleBook } from '../../rules/rule-book.ts';
import type { Catalog } from '../catalog.ts';
import type { RuleMemory } from './memory.ts';
import type { Holder } from './schema/holder.ts';

export interface LanguageSettings {
  /** The mode's id. */
  mode: string;
  /** What waits and durations count, by a plural such as `rounds`, with a description. */
  clocks: Readonly<Record<string, string>>;
  /** The numbers that rules may modify. `ofPiece` ones differ from piece to piece. */
  stats: Readonly<Record<string, { description: string; ofPiece?: boolean }>>;
  /** The kinds that rules can list under `catalog`, offer and create. */
  kinds: readonly string[];
  /** Whether its host has `money`; by default, whether its formulas have that name. */
  money?: boolean;
}

/** A definition as a thing in formulas. There is one object for each. */
export interface CatalogEntry {
  readonly kind: string;
  readonly definition: Holder;
}

/** What has changed, for a view to show and for the mode's caches. */
export type RuleNotice<Piece> =
  | { type: 'variable'; piece: Piece; id: string; by: Big }
  | { type: 'attach' | 'detach'; piece: Piece; modifier?: string }
  | { type: 'use'; piece: Piece; action: string; targets: readonly Piece[] }
  | { type: 'prevent' | 'offer' };

/** A piece is anything in play that rules can point at: a die, a fighter, or the run itself. */
export interface RuleHost<Context, Piece extends object> {
  readonly book: RuleBook<Context & { random: Random }>;
  readonly catalog: Pick<Catalog<Record<string, { id: string }>>, 'all' | 'available' | 'find' | 'kinds'>;
  /** Part of the saved state. */
  readonly memory: RuleMemory;
  /** Stands for the whole run. Its definition is the game. */
  readonly run: Piece;
  /** A clock's reading, which never falls. */
  now(clock: string): number;

  /** The same for a piece's whole life, through saves too, and never given to another. */
  keyOf(piece: Piece): number;
  /** Nothing once it is gone. */
  find(key: number): Piece | undefined;
  entryOf(piece: Piece): CatalogEntry;
  /** Those whose `modifies` and `actions` count now, the run among them. Given a stat, only those that modify it are needed. */
  holders(stat?: string): Iterable<Piece>;
  /** For a mode that keeps track: false if neither a holder nor `piece` modifies the stat, which is then not worked out. */
  mayModify?(stat: string, piece: Piece | undefined): boolean;
  /** What else the player can see now, such as wares and enemies, for the collection. */
  inSight?(): Iterable<CatalogEntry>;
  /** True for a piece that is not yet in play, such as a ware. Only what it modifies `of: self` counts. */
  isWaiting?(piece: Piece): boolean;

  selfOf(context: Context): Piece;
  /** The other piece that a rule is about, such as its die or its target. */
  subjectOf(context: Context): Piece | undefined;
  /** Runs `work` as a piece's rule. All else stays as in the rule that is running, if one is. */
  as<Result>(
    self: Piece,
    work: (context: Context) => Result,
    options?: { subject?: Piece; random?: Random },
  ): Result;
  /** Raises an event for all who hear the run's events. */
  broadcast(event: string): void;

  /** These give nothing if it cannot be done, as when there is no room. */
  create(entry: CatalogEntry, beside: Piece | undefined, context: Context): Piece | undefined;
  copy(piece: Piece, beside: Piece | undefined, context: Context): Piece | undefined;
  /** What it gives may be the same piece. */
  transform(piece: Piece, entry: CatalogEntry, context: Context): Piece | undefined;
  /** A mode calls `runtime.forget` whenever a piece leaves play for good, by this or any other way. */
  destroy(piece: Piece, context: Context): void;
  end(won: boolean): void;

  /** The currency of prices that name none. `spendable` includes any credit. */
  readonly money?: { readonly name: string; held(): Big; spendable(): Big; spend(amount: Big): void };
  /** How often a definition is offered, relative to others; 1 if left out. 0 keeps it out of `catalog` offers. */
  weightOf?(entry: CatalogEntry): number;
  /** False for a definition that this run may not have, which `catalog` then leaves out. */
  allows?(entry: CatalogEntry): boolean;
  /** Why the player cannot take this from an offer now, such as that there is no room. */
  refuses?(entry: CatalogEntry): string | undefined;
  notice?(notice: RuleNotice<Piece>): void;
}
