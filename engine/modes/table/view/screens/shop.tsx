import { type JSX, t, useRef } from 'rollforge/stage';
import { buyCommand } from '../../play/commands.ts';
import { describePiece } from '../../play/describe.ts';
import { priceOf, rerollPrice } from '../../play/shop.ts';
import { type Offer, recordOf, shapeOf, type WareKind } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { canArrange, placesFor, pressNext, pressOffer } from '../actions.ts';
import { Action, useDefaultFocus } from '../parts/controls.tsx';
import { dieName, dieText, RichText } from '../parts/details.tsx';
import { HandUpgrade } from '../parts/hands.tsx';
import { MarkDetails, Rarity, rarityOf } from '../parts/marks.tsx';
import { PiecePicture, possibleFaces } from '../parts/pictures.tsx';
import { Scroller } from '../parts/scroller.tsx';
import type { Session } from '../session.ts';
import { dollars, levelText } from '../words.ts';
import { ArrangeButton, HandsButton } from './round.tsx';

/** The shop's rows, from the top. */
const ROWS: readonly (readonly WareKind[])[] = [['items'], ['consumables', 'choices'], ['dice', 'hands']];

function wordsFor(table: Table, offer: Offer): { kind: string; name: string; text: JSX.Element } {
  if (offer.kind === 'hands') {
    return {
      kind: t('Hand upgrade'),
      name: `${offer.type.name} ${levelText(recordOf(table.state, offer.type).level + 1)}`,
      text: <HandUpgrade table={table} hand={offer.type} />,
    };
  }
  if (offer.kind === 'dice') {
    const possible = possibleFaces(shapeOf(offer));
    const only = possible.length < shapeOf(offer).faces.length ? ` (${possible.join(', ')})` : '';
    return { kind: t('Die'), name: dieName(offer), text: <RichText text={dieText(table, offer) + only} /> };
  }
  return {
    kind: offer.kind === 'consumables' ? t('Consumable') : t('Item'),
    name: offer.type.name,
    text: <RichText text={describePiece(table, offer)} />,
  };
}

function OfferCard({
  session,
  offer,
  place,
}: {
  session: Session;
  offer: Offer;
  place: number;
}): JSX.Element {
  const table = session.scene.table.value;
  const { kind, name, text } = wordsFor(table, offer);
  const shelf = table.state.game.type.shop.shelves[offer.shelf ?? ''];
  const rarity = rarityOf(table.catalog, offer.type);
  const affordable = [undefined, ...placesFor(table, place)].some((replace) =>
    session.allows(buyCommand(place, replace)),
  );
  return (
    <button
      type="button"
      class="table-offer"
      data-kind={offer.kind}
      style={{ '--line': place, '--rarity': rarity?.color }}
      aria-disabled={!affordable}
      onClick={() =>
        affordable ? pressOffer(session, place) : session.send(buyCommand(place, placesFor(table, place)[0]))
      }
    >
      <span class="table-offer-picture">
        <PiecePicture table={table} piece={offer} host={session.host} />
      </span>
      <small class="table-offer-kind">
        {shelf?.name ??
          (offer.kind === 'items' && rarity ? <Rarity table={table} type={offer.type} /> : kind)}
      </small>
      <strong>{name}</strong>
      <span class="table-offer-text">
        {text}
        <MarkDetails table={table} piece={offer} host={session.host} />
      </span>
      <b class="table-price">{dollars(priceOf(table, offer))}</b>
    </button>
  );
}

export function Offers({ session }: { session: Session }): JSX.Element {
  const { offers, shopRerolls } = session.scene.state;
  // A sold ware leaves a gap in its row. After a reload only its neighbours tell which that was.
  const known = useRef<WareKind[]>([]);
  const kinds = offers.map(
    (offer, place) =>
      offer?.kind ?? known.current[place] ?? offers.slice(0, place).findLast(Boolean)?.kind ?? 'items',
  );
  known.current = kinds;
  return (
    <Scroller>
      <section
        class="table-offers"
        aria-label={t('Shop')}
        key={shopRerolls}
        ref={useDefaultFocus(true)}
        tabIndex={-1}
      >
        {ROWS.map((row) => (
          <div key={row[0]} class="table-shelf">
            {offers.map((offer, place) => {
              if (!row.includes(kinds[place])) return null;
              return offer ? (
                <OfferCard key={place} session={session} offer={offer} place={place} />
              ) : (
                <span key={place} class="table-sold">
                  {t('Sold')}
                </span>
              );
            })}
          </div>
        ))}
      </section>
    </Scroller>
  );
}

export function ShopActions({ session }: { session: Session }): JSX.Element {
  return (
    <div class="table-actions">
      {canArrange(session) && <ArrangeButton session={session} />}
      {session.uses.offers && (
        <Action
          class="table-roll"
          enabled={session.allows({ type: 'reroll-shop' })}
          onPress={() => session.send({ type: 'reroll-shop' })}
        >
          {t('New offers')} <span class="table-count">{dollars(rerollPrice(session.scene.table.value))}</span>
        </Action>
      )}
      <Action class="table-go" shortcut="N" onPress={() => pressNext(session)}>
        {t('Next round')}
      </Action>
      <HandsButton session={session} />
    </div>
  );
}
