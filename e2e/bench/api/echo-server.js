// The peer: a bare Hono route that echoes JSON, served as Hono's own guide for Node does it.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const app = new Hono().post('/api/roll', async (context) => context.json(await context.req.json()));

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  console.log(JSON.stringify({ url: `http://127.0.0.1:${port}` })),
);
