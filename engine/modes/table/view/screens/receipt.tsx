import { inWrittenOrder } from 'rollforge';
import { type JSX, t } from 'rollforge/stage';
import { describeGameText } from '../../play/describe.ts';
import type { TableEvent } from '../../play/events.ts';
import { type ReceiptLine, receiptOf } from '../../play/tally.ts';
import { pressCollect } from '../actions.ts';
import { Action } from '../parts/controls.tsx';
import type { Session } from '../session.ts';
import { dollars } from '../words.ts';

/** What a round paid, line by line. A payout that can be explained shows even when it paid nothing. */
export function Receipt({
  session,
  events,
}: {
  session: Session;
  events: readonly TableEvent[];
}): JSX.Element {
  const table = session.scene.table.value;
  const { shop } = session.uses;
  const { payouts } = table.state.game.type;
  const { lines, total } = receiptOf(events);
  const rescuer = events.flatMap((step) => (step.kind === 'rescue' ? step.source.type.name : []))[0];
  const listed = inWrittenOrder(payouts).flatMap(
    ([payout, { name, description }]): ReceiptLine | ReceiptLine[] => {
      const unpaid = description && !rescuer ? { payout, name, amount: 0 } : [];
      return lines.find((line) => line.payout === payout) ?? unpaid;
    },
  );
  const again = rescuer && session.run.game.table.state.round === table.state.round;
  const collect = total > 0 ? t('Collect {money}', { money: dollars(total) }) : t('To the shop');
  return (
    <div class="table-receipt">
      {rescuer && (
        <p role="status">
          {t('You missed, and {name} spent a spare life on it.', { name: rescuer })}{' '}
          {again && t('The last round has to be won, so you play it again.')}
        </p>
      )}
      <ul aria-label={t('Winnings')}>
        {(shop ? [...listed, ...lines.filter(({ payout }) => !payout)] : []).map(
          ({ payout, name, amount }, at) => {
            const how = payout && payouts[payout]?.description;
            return (
              <li key={at} data-paid={amount !== 0} style={{ '--line': at }}>
                <span>{name}</span>{' '}
                <b data-tone={amount < 0 ? 'multiply' : 'money'}>{dollars(amount, 'signed')}</b>
                {how && <small>{describeGameText(table, how)}</small>}
              </li>
            );
          },
        )}
      </ul>
      <Action class="table-go" shortcut="C" leads onPress={() => pressCollect(session)}>
        {shop ? collect : t('Next round')}
      </Action>
    </div>
  );
}
