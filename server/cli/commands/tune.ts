import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { digestOf, type Files } from '../../../editor/draft/files.ts';
import { projectOver } from '../../../editor/model/headless.ts';
import { emptyMod } from '../../../editor/model/manifest.ts';
import type { Project } from '../../../editor/model/project.ts';
import { tunerFor, withNumber } from '../../../editor/model/tuning.ts';
import { UserError } from '../../../engine/core/user-error.ts';
import type { PackSource } from '../../../engine/packs/source.ts';
import { findGame } from '../../../engine/runs/simulate.ts';
import type { Range } from '../../../engine/runs/tuning/range.ts';
import { TUNING_RUNS } from '../../../engine/runs/tuning/tuner.ts';
import { tuningHtml } from '../../../engine/site/comparison/report.tsx';
import { readPackAt } from '../../read-folder.ts';
import { withPlayers } from '../../simulation/pool.ts';
import { describeTuning } from '../../simulation/tuning-text.ts';
import { openWorkspace, sourcesAt, type Workspace } from '../../workspace.ts';
import { printResult } from '../command.ts';
import { findRecord } from '../kind-argument.ts';
import { progressBar } from '../progress.ts';
import { checkReportPaths, writeReport } from '../report-files.ts';
import { addSimulationOptions, type SimulationOptions } from '../simulation-options.ts';
import { writeWhole } from '../write-whole.ts';

interface TuneOptions extends SimulationOptions, Partial<Range> {
  target: number;
  startWith: boolean;
  write?: boolean;
  html?: string;
}

function decimal(text: string): number {
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('It must be a number, such as 2.5.');
}

function winRate(text: string): number {
  const number = Number(text.replace(/%$/, ''));
  const rate = text.endsWith('%') || number >= 1 ? number / 100 : number;
  if (rate >= 0.01 && rate <= 0.99) return rate;
  throw new InvalidArgumentError('It must be a win rate from 1% to 99%, such as 40%.');
}

/** The editor's view of a mod, so that the number is written just as its forms write it. */
const projectOf = (workspace: Workspace, mod: PackSource | undefined): Project =>
  projectOver(
    workspace,
    workspace.sources.filter((source) => source !== mod),
    mod?.files ?? emptyMod('Tuned number'),
  );

/** Returns the files that it changed. Tuning takes minutes, in which they may have been edited. */
function writeChanges({ label, files }: PackSource, tuned: Files, value: number): string[] {
  const changed = [...tuned].filter(([path, bytes]) => files.get(path) !== bytes);
  const latest = readPackAt(label).files;
  const edited = changed.find(([path]) => digestOf(latest.get(path)) !== digestOf(files.get(path)));
  if (edited) {
    const message = `${join(label, edited[0])} changed during the runs, so nothing was written. The value is ${value}.`;
    throw new UserError('cannot-write', message);
  }
  for (const [path, bytes] of changed) writeWhole(join(label, path), bytes);
  return changed.map(([path]) => join(label, path));
}

async function run(
  ...[name, kind, id, dotted, options, command]: [string, string, string, string, TuneOptions, Command]
): Promise<void> {
  const workspace = await openWorkspace({ ...options, about: [name] });
  const [mod] = sourcesAt(workspace.sources, options.pack?.slice(-1) ?? []);
  if (options.write && !(mod && statSync(mod.label).isDirectory()))
    command.error('error: --write needs a mod to write in: give its folder as the last --pack');
  checkReportPaths([options.html], workspace.inputs);
  const { game, mode } = findGame(workspace.modes, workspace.content, name);
  const project = projectOf(workspace, mod);
  const record = findRecord(project.loaded, kind, id, mode.id);
  const { target, seed, runs, startWith, from, to, step, bot, difficulty } = options;
  const simulation = { setup: { game, difficulty, options: options.options }, bot };
  const range = { from, to, step };
  const tuner = tunerFor(project, { record, dotted, target, seed, runs, startWith, range, simulation });

  const progress = progressBar(() => tuner.expectedRuns, 'runs');
  const tuning = await withPlayers(
    { mode, plugins: options.plugin ?? [], jobs: options.jobs },
    runs,
    (players) => tuner.run(players, progress.advance),
  ).finally(progress.finish);
  writeReport(options.html, () => tuningHtml(tuning));

  const value = tuning.verdict === 'confirmed' ? tuning.proposal?.value : undefined;
  const written =
    options.write && value !== undefined
      ? writeChanges(mod, withNumber(project, record, dotted)(value), value)
      : [];
  const outcome = written.length > 0 ? `Wrote ${written.join(' and ')}.` : 'Nothing was written.';
  const hint = value === undefined ? '' : '\nThe same command with --write puts it in your mod.';
  printResult(
    options,
    { ...tuning, written },
    () => describeTuning(tuning) + (options.write ? `\n${outcome}` : hint),
  );
}

export default function defineTune(command: Command): void {
  addSimulationOptions(command, TUNING_RUNS.usual, {
    ...TUNING_RUNS,
    help: 'how many seeds to play at each value',
  })
    .description('find the value of a number at which a bot wins as often as you want')
    .argument('<kind>', 'the kind of definition that has the number, such as items')
    .argument('<id>', 'its id')
    .argument('<path>', 'the number, such as params.bonus')
    .requiredOption('--target <rate>', 'the win rate to aim for, such as 40%', winRate)
    .option('--from <n>', 'the least value to try (default: a quarter of the present one)', decimal)
    .option('--to <n>', 'the greatest (default: four times the present one)', decimal)
    .option('--step <n>', 'try only multiples of this', decimal)
    .option('--no-start-with', 'leave the bot to find the item or card, instead of starting with it')
    .option('--write', 'write a confirmed value into the last --pack')
    .option('--html <file>', 'write a report with the plot there')
    .action(run);
}
