// What stands round a control: its label, its help, who set it, its problems, and a way to take it back.
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Json } from '../../engine/core/json.ts';
import { bareName } from '../../engine/packs/content.ts';
import { t } from '../../engine/stage/text.ts';
import type { Note } from '../model/notes.ts';
import { wordsOf } from '../model/problems.ts';
import { choicesOf } from '../schema/shape.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { Prose } from '../ui/prose.tsx';
import { type Path, samePath, startsWith } from '../yaml/path.ts';
import type { ControlProps } from './control.ts';
import { type FieldProblem, type FormModel, useForm } from './form-model.ts';

export interface FieldProps extends ControlProps {
  /** For a section: it is one entry of a list or a map. */
  card?: boolean;
  /** For a section: it starts folded. */
  folded?: boolean;
  /** Whether the schema allows it to be absent. */
  removable?: boolean;
  /** In place of the label, such as a box for an entry's name. */
  heading?: ComponentChildren;
  /** In place of the usual button that resets or removes it. */
  actions?: ComponentChildren;
  /** In place of the schema's description; empty for none. */
  help?: string;
}

const bare = (path: Path): Path => path.map((step) => bareName(String(step)));

function about<Item extends { path: Path }>(items: readonly Item[], path: Path, andWithin: boolean): Item[] {
  const isHere = andWithin ? startsWith : samePath;
  return items.filter((item) => isHere(bare(item.path), bare(path)));
}

export const useProblems = (path: Path, andWithin: boolean): FieldProblem[] =>
  about(useForm().problems, path, andWithin);
export const useNotes = (path: Path, andWithin: boolean): Note[] => about(useForm().notes, path, andWithin);

export function Problems({ problems }: { problems: readonly FieldProblem[] }): JSX.Element {
  return (
    <>
      {problems.map(({ severity, message, hint }) => (
        <p class="ed-problem" data-severity={severity} key={message}>
          <Prose text={wordsOf({ message, hint })} />
        </p>
      ))}
    </>
  );
}

const isInList = (path: Path): boolean => path.some((step) => typeof step === 'number');

/** A list comes whole from one pack, so only the list itself says which. */
export function OriginTag({ path }: { path: Path }): JSX.Element {
  const form = useForm();
  const origin = isInList(path) ? undefined : form.originOf(path);
  return (
    <span class="ed-origin" data-mine={origin?.mine} title={origin?.detail}>
      {origin?.label}
    </span>
  );
}

export function Notes({ notes }: { notes: readonly Note[] }): JSX.Element {
  return (
    <>
      {notes.map(({ message }) => (
        <p class="ed-note" key={message}>
          <Prose text={message} />
        </p>
      ))}
    </>
  );
}

/** Whether the mod says something here, and another value would show if it did not. */
export function canReset(
  form: FormModel,
  { path, value, shape }: Pick<ControlProps, 'path' | 'value' | 'shape'>,
): boolean {
  const hasFallback = !isInList(path) && form.hasFallback(path);
  return (hasFallback || (value !== undefined && shape.schema.default !== undefined)) && form.isWritten(path);
}

export function ResetButton({ path, label }: Pick<ControlProps, 'path' | 'label'>): JSX.Element {
  const form = useForm();
  return (
    <IconButton icon="reset" label={t('Reset {field}', { field: label })} onClick={() => form.revert(path)} />
  );
}

/** A row has room for one button, and a section for `both`. */
export function TakeBack({ both, ...props }: FieldProps & { both?: boolean }): JSX.Element {
  const { path, value, label, removable, shape } = props;
  const form = useForm();
  const resets = canReset(form, props);
  const removes = removable && value !== undefined && shape.schema.default === undefined && (both || !resets);
  return (
    <>
      {resets && <ResetButton path={path} label={label} />}
      {removes && (
        <IconButton
          icon="close"
          label={t('Remove {field}', { field: label })}
          onClick={() => form.remove(path)}
        />
      )}
    </>
  );
}

type RowProps = FieldProps & { control: (props: ControlProps) => ComponentChildren };

/** One line: a label and a control. */
export function Row({ control: Control, heading, actions, help, ...props }: RowProps): JSX.Element {
  const { shape, path, label, value } = props;
  const id = useId();
  const problems = useProblems(path, true);
  const description =
    help ??
    choicesOf(shape).find((choice) => choice.value === value)?.description ??
    shape.schema.description;
  const attributes = {
    id,
    'aria-describedby': `${id}-help`,
    'aria-invalid': problems.some(({ severity }) => severity === 'error'),
  };
  return (
    <div class="ed-row" data-path={JSON.stringify(path)}>
      <div class="ed-row-label">{heading ?? <label for={id}>{label}</label>}</div>
      <div class="ed-row-control">
        <Control {...props} attributes={attributes} />
      </div>
      <OriginTag path={path} />
      <div class="ed-actions">{actions ?? <TakeBack {...props} />}</div>
      <div class="ed-help" id={`${id}-help`}>
        <Problems problems={problems} />
        <Notes notes={useNotes(path, true)} />
        {description && <Prose text={description} />}
      </div>
    </div>
  );
}

/** What a folded section holds, in a few words. */
const summaryOf = (value: Json | undefined): string =>
  Object.entries(value ?? {})
    .map(([key, inner]) => (typeof inner === 'object' ? key : String(inner).replace(/^[\w-]+:(.*\/)?/, '')))
    .join('  ');

/** A titled box round fields or entries, which folds away. */
export function Section({
  heading,
  actions,
  help,
  card,
  folded,
  children,
  ...props
}: FieldProps & { children: ComponentChildren }): JSX.Element {
  const { shape, path, label, value } = props;
  const description = help ?? shape.schema.description;
  const [unfolded, setUnfolded] = useState(!folded);
  const hasProblems = useProblems(path, true).length > 0;
  const isOpen = unfolded || hasProblems;
  return (
    <fieldset class={card ? 'ed-card' : 'ed-section'} aria-label={label} data-path={JSON.stringify(path)}>
      <div class="ed-section-head">
        <button
          type="button"
          class="ed-icon-button ed-fold"
          aria-label={label}
          aria-expanded={isOpen}
          onClick={() => setUnfolded(!isOpen)}
        >
          <Icon name={isOpen ? 'down' : 'next'} />
        </button>
        <div class="ed-section-title">
          {heading ?? label}
          {!isOpen && <small class="ed-ellipsis">{summaryOf(value)}</small>}
        </div>
        {Array.isArray(value) && <OriginTag path={path} />}
        <div class="ed-actions">{actions ?? <TakeBack {...props} both />}</div>
      </div>
      {isOpen && description && (
        <p class="ed-help">
          <Prose text={description} />
        </p>
      )}
      <Problems problems={useProblems(path, false)} />
      <Notes notes={useNotes(path, false)} />
      {isOpen && children}
    </fieldset>
  );
}
