import { createHash } from 'node:crypto';
import { basename, resolve } from 'node:path';
import type { LoadedPacks } from '../../engine/packs/loaded.ts';
import type { PackSource } from '../../engine/packs/source.ts';
import { withoutStrays, withoutTests } from '../../engine/packs/strays.ts';
import { writeZip } from '../../engine/packs/zip.ts';
import type { AnyMode } from '../../engine/runs/mode.ts';
import type { ServedPack, SiteManifest } from '../../engine/site/manifest.ts';
import { publishPlugins } from '../plugins/publish.ts';
import { shippedPaths } from '../workspace.ts';
import { pageValidators } from './page-validators.ts';
import { prepare } from './prepare.ts';
import { readWebFiles, type SiteFiles } from './web-files.ts';

export interface PublishedPack extends Pick<ServedPack, 'key' | 'shipped' | 'writable'> {
  source: PackSource;
}

/** `sources` holds the shipped packs, and then the mods. */
export function packsToPublish(sources: readonly PackSource[]): PublishedPack[] {
  const shippedCount = shippedPaths().length;
  return sources.map((source, index) => {
    const shipped = index < shippedCount;
    const key = shipped ? basename(resolve(source.label)) : `mod-${index - shippedCount + 1}`;
    return { source, key, shipped, writable: false };
  });
}

const encoder = new TextEncoder();

function fingerprint(files: Iterable<[string, Uint8Array]>): string {
  const hash = createHash('sha256');
  for (const [path, bytes] of files) hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  return hash.digest('hex').slice(0, 16);
}

/** Drops the folders above a pack from its label: strangers have no business with the host's paths. */
function withoutPath(source: PackSource): PackSource {
  const label = basename(resolve(source.label));
  const problems = source.problems?.map((problem) => ({
    ...problem,
    file: problem.file.replace(source.label, label),
    message: problem.message.replaceAll(source.label, label),
  }));
  return { ...source, label, problems };
}

/** Every file of a site. A server answers from it, and an export writes it to a folder. */
export class Publication {
  readonly files: SiteFiles;
  readonly manifest: SiteManifest;

  private constructor(files: SiteFiles, manifest: SiteManifest) {
    this.files = files;
    this.manifest = manifest;
  }

  static async create(
    modes: readonly AnyMode[],
    pluginPaths: readonly string[],
    settings: Pick<SiteManifest, 'live' | 'games' | 'id' | 'offers'>,
  ): Promise<Publication> {
    const files = await readWebFiles();
    const plugins = await publishPlugins(pluginPaths, files, settings.live);
    const code = await pageValidators(modes);
    const validators = `assets/validators-${fingerprint([['validators', code]])}.js`;
    files.set(validators, code);
    const named = modes.map(({ id, progressName }) => ({ id, progressName }));
    return new Publication(files, { ...settings, modes: named, packs: [], ...plugins, validators });
  }

  /** `loaded` is these packs and no others, in this order. */
  setPacks(packs: readonly PublishedPack[], loaded: LoadedPacks): void {
    const { manifest, files } = this;
    const current = new Set<string>();
    const publish = (name: string, json: string): string => {
      const bytes = encoder.encode(json);
      const url = `packs/${name}-${fingerprint([[name, bytes]])}.json`;
      if (!files.has(url)) files.set(url, bytes);
      current.add(url);
      return url;
    };
    manifest.packs = packs.map((pack) => this.addPack(pack));
    const keys = new Map(loaded.packs.map((status, index) => [status.manifest?.id ?? '', packs[index].key]));
    manifest.prepared = loaded.ok ? prepare(loaded, keys, publish) : undefined;
    for (const { url } of manifest.packs) current.add(url);
    for (const url of files.keys()) if (url.startsWith('packs/') && !current.has(url)) files.delete(url);
    files.set('site.json', encoder.encode(JSON.stringify(manifest)));
  }

  private addPack({ source, ...pack }: PublishedPack): ServedPack {
    // The editor saves to a writable folder, so it must see all that is there.
    const files = pack.writable
      ? source.files
      : withoutStrays(pack.shipped ? withoutTests(source.files) : source.files);
    const url = `packs/${pack.key}-${fingerprint(files)}.zip`;
    if (!this.files.has(url)) this.files.set(url, writeZip(files));
    const { label, problems = [] } = this.manifest.live && !pack.shipped ? source : withoutPath(source);
    return { ...pack, url, label, problems };
  }
}
