import { big } from 'rollforge';
import { type JSX, t } from 'rollforge/stage';
import type { Odds } from '../../play/odds.ts';
import { sizeOf } from '../../play/patterns.ts';
import { multiplierAt, patternOf, pointsAt } from '../../play/scoring.ts';
import { recordOf } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import type { Hand } from '../../schema/pieces.ts';
import type { Session } from '../session.ts';
import { levelText, percent } from '../words.ts';
import { HandExample } from './pictures.tsx';

const oddsText = ({ chances, exact }: Odds, hand: Hand): string =>
  `${exact ? '' : '≈'}${percent(chances.get(hand) ?? 0)}`;

export function HandWorth({ table, hand, level }: { table: Table; hand: Hand; level: number }): JSX.Element {
  return (
    <span class="table-worth">
      <b data-tone="base">{big.format(pointsAt(table, hand, level))}</b>
      <b data-tone="multiply">×{big.format(multiplierAt(table, hand, level))}</b>
    </span>
  );
}

/** What one more level does for a hand. */
export function HandUpgrade({ table, hand }: { table: Table; hand: Hand }): JSX.Element {
  const { level, plays } = recordOf(table.state, hand);
  return (
    <>
      <HandWorth table={table} hand={hand} level={level} /> →{' '}
      <HandWorth table={table} hand={hand} level={level + 1} />
      <small>{t('Times scored: {plays}', { plays })}</small>
    </>
  );
}

/** The hands that this pool can make, best first, each with its odds on the next reroll. */
export function HandTable({ session, examples }: { session: Session; examples?: boolean }): JSX.Element {
  const { state, catalog } = session.scene.table.value;
  const odds = session.odds.value;
  const preview = session.preview.value;
  const present = session.scene.tally.value?.hand ?? (preview?.hidden ? undefined : preview?.score.made.hand);
  const worth = (hand: Hand): number => hand.points * hand.multiplier;
  const hands = catalog
    .all('hands')
    .filter((hand) => sizeOf(patternOf(session.scene.table.value, hand)) <= state.dice.length)
    .sort((a, b) => worth(b) - worth(a));
  return (
    <table class="table-hands">
      <caption>
        {t('Reroll: the odds that each is your best hand once you reroll the dice that are not locked.')}
      </caption>
      <thead>
        <tr>
          <th scope="col">{t('Hand')}</th>
          <th scope="col">{t('Worth')}</th>
          <th scope="col">{odds?.exact === false ? t('Estimate') : t('Reroll')}</th>
        </tr>
      </thead>
      <tbody>
        {hands.map((hand) => {
          const { level } = recordOf(state, hand);
          const chance = odds?.chances.get(hand) ?? 0;
          return (
            <tr key={hand.id} aria-current={hand.id === present?.id}>
              <th scope="row">
                {hand.name} {level > 0 && <small>{levelText(level)}</small>}
                {examples && <HandExample hand={hand} />}
              </th>
              <td>
                <HandWorth table={session.scene.table.value} hand={hand} level={level} />
              </td>
              <td class="table-chance" style={{ '--chance': `${100 * chance}%` }}>
                {odds && chance > 0 ? oddsText(odds, hand) : '·'}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** The likeliest hands after a reroll, for screens with no room for the whole table. */
export function OddsStrip({ session }: { session: Session }): JSX.Element {
  const odds = session.odds.value;
  const likeliest = [...(odds?.chances ?? [])].sort((a, b) => b[1] - a[1]).slice(0, 3);
  return (
    <ul class="table-odds-strip" aria-label={t('Odds on the next reroll')}>
      {odds && <li class="table-odds-label">{t('If you reroll')}</li>}
      {likeliest.map(([hand]) => (
        <li key={hand.id}>
          <b>{odds && oddsText(odds, hand)}</b> {hand.name}
        </li>
      ))}
    </ul>
  );
}
