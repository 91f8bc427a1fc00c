import type { JSX } from 'preact';
import type { EarlyFinding } from '../../runs/early-verdict.ts';
import { t } from '../../stage/text.ts';
import { openingsTitle, percent, reading, sideName } from './wording.ts';

export function Openings({
  early,
  progressName,
}: {
  early: EarlyFinding;
  progressName: string;
}): JSX.Element {
  return (
    <section class="comparison-contributions comparison-openings">
      <h3>{openingsTitle(early, progressName)}</h3>
      <table>
        <thead>
          <tr>
            {[
              t('Mean of'),
              sideName('baseline'),
              sideName('modded'),
              t('Seeds that went worse, and better'),
            ].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {early.gauges.map(({ name, description, baseline, modded, better, worse, clear }) => (
            <tr key={name}>
              <th scope="row">
                {t(description)} {clear && <mark>{t('clear')}</mark>}
              </th>
              <td class="baseline">{reading(baseline)}</td>
              <td class="modded">{reading(modded)}</td>
              <td>
                <div class="comparison-bar">
                  <span class="track">
                    <i class="baseline" style={{ width: percent(worse / early.seeds) }} />
                    <i class="modded" style={{ width: percent(better / early.seeds) }} />
                  </span>
                  {t('{worse} worse, {better} better', { worse, better })}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
