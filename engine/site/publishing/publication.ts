import { zipSync } from 'fflate';
import { digestFile, digestText } from '../../core/digest.ts';
import type { LoadedPacks } from '../../packs/loaded.ts';
import { type PackSource, roleOf } from '../../packs/source.ts';
import { withoutStrays, withoutTests } from '../../packs/strays.ts';
import { writeZip } from '../../packs/zip.ts';
import type { ServedPack, SiteManifest } from '../manifest.ts';
import { prepare } from './prepare.ts';

/** A site's files, by their address from its top. */
export type SiteFiles = Map<string, Uint8Array>;

export interface PublishedPack extends Pick<ServedPack, 'key' | 'shipped' | 'writable'> {
  source: PackSource;
}

/** Lists a site's pages, scripts, styles and fonts, so that its editor can make another site of them. */
export const FILE_LIST = 'files.json';

const GRACE_MS = 15_000;

export const jsonBytes = (data: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(data));

export const fingerprint = (files: Iterable<[string, Uint8Array]>): string =>
  digestText(
    Array.from(files, ([path, bytes]) => `${path} ${digestFile(bytes)}`)
      .sort()
      .join('\n'),
  );

/** A pack's text, and then its pictures and sounds in up to sixteen lots. A file always falls in the same one. */
function lotsOf(files: PackSource['files']): PackSource['files'][] {
  const lots = new Map([['text', new Map<string, Uint8Array>()]]);
  for (const [path, bytes] of files) {
    const name = roleOf(path) === 'asset' ? digestText(path)[0] : 'text';
    lots.set(name, (lots.get(name) ?? new Map()).set(path, bytes));
  }
  return [...lots.values()];
}

/** Every file of a site. A server answers from it, and an export writes it to a folder or a zip. */
export class Publication {
  readonly files: SiteFiles;
  readonly manifest: SiteManifest;
  /** When each file of an earlier edit was replaced. */
  private readonly retired = new Map<string, number>();

  constructor(files: SiteFiles, manifest: Omit<SiteManifest, 'packs'>) {
    this.files = files;
    this.manifest = { ...manifest, packs: [] };
  }

  /** `loaded` is these packs and no others, in this order. */
  setPacks(packs: readonly PublishedPack[], loaded: LoadedPacks): void {
    const { manifest, files } = this;
    const current = new Set<string>();
    const publish = (name: string, json: string): string => {
      const url = `packs/${name}-${digestText(json)}.json`;
      if (!files.has(url)) files.set(url, new TextEncoder().encode(json));
      current.add(url);
      return url;
    };
    manifest.packs = packs.map((pack) => this.addPack(pack));
    const keys = new Map(loaded.packs.map((status, index) => [status.manifest?.id ?? '', packs[index].key]));
    manifest.prepared = loaded.ok ? prepare(loaded, keys, publish) : undefined;
    for (const { url, lots = [] } of manifest.packs) for (const each of [url, ...lots]) current.add(each);
    this.retireAllBut(current);
    files.set('site.json', jsonBytes(manifest));
  }

  /** A page may still be fetching what the last edit announced, so a file goes only with a later edit. */
  private retireAllBut(current: ReadonlySet<string>): void {
    const { files, retired } = this;
    for (const url of current) retired.delete(url);
    for (const url of files.keys()) {
      if (!url.startsWith('packs/') || current.has(url)) continue;
      const since = retired.get(url) ?? Date.now();
      retired.set(url, since);
      if (Date.now() - since < GRACE_MS) continue;
      files.delete(url);
      retired.delete(url);
    }
  }

  private addPack({ source, ...pack }: PublishedPack): ServedPack {
    // The editor saves to a writable folder, so it must see all that is there.
    const files = pack.writable
      ? source.files
      : withoutStrays(pack.shipped ? withoutTests(source.files) : source.files);
    // A mod that is being worked on goes to its maker's own browser, and an edit should cost only what it changed.
    const isInLots = this.manifest.live && !pack.shipped;
    const [url, ...lots] = (isInLots ? lotsOf(files) : [files]).map((lot) => {
      const url = `packs/${pack.key}-${fingerprint(lot)}.zip`;
      if (!this.files.has(url))
        this.files.set(url, isInLots ? zipSync(Object.fromEntries(lot), { level: 0 }) : writeZip(lot));
      return url;
    });
    return { ...pack, url, ...(isInLots && { lots }), label: source.label, problems: source.problems ?? [] };
  }
}
