import { Random } from '../core/random.ts';
import { UserError } from '../core/user-error.ts';
import { allOfKind, type Content, findId } from '../packs/content.ts';
import type { AnyMode, RunReport, RunSetup } from './mode.ts';
import { type RunRecord, replayOf, saveOf } from './record.ts';
import { Run } from './run.ts';

/** Ticks or turns after which a bot's run is called off and counts as lost: four hours, and twenty minutes of one wave. */
const MAX_STEPS = { inAll: 432_000, withoutProgress: 36_000 };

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
}

/** A game's full id and its mode, from a name as a person types it. */
export function findGame(
  modes: readonly AnyMode[],
  content: Content,
  name: string,
): { game: string; mode: AnyMode } {
  const game = findId(content, 'games', name);
  const owner = allOfKind(content, 'games').find(({ definition }) => definition.id === game)?.mode;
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

/** Has a bot play one run to its end, under the real rules. It is a pure function of its arguments. */
export function playRun(
  mode: AnyMode,
  content: Content,
  { setup, bot }: Simulation,
  seed: number,
): { result: RunResult; replay: RunRecord } {
  const run = Run.start(mode, content, { ...setup, seed });
  const { game } = run;
  const decide = botNamed(mode, bot).create(game, new Random(seed, 'bot'));
  let reached = { progress: 0, steps: 0 };
  for (let steps = 0; steps < MAX_STEPS.inAll; steps++) {
    const { over, won, progress } = game.outcome();
    if (progress !== reached.progress) reached = { progress, steps };
    if (over || won || steps - reached.steps >= MAX_STEPS.withoutProgress) break;
    let acted = false;
    for (const command of decide()) acted = run.apply(command) === undefined || acted;
    if (game.step) game.step();
    else if (!acted) break;
  }
  const replay = replayOf(saveOf(run.state()));
  const { won, progress } = replay.outcome;
  return { result: { seed, won, progress, hash: replay.hash, ...game.report() }, replay };
}
