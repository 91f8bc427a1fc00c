import { expect, test } from 'vitest';
import { playRun } from './simulate.ts';
import { walkContent, walkMode } from './testing.ts';

test.each([
  ['gets nowhere', () => 1, 36_000],
  ['never ends', (tick) => tick, 432_000],
])('a run that %s is called off, and counts as lost', (_, progressAt, ticks) => {
  const start = (content, setup) => {
    const game = walkMode.start(content, setup);
    game.outcome = () => ({ over: false, won: false, progress: progressAt(game.tick) });
    return game;
  };
  const mode = { ...walkMode, start, bots: { idle: { create: () => () => [] } } };
  const { result, replay } = playRun(mode, walkContent(), { setup: { game: 'test:walk' }, bot: 'idle' }, 1);
  expect([result.won, replay.tick]).toEqual([false, ticks]);
});
