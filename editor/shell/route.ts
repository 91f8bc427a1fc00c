import { signal } from '@preact/signals';

export type Page =
  | { name: 'start' | 'lab' | 'manifest' }
  | { name: 'definition'; kind: string; id: string }
  | { name: 'sheet'; kind: string; mode: string }
  | { name: 'file'; path: string }
  | { name: 'test'; file: string; id: string };

/** Kept after the `#`, so that a reload, a bookmark and the Back button all work on any file host. */
export interface Route {
  mod: string | undefined;
  page: Page;
}

function parse(hash: string): Route {
  const query = new URLSearchParams(hash.slice(1));
  const [mod, kind, id, path, page] = ['mod', 'kind', 'id', 'file', 'page'].map(
    (key) => query.get(key) ?? undefined,
  );
  if (kind && id) return { mod, page: { name: 'definition', kind, id } };
  if (kind) return { mod, page: { name: 'sheet', kind, mode: query.get('mode') ?? '' } };
  if (path && id) return { mod, page: { name: 'test', file: path, id } };
  if (path) return { mod, page: { name: 'file', path } };
  return { mod, page: { name: page === 'lab' || page === 'manifest' ? page : 'start' } };
}

function hashOf({ mod = '', page }: Route): string {
  const query = new URLSearchParams({ mod });
  if (page.name === 'definition') {
    query.set('kind', page.kind);
    query.set('id', page.id);
  } else if (page.name === 'sheet') {
    query.set('kind', page.kind);
    query.set('mode', page.mode);
  } else if (page.name === 'test') {
    query.set('file', page.file);
    query.set('id', page.id);
  } else if (page.name === 'file') query.set('file', page.path);
  else if (page.name !== 'start') query.set('page', page.name);
  return `#${String(query).replace(/%3A|%2F/g, decodeURIComponent)}`;
}

export const route = signal(parse(location.hash));

addEventListener('popstate', () => {
  route.value = parse(location.hash);
});

/** With `replace`, the Back button skips the page that is left. */
export function go(page: Page, { mod = route.peek().mod, replace = false } = {}): void {
  const hash = hashOf({ mod, page });
  if (hash !== location.hash) history[replace ? 'replaceState' : 'pushState'](null, '', hash);
  route.value = { mod, page };
}

export const pageOf = ({ kind, id }: { kind: string; id: string }): Page => ({
  name: 'definition',
  kind,
  id,
});
