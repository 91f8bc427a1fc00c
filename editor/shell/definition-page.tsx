import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { t } from '../../engine/stage/text.ts';
import { DeleteDialog, DuplicateDialog, RenameDialog } from '../dialogs/definition-dialogs.tsx';
import { ParentDialog } from '../dialogs/parent-dialog.tsx';
import { UsesDialog } from '../dialogs/uses-dialog.tsx';
import { draftForm, FormContext } from '../forms/form-model.ts';
import { labelOf, nameOf } from '../model/names.ts';
import { setDisabled } from '../model/operations.ts';
import { definitionSubject } from '../model/subject.ts';
import type { Spot } from '../model/writer.ts';
import { previewOf } from '../previews/previews.tsx';
import { useProject } from '../ui/context.ts';
import { IconButton } from '../ui/icon.tsx';
import { openModal } from '../ui/modal.tsx';
import { Thumbnail } from '../ui/thumbnail.tsx';
import { DefinitionText } from './definition-text.tsx';
import { Missing } from './missing.tsx';
import { Panes } from './panes.tsx';
import { go, pageOf } from './route.ts';
import { SubjectForm } from './subject-form.tsx';

function Actions({ record }: { record: DefinitionRecord }): JSX.Element {
  const project = useProject();
  const toggle = (): void =>
    void project.edit(record.disabled ? t('Enable') : t('Disable'), (files) =>
      setDisabled(project, files, record, !record.disabled),
    );
  return (
    <div class="ed-actions">
      <IconButton
        icon="link"
        label={t('Where it is used')}
        onClick={() => openModal(<UsesDialog record={record} />)}
      />
      <IconButton
        icon="copy"
        label={t('Duplicate')}
        onClick={() => openModal(<DuplicateDialog record={record} />)}
      />
      {project.owns(record) ? (
        <>
          <IconButton
            icon="branch"
            label={t('Change what it is based on')}
            onClick={() => openModal(<ParentDialog record={record} />)}
          />
          <IconButton
            icon="pencil"
            label={t('Rename')}
            onClick={() => openModal(<RenameDialog record={record} />)}
          />
          <IconButton
            icon="trash"
            label={t('Delete')}
            onClick={() => openModal(<DeleteDialog record={record} />)}
          />
        </>
      ) : (
        <IconButton
          icon={record.disabled ? 'check' : 'off'}
          label={record.disabled ? t('Put back in the game') : t('Take out of the game')}
          onClick={toggle}
        />
      )}
    </div>
  );
}

function Heading({ record }: { record: DefinitionRecord }): JSX.Element {
  const project = useProject();
  const parent =
    record.parent === undefined ? undefined : project.loaded.definition(record.kind, record.parent);
  return (
    <>
      <Thumbnail record={record} />
      <div class="ed-page-title">
        <h1>
          {nameOf(record)}
          {record.abstract && <small>{t('template')}</small>}
          {record.disabled && <small>{t('out of the game')}</small>}
        </h1>
        <p>
          {labelOf(project.specOf(record)?.singular ?? record.kind)} · <code>{record.id}</code>
          {parent && ` · ${t('based on')} `}
          {parent && (
            <button type="button" class="ed-link" onClick={() => go(pageOf(parent))}>
              {nameOf(parent)}
            </button>
          )}
        </p>
      </div>
      <Actions record={record} />
    </>
  );
}

export function DefinitionPage({ kind, id }: { kind: string; id: string }): JSX.Element {
  const project = useProject();
  const { files, problems } = project.checked.value;
  const found = project.loaded.definition(kind, id);
  const last = useRef<{ key: string; record: DefinitionRecord; mine: Spot }>(undefined);
  const key = `${kind}/${id}`;
  const remembered =
    last.current?.key === key && files.has(last.current.mine.file) ? last.current : undefined;
  const record = found ?? remembered?.record;
  if (!record) return <Missing what={id} />;

  const subject = definitionSubject(project, record);
  const isBroken = problems.some(
    ({ file, code }) => file === remembered?.mine.file && code === 'yaml-syntax',
  );
  const stale = !found || isBroken;
  const mine = stale && remembered ? remembered.mine : subject.writer.spotOf(files, []);
  last.current = { key, record, mine };
  const form = draftForm(project, subject, key);
  const preview = previewOf(project, record);
  return (
    <Panes
      header={<Heading record={record} />}
      form={
        <SubjectForm key={key} subject={subject} form={form} stale={stale}>
          {!project.owns(record) && (
            <p class="ed-note">
              {t(
                'This comes from {pack}. What you change here becomes a patch in your mod; the original stays as it is.',
                { pack: project.packName(record.pack) },
              )}
            </p>
          )}
          {form.problems.some(({ code }) => code === 'never-appears') && (
            <button type="button" onClick={() => openModal(<UsesDialog record={record} />)}>
              {t('Put it in the game…')}
            </button>
          )}
        </SubjectForm>
      }
      preview={preview && <FormContext value={form}>{preview}</FormContext>}
      yaml={<DefinitionText record={record} mine={mine} stale={stale} />}
    />
  );
}
