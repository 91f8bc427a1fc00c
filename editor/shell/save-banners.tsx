import type { JSX } from 'preact';
import { t } from '../../engine/stage/text.ts';
import { ClashDialog } from '../dialogs/clash-dialog.tsx';
import { exportZip } from '../dialogs/export-dialog.tsx';
import type { Versions } from '../draft/merge.ts';
import type { Autosave, Settlement } from '../storage/autosave.ts';
import { useProject } from '../ui/context.ts';
import { openModal } from '../ui/modal.tsx';
import { Prose } from '../ui/prose.tsx';

function CompareButton({
  versions,
  resolve,
}: {
  versions(): Versions;
  resolve(settlement: Settlement): void;
}): JSX.Element {
  const compare = (of: Versions): void =>
    openModal(<ClashDialog versions={of} settle={(bytes) => resolve({ bytes, of })} />);
  return (
    <button type="button" class="primary" onClick={() => compare(versions())}>
      {t('Side by side')}
    </button>
  );
}

/** Whatever stands between the draft and its home, with the ways out. */
export function SaveBanners({ autosave }: { autosave: Autosave }): JSX.Element {
  const project = useProject();
  const state = autosave.state.value;
  const outlook = autosave.safe.value
    ? t('Your changes are kept here, and will be saved as soon as that works.')
    : t('Export the mod before you close this tab, or your changes will be lost.');
  return (
    <div>
      {state.kind === 'failed' && (
        <div class="ed-banner" role="alert">
          <p>
            <strong>{t('Could not save.')}</strong> <Prose text={state.cause} /> {outlook}
          </p>
          <button type="button" onClick={() => exportZip(project)}>
            {t('Export a copy')}
          </button>
        </div>
      )}
      {[...autosave.conflicts.value].map(([path, theirs]) => (
        <div class="ed-banner" role="alert" key={path}>
          <p>
            <Prose
              text={
                theirs
                  ? t(
                      '`{path}` was changed in another tab or program while you were editing it. Nothing has been overwritten.',
                      { path },
                    )
                  : t('`{path}` was deleted in another tab or program while you were editing it.', { path })
              }
            />
          </p>
          <CompareButton
            versions={() => autosave.versionsOf(path)}
            resolve={(how) => autosave.resolve(path, how)}
          />
          <button type="button" onClick={() => autosave.resolve(path, 'mine')}>
            {t('Keep mine')}
          </button>
          <button type="button" onClick={() => autosave.resolve(path, 'theirs')}>
            {t('Take theirs')}
          </button>
        </div>
      ))}
      {autosave.rivals.value.map((rival, index) => (
        <div class="ed-banner" role="alert" key={index}>
          <p>
            <Prose
              text={t(
                'Another tab closed with unsaved changes to `{path}`, which clash with the version shown here. They are kept until you choose.',
                { path: rival.path },
              )}
            />
          </p>
          <CompareButton
            versions={() => autosave.versionsOf(rival.path, rival)}
            resolve={(how) => autosave.resolveRival(rival, how)}
          />
          <button type="button" onClick={() => autosave.resolveRival(rival, 'mine')}>
            {t('Keep this version')}
          </button>
          <button type="button" onClick={() => autosave.resolveRival(rival, 'theirs')}>
            {t('Take the other tab’s')}
          </button>
        </div>
      ))}
    </div>
  );
}
