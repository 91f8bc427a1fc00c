import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fileUrl } from '../../engine/site/asset-url.ts';
import { t } from '../../engine/stage/text.ts';
import { CodeView } from '../code/code-view.tsx';
import type { Position } from '../code/target.ts';
import { FileNameDialog } from '../dialogs/file-name-dialog.tsx';
import { textOf, withFile } from '../draft/files.ts';
import { draftForm } from '../forms/form-model.ts';
import { assetTypeOf } from '../model/assets.ts';
import { manifestPath } from '../model/manifest.ts';
import { nameOf } from '../model/names.ts';
import { spotAt } from '../model/problems.ts';
import { manifestSubject } from '../model/subject.ts';
import { useMods, useProject } from '../ui/context.ts';
import { IconButton } from '../ui/icon.tsx';
import { openModal } from '../ui/modal.tsx';
import { dataOf } from '../yaml/edit.ts';
import { Missing } from './missing.tsx';
import { Panes } from './panes.tsx';
import { go, pageOf } from './route.ts';
import { recordAt } from './show.ts';
import { SubjectForm } from './subject-form.tsx';

export function ManifestPage(): JSX.Element {
  const project = useProject();
  const { files } = project.checked.value;
  const file = manifestPath(files);
  const subject = manifestSubject(project);
  return (
    <Panes
      header={
        <div class="ed-page-title">
          <h1>{t('About this mod')}</h1>
          <p>{t('What the mod manager shows, and the packs that it needs.')}</p>
        </div>
      }
      form={
        <SubjectForm
          subject={subject}
          form={draftForm(project, subject, file)}
          stale={dataOf(textOf(files.get(file))) === undefined}
        />
      }
      yaml={<CodeView file={file} />}
    />
  );
}

function Asset({ path }: { path: string }): JSX.Element {
  const project = useProject();
  const url = fileUrl(project.loaded, `${project.packId}:${path}`);
  return (
    <div class="ed-empty ed-asset">
      {/* biome-ignore lint/a11y/useMediaCaption: it is the author's own sound effect */}
      {assetTypeOf(path) === 'art' ? <img src={url} alt={path} /> : <audio controls src={url} />}
    </div>
  );
}

/** One file, whole: its text, picture or sound. */
export function FilePage({ path }: { path: string }): JSX.Element {
  const [project, mods] = [useProject(), useMods()];
  const { files } = project.checked.value;
  const [cursor, setCursor] = useState<Position>();
  if (!files.has(path)) return <Missing what={path} />;
  const under = cursor && recordAt(project, spotAt(files, { file: path, ...cursor }));
  const remove = (): void => mods.deletePart(path, (all) => withFile(all, path, undefined));
  return (
    <div class="ed-page" data-beside-game>
      <header class="ed-page-head">
        <div class="ed-page-title">
          <h1>{path}</h1>
          <p>
            {assetTypeOf(path)
              ? t('Choose it in any form.')
              : t('Ctrl+Space completes. Esc and then Tab leaves the text.')}
          </p>
        </div>
        {under && (
          <button type="button" onClick={() => go(pageOf(under))}>
            {t('Form for {name}', { name: nameOf(under) })}
          </button>
        )}
        <div class="ed-actions">
          <IconButton
            icon="pencil"
            label={t('Rename file')}
            onClick={() => openModal(<FileNameDialog old={path} />)}
          />
          <IconButton icon="trash" label={t('Delete file')} onClick={remove} />
        </div>
      </header>
      {assetTypeOf(path) ? <Asset path={path} /> : <CodeView file={path} onCursor={setCursor} />}
    </div>
  );
}
