import { type JSX, render } from 'preact';
import { prizesOf } from '../../runs/profile/news.ts';
import type { Achievement } from '../../runs/profile/schema.ts';
import { reducedMotion } from '../preferences.ts';
import { t } from '../text.ts';
import { type Looks, Medal, unlockedNames } from './shown.tsx';

const SHOWN_MS = 6000;

function EarnedNotice({ host, achievement }: Looks & { achievement: Achievement }): JSX.Element {
  const { kept, plan } = host.profile;
  const names = unlockedNames(plan, prizesOf(kept, plan, achievement));
  return (
    <div class="progress-earned" data-still={reducedMotion.peek()}>
      <Medal url={host.assetUrl(achievement.art)} />
      <div>
        <small>{t('Achievement earned')}</small>
        <strong>{achievement.name}</strong>
        <p>{host.profile.describe(achievement)}</p>
        {names && <p class="progress-unlocks">{t('From your next run: {names}', { names })}</p>}
      </div>
    </div>
  );
}

const queues = new WeakMap<Element, Promise<void>>();

/** Shows what has been earned for a while, after any that came before it. It never takes the focus or a press. */
export function announceEarned(box: Element, host: Looks['host'], achievement: Achievement): void {
  const show = async (): Promise<void> => {
    render(<EarnedNotice host={host} achievement={achievement} />, box);
    await new Promise((done) => setTimeout(done, SHOWN_MS));
    render(null, box);
  };
  queues.set(box, (queues.get(box) ?? Promise.resolve()).then(show));
}
