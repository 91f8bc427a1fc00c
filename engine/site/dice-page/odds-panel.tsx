import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { chanceOfAtLeast, formatChance } from '../../dice/histogram.ts';
import type { Odds } from '../../dice/index.ts';
import type { OddsOptions } from '../../dice/odds.ts';
import { t } from '../../stage/text.ts';
import { MOST_RIVALS, type PageState, type Rival } from './entry.ts';
import { modeName, VERBATIM } from './expression-form.tsx';
import { OddsChart } from './odds-chart.tsx';
import { type Answer, useOdds } from './use-odds.ts';

const oddsIn = (answer: Answer): Odds | undefined => (typeof answer === 'object' ? answer : undefined);
const rounded = (value: number): number => Number(value.toFixed(2));

function Figures({ answer, least }: { answer: Answer; least: number }): JSX.Element {
  if (typeof answer !== 'object') {
    return (
      <td colSpan={3} class="dice-note">
        {answer ?? t('Calculating…')}
      </td>
    );
  }
  return (
    <>
      <td>{`${rounded(answer.min)}…${rounded(answer.max)}`}</td>
      <td>{rounded(answer.mean)}</td>
      <td>
        <b>{formatChance(chanceOfAtLeast(answer, least))}</b>
      </td>
    </>
  );
}

const ModeNote = ({ mode }: Rival): JSX.Element | null =>
  mode === 'normal' ? null : <small>{modeName(mode)}</small>;

interface Props {
  state: PageState;
  dice: OddsOptions['dice'];
  /** The expression itself is wrong, which the form already explains. */
  invalid: boolean;
  rolled: number | undefined;
  onChange(change: Partial<PageState>): void;
}

export function OddsPanel({ state, dice, invalid, rolled, onChange }: Props): JSX.Element {
  const { entry, rivals } = state;
  const [answer, ...others] = useOdds([entry, ...rivals.map((rival) => ({ ...entry, ...rival }))], dice);
  const odds = oddsIn(answer);
  const usual = Math.round((odds ?? others.map(oddsIn).find(Boolean))?.mean ?? 0);
  const least = state.least.trim() === '' || Number.isNaN(Number(state.least)) ? usual : Number(state.least);

  // The focus goes to a row that was added, and back to the button from one that was removed.
  const panel = useRef<HTMLElement>(null);
  const toFocus = useRef('');
  useLayoutEffect(() => {
    const target = toFocus.current ? panel.current?.querySelector<HTMLElement>(toFocus.current) : undefined;
    toFocus.current = '';
    target?.focus();
    if (target instanceof HTMLInputElement) target.select();
  });
  const setRivals = (changed: Rival[], focus = ''): void => {
    toFocus.current = focus;
    onChange({ rivals: changed });
  };

  return (
    <section
      class="panel dice-odds"
      aria-labelledby="dice-odds"
      aria-busy={[answer, ...others].includes(undefined)}
      ref={panel}
    >
      <header>
        <h2 id="dice-odds">{t('Exact odds')}</h2>
        <label>
          {t('At least')}
          <input
            type="number"
            step="any"
            placeholder={`${usual}`}
            value={state.least}
            onInput={({ currentTarget }) => onChange({ least: currentTarget.value })}
          />
        </label>
      </header>
      {odds ? (
        <OddsChart
          odds={odds}
          rivals={others.map(oddsIn)}
          least={least}
          rolled={rolled}
          onLeast={(total) => onChange({ least: `${total}` })}
        />
      ) : (
        <p class="muted">
          {invalid
            ? t('The odds appear once the expression can be rolled.')
            : typeof answer === 'string'
              ? t(answer)
              : t('Calculating…')}
        </p>
      )}
      <table class="dice-figures">
        <thead>
          <tr>
            <th scope="col">{t('Dice')}</th>
            <th scope="col">{t('Range')}</th>
            <th scope="col">{t('Mean')}</th>
            <th scope="col">{t('{total} or more', { total: least })}</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row" class="series-0">
              <code>{entry.expression.trim() || '–'}</code>
              <ModeNote {...entry} />
            </th>
            <Figures answer={odds ?? '–'} least={least} />
          </tr>
          {rivals.map((rival, index) => (
            <tr key={index}>
              <th scope="row" class={`series-${index + 1}`}>
                <div>
                  <input
                    {...VERBATIM}
                    type="text"
                    aria-label={t('Compared expression {number}', { number: index + 1 })}
                    value={rival.expression}
                    onInput={({ currentTarget }) =>
                      setRivals(rivals.with(index, { expression: currentTarget.value, mode: rival.mode }))
                    }
                  />
                  <button
                    type="button"
                    aria-label={t('Remove {name}', { name: rival.expression })}
                    data-press="once"
                    onClick={() => setRivals(rivals.toSpliced(index, 1), ':scope > button')}
                  >
                    ×
                  </button>
                </div>
                <ModeNote {...rival} />
              </th>
              <Figures answer={others[index]} least={least} />
            </tr>
          ))}
        </tbody>
      </table>
      {rivals.length < MOST_RIVALS && (
        <button
          type="button"
          data-press="once"
          onClick={() =>
            setRivals([...rivals, { expression: entry.expression, mode: entry.mode }], 'tr:last-child input')
          }
        >
          {t('Compare with another roll')}
        </button>
      )}
    </section>
  );
}
