import type { JSX } from 'preact';
import * as big from '../../engine/core/big.ts';
import { dieTypeOf } from '../../engine/modes/table/content/catalog.ts';
import type { TableRules } from '../../engine/modes/table/content/game-kind.ts';
import type { DieFields, Item } from '../../engine/modes/table/content/kinds.ts';
import { CardFace, DieFace } from '../../engine/modes/table/view/faces.tsx';
import { t } from '../../engine/stage/text.ts';
import { Curve, steps } from './curve.tsx';
import type { PreviewProps } from './preview-props.ts';

const percent = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

export function DiePreview({ definition, assetUrl }: PreviewProps<DieFields>): JSX.Element {
  const die = dieTypeOf(definition);
  const total = die.weights.reduce((sum, weight) => sum + weight, 0);
  const chances = new Map<number, number>();
  for (const [side, face] of die.faces.entries())
    chances.set(face, (chances.get(face) ?? 0) + die.weights[side] / total);
  const mean = [...chances].reduce((sum, [face, chance]) => sum + face * chance, 0);
  const tallest = Math.max(...chances.values());
  return (
    <figure class="ed-odds">
      <figcaption>
        <strong>{t('The odds of one roll')}</strong>
        <span class="muted">{t('Average {mean}, before any rule', { mean: Number(mean.toFixed(2)) })}</span>
      </figcaption>
      <ul>
        {[...chances].map(([face, chance]) => (
          <li key={face}>
            <span class="visually-hidden">{face}: </span>
            <span>{percent(chance)}</span>
            <i style={{ '--share': chance / tallest }} />
            <DieFace die={die} value={face} assetUrl={assetUrl} />
          </li>
        ))}
      </ul>
    </figure>
  );
}

export function PiecePreview({
  definition,
  assetUrl,
}: PreviewProps<Pick<Item, 'name' | 'color' | 'art'>>): JSX.Element {
  return (
    <div class="ed-piece">
      <CardFace card={definition} assetUrl={assetUrl} />
      <strong>{definition.name}</strong>
    </div>
  );
}

export function TargetsPreview({ definition: { targets, rounds } }: PreviewProps<TableRules>): JSX.Element {
  const targetOf = (round: number): big.Big =>
    big.mul(
      big.fromJson(targets[Math.floor((round - 1) / rounds.length)]),
      rounds[(round - 1) % rounds.length].target_scale,
    );
  const title = t('The score to beat');
  return (
    <Curve
      title={title}
      along={t('round')}
      series={[{ label: title, points: steps(targets.length * rounds.length, targetOf) }]}
    />
  );
}
