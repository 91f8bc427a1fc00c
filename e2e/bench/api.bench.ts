import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import autocannon from 'autocannon';
import { CLI } from '../../server/cli/testing.ts';
import { type Figure, median } from './benchmark.ts';

const ROUNDS = 5;
const REQUESTS = 20_000;
const CROWD = 1000;

interface Load {
  perSecond: number;
  perCpuSecond: number;
  failures: number;
  slowest: number;
  /** Live memory once the load is over. */
  megabytes: number;
}

interface Server {
  load(connections: number): Promise<Load>;
  stop(): void;
}

async function start(script: string | URL, args: string[]): Promise<Server> {
  const execArgv = ['--expose-gc', '--import', new URL('api/probe.js', import.meta.url).href];
  const child = fork(script, args, { execArgv, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const { url } = JSON.parse((await once(child.stdout as Readable, 'data'))[0]);

  async function probe(): Promise<{ cpuSeconds: number; megabytes: number }> {
    child.send('probe');
    return (await once(child, 'message'))[0];
  }

  async function load(connections: number): Promise<Load> {
    const before = await probe();
    const result = await autocannon({
      url: `${url}/api/roll`,
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"expression":"2d6+1d4+3"}',
      connections,
      amount: REQUESTS,
      // It notices the end only when it samples.
      sampleInt: 10,
      // On a busy machine some connections wait long for their first answer. That is reported as a figure.
      timeout: 60,
    });
    const after = await probe();
    return {
      perSecond: (1000 * REQUESTS) / (result.finish.getTime() - result.start.getTime()),
      perCpuSecond: REQUESTS / (after.cpuSeconds - before.cpuSeconds),
      failures: Math.max(REQUESTS - result['2xx'], result.errors),
      slowest: result.latency.max,
      megabytes: after.megabytes,
    };
  }

  await load(50);
  return { load, stop: () => child.kill() };
}

async function throughput(ours: Server, echo: Server, connections: number): Promise<Figure[]> {
  const loads: Load[] = [];
  const peerLoads: Load[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    loads.push(await ours.load(connections));
    peerLoads.push(await echo.load(connections));
  }
  const name = `/api/roll, ${connections} connections`;
  const rate = (field: 'perSecond' | 'perCpuSecond', unit: string): Figure => ({
    name,
    value: median(loads.map((load) => load[field])),
    unit,
    peer: { name: 'a bare Hono echo', value: median(peerLoads.map((load) => load[field])) },
    target: { atLeast: 0.8 },
  });
  const failures = loads.reduce((sum, load) => sum + load.failures, 0);
  return [
    rate('perSecond', 'requests/s'),
    // Where the load generator is the slower side, only this one tells the two servers apart.
    rate('perCpuSecond', "requests a second of the server's CPU"),
    {
      name: `${name}, failures in ${ROUNDS * REQUESTS}`,
      value: failures,
      unit: 'requests',
      target: { atMost: 0 },
    },
    {
      name: `${name}, slowest answer`,
      value: Math.max(...loads.map((load) => load.slowest)),
      unit: 'ms',
      peer: { name: 'a bare Hono echo', value: Math.max(...peerLoads.map((load) => load.slowest)) },
    },
    {
      name: `${name}, live memory after the last round`,
      value: loads[ROUNDS - 1].megabytes,
      unit: 'MB',
      peer: { name: 'after the first', value: loads[0].megabytes },
      target: { atMost: 1.1 },
    },
  ];
}

export default async function measure(): Promise<Figure[]> {
  const ours = await start(CLI, ['serve', '--port', '0', '--json']);
  const echo = await start(new URL('api/echo-server.js', import.meta.url), []);
  try {
    return [...(await throughput(ours, echo, 50)), ...(await throughput(ours, echo, CROWD))];
  } finally {
    ours.stop();
    echo.stop();
  }
}
