import type { JSX } from 'preact';
import * as big from '../../core/big.ts';
import { definitionsOf } from '../../packs/content.ts';
import type { Holder } from '../../runs/language/schema/holder.ts';
import { countOf } from '../../runs/profile/credit.ts';
import { nearestGoals, newsOf, prizesOf } from '../../runs/profile/news.ts';
import type { Achievement } from '../../runs/profile/schema.ts';
import { figure } from '../rules/words.ts';
import { t } from '../text.ts';
import { type Looks, Medal, unlockedNames } from './shown.tsx';

interface Props extends Pick<Looks, 'host'> {
  /** On an ending: when this run was opened, in milliseconds since 1970. A menu tells of the last finished run. */
  since?: number;
}

function Goal({
  host,
  achievement,
  earned,
}: Props & { achievement: Achievement; earned: boolean }): JSX.Element {
  const { profile } = host;
  const { content, mode } = profile.plan;
  const { name, art, goal } = achievement;
  const prizes = prizesOf(profile.kept, profile.plan, achievement);
  const names = unlockedNames(profile.plan, prizes);
  const [prize] = prizes.flatMap(({ kind, id }) => definitionsOf<Holder>(content, mode, kind)[id]?.art ?? []);
  const count = countOf(profile.kept, achievement);
  const labels = earned ? [t('Just unlocked'), t('Just earned')] : [t('Next to unlock'), t('Next to earn')];
  return (
    <li data-earned={String(earned)}>
      <Medal url={host.assetUrl(prize ?? art)} />
      <div>
        <small>{labels[names ? 0 : 1]}</small>
        <strong>{names || name}</strong>
        <p>{profile.describe(achievement)}</p>
        {!earned && goal !== 1 && (
          <small class="progress-meter">
            <progress value={count} max={goal} aria-label={name} />
            {t('{count} of {goal}', { count: big.format(count), goal: big.format(goal) })}
          </small>
        )}
      </div>
    </li>
  );
}

/** A reason to play again: what the last run earned and which bests it beat, and then the goals that are nearest. */
export function ProgressGoals({ host, since }: Props): JSX.Element | null {
  const { plan, kept } = host.profile;
  const { earned, bests } = newsOf(kept, plan, since);
  const news = since === undefined ? earned.slice(0, 2) : earned;
  const room = since === undefined ? 2 : 3;
  const goals = [...news, ...nearestGoals(kept, plan).slice(0, Math.max(1, room - news.length))];
  if (goals.length + bests.length === 0) return null;
  return (
    <section class="progress-goals" aria-label={t('Goals')}>
      {since !== undefined && bests.length > 0 && (
        <p class="progress-bests">
          ★ {t('New best')} {bests.map(({ name, value }) => `${name}: ${figure(value)}`).join(' · ')}
        </p>
      )}
      <ul class="progress-feats">
        {goals.map((goal) => (
          <Goal key={goal.id} host={host} achievement={goal} earned={news.includes(goal)} />
        ))}
      </ul>
    </section>
  );
}
