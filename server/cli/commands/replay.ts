import type { Command } from 'commander';
import { settingsOf } from '../../../engine/packs/settings.ts';
import { parseRecord } from '../../../engine/runs/record.ts';
import { describeVerdict, verifyReplay } from '../../../engine/runs/replay.ts';
import { openWorkspace } from '../../workspace.ts';
import { type CommonOptions, printResult } from '../command.ts';
import { readResultFile } from '../result-file.ts';

async function run(file: string, options: CommonOptions): Promise<void> {
  const record = await readResultFile(file, parseRecord);
  const about = [record.setup.game, ...record.packs.map(({ id }) => id)];
  const { modes, content } = await openWorkspace({ ...options, about, recorded: settingsOf(record.packs) });
  const verdict = verifyReplay(record, modes, content);
  const { setup, outcome, hash } = record;
  const { won, over, progress } = outcome;
  const unit = modes.find(({ id }) => id === record.mode)?.progressName ?? 'stage';
  const recorded = `${setup.game}, seed ${setup.seed}: ${won ? 'won' : over ? 'lost' : 'unfinished'} at ${unit} ${progress}.`;
  const result = { ...verdict, game: setup.game, seed: setup.seed, won, over, progress, hash };
  printResult(options, result, () => `${recorded}\n${describeVerdict(verdict, record)}`);
  if (verdict.status !== 'verified') process.exitCode = 1;
}

export default function replay(command: Command): void {
  command
    .description("show a replay's result, then play it again and compare")
    .argument('<file>', 'a replay or a save')
    .action(run);
}
