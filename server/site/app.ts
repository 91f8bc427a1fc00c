import { type Stats, statSync } from 'node:fs';
import { type Context, Hono } from 'hono';
import type { Content } from '../../engine/packs/content.ts';
import { formatDiagnostics } from '../../engine/packs/diagnostic.ts';
import { loadPacks, PackCache } from '../../engine/packs/load.ts';
import type { PackSource } from '../../engine/packs/source.ts';
import type { PublishedPack, SiteFiles } from '../../engine/site/publishing/publication.ts';
import { methodNotAllowed, notFound } from '../api/responses.ts';
import { createEditingRoutes } from '../editing/routes.ts';
import { watchPacks } from '../watch-packs.ts';
import { BrokenPacks, loadWorkspace, readSources, type WorkspaceOptions } from '../workspace.ts';
import { EventStream } from './event-stream.ts';
import { fileResponse } from './file-response.ts';
import { openPublication, packsToPublish } from './publication.ts';

const PAGES: Readonly<Record<string, string>> = { '/': 'index.html', '/editor': 'editor.html' };

export interface SiteSettings {
  /** Watches the packs, and tells open pages of each change. */
  live: boolean;
  /** Lets the editor save to the `--pack` folders. Only for a server on loopback. */
  editable: boolean;
}

export interface RunningSite {
  app: Hono;
  close(): Promise<void>;
}

function answerFrom(files: SiteFiles, context: Context): Response {
  const { path, method } = context.req;
  if (path === '/editor/') return context.redirect('../editor');
  const name = PAGES[path] ?? path.slice(1);
  const bytes = files.get(name);
  if (!bytes) return notFound();
  return method === 'GET' || method === 'HEAD'
    ? fileResponse(context, name, bytes)
    : methodNotAllowed('GET, HEAD');
}

const statsOf = (source: PackSource): Stats | undefined => statSync(source.label, { throwIfNoEntry: false });

/** The games, the editor and the API in one app. A broken pack is reported, here and on the page, and stops nothing. */
export async function createSite(
  apiFor: (content: () => Content) => Hono,
  options: WorkspaceOptions,
  settings: SiteSettings,
): Promise<RunningSite> {
  const cache = new PackCache();
  const { modes, validators, sources, loaded } = await loadWorkspace(options, cache);
  const absent = sources.filter((source) => !statsOf(source));
  if (absent.length > 0) throw new BrokenPacks(absent.flatMap((source) => source.problems ?? []));
  if (loaded.diagnostics.length > 0) console.error(`${formatDiagnostics(loaded.diagnostics)}\n`);

  const publishable = (read: readonly PackSource[]): PublishedPack[] =>
    packsToPublish(read, settings).map((pack) => ({
      ...pack,
      writable: settings.editable && !pack.shipped && statsOf(pack.source)?.isDirectory() === true,
    }));
  const publication = await openPublication(modes, options.plugin ?? [], { live: settings.live });
  const packs = publishable(sources);
  publication.setPacks(packs, loaded);

  let { content } = loaded;
  // Files are served as the fallback, because a wildcard route would slow every roll.
  const app = new Hono()
    .route(
      '/',
      apiFor(() => content),
    )
    .notFound((context) => answerFrom(publication.files, context));
  const folders = packs
    .filter(({ writable }) => writable)
    .map(({ key, source }) => ({ key, path: source.label }));
  if (folders.length > 0) app.route('/edit', createEditingRoutes(folders));
  if (!settings.live) return { app, close: async () => {} };

  const events = new EventStream();
  events.announce(publication.manifest);
  app.get('/events', () => events.respond());

  const stopWatching = await watchPacks(
    sources.map(({ label }) => label),
    async () => {
      const edited = readSources(options.pack);
      const reloaded = loadPacks(edited, { models: modes, validators, cache });
      publication.setPacks(publishable(edited), reloaded);
      if (!events.announce(publication.manifest)) return;
      const { diagnostics } = reloaded;
      content = reloaded.content;
      console.error(diagnostics.length > 0 ? `${formatDiagnostics(diagnostics)}\n` : 'Packs reloaded.');
    },
  );
  return {
    app,
    close() {
      events.close();
      return stopWatching();
    },
  };
}
