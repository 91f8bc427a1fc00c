import type { Browser } from '@playwright/test';
import { type Figure, median, percentile } from './benchmark.ts';
import { launchOnCard } from './crowd/chromium.ts';
import { countOnScreen, fillScreen, framesASecond, frameTimes, TIDE, withGame } from './crowd/game-page.ts';
import { type RunTrial, trialsIn } from './crowd/trials.ts';

const COUNTS = [100_000, 1_000_000];
/** Rollforge and the mesh take turns this often. */
const ROUNDS = 5;

async function wholeFrames(run: RunTrial, count: number): Promise<Figure[]> {
  const trial = { count, frames: 40, raster: true, card: true };
  const [mesh, ours]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    mesh.push((await run({ ...trial, engine: 'pixiMesh' })).frame);
    ours.push((await run({ ...trial, engine: 'rollforge' })).frame);
  }
  const name = `${count.toLocaleString('en')} on screen`;
  const ratios = ours.map((ms, round) => ms / mesh[round]);
  const peer = { name: 'an instanced PixiJS Mesh', value: median(mesh) };
  return [
    { name: `${name}, from the tick to finished pixels`, value: median(ours), unit: 'ms', peer },
    { name: `${name}, against that mesh, the best round`, value: Math.min(...ratios), unit: 'x' },
    { name: `${name}, against that mesh, the worst round`, value: Math.max(...ratios), unit: 'x' },
  ];
}

async function measure(browser: Browser, card: string): Promise<Figure[]> {
  const game = await withGame(browser, TIDE, async (page): Promise<Figure[]> => {
    await fillScreen(page, 20_000);
    const times = await frameTimes(page, 10);
    return [
      { name: `tide on ${card}`, value: framesASecond(times), unit: 'frames a second' },
      { name: 'tide, p99 between frames', value: percentile(times, 0.99), unit: 'ms' },
      { name: 'tide, on screen', value: await countOnScreen(page), unit: 'enemies' },
    ];
  });
  const run = await trialsIn(browser);
  const frames: Figure[] = [];
  for (const count of COUNTS) frames.push(...(await wholeFrames(run, count)));
  return [...game, ...frames];
}

export default async function gpu(): Promise<Figure[]> {
  const found = await launchOnCard();
  if (found) return measure(found.browser, found.card).finally(() => found.browser.close());
  console.error('Chromium found no graphics card, so frames a second on one are unmeasured.');
  return [];
}
