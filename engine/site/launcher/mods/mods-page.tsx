import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../core/user-error.ts';
import type { PackStatus } from '../../../packs/loaded.ts';
import { t } from '../../../stage/text.ts';
import { DiagnosticList } from '../../diagnostic-list.tsx';
import { download } from '../../download.ts';
import { notify, offerUndo } from '../../notices.tsx';
import { type Mods, moved, putBack, switched, without } from '../../storage/mod-list.ts';
import { ConfirmButton } from '../confirm-button.tsx';
import { FileDrop } from '../file-drop.tsx';
import type { Library, LibraryMod } from '../library.ts';
import { ClashDialog } from './clash-dialog.tsx';
import { type Choice, type Clash, editMods, install } from './install.ts';
import { RunNeeds } from './run-needs.tsx';
import { SettingsForm } from './settings-form.tsx';
import './mods.css';

interface PackRowProps {
  library: Library;
  status: PackStatus;
  enabled: boolean;
  children: ComponentChildren;
}

function stateOf({ loaded, diagnostics }: PackStatus, enabled: boolean): [tone: string, text: string] {
  if (!enabled) return ['off', t('Off')];
  if (!loaded) return ['bad', t('Not loaded')];
  return diagnostics.length > 0 ? ['warn', t('Loaded, with warnings')] : ['good', t('Loaded')];
}

function PackRow({ library, status, enabled, children }: PackRowProps): JSX.Element {
  const { manifest, source, reason, diagnostics } = status;
  const name = manifest?.name ?? source.label;
  const [tone, state] = stateOf(status, enabled);
  return (
    <li class="panel launcher-row" aria-label={name}>
      <div class="launcher-row-text">
        <strong>{name}</strong> <span class="muted">{manifest?.version}</span>{' '}
        <span class={`launcher-badge launcher-badge-${tone}`}>{state}</span>
        <p class="muted">{manifest?.description}</p>
        {enabled && reason && <p>{reason}</p>}
      </div>
      <div class="button-row">{children}</div>
      {enabled && manifest && <SettingsForm library={library} manifest={manifest} />}
      {enabled && diagnostics.length > 0 && <DiagnosticList diagnostics={diagnostics} />}
    </li>
  );
}

function ModRow({ library, mod }: { library: Library; mod: LibraryMod }): JSX.Element {
  const { key, enabled } = mod;
  // One that is switched off is read afresh, which is too slow for every render.
  const status = useMemo(() => library.statusOf(mod.source), [mod.source, enabled && library.checked.value]);
  const report = (error: unknown): void => notify(messageOf(error));
  const change = (edit: (mods: Mods) => Mods) => () => editMods(library, edit).catch(report);
  const toggle = change((mods) => switched(mods, key, !enabled));
  async function remove(): Promise<void> {
    const removed = (await editMods(library, (mods) => without(mods, key))).find((each) => each.key === key);
    if (!removed) return;
    offerUndo(t('Removed {name}.', { name: status.manifest?.name ?? mod.fileName }), () =>
      editMods(library, (mods) => putBack(mods, removed)),
    );
  }
  const all = library.mods.value;
  return (
    <PackRow library={library} status={status} enabled={enabled}>
      <label class="mod-switch">
        <input type="checkbox" checked={enabled} onChange={toggle} /> {t('Enabled')}
      </label>
      <button
        type="button"
        aria-label={t('Load earlier')}
        title={t('Load earlier')}
        disabled={mod === all[0]}
        onClick={change((mods) => moved(mods, key, -1))}
      >
        ↑
      </button>
      <button
        type="button"
        aria-label={t('Load later')}
        title={t('Load later')}
        disabled={mod === all.at(-1)}
        onClick={change((mods) => moved(mods, key, 1))}
      >
        ↓
      </button>
      <button type="button" data-press="once" onClick={() => download(mod.fileName, mod.zip)}>
        {t('Download')}
      </button>
      <ConfirmButton label={t('Remove')} onConfirm={() => remove().catch(report)} />
    </PackRow>
  );
}

interface Question {
  clash: Clash;
  answer(choice: Choice): void;
}

export function ModsPage({ library, run }: { library: Library; run?: string }): JSX.Element {
  const [question, setQuestion] = useState<Question>();
  const ask = (clash: Clash): Promise<Choice> =>
    new Promise<Choice>((answer) => setQuestion({ clash, answer })).finally(() => setQuestion(undefined));
  return (
    <>
      <h1>{t('Mods')}</h1>
      <p class="muted">
        {t(
          'Packs load from the top down, each after those that it needs. Where two change one value, the later wins.',
        )}
      </p>
      {run && <RunNeeds library={library} run={run} />}
      <FileDrop
        label={t("Drop a mod's zip here, or click to choose one")}
        accept=".zip"
        take={(file) => install(library, file, ask)}
      />
      {library.storageFault.value && (
        <p class="launcher-fault" role="alert">
          {t(library.storageFault.value)}
        </p>
      )}
      <ul class="launcher-list">
        {library.site.packs.value.map(({ key, source, shipped }) => (
          <PackRow key={key} library={library} status={library.statusOf(source)} enabled>
            <span class="muted">{shipped ? t('Built in') : t('From the server')}</span>
          </PackRow>
        ))}
        {library.mods.value.map((mod) => (
          <ModRow key={mod.key} library={library} mod={mod} />
        ))}
      </ul>
      {question && <ClashDialog {...question} />}
    </>
  );
}
