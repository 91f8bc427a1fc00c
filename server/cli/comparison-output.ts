import type { Command } from 'commander';
import type { Comparison } from '../../engine/runs/comparison.ts';
import { comparisonCsv } from '../../engine/runs/comparison-csv.ts';
import { comparisonHtml } from '../../engine/site/comparison/report.tsx';
import { describeComparison } from '../simulation/comparison-text.ts';
import { type CommonOptions, printResult } from './command.ts';
import { writeReport } from './report-files.ts';

export interface ComparisonOutput extends CommonOptions {
  csv?: string;
  html?: string;
}

export const addComparisonOutput = (command: Command): Command =>
  command
    .option('--csv <file>', 'write every figure of the comparison there')
    .option('--html <file>', 'write the comparison there, with plots');

export function putOutComparison(options: ComparisonOutput, comparison: Comparison): void {
  writeReport(options.csv, () => comparisonCsv(comparison));
  writeReport(options.html, () => comparisonHtml(comparison));
  printResult(options, comparison, () => describeComparison(comparison));
}
