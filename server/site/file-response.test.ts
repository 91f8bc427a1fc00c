import { gunzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { fileResponse } from './file-response.ts';

const SCRIPT = 'let a = 1;\n'.repeat(50);
const app = new Hono().get('/', (context) => fileResponse(context, 'a.js', Buffer.from(SCRIPT)));

test('a file is compressed only for a client that accepts gzip', async () => {
  const get = (encodings) => app.request('/', { headers: { 'Accept-Encoding': encodings } });
  expect(String(gunzipSync(await (await get('br, gzip;q=0.5')).arrayBuffer()))).toBe(SCRIPT);
  expect(await (await get('identity, gzip;q=0')).text()).toBe(SCRIPT);
});

test('HEAD gives the length of the file', async () => {
  const { headers } = await app.request('/', { method: 'HEAD' });
  expect(headers.get('Content-Length')).toBe(String(SCRIPT.length));
});
