// The part of a table that plugins can rely on.
import type { Big, Random } from 'rollforge';
import type { Catalog } from '../schema/catalog.ts';
import type { Stat } from '../schema/language.ts';
import type { Score } from './events.ts';
import type { Die, Piece, TableState } from './state.ts';

type Shown =
  | 'phase'
  | 'round'
  | 'turn'
  | 'banked'
  | 'won'
  | 'money'
  | 'rerolls'
  | 'rolls'
  | 'dice'
  | 'items'
  | 'consumables'
  | 'boss'
  | 'hands'
  | 'last'
  | 'bestScore'
  | 'offers'
  | 'counters';

/** What a plugin's effects, variables and bots see of the table, and can do to it. */
export interface TableContext {
  readonly state: Readonly<Pick<TableState, Shown>>;
  readonly catalog: Catalog;
  /** The run's seeded generator, for effects and variables. A bot has its own. */
  readonly random: Random;
  /** Named numbers that are saved with the run. */
  readonly counters: Record<string, Big>;

  /** The piece whose rule is running. */
  readonly self: Piece;
  /** The die that the rule is about. */
  readonly die: Die | undefined;
  /** The piece that the event is about, such as the ware being bought. */
  readonly piece: Piece | undefined;
  /** The score being counted, and from then until the turn ends, its result. */
  readonly score: Score | undefined;
  /** True while a change to `score` still counts. */
  readonly counting: boolean;

  /** Shows the player a line of text. */
  announce(text: string): void;
  /** Changes the money, as far as the debt allowed, and returns by how much it did change. */
  pay(amount: number): number;
  /** The score to beat. */
  target(): Big;
  /** A stat from a base, once all that modifies it has had its say. */
  stat(name: Stat, base: Big, piece?: Piece): Big;

  /** Raises an event: each die hears it about itself, and then the other pieces do. */
  fire(event: string): void;
  /** Raises an event that is `aboutDie`, for each of these dice in turn. */
  fireFor(event: string, dice: readonly Die[]): void;
}
