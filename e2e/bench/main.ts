// Usage: npm run bench -- [--json] [NAME...]. Each suite runs in a process of its own, so none inherits a heap.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Benchmark, Figure } from './benchmark.ts';

const SUFFIX = '.bench.ts';

function judge(figure: Figure): Figure & { ratio?: number; met?: boolean } {
  const { peer, target, value } = figure;
  const ratio = peer && value / peer.value;
  const judged = ratio ?? value;
  return {
    ...figure,
    ratio,
    met: target && ('atMost' in target ? judged <= target.atMost : judged >= target.atLeast),
  };
}

function describe({ name, value, unit, peer, ratio, target, met }: ReturnType<typeof judge>): string {
  const short = (figure = 0): string =>
    Number(figure.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });
  const versus = peer ? `, ${short(ratio)}x ${peer.name} (${short(peer.value)})` : '';
  const bound = target && ('atMost' in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`);
  return `  ${name}: ${short(value)} ${unit}${versus}${bound ? `  [${bound}: ${met ? 'met' : 'MISSED'}]` : ''}`;
}

async function measureApart(suite: string): Promise<Figure[]> {
  const child = fork(fileURLToPath(import.meta.url), [suite], {
    execArgv: [...process.execArgv, '--expose-gc'],
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  let figures: Figure[] | undefined;
  child.on('message', (message) => {
    figures = message as Figure[];
  });
  await once(child, 'close');
  if (!figures) throw new Error(`The ${suite} benchmark failed.`);
  return figures;
}

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const suites = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const unknown = positionals.find((name) => !suites.includes(name));

if (unknown) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${suites.join(', ')}.`);
  process.exitCode = 2;
} else if (process.send) {
  const benchmark: Benchmark = (await import(`./${positionals[0]}${SUFFIX}`)).default;
  process.send(await benchmark(), () => process.exit(0));
} else {
  const results: Record<string, Figure[]> = {};
  for (const suite of positionals.length > 0 ? positionals : suites) {
    const figures = (await measureApart(suite)).map(judge);
    results[suite] = figures;
    if (!values.json) console.log([suite, ...figures.map(describe)].join('\n'));
  }
  const machine = { cpu: cpus()[0]?.model, cores: cpus().length, node: process.version };
  if (values.json) console.log(JSON.stringify({ machine, results }, null, 2));
}
