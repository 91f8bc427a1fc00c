import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Json, JsonObject } from '../../engine/core/json.ts';
import { bareName } from '../../engine/packs/content.ts';
import { t } from '../../engine/stage/text.ts';
import { editText, type Files } from '../draft/files.ts';
import { packsNamedIn, requiring } from '../model/manifest.ts';
import { labelOf } from '../model/names.ts';
import { withNeeds } from '../model/needs.ts';
import type { Note } from '../model/notes.ts';
import { localised } from '../model/operations.ts';
import { type Problem, spotAt } from '../model/problems.ts';
import type { Project } from '../model/project.ts';
import { checkUnread, renameParam } from '../model/rename-param.ts';
import type { Origin, Subject } from '../model/subject.ts';
import { type Spot, writtenAt } from '../model/writer.ts';
import { parallelLists } from '../schema/parallel-lists.ts';
import { swapAt } from '../yaml/edit.ts';
import { type Path, swapped, valueAt, withKeyRenamed, withValue } from '../yaml/path.ts';

const MOST_PLACED_PROBLEMS = 100;
const MOST_SAMPLED = 60;

export interface FieldProblem extends Pick<Problem, 'severity' | 'code' | 'message' | 'hint'> {
  path: Path;
}

/** What the controls of a form read and change. */
export interface FormModel {
  /** As loaded, except that what the mod writes shows before any patch or setting changes it. */
  value: JsonObject;
  /** Whose definitions a reference may name. */
  mode: string | undefined;
  problems: readonly FieldProblem[];
  notes: readonly Note[];
  /** Whether the last change was typing in this field, which then shows its own text. */
  isTyping(path: Path): boolean;
  /** Whether it was typing in a field of this group. */
  isTypingWithin(path: Path): boolean;
  /** Undefined takes back what the mod says here. */
  type(path: Path, value: Json | undefined): void;
  /** `alongside` is another change in the same undo step, such as adding an uploaded file. */
  set(path: Path, value: Json, alongside?: (files: Files) => Files): void;
  revert(path: Path): void;
  remove(path: Path): void;
  rename(path: Path, name: string): void;
  /** Exchanges a list's item with the one after it. */
  swap(list: Path, index: number): void;
  originOf(path: Path): Origin | undefined;
  hasFallback(path: Path): boolean;
  /** Whether the mod says anything here about a definition. */
  isWritten(path: Path): boolean;
  /** The event or variable that rules of this kind use most, for a new rule to start with. */
  mostUsed(words: readonly string[]): string;
}

export const FormContext = createContext<FormModel | undefined>(undefined);

export function useForm(): FormModel {
  const form = useContext(FormContext);
  if (!form) throw new Error('A field is outside any form.');
  return form;
}

function problemsIn(project: Project, { writer, target }: Subject): FieldProblem[] {
  const { files, problems } = project.checked.value;
  const { file } = writer.spotOf(files, []);
  const isAbout = ({ about }: Problem): boolean =>
    about !== undefined && about.kind === target?.kind && about.id === target.id;
  return problems
    .filter((problem) => problem.file === file || isAbout(problem))
    .slice(0, MOST_PLACED_PROBLEMS)
    .flatMap((problem) => {
      const path = isAbout(problem) ? problem.about?.path : writer.pathOf(files, spotAt(files, problem));
      return path ? [{ ...problem, path }] : [];
    });
}

function mostUsed(project: Project, { target, mode }: Subject, words: readonly string[]): string {
  const peers = project.candidates(target ? [target.kind] : [], mode).slice(0, MOST_SAMPLED);
  const rules = peers.flatMap((record) => Object.values(record.value().rules ?? {}));
  const written = JSON.stringify(rules, ['when', 'if']).match(/[\w.]+/g) ?? [];
  const uses = (word: string): number => written.filter((other) => other === word).length;
  return words.reduce((best, word) => (uses(word) > uses(best) ? word : best), words[0]);
}

/** A rule reads `when`, `if`, `do`, whatever order they were filled in. */
function withIfBeforeDo(files: Files, { file, path }: Spot): Files {
  const rule = path.slice(0, -1);
  const keys = Object.keys(writtenAt(files, { file, path: rule }) ?? {});
  return keys.slice(-2).join() === 'do,if'
    ? editText(files, file, (text) => swapAt(text, rule, keys.length - 2))
    : files;
}

/** A map has controls for its entries, and a switch cannot show `$settings.NAME`. */
function withWritten(value: JsonObject, notes: readonly Note[]): JsonObject {
  const shows = ({ path, written }: Note): boolean =>
    written !== undefined &&
    ![written].flat().some((part) => typeof part === 'object') &&
    (typeof valueAt(value, path) !== 'boolean' || typeof written === 'boolean');
  return notes
    .filter(shows)
    .reduce((shown, { path, written }) => withValue(shown, path, written) as JsonObject, value);
}

function labelFor(path: Path): string {
  const field = labelOf(bareName(path.findLast((step) => typeof step === 'string') ?? '')).toLowerCase();
  return t('Change {field}', { field });
}

/**
 * Keys pressed in one field, with no other change between them. Each is applied to the draft as it was before the
 * first, so what is typed on the way, such as an empty box, leaves no trace in the text.
 */
interface Typing {
  place: string;
  filesWith(value: Json | undefined): Files;
  /** The draft after the last key. */
  result?: Files;
}

const lastTyping = new WeakMap<Project, Typing>();

/** A form over the draft: each change is an edit of its text. `key` tells this subject's typing from another's. */
export function draftForm(project: Project, subject: Subject, key: string): FormModel {
  const { writer } = subject;
  const notes = subject.notes?.() ?? [];
  const value = withWritten(subject.value, notes);
  const placeOf = (path: Path): string => [key, ...path].join('/');
  const needing = (before: Files, after: Files): Files => withNeeds(project, before, after, subject.needs);
  const edit = (path: Path, change: (files: Files) => Files): void =>
    void project.edit(labelFor(path), (files) => needing(files, change(files)));
  const write = (files: Files, path: Path, next: Json): Files => {
    const written = writer.set(files, path, localised(next, project.packId));
    const isNewCondition = path.at(-1) === 'if' && valueAt(value, path) === undefined;
    const ordered = isNewCondition ? withIfBeforeDo(written, writer.spotOf(written, path)) : written;
    return requiring(ordered, project.loaded, packsNamedIn([path, next]));
  };
  /** After an item has been added at `path`, or without one removed, the lists that go with its list follow. */
  const inStep = (files: Files, path: Path, added?: Json): Files => {
    const [list, index] = [path.slice(0, -1), path.at(-1)];
    if (typeof index !== 'number') return files;
    const next = withValue(valueAt(value, list), [index], added) as Json[];
    return parallelLists(subject.shape, value, list, next, added === undefined ? index : undefined).reduce(
      (edited, [other, items]) => writer.set(edited, other, items),
      files,
    );
  };
  const checkParams = ([field, only]: Path, stays: (path: Path) => boolean): void => {
    const names = only === undefined ? Object.keys(value.params ?? {}) : [String(only)];
    for (const name of field === 'params' ? names : []) if (!stays([field, name])) checkUnread(value, name);
  };
  const type = (path: Path, next: Json | undefined): void => {
    const files = project.draft.files.peek();
    const earlier = lastTyping.get(project);
    const typing: Typing =
      earlier?.place === placeOf(path) && earlier.result === files
        ? earlier
        : {
            place: placeOf(path),
            filesWith: (typed) =>
              needing(files, typed === undefined ? writer.revert(files, path) : write(files, path, typed)),
          };
    if (project.edit(labelFor(path), () => typing.filesWith(next), typing.place))
      lastTyping.set(project, { ...typing, result: project.draft.files.peek() });
  };

  return {
    value,
    mode: subject.mode,
    problems: problemsIn(project, subject),
    originOf: subject.originOf,
    notes,
    hasFallback: subject.hasFallback,
    isWritten: (path) => subject.target !== undefined && writer.writes(project.checked.value.files, path),
    mostUsed: (words) => mostUsed(project, subject, words),
    isTyping: (path) => project.draft.typingPlace === placeOf(path),
    isTypingWithin: (path) => project.draft.typingPlace?.startsWith(`${placeOf(path)}/`) ?? false,
    type,
    set: (path, next, alongside = (files) => files) =>
      edit(path, (files) => inStep(write(alongside(files), path, next), path, next)),
    revert: (path) =>
      edit(path, (files) => {
        checkParams(path, subject.hasFallback);
        return writer.revert(files, path);
      }),
    remove: (path) =>
      edit(path, (files) => {
        checkParams(path, () => false);
        return inStep(writer.remove(files, path), path);
      }),
    rename: (path, name) =>
      edit(path, (files) =>
        path.at(-2) === 'params'
          ? renameParam(project, subject, files, path, name)
          : writer.rename(files, path, name),
      ),
    swap: (list, index) => edit(list, (files) => writer.swap(files, list, index)),
  };
}

/** A form over a plain value, such as a playtest's options. */
export function valueForm(
  value: JsonObject,
  mode: string | undefined,
  onChange: (value: JsonObject) => void,
): FormModel {
  const set = (path: Path, next: Json | undefined): void =>
    onChange(withValue(value, path, next) as JsonObject);
  const remove = (path: Path): void => set(path, undefined);
  return {
    value,
    mode,
    problems: [],
    notes: [],
    isWritten: () => false,
    originOf: () => undefined,
    hasFallback: () => false,
    mostUsed: ([first]) => first,
    isTyping: () => true,
    isTypingWithin: () => false,
    type: set,
    set,
    revert: remove,
    remove,
    rename: (path, name) => set(path.slice(0, -1), withKeyRenamed(value, path, name)),
    swap: (list, index) => set(list, swapped(valueAt(value, list), index)),
  };
}
