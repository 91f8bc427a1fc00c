import { type Big, big, type PreviewProps, type Previews, type ThumbnailProps } from 'rollforge';
import { Curve, type JSX, type Series, t } from 'rollforge/stage';
import { describeType } from '../../play/describe.ts';
import { dieTypeOf } from '../../schema/catalog.ts';
import type { TableRules } from '../../schema/games.ts';
import type { Boss, DieFields, Item } from '../../schema/pieces.ts';
import { CardFace, DieFace } from '../faces.tsx';
import type { DieStyle } from '../paint.ts';
import './previews.css';

const THUMBNAIL_FACE = 5;

const percent = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

function DiePreview({ definition, assetUrl, set }: PreviewProps<DieFields>): JSX.Element {
  const die = dieTypeOf(definition);
  const total = die.weights.reduce((sum, weight) => sum + weight, 0);
  const mean = die.faces.reduce((sum, face, side) => sum + (face * die.weights[side]) / total, 0);
  const heaviest = Math.max(...die.weights);
  return (
    <figure class="table-preview-odds">
      <figcaption>
        <strong>{t('The odds of one roll')}</strong>
        <span class="muted">{t('Average {mean}, before any rule', { mean: Number(mean.toFixed(2)) })}</span>
      </figcaption>
      <ul>
        {die.faces.map((face, side) => {
          const weight = die.weights[side];
          const weigh = (step: number) => () =>
            set(['weights'], die.weights.with(side, Math.max(0, weight + step)));
          return (
            <li key={side}>
              <span class="visually-hidden">{face}: </span>
              <span>{percent(weight / total)}</span>
              <i style={{ '--share': weight / heaviest }} />
              <DieFace die={die} value={face} assetUrl={assetUrl} />
              <span>
                <button
                  type="button"
                  aria-label={t('Make {face} rarer', { face })}
                  disabled={weight === 0 || (weight === total && weight <= 1)}
                  onClick={weigh(-1)}
                >
                  −
                </button>
                <button type="button" aria-label={t('Make {face} likelier', { face })} onClick={weigh(1)}>
                  +
                </button>
              </span>
            </li>
          );
        })}
      </ul>
      <p>{describeType(definition)}</p>
    </figure>
  );
}

function PiecePreview({ definition, assetUrl }: PreviewProps<Item | Boss>): JSX.Element {
  return (
    <div class="table-preview-piece">
      <CardFace card={definition} assetUrl={assetUrl} />
      <p>
        <strong>{definition.name}</strong>
        {describeType(definition)}
      </p>
    </div>
  );
}

function TargetsPreview({ definition: { targets, rounds } }: PreviewProps<TableRules>): JSX.Element {
  const targetOf = (round: number): Big =>
    big.mul(
      big.fromJson(targets[Math.floor((round - 1) / rounds.length)]),
      rounds[(round - 1) % rounds.length].target_scale,
    );
  const points: Series['points'] = Array.from({ length: targets.length * rounds.length }, (_, index) => [
    index + 1,
    targetOf(index + 1),
  ]);
  const title = t('The score to beat');
  return <Curve title={title} along={t('round')} series={[{ label: title, points }]} />;
}

function DieThumbnail({ value, assetUrl }: ThumbnailProps): JSX.Element {
  const { glow: _, ...die } = value as DieStyle;
  return (
    <span class="table-preview-thumbnail">
      <DieFace die={die} value={THUMBNAIL_FACE} assetUrl={assetUrl} />
    </span>
  );
}

export const previews: Previews = {
  dice: { preview: DiePreview, thumbnail: DieThumbnail },
  items: { preview: PiecePreview },
  consumables: { preview: PiecePreview },
  bosses: { preview: PiecePreview },
  games: { preview: TargetsPreview },
};
