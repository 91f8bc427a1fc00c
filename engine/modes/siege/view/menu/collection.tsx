import { type ComponentChildren, type JSX, t, useState } from 'rollforge/stage';
import type { Card } from '../../schema/catalog.ts';
import { rarityStep } from '../../schema/deck.ts';
import { CARD_KINDS, type CardKind } from '../../schema/names.ts';
import { ColorMark } from '../cards/art.tsx';
import { CardFace } from '../cards/card.tsx';
import { isFoundBy } from '../cards/card-text.ts';
import { useContent } from '../content-context.ts';
import { Choice } from '../screens/choice.tsx';
import { kindsName } from '../words.ts';

const PAGE = 24;

/** Every card that a deck may hold, with filters. */
export function Collection({ footer }: { footer(id: string): ComponentChildren }): JSX.Element {
  const { catalog } = useContent();
  const [color, setColor] = useState<string>();
  const [kind, setKind] = useState<CardKind>();
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(PAGE);

  const colors = Object.keys(catalog.colors);
  const colorOrder = ({ definition }: Card): number =>
    definition.color ? colors.indexOf(definition.color) : colors.length;
  const cards = catalog.deckable
    .filter((card) => (!color || card.definition.color === color) && (!kind || card.kind === kind))
    .filter((card) => isFoundBy(search, catalog, card))
    .sort(
      (a, b) =>
        colorOrder(a) - colorOrder(b) ||
        CARD_KINDS.indexOf(a.kind) - CARD_KINDS.indexOf(b.kind) ||
        rarityStep(a) - rarityStep(b),
    );

  const showMoreNearEnd = ({ currentTarget: list }: { currentTarget: HTMLElement }): void => {
    if (shown < cards.length && list.scrollTop + 2 * list.clientHeight > list.scrollHeight)
      setShown(shown + PAGE);
  };

  return (
    <section class="siege-collection" aria-label={t('All cards')} onScroll={showMoreNearEnd}>
      <div class="siege-row">
        {(colors.length > 1 ? colors : []).map((id) => (
          <button
            type="button"
            key={id}
            aria-pressed={id === color}
            onClick={() => setColor(id === color ? undefined : id)}
          >
            <ColorMark color={id} />
          </button>
        ))}
        <Choice
          label={t('Kind')}
          value={kind}
          options={[
            [undefined, t('All kinds')],
            ...CARD_KINDS.filter((each) => Object.keys(catalog[each]).length > 0).map(
              (each) => [each, kindsName(each)] as const,
            ),
          ]}
          onChange={setKind}
        />
        <input
          type="search"
          aria-label={t('Search')}
          placeholder={t('Search')}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      <div class="siege-cards" onScroll={showMoreNearEnd}>
        {cards.slice(0, shown).map(({ definition: { id } }) => (
          <CardFace key={id} id={id}>
            {footer(id)}
          </CardFace>
        ))}
        {cards.length === 0 && <p class="muted">{t('No card matches.')}</p>}
        {cards.length > shown && (
          <button type="button" onClick={() => setShown(shown + PAGE)}>
            {t('Show more')}
          </button>
        )}
      </div>
    </section>
  );
}
