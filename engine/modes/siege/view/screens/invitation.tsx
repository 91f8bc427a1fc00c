import type { RunSetup, ViewHost } from 'rollforge';
import { Dialog, type JSX, t, useState } from 'rollforge/stage';
import { Portrait } from '../cards/art.tsx';
import { DeckStrip } from '../cards/deck-strip.tsx';
import { HeroPowers } from '../cards/hero-powers.tsx';
import { useContent } from '../content-context.ts';
import { useDeckList } from '../menu/deck-list.ts';
import { withCurrentIds } from '../menu/saved-decks.ts';
import { usePlay } from '../play-context.ts';
import { descriptionOf, labelOf } from '../words.ts';
import { choicesOf, setupLine } from './setup-line.ts';

/** What a shared link holds, before its run begins. */
export function Invitation({ host, setup }: { host: ViewHost; setup: RunSetup }): JSX.Element {
  const { controls } = usePlay();
  const { catalog } = useContent();
  const deckList = useDeckList(catalog);
  const [kept, setKept] = useState(false);
  const { hero, deck } = choicesOf(catalog, setup);
  const list = deck && withCurrentIds({ ...deck, name: t('Shared deck') }, catalog.content);
  // Keeping it would hand the player cards that they have yet to unlock.
  const locked = [list?.starting_weapon, list?.starting_creature, ...Object.keys(list?.cards ?? {})].some(
    (id = '') => host.profile.lockOn(catalog.cards.get(id)?.kind ?? '', id),
  );
  const keep = (): void => {
    deckList.replace(undefined, list);
    setKept(true);
  };
  return (
    <Dialog title={t('A run shared with you')} class="siege-invitation" onClose={controls.closePanel}>
      <p class="siege-accent">{setupLine(catalog, setup)}</p>
      {hero && (
        <div class="siege-named">
          <Portrait of={labelOf(catalog, hero.id)} />
          <HeroPowers hero={hero} />
        </div>
      )}
      {deck?.description && <p class="muted">{descriptionOf(deck)}</p>}
      {list && <DeckStrip deck={list} />}
      <div class="siege-row end">
        <span class="siege-grow siege-fault" role="status">
          {kept && deckList.problem}
        </span>
        {deck && !deck.name && (
          <button type="button" disabled={kept || locked} onClick={keep}>
            {kept
              ? t('Saved among your decks')
              : locked
                ? t('Unlock its cards to save it')
                : t('Save this deck')}
          </button>
        )}
        <button type="button" class="primary" data-autofocus onClick={controls.closePanel}>
          {t('Start run')}
        </button>
      </div>
    </Dialog>
  );
}
