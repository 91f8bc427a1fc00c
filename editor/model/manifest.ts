import type { Json } from '../../engine/core/json.ts';
import { PACK_FORMAT } from '../../engine/packs/format.ts';
import type { LoadedPacks } from '../../engine/packs/loaded.ts';
import { roleOf } from '../../engine/packs/source.ts';
import { editText, type Files, textOf } from '../draft/files.ts';
import { dataOf, setAt } from '../yaml/edit.ts';
import { valueAt } from '../yaml/path.ts';
import { slugOf } from './names.ts';

export const manifestPath = (files: Files): string =>
  [...files.keys()].find((path) => roleOf(path) === 'manifest') ?? 'pack.yaml';

const manifests = new WeakMap<Uint8Array, Json>();

/** The manifest as written, whatever its faults. */
export function writtenManifest(files: Files): Json {
  const bytes = files.get(manifestPath(files));
  if (!bytes) return null;
  const manifest = manifests.get(bytes) ?? dataOf(textOf(bytes)) ?? null;
  manifests.set(bytes, manifest);
  return manifest;
}

export function declaredId(files: Files): string | undefined {
  const id = valueAt(writtenManifest(files), ['id']);
  return typeof id === 'string' ? id : undefined;
}

export const emptyMod = (name: string, id = slugOf(name, 'my-mod')): Files =>
  editText(new Map(), 'pack.yaml', (text) =>
    setAt(text, [], { format: PACK_FORMAT, id, name, version: '1.0.0' }),
  );

/** A pack sees only the packs that it depends on, so whatever it names must be among them. */
export function requiring(files: Files, loaded: LoadedPacks, packIds: readonly string[]): Files {
  return loaded.packs.reduce((result, { manifest }) => {
    if (!manifest || !packIds.includes(manifest.id) || manifest.id === declaredId(result)) return result;
    const isListed = (list: string): boolean =>
      valueAt(writtenManifest(result), [list, manifest.id]) !== undefined;
    // A manifest that cannot be read has an error of its own, which must not block this edit too.
    if (writtenManifest(result) === null || isListed('requires') || isListed('optional')) return result;
    return editText(result, manifestPath(result), (text) =>
      setAt(text, ['requires', manifest.id], `^${manifest.version}`),
    );
  }, files);
}

/** The packs whose ids or assets a value names. */
export const packsNamedIn = (value: unknown): string[] =>
  [...JSON.stringify(value).matchAll(/["']([a-z0-9-]+):\w/g)].map(([, pack]) => pack);
