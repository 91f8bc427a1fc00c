import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../core/user-error.ts';
import { bareName } from '../../../packs/content.ts';
import { settingsOf } from '../../../packs/settings.ts';
import { parseRecord, replayOf } from '../../../runs/record.ts';
import { describeVerdict } from '../../../runs/replay.ts';
import { t } from '../../../stage/text.ts';
import { download, downloadRecord } from '../../download.ts';
import { offerUndo } from '../../notices.tsx';
import type { RunHeader } from '../../storage/database.ts';
import { deleteRun } from '../../storage/run-archive.ts';
import { readRun } from '../../storage/saved-runs.ts';
import { ConfirmButton } from '../confirm-button.tsx';
import type { Library } from '../library.ts';
import { continueLink, modsLink } from '../route.ts';
import { dateText, difficultyName, missingPacks, modsOf, outcomeText, packText } from '../run-facts.ts';
import { gameName } from '../run-text.ts';
import { verifyInWorker } from '../verify.ts';

export interface RunRowProps {
  library: Library;
  startReplayWorker(): Worker;
  header: RunHeader;
  onChange(): void;
}

function RunMods({ library, header }: Pick<RunRowProps, 'library' | 'header'>): JSX.Element | null {
  const mods = modsOf(library, header);
  const missing = missingPacks(library, header);
  if (mods.length === 0) return null;
  return (
    <>
      <p class="muted">{t('Mods: {names}', { names: mods.map(packText).join(', ') })}</p>
      {missing.length > 0 && (
        <a class="launcher-link" href={modsLink(header.key)}>
          {t('Needs {names}: open Mods', { names: missing.map(({ name }) => name).join(', ') })} →
        </a>
      )}
    </>
  );
}

export function RunRow({ library, startReplayWorker, header, onChange }: RunRowProps): JSX.Element {
  const { key, game, savedAt, resumable, outcome, details } = header;
  const name = gameName(library.content.value, game);
  const seed = details?.seedText ?? header.seed;
  const [report, setReport] = useState('');
  const reporting = (action: () => Promise<void>) => () =>
    action().catch((error: unknown) => setReport(t(messageOf(error))));

  const verify = reporting(async () => {
    setReport(t('Playing it again…'));
    const record = parseRecord((await readRun(key)).text);
    const { content } = library.load(library.mods.peek(), settingsOf(record.packs));
    const request = { record, content, plugins: library.site.plugins };
    const { status, reasons } = await verifyInWorker(startReplayWorker(), request);
    const sentences = [describeVerdict({ status, reasons: [] }, record), ...reasons];
    setReport(sentences.map((sentence) => t(sentence)).join(' '));
  });
  // The stored text goes out as it is, so that even a damaged save can be rescued.
  const save = reporting(async () =>
    download(
      `${bareName(game)}-${header.seed}.${resumable ? 'save' : 'replay'}.json`,
      (await readRun(key)).text,
    ),
  );
  const saveReplay = reporting(async () => downloadRecord(replayOf(parseRecord((await readRun(key)).text))));
  const remove = reporting(async () => {
    const putBack = await deleteRun(key);
    onChange();
    offerUndo(t('Deleted {game}, seed {seed}.', { game: name, seed }), () => putBack().then(onChange));
  });
  const facts = [
    difficultyName(library.content.value, header),
    t('Seed {seed}', { seed }),
    dateText(savedAt),
  ];

  return (
    <li class="panel launcher-row" aria-label={`${name} ${seed}`}>
      <div class="launcher-row-text">
        <span class="launcher-kind" data-kind={resumable ? 'save' : 'replay'}>
          {resumable ? t('Saved game') : t('Replay')}
        </span>{' '}
        <strong>{name}</strong>{' '}
        <span class={`launcher-badge launcher-badge-${outcome.won ? 'good' : outcome.over ? 'bad' : 'warn'}`}>
          {outcomeText(library.site.modes, header)}
        </span>{' '}
        {!details && <span class="launcher-badge launcher-badge-bad">{t('Cannot be read')}</span>}
        <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
        <RunMods library={library} header={header} />
        <p role="status">{report}</p>
      </div>
      <div class="button-row">
        {resumable && (
          <a class={outcome.over ? 'button' : 'button primary'} href={continueLink(game, key)}>
            {outcome.over ? t('Open') : t('Continue')}
          </a>
        )}
        {resumable && details && (
          <button
            type="button"
            title={t('A file to share, without the saved state')}
            data-press="once"
            onClick={saveReplay}
          >
            {t('Export replay')}
          </button>
        )}
        <button type="button" data-press="once" onClick={verify}>
          {t('Verify')}
        </button>
        <button type="button" data-press="once" onClick={save}>
          {t('Download')}
        </button>
        <ConfirmButton label={t('Delete')} onConfirm={remove} />
      </div>
    </li>
  );
}
