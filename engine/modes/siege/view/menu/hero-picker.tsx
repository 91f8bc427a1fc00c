import { type JSX, LockNote, t } from 'rollforge/stage';
import type { Catalog } from '../../schema/catalog.ts';
import type { Hero } from '../../schema/heroes.ts';
import { Art } from '../cards/art.tsx';
import { HeroPowers } from '../cards/hero-powers.tsx';
import { useContent } from '../content-context.ts';
import { lastHero } from '../settings.ts';

/** A game that names no hero of its own can also be played without one. */
const heroesOf = (catalog: Catalog): Hero[] => [
  ...(catalog.rules.hero ? [] : [{ id: '', name: t('No hero') }]),
  ...catalog.all('heroes'),
];

/** The id of the hero last picked, or else of the game's own; empty for none. */
export const chosenHero = (catalog: Catalog): string =>
  heroesOf(catalog).find(({ id }) => id === lastHero(catalog.rules.id).value)?.id ?? catalog.rules.hero ?? '';

export function HeroPicker(): JSX.Element | null {
  const { catalog, profile } = useContent();
  const heroes = heroesOf(catalog);
  const chosen = heroes.find(({ id }) => id === chosenHero(catalog));
  if (heroes.length < 2 || !chosen) return null;
  const lock = profile?.lockOn('heroes', chosen.id);
  return (
    <section aria-label={t('Hero')}>
      <h2 class="siege-heading">{t('Hero')}</h2>
      <div class="siege-decks siege-heroes">
        {heroes.map(({ id, name, art = catalog.rules.player.art }) => {
          const locked = profile?.lockOn('heroes', id) !== undefined;
          return (
            <button
              type="button"
              key={id}
              class="siege-deck"
              data-locked={locked}
              aria-pressed={id === chosen.id}
              onClick={() => {
                lastHero(catalog.rules.id).value = id;
              }}
            >
              <Art of={{ name, art }} />
              <b>{name}</b>
              {locked && <LockNote />}
            </button>
          );
        })}
      </div>
      <div class="siege-about">
        <HeroPowers hero={chosen} />
        {lock && <LockNote how={lock} />}
      </div>
    </section>
  );
}
