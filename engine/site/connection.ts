import { type ReadonlySignal, signal } from '@preact/signals';
import { unzipSync } from 'fflate';
import { UserError } from '../core/user-error.ts';
import type { PackSource } from '../packs/source.ts';
import type { HudPart } from '../stage/session.ts';
import type { ViewLoaders } from '../stage/view.ts';
import type { ServedPack, SiteManifest } from './manifest.ts';
import { importPlugins, type Plugin } from './plugins.ts';
import { setSiteId } from './storage/database.ts';

export interface SitePack extends ServedPack {
  source: PackSource;
}

/** The way to the server, or to an exported folder. */
export interface Connection {
  /** Under `play` it follows the files on disk. */
  manifest: ReadonlySignal<SiteManifest>;
  imported: readonly Plugin[];
  /** The built-in modes' views, then the plugins'. */
  views: ViewLoaders;
  /** By extension id. */
  hudParts: Readonly<Record<string, HudPart>>;
  /** Absolute addresses, for a worker to pass to `importPlugins`. */
  plugins: readonly string[];
  /** An unchanged pack is fetched once, and keeps its identity. */
  fetchPack(served: ServedPack): Promise<SitePack>;
}

export const absolute = (url: string): string => new URL(url, document.baseURI).href;

export async function fetchFile(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response;
  const cause = response ? `the server answered ${response.status}` : 'the server did not answer';
  throw new UserError('fetch-failed', `Could not load ${url}: ${cause}.`);
}

export const fetchBytes = async (url: string): Promise<Uint8Array> =>
  new Uint8Array(await (await fetchFile(url)).arrayBuffer());

/** The zips of the game being played, by address. An address changes with its contents. */
export const zipsInUse = new Map<string, Uint8Array>();

function packFetcher(): Connection['fetchPack'] {
  const fetched = new Map<string, { json: string; pack: SitePack; zips: Map<string, PackSource['files']> }>();
  return async (served) => {
    const { key, url, lots, label, problems } = served;
    const [before, json] = [fetched.get(key), JSON.stringify(served)];
    if (before?.json === json) return before.pack;
    const unzip = async (address: string): Promise<[string, PackSource['files']]> => [
      address,
      before?.zips.get(address) ??
        new Map(Object.entries(unzipSync(zipsInUse.get(address) ?? (await fetchBytes(address))))),
    ];
    const zips = new Map(await Promise.all([url, ...(lots ?? [])].map(unzip)));
    const files = new Map([...zips.values()].flatMap((zip) => [...zip]));
    const pack = { ...served, source: { label, files, problems } };
    fetched.set(key, { json, pack, zips });
    return pack;
  };
}

function addStyleSheet(url: string): Promise<unknown> | undefined {
  const href = absolute(url);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return undefined;
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new UserError('fetch-failed', `Could not load ${url}.`));
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }),
    );
  });
}

async function openPlugins({ pagePlugins }: SiteManifest): Promise<Plugin[]> {
  if (!pagePlugins) return [];
  const { script, styles } = pagePlugins;
  const [plugins] = await Promise.all([importPlugins([absolute(script)]), ...styles.map(addStyleSheet)]);
  return plugins;
}

/** Listens only while the page is seen, because a browser allows all tabs together six connections to a server. */
function followManifest(onManifest: (manifest: SiteManifest) => void): void {
  let events: EventSource | undefined;
  const update = (): void => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource('events');
    events.onmessage = (event) => onManifest(JSON.parse(event.data));
  };
  document.addEventListener('visibilitychange', update);
  update();
}

/** Fetches the manifest and the plugins, and readies the site's storage. Throws a UserError if any is out of reach. */
export async function connect(builtInViews: ViewLoaders): Promise<Connection> {
  const first: SiteManifest = await (await fetchFile('site.json')).json();
  setSiteId(first.id);
  const imported = await openPlugins(first);
  const manifest = signal(first);
  if (first.live) {
    followManifest((next) => {
      if (JSON.stringify(next) !== JSON.stringify(manifest.peek())) manifest.value = next;
    });
  }
  const views = imported.flatMap(({ default: mode, view }) => (view ? [[mode.id, async () => view]] : []));
  return {
    manifest,
    imported,
    views: { ...builtInViews, ...Object.fromEntries(views) },
    hudParts: Object.fromEntries(imported.flatMap(({ default: { id }, hud }) => (hud ? [[id, hud]] : []))),
    plugins: first.plugins.map(absolute),
    fetchPack: packFetcher(),
  };
}
