import type { Json } from '../core/json.ts';
import type { Content, PackInfo } from '../packs/content.ts';
import type { Game, Mode, Outcome, RunSetup } from './mode.ts';
import { contentOfRun } from './profile/plan.ts';
import type { Tally } from './profile/tally.ts';
import { differences, provenanceOf } from './provenance.ts';

/** How a run is opened: from its start, or in the middle of a saved one. A `shared` one keeps its setup's unlocks. */
export type RunOpening =
  { kind: 'new'; setup: RunSetup; shared?: boolean } | { kind: 'continue'; run: RunState };

/** A command, and the tick before which it was applied. */
export type LoggedCommand = [tick: number, command: Json];

/** A run at one moment. It is plain data, so it crosses from a worker as it is. */
export interface RunState {
  /** Tells this run from others with the same setup. The simulation never sees it. */
  id: string;
  mode: string;
  simulationVersion: number;
  packs: PackInfo[];
  /** True if `packs` are only those that affect the game. Without it they are all that were loaded. */
  isolated?: boolean;
  /** True once the packs or the engine changed under the run, after which its commands no longer reproduce it. */
  altered: boolean;
  setup: RunSetup;
  tick: number;
  outcome: Outcome;
  /** Every accepted command since the run began. */
  commands: LoggedCommand[];
  snapshot: Json;
  /** What it has done toward the player's profile. The simulation never sees it. */
  tally?: Tally;
}

type History = Omit<RunState, 'tick' | 'outcome' | 'snapshot'>;

const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');

/**
 * A game together with what a save or a replay needs. Send commands through it, so that they are logged.
 *
 * @example
 * let run = Run.start(mode, content, setup);
 * run.apply({ type: 'roll' });
 * await host.save(run.state());
 * run = Run.resume(mode, editedContent, run.state());
 */
export class Run<Command, Running extends Game<Command> = Game<Command>> {
  readonly game: Running;
  private readonly history: History;

  private constructor(game: Running, history: History) {
    this.game = game;
    this.history = history;
  }

  static start<Command, Running extends Game<Command>>(
    mode: Mode<Command, Running>,
    content: Content,
    setup: RunSetup,
  ): Run<Command, Running> {
    const history = {
      id: newId(),
      mode: mode.id,
      ...provenanceOf(mode, content, setup.game),
      altered: false,
      setup,
      commands: [],
    };
    return new Run(mode.start(contentOfRun(content, setup), setup), history);
  }

  /** Carries a run on, from a save or on edited content. */
  static resume<Command, Running extends Game<Command>>(
    mode: Mode<Command, Running>,
    content: Content,
    state: RunState,
  ): Run<Command, Running> {
    const setup = { ...state.setup, game: content.renamed.games?.[state.setup.game] ?? state.setup.game };
    const changes = differences(state, mode, content);
    // A pack that may not have mattered stays on record, and playing the commands again will tell.
    const isUnsure = changes.length > 0 && changes.every(({ kind }) => kind === 'unsure');
    const { simulationVersion, packs } = state;
    return new Run(mode.restore(contentOfRun(content, setup), setup, state.snapshot), {
      id: state.id,
      mode: mode.id,
      ...(isUnsure ? { simulationVersion, packs } : provenanceOf(mode, content, setup.game)),
      altered: state.altered || (changes.length > 0 && !isUnsure),
      setup,
      commands: [...state.commands],
      ...(state.tally && { tally: state.tally }),
    });
  }

  get id(): string {
    return this.history.id;
  }

  get setup(): RunSetup {
    return this.history.setup;
  }

  /** Carries a command out, or changes nothing and returns why not. */
  apply(command: Command): string | undefined {
    const { tick } = this.game;
    const refusal = this.game.apply(command);
    if (refusal === undefined) this.history.commands.push([tick, command as Json]);
    return refusal;
  }

  state(): RunState {
    const { game, history } = this;
    return {
      ...history,
      commands: [...history.commands],
      tick: game.tick,
      outcome: game.outcome(),
      snapshot: game.snapshot(),
    };
  }
}
