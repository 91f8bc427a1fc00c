import { unzipSync } from 'fflate';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { listen } from '../../server/listen.ts';

/** Serves a zip's files from a sub-folder, as itch.io does. */
export async function hostZip(zip: Uint8Array): Promise<{ url: string; close(): Promise<void> }> {
  const files = unzipSync(zip);
  const app = new Hono().get('/html/1234/:path{.+}', (context) => {
    const path = context.req.param('path');
    if (!Object.hasOwn(files, path)) return context.notFound();
    return context.body(files[path], 200, { 'Content-Type': getMimeType(path) ?? 'text/plain' });
  });
  const host = await listen(app, { host: '127.0.0.1', port: 0 });
  return { url: `${host.url}/html/1234`, close: () => host.close() };
}
