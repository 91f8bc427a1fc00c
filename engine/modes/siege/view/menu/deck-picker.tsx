import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../stage/text.ts';
import { Art, ColorMark, tinted } from '../cards/art.tsx';
import { Confirm } from '../screens/confirm.tsx';
import { useShelf } from '../shelf.ts';
import { labelOf } from '../words.ts';
import { DeckBuilder } from './deck-builder.tsx';
import type { DeckOption, DeckShelf } from './deck-shelf.ts';
import type { SavedDeck } from './saved-decks.ts';

function DeckTile({ deck, shelf }: { deck: DeckOption; shelf: DeckShelf }): JSX.Element {
  const { catalog } = useShelf();
  const champion = labelOf(catalog, deck.starting_creature);
  const colors = new Set(Object.keys(deck.cards).flatMap((id) => labelOf(catalog, id).color ?? []));
  return (
    <button
      type="button"
      class="siege-deck"
      style={tinted(catalog, champion.color)}
      aria-pressed={deck === shelf.chosen}
      onClick={() => shelf.choose(deck.key)}
    >
      <Art of={champion} />
      <b>{deck.name}</b>
      <span>
        {[...colors].map((color) => (
          <ColorMark key={color} color={color} />
        ))}
      </span>
    </button>
  );
}

/** A starter deck is copied under a name that is free. */
function draftOf({ chosen, decks }: DeckShelf): SavedDeck {
  const { cards, starting_weapon, starting_creature } = chosen;
  const base = t('My {name}', { name: chosen.name });
  let name = chosen.own ? chosen.name : base;
  for (let copy = 2; !chosen.own && decks.some((deck) => deck.name === name); copy++)
    name = `${base} ${copy}`;
  return { name, cards, starting_weapon, starting_creature };
}

export function DeckPicker({ shelf }: { shelf: DeckShelf }): JSX.Element {
  const [draft, setDraft] = useState<SavedDeck>();
  const [deleting, setDeleting] = useState(false);
  const { chosen, decks } = shelf;
  return (
    <section aria-label={t('Deck')}>
      <h2 class="siege-heading">{t('Deck')}</h2>
      <div class="siege-decks">
        {decks.map((deck) => (
          <DeckTile key={deck.key} deck={deck} shelf={shelf} />
        ))}
      </div>
      <div class="siege-row siege-about">
        <span class="siege-grow">{chosen.own ? t('Your own deck.') : chosen.description}</span>
        {chosen.own && (
          <button type="button" onClick={() => setDeleting(true)}>
            {t('Delete')}
          </button>
        )}
        <button type="button" onClick={() => setDraft(draftOf(shelf))}>
          {t('Deck builder')}
        </button>
      </div>
      {draft && (
        <DeckBuilder
          start={draft}
          taken={decks.filter((deck) => deck.own && deck !== chosen).map(({ name }) => name)}
          onClose={() => setDraft(undefined)}
          onSave={(deck) => {
            shelf.replace(chosen.own ? chosen.name : undefined, deck);
            setDraft(undefined);
          }}
        />
      )}
      {deleting && (
        <Confirm
          question={t('Delete {name}?', { name: chosen.name })}
          yes={t('Delete')}
          onNo={() => setDeleting(false)}
          onYes={() => {
            shelf.replace(chosen.name);
            setDeleting(false);
          }}
        />
      )}
    </section>
  );
}
