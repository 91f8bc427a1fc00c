import { type JSX, t, useEffect, useRef } from 'rollforge/stage';
import { scoreAndTarget, scoreText } from '../../play/figures.ts';
import { turnsOf } from '../../play/rounds.ts';
import { isHeld } from '../../play/state.ts';
import { type Lesson, lessonsFor } from '../lessons.ts';
import type { Session } from '../session.ts';
import { hints, lessonsOn, lessonsSeen } from '../settings.ts';

function adviceFor(session: Session): string | undefined {
  const table = session.scene.table.value;
  const { phase, round, rerolls, dice } = table.state;
  const preview = session.preview.value;
  const { shop, dice: specialDice, items } = session.uses;
  if (phase === 'shop' && round === 2 && shop) {
    return specialDice || items
      ? t('Targets rise fast, so spend to keep up. Press a die or an item of yours to upgrade or sell it.')
      : t('Targets rise fast, so spend to keep up.');
  }
  if (round > 1 || table.state.turn > 1) return undefined;
  const { help } = table.state.game.type;
  if (help || turnsOf(table) > 1) return help?.[0];
  const target = scoreText(table.target());
  if (phase === 'ready')
    return t('Score {target} or more with one hand to win the round. Roll the dice!', { target });
  if (!preview || preview.hidden) return undefined;
  const facts = { hand: preview.score.made.hand.name, ...scoreAndTarget(preview.banked, preview.target) };
  if (preview.enough)
    return t(
      '{hand} scores {total}, which is enough. Score it now, or press dice to lock them and reroll for a richer hand.',
      facts,
    );
  if (rerolls === 0) return t('No rerolls are left, so this hand has to stand.');
  return dice.some(isHeld)
    ? t('Locked dice stay as they are. Reroll the rest: the odds show what you might get.')
    : t(
        '{hand} scores {total}, short of {target}. Press the dice that you want to keep, then reroll.',
        facts,
      );
}

function learn(id: string): void {
  if (!lessonsSeen.peek().includes(id)) lessonsSeen.value = [...lessonsSeen.peek(), id];
}

/** One new lesson for each phase of a round. It counts as given once the player closes it or moves on. */
function useLesson(session: Session, wanted: boolean): Lesson | undefined {
  const { phase, round } = session.scene.state;
  const moment = `${round} ${phase}`;
  const given = useRef<{ moment: string; id: string }>(undefined);
  const fresh = (wanted ? lessonsFor(session) : []).filter(({ id }) => !lessonsSeen.value.includes(id));
  if (given.current?.moment !== moment) {
    const next = fresh.find(({ id }) => id !== given.current?.id);
    given.current = next && { moment, id: next.id };
  }
  const id = given.current?.id;
  useEffect(() => (id === undefined ? undefined : () => learn(id)), [id]);
  return fresh.find((lesson) => lesson.id === id);
}

/** Teaches the game through its first round and first shop, and from then on each system as it is first met. */
export function Coach({ session }: { session: Session }): JSX.Element {
  const advice = hints.value ? adviceFor(session) : undefined;
  const { round, phase } = session.scene.state;
  const advising = hints.value && (round === 1 || (round === 2 && phase === 'shop'));
  const lesson = useLesson(session, lessonsOn.value && !advising);
  return (
    <div class="table-coach" role="status">
      {advice && <p>{advice}</p>}
      {lesson && (
        <p data-lesson>
          {lesson.text}
          <button type="button" data-press="once" aria-label={t('Got it')} onClick={() => learn(lesson.id)}>
            ×
          </button>
        </p>
      )}
    </div>
  );
}
