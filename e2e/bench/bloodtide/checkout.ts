// Plays Bloodtide with the engine of any checkout, so that two versions can be timed in one process.
import { join } from 'node:path';
import type { Random } from '../../../engine/core/random.ts';
import type { siege } from '../../../engine/modes/siege/mode.ts';
import type { SiegeGame } from '../../../engine/modes/siege/play/game.ts';
import type * as testing from '../../../engine/packs/testing.ts';
import { importFrom } from '../bundle.ts';

type Engine = typeof testing & { siege: typeof siege; Random: typeof Random };

const ENTRY = `
  export { Random } from './engine/core/random.ts';
  export { siege } from './engine/modes/siege/mode.ts';
  export * from './engine/packs/testing.ts';`;

/** Lets the bot live for as long as a measurement needs, and changes nothing else. */
const DEATHLESS = 'patches: [{ kind: games, id: bloodtide, set: { player.health: 1e30 } }]';

export interface Player {
  game: SiegeGame;
  playUntil(done: () => boolean): void;
}

/** Gives what starts a run by the greedy bot, with the engine of one checkout and the pack of another. */
export async function playersOf(root: string, packRoot = root): Promise<(seed: number) => Player> {
  const { siege, Random, contentOf, folderPack, memoryPack } = await importFrom<Engine>(root, ENTRY);
  const content = contentOf(
    [siege],
    folderPack(join(packRoot, 'content-packs/bloodtide'), 'bloodtide'),
    memoryPack({ 'mod.yaml': DEATHLESS }, { requires: ['bloodtide'] }),
  );
  return (seed) => {
    const game = siege.start(content, { game: 'bloodtide:bloodtide', seed });
    const decide = siege.bots.greedy.create(game, new Random(seed, 'bot'));
    const playUntil = (done: () => boolean): void => {
      while (!done()) {
        if (game.outcome().over && game.apply({ type: 'endless' }))
          throw new Error('The deathless bot died.');
        for (const command of decide()) game.apply(command);
        game.step();
      }
    };
    return { game, playUntil };
  };
}
