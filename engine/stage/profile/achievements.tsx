import type { JSX } from 'preact';
import * as big from '../../core/big.ts';
import { countOf, isEarned } from '../../runs/profile/credit.ts';
import { unlocksOf } from '../../runs/profile/plan.ts';
import type { Achievement } from '../../runs/profile/schema.ts';
import { t } from '../text.ts';
import { LockIcon } from './lock-note.tsx';
import { dayText, type Looks, Medal, unlockedNames } from './shown.tsx';

function Entry({ host, achievement }: Looks & { achievement: Achievement }): JSX.Element {
  const { profile } = host;
  const { id, name, art, goal, secret, across_runs } = achievement;
  const earned = isEarned(profile.kept, achievement);
  if (secret && !earned) {
    return (
      <li data-earned="false">
        <span class="progress-picture progress-medal">?</span>
        <div>
          <strong>{t('Secret')}</strong>
          <p>{t('You will know it when you earn it.')}</p>
        </div>
      </li>
    );
  }
  const count = countOf(profile.kept, achievement);
  const names = unlockedNames(profile.plan, unlocksOf(achievement));
  const figures = { count: big.format(count), goal: big.format(goal) };
  return (
    <li data-earned={String(earned)}>
      <Medal url={host.assetUrl(art)} />
      <div>
        <strong>{name}</strong>
        <p>{profile.describe(achievement)}</p>
        {names && (
          <p class="progress-unlocks">
            {!earned && <LockIcon />}{' '}
            {earned ? t('Unlocked: {names}', { names }) : t('Unlocks {names}', { names })}
          </p>
        )}
        {earned && <small>{t('Earned {date}', { date: dayText(profile.kept.earned[id]) })}</small>}
        {!earned && goal !== 1 && (
          <small class="progress-meter">
            <progress value={count} max={goal} aria-label={name} />
            {across_runs ? t('{count} of {goal}', figures) : t('Best run: {count} of {goal}', figures)}
          </small>
        )}
      </div>
    </li>
  );
}

export function Achievements({ host }: Looks): JSX.Element {
  const { plan, kept } = host.profile;
  const goal = plan.achievements.length;
  const count = plan.achievements.filter((one) => isEarned(kept, one)).length;
  return (
    <>
      <p class="progress-meter">
        <progress value={count} max={goal} aria-label={t('Achievements')} />
        {t('{count} of {goal}', { count, goal })}
      </p>
      <ul class="progress-feats progress-scroll" tabIndex={-1} data-autofocus>
        {plan.achievements.map((achievement) => (
          <Entry key={achievement.id} host={host} achievement={achievement} />
        ))}
      </ul>
    </>
  );
}
