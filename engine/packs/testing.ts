// Loads packs in tests.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileValidators } from './compile-validators.ts';
import type { Content } from './content.ts';
import type { ContentModel } from './content-model.ts';
import { formatDiagnostics } from './diagnostic.ts';
import { loadPacks, PackCache } from './load.ts';
import type { LoadedPacks } from './loaded.ts';
import type { PackSource } from './source.ts';
import { encodeText } from './text.ts';
import type { Validators } from './validators.ts';

interface ManifestOptions {
  id?: string;
  /** Pack ids, in any version. */
  requires?: readonly string[];
  /** More lines for pack.yaml. */
  manifest?: string;
}

/** Takes off the indentation that all lines share, so that YAML can be indented with the test around it. */
function dedent(text: string): string {
  const indents = Array.from(text.matchAll(/^ *(?=\S)/gm), ([spaces]) => spaces.length);
  return text.replace(/^\n/, '').replace(new RegExp(`^ {0,${Math.min(99, ...indents)}}`, 'gm'), '');
}

/**
 * A pack made of these files, with a manifest unless they hold one.
 *
 * @example memoryPack({ 'dice.yaml': 'dice: { big: { extends: normal } }' }, { requires: ['base'] })
 */
export function memoryPack(
  files: Record<string, string | Uint8Array>,
  { id = 'mod', requires = [], manifest = '' }: ManifestOptions = {},
): PackSource {
  const ranges = requires.map((pack) => `${pack}: "*"`).join(', ');
  const head = `format: 1\nid: ${id}\nname: ${id}\nversion: 1.0.0\nrequires: { ${ranges} }\n${dedent(manifest)}`;
  const all = Object.entries({ 'pack.yaml': head, ...files });
  return {
    label: id,
    files: new Map(
      all.map(([path, data]) => [path, typeof data === 'string' ? encodeText(dedent(data)) : data]),
    ),
  };
}

/** A folder under content-packs, such as `examples/lucky-sevens`. */
export const shippedPack = (name: string): PackSource =>
  folderPack(fileURLToPath(new URL(`../../content-packs/${name}`, import.meta.url)), name);

export function folderPack(folder: string, label = folder): PackSource {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return {
    label,
    files: new Map(files.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))])),
  };
}

const setups: { models: readonly ContentModel[]; validators: Validators; cache: PackCache }[] = [];

/** Validators and parsed files are kept between calls with the same models. */
export function load(models: readonly ContentModel[], ...sources: PackSource[]): LoadedPacks {
  const known = setups.find(
    (setup) =>
      setup.models.length === models.length && setup.models.every((model, index) => model === models[index]),
  );
  const setup = known ?? { models, validators: compileValidators(models), cache: new PackCache() };
  if (!known) setups.push(setup);
  return loadPacks(sources, setup);
}

/** Throws the diagnostics if there is an error. */
export function contentOf(models: readonly ContentModel[], ...sources: PackSource[]): Content {
  const { ok, content, diagnostics } = load(models, ...sources);
  if (!ok) throw new Error(formatDiagnostics(diagnostics));
  return content;
}
