import type { Browser, Page } from '@playwright/test';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  /** The thread's own CPU clock at the start of the event, in microseconds. */
  tts?: number;
}

/** The CPU milliseconds that a thread used from each of its events of one name to the next. */
function cpuBetween(events: TraceEvent[], thread: TraceEvent, name: string): { at: number; ms: number }[] {
  const marks = events.filter(
    (event) => event.name === name && event.pid === thread.pid && event.tid === thread.tid,
  );
  marks.sort((a, b) => a.ts - b.ts);
  return marks
    .slice(1)
    .map((mark, index) => ({ at: mark.ts, ms: (Number(mark.tts) - Number(marks[index].tts)) / 1000 }));
}

/**
 * The CPU time of each frame, by the threads' own clocks: all that the page's thread did in the frame (drawing,
 * messages, HUD, layout and paint), and all that the simulation's worker did in its latest tick.
 */
export async function traceFrames(
  browser: Browser,
  page: Page,
  seconds: number,
): Promise<{ page: number; worker: number }[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.waitForTimeout(seconds * 1000);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === 'FireAnimationFrame');
  const worker = events.find(
    ({ name, pid, tid }) => name === 'TimerFire' && pid === main?.pid && tid !== main.tid,
  );
  if (!main || !worker) throw new Error('The trace shows no running game.');
  const ticks = cpuBetween(events, worker, 'TimerFire');
  return cpuBetween(events, main, 'FireAnimationFrame').flatMap(({ at, ms }) => {
    const tick = ticks.findLast((earlier) => earlier.at <= at);
    return tick ? [{ page: ms, worker: tick.ms }] : [];
  });
}
