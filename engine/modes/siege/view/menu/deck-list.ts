import { UserError } from 'rollforge';
import { preference, signal, t, useMemo } from 'rollforge/stage';
import type { Catalog } from '../../schema/catalog.ts';
import { descriptionOf } from '../words.ts';
import { readDecks, replaceDeck, type SavedDeck, withCurrentIds, withDeck } from './saved-decks.ts';

/** A starter deck, whose key is its id, or one of the player's own. */
export interface DeckOption extends SavedDeck {
  key: string;
  own: boolean;
  description: string;
  art?: string;
}

export interface DeckList {
  decks: DeckOption[];
  chosen: DeckOption;
  choose(key: string): void;
  /** Returns what undoes it. Where storage fails, the change lasts for this visit, and `problem` says so. */
  replace(name: string | undefined, deck?: SavedDeck): () => void;
  problem?: string;
}

const lastChosen = preference<Record<string, string>>('siege/deck', {});

const ownKey = (name: string): string => `own/${name}`;

/** A deck with any card from one of the game's packs is its own, though a mod may have taken the rest away. */
function isOfGame({ cards, starting_weapon, starting_creature }: SavedDeck, { content }: Catalog): boolean {
  const isFrom = (packs: readonly { id: string }[] = []): boolean =>
    [starting_weapon, starting_creature, ...Object.keys(cards)].some((card) =>
      packs.some(({ id }) => card.startsWith(`${id}:`)),
    );
  // One that belongs to no loaded pack is shown too, or it could never be mended or deleted.
  return isFrom(content.packs) || !isFrom(content.otherPacks);
}

function attempt(change: () => SavedDeck[], fallback: SavedDeck[]): { own: SavedDeck[]; problem?: string } {
  try {
    return { own: change() };
  } catch (error) {
    const cause =
      error instanceof UserError ? error.message : t('This browser’s storage is full or unavailable.');
    return { own: fallback, problem: `${cause} ${t('A deck that you build now lasts until you leave.')}` };
  }
}

/** It outlives the menu, as an offer to undo does, and as decks that could not be stored must. */
const kept = signal<ReturnType<typeof attempt>>({ own: [] });

export function useDeckList(catalog: Catalog): DeckList {
  useMemo(() => {
    if (!kept.peek().problem) kept.value = attempt(() => readDecks(localStorage), []);
  }, []);
  const { own, problem } = kept.value;
  const decks: DeckOption[] = [
    ...Object.values(catalog.decks).map((deck) => ({
      ...deck,
      key: deck.id,
      own: false,
      description: descriptionOf(deck),
    })),
    // All siege games keep their decks in one place.
    ...own
      .map((deck) => withCurrentIds(deck, catalog.content))
      .filter((deck) => isOfGame(deck, catalog))
      .map((deck) => ({ ...deck, key: ownKey(deck.name), own: true, description: '' })),
  ];
  const find = (sought: string): DeckOption | undefined => decks.find(({ key }) => key === sought);
  const choose = (key: string): void => {
    lastChosen.value = { ...lastChosen.value, [catalog.rules.id]: key };
  };
  const replace: DeckList['replace'] = (name, deck) => {
    const before = kept.peek().own;
    kept.value = attempt(() => replaceDeck(localStorage, name, deck), withDeck(before, name, deck));
    const added = deck && kept.peek().own.at(-1)?.name;
    if (added) choose(ownKey(added));
    return () =>
      void replace(
        added,
        before.find((old) => old.name === name),
      );
  };
  return {
    decks,
    problem,
    choose,
    chosen: find(lastChosen.value[catalog.rules.id]) ?? (find(catalog.rules.deck) as DeckOption),
    replace,
  };
}
