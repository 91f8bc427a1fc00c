import { combineExtensions, type Mode } from 'rollforge';
import { answering } from './bots/answering.ts';
import { careless, greedy } from './bots/greedy.ts';
import { random } from './bots/random.ts';
import { SiegeGame } from './play/game.ts';
import { gauges } from './play/readouts/gauges.ts';
import { restoreWorld } from './play/save/snapshot.ts';
import { startWorld } from './play/setup.ts';
import { builtInParts } from './rules/built-in.ts';
import { type ExtensionOf, registryOf } from './rules/registry.ts';
import { MODE_ID } from './schema/catalog.ts';
import type { Command } from './schema/commands.ts';
import { kinds } from './schema/kinds.ts';
import { language } from './schema/language.ts';
import { lints } from './schema/lints/lints.ts';
import { options } from './schema/options.ts';
import { completed } from './schema/registered.ts';

const builtIn: ExtensionOf<SiegeGame> = {
  id: MODE_ID,
  extends: MODE_ID,
  ...builtInParts,
  kinds,
  lints,
  bots: {
    greedy: { create: greedy },
    careless: { create: careless },
    random: { create: random },
    idle: { create: answering(() => () => []) },
  },
};

export interface SiegeMode extends Mode<Command, SiegeGame> {
  extend(extension: ExtensionOf<SiegeGame>): SiegeMode;
}

function siegeWith(extensions: readonly ExtensionOf<SiegeGame>[]): SiegeMode {
  const { kinds, vocabulary, lints, bots } = combineExtensions(extensions);
  const registry = registryOf(extensions);
  return {
    id: MODE_ID,
    simulationVersion: 2,
    progressName: 'wave',
    extensions,
    kinds: completed(kinds, registry),
    vocabulary: { ...vocabulary, effects: completed(vocabulary.effects, registry) },
    lints: [
      ...lints,
      ...language.lintsFor(vocabulary.variables),
      ...Object.values(registry.behaviors).flatMap(({ lint }) => lint ?? []),
    ],
    bots,
    gauges,
    options,
    start: (content, setup) => new SiegeGame(startWorld(registry, content, setup)),
    restore: (content, setup, snapshot) => new SiegeGame(restoreWorld(registry, content, setup, snapshot)),
    feed: () => import('./view/worker/feed.ts'),
    testing: async () => (await import('./test-support.ts')).testSupport,
    words: async () => (await import('./words.ts')).words,
    extend: (extension) => siegeWith([...extensions, extension]),
  };
}

/** The horde auto-battler: an army that fights by itself, dealt from a deck of odds. */
export const siege = siegeWith([builtIn]);
