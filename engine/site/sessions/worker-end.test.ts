import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { digest } from '../../core/digest.ts';
import { siege } from '../../modes/siege/mode.ts';
import { contentWith } from '../../modes/siege/testing.ts';
import { Run } from '../../runs/run.ts';
import { openWorkerEnd } from './worker-end.ts';

const content = contentWith();
const setup = { game: Object.keys(content.modes.siege.games)[0], seed: 1 };

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout'] });
  vi.stubGlobal('navigator', { hardwareConcurrency: 1 });
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

async function open(opening = { kind: 'new', setup }, mode = siege, speed = 1) {
  const posted = [];
  const port = { postMessage() {} };
  const tell = await openWorkerEnd(mode, { content, opening, port }, (message) => posted.push(message));
  tell({ type: 'speed', speed });
  return {
    tell,
    of: (type) => posted.filter((message) => message.type === type),
    play: (seconds) => vi.advanceTimersByTime(seconds * 1000 + 2),
  };
}

test('a watched run is the same run as a headless one with its commands', async () => {
  const { tell, of, play } = await open();
  play(1);
  tell({ type: 'command', command: { type: 'move', x: 1, y: 0 } });
  play(1);
  tell({ type: 'speed', speed: 0 });
  play(1);

  const headless = Run.start(siege, content, setup);
  while (headless.game.tick < 60) {
    if (headless.game.tick === 30) headless.apply({ type: 'move', x: 1, y: 0 });
    headless.game.step();
  }
  expect(of('save').map(({ run }) => digest(run.snapshot))).toEqual([digest(headless.state().snapshot)]);
});

test('saves by itself, and on leaving only what is new', async () => {
  const { tell, of, play } = await open();
  play(16);
  expect(of('save')).toHaveLength(1);
  tell({ type: 'speed', speed: 0 });
  tell({ type: 'close' });
  expect(of('save')).toHaveLength(2);
  expect(of('closed')).toHaveLength(1);
});

test('a save that is opened and left again is not written', async () => {
  const { tell, of } = await open(
    { kind: 'continue', run: Run.start(siege, content, setup).state() },
    siege,
    0,
  );
  tell({ type: 'close' });
  expect([of('save').length, of('closed').length]).toEqual([0, 1]);
});

test('a new run that is left before its first tick is saved', async () => {
  const { tell, of } = await open(undefined, siege, 0);
  expect(of('save')).toEqual([]);
  tell({ type: 'close' });
  expect(of('save').map(({ run }) => run.setup.seed)).toEqual([1]);
});

test('a refused command or edit is reported, and the run goes on', async () => {
  const { tell, of, play } = await open();
  tell({ type: 'command', command: { type: 'trash', item: 999 } });
  tell({ type: 'edit', content: { packs: [], modes: {}, renamed: {} } });
  play(1);
  expect(of('refused')[0].message).toMatch(/not in the inventory/);
  expect(of('edit-refused')[0].message).toContain(setup.game);
  expect(of('report').at(-1).report.tick).toBe(30);
});

test("an extension's readout reaches the page, and after a fault nothing more is saved", async () => {
  const readout = ({ tick }) => {
    if (tick > 40) throw new Error('Out of ink.');
    return tick;
  };
  const { tell, of, play } = await open(undefined, { ...siege, extensions: [{ id: 'clock', readout }] });
  play(2);
  tell({ type: 'close' });
  expect(of('report').findLast(({ readouts }) => readouts).readouts.clock).toBeGreaterThan(30);
  expect(of('failed')).toEqual([{ type: 'failed', message: 'Out of ink.' }]);
  expect(of('save')).toEqual([]);
});
