import type { Content } from '../../packs/content.ts';
import type { Playable } from '../../packs/loaded.ts';
import { mediaTypeOf } from '../../packs/resolve/assets.ts';
import { fromBase64 } from '../base64.ts';
import { type Connection, fetchFile } from '../connection.ts';
import type { Listing, Prepared, SiteManifest } from '../manifest.ts';

const fetchJson = async <Data>(url: string): Promise<Data> => (await fetchFile(url)).json();

/** The listing, and with it one game's content and assets. */
export async function fetchPrepared(
  { fetchPack }: Connection,
  { packs, prepared }: SiteManifest & { prepared: Prepared },
  game = '',
): Promise<Playable> {
  const wanted = Object.hasOwn(prepared.games, game) ? prepared.games[game] : undefined;
  const assets = new Map<string, Uint8Array>();
  const [listing, own] = await Promise.all([
    fetchJson<Listing>(prepared.listing),
    wanted && fetchJson<Content>(wanted.url),
    ...Object.entries(wanted?.packs ?? {}).map(async ([id, key]) => {
      const { source } = await fetchPack(packs.filter((pack) => pack.key === key)[0]);
      for (const [path, bytes] of source.files) assets.set(`${id}:${path.normalize()}`, bytes);
    }),
  ]);
  return {
    content: { ...listing.content, games: own ? { [game]: own } : {} },
    translations: listing.translations.map((each) => ({ ...each, interface: new Map(each.interface) })),
    asset(id) {
      if (!assets.has(id) && Object.hasOwn(listing.covers, id))
        assets.set(id, fromBase64(listing.covers[id]));
      const bytes = assets.get(id);
      return bytes && { bytes, mediaType: mediaTypeOf(id) };
    },
  };
}
