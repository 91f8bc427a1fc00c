import { type ComponentChildren, type JSX, t } from 'rollforge/stage';
import { CARD_KINDS, RARITIES } from '../../schema/names.ts';
import { useContent } from '../content-context.ts';
import { kindsName, labelOf, percent, rarityName } from '../words.ts';
import { Bar, ColorMark, Portrait, tinted } from './art.tsx';

interface Props {
  odds: Readonly<Record<string, number>>;
  /** What ends a card's row. */
  after?(id: string): ComponentChildren;
}

/** The chance of each rarity at the next roll. */
export function RarityOdds({ odds }: Pick<Props, 'odds'>): JSX.Element {
  const { cards } = useContent().catalog;
  const chanceOf = (rarity: string): number =>
    Object.keys(odds).reduce(
      (sum, id) => sum + (cards.get(id)?.definition.rarity === rarity ? odds[id] : 0),
      0,
    );
  return (
    <ul class="siege-rarities" aria-label={t('Rarity')}>
      {RARITIES.map((rarity) => (
        <li key={rarity} class={`siege-rarity ${rarity}`}>
          {rarityName(rarity)} <b>{percent(chanceOf(rarity))}</b>
        </li>
      ))}
    </ul>
  );
}

/** The chance of each card at the next roll, by kind. */
export function OddsList({ odds, after }: Props): JSX.Element {
  const { catalog } = useContent();
  const best = Math.max(...Object.values(odds));
  const groups = CARD_KINDS.map((kind) => ({
    kind,
    ids: Object.keys(odds).filter((id) => catalog.cards.get(id)?.kind === kind),
  }));
  return (
    <div class="siege-odds">
      {groups.map(({ kind, ids }) => (
        <section key={kind}>
          <h3 class="siege-heading">
            {kindsName(kind)} <span>{percent(ids.reduce((sum, id) => sum + odds[id], 0))}</span>
          </h3>
          <ul>
            {ids.map((id) => {
              const label = labelOf(catalog, id);
              const { rarity } = catalog.card(id).definition;
              return (
                <li key={id} style={tinted(catalog, label.color)}>
                  <Portrait of={label} />
                  <span class="siege-odds-name">
                    <span>
                      {label.name} <ColorMark color={label.color} />{' '}
                      <small class={`siege-rarity ${rarity}`}>{rarityName(rarity)}</small>
                    </span>
                    <Bar share={odds[id] / best} kind="odds" />
                  </span>
                  <b>{percent(odds[id])}</b>
                  {after?.(id)}
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </div>
  );
}
