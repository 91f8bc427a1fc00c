import type { Command } from 'commander';
import { PackCache } from '../../../engine/packs/load.ts';
import { Comparer } from '../../../engine/runs/comparer.ts';
import { planComparison } from '../../../engine/runs/comparison-plan.ts';
import { findGame } from '../../../engine/runs/simulate.ts';
import { withPlayers } from '../../simulation/pool.ts';
import { openWorkspace } from '../../workspace.ts';
import { repeatable } from '../command.ts';
import { addComparisonOutput, type ComparisonOutput, putOutComparison } from '../comparison-output.ts';
import { progressBar } from '../progress.ts';
import { checkReportPaths } from '../report-files.ts';
import { settingOption } from '../setting-option.ts';
import { addSimulationOptions, type SimulationOptions, seedsOf } from '../simulation-options.ts';

interface CompareOptions extends SimulationOptions, ComparisonOutput {
  baseline?: string[];
  untilClear?: boolean;
  early: boolean;
}

async function run(name: string, options: CompareOptions, command: Command): Promise<void> {
  if (!options.pack) command.error('error: name the mod to compare with --pack <path>');
  const { plugin: plugins = [], jobs, untilClear } = options;
  const [about, cache] = [[name], new PackCache()];
  const modded = await openWorkspace({ ...options, about }, cache);
  const baseline = await openWorkspace({ pack: options.baseline, plugin: plugins, about }, cache);
  checkReportPaths([options.csv, options.html], [...modded.inputs, ...baseline.inputs]);
  const { game, mode } = findGame(modded.modes, modded.content, name);
  const simulation = {
    setup: { game, difficulty: options.difficulty, options: options.options },
    bot: options.bot,
  };
  const plan = planComparison(
    mode,
    { baseline: baseline.content, modded: modded.content },
    simulation,
    seedsOf(options),
  );
  // A finished comparison rests on whole runs alone, so openings are only of use to one that may stop.
  const comparer = new Comparer(plan, { untilClear, early: untilClear && options.early });
  const progress = progressBar(comparer.expectedRuns, 'runs');
  const openings =
    comparer.mostOpenings > 0 ? progressBar(comparer.mostOpenings, 'openings at most') : undefined;
  await withPlayers({ mode, plugins, jobs }, comparer.expectedRuns, (players) =>
    comparer.run(players, progress.advance, openings?.advance),
  ).finally(progress.finish);
  const comparison = comparer.report();
  if (comparison) putOutComparison(options, comparison);
}

export default function defineCompare(command: Command): void {
  addSimulationOptions(command, 200)
    .description('have a bot play the same seeds with and without a mod, and say what changed')
    .option(
      '--baseline <path>',
      'a mod for the other side, such as an older version (repeatable)',
      repeatable,
    )
    .option('--until-clear', "stop as soon as the verdict is clear, even from the runs' openings")
    .option('--no-early', 'with --until-clear, wait for a verdict from whole runs');
  addComparisonOutput(command).addOption(settingOption()).action(run);
}
