import type { Json } from '../../engine/core/json.ts';
import { hasType } from '../schema/shape.ts';
import type { Column } from './columns.ts';
import { numberOf } from './numbers.ts';

/** `*=1.1`, `+=5`, `-=5` or `/=2` worked out from a cell's number; nothing if it has none. Any other text is itself. */
export function workedOut(
  text: string,
  { type, schema }: Column,
  present: Json | undefined,
): string | undefined {
  const [, sign, rest] = /^\s*([-+*/])=(.+)$/.exec(text) ?? [];
  const operand = sign ? numberOf(rest, { decimal: '.' }) : undefined;
  if (typeof operand !== 'number') return text;
  if (typeof present !== 'number' || type === 'choice') return undefined;
  const result =
    { '+': present + operand, '-': present - operand, '*': present * operand }[sign] ?? present / operand;
  return String(hasType(schema, 'integer') ? Math.round(result) : Number(result.toPrecision(12)));
}
