// The shared action bar and offers, with pieces drawn as the table draws them.
import type { RuleReadout } from 'rollforge';
import { ActionBar, type JSX, OfferDialog } from 'rollforge/stage';
import { describePiece, describeType } from '../../play/describe.ts';
import { isFace } from '../../play/parts.ts';
import { isDie, type Piece } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import type { Hand } from '../../schema/pieces.ts';
import type { Session } from '../session.ts';
import { dieText, RichText } from './details.tsx';
import { HandUpgrade } from './hands.tsx';
import { MarkDetails, Rarity } from './marks.tsx';
import { PiecePicture, TypePicture } from './pictures.tsx';

type Option = NonNullable<RuleReadout['offer']>['options'][number];

export const pieceAt = (table: Table, key: number | undefined): Piece | undefined =>
  key === undefined ? undefined : (table.runtime.host.find(key) as Piece | undefined);

/** The actions of items and consumables are on those pieces. The bar has the rest, such as the skipping of a round. */
export function Actions({ session }: { session: Session }): JSX.Element {
  const { host, busy, overlay, readout } = session;
  const table = session.scene.table.value;
  const racked = [...table.state.items, ...table.state.consumables].map(({ key }) => key);
  return (
    <ActionBar
      actions={readout.value.actions.filter(({ holder }) => !racked.includes(holder))}
      send={(command) => session.send(command)}
      assetUrl={host.assetUrl}
      root={host.root}
      busy={busy || overlay.value !== undefined || readout.value.offer !== undefined}
      detailed={table.state.phase === 'ready'}
      picture={({ key }) => {
        const piece = pieceAt(table, key);
        return piece && <PiecePicture table={table} piece={piece} host={host} />;
      }}
    />
  );
}

const SHOWN_KINDS = ['dice', 'items', 'consumables', 'hands', 'bosses', 'choices', 'modifiers'] as const;

export function OpenOffer({ session }: { session: Session }): JSX.Element | null {
  const { offer } = session.readout.value;
  const table = session.scene.table.value;
  const { host } = session;
  if (!offer || session.busy) return null;
  const typeOf = ({ kind, id }: Option) => {
    const known = SHOWN_KINDS.find((each) => each === kind);
    return known && table.catalog.find(known, id);
  };
  const picture = (option: Option): JSX.Element | undefined => {
    const [piece, type] = [pieceAt(table, option.piece), typeOf(option)];
    if (piece) return <PiecePicture table={table} piece={piece} host={host} />;
    return type && <TypePicture catalog={table.catalog} kind={option.kind} type={type} host={host} />;
  };
  const describe = (option: Option): JSX.Element | undefined => {
    const [piece, type] = [pieceAt(table, option.piece), typeOf(option)];
    if (!type || isFace(piece)) return undefined;
    if (option.kind === 'hands') return <HandUpgrade table={table} hand={type as Hand} />;
    const held = piece && (isDie(piece) ? dieText(table, piece) : describePiece(table, piece));
    return (
      <>
        <Rarity table={table} type={type} />
        <RichText text={held ?? option.description ?? describeType(type)} />
        {piece && <MarkDetails table={table} piece={piece} host={host} />}
      </>
    );
  };
  return (
    <OfferDialog
      // One offer may follow another, and is then dealt afresh.
      key={offer.title}
      offer={offer}
      send={(command) => session.send(command)}
      assetUrl={host.assetUrl}
      picture={picture}
      describe={describe}
    />
  );
}
