import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { listOf } from '../../packs/content.ts';
import type { RunSetup } from '../../runs/mode.ts';
import { isEarned } from '../../runs/profile/credit.ts';
import { dailySetup, dayOf } from '../../runs/profile/daily.ts';
import { t } from '../text.ts';
import type { ViewHost } from '../view.ts';
import type { Page, ProgressDialog } from './progress-dialog.tsx';
import type { Looks } from './shown.tsx';
import './progress-menu.css';

interface ProgressMenuProps extends Partial<Pick<Looks, 'picture' | 'describe'>> {
  host: ViewHost;
  onStart(setup: RunSetup): void;
}

/**
 * Buttons for a game's menu: the daily run, achievements, the collection and the history, each only if the game has
 * it. Their dialogs load on first use. `picture` and `describe` say how the mode shows a definition.
 */
export function ProgressMenu({ host, onStart, picture, describe }: ProgressMenuProps): JSX.Element | null {
  const open = useSignal<{ page: Page; Dialog: typeof ProgressDialog }>();
  const { plan, kept } = host.profile;
  const runs = Object.values(kept.runs);
  const today = dayOf(new Date());
  const earned = plan.achievements.filter((one) => isEarned(kept, one)).length;
  const collectable = Object.keys(plan.collection).flatMap((kind) => {
    const met = new Set(kept.seen[kind]);
    return listOf(plan.content, plan.mode, kind).map(({ id }) => met.has(id));
  });
  const seen = collectable.filter(Boolean).length;
  const dailyBest = Math.max(...runs.filter(({ daily }) => daily === today).map(({ progress }) => progress));
  const pages: [page: Page, used: boolean, label: string, note?: string][] = [
    [
      'achievements',
      plan.achievements.length > 0,
      t('Achievements'),
      `${earned}/${plan.achievements.length}`,
    ],
    ['collection', Object.keys(plan.collection).length > 0, t('Collection'), `${seen}/${collectable.length}`],
    ['history', plan.history && runs.length > 0, t('History')],
  ];
  const used = pages.filter(([, isUsed]) => isUsed);
  if (used.length === 0 && !plan.daily) return null;

  async function show(page: Page): Promise<void> {
    try {
      open.value = { page, Dialog: (await import('./progress-dialog.tsx')).ProgressDialog };
    } catch {
      host.notify(t('That could not be loaded. Check the connection, and reload the page.'));
    }
  }

  const opened = open.value;
  return (
    <>
      <nav class="progress-menu" aria-label={t('Progress')}>
        {plan.daily && (
          <button
            type="button"
            title={t('The same run for everyone today, with everything unlocked.')}
            onClick={() => onStart(dailySetup(plan.game, dayOf(new Date())))}
          >
            {t('Daily run')}{' '}
            {dailyBest >= 0 && (
              <small>{`${t('played')}: ${t(host.profile.progressName)} ${dailyBest}`}</small>
            )}
          </button>
        )}
        {used.map(([page, , label, note]) => (
          <button type="button" key={page} onClick={() => show(page)}>
            {label} {note && <small>{note}</small>}
          </button>
        ))}
      </nav>
      {opened && (
        <opened.Dialog
          page={opened.page}
          looks={{ host, picture, describe }}
          onClose={() => {
            open.value = undefined;
          }}
        />
      )}
    </>
  );
}
