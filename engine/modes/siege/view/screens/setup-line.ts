import type { RunSetup } from 'rollforge';
import { t } from 'rollforge/stage';
import type { DeckList } from '../../schema/cards.ts';
import type { Catalog } from '../../schema/catalog.ts';
import type { Hero } from '../../schema/heroes.ts';
import type { SiegeOptions } from '../../schema/options.ts';
import { featuresOf } from '../features.ts';

/** A link may name a definition without its pack. */
const named = <Item extends { id: string }>(
  items: readonly Item[],
  name: string | undefined,
): Item | undefined => items.find(({ id }) => id === name || id.endsWith(`:${name}`));

/** The hero and deck that a run begins with. A deck of the player's own has no name. */
export function choicesOf(
  catalog: Catalog,
  setup: RunSetup,
): { hero?: Hero; deck?: DeckList & { name?: string; description?: string } } {
  const {
    hero = catalog.rules.hero,
    deck = catalog.rules.deck,
    custom_deck,
  } = (setup.options ?? {}) as SiegeOptions;
  return {
    hero: named(catalog.all('heroes'), hero),
    deck: custom_deck ?? named(Object.values(catalog.decks), deck),
  };
}

export function setupLine(catalog: Catalog, setup: RunSetup): string {
  const { seed, difficulty = catalog.rules.difficulty, daily, options } = setup;
  const { difficulties, deckBuilder } = featuresOf(catalog);
  const { hero, deck } = choicesOf(catalog, setup);
  return [
    hero?.name,
    deckBuilder && (deck?.name ?? t('Custom deck')),
    options?.time_pressure && t('Time pressure'),
    difficulties && named(Object.values(catalog.difficulties), difficulty)?.name,
    daily ? t('Daily run') : t('Seed {seed}', { seed }),
  ]
    .filter(Boolean)
    .join(' · ');
}
