import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { builtInModes } from '../engine/modes/index.ts';
import type { Content } from '../engine/packs/content.ts';
import { type Diagnostic, formatDiagnostics, isError } from '../engine/packs/diagnostic.ts';
import { loadPacks, type PackCache } from '../engine/packs/load.ts';
import type { LoadedPacks } from '../engine/packs/loaded.ts';
import { type PackSource, roleOf } from '../engine/packs/source.ts';
import { decodeText } from '../engine/packs/text.ts';
import type { Validators } from '../engine/packs/validators.ts';
import type { AnyMode } from '../engine/runs/mode.ts';
import { BrokenFiles } from './broken-files.ts';
import builtInValidators from './built-in-validators.ts';
import { loadModes } from './plugins/load.ts';
import { readPackAt } from './read-folder.ts';
import { shownPath } from './shown-path.ts';
import { PACKAGE_ROOT } from './site/package-root.ts';

/** The modes and packs that a command works with. */
export interface Workspace {
  modes: readonly AnyMode[];
  validators: Validators;
  sources: PackSource[];
  /** The paths of its packs and plugins. */
  inputs: string[];
  loaded: LoadedPacks;
  content: Content;
}

export interface WorkspaceOptions {
  pack?: readonly string[];
  plugin?: readonly string[];
}

export class BrokenPacks extends BrokenFiles {
  constructor(diagnostics: Diagnostic[]) {
    super('broken-packs', diagnostics);
  }
}

/** The folders of the packs that come with Rollforge, relative if they are below the current folder. */
export function shippedPaths(): string[] {
  const folder = join(PACKAGE_ROOT, 'content-packs');
  const paths = readdirSync(folder)
    .sort()
    .map((name) => join(shownPath(folder), name));
  return paths.filter((path) => existsSync(join(path, 'pack.yaml')));
}

/** The manifest's `id` and `name` lines, which a copy of a pack shares with it. */
function titleOf({ files }: PackSource): string | undefined {
  const [, bytes] = [...files].find(([path]) => roleOf(path) === 'manifest') ?? [];
  return (
    bytes &&
    decodeText(bytes)
      .match(/^(id|name):.*/gm)
      ?.join()
  );
}

const realPathOf = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

/** Those of `sources` that were read from these paths. */
export function sourcesAt(sources: readonly PackSource[], paths: readonly string[]): PackSource[] {
  const wanted = paths.map(realPathOf);
  return sources.filter(({ label }) => wanted.includes(realPathOf(label)));
}

/** The ids of the packs at these paths. */
export function packsAt({ packs }: LoadedPacks, paths: readonly string[]): string[] {
  return packs.flatMap(({ source, manifest }) =>
    manifest && sourcesAt([source], paths).length > 0 ? manifest.id : [],
  );
}

/** The shipped packs, then those at `paths`. A copy of a shipped pack takes its place. */
export function readSources(paths: readonly string[] = []): PackSource[] {
  const byRealPath = new Map(paths.map((path) => [realPathOf(path), path]));
  const given = Array.from(byRealPath.values(), readPackAt);
  const shipped = shippedPaths()
    .map(readPackAt)
    .map((original) => given.find((source) => titleOf(source) === titleOf(original)) ?? original);
  return [...new Set([...shipped, ...given])];
}

/** Ajv is loaded only for the schemas of a plugin's mode, or of a mode that a plugin extends. */
export async function validatorsFor(modes: readonly AnyMode[]): Promise<Validators> {
  const plugins = modes.filter((mode) => !builtInModes.includes(mode));
  if (plugins.length === 0) return builtInValidators;
  const { compileValidators } = await import('../engine/packs/compile-validators.ts');
  const compiled = compileValidators(plugins);
  const isFresh = (key: string): boolean => plugins.some(({ id }) => key.startsWith(`${id}/`));
  return { get: (key) => (isFresh(key) ? compiled : builtInValidators).get(key) };
}

/** Loads the packs, whatever is wrong with them. */
export async function loadWorkspace(
  { pack, plugin }: WorkspaceOptions,
  cache?: PackCache,
): Promise<Workspace> {
  const modes = await loadModes(plugin);
  const validators = await validatorsFor(modes);
  const sources = readSources(pack);
  const loaded = loadPacks(sources, { models: modes, validators, cache });
  const inputs = [...sources.map(({ label }) => label), ...(plugin ?? [])];
  return { modes, validators, sources, inputs, loaded, content: loaded.content };
}

/** Loads the packs, and refuses if any has an error. Warnings about mods go to standard error. */
export async function openWorkspace(options: WorkspaceOptions): Promise<Workspace> {
  const workspace = await loadWorkspace(options);
  const { diagnostics } = workspace.loaded;
  if (diagnostics.some(isError)) throw new BrokenPacks(diagnostics);
  if (diagnostics.length > 0) console.error(`${formatDiagnostics(diagnostics)}\n`);
  return workspace;
}
