// The runs that the figures rest on.
import { fileURLToPath } from 'node:url';
import type { JsonObject } from '../../../engine/core/json.ts';
import { Random } from '../../../engine/core/random.ts';
import { siege } from '../../../engine/modes/siege/mode.ts';
import type { DeckList } from '../../../engine/modes/siege/schema/cards.ts';
import { Catalog } from '../../../engine/modes/siege/schema/catalog.ts';
import { contentOf, folderPack, shippedPack } from '../../../engine/packs/testing.ts';

const GAME = 'bloodtide:bloodtide';
const pack = shippedPack('bloodtide');
const withMod = (name: string) =>
  contentOf([siege], pack, folderPack(fileURLToPath(new URL(name, import.meta.url))));

export const contents = {
  none: contentOf([siege], pack),
  half: withMod('half-damage'),
  double: withMod('double-damage'),
};

export const catalog = new Catalog(contents.none, GAME);

export type Mod = keyof typeof contents;

export interface Task {
  mod: Mod;
  game: string;
  bot: string;
  difficulty: string;
  options: JsonObject;
  seed: number;
}

/** So many runs, each on the next seed. `vary` says how one differs from greedy's usual run on Normal. */
export interface Batch {
  runs: number;
  vary(seed: number): Partial<Task>;
}

export const taskOf = (batch: Batch, seed: number): Task => ({
  mod: 'none',
  game: GAME,
  bot: 'greedy',
  difficulty: 'normal',
  options: {},
  seed,
  ...batch.vary(seed),
});

/** Any legal size, filled one card at a time from all that a deck may hold, with any starting weapon and creature. */
function randomDeck(seed: number): DeckList {
  const random = new Random(seed, 'deck');
  const { min, max, copies } = catalog.rules.deck_limits;
  const idsOf = (kind?: string): string[] =>
    catalog.deckable.filter((card) => !kind || card.kind === kind).map(({ definition }) => definition.id);
  const cards: Record<string, number> = {};
  for (let left = min + random.below(max - min + 1); left > 0; left--) {
    const id = random.pick(idsOf().filter((card) => (cards[card] ?? 0) < copies));
    cards[id] = (cards[id] ?? 0) + 1;
  }
  return {
    cards,
    starting_weapon: random.pick(idsOf('weapons')),
    starting_creature: random.pick(idsOf('creatures')),
  };
}

const batch = (runs: number, changes: Partial<Task>): Batch => ({ runs, vary: () => changes });

export const HEROES = catalog.all('heroes').map(({ id }) => id);

/** A deck's runs take the heroes in turn, so that the same runs measure both. */
export const DECKS = catalog.all('decks').map(({ id }, index): Batch & { id: string } => ({
  id,
  runs: 40,
  vary: (seed) => ({ options: { deck: id, hero: HEROES[(seed + index) % HEROES.length] } }),
}));

export const BATCHES = {
  normal: batch(100, {}),
  half: batch(100, { mod: 'half' }),
  double: batch(100, { mod: 'double' }),
  careless: batch(100, { bot: 'careless' }),
  randomDecks: { runs: 100, vary: (seed) => ({ options: { custom_deck: { ...randomDeck(seed) } } }) },
  easy: batch(20, { difficulty: 'easy' }),
  hard: batch(20, { difficulty: 'hard' }),
  nightmare: batch(20, { difficulty: 'nightmare' }),
  idleEasy: batch(20, { bot: 'idle', difficulty: 'easy' }),
  idle: batch(20, { bot: 'idle' }),
  tide: batch(5, { game: 'bloodtide:tide' }),
  idleTide: batch(5, { game: 'bloodtide:tide', bot: 'idle' }),
} satisfies Record<string, Batch>;
