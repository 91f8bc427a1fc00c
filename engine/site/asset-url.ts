// Addresses for a pack's files. They are `data:` ones: unlike a `blob:` one, an SVG opened from such an address in a
// tab of its own does not share our origin.
import { listOf } from '../packs/content.ts';
import type { LoadedPacks } from '../packs/loaded.ts';
import type { SpriteSheet } from '../packs/sheets/animation.ts';
import { hasSheets, SHEETS, type SheetDefinition } from '../packs/sheets/schema.ts';
import { sheetOf } from '../packs/sheets/sheet.ts';
import { toBase64 } from './base64.ts';

type Packs = Pick<LoadedPacks, 'asset' | 'content' | 'models'>;

interface Animated {
  definition: SheetDefinition;
  sheet?: SpriteSheet;
  stillUrl?: string;
}

const urls = new WeakMap<Uint8Array, string>();
const indexes = new WeakMap<Packs['content'], Map<string, Animated>>();

/** The file itself, even if it is a sheet. */
export function fileUrl(loaded: Pick<LoadedPacks, 'asset'>, id: string | undefined): string | undefined {
  const asset = id === undefined ? undefined : loaded.asset(id);
  if (!asset) return undefined;
  const url = urls.get(asset.bytes) ?? `data:${asset.mediaType};base64,${toBase64(asset.bytes)}`;
  urls.set(asset.bytes, url);
  return url;
}

/** By picture. Of two sheets for one picture, the later holds. */
function indexOf({ content, models }: Packs): Map<string, Animated> {
  const known = indexes.get(content);
  if (known) return known;
  const index = new Map<string, Animated>();
  for (const { id } of models.filter(({ kinds }) => hasSheets(kinds))) {
    for (const definition of listOf<SheetDefinition>(content, id, SHEETS)) {
      const animated = { definition };
      index.set(definition.image, animated).set(definition.still ?? definition.image, animated);
    }
  }
  indexes.set(content, index);
  return index;
}

/** The sheet whose `image` or `still` is this picture. */
export function spriteSheetFor(loaded: Packs, id: string | undefined): SpriteSheet | undefined {
  const animated = indexOf(loaded).get(id ?? '');
  const asset = animated && loaded.asset(animated.definition.image);
  if (!asset) return undefined;
  const { definition } = animated;
  animated.sheet ??= sheetOf(definition, asset, fileUrl(loaded, definition.image) ?? '');
  return animated.sheet;
}

/** A small SVG that shows the body of one frame, so that it serves wherever a plain picture does. */
function cutOut({ url, size, body, still, smooth }: SpriteSheet): string {
  const { x, y, width, height, left, top } = still;
  // A canvas would blur pixel art that it had to enlarge itself.
  const scale = Math.ceil(256 / Math.max(body.width, body.height));
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${body.width * scale}" height="${body.height * scale}" ` +
    `viewBox="${body.x} ${body.y} ${body.width} ${body.height}">` +
    `<svg x="${left}" y="${top}" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}">` +
    `<image width="${size.width}" height="${size.height}" href="${url}"` +
    `${smooth ? '' : ' style="image-rendering:pixelated"'}/></svg></svg>`;
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}

/** A sound or a picture. A sheet's image gives its still. */
export function assetUrl(loaded: Packs, id: string | undefined): string | undefined {
  const animated = indexOf(loaded).get(id ?? '');
  if (!animated || animated.definition.image !== id) return fileUrl(loaded, id);
  const { still = id } = animated.definition;
  if (still !== id) return fileUrl(loaded, still);
  const sheet = spriteSheetFor(loaded, id);
  animated.stillUrl ??= sheet && cutOut(sheet);
  return animated.stillUrl;
}
