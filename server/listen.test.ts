import { once } from 'node:events';
import { connect } from 'node:net';
import { Hono } from 'hono';
import { expect, onTestFinished, test, vi } from 'vitest';
import { UserError } from '../engine/core/user-error.ts';
import { createApi } from './api/app.ts';
import { listen } from './listen.ts';

const BODY = '{"expression":"1d1"}';
const HEAD = `POST /api/roll HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${BODY.length}\r\n\r\n`;

async function start(timeouts) {
  const seen = { arrived: vi.fn(), answered: vi.fn(), failed: vi.fn() };
  const app = new Hono()
    .use(async (_context, next) => {
      seen.arrived();
      await next();
      seen.answered();
    })
    .route('/', createApi({ onError: seen.failed }))
    .get('/endless', () => new Response(new ReadableStream()));
  const server = await listen(app, { port: 0, host: '127.0.0.1', timeouts });
  onTestFinished(server.close);
  return { ...server, ...seen, port: Number(new URL(server.url).port) };
}

/** A raw client that sends `text`. `reply` resolves to all that it was told once the connection closes. */
function client(port, text) {
  const socket = connect(port, '127.0.0.1');
  let heard = '';
  socket.on('data', (data) => {
    heard += data;
  });
  socket.write(text);
  return { socket, reply: once(socket, 'close').then(() => heard) };
}

const called = (spy) => vi.waitFor(() => expect(spy).toHaveBeenCalled(), { timeout: 30_000, interval: 5 });

test('a busy port is explained', async () => {
  const { port } = await start();
  const second = listen(createApi(), { port, host: '127.0.0.1' });
  await expect(second).rejects.toBeInstanceOf(UserError);
  await expect(second).rejects.toThrow(`Port ${port} is already in use`);
});

test.each([
  ['its headers', HEAD.slice(0, 30)],
  ['its body', HEAD + BODY.slice(0, 5)],
])('a client that stalls in %s is timed out', async (_where, text) => {
  const { port, failed } = await start({ request: 100 });
  expect(await client(port, text).reply).toMatch(/^HTTP\/1.1 408/);
  expect(failed).not.toHaveBeenCalled();
});

test('a connection on which nothing moves is closed', async () => {
  const { port } = await start({ idle: 50 });
  expect(await client(port, '').reply).toBe('');
});

test.each([
  ['with a length', HEAD],
  ['in chunks', HEAD.replace(/Content-Length: \d+/, 'Transfer-Encoding: chunked').concat('ff\r\n')],
])('a client that vanishes while sending a body %s leaves nothing waiting', async (_how, head) => {
  const { url, port, arrived, answered, failed } = await start();
  const { socket } = client(port, head + BODY.slice(0, 5));
  await called(arrived);
  socket.resetAndDestroy();
  await called(answered);
  expect(failed).not.toHaveBeenCalled();
  expect((await fetch(`${url}/api/roll`, { method: 'POST', body: BODY })).status).toBe(200);
});

test('closing lets a request under way finish', async () => {
  const { port, close, arrived } = await start({ grace: 600_000 });
  const { socket, reply } = client(port, HEAD);
  await called(arrived);
  const closed = close();
  socket.write(BODY);
  expect(await reply).toContain('"total":1');
  await closed;
});

test('closing cuts off a stream that would never end', async () => {
  const { url, close } = await start({ grace: 20 });
  const stream = await fetch(`${url}/endless`);
  await close();
  await expect(stream.text()).rejects.toThrow();
});
