export interface Diagnostic {
  severity: 'error' | 'warning';
  /** Stable, for scripts and for looking up in the manual. */
  code: string;
  message: string;
  file: string;
  /** From 1. */
  line: number;
  /** From 1. */
  column: number;
  hint?: string;
  /** The text of that line, for showing with a caret. */
  excerpt?: string;
  /** The file's key in its `PackSource`. */
  path?: string;
  /** The definition and field that it is about, when it is about one. */
  about?: { kind: string; id: string; path: readonly (string | number)[] };
}

export const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

const EXCERPT_WIDTH = 100;

/** A pack's words must not be able to drive a terminal. */
export const printable = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, ' ');

function excerptLines({ excerpt, line, column }: Diagnostic): string[] {
  if (!excerpt) return [];
  const start = column > EXCERPT_WIDTH ? column - EXCERPT_WIDTH / 2 : 0;
  const shown = excerpt.slice(start, start + EXCERPT_WIDTH + 20);
  const gutter = ' '.repeat(String(line).length);
  return [`  ${line} | ${shown}`, `  ${gutter} | ${' '.repeat(column - 1 - start)}^`];
}

/** As a compiler would print it: place, message, the line with a caret, and the hint. */
export function formatDiagnostic(diagnostic: Diagnostic): string {
  const { file, line, column, severity, code, message, hint } = diagnostic;
  const lines = [`${file}:${line}:${column}: ${severity}: ${message} [${code}]`, ...excerptLines(diagnostic)];
  return printable([...lines, ...(hint ? [`  hint: ${hint}`] : [])].join('\n'));
}

export const formatDiagnostics = (diagnostics: readonly Diagnostic[]): string =>
  diagnostics.map(formatDiagnostic).join('\n\n');
