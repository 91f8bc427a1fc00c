// Writes cells into a copy of the mod, which is loaded again after each step to see what they have come to.
import { grouped } from '../../engine/core/grouped.ts';
import { isJsonObject, type Json, type JsonObject } from '../../engine/core/json.ts';
import { UserError } from '../../engine/core/user-error.ts';
import { bareName } from '../../engine/packs/content.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { t } from '../../engine/stage/text.ts';
import { editText, type Files, freePath } from '../draft/files.ts';
import { canBeParent, changeParent } from '../model/change-parent.ts';
import { editMany } from '../model/edit-many.ts';
import { packsNamedIn, requiring } from '../model/manifest.ts';
import { withNeeds } from '../model/needs.ts';
import { localised } from '../model/operations.ts';
import { ancestorsOf } from '../model/patch-steps.ts';
import { patchFor } from '../model/patch-writer.ts';
import type { Project } from '../model/project.ts';
import { inReach } from '../model/reach.ts';
import { definitionSubject } from '../model/subject.ts';
import { asWritten, type Writer } from '../model/writer.ts';
import { parallelLists } from '../schema/parallel-lists.ts';
import { setAt } from '../yaml/edit.ts';
import { type Path, samePath, sameValue, valueAt } from '../yaml/path.ts';
import { badCell, cellText, recordNamed, valueOfText } from './cell-text.ts';
import type { NumberStyle } from './numbers.ts';
import type { Cell, Line } from './plan.ts';
import { cellOf, type Table } from './table.ts';

/** So that each keystroke in one of them has little to parse. */
const NEW_ROWS_A_FILE = 100;

/** A line whose id has been understood. */
export interface Target {
  id: string;
  line: Line;
  isNew: boolean;
}

/** Why a cell, or a whole line, is left out. */
export type Refusals = Map<Cell | Line, string>;

/** A `value` of null removes, and none takes back what the mod says. */
interface Step {
  path: Path;
  value?: Json;
}

interface Wanted {
  target: Target;
  cell: Cell;
  steps: Step[];
}

const plain = (text: string): string => text.trim().replace(/\r\n?/g, '\n').normalize();

/** The smallest steps from `old` to `value`. A default that a map leaves out stays. */
function stepsBetween(record: DefinitionRecord, path: Path, old: Json | undefined, value: Json): Step[] {
  if (sameValue(old ?? null, value)) return [];
  if (!isJsonObject(old) || !isJsonObject(value)) return [{ path, value }];
  const given = new Map(Object.keys(old).map((key) => [String(asWritten(value, [key])[0]), key]));
  const kept = Object.entries(value).flatMap(([name, inner]) => {
    const key = given.get(name) ?? name;
    return stepsBetween(record, [...path, key], valueAt(old, [key]), inner);
  });
  const gone = [...given].filter(
    ([name, key]) => !Object.hasOwn(value, name) && record.originOf([...path, key]),
  );
  return [...kept, ...gone.map(([, key]) => ({ path: [...path, key], value: null }))];
}

function take(writer: Writer, files: Files, { path, value }: Step, packId: string): Files {
  if (value === undefined) return writer.revert(files, path);
  return value === null ? writer.remove(files, path) : writer.set(files, path, localised(value, packId));
}

export class Trial {
  /** The mod with all that has been written so far. */
  project: Project;
  readonly written = new Set<Cell>();
  private readonly table: Table;
  private readonly style: NumberStyle;
  private readonly refusals: Refusals;
  private readonly values = new Map<string, JsonObject>();

  constructor(project: Project, table: Table, style: NumberStyle, refusals: Refusals) {
    this.project = project;
    this.table = table;
    this.style = style;
    this.refusals = refusals;
  }

  get files(): Files {
    return this.project.checked.value.files;
  }

  recordOf({ id }: Target): DefinitionRecord | undefined {
    return this.project.loaded.definition(this.table.kind, id);
  }

  cellAt(target: Target, { column }: Cell): Json | undefined {
    const record = this.recordOf(target);
    if (!record) return undefined;
    const value = this.values.get(record.id) ?? record.value();
    this.values.set(record.id, value);
    return cellOf(record, value, column);
  }

  /** What it would take for the cell to hold its text. */
  stepsFor(target: Target, cell: Cell): Step[] {
    const { project, style } = this;
    const { column } = cell;
    const [record, present, text] = [this.recordOf(target), this.cellAt(target, cell), plain(cell.text)];
    if (!record || text === plain(cellText(present, column))) return [];
    if (text === '')
      return !target.isNew && record.originOf(column.path)?.pack === project.packId
        ? [{ path: column.path }]
        : [];
    const value = valueOfText(text, column, { project, mode: this.table.mode, style, present });
    return stepsBetween(record, column.path, present, value);
  }

  run(all: readonly Target[]): void {
    const live = (): Target[] => all.filter(({ line }) => !this.refusals.has(line));
    this.create(live().filter(({ isNew }) => isNew));
    for (const target of live()) if (!target.isNew) this.rebase(target);
    // A change to a parent reaches its heirs. So they wait, and get only what they then still lack.
    for (let ready = this.ready(live()); ready.length > 0; ready = this.ready(live())) this.write(ready);
  }

  private advance(files: Files): void {
    if (files === this.files) return;
    this.project = this.project.trial(files);
    this.values.clear();
  }

  private trying<Result>(part: Cell | Line, work: () => Result): Result | undefined {
    try {
      return this.refusals.has(part) ? undefined : work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.refusals.set(part, error.message);
      return undefined;
    }
  }

  private parentNamed(text: string): DefinitionRecord | undefined {
    const { kind, mode } = this.table;
    return text === '' || text === 'null' ? undefined : recordNamed(this.project, [kind], mode, text);
  }

  private create(targets: readonly Target[]): void {
    if (targets.length === 0) return;
    const { project } = this;
    const { kind, mode } = this.table;
    const fresh = new Set(targets.map(({ id }) => id));
    const isShared = project.site.modes.filter(({ kinds }) => Object.hasOwn(kinds, kind)).length > 1;
    const bodies = targets.flatMap(({ id, line }) => {
      const cell = line.cells.find(({ column }) => column.key === 'extends');
      const text = cell?.text.trim() ?? '';
      if (cell && text !== '') this.written.add(cell);
      const body = this.trying(line, (): JsonObject => {
        const parent =
          [text, `${project.packId}:${text}`].find((name) => name !== id && fresh.has(name)) ??
          this.parentNamed(text)?.id;
        return parent ? { extends: parent } : { ...(isShared && { mode }) };
      });
      return body ? [[bareName(id), localised(body, project.packId)] as const] : [];
    });
    let { files } = this;
    for (let start = 0; start < bodies.length; start += NEW_ROWS_A_FILE) {
      const some = bodies.slice(start, start + NEW_ROWS_A_FILE);
      files = editText(files, freePath(files, `${kind}/${some[0][0]}.yaml`), (text) =>
        setAt(text, [kind], Object.fromEntries(some)),
      );
    }
    const [game] = inReach(project, ['games'], mode);
    const needsGame = bodies.some(([, body]) => !valueAt(body, ['extends']));
    this.advance(requiring(files, project.loaded, [...packsNamedIn(bodies), needsGame ? game?.pack : '']));
  }

  private rebase(target: Target): void {
    const cell = target.line.cells.find(({ column }) => column.key === 'extends');
    const record = this.recordOf(target);
    // An empty cell would cut a definition loose from its parent, which a sparse file never means.
    if (!cell || !record || cell.text.trim() === '') return;
    this.trying(cell, () => {
      const { project } = this;
      const parent = this.parentNamed(cell.text.trim());
      if (parent?.id === record.parent) return;
      if (!project.owns(record))
        throw badCell(t('A patch cannot change what another pack’s definition is based on.'));
      if (parent && !canBeParent(project, record, parent))
        throw badCell(t('It cannot be based on itself or on one of its heirs.'));
      this.advance(changeParent(project, this.files, record, parent));
      this.written.add(cell);
    });
  }

  private ready(targets: readonly Target[]): Wanted[] {
    const wanted = targets.flatMap((target) =>
      target.line.cells.flatMap((cell) => {
        const isDone = this.written.has(cell) || cell.column.key === 'extends';
        const steps = isDone ? undefined : this.trying(cell, () => this.stepsFor(target, cell));
        return steps?.length ? [{ target, cell, steps }] : [];
      }),
    );
    const busy = new Set(wanted.map(({ target, cell }) => `${target.id} ${cell.column.key}`));
    return wanted.filter(({ target, cell }) =>
      ancestorsOf(this.project, this.recordOf(target) as DefinitionRecord).every(
        ({ id }) => !busy.has(`${id} ${cell.column.key}`),
      ),
    );
  }

  private write(ready: readonly Wanted[]): void {
    const { project, files } = this;
    const patched = new Set<string>();
    const edits = Array.from(
      grouped(ready, ({ target }) => target),
      ([target, wanted]) => {
        const record = this.recordOf(target) as DefinitionRecord;
        const { writer, shape, value } = definitionSubject(project, record);
        const isGiven = (path: Path): boolean =>
          target.line.cells.some(({ column, text }) => samePath(column.path, path) && text.trim() !== '');
        const steps = wanted
          .flatMap((each) => each.steps)
          .flatMap((step) => {
            const lists = Array.isArray(step.value) ? parallelLists(shape, value, step.path, step.value) : [];
            return [
              step,
              ...lists.flatMap(([path, items]) => (isGiven(path) ? [] : [{ path, value: items }])),
            ];
          });
        if (!project.owns(record)) patched.add(record.pack);
        return {
          spot: project.owns(record)
            ? { file: record.place().path, path: [record.kind, bareName(record.id)] }
            : patchFor(files, record).spot,
          apply: (given: Files) =>
            steps.reduce((result, step) => take(writer, result, step, project.packId), given),
        };
      },
    );
    for (const { cell } of ready) this.written.add(cell);
    const edited = editMany(files, edits);
    const named = [...patched, ...packsNamedIn(ready.map(({ steps }) => steps))];
    if (edited !== files)
      this.advance(withNeeds(project, files, requiring(edited, project.loaded, named), [...patched]));
  }
}
