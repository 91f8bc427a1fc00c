import type { Diagnostic } from '../diagnostic.ts';
import type { Path, Place } from '../loaded.ts';
import type { SourceFile, Span } from './tree.ts';

/** A diagnostic before its offset has become a line and a column. */
export interface Fault {
  /** An error unless it says otherwise. */
  severity?: 'error' | 'warning';
  code: string;
  message: string;
  hint?: string;
  span: Span;
  about?: Diagnostic['about'];
}

/** A fault in one field of a value. */
export type FieldFault = Fault & { path: Path };

const LONGEST_EXCERPT = 4000;

const lineStartsByFile = new WeakMap<SourceFile, number[]>();

function lineStartsOf(file: SourceFile): number[] {
  const starts = lineStartsByFile.get(file) ?? [
    0,
    ...Array.from(file.text.matchAll(/\n/g), (match) => match.index + 1),
  ];
  lineStartsByFile.set(file, starts);
  return starts;
}

export function placeOf({ file, start, end }: Span): Place {
  const starts = lineStartsOf(file);
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle] <= start) low = middle;
    else high = middle - 1;
  }
  const column = start - starts[low] + 1;
  return { pack: file.pack, file: file.name, path: file.path, line: low + 1, column, start, end };
}

/** `file:line`, for a message that names a second place. */
export const nameOfPlace = (span: Span): string => `${span.file.name}:${placeOf(span).line}`;

export function toDiagnostic({ severity = 'error', code, message, hint, span, about }: Fault): Diagnostic {
  const { file, path, line, column } = placeOf(span);
  const starts = lineStartsOf(span.file);
  const text = span.file.text.slice(starts[line - 1], starts[line]);
  const excerpt = text.length > LONGEST_EXCERPT ? undefined : text.trimEnd();
  return { severity, code, message, file, line, column, hint, excerpt, path, about };
}

/** Keeps the first of the faults that say the same of the same place, as when many inherit one mistake. */
export function distinct(faults: Iterable<Fault>): Fault[] {
  const byPlace = new Map<string, Fault>();
  for (const fault of faults) {
    const { code, span, about, message } = fault;
    const key = `${code} ${span.file.name} ${span.start} ${about?.path.at(-1) ?? message}`;
    if (!byPlace.has(key)) byPlace.set(key, fault);
  }
  return [...byPlace.values()];
}

export const quoted = (names: Iterable<string | number>, separator = ', '): string =>
  Array.from(names, (name) => `\`${name}\``).join(separator);
