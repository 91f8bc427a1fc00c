import type { Locator, Page } from '@playwright/test';

interface Point {
  x: number;
  y: number;
}

export async function middleOf(target: Locator): Promise<Point> {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not showing`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Lets the page draw what a press has changed. */
const drawn = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

/** Unlike Playwright's own, its second click lands on whatever the first has brought up, as a person's does. */
export async function doubleClick(target: Locator, between?: () => Promise<unknown>): Promise<void> {
  const page = target.page();
  await target.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await drawn(page);
    if (clickCount === 1) await between?.();
  }
}

let lastTouch = 0;

type Touch = [type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Point[]];

/** After a `rest`, sends touches so many `seconds` apart by the events' own clock, however busy the machine is. */
async function touch(page: Page, touches: Touch[], seconds: number, rest = 0): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  lastTouch = Math.max(lastTouch, Date.now() / 1000) + rest;
  for (const [type, ...touchPoints] of touches) {
    lastTouch += seconds;
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: lastTouch });
    await drawn(page);
  }
  await screen.detach();
}

/** Taps each point, 150 ms apart. The first is a fresh tap. */
export function quickTaps(page: Page, ...points: Point[]): Promise<void> {
  const touches = points.flatMap((point): Touch[] => [['touchStart', point], ['touchEnd']]);
  return touch(page, touches, 0.075, 0.5);
}

/** The finger rests before it lifts. A flick would start a fling, which the next tap only stops. */
export async function dragByFinger(page: Page, from: Locator, to: Locator): Promise<void> {
  await touch(
    page,
    [['touchStart', await middleOf(from)], ['touchMove', await middleOf(to)], ['touchEnd']],
    0.4,
  );
}

export async function doubleTap(target: Locator): Promise<void> {
  const point = await middleOf(target);
  await quickTaps(target.page(), point, point);
}

/** Presses a key and holds it until it has repeated three times. */
export async function holdKey(page: Page, key: string): Promise<void> {
  for (let press = 0; press < 4; press++) {
    await page.keyboard.down(key);
    await drawn(page);
  }
  await page.keyboard.up(key);
}
