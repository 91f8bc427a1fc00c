import { basename, resolve } from 'node:path';
import type { PackSource } from '../../engine/packs/source.ts';
import type { AnyMode } from '../../engine/runs/mode.ts';
import type { SiteManifest } from '../../engine/site/manifest.ts';
import {
  FILE_LIST,
  fingerprint,
  jsonBytes,
  Publication,
  type PublishedPack,
} from '../../engine/site/publishing/publication.ts';
import { publishPlugins } from '../plugins/publish.ts';
import { shippedPaths } from '../workspace.ts';
import { pageValidators } from './page-validators.ts';
import { readWebFiles } from './web-files.ts';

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

/** `sources` holds the shipped packs, and then the mods. Only a `live` site, which is its maker's own, shows their paths. */
export function packsToPublish(sources: readonly PackSource[], { live }: { live: boolean }): PublishedPack[] {
  const shippedCount = shippedPaths().length;
  return sources.map((source, index) => {
    const shipped = index < shippedCount;
    const key = shipped ? basename(resolve(source.label)) : `mod-${index - shippedCount + 1}`;
    return { source: live && !shipped ? source : withoutPath(source), key, shipped, writable: false };
  });
}

/** The built pages, with these modes' validators and plugins, and no packs yet. */
export async function openPublication(
  modes: readonly AnyMode[],
  pluginPaths: readonly string[],
  settings: Pick<SiteManifest, 'live' | 'games' | 'id' | 'offers'>,
): Promise<Publication> {
  const files = await readWebFiles();
  const plugins = await publishPlugins(pluginPaths, files, settings.live);
  const code = await pageValidators(modes);
  const validators = `assets/validators-${fingerprint([['validators', code]])}.js`;
  files.set(validators, code);
  files.set(FILE_LIST, jsonBytes([...files.keys()].sort()));
  const named = modes.map(({ id, progressName, feed }) => ({
    id,
    progressName,
    ...(feed && { inWorker: true }),
  }));
  return new Publication(files, { ...settings, modes: named, ...plugins, validators });
}
