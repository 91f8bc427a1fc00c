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
}
