import { type JSX, t } from 'rollforge/stage';
import { CardFace } from '../cards/card.tsx';
import { groupById } from '../cards/group.ts';
import { OddsList, RarityOdds } from '../cards/odds-list.tsx';
import { useContent } from '../content-context.ts';
import { ActionButton, KeyHint } from '../hud/action-button.tsx';
import { useHoldings, usePlay } from '../play-context.ts';
import { signedPercent } from '../words.ts';

function Quality(): JSX.Element {
  const { trash_quality, max_quality } = useContent().catalog.rules.cards;
  const values = { each: signedPercent(trash_quality), most: signedPercent(max_quality) };
  return (
    <p class="muted">
      <b class="siege-accent">{t('Quality {quality}.', { quality: signedPercent(useHoldings().quality) })}</b>{' '}
      {t(
        'Each card trashed adds {each}, up to {most}, and makes rarer cards likelier at the next roll.',
        values,
      )}
    </p>
  );
}

/** A card in the inventory, with what can be done about it. */
function WaitingCard({ id, items, first }: { id: string; items: number[]; first: boolean }): JSX.Element {
  const { session } = usePlay();
  return (
    <CardFace id={id}>
      {items.length > 1 && <b>×{items.length}</b>}
      <button
        type="button"
        class="primary"
        data-press="once"
        onClick={() => session.send({ type: 'equip', item: items[0] })}
      >
        {t('Equip')}
        {first && <KeyHint action="equip" />}
      </button>
      <button type="button" data-press="once" onClick={() => session.send({ type: 'trash', item: items[0] })}>
        {t('Trash')}
        {first && <KeyHint action="trash" />}
      </button>
    </CardFace>
  );
}

export function Inventory(): JSX.Element {
  const { controls } = usePlay();
  const { inventory, offers } = useHoldings();
  return (
    <>
      <Quality />
      <div class="siege-cards">
        {offers.map(({ into }) => (
          <CardFace key={into} id={into}>
            <button type="button" class="primary" onClick={() => controls.offer(into)}>
              {t('Keep or combine')}
            </button>
          </CardFace>
        ))}
        {groupById(inventory).map((items) => (
          <WaitingCard
            key={items[0].id}
            id={items[0].id}
            items={items.map(({ key }) => key)}
            first={items[0] === inventory[0]}
          />
        ))}
      </div>
      {inventory.length + offers.length === 0 && (
        <p class="siege-empty">
          {t(
            'No card is waiting. One waits here when the army is full, or when no auto-equip rule equips or trashes it.',
          )}
        </p>
      )}
    </>
  );
}

export function NextRoll(): JSX.Element {
  const { odds, pity } = useHoldings();
  return (
    <>
      <Quality />
      {pity.length > 0 && (
        <p class="siege-accent">{t('The next roll is a guaranteed one, as these odds show.')}</p>
      )}
      <RarityOdds odds={odds} />
      <OddsList odds={odds} />
    </>
  );
}

/** The cards just rolled, for a player who asked to stop at each. */
export function RolledCards(): JSX.Element {
  const { controls } = usePlay();
  const rolled = new Set(controls.unseenCards.value);
  const waiting = useHoldings().inventory.filter(({ id }) => rolled.has(id));
  const fresh = waiting.length === 0 ? controls.justEquipped : undefined;
  return (
    <>
      <div class="siege-cards centred">
        {[...rolled].map((id) => {
          const items = waiting.filter((item) => item.id === id).map(({ key }) => key);
          return items.length > 0 ? (
            <WaitingCard key={id} id={id} items={items} first={id === waiting[0].id} />
          ) : (
            <CardFace key={id} id={id}>
              {fresh?.id === id && (
                <>
                  <small class="muted">{t('Equipped')}</small>
                  <ActionButton action="trash">{t('Trash')}</ActionButton>
                </>
              )}
            </CardFace>
          );
        })}
      </div>
      <div class="siege-row end">
        <button type="button" class="primary" data-autofocus onClick={controls.closePanel}>
          {t('Resume')}
          {waiting.length === 0 && <KeyHint action="equip" />}
        </button>
      </div>
    </>
  );
}
