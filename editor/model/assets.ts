import { UserError } from '../../engine/core/user-error.ts';
import { fitsItsName } from '../../engine/packs/read/media.ts';
import { t } from '../../engine/stage/text.ts';
import { digestOf, type Files, freePath } from '../draft/files.ts';
import { labelOf, slugOf } from './names.ts';
import type { Project } from './project.ts';

export type AssetType = 'art' | 'sound';

export const LARGEST_MIB = 8;

export const ASSET_TYPES = {
  art: { folder: 'art', extensions: ['svg', 'png', 'jpg', 'jpeg', 'webp', 'gif'] },
  sound: { folder: 'sounds', extensions: ['ogg', 'mp3', 'wav'] },
};

const extensionOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1).toLowerCase();

export const assetTypeOf = (path: string): AssetType | undefined =>
  (['art', 'sound'] as const).find((type) => ASSET_TYPES[type].extensions.includes(extensionOf(path)));

/** `art/fire-imp.svg` as "Fire imp". */
export const assetName = (id: string): string => labelOf(id.replace(/^.*[/:]|\.[^.]*$/g, ''));

/** Every pack's assets of one type, as `pack:path`, the mod's own first. */
export function assetsOf(project: Project, type: AssetType): string[] {
  return project.loaded.packs
    .toReversed()
    .flatMap(({ manifest, source }) =>
      [...source.files.keys()]
        .filter((path) => manifest && assetTypeOf(path) === type)
        .map((path) => `${manifest?.id}:${path}`),
    );
}

/** Reads an upload, and chooses its path. A file that the mod already has is not added twice. */
export async function readUpload(
  file: File,
  type: AssetType,
  files: Files,
): Promise<{ path: string; bytes: Uint8Array }> {
  const { folder, extensions } = ASSET_TYPES[type];
  const { name } = file;
  if (assetTypeOf(name) !== type)
    throw new UserError(
      'bad-upload',
      t('{name} is not one of: {types}.', { name, types: extensions.join(', ') }),
    );
  if (file.size > LARGEST_MIB * 2 ** 20)
    throw new UserError(
      'bad-upload',
      t('{name} is larger than the limit of {limit} MiB.', { name, limit: LARGEST_MIB }),
    );
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!fitsItsName(name, bytes))
    throw new UserError(
      'bad-upload',
      t('{name} does not hold what its name says. Export it again as {type}: renaming does not convert it.', {
        name,
        type: extensionOf(name).toUpperCase(),
      }),
    );
  const twin = [...files].find(
    ([, other]) => other.length === bytes.length && digestOf(other) === digestOf(bytes),
  );
  const stem = slugOf(name.replace(/\.[^.]*$/, ''), type);
  return { path: twin?.[0] ?? freePath(files, `${folder}/${stem}.${extensionOf(name)}`), bytes };
}
