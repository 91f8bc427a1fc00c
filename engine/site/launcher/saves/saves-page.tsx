import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../core/user-error.ts';
import { decodeText } from '../../../packs/text.ts';
import { checkRecordSize, parseRecord } from '../../../runs/record.ts';
import { t } from '../../../stage/text.ts';
import { checkBackupSize, looksLikeBackup, restoreBackup, type Tally } from '../../backup/backup.ts';
import { notify } from '../../notices.tsx';
import { protectStorage } from '../../storage/persistence.ts';
import { importRun, listRunsInDetail } from '../../storage/run-archive.ts';
import { FileDrop } from '../file-drop.tsx';
import { useLoaded } from '../use-loaded.ts';
import { BackupPanel, type Report } from './backup-panel.tsx';
import { FoundElsewhere } from './found-elsewhere.tsx';
import { RunRow, type RunRowProps } from './run-row.tsx';
import './saves.css';

/** Outlives the page, since an Undo may be pressed after leaving it and coming back. */
const changes = signal(0);

function noteChange(): void {
  changes.value++;
}

export type SavesPageProps = Pick<RunRowProps, 'library' | 'startReplayWorker'>;

export function SavesPage(props: SavesPageProps): JSX.Element {
  const { library } = props;
  const runs = useLoaded(listRunsInDetail);
  const [report, setReport] = useState<Report>();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const seen = changes.peek();
    return changes.subscribe((count) => count !== seen && runs.reload());
  }, []);

  async function showAdded(heading: string, tallies: Tally[]): Promise<void> {
    await library.readMods();
    noteChange();
    const failed = tallies.some(({ fault }) => fault);
    setReport({ heading: failed ? t('Not everything could be added') : heading, tallies });
  }

  async function take(file: File): Promise<void> {
    const { name } = file;
    checkBackupSize(file.size);
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (looksLikeBackup(text))
      await showAdded(t('Restored from {name}', { name }), await restoreBackup(text));
    else {
      checkRecordSize(file.size);
      if (await importRun(parseRecord(text))) noteChange();
      else notify(t('The run in {name} is already here.', { name }));
    }
    protectStorage();
  }

  return (
    <>
      <h1>{t('Saves and replays')}</h1>
      <p class="muted">
        {t(
          'Every run is kept in this browser. Verify plays its commands again from the seed, and compares the result.',
        )}
      </p>
      <BackupPanel report={report} onReport={setReport} chooseFile={() => input.current?.click()} />
      <FileDrop
        label={t('Drop a save, a replay or a backup here, or click to choose one')}
        accept=".json"
        take={take}
        input={input}
      />
      {runs.error !== undefined && (
        <p class="launcher-fault" role="alert">
          {t(messageOf(runs.error))}
        </p>
      )}
      {runs.value?.length === 0 && <p>{t('No runs yet.')}</p>}
      <ul class="launcher-list">
        {runs.value?.map((header) => (
          <RunRow key={header.key} {...props} header={header} onChange={noteChange} />
        ))}
      </ul>
      <FoundElsewhere
        library={library}
        open={runs.value?.length === 0}
        onCopied={(tallies) => showAdded(t('Copied here'), tallies)}
      />
    </>
  );
}
