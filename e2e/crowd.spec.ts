import {
  FLASH_SHIFT,
  MIRRORED,
  STRIKE_SHIFT,
  STRIKE_TICKS,
  TINT_SHIFT,
} from '../engine/horde/frames/look.ts';
import { rollforge } from '../server/cli/testing.ts';
import { bundle } from './support/bundle.ts';
import { folderWith, manifest } from './support/folders.ts';
import { startServer } from './support/server.ts';
import { button, expectBattlefield, expectTimeToPass } from './support/siege.ts';
import { expect, test } from './support/test.ts';
import { addWorkerScript, seeCores } from './support/workers.ts';

const [RED, GREEN, GROUND] = [
  [255, 0, 0],
  [0, 255, 0],
  [0x20, 0x30, 0x28],
];

const struck = (ticksAgo) => (STRIKE_TICKS - ticksAgo) << STRIKE_SHIFT;

// biome-ignore format: a table
const CASES = [
  { what: 'as drawn', sprite: [100, 100, 0, 0], probe: [80, 100], color: RED },
  { what: 'no wider than its size', sprite: [100, 100, 0, 0], probe: [144, 100], color: GROUND },
  { what: 'mirrored', sprite: [200, 100, 0, MIRRORED], probe: [180, 100], color: GREEN },
  { what: 'tinted', sprite: [400, 100, 0, 1 << TINT_SHIFT], probe: [380, 100], color: [153, 0, 102] },
  { what: 'flashing', sprite: [500, 100, 0, 3 << FLASH_SHIFT], probe: [480, 100], color: [255, 199, 199] },
  { what: 'halfway through its step', sprite: [500, 300, 24, 0], probe: [454, 300], color: RED },
  { what: 'and no further back', sprite: [500, 300, 24, 0], probe: [442, 300], color: GROUND },
  { what: 'with its centre off the screen', sprite: [-10, 300, 0, 0], probe: [20, 300], color: GREEN },
  { what: 'and no further onto it', sprite: [-10, 300, 0, 0], probe: [35, 300], color: GROUND },
  { what: 'as a token, if its art is broken', sprite: [100, 500, 0, 1], probe: [82, 510], color: [255, 0, 255] },
  { what: 'idle, and crisp to its edge', sprite: [700, 100, 0, 2], probe: [737, 100], color: RED },
  { what: 'walking', sprite: [800, 100, 2, 2], probe: [800, 100], color: GREEN },
  { what: 'striking', sprite: [900, 100, 2, 2 | struck(1)], probe: [900, 100], color: [0, 0, 255] },
  { what: 'on a trimmed frame', sprite: [1000, 100, 0, 2 | struck(9)], probe: [1020, 100], color: [255, 255, 0] },
  { what: 'which stays in its half', sprite: [1000, 100, 0, 2 | struck(9)], probe: [985, 100], color: GROUND },
  { what: 'or the other, mirrored', sprite: [1100, 100, 0, 2 | MIRRORED | struck(9)], probe: [1080, 100], color: [255, 255, 0] },
  { what: 'done striking', sprite: [1200, 100, 0, 2 | struck(14)], probe: [1200, 100], color: RED },
  { what: 'lying dead, and darker', body: [700, 300, 2, 14], probe: [700, 300], color: [153, 128, 130] },
  { what: 'faded away', body: [800, 300, 2, 60], probe: [800, 300], color: GROUND },
  { what: 'tipped over, without a sheet', body: [1000, 300, 0, 10], probe: [1000, 300], color: [26, 128, 3] },
];

test('the crowd looks the same as instanced quads and as points', async ({ page }) => {
  await (await bundle(new URL('./support/crowd-page.ts', import.meta.url)))(page);
  for (const software of [false, true]) {
    const drawing = {
      software,
      blend: 0.5,
      sprites: CASES.flatMap(({ sprite }) => (sprite ? [sprite] : [])),
      bodies: CASES.flatMap(({ body }) => (body ? [body] : [])),
      probes: CASES.map(({ probe }) => probe),
    };
    const colors = await page.evaluate(
      `import('/page.js').then(({ draw }) => draw(${JSON.stringify(drawing)}))`,
    );
    CASES.forEach(({ what, color }, index) => {
      expect
        .soft(colors[index], `${what}, software: ${software}`)
        .toEqual(color.map((part) => expect.closeTo(part, -1)));
    });
  }
});

/** Keeps each invitation that the simulation sends to a helper. */
const KEEP_INVITATIONS = `
  globalThis.invitations ??= [];
  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply: (post, worker, args) => invitations.push(args[0]) && Reflect.apply(post, worker, args),
  });`;

async function playTide(page, url) {
  await page.setViewportSize({ width: 800, height: 500 });
  const started = page.waitForEvent('worker');
  await page.goto(`${url}/#/play/tide?seed=1`);
  await expectBattlefield(page);
  await expectTimeToPass(page);
  const simulation = await started;
  return () => simulation.evaluate('invitations.map(({ control }) => control.at(-1))');
}

test.describe('a tide on a machine with cores to spare', () => {
  const mod = folderWith({
    'pack.yaml': manifest('half-tide', 'bloodtide'),
    'tide.yaml':
      'patches: [{ kind: games, id: bloodtide:tide, set: { waves.max_alive: 50000, player.health: 1e30 } }]',
  });
  let server: Awaited<ReturnType<typeof startServer>>;
  test.beforeAll(async () => {
    server = await startServer(['--pack', mod]);
  });
  test.afterAll(() => server.stop());
  test.beforeEach(({ page }) => addWorkerScript(page, seeCores(8) + KEEP_INVITATIONS));

  test('is steered by several workers, to the hash that Node gets alone @long', async ({ page }) => {
    const piecesHelped = await playTide(page, server.url);
    await expect.poll(async () => (await piecesHelped())[0]).toBeGreaterThan(0);
    await button(page, 'Pause').click();
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download replay').click(),
    ]);
    const { stdout } = await rollforge(['replay', await file.path(), '--pack', mod]);
    expect(stdout).toMatch(/verified/i);
  });

  test('plays on one worker without cross-origin isolation @long', async ({ page }) => {
    await page.route(`${server.url}/`, async (route) => {
      await route.fulfill({ contentType: 'text/html', body: await (await route.fetch()).text() });
    });
    const piecesHelped = await playTide(page, server.url);
    expect(await page.evaluate('crossOriginIsolated')).toBe(false);
    expect(await piecesHelped()).toEqual([]);
  });
});
