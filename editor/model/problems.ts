import { UserError } from '../../engine/core/user-error.ts';
import { type Diagnostic, isError } from '../../engine/packs/diagnostic.ts';
import { t } from '../../engine/stage/text.ts';
import { type Files, textOf } from '../draft/files.ts';
import { offsetOf, plainText } from '../yaml/lines.ts';
import { pathOf, slotAround } from '../yaml/outline.ts';
import { manifestPath } from './manifest.ts';
import type { Spot } from './writer.ts';

/** A diagnostic whose `file` is a path in the draft. */
export type Problem = Diagnostic;

/** Errors first. One that is about the whole pack is shown at the top of its manifest. */
export function problemsOf(diagnostics: readonly Diagnostic[], files: Files): Problem[] {
  return diagnostics
    .map((diagnostic) => ({ ...diagnostic, file: diagnostic.path ?? manifestPath(files) }))
    .sort((a, b) => Number(isError(b)) - Number(isError(a)));
}

export const mayHideReference = (file: string): UserError =>
  new UserError('has-errors', t('Fix the error in {file} first: it could hide a reference.', { file }));

/** A leading id, such as `my-mod:imp`, keeps its letter case. */
const sentence = (words: string): string =>
  words.replace(/^[a-z](?![\w-]*:\w)/, (initial) => initial.toUpperCase()) + (/[.?]$/.test(words) ? '' : '.');

export const wordsOf = ({ message, hint }: Pick<Problem, 'message' | 'hint'>): string =>
  [message, hint ?? []].flat().map(sentence).join(' ');

/** The value that stands at a line and column. */
export function spotAt(
  files: Files,
  { file, line, column }: Pick<Problem, 'file' | 'line' | 'column'>,
): Spot {
  const text = plainText(textOf(files.get(file)));
  return { file, path: pathOf(slotAround(text, offsetOf(text, line, column))) };
}
