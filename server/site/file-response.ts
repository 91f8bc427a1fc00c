import { gzipSync } from 'node:zlib';
import type { Context } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import { getMimeType } from 'hono/utils/mime';

const COMPRESSIBLE = /\.(html|js|css|json|svg)$/;
// These names hold a digest of the contents.
const IMMUTABLE = /^(assets|packs)\//;

const POLICIES = {
  // The rest of a page's policy is in the page; this directive works only as a header.
  page: "frame-ancestors 'none'",
  // A worker takes its policy from its own script's headers. The horde's kernel is WebAssembly.
  worker: "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'",
};

const HEADERS = {
  // Cross-origin isolation lets the simulation's threads share memory.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'X-Content-Type-Options': 'nosniff',
  Vary: 'Accept-Encoding',
};

const compressed = new WeakMap<Uint8Array, Uint8Array>();

function gzipped(bytes: Uint8Array): Uint8Array {
  const zipped = compressed.get(bytes) ?? gzipSync(bytes);
  compressed.set(bytes, zipped);
  return zipped;
}

const acceptsGzip = ({ req }: Context): boolean =>
  parseAccept(req.header('Accept-Encoding') ?? '').some(({ type, q }) => type === 'gzip' && q > 0);

export function fileResponse(context: Context, path: string, bytes: Uint8Array): Response {
  const gzip = COMPRESSIBLE.test(path) && acceptsGzip(context);
  const body = gzip ? gzipped(bytes) : bytes;
  return context.body(body as Uint8Array<ArrayBuffer>, 200, {
    ...HEADERS,
    // Hono drops the body of an answer to HEAD before the server could measure it.
    'Content-Length': String(body.length),
    'Content-Type': getMimeType(path) ?? 'application/octet-stream',
    'Content-Security-Policy': path.endsWith('.html') ? POLICIES.page : POLICIES.worker,
    'Cache-Control': IMMUTABLE.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
    ...(gzip && { 'Content-Encoding': 'gzip' }),
  });
}
