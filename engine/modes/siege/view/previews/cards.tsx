import { definitionsOf, type PreviewProps } from 'rollforge';
import { type JSX, t, useMemo } from 'rollforge/stage';
import type { Creature, Deck, Weapon } from '../../schema/cards.ts';
import { Catalog, MODE_ID } from '../../schema/catalog.ts';
import { CardFace } from '../cards/card.tsx';
import { ContentContext } from '../content-context.ts';
import { rulesOf } from './rules.ts';

const MOST_BRANCHES = 8;

/** How cards of one kind combine into others. */
interface Lineage {
  title: string;
  kind: string;
  next(id: string): string | undefined;
  /** What combines into a card, and how many of each. */
  partsOf(id: string): [id: string, copies: number][];
}

type CardProps = PreviewProps<object> & { lineage?: Lineage };

/** A card, and under it all that it is made from. */
function Tree(props: Required<CardProps> & { id: string; above: string[]; copies?: number }): JSX.Element {
  const { id, copies, above, lineage, definition, link } = props;
  const leadsHere = ([part]: [string, number]): number => Number(part === definition.id);
  const parts = above.includes(id) ? [] : lineage.partsOf(id).sort((a, b) => leadsHere(b) - leadsHere(a));
  return (
    <li>
      {link(lineage.kind, id, copies ? `×${copies}` : undefined)}
      {parts.length > 0 && (
        <ul>
          {parts.slice(0, MOST_BRANCHES).map(([part, count]) => (
            <Tree key={part} {...props} id={part} copies={count} above={[...above, id]} />
          ))}
        </ul>
      )}
    </li>
  );
}

function FamilyTree(props: Required<CardProps>): JSX.Element | null {
  const { definition, lineage } = props;
  const line = new Set([definition.id]);
  for (const form of line) line.add(lineage.next(form) ?? form);
  const top = [...line].at(-1) ?? definition.id;
  if (lineage.partsOf(top).length === 0) return null;
  return (
    <figure class="siege-preview-lineage">
      <figcaption>
        <strong>{lineage.title}</strong>
      </figcaption>
      <ul>
        <Tree {...props} id={top} above={[]} />
      </ul>
    </figure>
  );
}

/** One card as the game shows it. */
export function CardPreview({ lineage, ...props }: CardProps): JSX.Element {
  const { content, game, definition, assetUrl } = props;
  const catalog = useMemo(() => game && new Catalog(content, game), [content, game]);
  return (
    <div class="siege-preview-card">
      {catalog && (
        <ContentContext.Provider value={{ catalog, assetUrl }}>
          <CardFace id={definition.id} />
        </ContentContext.Provider>
      )}
      {lineage && <FamilyTree {...props} lineage={lineage} />}
    </div>
  );
}

export function CreaturePreview(props: PreviewProps<Creature>): JSX.Element {
  const creatures = definitionsOf<Creature>(props.content, MODE_ID, 'creatures');
  const copies = rulesOf(props)?.army.evolve_copies ?? 0;
  const sources = new Map<string | undefined, string[]>();
  for (const { id, evolves_to } of Object.values(creatures))
    if (!sources.get(evolves_to)?.push(id)) sources.set(evolves_to, [id]);
  const lineage: Lineage = {
    title: t('Evolution'),
    kind: 'creatures',
    next: (id) => creatures[id]?.evolves_to,
    partsOf: (id) => sources.get(id)?.map((source) => [source, copies]) ?? [],
  };
  return <CardPreview {...props} lineage={lineage} />;
}

export function WeaponPreview(props: PreviewProps<Weapon>): JSX.Element {
  const weapons = definitionsOf<Weapon>(props.content, MODE_ID, 'weapons');
  const lineage: Lineage = {
    title: t('Recipes'),
    kind: 'weapons',
    next: (id) => Object.values(weapons).find(({ recipe }) => recipe?.[id])?.id,
    partsOf: (id) => Object.entries(weapons[id]?.recipe ?? {}),
  };
  return <CardPreview {...props} lineage={lineage} />;
}

export function DeckPreview({ definition: { cards }, link }: PreviewProps<Deck>): JSX.Element {
  const total = Object.values(cards).reduce((sum, copies) => sum + copies, 0);
  return (
    <figure>
      <figcaption>
        <strong>{t('{total} cards, and the odds of each', { total })}</strong>
      </figcaption>
      <div class="siege-preview-deck">
        {Object.entries(cards).map(([id, copies]) =>
          link('cards', id, `${Math.round((copies / total) * 100)}%`),
        )}
      </div>
    </figure>
  );
}
