// What a large mod in a folder costs an open editor, beside a small one.
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import { launchOptions } from '../../tools/chromium.js';
import { field } from '../support/editor.ts';
import { folderWith, manifest } from '../support/folders.ts';
import { startServer } from '../support/server.ts';
import { type Figure, median } from './benchmark.ts';

const ROUNDS = 5;
const REST_MS = 2500;
const MEBIBYTE = 2 ** 20;

const item = (index: number, price: number): string =>
  `items:\n  charm-${index}:\n    extends: insurance\n    name: Charm ${index}\n    price: ${price}\n`;

/** From the last write on disk until the form shows it. */
async function following(
  browser: Browser,
  { files, mebibytes }: { files: number; mebibytes: number },
): Promise<number> {
  const indexes = Array.from({ length: files }, (_, index) => index);
  const sounds = Array.from({ length: mebibytes }, (_, index) => [
    `sounds/${index}.ogg`,
    randomBytes(MEBIBYTE),
  ]);
  const folder = folderWith({
    'pack.yaml': manifest('charms', 'high-roller'),
    ...Object.fromEntries([...indexes.map((index) => [`items/${index}.yaml`, item(index, 1)]), ...sounds]),
  });
  const server = await startServer(['--pack', folder]);
  const page = await browser.newPage();
  const showing = async (price: number): Promise<unknown> =>
    page.waitForFunction(([box, text]) => (box as HTMLInputElement).value === text, [
      await field(page, 'Price').elementHandle(),
      `${price}`,
    ] as const);
  try {
    await page.goto(`${server.url}/editor#kind=items&id=charms:charm-${files - 1}`);
    await showing(1);
    const times: number[] = [];
    for (let price = 2; times.length < ROUNDS; price++) {
      await page.waitForTimeout(REST_MS);
      for (const index of indexes) writeFileSync(join(folder, `items/${index}.yaml`), item(index, price));
      const started = performance.now();
      await showing(price);
      times.push(performance.now() - started);
    }
    return median(times);
  } finally {
    await page.close();
    await server.stop();
  }
}

export default async function folder(): Promise<Figure[]> {
  const browser = await chromium.launch(launchOptions());
  try {
    const time = (files: number, mebibytes: number): Promise<number> =>
      following(browser, { files, mebibytes });
    return [
      {
        name: 'one YAML file saved beside 60 MiB of assets',
        value: await time(1, 60),
        unit: 'ms',
        peer: { name: 'with no assets', value: await time(1, 0) },
      },
      {
        name: '1,000 files changed',
        value: await time(1000, 0),
        unit: 'ms',
        peer: { name: '100 files', value: await time(100, 0) },
      },
    ];
  } finally {
    await browser.close();
  }
}
