// Puts the YAML parser's complaints into a modder's words.
import type { ErrorCode, YAMLError } from 'yaml';
import { PACK_LIMITS } from '../limits.ts';
import type { Fault } from './fault.ts';
import { type SourceFile, type Span, sourceOf } from './tree.ts';

const LINE_UP = 'entries of one map or list must start in the same column';
const QUOTE = 'put text that holds `: ` or starts with punctuation in quotes';

const HINTS: Partial<Record<ErrorCode, string>> = {
  BAD_ALIAS: QUOTE,
  BAD_INDENT: LINE_UP,
  BAD_SCALAR_START: QUOTE,
  BLOCK_AS_IMPLICIT_KEY: `${QUOTE}; ${LINE_UP}`,
  MISSING_CHAR: 'look for a missing `:`, `-`, comma, quote or bracket here or on the line before',
  MULTILINE_IMPLICIT_KEY: `each key needs a colon and a space after it; ${LINE_UP}`,
  TAG_RESOLVE_FAILED:
    'packs use no YAML tags: in a formula write `not`, and put other text that starts with `!` in quotes',
  UNEXPECTED_TOKEN: `${QUOTE}; ${LINE_UP}`,
};

export function nestingFault(span: Span): Fault {
  return { code: 'limit', message: `maps and lists may nest at most ${PACK_LIMITS.nesting} deep`, span };
}

export function colonFault(span: Span): Fault {
  const message = 'YAML reads this key and its value as one word';
  return { code: 'yaml-syntax', message, hint: 'put a space after the colon', span };
}

/** Where a tab indents the line of `offset` or one beside it, since the parser may stumble a line early or late. */
function indentingTab(text: string, offset: number): number | undefined {
  const lineStart = text.lastIndexOf('\n', offset) + 1;
  const from = text.lastIndexOf('\n', lineStart - 2) + 1;
  const match = text
    .slice(from)
    .split('\n', 3)
    .join('\n')
    .match(/^ *\t(?=\s*[^\s#])/m);
  return match ? from + (match.index ?? 0) + match[0].length - 1 : undefined;
}

/** What comes along with text that is pasted from a web page. Each pattern's group ends where the fault is. */
const PASTED = [
  {
    pattern: /^( *|[ -]*\w[\w-]*:)[\u00a0\u2000-\u200b\u3000](?:(?<=:.)|[^\S\n]*(?:[\w-]+:|- ))/m,
    message: 'this is a no-break or other special space, which YAML takes for a letter',
    hint: 'use plain spaces',
  },
  {
    pattern: /^()```/m,
    message: 'this is a Markdown code fence, not YAML',
    hint: 'delete the lines of backticks',
  },
];

export function pastedFault(file: SourceFile): Fault | undefined {
  for (const { pattern, message, hint } of PASTED) {
    const match = pattern.exec(file.text);
    if (!match) continue;
    const start = match.index + match[1].length;
    return { code: 'yaml-syntax', message, hint, span: { file, start, end: start + 1 } };
  }
}

/** The parser notices an unclosed quote or bracket only further on; this is where it was opened. */
function unclosed(text: string, offset: number, complaint: string): number | undefined {
  const quote = complaint.match(/^Missing closing (["'])quote/)?.[1];
  if (quote) return text.lastIndexOf(quote, offset);
  const closer = complaint.match(/must (?:be sufficiently indented and )?end with a ([\]}])$/)?.[1];
  const opener = closer === ']' ? '[' : '{';
  for (let at = offset - 1, open = 0; closer && at >= 0; at--) {
    if (text[at] === closer) open--;
    if (text[at] === opener && ++open > 0) return at;
  }
}

export function syntaxFault({ code, message, pos }: YAMLError, file: SourceFile): Fault {
  const span = { file, start: pos[0], end: pos[1] };
  const tab = indentingTab(file.text, span.start) ?? (code === 'TAB_AS_INDENT' ? span.start : undefined);
  if (tab !== undefined) {
    return {
      code: 'tab-indent',
      message: 'this line is indented with a tab, which YAML does not allow',
      hint: 'indent with spaces',
      span: { file, start: tab, end: tab + 1 },
    };
  }
  if (/^[\w.-]+:[^\s:]+\s*$/.test(sourceOf(span).split('\n')[0])) return colonFault(span);
  const start = unclosed(file.text, span.start, message) ?? -1;
  if (start >= 0) {
    const hint = 'close it, or indent the lines that belong to it';
    const opened = { file, start, end: start + 1 };
    return {
      code: 'yaml-syntax',
      message: `this \`${file.text[start]}\` is never closed`,
      hint,
      span: opened,
    };
  }
  return { code: 'yaml-syntax', message: `this is not valid YAML: ${message}`, hint: HINTS[code], span };
}
