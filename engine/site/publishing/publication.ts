import { digestBytes, digestText } from '../../core/digest.ts';
import type { LoadedPacks } from '../../packs/loaded.ts';
import type { PackSource } from '../../packs/source.ts';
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

export const jsonBytes = (data: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(data));

const digests = new WeakMap<Uint8Array, string>();

export function fingerprint(files: Iterable<[string, Uint8Array]>): string {
  const parts = Array.from(files, ([path, bytes]) => {
    if (!digests.has(bytes)) digests.set(bytes, digestBytes(bytes));
    return `${path} ${digests.get(bytes)}`;
  });
  return digestText(parts.sort().join('\n'));
}

/** Every file of a site. A server answers from it, and an export writes it to a folder or a zip. */
export class Publication {
  readonly files: SiteFiles;
  readonly manifest: SiteManifest;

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
    for (const { url } of manifest.packs) current.add(url);
    for (const url of files.keys()) if (url.startsWith('packs/') && !current.has(url)) files.delete(url);
    files.set('site.json', jsonBytes(manifest));
  }

  private addPack({ source, ...pack }: PublishedPack): ServedPack {
    // The editor saves to a writable folder, so it must see all that is there.
    const files = pack.writable
      ? source.files
      : withoutStrays(pack.shipped ? withoutTests(source.files) : source.files);
    const url = `packs/${pack.key}-${fingerprint(files)}.zip`;
    if (!this.files.has(url)) this.files.set(url, writeZip(files));
    return { ...pack, url, label: source.label, problems: source.problems ?? [] };
  }
}
