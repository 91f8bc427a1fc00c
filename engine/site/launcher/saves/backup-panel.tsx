import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../core/user-error.ts';
import { dayOf } from '../../../runs/profile/daily.ts';
import { t } from '../../../stage/text.ts';
import { makeBackup, type Tally } from '../../backup/backup.ts';
import { download } from '../../download.ts';
import { notify } from '../../notices.tsx';
import { isPersistent, requestPersistence } from '../../storage/persistence.ts';
import { useLoaded } from '../use-loaded.ts';

/** What a backup, a restore or a copy did. */
export interface Report {
  heading: string;
  tallies: readonly Tally[];
}

function ReportTable({ heading, tallies }: Report): JSX.Element {
  return (
    <>
      <strong>{heading}</strong>
      <dl class="backup-tallies">
        {tallies.map(({ label, count, known, fault }) => (
          <div key={label} data-fault={fault !== undefined}>
            <dt>{label}</dt>
            <dd>
              {fault ? t(fault) : count}{' '}
              {Boolean(known) && (
                <span class="muted">{t('({known} already here)', { known: known ?? 0 })}</span>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

interface BackupPanelProps {
  report: Report | undefined;
  onReport(report: Report): void;
  chooseFile(): void;
}

export function BackupPanel({ report, onReport, chooseFile }: BackupPanelProps): JSX.Element {
  const persistent = useLoaded(isPersistent);
  const [working, setWorking] = useState(false);

  async function backUp(): Promise<void> {
    setWorking(true);
    try {
      const { text, tallies } = await makeBackup();
      const name = `rollforge-${dayOf(new Date())}.backup.json`;
      const whole = tallies.every(({ fault }) => !fault);
      const any = tallies.some(({ count, fault }) => count > 0 || !fault);
      if (any) download(name, text);
      const partly = any
        ? t('Only some of it could go into {name}', { name })
        : t('Nothing could be backed up');
      onReport({ heading: whole ? t('Backed up to {name}', { name }) : partly, tallies });
    } catch (error) {
      notify(messageOf(error));
    }
    setWorking(false);
  }

  async function protect(): Promise<void> {
    if (await requestPersistence()) persistent.reload();
    else notify(t('The browser makes no promise for this site. Keep a backup.'));
  }

  return (
    <section class="panel launcher-row backup-panel" aria-label={t('Backup')}>
      <div class="launcher-row-text">
        <h2>{t('Backup')}</h2>
        <p class="muted">
          {t(
            'One file holds your saves, replays, achievements, mods, editor drafts, decks and settings. Restoring only adds.',
          )}{' '}
          {persistent.value === true && t('This browser has agreed to keep them.')}
          {persistent.value === false && t('This browser may clear them when it runs short of space.')}
        </p>
      </div>
      <div class="button-row">
        <button type="button" data-press="once" aria-busy={working} onClick={working ? undefined : backUp}>
          {t('Back up everything')}
        </button>
        <button type="button" onClick={chooseFile}>
          {t('Restore…')}
        </button>
        {persistent.value === false && (
          <button type="button" onClick={protect}>
            {t('Ask to keep them')}
          </button>
        )}
      </div>
      <div class="backup-report" aria-live="polite">
        {report && <ReportTable {...report} />}
      </div>
    </section>
  );
}
