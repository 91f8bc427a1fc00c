import type { JSX } from 'preact';
import type { Comparison } from '../../runs/comparison.ts';
import { bySide, SIDES } from '../../runs/comparison-plan.ts';
import { t } from '../../stage/text.ts';
import { Contributions } from './contributions.tsx';
import { Endings } from './endings.tsx';
import { Openings } from './openings.tsx';
import { WinRates } from './win-rates.tsx';
import { conditions, figureName, sideName, verdictDetail, verdictTitle } from './wording.ts';

function formatFigure(value: number | undefined): string {
  if (value === undefined) return '–';
  return Math.abs(value) >= 1e9
    ? value.toExponential(2)
    : value.toLocaleString('en', { maximumFractionDigits: 2 });
}

function Medians({ comparison }: { comparison: Comparison }): JSX.Element {
  const medians = bySide((side) => {
    const { medianProgress, figures } = comparison[side].summary;
    return new Map([[comparison.progressName, medianProgress], ...Object.entries(figures)]);
  });
  return (
    <section class="comparison-medians">
      <h3>{t('The median run')}</h3>
      <dl>
        {[...new Set([...medians.baseline.keys(), ...medians.modded.keys()])].map((name) => (
          <div key={name}>
            <dt>
              {figureName(name)}{' '}
              {Object.hasOwn(comparison.shifts, name) && <mark>{t(comparison.shifts[name])}</mark>}
            </dt>
            {SIDES.map((side) => (
              <dd key={side} class={side}>
                <span class="visually-hidden">{sideName(side)}</span>
                {formatFigure(medians[side].get(name))}
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The figures and plots of a comparison of at least one seed or opening. It needs no script, so it also serves as the report. */
export function ComparisonView({ comparison }: { comparison: Comparison }): JSX.Element {
  return (
    <div class="comparison">
      <section class={`comparison-verdict ${comparison.verdict}`}>
        <h2 aria-live="polite">{verdictTitle(comparison)}</h2>
        <p>{verdictDetail(comparison)}</p>
        <p class="note">{conditions(comparison)}</p>
      </section>
      {comparison.early && <Openings early={comparison.early} progressName={comparison.progressName} />}
      {comparison.runs.length > 0 && (
        <>
          <WinRates comparison={comparison} />
          <Endings comparison={comparison} />
          <Medians comparison={comparison} />
        </>
      )}
      {comparison.contributions.length > 0 && <Contributions comparison={comparison} />}
    </div>
  );
}
