import { OFFLINE_WORKER } from '../manifest.ts';
import { fingerprint, type SiteFiles } from './publication.ts';

/**
 * Adds a service worker that keeps every other file. A new upload takes over once the game's tabs have closed, so that
 * no page mixes two versions. Other games share the host, so a cache is named for its folder.
 */
export function addOfflineWorker(files: SiteFiles): void {
  const script = `const family = 'rollforge ' + registration.scope + ' ';
const current = family + '${fingerprint(files)}';
const files = ${JSON.stringify([...files.keys()])};

addEventListener('install', (event) => {
  const requests = files.map((file) => new Request(file, { cache: 'no-cache' }));
  event.waitUntil(caches.open(current).then((cache) => cache.addAll(requests)));
});

addEventListener('activate', (event) => {
  const isOlder = (name) => name.startsWith(family) && name !== current;
  const clear = (names) => Promise.all(names.filter(isOlder).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(clear).then(() => clients.claim()));
});

addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/, '').replace(/\\/$/, '/index.html');
  // A page may not be a redirected answer, and some hosts redirect index.html to its folder.
  const answer = (kept) => (kept ? new Response(kept.body, kept) : fetch(event.request));
  event.respondWith(caches.match(address, { cacheName: current, ignoreVary: true }).then(answer));
});
`;
  files.set(OFFLINE_WORKER, new TextEncoder().encode(script));
}
