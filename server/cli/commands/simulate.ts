import { join } from 'node:path';
import type { Command } from 'commander';
import type { LoadedPacks } from '../../../engine/packs/loaded.ts';
import type { Trace } from '../../../engine/rules/trace.ts';
import { formatTrace } from '../../../engine/rules/trace-text.ts';
import { batchReport } from '../../../engine/runs/batch-report.ts';
import { provenanceOf } from '../../../engine/runs/provenance.ts';
import { type RunRecord, recordFileName } from '../../../engine/runs/record.ts';
import { checkTraceable, rulesWrittenBy } from '../../../engine/runs/rule-places.ts';
import { traceRun } from '../../../engine/runs/run-tracer.ts';
import { findGame, notingFired, playRun, type RunResult, ruleKey } from '../../../engine/runs/simulate.ts';
import { type Batch, playBatch } from '../../simulation/pool.ts';
import { describeReport } from '../../simulation/report-text.ts';
import { openWorkspace, packsAt } from '../../workspace.ts';
import { printResult } from '../command.ts';
import { progressBar } from '../progress.ts';
import { settingOption } from '../setting-option.ts';
import { addSimulationOptions, type SimulationOptions, seedsOf } from '../simulation-options.ts';
import { addTraceOptions, type TraceFlags, tracedBy } from '../trace-options.ts';
import { writeWhole } from '../write-whole.ts';

const writeReplay = (folder: string, replay: RunRecord): void =>
  writeWhole(join(folder, recordFileName(replay)), JSON.stringify(replay));

type Options = SimulationOptions & TraceFlags & { record?: string };

/** Plays the first run on this thread, with a trace. */
async function playTraced(
  loaded: LoadedPacks,
  batch: Batch,
  only: string[],
): Promise<{ runs: RunResult[]; trace: Trace }> {
  checkTraceable(loaded, only);
  const {
    mode,
    fired,
    variant: { simulation },
    seeds: [seed, ...seeds],
  } = batch;
  const support = await mode.testing?.();
  const { tracer, content, follow } = traceRun(loaded, mode, simulation.setup.game, { only, support });
  const watcher = {
    ...(fired && notingFired(fired)),
    probes: tracer,
    follow,
    stopped: tracer.stopped.bind(tracer),
  };
  const { result, replay } = playRun(mode, content, simulation, seed, watcher);
  batch.onReplay?.(replay);
  batch.onRun?.(result);
  const rest = await playBatch({ ...batch, seeds });
  return { runs: [result, ...rest], trace: tracer.trace() };
}

async function run(name: string, options: Options): Promise<void> {
  const { modes, content, loaded } = await openWorkspace({ ...options, about: [name] });
  const { game, mode } = findGame(modes, content, name);
  const { bot, difficulty, jobs, record } = options;
  const simulation = { setup: { game, difficulty, options: options.options }, bot };
  const mods = packsAt(loaded, options.pack ?? []);
  const rules = mods.length > 0 ? rulesWrittenBy(loaded, mods, mode.id, game) : undefined;
  const fired = rules?.length ? new Set<string>() : undefined;
  const progress = progressBar(options.runs, 'runs');
  const batch: Batch = {
    mode,
    plugins: options.plugin ?? [],
    variant: { content, simulation },
    seeds: seedsOf(options),
    jobs,
    fired,
    onRun: progress.advance,
    onReplay: record === undefined ? undefined : (replay) => writeReplay(record, replay),
  };
  const only = tracedBy(options);
  const playing = only
    ? playTraced(loaded, batch, only)
    : playBatch(batch).then((runs) => ({ runs, trace: undefined }));
  const { runs, trace } = await playing.finally(progress.finish);
  const { progressName } = mode;
  const report = batchReport(
    { ...simulation, ...provenanceOf(mode, content, game), progressName },
    runs,
    rules?.filter(({ id, rule }) => !fired?.has(ruleKey(id, rule))),
  );
  const traced = trace ? `The run with seed ${options.seed}\n${formatTrace(trace, progressName)}\n\n` : '';
  printResult(options, trace ? { ...report, trace } : report, () => traced + describeReport(report));
}

export default function simulate(command: Command): void {
  addTraceOptions(addSimulationOptions(command, 1))
    .description('have a bot play a game, and report how it went')
    .option('--record <folder>', "write each run's replay there")
    .addOption(settingOption())
    .action(run);
}
