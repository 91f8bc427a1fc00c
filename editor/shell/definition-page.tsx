import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { t } from '../../engine/stage/text.ts';
import { CodeView, target } from '../code/code-view.tsx';
import { DeleteDialog, DuplicateDialog, RenameDialog } from '../dialogs/definition-dialogs.tsx';
import { UsesDialog } from '../dialogs/uses-dialog.tsx';
import { draftForm, FormContext } from '../forms/form-model.ts';
import { labelOf, nameOf } from '../model/names.ts';
import { setDisabled } from '../model/operations.ts';
import { spotAt } from '../model/problems.ts';
import { definitionSubject } from '../model/subject.ts';
import { type Spot, writtenAt } from '../model/writer.ts';
import { previewOf } from '../previews/previews.tsx';
import { useProject } from '../ui/context.ts';
import { IconButton } from '../ui/icon.tsx';
import { openModal } from '../ui/modal.tsx';
import { Thumbnail } from '../ui/thumbnail.tsx';
import { Missing } from './missing.tsx';
import { Panes } from './panes.tsx';
import { go, pageOf } from './route.ts';
import { recordAt } from './show.ts';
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

/** The mod's own text for a definition and, for another pack's, the original to read. */
function Text({
  record,
  mine,
  stale,
}: {
  record: DefinitionRecord;
  mine: Spot;
  stale: boolean;
}): JSX.Element {
  const project = useProject();
  const { files } = project.checked.value;
  const owned = project.owns(record);
  const [choice, setChoice] = useState<{ id: string; original: boolean; files: unknown }>();
  const cursor = useRef<{ line: number; column: number }>(undefined);
  const [, setMoves] = useState(0);
  const isWriting = cursor.current !== undefined;
  const hasMine =
    files.has(mine.file) && (owned || stale || isWriting || writtenAt(files, mine) !== undefined);
  const showsOriginal =
    !owned && (!hasMine || (choice?.id === record.id && choice.files === files && choice.original));
  const place = record.place();
  const file = showsOriginal ? place.path : mine.file;
  const followed = useRef<string>(undefined);

  useLayoutEffect(() => {
    if (followed.current === record.id || target.peek()?.file === file) return;
    cursor.current = undefined;
    target.value = showsOriginal || owned ? { file, line: place.line, column: 1 } : mine;
  }, [record.kind, record.id, file]);

  // The form follows the cursor into another definition, or to this one's new id.
  useLayoutEffect(() => {
    if (!cursor.current || files !== project.draft.files.peek()) return;
    const under = recordAt(project, spotAt(files, { file, ...cursor.current }));
    if (!under || (under.id === record.id && under.kind === record.kind)) return;
    followed.current = under.id;
    go(pageOf(under), { replace: true });
  });

  const tab = (original: boolean, label: string): JSX.Element => (
    <button
      type="button"
      aria-pressed={original === showsOriginal}
      onClick={() => setChoice({ id: record.id, original, files })}
    >
      {label}
    </button>
  );
  const onCursor = (at: { line: number; column: number }): void => {
    cursor.current = at;
    setMoves((moves) => moves + 1);
  };
  return (
    <>
      <div class="ed-file-tabs">
        {hasMine && tab(false, mine.file)}
        {!owned && tab(true, `${record.pack}/${place.path}`)}
        <span>{showsOriginal ? t('Read-only') : t('Ctrl+Space completes')}</span>
      </div>
      <CodeView
        file={file}
        source={showsOriginal ? project.packOf(record.pack)?.source.files : undefined}
        onCursor={showsOriginal ? undefined : onCursor}
      />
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
  const preview = previewOf(record, subject);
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
      yaml={<Text record={record} mine={mine} stale={stale} />}
    />
  );
}
