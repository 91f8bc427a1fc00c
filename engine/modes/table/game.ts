import type { Big } from '../../core/big.ts';
import type { Json } from '../../core/json.ts';
import { Random } from '../../core/random.ts';
import type { Content } from '../../packs/content.ts';
import { compileBig } from '../../rules/formula/compile.ts';
import { RuleBook } from '../../rules/rule-book.ts';
import type { FormulaSource } from '../../rules/vocabulary.ts';
import type { Game, Outcome, RunReport, RunSetup } from '../../runs/mode.ts';
import { Catalog } from './content/catalog.ts';
import { GAME_VARIABLES } from './language/variables.ts';
import { vocabulary } from './language/vocabulary.ts';
import { type Command, planOf } from './play/commands.ts';
import { reportOf } from './play/credit.ts';
import type { Happening } from './play/happening.ts';
import { drawBoss, startRound } from './play/rounds.ts';
import { initialState } from './play/setup.ts';
import { restoreState, snapshotOf } from './play/snapshot.ts';
import type { TableState } from './play/state.ts';
import { Table } from './play/table.ts';

/** One run at the table. */
export class TableGame implements Game<Command> {
  readonly tick = 0;
  /** For reading, and for forking. Only `apply` changes it. */
  readonly table: Table;
  /** What the last accepted command set off. */
  happenings: readonly Happening[] = [];

  constructor(catalog: Catalog, state: TableState, random: Random) {
    const book = new RuleBook(vocabulary, ({ message }) =>
      this.table.log?.push({ kind: 'runaway', message }),
    );
    const scope = { variables: GAME_VARIABLES, params: state.game.type.params };
    const formulas = new Map<FormulaSource, (table: Table) => Big>();
    const evaluate = (source: FormulaSource, table: Table): Big => {
      const formula = formulas.get(source) ?? compileBig(source, scope);
      formulas.set(source, formula);
      return formula(table);
    };
    this.table = new Table({ catalog, book, evaluate }, state, random);
  }

  static start(content: Content, setup: RunSetup): TableGame {
    const catalog = new Catalog(content);
    const game = new TableGame(catalog, initialState(catalog, setup), new Random(setup.seed));
    game.record((table) => {
      if (!table.state.boss) drawBoss(table);
      startRound(table);
    });
    return game;
  }

  static restore(content: Content, snapshot: Json): TableGame {
    const catalog = new Catalog(content);
    const { state, random } = restoreState(catalog, snapshot);
    return new TableGame(catalog, state, random);
  }

  apply(command: Command): string | undefined {
    const plan = planOf(this.table, command);
    if (typeof plan === 'string') return plan;
    this.record(plan);
    return undefined;
  }

  /** Does something to the table, and keeps what it set off in `happenings`. */
  record<Result>(act: (table: Table) => Result): Result {
    const log: Happening[] = [];
    this.table.log = log;
    const result = act(this.table);
    this.table.log = undefined;
    this.happenings = log;
    return result;
  }

  outcome(): Outcome {
    const { phase, won, round } = this.table.state;
    return { over: phase === 'over', won, progress: round };
  }

  report(): RunReport {
    return reportOf(this.table.state);
  }

  snapshot(): Json {
    return snapshotOf(this.table.state, this.table.random);
  }
}
