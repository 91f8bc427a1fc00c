import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { limitExceeded } from '../../engine/dice/limits.ts';
import { failure } from './responses.ts';

const WINDOW_MS = 60_000;
/** Clients past this many in one minute share a single allowance, which bounds the memory. */
const MAX_CLIENTS = 100_000;
const MAX_NAME_LENGTH = 128;

function clientOf(context: Context, header: string | undefined): string {
  // A proxy appends the address that it saw; whatever stands before that came from the client.
  const forwarded = header && context.req.header(header)?.split(',').at(-1)?.trim().slice(0, MAX_NAME_LENGTH);
  const bindings: Partial<HttpBindings> | undefined = context.env;
  return forwarded || (bindings?.incoming?.socket.remoteAddress ?? '');
}

/** Gives a check that counts each request, and returns the refusal once a client has used up this minute's. */
export function rateLimiter(
  perMinute: number,
  clientHeader?: string,
): (context: Context) => Response | undefined {
  const counts = new Map<string, number>();
  const error = limitExceeded('rate', perMinute, 'A client may send at most {max} requests a minute.');
  let windowEnd = 0;
  return (context) => {
    const now = performance.now();
    if (now >= windowEnd) {
      counts.clear();
      windowEnd = now + WINDOW_MS;
    }
    let client = clientOf(context, clientHeader);
    if (counts.size >= MAX_CLIENTS && !counts.has(client)) client = '';
    const count = (counts.get(client) ?? 0) + 1;
    counts.set(client, count);
    if (count <= perMinute) return undefined;
    const wait = String(Math.ceil((windowEnd - now) / 1000));
    return failure(429, error, { 'retry-after': wait, 'access-control-expose-headers': 'retry-after' });
  };
}
