import { type JSX, t } from 'rollforge/stage';
import { LIMITS } from '../../schema/pieces.ts';
import { canArrange, cycleSort, pressCollect, pressKey, pressRoll, pressScore } from '../actions.ts';
import { Action } from '../parts/controls.tsx';
import type { ReceiptLine } from '../scene.ts';
import type { Session } from '../session.ts';
import { sortOrder } from '../settings.ts';
import { dollars } from '../words.ts';

export function ArrangeButton({ session }: { session: Session }): JSX.Element {
  return (
    <Action class="table-minor" shortcut="A" onPress={() => pressKey(session, 'a')}>
      {t('Arrange')}
    </Action>
  );
}

export function HandsButton({ session }: { session: Session }): JSX.Element | null {
  if (!session.uses.hands && !session.scene.state.game.type.help) return null;
  return (
    <Action
      class="table-minor"
      shortcut="H"
      onPress={() => {
        session.overlay.value = { kind: 'hands' };
      }}
    >
      {session.uses.hands ? t('Hands') : t('Rules')}
    </Action>
  );
}

export function RoundActions({ session }: { session: Session }): JSX.Element {
  const { phase, rerolls, game } = session.scene.state;
  const { words } = game.type;
  const counted = game.type.rerolls < LIMITS.rerolls;
  const preview = session.preview.value;
  const sorts = { pool: t('Sort: off'), face: t('Sort: face'), kind: t('Sort: kind') };
  const first = phase === 'ready';
  return (
    <div class="table-actions">
      {canArrange(session) ? (
        <ArrangeButton session={session} />
      ) : (
        <Action class="table-minor" shortcut="O" repeats onPress={cycleSort}>
          {sorts[sortOrder.value]}
        </Action>
      )}
      <Action
        class="table-roll"
        shortcut="R"
        leads
        enabled={session.allows({ type: first ? 'roll' : 'reroll' })}
        onPress={() => pressRoll(session)}
        onRefused={() => pressRoll(session)}
      >
        {first ? t('Roll') : (words.reroll ?? t('Reroll'))}{' '}
        {!first && counted && <span class="table-count">{rerolls}</span>}
      </Action>
      <Action
        class={
          preview && !preview.hidden && !preview.last && preview.score.total !== 0
            ? 'table-go'
            : 'table-short'
        }
        shortcut="S"
        enabled={preview !== undefined}
        onPress={() => pressScore(session)}
      >
        {words.score ?? t('Score')}{' '}
        {preview?.enough && !preview.hidden && session.uses.shop && (
          <span class="table-count">{dollars(preview.receipt.total, 'signed')}</span>
        )}
      </Action>
      <HandsButton session={session} />
    </div>
  );
}

export function Receipt({
  session,
  lines,
}: {
  session: Session;
  lines: readonly ReceiptLine[];
}): JSX.Element {
  const { shop } = session.uses;
  const names = [...new Set(lines.map(({ name }) => name))];
  const sum = (name?: string): number =>
    lines.reduce((total, line) => total + (name === undefined || line.name === name ? line.amount : 0), 0);
  const collect = sum() > 0 ? t('Collect {money}', { money: dollars(sum()) }) : t('To the shop');
  return (
    <div class="table-receipt">
      <ul aria-label={t('Winnings')}>
        {(shop ? names : []).map((name, at) => (
          <li key={name} style={{ '--line': at }}>
            {name} <b data-tone="money">{dollars(sum(name), 'signed')}</b>
          </li>
        ))}
      </ul>
      <Action class="table-go" shortcut="C" leads onPress={() => pressCollect(session)}>
        {shop ? collect : t('Next round')}
      </Action>
    </div>
  );
}
