import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import type { Command } from 'commander';
import type { Manifest, PackStatus } from '../../../engine/packs/loaded.ts';
import { writeZip } from '../../../engine/packs/zip.ts';
import { openWorkspace } from '../../workspace.ts';
import { type CommonOptions, printResult } from '../command.ts';
import { writeWhole } from '../write-whole.ts';

async function run(folder: string, options: CommonOptions & { out?: string }): Promise<void> {
  const { loaded } = await openWorkspace({ ...options, pack: [...(options.pack ?? []), folder] });
  const real = realpathSync(folder);
  const { source, manifest } = loaded.packs.find(
    (pack) => realpathSync(pack.source.label) === real,
  ) as PackStatus;
  const { id, version } = manifest as Manifest;
  const file = options.out ?? `${id}-${version}.zip`;
  const zip = writeZip(source.files);
  writeWhole(file, zip);
  const sha256 = createHash('sha256').update(zip).digest('hex');
  const result = { file, id, version, files: source.files.size, bytes: zip.length, sha256 };
  printResult(options, result, () => `Wrote ${file}: ${result.files} files, ${result.bytes} bytes.`);
}

export default function pack(command: Command): void {
  command
    .description('check a mod and zip it; the same files always give the same zip')
    .argument('<folder>', 'the folder that holds pack.yaml')
    .option('--out <file>', 'where to write it (default: ID-VERSION.zip)')
    .action(run);
}
