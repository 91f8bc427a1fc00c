import { big, type Marks, type ViewHost } from 'rollforge';
import { type JSX, MarkList, t } from 'rollforge/stage';
import { isDie, type Piece, shapeOf } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import type { Catalog, Kinds } from '../../schema/catalog.ts';

const MOST_BADGES = 3;

/** What is on a piece, and for a die on each of its faces. */
export function marksOn(table: Table, piece: Piece): Marks {
  const { variables, modifiers } = table.runtime.marksOf(piece);
  const faces = isDie(piece) && table.roster.marksFaces ? table.parts.facesOf(piece) : [];
  const onFaces = faces.flatMap((face) =>
    table.runtime.marksOf(face).modifiers.map((mark) => ({
      ...mark,
      id: `${mark.id} ${face.side}`,
      name: t('{name} on its {face}', { name: mark.name, face: shapeOf(face.die).faces[face.side] }),
    })),
  );
  return { variables, modifiers: [...modifiers, ...onFaces] };
}

export const markNames = ({ modifiers }: Marks): string[] => modifiers.map(({ name }) => name);

/** A modifier with this tag shows as a sheen over its whole piece. */
const EDITION = 'edition';

/** Small signs on the edge of a piece, and an edition's sheen over it. Its tooltip spells them out. */
export function Badges({ table, piece, host }: { table: Table; piece: Piece; host: ViewHost }): JSX.Element {
  const { variables, modifiers } = marksOn(table, piece);
  const edition = modifiers.find(({ id }) => table.catalog.find('modifiers', id)?.tags.includes(EDITION));
  return (
    <>
      {edition && <span class="table-sheen" style={{ '--tint': edition.color }} aria-hidden="true" />}
      <span class="table-badges" aria-hidden="true">
        {modifiers.slice(0, MOST_BADGES).map(({ id, name, art, color }) => (
          <i key={id} class="table-seal" style={{ '--tint': color }}>
            {art ? <img src={host.assetUrl(art)} alt="" draggable={false} /> : [...name][0]}
          </i>
        ))}
        {variables.slice(0, 1).map(({ id, value }) => (
          <i key={id}>{big.format(big.fromJson(value))}</i>
        ))}
        {isDie(piece) && piece.shape && <i class="table-carved">d{piece.shape.faces.length}</i>}
      </span>
    </>
  );
}

export function MarkDetails({
  table,
  piece,
  host,
}: {
  table: Table;
  piece: Piece;
  host: ViewHost;
}): JSX.Element {
  return (
    <>
      {table.isOff(piece) && <p data-tone="multiply">{t('It is switched off.')}</p>}
      <MarkList marks={marksOn(table, piece)} assetUrl={host.assetUrl} detailed />
    </>
  );
}

export const rarityOf = (catalog: Catalog, type: object): Kinds['rarities'] | undefined =>
  catalog.find('rarities', (type as { rarity?: string }).rarity ?? '');

export function Rarity({ table, type }: { table: Table; type: object }): JSX.Element | null {
  const rarity = rarityOf(table.catalog, type);
  return rarity ? (
    <small class="table-rarity" style={{ '--tint': rarity.color }}>
      {rarity.name}
    </small>
  ) : null;
}
