import { type JSX, t } from 'rollforge/stage';
import type { Summary } from '../../schema/readouts.ts';
import { Portrait } from '../cards/art.tsx';
import { useContent } from '../content-context.ts';
import { amount, clock, labelOf, percent } from '../words.ts';
import { damageSeries, type Series } from './damage-series.ts';

/** Neighbours differ in lightness too, and each band carries its number. */
const BANDS = ['#f2b84b', '#d9485f', '#6db8ff', '#3d9e6b', '#e3b5ff', '#d9772f', '#9fe8de', '#8a7be0'];
const REST = '#8b8496';

const colorOf = ({ id }: Series, index: number): string => (id ? BANDS[index] : REST);

function Bands({ series, times }: { series: Series[]; times: number[] }): JSX.Element {
  const end = times.at(-1) || 1;
  const middles = times.map((time, at) => (50 * (time + (times[at - 1] ?? 0))) / end);
  const floorOf = (index: number): number[] =>
    times.map((_, at) => 100 - 100 * series.slice(0, index).reduce((sum, { shares }) => sum + shares[at], 0));
  const edge = (heights: number[]): string[] => [
    `0,${heights[0]}`,
    ...heights.map((height, at) => `${middles[at]},${height}`),
    `100,${heights.at(-1)}`,
  ];
  return (
    <div class="siege-chart">
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t('Each card’s share of the damage, over time')}
      >
        {series.map((each, index) => (
          <polygon
            key={each.id}
            fill={colorOf(each, index)}
            points={[...edge(floorOf(index + 1)), ...edge(floorOf(index)).reverse()].join(' ')}
          />
        ))}
      </svg>
      {series.map(({ id, shares }, index) => {
        const widest = shares.indexOf(Math.max(...shares));
        const left = `${Math.min(97, Math.max(3, middles[widest]))}%`;
        return (
          shares[widest] > 0.1 && (
            <b key={id} style={{ left, top: `${floorOf(index)[widest] - 50 * shares[widest]}%` }}>
              {index + 1}
            </b>
          )
        );
      })}
    </div>
  );
}

/** Who dealt the damage, and when. */
export function DamageChart({ summary }: { summary: Summary }): JSX.Element {
  const { catalog } = useContent();
  const series = damageSeries(summary, BANDS.length);
  const times = summary.timeline.map(({ seconds }) => seconds);
  if (series.length === 0 || times.length === 0)
    return <p class="siege-empty">{t('No damage was dealt.')}</p>;
  return (
    <div class="siege-damage">
      <div>
        <h3 class="siege-heading">{t('Share of damage over time')}</h3>
        <Bands series={series} times={times} />
        <div class="siege-axis muted">
          {[0, 0.25, 0.5, 0.75, 1].map((share) => (
            <small key={share}>{clock(share * times[times.length - 1])}</small>
          ))}
        </div>
      </div>
      <div>
        <h3 class="siege-heading">{t('Damage by card, without overkill')}</h3>
        <ol aria-label={t('Damage by card')}>
          {series.map((each, index) => {
            const label = each.id ? labelOf(catalog, each.id) : { name: t('Others') };
            return (
              <li key={each.id}>
                <i style={{ background: colorOf(each, index) }}>{index + 1}</i>
                {each.id && <Portrait of={label} />}
                <span class="siege-grow">{label.name}</span>
                <span class="muted">{amount(each.total)}</span>
                <b>{percent(each.share)}</b>
              </li>
            );
          })}
        </ol>
      </div>
    </div>
  );
}
