import { big, decimal } from 'rollforge';
import { type JSX, t } from 'rollforge/stage';
import { scoreAndTarget, scoreText, sumTexts } from '../../play/figures.ts';
import { totalOf } from '../../play/scoring.ts';
import { activeBoss, recordOf, roundRulesOf } from '../../play/state.ts';
import type { Tally } from '../scene.ts';
import type { Session } from '../session.ts';
import { levelText } from '../words.ts';
import { Figure, WithPopUps } from './controls.tsx';

/** The count in progress, or else the one that scoring would make. */
export function shownTally({ scene, preview }: Session): Tally | undefined {
  if (scene.tally.value || !preview.value || preview.value.hidden) return scene.tally.value;
  const { score, inHand, events, banked, target } = preview.value;
  const result = { kind: 'total', total: score.total, banked, target, passed: undefined } as const;
  return { ...score, hand: score.made.hand, inHand, steps: events, result };
}

function Term({ label, tone, text }: { label: string; tone: string; text: string }): JSX.Element {
  return (
    <span class="table-term" data-tone={tone}>
      <Figure text={text} />
      <small>{label}</small>
    </span>
  );
}

/** On the board's lower edge: who is acting, and then how the round came out. */
function Caption({ tally: { acting, result, steps } }: { tally: Tally }): JSX.Element | null {
  if (acting) {
    return (
      <p key={steps.length} class="table-board-caption" aria-hidden="true">
        {acting.name} <b data-tone={acting.tone}>{acting.text}</b>
      </p>
    );
  }
  if (result?.passed === undefined) return null;
  return (
    <p key="result" class="table-board-caption" data-passed={result.passed}>
      {result.passed ? t('Round won!') : t('Short of the target')}
    </p>
  );
}

/** The sum that makes a score: a live preview while the player decides, and then the count itself. */
export function Scoreboard({ session }: { session: Session }): JSX.Element {
  const { scene } = session;
  const counted = scene.tally.value;
  const tally = shownTally(session);
  const { banked } = scene.state;
  const { hands } = session.uses;
  const hidden = scene.state.dice.some((die) => die.hidden);
  const product = tally ? totalOf(tally.base, tally.bonus, tally.multiplier) : 0;
  const turn = tally?.result?.total ?? product;
  const total = tally?.result?.banked ?? decimal.add(banked, turn);
  const target = tally?.result?.target ?? scene.table.value.target();
  const reached = tally !== undefined && big.compare(total, target) >= 0;
  const share = reached ? 1 : big.toNumber(big.div(total, target));
  const blank = hidden ? '?' : '–';
  const sum = tally && sumTexts(tally);
  const texts = scoreAndTarget(total, target);
  const lucky = session.preview.value?.certain === false && !hidden;
  return (
    <section
      class="table-board"
      aria-label={t('Score')}
      data-counting={counted !== undefined}
      data-reached={reached}
      data-missed={counted?.result?.passed === false}
    >
      <h2>
        <WithPopUps scene={scene} anchor="board">
          {(hands ? tally?.hand.name : undefined) ??
            (activeBoss(scene.state)?.type ?? roundRulesOf(scene.state)).name}
          {tally && hands && <small>{levelText(recordOf(scene.state, tally.hand).level)}</small>}
        </WithPopUps>
      </h2>
      {!hands && (
        <div class="table-sum">
          <Term label={t('Banked')} tone="base" text={scoreText(banked)} />+
          <Term label={t('This turn')} tone="bonus" text={hidden ? '?' : scoreText(turn)} />
        </div>
      )}
      {hands && (
        <div class="table-sum">
          <span class="table-addends">
            <Term label={t('Base')} tone="base" text={sum?.base ?? blank} />+
            <Term label={t('Bonus')} tone="bonus" text={sum?.bonus ?? blank} />
          </span>
          ×<Term label={t('Multiplier')} tone="multiply" text={sum?.multiplier ?? blank} />
        </div>
      )}
      <p class="table-total" aria-live={session.playback.value ? 'off' : 'polite'} aria-atomic="true">
        <Figure text={hidden ? '?' : texts.total} />
        {hands && banked !== 0 && <small>{t('with {banked} banked', { banked: scoreText(banked) })}</small>}
        {hands && big.compare(turn, product) !== 0 && <small>{t('as a rule has changed it')}</small>}
        {lucky && <small>{t('before luck')}</small>}
        <span>/ {texts.target}</span>
      </p>
      <div class="table-meter" aria-hidden="true">
        <div style={{ scale: `${share} 1` }} />
      </div>
      {counted && <Caption tally={counted} />}
    </section>
  );
}
