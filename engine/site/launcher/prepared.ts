import { inflateSync } from 'fflate';
import { memoized } from '../../core/memoized.ts';
import type { Content } from '../../packs/content.ts';
import type { Playable } from '../../packs/loaded.ts';
import { listZip, type ZipEntry } from '../../packs/read/zip-directory.ts';
import { mediaTypeOf } from '../../packs/resolve/assets.ts';
import { fromBase64 } from '../base64.ts';
import { fetchBytes, fetchFile, zipsInUse } from '../connection.ts';
import type { Listing, Prepared, SiteManifest } from '../manifest.ts';

const fetchJson = async <Data>(url: string): Promise<Data> => (await fetchFile(url)).json();

/** An unchanged file keeps its identity. */
const entriesOf = memoized(listZip);

/** A run uses few of its pack's files at first, so each is inflated when it is asked for. */
const bytesOf = memoized(({ method, data, size }: ZipEntry) =>
  method === 0 ? data : inflateSync(data, { out: new Uint8Array(size) }),
);

/** The listing, and with it one game's content and assets. */
export async function fetchPrepared(
  { packs, prepared }: SiteManifest & { prepared: Prepared },
  game = '',
): Promise<Playable> {
  const wanted = Object.hasOwn(prepared.games, game) ? prepared.games[game] : undefined;
  const zipped = new Map<string, ZipEntry>();
  const covers = new Map<string, Uint8Array>();
  const known = new Map(zipsInUse);
  zipsInUse.clear();
  const entriesAt = async (url: string): Promise<ZipEntry[]> => {
    const zip = known.get(url) ?? (await fetchBytes(url));
    const entries = entriesOf(zip);
    zipsInUse.set(url, zip);
    return entries;
  };
  const [listing, own] = await Promise.all([
    fetchJson<Listing>(prepared.listing),
    wanted && fetchJson<Content>(wanted.url),
    ...Object.entries(wanted?.packs ?? {}).map(async ([id, key]) => {
      const [{ url, lots = [] }] = packs.filter((pack) => pack.key === key);
      for (const entry of (await Promise.all([url, ...lots].map(entriesAt))).flat())
        zipped.set(`${id}:${entry.name.normalize()}`, entry);
    }),
  ]);
  return {
    content: { ...listing.content, games: own ? { [game]: own } : {} },
    translations: listing.translations.map((each) => ({ ...each, interface: new Map(each.interface) })),
    asset(id) {
      const entry = zipped.get(id);
      if (!entry && !covers.has(id) && Object.hasOwn(listing.covers, id))
        covers.set(id, fromBase64(listing.covers[id]));
      const bytes = entry ? bytesOf(entry) : covers.get(id);
      return bytes && { bytes, mediaType: mediaTypeOf(id) };
    },
  };
}
