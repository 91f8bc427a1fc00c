import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import type { Command } from 'commander';
import type { Manifest, PackStatus } from '../../../engine/packs/loaded.ts';
import { withoutStrays } from '../../../engine/packs/strays.ts';
import { writeZip } from '../../../engine/packs/zip.ts';
import { openWorkspace } from '../../workspace.ts';
import { type CommonOptions, printResult } from '../command.ts';
import { checkOutputPath } from '../output-path.ts';
import { writeWhole } from '../write-whole.ts';

async function run(folder: string, options: CommonOptions & { out?: string }): Promise<void> {
  const { loaded, inputs } = await openWorkspace({
    ...options,
    pack: [...(options.pack ?? []), folder],
    about: [],
  });
  const real = realpathSync(folder);
  const { source, manifest } = loaded.packs.find(
    (pack) => realpathSync(pack.source.label) === real,
  ) as PackStatus;
  const { id, version } = manifest as Manifest;
  const file = options.out ?? `${id}-${version}.zip`;
  checkOutputPath(file, inputs);
  const files = withoutStrays(source.files);
  const zip = writeZip(files);
  writeWhole(file, zip);
  const sha256 = createHash('sha256').update(zip).digest('hex');
  const leftOut = [...source.files.keys()].filter((path) => !files.has(path));
  const result = { file, id, version, files: files.size, bytes: zip.length, sha256, leftOut };
  printResult(options, result, () =>
    [
      `Wrote ${file}: ${result.files} files, ${result.bytes} bytes.`,
      ...leftOut.map((path) => `Left out ${path}, which is no picture or sound.`),
    ].join('\n'),
  );
}

export default function pack(command: Command): void {
  command
    .description('check a mod and zip it; the same files always give the same zip')
    .argument('<folder>', 'the folder that holds pack.yaml')
    .option('--out <file>', 'where to write it (default: ID-VERSION.zip)')
    .action(run);
}
