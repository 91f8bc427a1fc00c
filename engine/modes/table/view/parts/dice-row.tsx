import { type JSX, t, useRef } from 'rollforge/stage';
import { lacksRoom } from '../../play/pieces.ts';
import { priceOf, slotPrice } from '../../play/shop.ts';
import { type Die, isHeld } from '../../play/state.ts';
import { pressDie, shownOrder } from '../actions.ts';
import type { Session } from '../session.ts';
import { dollars } from '../words.ts';
import { WithPopUps } from './controls.tsx';
import { DieDetails, dieName } from './details.tsx';
import { Badges, markNames, marksOn } from './marks.tsx';
import { movable } from './reorder.ts';
import { TooltipButton } from './tooltip.tsx';

function badgeOf({ scene }: Session, die: Die): { kind: string; text: string } | undefined {
  const { state } = scene;
  const { words } = state.game.type;
  if (state.phase === 'shop') {
    const text = `▲ ${dollars(priceOf(scene.table.value, die))}`;
    return die.level < die.type.topLevel ? { kind: 'upgrade', text } : undefined;
  }
  if (state.phase !== 'rolled') return undefined;
  if (die.bossLocked)
    return words.seized ? { kind: 'kept', text: words.seized } : { kind: 'boss', text: t('Seized') };
  if (die.choice === 'made') return { kind: 'locked', text: t('Chosen') };
  if (die.locked) return { kind: 'locked', text: words.locked ?? t('Locked') };
  return die.choice === 'open' ? { kind: 'choose', text: t('Choose') } : undefined;
}

/** The tray draws the die over `.table-die-spot`. This is its name, its state and what the player presses. */
function DieButton({
  session,
  place,
  shown,
}: {
  session: Session;
  place: number;
  shown: number;
}): JSX.Element {
  const { scene, host } = session;
  const { phase, dice } = scene.state;
  const die = dice[place];
  const badge = badgeOf(session, die);
  const rolled = phase === 'rolled';
  const inHand =
    session.uses.hands &&
    !dice.some(({ hidden }) => hidden) &&
    (scene.tally.value ?? session.preview.value)?.inHand[place];
  const name = dieName(die);
  const table = scene.table.value;
  const showing = die.hidden
    ? t('{name}, face down', { name })
    : t('{name}, showing {face}', { name, face: die.value });
  return (
    <TooltipButton
      class="table-die"
      {...(table.rules.ordered.dice && movable(session, 'dice', place))}
      data-place={place}
      data-in-hand={inHand}
      data-acting={scene.tally.value?.acting?.key === die.key}
      aria-label={[rolled ? showing : name, badge?.text, ...markNames(marksOn(table, die))]
        .filter(Boolean)
        .join(', ')}
      aria-pressed={rolled ? isHeld(die) : undefined}
      aria-disabled={session.busy}
      tip={() => <DieDetails table={scene.table.value} die={die} host={host} />}
      onPress={() => pressDie(session, place)}
    >
      <WithPopUps scene={scene} anchor={`piece-${die.key}`}>
        <span class="table-die-spot" />
        <Badges table={table} piece={die} host={host} />
      </WithPopUps>
      <span class="table-die-badge" data-kind={badge?.kind}>
        {badge?.text ?? (rolled && shown < 10 && <span class="table-key">{(shown + 1) % 10}</span>)}
      </span>
      <span class="table-die-name" data-silenced={die.silenced || table.isOff(die)}>
        {(session.uses.dice || session.uses.hands) && name}
      </span>
    </TooltipButton>
  );
}

export function DiceRow({ session }: { session: Session }): JSX.Element {
  const table = session.scene.table.value;
  const { phase, dice } = table.state;
  const settled = useRef<number[]>([]);
  const order = shownOrder(table);
  // Dice keep their places while they tumble, so that sorting gives nothing away.
  if (!session.playback.value || settled.current.length !== dice.length) settled.current = order;
  const forSale = phase === 'shop' && !lacksRoom(table, 'dice');
  return (
    <fieldset
      class="table-dice"
      aria-label={t('Your dice')}
      style={{ '--dice': dice.length + Number(forSale) }}
    >
      {settled.current.map((place, shown) => (
        <DieButton key={dice[place].key} session={session} place={place} shown={shown} />
      ))}
      {session.uses.hands && phase !== 'shop' && (
        <p class="table-legend" data-shown={phase === 'rolled' && !dice.some(({ hidden }) => hidden)}>
          {t('Underlined dice make the hand, and add to its base.')}
        </p>
      )}
      {forSale && (
        <button
          type="button"
          class="table-die table-slot"
          data-press="once"
          aria-label={`${t('Extra die')} ${dollars(slotPrice(table))}`}
          aria-disabled={!session.allows({ type: 'buy-slot' })}
          onClick={() => session.send({ type: 'buy-slot' })}
        >
          <span class="table-die-spot" aria-hidden="true">
            +
          </span>
          <span class="table-die-badge" data-kind="upgrade">
            {dollars(slotPrice(table))}
          </span>
          <span class="table-die-name">{t('Extra die')}</span>
        </button>
      )}
    </fieldset>
  );
}
