import type { Command } from 'commander';
import { UserError } from '../../../engine/core/user-error.ts';
import { contentFor } from '../../../engine/packs/content.ts';
import {
  type BatchReport,
  mergeReports,
  overlapsIn,
  parseReportFile,
  readBatchReport,
} from '../../../engine/runs/batch-report.ts';
import type { Comparison } from '../../../engine/runs/comparison.ts';
import { isComparison, mergeComparisons, readComparison } from '../../../engine/runs/comparison-merge.ts';
import { packsThatCount } from '../../../engine/runs/provenance.ts';
import { describeReport } from '../../simulation/report-text.ts';
import { openWorkspace } from '../../workspace.ts';
import { type CommonOptions, printResult } from '../command.ts';
import { addComparisonOutput, type ComparisonOutput, putOutComparison } from '../comparison-output.ts';
import { checkReportPaths } from '../report-files.ts';
import { readResultFile } from '../result-file.ts';

type Part = { name: string; report: BatchReport };

/** A report that lists every loaded pack may differ from the others only in packs that do not affect its game. */
async function withPacksThatCount(parts: Part[], options: CommonOptions): Promise<Part[]> {
  const lists = parts.map(({ report }) => report.conditions.packs);
  if (new Set(lists.map((packs) => JSON.stringify(packs))).size === 1 || !lists.every(Array.isArray))
    return parts;
  const { content } = await openWorkspace(options);
  return parts.map(({ name, report }) => {
    const packs = packsThatCount(report.conditions, contentFor(content, report.conditions.setup.game));
    return { name, report: { ...report, conditions: { ...report.conditions, packs } } };
  });
}

function parseEither(text: string): BatchReport | Comparison {
  const data = parseReportFile(text);
  return isComparison(data) ? readComparison(data) : readBatchReport(data);
}

async function run(files: string[], options: ComparisonOutput, command: Command): Promise<void> {
  const batches: Part[] = [];
  const comparisons: { name: string; report: Comparison }[] = [];
  for (const name of files) {
    const report = await readResultFile(name, parseEither);
    if ('verdict' in report) comparisons.push({ name, report });
    else batches.push({ name, report });
  }
  if (batches.length === 0) {
    checkReportPaths([options.csv, options.html], files);
    return putOutComparison(options, mergeComparisons(comparisons));
  }
  if (comparisons.length > 0) {
    const message = `${batches[0].name} comes from \`simulate\`, and ${comparisons[0].name} from \`compare\`.`;
    throw new UserError('different-conditions', message);
  }
  if (options.csv ?? options.html) command.error('error: --csv and --html are for the results of `compare`');
  const report = mergeReports(await withPacksThatCount(batches, options));
  for (const overlap of overlapsIn(batches)) console.error(`warning: ${overlap} Each seed counts once.`);
  printResult(options, report, () => describeReport(report));
}

export default function merge(command: Command): void {
  addComparisonOutput(command)
    .description('combine the results of seed ranges that were simulated or compared apart')
    .argument('<files...>', 'what `simulate --json` or `compare --json` printed')
    .action(run);
}
