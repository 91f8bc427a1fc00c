import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../engine/stage/text.ts';
import { currentTarget, pointAt } from '../code/target.ts';
import { Fields } from '../forms/field.tsx';
import { FormContext, type FormModel } from '../forms/form-model.ts';
import { Notes, Problems } from '../forms/frames.tsx';
import type { Subject } from '../model/subject.ts';
import { useProject } from '../ui/context.ts';
import type { Path } from '../yaml/path.ts';

interface SubjectFormProps {
  subject: Subject;
  form: FormModel;
  /** True while the text cannot be read, and the form shows how things last stood. */
  stale: boolean;
  children?: ComponentChildren;
}

export function SubjectForm({ subject, form, stale, children }: SubjectFormProps): JSX.Element {
  const project = useProject();
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    box.current?.parentElement?.scrollTo(0, 0);
    // The button that led here has gone, and the keys would have to start over from the top of the page.
    if (document.activeElement === document.body && !currentTarget()?.focus)
      box.current?.querySelector('input')?.focus();
  }, []);
  const showInText = (event: FocusEvent): void => {
    const path = (event.target as HTMLElement).closest<HTMLElement>('[data-path]')?.dataset.path;
    if (path) pointAt(subject.writer.spotOf(project.draft.files.peek(), JSON.parse(path)));
  };
  const isUnplaced = ({ path: [key] }: { path: Path }): boolean =>
    key === undefined || !Object.hasOwn(form.value, key);
  return (
    <FormContext value={form}>
      {stale && (
        <p class="ed-problem" data-severity="error">
          {t('The YAML has an error, so the form waits. Fix the text, or undo.')}
        </p>
      )}
      <fieldset ref={box} class="ed-form" disabled={stale} onFocusIn={showInText}>
        {!stale && <Problems problems={form.problems.filter(isUnplaced)} />}
        {children}
        <Notes notes={form.notes.filter(isUnplaced)} />
        <Fields shape={subject.shape} path={[]} value={form.value} />
      </fieldset>
    </FormContext>
  );
}
