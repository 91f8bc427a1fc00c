import type { Command } from 'commander';
import { mergeReports, parseBatchReport } from '../../../engine/runs/batch-report.ts';
import { describeReport } from '../../simulation/report-text.ts';
import { type CommonOptions, printResult } from '../command.ts';
import { readResultFile } from '../result-file.ts';

export default function merge(command: Command): void {
  command
    .description('combine the results of seed ranges that were simulated apart')
    .argument('<files...>', 'what `simulate --json` printed')
    .action(async (files: string[], options: CommonOptions) => {
      const parts = [];
      for (const name of files) parts.push({ name, report: await readResultFile(name, parseBatchReport) });
      const report = mergeReports(parts);
      printResult(options, report, () => describeReport(report));
    });
}
