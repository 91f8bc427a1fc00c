import type { JSX } from 'preact';
import { grouped } from '../../engine/core/grouped.ts';
import type { Creature, Deck, Weapon } from '../../engine/modes/siege/schema/cards.ts';
import type { SiegeRules } from '../../engine/modes/siege/schema/games.ts';
import { CardPreview } from '../../engine/modes/siege/view/cards/card-preview.tsx';
import { type Content, definitionsOf } from '../../engine/packs/content.ts';
import { t } from '../../engine/stage/text.ts';
import { Mention } from '../forms/pickers.tsx';
import { go, pageOf } from '../shell/route.ts';
import { useProject } from '../ui/context.ts';
import type { PreviewProps } from './preview-props.ts';

const MOST_BRANCHES = 8;

const all = <Fields,>(content: Content, kind: string) => definitionsOf<Fields>(content, 'siege', kind);

function Link({
  kind,
  id,
  current,
  note,
}: {
  kind: string;
  id: string;
  current?: boolean;
  note?: string;
}): JSX.Element {
  const record = useProject().find([kind], id);
  return (
    <button type="button" class="ed-node" aria-current={current} onClick={() => record && go(pageOf(record))}>
      <Mention kinds={[kind]} id={id} />
      {note && <small>{note}</small>}
    </button>
  );
}

interface TreeProps {
  kind: string;
  id: string;
  current: string;
  /** What combines into a card, and how many of each. */
  partsOf(id: string): [id: string, copies: number][];
  above?: readonly string[];
  copies?: number;
}

/** A card, and under it all that it is made from. */
function Tree({ id, copies, above = [], ...shared }: TreeProps): JSX.Element {
  const leadsHere = ([part]: [string, number]): number => Number(part === shared.current);
  const parts = above.includes(id)
    ? []
    : shared
        .partsOf(id)
        .sort((a, b) => leadsHere(b) - leadsHere(a))
        .slice(0, MOST_BRANCHES);
  return (
    <li>
      <Link
        kind={shared.kind}
        id={id}
        current={id === shared.current}
        note={copies ? `×${copies}` : undefined}
      />
      {parts.length > 0 && (
        <ul>
          {parts.map(([part, count]) => (
            <Tree key={part} {...shared} id={part} copies={count} above={[...above, id]} />
          ))}
        </ul>
      )}
    </li>
  );
}

function CardWithTree({
  title,
  next,
  tree,
  ...props
}: PreviewProps & {
  title: string;
  next(id: string): string | undefined;
  tree: Pick<TreeProps, 'kind' | 'partsOf'>;
}): JSX.Element {
  const { id } = props.definition;
  const line = new Set([id]);
  for (const form of line) line.add(next(form) ?? form);
  const top = [...line].at(-1) ?? id;
  return (
    <div class="ed-card-preview">
      <CardPreview content={props.content} id={id} assetUrl={props.assetUrl} />
      {tree.partsOf(top).length > 0 && (
        <figure class="ed-lineage">
          <figcaption>
            <strong>{title}</strong>
          </figcaption>
          <ul>
            <Tree {...tree} id={top} current={id} />
          </ul>
        </figure>
      )}
    </div>
  );
}

export const gameIn = (content: Content): SiegeRules | undefined =>
  Object.values(all<SiegeRules>(content, 'games'))[0];

export function CreaturePreview(props: PreviewProps<Creature>): JSX.Element {
  const creatures = all<Creature>(props.content, 'creatures');
  const copies = gameIn(props.content)?.army.evolve_copies ?? 0;
  const sources = grouped(Object.values(creatures), ({ evolves_to }) => evolves_to);
  const partsOf: TreeProps['partsOf'] = (id) => (sources.get(id) ?? []).map((source) => [source.id, copies]);
  return (
    <CardWithTree
      {...props}
      title={t('Evolution')}
      next={(id) => creatures[id]?.evolves_to}
      tree={{ kind: 'creatures', partsOf }}
    />
  );
}

export function WeaponPreview(props: PreviewProps<Weapon>): JSX.Element {
  const weapons = all<Weapon>(props.content, 'weapons');
  const next = (id: string): string | undefined =>
    Object.values(weapons).find(({ recipe }) => recipe?.[id])?.id;
  return (
    <CardWithTree
      {...props}
      title={t('Recipes')}
      next={next}
      tree={{ kind: 'weapons', partsOf: (id) => Object.entries(weapons[id]?.recipe ?? {}) }}
    />
  );
}

export function PlainCardPreview({ definition, content, assetUrl }: PreviewProps): JSX.Element {
  return (
    <div class="ed-card-preview">
      <CardPreview content={content} id={definition.id} assetUrl={assetUrl} />
    </div>
  );
}

export function DeckPreview({ definition: { cards } }: PreviewProps<Deck>): JSX.Element {
  const total = Object.values(cards).reduce((sum, copies) => sum + copies, 0);
  return (
    <figure>
      <figcaption>
        <strong>{t('{total} cards, and the odds of each', { total })}</strong>
      </figcaption>
      <div class="ed-deck">
        {Object.entries(cards).map(([id, copies]) => (
          <Link key={id} kind="cards" id={id} note={`${Math.round((copies / total) * 100)}%`} />
        ))}
      </div>
    </figure>
  );
}
