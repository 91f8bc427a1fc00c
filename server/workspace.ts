import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { didYouMean } from '../engine/core/suggest.ts';
import { UserError } from '../engine/core/user-error.ts';
import { builtInModes } from '../engine/modes/index.ts';
import { allOfKind, bareName, type Content, packOf } from '../engine/packs/content.ts';
import { type Diagnostic, formatDiagnostics, isError } from '../engine/packs/diagnostic.ts';
import { type LoadOptions, loadPacks, PackCache } from '../engine/packs/load.ts';
import type { LoadedPacks } from '../engine/packs/loaded.ts';
import { type ChosenSettings, wantedBy } from '../engine/packs/settings.ts';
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
  /** The games and packs that the command is about, as typed. Without it, every shipped pack is loaded. */
  about?: readonly string[];
  /** From `--setting`. */
  setting?: ChosenSettings;
  /** Those of a save or a replay, which `setting` goes before. */
  recorded?: ChosenSettings;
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

function manifestOf({ files }: PackSource): string {
  const [, bytes] = [...files].find(([path]) => roleOf(path) === 'manifest') ?? [];
  return bytes ? decodeText(bytes) : '';
}

/** The manifest's `id` and `name` lines, which a copy of a pack shares with it. */
const titleOf = (source: PackSource): string | undefined =>
  manifestOf(source)
    .match(/^(id|name):.*/gm)
    ?.join();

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

function readGiven(paths: readonly string[]): PackSource[] {
  const byRealPath = new Map(paths.map((path) => [realPathOf(path), path]));
  return Array.from(byRealPath.values(), readPackAt);
}

/** A copy of a shipped pack takes its place. */
function afterShipped(shipped: readonly string[], given: readonly PackSource[]): PackSource[] {
  const first = shipped
    .map(readPackAt)
    .map((original) => given.find((source) => titleOf(source) === titleOf(original)) ?? original);
  return [...new Set([...first, ...given])];
}

/** The shipped packs, then those at `paths`. */
export const readSources = (paths: readonly string[] = []): PackSource[] =>
  afterShipped(shippedPaths(), readGiven(paths));

function holds({ content }: LoadedPacks, name: string): boolean {
  const games = allOfKind(content, 'games').map(({ definition }) => definition.id);
  return [...games, ...content.packs.map(({ id }) => id)].some((id) => id === name || bareName(id) === name);
}

/**
 * Loads the packs at `paths`, and the shipped ones. Given `about`, it first tries with only the shipped packs that are
 * named there or in a manifest, since no other can affect those games. Any fault is told as the whole load finds it.
 */
export function loadFrom(
  paths: readonly string[],
  about: WorkspaceOptions['about'],
  setup: LoadOptions,
): LoadedPacks {
  const options = { ...setup, cache: setup.cache ?? new PackCache() };
  const given = readGiven(paths);
  const shipped = shippedPaths();
  if (about) {
    const named = [...about.map((name) => packOf(name) ?? name), ...given.map(manifestOf)].join();
    const concerned = shipped.filter((path) => named.includes(basename(path)));
    const loaded = loadPacks(afterShipped(concerned, given), options);
    const suffices = loaded.diagnostics.length === 0 && about.every((name) => holds(loaded, name));
    if (suffices || concerned.length === shipped.length) return loaded;
  }
  return loadPacks(afterShipped(shipped, given), options);
}

/** Refuses a setting that was typed wrongly, which the loader would pass over as a stale choice. */
export function checkSettings({ packs }: LoadedPacks, chosen: ChosenSettings): void {
  const declared = new Map(
    packs.flatMap(({ manifest }) =>
      Object.entries(manifest?.settings ?? {}).map(([name, setting]) => [`${manifest?.id}.${name}`, setting]),
    ),
  );
  for (const [pack, values] of Object.entries(chosen)) {
    for (const [name, value] of Object.entries(values)) {
      const id = `${pack}.${name}`;
      const setting = declared.get(id);
      const hint = didYouMean(id, [...declared.keys()]) ?? 'is its mod given with --pack?';
      if (!setting) throw new UserError('invalid-setting', `There is no setting ${id}; ${hint}`);
      const wanted = wantedBy(setting, value);
      if (wanted) throw new UserError('invalid-setting', `${id} must be ${wanted}, and ${value} is not.`);
    }
  }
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
  { pack = [], plugin = [], about, setting = {}, recorded }: WorkspaceOptions,
  cache?: PackCache,
): Promise<Workspace> {
  const modes = await loadModes(plugin);
  const validators = await validatorsFor(modes);
  const loaded = loadFrom(pack, about, {
    models: modes,
    validators,
    cache,
    settings: { ...recorded, ...setting },
  });
  if (loaded.ok) checkSettings(loaded, setting);
  const sources = loaded.packs.map(({ source }) => source);
  const inputs = [...new Set([...shippedPaths(), ...sources.map(({ label }) => label), ...plugin])];
  return { modes, validators, sources, inputs, loaded, content: loaded.content };
}

/** Loads the packs, and refuses if any has an error. Warnings about mods go to standard error. */
export async function openWorkspace(options: WorkspaceOptions, cache?: PackCache): Promise<Workspace> {
  const workspace = await loadWorkspace(options, cache);
  const { diagnostics } = workspace.loaded;
  if (diagnostics.some(isError)) throw new BrokenPacks(diagnostics);
  if (diagnostics.length > 0) console.error(`${formatDiagnostics(diagnostics)}\n`);
  return workspace;
}
