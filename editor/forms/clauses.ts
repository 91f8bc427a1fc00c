// A condition as the parts of a sentence, joined by `and` and `or`.
import { isList } from '../../engine/rules/formula/things.ts';
import { comparisonsFor, needsValues, type Subjects } from '../words/subjects.ts';

export interface Clause {
  /** What joins it to the clause before. */
  joiner: string;
  /** What it tests. Without one, `value` is a formula that says more than words can. */
  name?: string;
  args: string[];
  /** A comparison; for what is true or false, nothing or `not`. */
  operator: string;
  value: string;
}

/** The text with all that stands in brackets or quotes blanked out, or nothing if one of them is left open. */
function outermost(text: string): string | undefined {
  let depth = 0;
  let masked = '';
  for (const [token] of text.matchAll(/'[^']*'|"[^"]*"|./gs)) {
    if (token === ')' || token === '}') depth--;
    if (depth < 0 || token === "'" || token === '"') return undefined;
    masked += depth > 0 || token.length > 1 ? '#'.repeat(token.length) : token;
    if (token === '(' || token === '{') depth++;
  }
  return depth === 0 ? masked : undefined;
}

/** The parts, with each separator between them. */
function split(text: string, separator: RegExp): string[] {
  let end = 0;
  const parts = (outermost(text) ?? '#'.repeat(text.length)).split(separator);
  return parts.map((part) => {
    end += part.length;
    return text.slice(end - part.length, end).trim();
  });
}

function subjectIn(text: string, subjects: Subjects): Pick<Clause, 'name' | 'args'> | undefined {
  const bare = subjects.get(text);
  if (bare) return needsValues(bare) || isList(bare.type) ? undefined : { name: text, args: [] };
  const [, name, inner] = /^([\w.]+)\((.*)\)$/s.exec(text) ?? [];
  const subject = subjects.get(name);
  if (!subject || isList(subject.type) || outermost(inner) === undefined) return undefined;
  const args = split(inner, /(,)/).filter((_, index) => index % 2 === 0);
  return args.length === subject.parameters?.length ? { name, args } : undefined;
}

function clauseOf(text: string, joiner: string, subjects: Subjects): Clause {
  const formula = { joiner, args: [], operator: '', value: text };
  const [left, comparison, value = '', ...more] = split(text, /([=!<>]=|[<>])/);
  const tested = comparison ? left : left.replace(/^not\s+/, '');
  const found = subjectIn(tested, subjects);
  const subject = subjects.get(found?.name ?? '');
  if (!subject || more.length > 0) return formula;
  if (comparison)
    return comparison in comparisonsFor(subject)
      ? { ...formula, ...found, operator: comparison, value }
      : formula;
  return subject.type === 'boolean'
    ? { ...formula, ...found, operator: tested === left ? '' : 'not', value }
    : formula;
}

export function clausesOf(source: string, subjects: Subjects): Clause[] {
  if (source.trim() === '' || source === 'true') return [];
  const parts = ['and', ...split(source, /(?<![\w.-])(and|or)(?![\w.-])/)];
  return parts.flatMap((part, index) => (index % 2 === 1 ? clauseOf(part, parts[index - 1], subjects) : []));
}

function written({ name, args, operator, value }: Clause): string {
  if (name === undefined) return value;
  const subject = args.length > 0 ? `${name}(${args.join(', ')})` : name;
  return operator === ''
    ? subject
    : operator === 'not'
      ? `not ${subject}`
      : `${subject} ${operator} ${value}`;
}

export const conditionOf = (clauses: readonly Clause[]): string =>
  clauses.map((clause, index) => (index > 0 ? `${clause.joiner} ` : '') + written(clause)).join(' ');

/** The text of a quoted word or id. */
export const unquoted = (source: string): string | undefined => /^(['"])((?:(?!\1).)*)\1$/.exec(source)?.[2];
