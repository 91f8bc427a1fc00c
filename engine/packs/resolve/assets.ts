import { didYouMean } from '../../core/suggest.ts';
import type { Words } from '../check/wording.ts';
import { bareName, packOf } from '../content.ts';
import type { Names, Scope } from './names.ts';

const MEDIA_TYPES = new Map(
  Object.entries({
    svg: 'image/svg+xml',
    png: 'image/png',
    jpg: 'image/jpeg',
    jpeg: 'image/jpeg',
    webp: 'image/webp',
    gif: 'image/gif',
    ogg: 'audio/ogg',
    mp3: 'audio/mpeg',
    wav: 'audio/wav',
  }),
);

const USES = { art: { folder: 'art/', media: 'image/' }, sound: { folder: 'sounds/', media: 'audio/' } };
type Use = keyof typeof USES;

export const mediaTypeOf = (path: string): string =>
  MEDIA_TYPES.get(path.slice(path.lastIndexOf('.') + 1).toLowerCase()) ?? 'application/octet-stream';

function notFound(use: Use, path: string, [own, ...others]: Scope[]): Words {
  const paths = [...own.pack.assets.keys()];
  const holder = others.find(({ pack }) => pack.assets.has(path));
  const twin = paths.find((known) => known.toLowerCase() === path.toLowerCase());
  if (twin) {
    const message = `\`${path}\` differs in letter case from the file \`${twin}\``;
    return { code: 'asset-case', message, hint: `write \`${twin}\`: letter case matters on most servers` };
  }
  const longer = paths.find((known) => known.endsWith(`/${path}`) || known.startsWith(`${path}.`));
  const hint =
    (holder && `did you mean \`${holder.pack.id}:${path}\`?`) ??
    didYouMean(longer ?? path, paths) ??
    `put it under ${USES[use].folder}, and write its path from the pack's root`;
  return { code: 'missing-asset', message: `there is no file \`${path}\` in the pack`, hint };
}

function assetFault(names: Names, use: Use, pack: string, path: string, from: string): Words | undefined {
  const unseen = names.unseen(pack, from);
  if (/^\/|(^|\/)\.\.(\/|$)/.test(path)) {
    const hint = `a pack's files are named from its root, as in \`${USES[use].folder}name\``;
    return { code: 'unsafe-path', message: 'this path leads out of the pack', hint };
  }
  const { blind } = names.scopeOf(from);
  if (unseen)
    return blind
      ? undefined
      : { code: 'missing-asset', message: `there is no pack \`${pack}\` to hold this file`, hint: unseen };
  const { assets } = names.scopeOf(pack).pack;
  if (!assets.has(path)) return blind ? undefined : notFound(use, path, names.seenFrom(pack));
  if (mediaTypeOf(path).startsWith(USES[use].media)) return undefined;
  const endings = [...MEDIA_TYPES]
    .filter(([, type]) => type.startsWith(USES[use].media))
    .map(([ending]) => ending);
  return {
    code: 'invalid-value',
    message: `\`${path}\` cannot be used as ${use}`,
    hint: `use one of: ${endings.join(', ')}`,
  };
}

/** The path within its pack, however it was spelt. */
export const assetPathOf = (written: string): string =>
  bareName(written).normalize().replaceAll('\\', '/').replace(/^\.\//, '');

/** `pack:path` for a path written in the pack `from`. */
export function resolveAsset(
  names: Names,
  use: Use,
  written: string,
  from: string,
): { id: string; fault?: Words } {
  const pack = packOf(written) ?? from;
  const path = assetPathOf(written);
  return { id: `${pack}:${path}`, fault: assetFault(names, use, pack, path, from) };
}
