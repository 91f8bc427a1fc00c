import { Random } from '../core/random.ts';
import { UserError } from '../core/user-error.ts';
import { type Content, findId, modeOfGame } from '../packs/content.ts';
import type { Runaway } from '../rules/rule-book.ts';
import { observed, type RuleObserver, unobserved } from '../rules/trace-hooks.ts';
import type { AnyMode, Game, RunReport, RunSetup } from './mode.ts';
import { type RunRecord, replayOf, saveOf } from './record.ts';
import { Run } from './run.ts';

/** Ticks or turns after which a bot's run is called off and counts as lost: four hours, and twenty minutes of one wave. */
const MAX_STEPS = { inAll: 432_000, withoutProgress: 36_000 };

const TICKS_BETWEEN_READINGS = 10;

/** What a batch of runs has in common. */
export interface Simulation {
  setup: Omit<RunSetup, 'seed'>;
  bot: string;
}

export interface RunResult extends RunReport {
  seed: number;
  won: boolean;
  progress: number;
  hash: string;
  /** The chains of rules that had to be stopped, if any. */
  stopped?: (Runaway & { times: number })[];
}

/** The start of a run, up to a checkpoint or to its end if that came first. */
export interface Opening {
  won: boolean;
  lost: boolean;
  progress: number;
  /** The mean of each of the mode's gauges. */
  readings: Record<string, number>;
}

export interface RunWatcher extends RuleObserver {
  /** Called once the run has started. */
  follow?(game: Game<unknown>): void;
}

/** A game's full id and its mode, from a name as a person types it. */
export function findGame(
  modes: readonly AnyMode[],
  content: Content,
  name: string,
): { game: string; mode: AnyMode } {
  const game = findId(content, 'games', name);
  const owner = modeOfGame(content, game);
  const mode = modes.find(({ id }) => id === owner);
  if (!mode) throw new UserError('unknown-id', `The game ${game} is disabled, or its mode is not loaded.`);
  return { game, mode };
}

function botNamed(mode: AnyMode, name: string): AnyMode['bots'][string] {
  if (Object.hasOwn(mode.bots, name)) return mode.bots[name];
  const choices = Object.keys(mode.bots).join(', ');
  throw new UserError('unknown-bot', `There is no bot called "${name}". Choose from: ${choices}.`);
}

/** Throws the UserError that `playRun` would, without playing. */
export function checkSimulation(mode: AnyMode, content: Content, { setup, bot }: Simulation): void {
  botNamed(mode, bot);
  Run.start(mode, content, { ...setup, seed: 0 });
}

/** `isEnough` is asked before each tick or turn. */
function play(
  run: Run<unknown>,
  bot: AnyMode['bots'][string],
  isEnough?: (progress: number, steps: number) => boolean,
): void {
  const { game } = run;
  const decide = unobserved(() => bot.create(game, new Random(run.setup.seed, 'bot')));
  let reached = { progress: 0, steps: 0 };
  for (let steps = 0; steps < MAX_STEPS.inAll; steps++) {
    const { over, won, progress } = game.outcome();
    if (progress !== reached.progress) reached = { progress, steps };
    if (over || won || steps - reached.steps >= MAX_STEPS.withoutProgress) break;
    if (isEnough?.(progress, steps)) break;
    let acted = false;
    for (const command of unobserved(decide)) acted = run.apply(command) === undefined || acted;
    if (game.step) game.step();
    else if (!acted) break;
  }
}

/** Has a bot play one run to its end, under the real rules. The result depends on all its arguments but `watcher`. */
export function playRun(
  mode: AnyMode,
  content: Content,
  { setup, bot }: Simulation,
  seed: number,
  watcher: RunWatcher = {},
): { result: RunResult; replay: RunRecord } {
  const stopped = new Map<string, Runaway & { times: number }>();
  const count = (runaway: Runaway): void => {
    stopped.set(runaway.message, { ...runaway, times: (stopped.get(runaway.message)?.times ?? 0) + 1 });
    watcher.stopped?.(runaway);
  };
  const run = observed({ ...watcher, stopped: count }, () => {
    const started = Run.start(mode, content, { ...setup, seed });
    watcher.follow?.(started.game);
    play(started, botNamed(mode, bot));
    return started;
  });
  const replay = replayOf(saveOf(run.state()));
  const { won, progress } = replay.outcome;
  const result = { seed, won, progress, hash: replay.hash, ...run.game.report() };
  return { result: stopped.size > 0 ? { ...result, stopped: [...stopped.values()] } : result, replay };
}

/** Has a bot play the first `checkpoint` waves or rounds of the run that `playRun` would play. */
export function playOpening(
  mode: AnyMode,
  content: Content,
  { setup, bot }: Simulation,
  seed: number,
  checkpoint: number,
): Opening {
  const measures = Object.entries(mode.gauges?.measures ?? {});
  const sums = measures.map(() => 0);
  let count = 0;
  // A stopped chain is for the whole run to report.
  return observed({ stopped() {} }, () => {
    const run = Run.start(mode, content, { ...setup, seed });
    const { game } = run;
    const end = game.outcome().progress + checkpoint;
    play(run, botNamed(mode, bot), (progress, steps) => {
      if (!game.step || steps % TICKS_BETWEEN_READINGS === 0) {
        for (const [at, [, measure]] of measures.entries()) sums[at] += measure.read(game);
        count++;
      }
      return progress >= end;
    });
    const { won, progress } = game.outcome();
    const readings = Object.fromEntries(measures.map(([name], at) => [name, sums[at] / Math.max(1, count)]));
    return { won, lost: !won && progress < end, progress, readings };
  });
}

/** What names a rule in a set of those that fired. */
export const ruleKey = (id: string, rule: string): string => `${id} ${rule}`;

/** A watcher that adds each rule that fires to a set. */
export const notingFired = (fired: Set<string>): RunWatcher => ({
  fired: ({ id }, rule) => void fired.add(ruleKey(id, rule)),
});
