import { type ReadonlySignal, signal } from '@preact/signals';
import { builtInModes } from '../modes/index.ts';
import type { Validators } from '../packs/validators.ts';
import type { AnyMode } from '../runs/mode.ts';
import { absolute, type Connection, type SitePack } from './connection.ts';
import type { SiteManifest } from './manifest.ts';
import { modesWith } from './plugins.ts';
import { unvisitedFolders } from './storage/other-storage.ts';

export type { SitePack };

/** All that a page needs to load packs itself. */
export interface Site extends Pick<Connection, 'views' | 'hudParts' | 'plugins'> {
  /** The built-in modes, then the plugins'. */
  modes: readonly AnyMode[];
  validators: Validators;
  /** The games that this site was exported for; all of them if absent. */
  games?: readonly string[];
  live: boolean;
  /** Shipped packs first. Under `play` it follows the files on disk, and an unchanged pack keeps its identity. */
  packs: ReadonlySignal<readonly SitePack[]>;
}

/** Fetches every pack and the validators. Throws a UserError if any is out of reach. */
export async function openSite(connection: Connection): Promise<Site> {
  const { views, hudParts, plugins, imported, fetchPack } = connection;
  const fetchPacks = ({ packs }: SiteManifest): Promise<SitePack[]> => Promise.all(packs.map(fetchPack));
  const manifest = connection.manifest.peek();
  const [fetched, validators, folders] = await Promise.all([
    fetchPacks(manifest),
    import(/* @vite-ignore */ absolute(manifest.validators)) as Promise<{ default: Validators }>,
    manifest.id ? unvisitedFolders() : [],
  ]);
  const packs = signal<readonly SitePack[]>(fetched);
  connection.manifest.subscribe(async (next) => {
    const before = packs.peek();
    // A zip goes missing only when a newer one has replaced it, or the server has stopped. Either way, another event follows.
    const after = await fetchPacks(next).catch(() => before);
    const changed = after.length !== before.length || after.some((pack, index) => pack !== before[index]);
    if (changed && connection.manifest.peek() === next) packs.value = after;
  });

  const site: Site = {
    modes: modesWith(builtInModes, imported),
    views,
    hudParts,
    plugins,
    validators: validators.default,
    games: manifest.games,
    live: manifest.live,
    packs,
  };
  if (folders.length > 0)
    await (await import('./backup/earlier-uploads.ts')).copyEarlierUploads(site, folders);
  return site;
}
