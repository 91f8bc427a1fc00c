import { accessSync, constants, existsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { PackCache } from '../../../engine/packs/load.ts';
import { compare } from '../../../engine/runs/comparison.ts';
import { comparisonCsv } from '../../../engine/runs/comparison-csv.ts';
import {
  type BySide,
  type ComparisonPlan,
  planComparison,
  SIDES,
} from '../../../engine/runs/comparison-plan.ts';
import { findGame, type RunResult } from '../../../engine/runs/simulate.ts';
import { comparisonHtml } from '../../../engine/site/comparison/report.tsx';
import { describeComparison } from '../../simulation/comparison-text.ts';
import { playBatch } from '../../simulation/pool.ts';
import { openWorkspace } from '../../workspace.ts';
import { printResult, repeatable } from '../command.ts';
import { explainFileError } from '../file-error.ts';
import { checkOutputPath } from '../output-path.ts';
import { progressBar } from '../progress.ts';
import { settingOption } from '../setting-option.ts';
import { addSimulationOptions, type SimulationOptions, seedsOf } from '../simulation-options.ts';

interface CompareOptions extends SimulationOptions {
  baseline?: string[];
  csv?: string;
  html?: string;
}

function writing(path: string | undefined, work: (path: string) => void): void {
  if (path === undefined) return;
  try {
    work(path);
  } catch (error) {
    throw explainFileError(error, 'write', path);
  }
}

const checkWritable = (path: string): void =>
  accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);

async function playBothSides(plan: ComparisonPlan, options: CompareOptions): Promise<BySide<RunResult[]>> {
  const progress = progressBar(SIDES.length * options.runs, 'runs');
  const { plugin: plugins = [], jobs } = options;
  const [baseline, modded] = await playBatch({
    mode: plan.mode,
    plugins,
    variants: [plan.baseline, plan.modded],
    seeds: plan.seeds,
    jobs,
    onRun: progress.advance,
  }).finally(progress.finish);
  return { baseline, modded };
}

async function run(name: string, options: CompareOptions, command: Command): Promise<void> {
  if (!options.pack) command.error('error: name the mod to compare with --pack <path>');
  // A mistyped path is better found before the runs than after them.
  for (const path of [options.csv, options.html]) writing(path, checkWritable);
  const [about, cache] = [[name], new PackCache()];
  const modded = await openWorkspace({ ...options, about }, cache);
  const baseline = await openWorkspace({ pack: options.baseline, plugin: options.plugin, about }, cache);
  for (const path of [options.csv, options.html])
    if (path !== undefined) checkOutputPath(path, [...modded.inputs, ...baseline.inputs]);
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
  const comparison = compare(plan, await playBothSides(plan, options));
  writing(options.csv, (path) => writeFileSync(path, comparisonCsv(comparison)));
  writing(options.html, (path) => writeFileSync(path, comparisonHtml(comparison)));
  printResult(options, comparison, () => describeComparison(comparison));
}

export default function defineCompare(command: Command): void {
  addSimulationOptions(command, 200)
    .description('have a bot play the same seeds with and without a mod, and say what changed')
    .option(
      '--baseline <path>',
      'a mod for the other side, such as an older version (repeatable)',
      repeatable,
    )
    .option('--csv <file>', 'write every figure there')
    .option('--html <file>', 'write a report with plots there')
    .addOption(settingOption())
    .action(run);
}
