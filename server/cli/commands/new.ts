import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, posix, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { UserError } from '../../../engine/core/user-error.ts';
import { builtInModes } from '../../../engine/modes/index.ts';
import { toId } from '../../../engine/packs/format.ts';
import { isHidden } from '../../../engine/packs/source.ts';
import { withTestKinds } from '../../../engine/runs/pack-tests/schema.ts';
import { loadModes } from '../../plugins/load.ts';
import { PACKAGE_ROOT } from '../../site/package-root.ts';
import { type Files, packFiles } from '../../templates/pack.ts';
import { pluginFiles } from '../../templates/plugin.ts';
import { shippedPaths } from '../../workspace.ts';
import { type CommonOptions, printResult } from '../command.ts';
import { writeWhole } from '../write-whole.ts';

const TEMPLATES = join(PACKAGE_ROOT, 'content-packs', 'templates');

function idFor(folder: string, isPlugin: boolean): string {
  const id = toId(basename(resolve(folder))) || (isPlugin ? 'my-game' : 'my-mod');
  const taken = (what: string): UserError =>
    new UserError('duplicate-pack', `A shipped ${what} has the id "${id}"; give the folder another name.`);
  if (shippedPaths().some((path) => basename(path) === id)) throw taken('pack');
  if (isPlugin && builtInModes.some((mode) => mode.id === id)) throw taken('mode');
  return id;
}

const typed = (path: string): string => (/^[\w./-]+$/.test(path) ? path : `"${path}"`);

const modSteps = (folder: string): string[] => [
  `  Check it:  rollforge check ${typed(folder)}`,
  `  Play it:   rollforge play --pack ${typed(folder)}`,
];

const gameSteps = (folder: string, id: string): string[] => [
  `  Play it:     rollforge play --pack ${typed(folder)}`,
  `  Test it:     rollforge test ${typed(folder)}`,
  `  Publish it:  rollforge publish ${id} --pack ${typed(folder)}`,
];

function pluginSteps(folder: string, id: string): string[] {
  const flags = `--plugin ${typed(join(folder, 'plugin.ts'))} --pack ${typed(join(folder, 'pack'))}`;
  return [
    `  Play it:     rollforge play ${flags}`,
    `  Check it:    rollforge check ${flags}`,
    `  Balance it:  rollforge simulate ${id} --runs 200 ${flags}`,
    `  Publish it:  rollforge export ${id} ${flags}`,
  ];
}

/** True if all that is to be seen at `path` is some of `files`, as an interrupted run leaves them. */
function holdsOnly(folder: string, files: Files, path = ''): boolean {
  const place = join(folder, path);
  if (statSync(place, { throwIfNoEntry: false })?.isDirectory())
    return readdirSync(place).every(
      (name) => isHidden(name) || holdsOnly(folder, files, posix.join(path, name)),
    );
  return Object.hasOwn(files, path) && readFileSync(place).equals(Buffer.from(files[path]));
}

async function run(folder: string, options: CommonOptions & { template: string }): Promise<void> {
  const isPlugin = options.template === 'plugin';
  const id = idFor(folder, isPlugin);
  const files = isPlugin
    ? await pluginFiles(folder, id, options.plugin)
    : packFiles(join(TEMPLATES, options.template), id, await withTestKinds(await loadModes(options.plugin)));
  const added = Object.entries(files).filter(([path]) => !existsSync(join(folder, path)));
  if (added.length === 0 || (existsSync(folder) && !holdsOnly(folder, files)))
    throw new UserError('not-empty', `${folder} is already there; name a new or an empty folder.`);
  for (const [path, contents] of added) writeWhole(join(folder, path), contents);
  const made = isPlugin
    ? 'plugin'
    : builtInModes.some((mode) => mode.id === options.template)
      ? 'game'
      : 'mod';
  const steps = { plugin: pluginSteps, game: gameSteps, mod: modSteps }[made];
  const shown = [...new Set(Object.keys(files).map((path) => path.replace(/^art\/.*/, 'art/')))].filter(
    (path) => !isHidden(path),
  );
  printResult(options, { id, folder, files: added.map(([path]) => path) }, () =>
    [`Made the ${made} ${id} in ${folder}: ${shown.join(', ')}.`, ...steps(folder, id)].join('\n'),
  );
}

export default function newMod(command: Command): void {
  const template = new Option(
    '--template <game>',
    'the game that a mod is for; `siege` or `table` for a game of its own; or `plugin` for a new kind of game',
  ).choices([...readdirSync(TEMPLATES), 'plugin']);
  command
    .description('make a working mod, game or plugin to start from')
    .argument('<folder>', "a new or empty folder, whose name gives the mod's id")
    .addOption(template.default('high-roller'))
    .action(run);
}
