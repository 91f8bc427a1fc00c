// The picture of any definition or piece, the same wherever it shows.
import type { ViewHost } from 'rollforge';
import type { JSX } from 'rollforge/stage';
import { isFace } from '../../play/parts.ts';
import { exampleOf } from '../../play/patterns.ts';
import { isDie, type Piece, type Shape, shapeOf } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import type { Catalog, DieType } from '../../schema/catalog.ts';
import type { Hand } from '../../schema/pieces.ts';
import { type Card, CardFace, DieFace } from '../faces.tsx';
import { shownFace } from '../paint.ts';
import { Badges, rarityOf } from './marks.tsx';

const IVORY = { color: 'ivory' };

export const possibleFaces = ({ faces, weights }: Shape): number[] =>
  faces.filter((_, side) => weights[side] > 0);

export function HandExample({ hand }: { hand: Hand }): JSX.Element {
  return (
    <span class="table-example">
      {exampleOf(hand.pattern).map((face, at) => (
        <DieFace key={at} die={IVORY} value={face} />
      ))}
    </span>
  );
}

interface TypePictureProps {
  catalog: Catalog;
  kind: string;
  type: object;
  host: ViewHost;
}

export function TypePicture({ catalog, kind, type, host: { assetUrl } }: TypePictureProps): JSX.Element {
  if (kind === 'hands') return <HandExample hand={type as Hand} />;
  if (kind === 'dice')
    return (
      <DieFace
        die={type as DieType}
        value={Math.max(...possibleFaces(type as DieType))}
        assetUrl={assetUrl}
      />
    );
  return (
    <CardFace card={type as Card} kind={kind} frame={rarityOf(catalog, type)?.color} assetUrl={assetUrl} />
  );
}

/** With all that is on it. A die shows the face that it lies on, or outside a roll its highest. */
export function PiecePicture({
  table,
  piece,
  host,
}: {
  table: Table;
  piece: Piece;
  host: ViewHost;
}): JSX.Element {
  const { assetUrl } = host;
  if (isFace(piece))
    return <DieFace die={piece.die.type} value={shapeOf(piece.die).faces[piece.side]} assetUrl={assetUrl} />;
  const rolled = table.state.phase === 'rolled';
  return (
    <span class="table-piece">
      {isDie(piece) ? (
        <DieFace
          die={piece.type}
          value={rolled ? shownFace(piece) : Math.max(...possibleFaces(shapeOf(piece)))}
          assetUrl={assetUrl}
        />
      ) : (
        <TypePicture catalog={table.catalog} kind={piece.kind} type={piece.type} host={host} />
      )}
      <Badges table={table} piece={piece} host={host} />
    </span>
  );
}
