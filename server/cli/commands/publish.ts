import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Command } from 'commander';
import { bareName } from '../../../engine/packs/content.ts';
import type { PackSource } from '../../../engine/packs/source.ts';
import { findGame } from '../../../engine/runs/simulate.ts';
import { type AppHost, buildApp } from '../../../engine/site/publishing/app.ts';
import { packsToExport } from '../../../engine/site/publishing/choose-packs.ts';
import { defaultSiteId } from '../../../engine/site/publishing/site-id.ts';
import { openPublication } from '../../site/publication.ts';
import { parseSiteId } from '../../site/site-id.ts';
import { openWorkspace, packsAt, shippedPaths } from '../../workspace.ts';
import { type CommonOptions, printResult } from '../command.ts';
import { checkOutputPath } from '../output-path.ts';
import { writeWhole } from '../write-whole.ts';

async function run(name: string, options: CommonOptions & { out?: string; id?: string }): Promise<void> {
  const workspace = await openWorkspace({ ...options, about: [name] });
  const { game } = findGame(workspace.modes, workspace.content, name);
  const file = options.out ?? `${bareName(game)}.zip`;
  checkOutputPath(file, workspace.inputs);
  const loaded = packsToExport(workspace, [game]);
  const id =
    options.id ?? defaultSiteId({ named: [game], games: [game], mods: packsAt(loaded, options.pack ?? []) });
  const { manifest, files } = await openPublication(workspace.modes, options.plugin ?? [], { live: false });
  await initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));
  const host: AppHost = {
    manifest,
    names: [...files.keys()],
    read: async (path) => files.get(path) as Uint8Array,
    rasterise: async (svg, value) => new Resvg(svg, { fitTo: { mode: 'width', value } }).render().asPng(),
  };
  const isShipped = ({ label }: PackSource): boolean => shippedPaths().includes(label);
  const zip = await buildApp(host, { game, id, loaded, isShipped });
  writeWhole(file, zip);
  printResult(
    options,
    { file, game, id, bytes: zip.length },
    () =>
      `Wrote ${file}. Upload it to itch.io as an HTML game, or unzip it on any file host.\nBrowsers keep its saves under the id ${id}.`,
  );
}

export default function publish(command: Command): void {
  command
    .description('zip one game as an app, for itch.io or any file host')
    .argument('<game>', 'the game')
    .option('--out <file>', 'where to write it (default: GAME.zip)')
    .option('--id <id>', "what browsers keep the game's saves under (default: from the game)", parseSiteId)
    .action(run);
}
