import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { digest } from '../../../../core/digest.ts';
import { Run } from '../../../../runs/run.ts';
import { siege } from '../../mode.ts';
import { contentWith } from '../../testing.ts';
import { Runner } from './runner.ts';

const content = contentWith();
const setup = { game: Object.keys(content.modes.siege.games)[0], seed: 1 };

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance'] });
  vi.stubGlobal('navigator', { hardwareConcurrency: 1 });
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

function open(opening = { kind: 'new', setup }) {
  const posted = [];
  const frames = { postMessage() {} };
  const runner = new Runner({ type: 'open', content, opening, frames }, (message) => posted.push(message));
  runner.receive({ type: 'speed', speed: 1 });
  return {
    runner,
    of: (type) => posted.filter((message) => message.type === type),
    play(seconds) {
      for (let slice = 0; slice < seconds * 20; slice++) {
        vi.advanceTimersByTime(50.001);
        runner.advance();
      }
    },
  };
}

test('a watched run is the same run as a headless one with its commands', () => {
  const { runner, of, play } = open();
  play(1);
  runner.receive({ type: 'command', command: { type: 'move', x: 1, y: 0 } });
  play(1);
  runner.receive({ type: 'speed', speed: 0 });
  play(1);

  const headless = Run.start(siege, content, setup);
  while (headless.game.tick < 60) {
    if (headless.game.tick === 30) headless.apply({ type: 'move', x: 1, y: 0 });
    headless.game.step();
  }
  expect(of('state').map(({ run }) => digest(run.snapshot))).toEqual([digest(headless.state().snapshot)]);
});

test('saves by itself, and on leaving only what is new', () => {
  const { runner, of, play } = open();
  play(16);
  expect(of('state')).toHaveLength(1);
  runner.receive({ type: 'speed', speed: 0 });
  runner.receive({ type: 'state', purpose: 'leave' });
  expect(of('state').map(({ purpose }) => purpose)).toEqual(['save', 'save']);
  expect(of('left')).toHaveLength(1);
});

test('a continued run does not walk on by itself', () => {
  const run = Run.start(siege, content, setup);
  run.apply({ type: 'move', x: 1, y: 0 });
  const { of, play } = open({ kind: 'continue', run: run.state() });
  play(1);
  expect(of('update').at(-1).scene.figures[0].x).toBe(run.game.scene().figures[0].x);
});

test('a refused command or edit is reported, and the run goes on', () => {
  const { runner, of, play } = open();
  runner.receive({ type: 'command', command: { type: 'trash', item: 999 } });
  runner.receive({ type: 'edit', content: { ...content, modes: {} } });
  play(1);
  expect(of('refused')[0].message).toMatch(/not in the inventory/);
  expect(of('edit-refused')[0].message).toContain(setup.game);
  expect(of('update').at(-1).tick).toBe(30);
});
