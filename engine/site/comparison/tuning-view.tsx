import type { ComponentChildren, JSX } from 'preact';
import { isWide, valuesAlong } from '../../runs/tuning/range.ts';
import type { Tuning, TuningPoint } from '../../runs/tuning/tuner.ts';
import { t } from '../../stage/text.ts';
import { tuningConditions, tuningDetail, tuningSubject, tuningTitle } from './tuning-wording.ts';
import { percent, percentRange } from './wording.ts';

const RATES = [0, 0.25, 0.5, 0.75, 1];
const LABELLED = [0, 1, 2, 3, 4, 5, 6].map((sixths) => sixths / 6);

// Places are percentages, so that the plot fills any box while its text and dots keep their size.
const yOf = (rate: number): string => percent(1 - rate);

function Point({ point, x, kind }: { point: TuningPoint; x: string; kind: string }): JSX.Element {
  const [low, high] = point.winRateInterval;
  return (
    <g class={kind}>
      <title>{`${point.value}: ${percent(point.winRate)} (${percentRange(point.winRateInterval)})`}</title>
      <line x1={x} x2={x} y1={yOf(low)} y2={yOf(high)} />
      <circle cx={x} cy={yOf(point.winRate)} r={kind === 'fresh' ? 6 : 4} />
    </g>
  );
}

function Plot({ tuning }: { tuning: Tuning }): JSX.Element {
  const { range, points, curve, proposal, confirmation, target, number } = tuning;
  const scale = isWide(range) ? Math.log : (value: number): number => value;
  const along = (value: number): number =>
    (scale(value) - scale(range.from)) / (scale(range.to) - scale(range.from));
  const xOf = (value: number): string => percent(along(value));
  return (
    <svg class="tuning-plot" role="img" aria-label={t('Win rate against {path}', number)}>
      {proposal && (
        <rect
          class="interval"
          x={xOf(proposal.interval[0])}
          width={percent(along(proposal.interval[1]) - along(proposal.interval[0]))}
          height="100%"
        />
      )}
      {RATES.map((rate) => (
        <g key={rate} class="grid">
          <line x2="100%" y1={yOf(rate)} y2={yOf(rate)} />
          <text y={yOf(rate)} dx="-12" dy="4" text-anchor="end">{`${rate * 100}%`}</text>
        </g>
      ))}
      {valuesAlong(range, LABELLED).map((value) => (
        <text key={value} x={xOf(value)} y="100%" dy="20" text-anchor="middle">
          {value}
        </text>
      ))}
      {number.value >= range.from && number.value <= range.to && (
        <g class="before">
          <line x1={xOf(number.value)} x2={xOf(number.value)} y2="100%" />
          <text x={xOf(number.value)} dy="-7" text-anchor="middle">
            {t('was {value}', number)}
          </text>
        </g>
      )}
      <line class="target" x2="100%" y1={yOf(target)} y2={yOf(target)} />
      {curve.slice(1).map(({ value, winRate }, before) => (
        <line
          key={value}
          class="curve"
          x1={xOf(curve[before].value)}
          y1={yOf(curve[before].winRate)}
          x2={xOf(value)}
          y2={yOf(winRate)}
        />
      ))}
      {points.map((point) => (
        <Point key={point.value} point={point} x={xOf(point.value)} kind="tried" />
      ))}
      {confirmation && <Point point={confirmation} x={xOf(confirmation.value)} kind="fresh" />}
    </svg>
  );
}

function Figures({ tuning: { points, number } }: { tuning: Tuning }): JSX.Element {
  return (
    <details>
      <summary>{t('The figures')}</summary>
      <table>
        <thead>
          <tr>
            {[number.path, t('Runs'), t('Win rate'), t('95% interval')].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {points.map(({ value, runs, winRate, winRateInterval }) => (
            <tr key={value}>
              <th scope="row">{value}</th>
              <td>{runs}</td>
              <td>{percent(winRate)}</td>
              <td>{percentRange(winRateInterval)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

interface Props {
  tuning: Tuning;
  stopped?: boolean;
  /** They stand by the verdict. */
  children?: ComponentChildren;
}

/** A tuning, finished or not. It needs no script, so it also serves as the report. */
export function TuningView({ tuning, stopped, children }: Props): JSX.Element {
  const detail = tuningDetail(tuning);
  return (
    <div class="comparison">
      <section class={`comparison-verdict tuning-verdict ${tuning.verdict ?? ''}`}>
        <div>
          <h2 aria-live="polite">{stopped ? t('Stopped before a verdict') : tuningTitle(tuning)}</h2>
          {detail && <p>{detail}</p>}
          <p class="note">{tuningConditions(tuning)}</p>
        </div>
        {children}
      </section>
      <section class="tuning-figures">
        <div class="comparison-legend">
          <h3>{tuningSubject(tuning)}</h3>
          <span class="tried">{t('Win rate, with its 95% interval')}</span>
          <span class="target">{t('Target')}</span>
          {tuning.proposal && <span class="fresh">{t('Proposal, on fresh seeds')}</span>}
        </div>
        <Plot tuning={tuning} />
        <Figures tuning={tuning} />
      </section>
    </div>
  );
}
