// Which patches reach a definition's values, as the loader applied them.
import { isJsonObject, type Json } from '../../engine/core/json.ts';
import { bareName } from '../../engine/packs/content.ts';
import type { DefinitionRecord, HistoryEntry } from '../../engine/packs/loaded.ts';
import { fileName } from '../../engine/packs/source.ts';
import { type Files, textOf } from '../draft/files.ts';
import { lineStart, offsetOf, plainText } from '../yaml/lines.ts';
import { slotAt } from '../yaml/outline.ts';
import { type Path, samePath, startsWith, valueAt } from '../yaml/path.ts';
import { patchesOf, patchFor, type WrittenPatch } from './patch-writer.ts';
import type { Project } from './project.ts';

/** One operation of a patch on one definition. */
export interface PatchStep extends Omit<HistoryEntry, 'path'> {
  path: Path;
  /** Absent if the patch is another pack's. */
  written?: WrittenPatch;
  /** It is in the patch that the forms write for this definition. */
  own: boolean;
}

/** Whether `path` is `prefix` or lies within it, whether their ids are bare or full. */
export const isWithin = (path: Path, prefix: Path): boolean =>
  startsWith(
    path.map((step) => bareName(String(step))),
    prefix.map((step) => bareName(String(step))),
  );

export const overlap = (a: Path, b: Path): boolean => isWithin(a, b) || isWithin(b, a);

export const sameSpot = (a: WrittenPatch, b: WrittenPatch): boolean =>
  a.spot.file === b.spot.file && samePath(a.spot.path, b.spot.path);

/** A dotted path as it leads through `value`: with numbers for a list's items, and ids in full. */
export function pathThrough(value: Json | undefined, [step, ...rest]: Path): Path {
  if (step === undefined) return [];
  const keys = isJsonObject(value) && !Object.hasOwn(value, step) ? Object.keys(value) : [];
  const key = Array.isArray(value) ? Number(step) : (keys.find((full) => bareName(full) === step) ?? step);
  return [key, ...pathThrough(valueAt(value, [key]), rest)];
}

export function lineOfPatch(files: Files, { spot }: WrittenPatch): number {
  const text = plainText(textOf(files.get(spot.file)));
  return text.slice(0, lineStart(text, slotAt(text, spot.path)?.start ?? 0)).split('\n').length;
}

function patchOnLine(files: Files, file: string, line: number): WrittenPatch | undefined {
  const text = plainText(textOf(files.get(file)));
  const end = offsetOf(text, line, Infinity);
  const slot = slotAt(text, ['patches'])?.children.findLast(({ start }) => start <= end);
  return patchesOf(files).find(({ spot }) => spot.file === file && spot.path[1] === slot?.step);
}

/** In the order in which they were applied. */
export function stepsOf(project: Project, record: DefinitionRecord): PatchStep[] {
  const { files, status } = project.checked.value;
  return record.history().flatMap(({ path: dotted, ...entry }): PatchStep[] => {
    if (dotted === undefined) return [];
    const path = dotted.split('.');
    if (entry.pack !== project.packId) return [{ ...entry, path, own: false }];
    const file = entry.file.slice(fileName(status.source.label, '').length);
    const written = patchOnLine(files, file, entry.line);
    const own = written !== undefined && !project.owns(record) && sameSpot(written, patchFor(files, record));
    return [{ ...entry, file, path, written, own }];
  });
}

export function ancestorsOf(project: Project, { kind, parent }: DefinitionRecord): DefinitionRecord[] {
  const record = parent === undefined ? undefined : project.loaded.definition(kind, parent);
  return record ? [record, ...ancestorsOf(project, record)] : [];
}

/** Whether another of the mod's patches changes this value, or would if the definition's own patch said nothing. */
export function isPatchedElsewhere(project: Project, record: DefinitionRecord, path: Path): boolean {
  const reaches = (step: HistoryEntry): boolean =>
    step.pack === project.packId && step.path !== undefined && overlap(step.path.split('.'), path);
  return (
    ancestorsOf(project, record).some((ancestor) => ancestor.history().some(reaches)) ||
    (record.history().some(reaches) &&
      stepsOf(project, record).some((step) => step.written && !step.own && overlap(step.path, path)))
  );
}
