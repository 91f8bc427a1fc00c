import { type JSX, t, useEffect, useState } from 'rollforge/stage';
import { useContent, useGameId } from '../content-context.ts';
import { useHoldings, useHud, usePlay } from '../play-context.ts';
import { showTutorial, taught } from '../settings.ts';
import { lessonsOf } from './lessons.ts';

/** Long enough to read one that the player happens to have done already. */
const LEAST_SECONDS = 3;

/** Hints, one at a time, each when it first matters. They move on as the player does each thing. */
export function Tutorial(): JSX.Element | null {
  const hud = useHud();
  const game = useGameId();
  const known = taught(game);
  const all = lessonsOf({ ...usePlay(), hud, holdings: useHoldings(), catalog: useContent().catalog });
  const left = all.filter(({ id }) => !known.value.includes(id));
  const [shown, setShown] = useState<{ id: string; since: number; learnt: boolean }>();
  const lesson = left.find(({ id }) => id === shown?.id);
  const finish = (): void => {
    showTutorial(game).value = false;
    known.value = [];
  };

  useEffect(() => {
    const next = left.find(({ due }) => due);
    const age = hud.seconds - (shown?.since ?? 0);
    if (left.length === 0) finish();
    else if (!lesson || !shown) {
      if (next) setShown({ id: next.id, since: hud.seconds, learnt: false });
    } else if (age >= (shown.learnt ? LEAST_SECONDS : lesson.seconds))
      known.value = [...known.value, lesson.id];
    else if (lesson.learnt && !shown.learnt) setShown({ ...shown, learnt: true });
    // One that is listed earlier cannot wait. This one comes back after it.
    else if (next && left.indexOf(next) < left.indexOf(lesson) && age >= LEAST_SECONDS) setShown(undefined);
  });

  if (!lesson) return null;
  return (
    <aside class="siege-tutorial" aria-label={t('Tutorial')}>
      <small>
        {all.length - left.length + 1}/{all.length}
      </small>
      <p aria-live="polite">{lesson.text}</p>
      <button type="button" onClick={finish}>
        {t('Skip')}
      </button>
    </aside>
  );
}
