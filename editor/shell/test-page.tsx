import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { TESTS } from '../../engine/packs/read/tests.ts';
import { t } from '../../engine/stage/text.ts';
import { CodeView } from '../code/code-view.tsx';
import { draftForm } from '../forms/form-model.ts';
import { labelOf } from '../model/names.ts';
import { deleteAt } from '../model/operations.ts';
import { testSubject, testsIn, type WrittenTest } from '../model/pack-tests.ts';
import { runAgain, standingOf } from '../tests/runner.ts';
import { useMods, useProject } from '../ui/context.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { Prose } from '../ui/prose.tsx';
import { Missing } from './missing.tsx';
import { Panes } from './panes.tsx';
import { SubjectForm } from './subject-form.tsx';

function verdictOf({ state, result }: ReturnType<typeof standingOf>): string {
  if (state === 'blocked')
    return t('The test cannot run until its problems, and the mod’s errors, are fixed.');
  if (!result) return t('Running…');
  if (!result.failure) return t('Passed.');
  const { line, reason, expected, got } = result.failure;
  const failed = t('Failed at line {line}: {reason}.', { line, reason });
  return expected === undefined
    ? failed
    : `${failed} ${t('Expected {expected}, got {got}.', { expected, got: got ?? '' })}`;
}

export function TestPage({ file, id }: { file: string; id: string }): JSX.Element | null {
  const [project, mods] = [useProject(), useMods()];
  const checked = project.checked.value;
  const found = testsIn(checked.files).find((test) => test.file === file && test.id === id);
  // Text that is half typed must not take the page from under the cursor.
  const last = useRef<WrittenTest>(undefined);
  last.current = found ?? (checked.files.has(file) ? last.current : undefined);
  if (!last.current) return <Missing what={id} />;
  const subject = testSubject(project, last.current);
  if (!subject) return null;
  const standing = standingOf(project, id);
  const remove = (): void =>
    mods.deletePart(labelOf(id), (files) => deleteAt(files, { file, path: [TESTS, id] }));
  const header = (
    <>
      <div class="ed-page-title">
        <h1>{labelOf(id)}</h1>
        <p>{t('It sets a scene, acts and expects, after each edit.')}</p>
      </div>
      <button type="button" onClick={runAgain}>
        <Icon name="play" />
        {t('Run again')}
      </button>
      <div class="ed-actions">
        <IconButton icon="trash" label={t('Delete')} onClick={remove} />
      </div>
    </>
  );
  const form = (
    <SubjectForm subject={subject} form={draftForm(project, subject, `${TESTS}/${id}`)} stale={!found}>
      <div role="status" class="ed-test-verdict">
        <p
          class={standing.state === 'passed' || standing.state === 'running' ? 'ed-note' : 'ed-problem'}
          data-severity={{ failed: 'error', blocked: 'warning' }[standing.state as string]}
        >
          <Prose text={verdictOf(standing)} />
        </p>
      </div>
    </SubjectForm>
  );
  return <Panes header={header} form={form} yaml={<CodeView file={file} />} />;
}
