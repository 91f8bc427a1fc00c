import { type ComponentChildren, type JSX, t } from 'rollforge/stage';
import { ColorMark, tinted } from '../cards/art.tsx';
import { captionOf, cardLines } from '../cards/card-text.ts';
import { useContent } from '../content-context.ts';
import { SECOND_THOUGHTS } from '../controls.ts';
import { useHoldings, usePlay } from '../play-context.ts';
import { ActionButton } from './action-button.tsx';
import { ToastHead } from './toast-head.tsx';
import { useRecentEvents } from './use-recent-events.ts';

function CardToast({
  id,
  status,
  corner,
  children,
}: {
  id: string;
  status: string;
  corner?: ComponentChildren;
  children?: ComponentChildren;
}): JSX.Element | null {
  const { catalog } = useContent();
  const card = catalog.cards.get(id);
  if (!card) return null;
  const { definition } = card;
  return (
    <div class={`siege-toast siege-rarity ${definition.rarity}`} style={tinted(catalog, definition.color)}>
      <ToastHead of={definition} label={status} mark={<ColorMark color={definition.color} />}>
        <small class="siege-toast-caption">{captionOf(card)}</small>
      </ToastHead>
      {children ? <div class="siege-row">{children}</div> : <p>{cardLines(catalog, card)[0]?.text}</p>}
      {corner}
    </div>
  );
}

/** Cards just rolled, and those that wait for a decision. None of it halts play. */
export function CardFeed(): JSX.Element {
  const { controls } = usePlay();
  const { inventory, offers } = useHoldings();
  const rolled = useRecentEvents(
    (event) => (event.type === 'card' && event.outcome !== 'keep' ? event : undefined),
    {
      limit: 2,
      seconds: SECOND_THOUGHTS,
    },
  );
  const offer = offers.find(({ declined }) => !declined);
  const [waiting] = inventory;
  const fresh = waiting ? undefined : controls.justEquipped;
  return (
    <section class="siege-feed" aria-label={t('Card rolls')}>
      <div role="log">
        {rolled.map(({ key, item }, index) => (
          <CardToast
            key={key}
            id={item.id}
            status={[item.outcome === 'equip' ? t('Equipped') : t('Trashed'), item.pity && t('guaranteed')]
              .filter(Boolean)
              .join(', ')}
            corner={
              fresh?.id === item.id &&
              index === rolled.length - 1 && (
                <ActionButton action="trash" class="siege-regret">
                  {t('Trash')}
                </ActionButton>
              )
            }
          />
        ))}
      </div>
      {waiting && (
        <CardToast
          key={waiting.key}
          id={waiting.id}
          status={
            inventory.length > 1
              ? t('Waiting, with {count} more', { count: inventory.length - 1 })
              : t('Waiting')
          }
        >
          <ActionButton action="equip">{t('Equip')}</ActionButton>
          <ActionButton action="trash">{t('Trash')}</ActionButton>
        </CardToast>
      )}
      {offer && (
        <CardToast
          key={offer.into}
          id={offer.into}
          status={offer.kind === 'creatures' ? t('Evolution ready') : t('Combination ready')}
        >
          <ActionButton action="evolve" class="primary">
            {t('Keep or combine')}
          </ActionButton>
        </CardToast>
      )}
    </section>
  );
}
