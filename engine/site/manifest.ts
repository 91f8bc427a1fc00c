import type { Content } from '../packs/content.ts';
import type { Diagnostic } from '../packs/diagnostic.ts';
import type { Translation } from '../packs/loaded.ts';

export interface ServedPack {
  /** Stays the same while the pack's files change. */
  key: string;
  label: string;
  /** A zip, at an address that changes with its contents. */
  url: string;
  /** Only for a mod under `play`: more zips, which hold its pictures and sounds. */
  lots?: string[];
  shipped: boolean;
  /** True for a folder that the editor may save to. */
  writable: boolean;
  problems: readonly Diagnostic[];
}

/** What the launcher shows before a game is chosen. */
export interface Listing {
  /** Only the games' names, descriptions and covers, and the dice that the dice page can roll. */
  content: Content;
  /** By asset id, in base 64. */
  covers: Record<string, string>;
  translations: (Omit<Translation, 'interface'> & { interface: [string, string][] })[];
}

/** The site's packs as the server has loaded them. A player without mods needs no loader, and only one game. */
export interface Prepared {
  /** The address of a `Listing`. */
  listing: string;
  /** By full id: the address of its `Content`, and by pack id the keys of the packs that hold its assets. */
  games: Record<string, { url: string; packs: Record<string, string> }>;
}

/** `site.json`: what a page must fetch to play. All addresses are relative to the page. */
export interface SiteManifest {
  /** What browsers keep its saves, mods and drafts under. Without one, they go by the site's folder. */
  id?: string;
  /** The ids of its games and of its maker's packs, by which the next export into its folder knows it. */
  offers?: { games: string[]; mods: string[] };
  /** True when the server watches its packs, and announces changes at `events`. */
  live: boolean;
  /** The full ids of the games that the site was exported for; all of them if absent. */
  games?: string[];
  /** For a site that is one game's own, and opens straight into it. */
  app?: { game: string; name: string };
  modes: { id: string; progressName?: string; inWorker?: boolean }[];
  packs: ServedPack[];
  /** Absent while a pack has errors, which the page then finds by loading the packs itself. */
  prepared?: Prepared;
  /** The plugins' rules, for workers. */
  plugins: string[];
  /** The same plugins with their views, for the page. */
  pagePlugins?: { script: string; styles: string[] };
  validators: string;
}

/** The address of an app's service worker. */
export const OFFLINE_WORKER = 'offline.js';
