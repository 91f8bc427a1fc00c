// What entering some cells would do to the mod. Typing, pasting and importing all go through here.
import { UserError } from '../../engine/core/user-error.ts';
import { bareName, packOf } from '../../engine/packs/content.ts';
import { isError } from '../../engine/packs/diagnostic.ts';
import { ID_PATTERN, toId } from '../../engine/packs/format.ts';
import { t } from '../../engine/stage/text.ts';
import type { Files } from '../draft/files.ts';
import { ancestorsOf, overlap } from '../model/patch-steps.ts';
import { type Problem, wordsOf } from '../model/problems.ts';
import type { Project } from '../model/project.ts';
import { definitionSubject } from '../model/subject.ts';
import { badCell, cellText, recordNamed } from './cell-text.ts';
import type { Column } from './columns.ts';
import type { NumberStyle } from './numbers.ts';
import type { Table } from './table.ts';
import { type Refusals, type Target, Trial } from './trial.ts';

export interface Cell {
  /** Its address in the file, such as C7. */
  at?: string;
  column: Column;
  text: string;
}

/** The cells for one definition. */
export interface Line {
  at?: string;
  id: string;
  cells: Cell[];
}

export interface Remark {
  at?: string;
  id?: string;
  field?: string;
  message: string;
}

export interface Entries {
  lines: Line[];
  style: NumberStyle;
  /** Those found in reading them. */
  faults?: Remark[];
  remarks?: Remark[];
}

/** With `from` the same as `to`, the value is written so that it does not follow its parent's change. */
export interface Change {
  id: string;
  field: string;
  from: string;
  to: string;
}

export interface Plan {
  /** The mod with all but the bad cells entered. It has no error that it did not have before. */
  files: Files;
  created: string[];
  changes: Change[];
  /** The bad cells. */
  faults: Remark[];
  /** Cells that are sound, yet leave the game with another value. */
  remarks: Remark[];
}

/** Some of the loader's checks wait until others pass, so leaving bad cells out can bring more to light. */
const MOST_TRIALS = 6;
const MOST_EXPLAINED = 50;

function targetOf(project: Project, { kind, mode }: Table, line: Line): Target {
  const written = line.id.toLowerCase();
  if (written === '') throw badCell(t('This row has no id.'));
  const isOwn = (packOf(written) ?? project.packId) === project.packId;
  const known = project.named([kind], written);
  if (known && known.mode === mode) return { id: known.id, line, isNew: false };
  if (!isOwn) return { id: recordNamed(project, [kind], mode, written).id, line, isNew: false };
  const bare = bareName(written);
  if (known && project.owns(known)) throw badCell(t('`{id}` belongs to another mode.', { id: known.id }));
  if (!ID_PATTERN.test(bare))
    throw badCell(
      t('An id is lower-case words joined by hyphens, such as `{id}`.', { id: toId(bare) || 'frost-wyrm' }),
    );
  return { id: `${project.packId}:${bare}`, line, isNew: true };
}

function targetsOf(project: Project, table: Table, lines: readonly Line[], refusals: Refusals): Target[] {
  const targets = new Map<string, Target>();
  for (const line of lines) {
    try {
      const target = targetOf(project, table, line);
      const earlier = targets.get(target.id);
      if (earlier) throw badCell(t('This id is also in {place}.', { place: earlier.line.at ?? '' }));
      targets.set(target.id, target);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refusals.set(line, error.message);
    }
  }
  return [...targets.values()];
}

function newErrors(before: Project, after: Project): Problem[] {
  const identity = ({ code, about, message }: Problem): string => JSON.stringify([code, about, message]);
  const known = new Set(before.checked.value.problems.map(identity));
  return after.checked.value.problems.filter((problem) => isError(problem) && !known.has(identity(problem)));
}

/** Refuses the cells at each error's field, in its row or an ancestor's; failing that, all that its row changes. */
function blame(
  trial: Trial,
  table: Table,
  targets: readonly Target[],
  errors: readonly Problem[],
  refusals: Refusals,
): void {
  const byId = new Map(targets.map((target) => [target.id, target]));
  const writtenIn = (id: string): Cell[] =>
    byId.get(id)?.line.cells.filter((cell) => trial.written.has(cell)) ?? [];
  const placed = new Set<string>();
  const unplaced = errors.flatMap((error) => {
    const record =
      error.about?.kind === table.kind
        ? trial.project.loaded.definition(table.kind, error.about.id)
        : undefined;
    if (!record) return [];
    const family = [record, ...ancestorsOf(trial.project, record)].map(({ id }) => id);
    const path = error.about?.path ?? [];
    const atField = family
      .map((id) => writtenIn(id).filter(({ column }) => path.length > 0 && overlap(column.path, path)))
      .find((cells) => cells.length > 0);
    // A new row without its parent would be another thing altogether.
    if (!atField || (path[0] === 'extends' && byId.get(record.id)?.isNew)) return [{ error, family }];
    for (const cell of atField) if (!refusals.has(cell)) refusals.set(cell, wordsOf(error));
    placed.add(record.id);
    return [];
  });
  for (const { error, family } of unplaced) {
    const target = family
      .map((id) => byId.get(id))
      .find((each) => each && (each.isNew || writtenIn(each.id).length > 0));
    if (target && !placed.has(family[0]) && !refusals.has(target.line))
      refusals.set(target.line, wordsOf(error));
  }
}

function faultsOf({ lines, faults = [] }: Entries, refusals: Refusals): Remark[] {
  const remark = (part: Cell | Line, id: string, field?: string): Remark[] => {
    const message = refusals.get(part);
    return message === undefined ? [] : [{ at: part.at, id, field, message }];
  };
  return [
    ...faults,
    ...lines.flatMap((line) => [
      ...remark(line, line.id),
      ...line.cells.flatMap((cell) => remark(cell, line.id, cell.column.key)),
    ]),
  ];
}

function outcomeOf(
  before: Trial,
  after: Trial,
  targets: readonly Target[],
): Pick<Plan, 'changes' | 'remarks'> {
  const [changes, remarks]: [Change[], Remark[]] = [[], []];
  let unemptied = 0;
  for (const target of targets) {
    const { id, line, isNew } = target;
    const record = after.recordOf(target);
    for (const cell of record ? line.cells : []) {
      const { at, column } = cell;
      const isEmpty = cell.text.trim() === '';
      if (!after.written.has(cell) && !isEmpty) continue;
      const [from, to] = [before, after].map((trial) => cellText(trial.cellAt(target, cell), column));
      if (isEmpty && !isNew && from === to && to !== '') unemptied++;
      if (!after.written.has(cell) || (isEmpty && from === to)) continue;
      const mayDiffer =
        record &&
        !isEmpty &&
        column.key !== 'extends' &&
        remarks.length < MOST_EXPLAINED &&
        after.stepsFor(target, cell).length > 0;
      const notes = mayDiffer
        ? (definitionSubject(after.project, record).notes?.() ?? []).filter(({ path }) =>
            overlap(path, column.path),
          )
        : [];
      if (notes.length > 0)
        remarks.push({ at, id, field: column.key, message: notes.map(({ message }) => message).join(' ') });
      if (from !== to || notes.length === 0) changes.push({ id, field: column.key, from, to });
    }
  }
  const message = t(
    'Empty cells that keep a default, inherited or original value: {count}. To remove such a value, write `null`.',
    { count: unemptied },
  );
  return { changes, remarks: unemptied > 0 ? [...remarks, { message }] : remarks };
}

/** Changes nothing itself. `table` must be of the project's last check. */
export function planOf(project: Project, table: Table, entries: Entries): Plan {
  const refusals: Refusals = new Map();
  const targets = targetsOf(project, table, entries.lines, refusals);
  const start = (): Trial => new Trial(project, table, entries.style, refusals);
  for (let count = 1; ; count++) {
    const trial = start();
    trial.run(targets);
    const errors = newErrors(project, trial.project);
    if (errors.length === 0) {
      const entered = targets.filter(({ line }) => !refusals.has(line));
      const created = entered.flatMap(({ id, isNew }) => (isNew ? [id] : []));
      const { changes, remarks } = outcomeOf(start(), trial, entered);
      return {
        files: trial.files,
        created,
        changes,
        faults: faultsOf(entries, refusals),
        remarks: [...(entries.remarks ?? []), ...remarks],
      };
    }
    const refused = refusals.size;
    blame(trial, table, targets, errors, refusals);
    if (refusals.size > refused && count < MOST_TRIALS) continue;
    const unplaced = errors.map((error) => ({ id: error.about?.id, message: wordsOf(error) }));
    return {
      files: start().files,
      created: [],
      changes: [],
      remarks: [],
      faults: [...faultsOf(entries, refusals), ...unplaced],
    };
  }
}

export const placeOf = ({ at, id, field }: Remark): string => [at, id, field].filter(Boolean).join(' ');
