import type { Benchmark, Figure } from './benchmark.ts';
import { inSoftware } from './crowd/chromium.ts';
import type { Trial } from './crowd/page.ts';
import { type RunTrial, trialsIn } from './crowd/trials.ts';

async function versusPixi(run: RunTrial, name: string, trial: Omit<Trial, 'engine'>): Promise<Figure> {
  const ours = await run({ ...trial, engine: 'rollforge' });
  const theirs = await run({ ...trial, engine: 'bitecsPixi' });
  return {
    name,
    value: ours.draw,
    unit: 'ms',
    peer: { name: 'PixiJS ParticleContainer', value: theirs.draw },
    target: { atMost: 1 },
  };
}

const benchmark: Benchmark = () =>
  inSoftware(async (browser) => {
    const run = await trialsIn(browser);
    return [
      await versusPixi(run, 'CPU to draw 100,000', { count: 100_000, frames: 60, raster: false }),
      await versusPixi(run, 'software raster of 20,000', { count: 20_000, frames: 12, raster: true }),
      await versusPixi(run, 'software raster of 100,000', { count: 100_000, frames: 6, raster: true }),
    ];
  });

export default benchmark;
