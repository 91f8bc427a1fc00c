import type { ViewHost } from 'rollforge';
import { type JSX, LockNote, t, useState } from 'rollforge/stage';
import type { Catalog } from '../../schema/catalog.ts';
import { rarityStep } from '../../schema/deck.ts';
import { Art, ColorMark, tinted } from '../cards/art.tsx';
import { DeckStrip } from '../cards/deck-strip.tsx';
import { useContent, useFeatures } from '../content-context.ts';
import { Confirm } from '../screens/confirm.tsx';
import { lazy } from '../screens/lazy.tsx';
import { type Label, labelOf } from '../words.ts';
import { type Draft, keepDraft, keptDraft } from './deck-draft.ts';
import type { DeckList, DeckOption } from './deck-list.ts';
import { freeName, type SavedDeck } from './saved-decks.ts';

const DeckBuilder = lazy('DeckBuilder');

/** The card that stands for a deck: of its creatures, the one that fewest other decks have, and then the rarest. */
function championOf(catalog: Catalog, deck: DeckOption): Label {
  const holders = (id: string): number =>
    Object.values(catalog.decks).filter(({ cards }) => cards[id]).length;
  const [best] = Object.keys(deck.cards)
    .filter((id) => catalog.creatures[id])
    .sort((a, b) => holders(a) - holders(b) || rarityStep(catalog.card(b)) - rarityStep(catalog.card(a)));
  return labelOf(catalog, (!deck.own && best) || deck.starting_creature || deck.starting_weapon);
}

function DeckTile({ deck, deckList }: { deck: DeckOption; deckList: DeckList }): JSX.Element {
  const { catalog, profile } = useContent();
  const lock = profile?.lockOn('decks', deck.key);
  const champion = championOf(catalog, deck);
  const colors = new Set(Object.keys(deck.cards).flatMap((id) => labelOf(catalog, id).color ?? []));
  return (
    <button
      type="button"
      class="siege-deck"
      style={tinted(catalog, champion.color)}
      data-locked={lock !== undefined}
      aria-pressed={deck === deckList.chosen}
      onClick={() => deckList.choose(deck.key)}
    >
      <Art of={deck.art ? deck : champion} />
      <b>{deck.name}</b>
      {lock && <LockNote />}
      <span class="siege-deck-colors">
        {[...colors].map((color) => (
          <ColorMark key={color} color={color} />
        ))}
      </span>
    </button>
  );
}

function listOf({ name, cards, starting_weapon, starting_creature }: DeckOption): SavedDeck {
  return { name, cards, starting_weapon, starting_creature };
}

/** A new deck starts as a copy of the chosen one. */
function copyOf({ chosen, decks }: DeckList): SavedDeck {
  const name = chosen.own ? chosen.name : t('My {name}', { name: chosen.name });
  return { ...listOf(chosen), name: freeName(name, decks) };
}

export function DeckPicker({ deckList, host }: { deckList: DeckList; host: ViewHost }): JSX.Element {
  const [draft, setDraft] = useState(() => keptDraft(host.game));
  const [deleting, setDeleting] = useState(false);
  const { chosen, decks } = deckList;
  const { deckBuilder } = useFeatures();
  const lock = host.profile.lockOn('decks', chosen.key);
  const about = chosen.own ? t('Your own deck.') : chosen.description;
  const work = (next: Draft | undefined): void => {
    setDraft(next);
    keepDraft(host.game, next);
  };
  const save = (deck: SavedDeck, replaces: string | undefined): void => {
    const undo = deckList.replace(replaces, deck);
    if (replaces !== undefined && replaces !== deck.name)
      host.notify(t('Saved {name} in place of {old}.', { name: deck.name, old: replaces }), { undo });
    work(undefined);
  };
  return (
    <section aria-label={t('Deck')}>
      <h2 class="siege-heading">{t('Deck')}</h2>
      <div class="siege-decks">
        {decks.map((deck) => (
          <DeckTile key={deck.key} deck={deck} deckList={deckList} />
        ))}
      </div>
      <p class="siege-about">
        <b>{chosen.name}</b> {about} {lock && <LockNote how={lock} />}
      </p>
      <div class="siege-row">
        <DeckStrip deck={chosen} />
        {chosen.own && (
          <>
            <button type="button" onClick={() => setDeleting(true)}>
              {t('Delete')}
            </button>
            <button type="button" onClick={() => work({ deck: listOf(chosen), replaces: chosen.name })}>
              {t('Edit')}
            </button>
          </>
        )}
        {deckBuilder && !lock && (
          <button
            type="button"
            title={t('Make a new deck, starting from this one')}
            onClick={() => work({ deck: copyOf(deckList) })}
          >
            {t('Deck builder')}
          </button>
        )}
      </div>
      {draft && (
        <DeckBuilder
          draft={draft}
          taken={decks.filter(({ own, name }) => own && name !== draft.replaces).map(({ name }) => name)}
          onChange={(deck) => work({ ...draft, deck, changed: true })}
          onClose={() => work(undefined)}
          onSave={(deck) => save(deck, draft.replaces)}
        />
      )}
      {deleting && (
        <Confirm
          question={t('Delete {name}?', { name: chosen.name })}
          yes={t('Delete')}
          onNo={() => setDeleting(false)}
          onYes={() => {
            host.notify(t('Deleted {name}.', { name: chosen.name }), { undo: deckList.replace(chosen.name) });
            setDeleting(false);
          }}
        />
      )}
    </section>
  );
}
