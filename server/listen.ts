import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { UserError } from '../engine/core/user-error.ts';

/** In milliseconds. */
const TIMEOUTS = {
  /** For a whole request to arrive, headers and body. */
  request: 10_000,
  /** For a connection on which nothing moves. It outlasts the 60 s of common load balancers. */
  idle: 65_000,
  /** For the requests under way to finish when the server stops. */
  grace: 3_000,
};

const BACKLOG = 4096;
const SWEEP_MS = 25;

export interface ListenOptions {
  /** 0 picks a free one. */
  port: number;
  host: string;
  timeouts?: Partial<typeof TIMEOUTS>;
}

export interface Listening {
  /** Without a final slash. */
  url: string;
  close(): Promise<void>;
}

function explain(error: NodeJS.ErrnoException, { port, host }: ListenOptions): Error {
  if (error.code === 'EADDRINUSE') {
    return new UserError('port-in-use', `Port ${port} is already in use. Choose another with --port.`);
  }
  if (error.code === 'EACCES') {
    return new UserError('port-denied', `You may not listen on port ${port}. Choose another with --port.`);
  }
  const advice = '--host takes an address of this machine, such as 127.0.0.1 or 0.0.0.0.';
  return new UserError('bad-host', `Cannot listen on ${host} (${error.code}). ${advice}`);
}

/** Lets requests finish, then cuts off what never would, such as event streams. */
async function drain(server: Server, grace: number): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), grace);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Serves a Hono app on Node, with timeouts against slow and vanished clients. */
export async function listen(
  app: { fetch: Parameters<typeof getRequestListener>[0] },
  options: ListenOptions,
): Promise<Listening> {
  const { request, idle, grace } = { ...TIMEOUTS, ...options.timeouts };
  const server = createServer(
    {
      headersTimeout: request,
      requestTimeout: request,
      connectionsCheckingInterval: Math.ceil(request / 10),
      keepAliveTimeout: idle,
    },
    getRequestListener(app.fetch, { hostname: 'localhost' }),
  ).setTimeout(idle);
  try {
    await once(server.listen({ port: options.port, host: options.host, backlog: BACKLOG }), 'listening');
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, options);
  }
  const { port } = server.address() as AddressInfo;
  const host = isIPv6(options.host) ? `[${options.host}]` : options.host;
  return { url: `http://${host}:${port}`, close: () => drain(server, grace) };
}

/** On SIGTERM or SIGINT, closes all of these and exits with 0. A second signal ends the process at once. */
export function closeOnSignal(...open: { close(): unknown }[]): void {
  const stop = async (): Promise<void> => {
    process.off('SIGTERM', stop).off('SIGINT', stop);
    await Promise.all(open.map((each) => each.close()));
    process.exit(0);
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
}
