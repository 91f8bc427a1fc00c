import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../tools/chromium.js';
import { button, field, form, yamlView } from '../support/editor.ts';
import { folderWith, manifest } from '../support/folders.ts';
import { startServer } from '../support/server.ts';
import { type Figure, median } from './benchmark.ts';

const KEYSTROKES = 20;
const PLAYTESTS = 5;
const DEFINITIONS_A_FILE = 50;
const TYPING_GAP_MS = 150;
const SCROLLED_FRAMES = 240;
const SCROLL_PIXELS = 100;

function modOf(definitions: number): string {
  const creature = (index: number): string =>
    `  beast-${index}:\n    extends: fire-imp\n    name: Beast ${index}\n    stats:\n      damage: ${index + 1}\n`;
  const files = Array.from({ length: definitions / DEFINITIONS_A_FILE }, (_, file) => [
    `creatures/${file}.yaml`,
    `creatures:\n${Array.from({ length: DEFINITIONS_A_FILE }, (_unused, index) => creature(file * DEFINITIONS_A_FILE + index)).join('')}`,
  ]);
  return folderWith({ 'pack.yaml': manifest('herd', 'bloodtide'), ...Object.fromEntries(files) });
}

/** Runs in the page: from the next key or click until the frame after `selector`'s HTML first holds `text`. */
function startClock([selector, text]: string[]): void {
  performance.clearMeasures();
  let start = 0;
  for (const type of ['keydown', 'click']) {
    const note = ({ timeStamp }: Event): void => {
      start ||= timeStamp;
    };
    addEventListener(type, note, { capture: true, once: true });
  }
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)?.innerHTML.includes(text)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.measure('shown', { start })));
  }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
}

async function timeUntil(
  page: Page,
  selector: string,
  text: string,
  act: () => Promise<void>,
): Promise<number> {
  await page.waitForTimeout(TYPING_GAP_MS);
  // The script is sent as text, and the TypeScript runner wraps each inner function in this helper.
  await page.evaluate('globalThis.__name = (inner) => inner');
  await page.evaluate(startClock, [selector, text]);
  await act();
  const measured = await page.waitForFunction(
    () => performance.getEntriesByName('shown')[0]?.duration,
    null,
    { polling: 250 },
  );
  return Number(await measured.jsonValue());
}

/** Types a letter and takes it back, over and over, and times each key until `selector` shows the result. */
async function typing(
  page: Page,
  selector: string,
  [after, before]: string[],
  rounds: number,
): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const [key, text] = round % 2 === 0 ? ['x', after] : ['Backspace', before];
    times.push(await timeUntil(page, selector, text, () => page.keyboard.press(key)));
  }
  return median(times);
}

/** Runs in the page: scrolls the sheet a wheel's notch in each frame, and gives the time between frames. */
async function scrollSheet([frames, pixels]: number[]): Promise<number[]> {
  const grid = document.querySelector('[role=grid]') as HTMLElement;
  const times: number[] = [];
  for (let last = await new Promise(requestAnimationFrame); times.length < frames; ) {
    grid.scrollTop += pixels;
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}

async function measureSheet(page: Page, size: string): Promise<Figure[]> {
  await button(page, 'Stop').click();
  await button(page, 'Sheet').click();
  await page.getByRole('grid').press('x');
  await page.keyboard.type('yz');
  const edit = await timeUntil(page, '[role=grid]', '>xyz<', () => page.keyboard.press('Enter'));
  const frames = (await page.evaluate(scrollSheet, [SCROLLED_FRAMES, SCROLL_PIXELS])).sort((a, b) => a - b);
  const figure = (name: string, value: number, atMost: number): Figure => ({
    name: `${name}, ${size}`,
    value,
    unit: 'ms',
    target: { atMost },
  });
  return [
    figure('a cell entered in the sheet', edit, 500),
    figure('median frame while the sheet scrolls', median(frames), 18),
    figure('95th percentile of those frames', frames[Math.floor(frames.length * 0.95)], 35),
  ];
}

async function measure(page: Page, size: string, checkMs: number): Promise<Figure[]> {
  const figure = (name: string, value: number, atMost: number): Figure => ({
    name: `${name}, ${size}`,
    value,
    unit: 'ms',
    target: { atMost },
  });
  const diagnostics = (): Promise<number> =>
    typing(page, '.ed-verdict', ['1 error', 'No problems'], KEYSTROKES);

  await field(page, 'Damage').press('End');
  const inForm = await diagnostics();
  await yamlView(page).press('End');
  const inText = await diagnostics();

  await page.getByRole('searchbox').fill('beast 12');
  const search = await typing(page, '.ed-library', ['Nothing matches', 'Beast 12'], KEYSTROKES);

  const starts: number[] = [];
  for (let run = 0; run < PLAYTESTS; run++) {
    if (run > 0) await button(page, 'Stop').click();
    starts.push(await timeUntil(page, '.siege-army', 'Beast 0', () => button(page, 'Playtest').click()));
  }
  await field(form(page), 'Name').press('End');
  const live = await typing(page, '.siege-army', ['Beast 0x', 'Beast 0:'], PLAYTESTS);
  return [
    figure('keystroke to diagnostics in the form', inForm, checkMs),
    figure('keystroke to diagnostics in the YAML', inText, checkMs),
    figure('keystroke to search results', search, 100),
    figure('Playtest to a running Bloodtide', median(starts), 1000),
    figure('edit to the running playtest', live, 1000),
  ];
}

export default async function editor(): Promise<Figure[]> {
  const browser = await chromium.launch(launchOptions());
  const figures: Figure[] = [];
  for (const definitions of [DEFINITIONS_A_FILE, 5000]) {
    const server = await startServer(['--pack', modOf(definitions)]);
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    try {
      await page.goto(`${server.url}/editor#kind=creatures&id=herd:beast-0`);
      const size = `${definitions.toLocaleString('en')} definitions`;
      figures.push(...(await measure(page, size, definitions > DEFINITIONS_A_FILE ? 100 : 50)));
      if (definitions > DEFINITIONS_A_FILE) figures.push(...(await measureSheet(page, size)));
    } finally {
      await page.close();
      await server.stop();
    }
  }
  await browser.close();
  return figures;
}
