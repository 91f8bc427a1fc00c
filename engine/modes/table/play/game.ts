import { type Game, type Json, type Outcome, Random, type RunReport, type RunSetup } from 'rollforge';
import { type Command, planOf } from './commands.ts';
import type { CompiledRules } from './compiled-rules.ts';
import { reportOf } from './credit.ts';
import type { TableEvent } from './events.ts';
import { drawBoss, settle, startRun } from './rounds.ts';
import { initialState } from './setup.ts';
import { restoreState, snapshotOf } from './snapshot.ts';
import type { TableState } from './state.ts';
import { Table } from './table.ts';

/** One run at the table. */
export class TableGame implements Game<Command> {
  readonly tick = 0;
  /** For reading, and for forking. Only `apply` changes it. */
  readonly table: Table;
  /** What the last accepted command set off. */
  events: readonly TableEvent[] = [];
  /** A message for each chain of rules that it had to stop. */
  notices: readonly string[] = [];

  constructor(rules: CompiledRules, state: TableState, random: Random) {
    this.table = new Table(rules, state, random);
  }

  static start(rules: CompiledRules, setup: RunSetup): TableGame {
    const game = new TableGame(rules, initialState(rules.catalog, setup), new Random(setup.seed));
    game.record((table) => {
      if (!table.state.boss) drawBoss(table);
      startRun(table);
    });
    return game;
  }

  static restore(rules: CompiledRules, snapshot: Json): TableGame {
    const { state, random } = restoreState(rules.catalog, snapshot);
    return new TableGame(rules, state, random);
  }

  get runtime(): Table['runtime'] {
    return this.table.runtime;
  }

  apply(command: Command): string | undefined {
    const plan = planOf(this.table, command);
    if (typeof plan === 'string') return plan;
    this.record(plan);
    return undefined;
  }

  /** Does something to the table, and keeps what it set off in `events`. */
  record<Result>(act: (table: Table) => Result): Result {
    const log: TableEvent[] = [];
    const { runaways } = this.table.rules;
    if (runaways.size > 0) runaways.clear();
    this.table.log = log;
    const result = act(this.table);
    settle(this.table);
    this.table.log = undefined;
    this.events = log;
    this.notices = runaways.size > 0 ? [...runaways] : [];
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
