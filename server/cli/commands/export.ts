import type { Command } from 'commander';
import { allOfKind } from '../../../engine/packs/content.ts';
import { findGame } from '../../../engine/runs/simulate.ts';
import { packsToExport } from '../../../engine/site/publishing/choose-packs.ts';
import { writeSite } from '../../site/export-site.ts';
import { openPublication, packsToPublish } from '../../site/publication.ts';
import { parseSiteId, siteIdFor } from '../../site/site-id.ts';
import { openWorkspace } from '../../workspace.ts';
import { type CommonOptions, printResult } from '../command.ts';
import { explainFileError } from '../file-error.ts';
import { checkOutputPath } from '../output-path.ts';

async function run(names: string[], options: CommonOptions & { out: string; id?: string }): Promise<void> {
  const workspace = await openWorkspace(options);
  const { modes, content, loaded, sources, inputs } = workspace;
  checkOutputPath(options.out, inputs);
  const everyGame = allOfKind(content, 'games').map(({ definition }) => definition.id);
  const games = names.length > 0 ? names.map((name) => findGame(modes, content, name).game) : everyGame;
  const packs = packsToPublish(sources, { live: false });
  const mods = loaded.packs.filter((_, index) => !packs[index].shipped);
  const needed = packsToExport(workspace, games);
  for (const { manifest } of mods.filter((mod) => !needed.packs.some(({ source }) => source === mod.source)))
    console.error(`The pack ${manifest?.id} is left out, as it does not affect ${games.join(' or ')}.`);

  const named = names.length > 0 ? games : undefined;
  const modIds = mods.flatMap(({ manifest }) => manifest?.id ?? []);
  const id = options.id ?? (await siteIdFor(options.out, { named, games, mods: modIds }));
  const publication = await openPublication(modes, options.plugin ?? [], {
    id,
    offers: { games, mods: modIds },
    live: false,
    games: named,
  });
  publication.setPacks(
    needed.packs.map(({ source }) => packs[sources.indexOf(source)]),
    needed,
  );
  try {
    writeSite(options.out, publication.files);
  } catch (error) {
    throw explainFileError(error, 'write', options.out);
  }
  const result = { folder: options.out, id, games, files: publication.files.size };
  printResult(
    options,
    result,
    () =>
      `Wrote ${games.join(', ')} to ${options.out}. Put that folder on any file host.\nBrowsers keep its saves under the id ${id}. To be sure of the same one next time, pass --id ${id}.`,
  );
}

export default function exportSite(command: Command): void {
  command
    .description('write a static site of games and their mods')
    .argument('[games...]', 'the games to offer (default: all)')
    .option('--out <folder>', 'where to write it', 'site')
    .option('--id <id>', "what browsers keep the site's saves under (default: from its games)", parseSiteId)
    .action(run);
}
