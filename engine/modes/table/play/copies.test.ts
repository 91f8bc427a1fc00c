import { expect, it } from 'vitest';
import { Random } from '../../../core/random.ts';
import { play, seeds, start } from '../testing.ts';
import { legalCommands } from './commands.ts';
import { copyState, rewinder } from './copies.ts';

it('a rewind undoes all that rounds and shops have done, and the table plays on as before', () => {
  for (const seed of seeds(6)) {
    const game = start(
      { money: 200, round: 4, items: ['snowball', 'forger'], dice: ['glass', 'glass'] },
      seed,
    );
    const { table } = game;
    const before = copyState(table.state);
    const rewind = rewinder(table.state);
    const wander = () => {
      table.random = new Random(seed);
      const random = new Random(seed, 'monkey');
      for (let left = 80; left > 0 && !game.outcome().over; left--)
        play(game, random.pick(legalCommands(table)));
      return game.snapshot();
    };
    const reached = wander();
    expect(table.state).not.toEqual(before);
    rewind();
    expect(table.state).toEqual(before);
    expect(wander()).toEqual(reached);
  }
});
