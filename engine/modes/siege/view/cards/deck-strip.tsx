import { type JSX, t } from 'rollforge/stage';
import type { DeckList } from '../../schema/cards.ts';
import { rarityStep } from '../../schema/deck.ts';
import { useContent } from '../content-context.ts';
import { Portrait } from './art.tsx';
import { cardLines } from './card-text.ts';

/** A deck at a glance: each card's picture and copies, the rarest first. */
export function DeckStrip({ deck }: { deck: DeckList }): JSX.Element {
  const { catalog } = useContent();
  const cards = Object.keys(deck.cards).flatMap((id) => (deck.cards[id] > 0 && catalog.cards.get(id)) || []);
  return (
    <ul class="siege-strip" aria-label={t('Cards in the deck')}>
      {cards
        .sort((a, b) => rarityStep(b) - rarityStep(a))
        .map((card) => {
          const { id, name, rarity } = card.definition;
          const title = [name, ...cardLines(catalog, card).map(({ text }) => text)].join('\n');
          return (
            <li key={id} class={`siege-rarity ${rarity}`} title={title}>
              <Portrait of={card.definition} />
              <span class="visually-hidden">{name}</span>
              {deck.cards[id] > 1 && <b>{deck.cards[id]}</b>}
            </li>
          );
        })}
    </ul>
  );
}
