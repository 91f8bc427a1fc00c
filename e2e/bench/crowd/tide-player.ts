// The `horde` suite runs this bundled.
import { Random } from '../../../engine/core/random.ts';
import { siege } from '../../../engine/modes/siege/mode.ts';
import type { SiegeGame } from '../../../engine/modes/siege/play/game.ts';
import type { Content } from '../../../engine/packs/content.ts';

export { bodiesOf } from '../../../engine/modes/siege/play/combat/assault.ts';
export { wound } from '../../../engine/modes/siege/play/combat/strike.ts';

export interface Tide {
  game: SiegeGame;
  /** Plays so many ticks, and returns the milliseconds that each took. The bot's thinking is not counted. */
  play(ticks: number): Float64Array;
}

/** The shipped `tide` game, played by the greedy bot. */
export function startTide(content: Content): Tide {
  const game = siege.start(content, { game: 'bloodtide:tide', seed: 1 });
  const decide = siege.bots.greedy.create(game, new Random(1, 'bot'));
  return {
    game,
    play(ticks) {
      const times = new Float64Array(ticks);
      for (let tick = 0; tick < ticks; tick++) {
        for (const command of decide()) game.apply(command);
        const start = performance.now();
        game.step();
        times[tick] = performance.now() - start;
      }
      if (game.outcome().over) throw new Error('The tide ended while it was being measured.');
      return times;
    },
  };
}
