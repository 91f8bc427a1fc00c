import type { TObject } from 'typebox';
import type { Json, JsonObject } from '../core/json.ts';
import type { Random } from '../core/random.ts';
import type { Content } from '../packs/content.ts';
import type { ContentModel } from '../packs/content-model.ts';
import type { Wording } from '../rules/vocabulary.ts';
import type { RuntimeCore } from './language/runtime/core.ts';
import type { TestSupport } from './pack-tests/support.ts';

/** With the packs and the commands, this decides a whole run. */
export interface RunSetup {
  /** The full id of one of the `games`. */
  game: string;
  seed: number;
  /** A full id or a bare name; each game has a default. */
  difficulty?: string;
  /** The mode's own choices, as its `options` schema describes: a deck, a wave to start at. */
  options?: JsonObject;
  /** The achievements whose unlocks are open in this run. If left out, everything is. */
  unlocked?: string[];
  /** The date, as YYYY-MM-DD, whose daily run this is. */
  daily?: string;
}

export interface Outcome {
  /** True once the run is lost, or won and not carried on into endless play. */
  over: boolean;
  won: boolean;
  /** The last wave or round reached. */
  progress: number;
}

/** What a run tells the balance lab about itself. */
export interface RunReport {
  /** For each card, die or item that was held, by full id: its share of the damage or score, from 0 to 1. */
  contributions: Record<string, number>;
  /** Figures to summarise over many runs, such as the final level, by names in snake_case. */
  figures: Record<string, number>;
  /** A word to count over many runs, such as the build that was played. */
  style?: string;
}

/** One headless run. It reads no clock, DOM or `Math.random`, and uses only portable maths. */
export interface Game<Command = Json> {
  /** Fixed ticks so far; always 0 in a turn-based game. */
  readonly tick: number;
  /** The run's `RuleRuntime`, if the mode takes the rule language. Achievements are judged through it. */
  readonly runtime?: RuntimeCore;
  /** Carries a command out, or changes nothing and returns why not. */
  apply(command: Command): string | undefined;
  /** Advances one tick. A turn-based game has none. */
  step?(): void;
  outcome(): Outcome;
  report(): RunReport;
  /** The whole state, generator included, naming content by id. Restoring it continues the very same run. */
  snapshot(): Json;
}

/** Gives the commands to apply now: before each tick, or for each turn. */
export type Bot<Command = Json> = () => readonly Command[];

/** What has just happened to a run on screen. A `tick` may stand for several. */
export type Change<Command> =
  { type: 'open' | 'edit' | 'tick' | 'pause' } | { type: 'command'; command: Command };

/** The half of a view that runs beside the game in a worker. It only reads the game. */
export interface Feed<Command, Report = unknown, Request = never> {
  /** What the page is to be told, if anything. */
  report(change: Change<Command>): Report | undefined;
  beforeTick?(): void;
  receive?(request: Request): void;
}

export interface BotMaker<Running, Command> {
  create(game: Running, random: Random): Bot<Command>;
}

/** What shows early in a run how well it is going. The balance lab compares each reading's mean over an opening. */
export interface Gauges<Running> {
  /** The lengths of opening to try, shortest first, in waves or rounds. */
  checkpoints: readonly number[];
  /** By names in snake_case. Each should predict winning, and must only read the game. */
  measures: Readonly<
    Record<string, { description: string; better: 'higher' | 'lower'; read(game: Running): number }>
  >;
}

/** A game's mechanics, built in or from a plugin. */
export interface Mode<Command = Json, Running extends Game<Command> = Game<Command>> extends ContentModel {
  /** Raised whenever the same commands would give another run, which retires older replays. */
  simulationVersion: number;
  /** What `Outcome.progress` counts: "wave" or "round". */
  progressName: string;
  /** The schema of `RunSetup.options`. The editor makes its playtest form from it. */
  options: TObject;
  /** Throws a UserError for a setup that cannot be played. */
  start(content: Content, setup: RunSetup): Running;
  /** Throws a UserError if the snapshot is damaged or needs content that is gone. The content may have changed. */
  restore(content: Content, setup: RunSetup, snapshot: Json): Running;
  /** By name, among them `greedy`, `random` and `idle`. A bot has its own generator, and must not peek at the game's. */
  bots: Readonly<Record<string, BotMaker<Running, Command>>>;
  /** For a mode whose runs take seconds: with them, the lab has a verdict before the runs end. */
  gauges?: Gauges<Running>;
  /** How often a second a game with `step` ticks on screen; 30 if left out. */
  ticksPerSecond?: number;
  /** For `host.openWorkerSession`. An edit replaces what `game` gives. `port` leads to the page, for frames. */
  feed?(): Promise<{ create(game: () => Running, port: MessagePort): Feed<Command> }>;
  /** What packs' tests can do and read, beyond commands, the report and the snapshot. It loads only for them. */
  testing?(): Promise<TestSupport<Running>>;
  /** The `words` of its vocabulary, kept apart so that only the editor loads them. */
  words?(): Promise<Wording>;
  /** As `combineExtensions` gives them. */
  extensions?: readonly { id: string; readout?(game: Running): Json }[];
  /** A new mode that also has this extension's parts. A mode without it takes no extensions. */
  extend?(extension: never): Mode<Command, Running>;
}

/** A mode whose commands the holder only passes along. */
export type AnyMode = Mode<unknown>;
