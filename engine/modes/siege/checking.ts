import type { TSchema } from 'typebox';
import { Check, Errors } from 'typebox/schema';

/** Where a value first departs from its schema, in words; nothing if it fits. */
export function misfit(schema: TSchema, value: unknown): string | undefined {
  if (Check(schema, value)) return undefined;
  const [, [error]] = Errors(schema, value);
  const path = error.instancePath.slice(1).replaceAll('/', '.');
  const unknown = error.keyword === 'boolean' ? 'is not known' : error.message;
  return path ? `\`${path}\` ${unknown}` : `it ${unknown}`;
}
