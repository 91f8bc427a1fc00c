import { type JSX, t } from 'rollforge/stage';
import { LIMITS } from '../../schema/pieces.ts';
import { canArrange, cycleSort, pressRoll, pressScore } from '../actions.ts';
import { Action } from '../parts/controls.tsx';
import type { Session } from '../session.ts';
import { sortOrder } from '../settings.ts';
import { dollars } from '../words.ts';

export function ArrangeButton({ session }: { session: Session }): JSX.Element {
  return (
    <Action
      class="table-minor table-arranges"
      shortcut="A"
      onPress={() => {
        session.overlay.value = { kind: 'arrange' };
      }}
    >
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
  const pay = preview?.enough && !preview.hidden && session.uses.shop ? preview.receipt : undefined;
  const first = phase === 'ready';
  return (
    <div class="table-actions">
      {canArrange(session) && <ArrangeButton session={session} />}
      {!session.scene.table.value.rules.ordered.dice && (
        <Action class="table-minor table-sorts" shortcut="O" repeats onPress={cycleSort}>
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
        title={pay?.lines.map(({ name, amount }) => `${name} ${dollars(amount, 'signed')}`).join('\n')}
        onPress={() => pressScore(session)}
      >
        {words.score ?? t('Score')}{' '}
        {pay && (
          <span class="table-count">
            {dollars(pay.total, 'signed')}
            {!preview?.surePay && '?'}
          </span>
        )}
      </Action>
      <HandsButton session={session} />
    </div>
  );
}
