// The manifest as its form shows it.
import { manifestSchema } from '../../engine/packs/format.ts';
import { asSchema, childSchema, type Schema } from '../../engine/packs/schema-node.ts';
import { t } from '../../engine/stage/text.ts';
import type { Shape } from './shape.ts';

/** The loader tells a setting's sort by its default. A form lets the author choose the sort, and shows only its fields. */
function settingSorts(setting: Schema): Schema {
  const { name, description, min, max, step, options } = setting.properties ?? {};
  const usual = t('What it is until a player changes it.');
  const sort = (title: string, type: string, more: Record<string, Schema>, start: object): Schema => ({
    type: 'object',
    title,
    properties: { name, description, default: { type, description: usual }, ...more },
    required: ['name', ...Object.keys(start)],
    examples: [{ name: t('My setting'), ...start }],
  });
  return {
    anyOf: [
      sort(t('Switch'), 'boolean', {}, { default: false }),
      sort(t('Number'), 'number', { min, max, step }, { default: 1, min: 0, max: 10 }),
      sort(t('Choice'), 'string', { options }, { default: 'calm', options: ['calm', 'wild'] }),
    ],
  };
}

export function manifestFormShape(): Shape {
  const schema = asSchema(manifestSchema);
  const { id, settings, requires, optional, conflicts, renamed } = schema.properties ?? {};
  const entryOf = (map: Schema): Schema => childSchema(map, 'any') ?? {};
  const asking = (map: Schema, asks: string, entry: Schema): Shape['schema'] => ({
    ...map,
    asks,
    additionalProperties: entry,
  });
  const packs = (map: Schema): Schema =>
    asking(map, t('The pack’s id'), { ...entryOf(map), examples: ['*'] });
  const changed: Record<string, Shape['schema']> = {
    id: { ...id, commits: true },
    requires: packs(requires),
    optional: packs(optional),
    conflicts: packs(conflicts),
    settings: { ...settings, additionalProperties: settingSorts(entryOf(settings)) },
    renamed: asking(
      renamed,
      t('The kind'),
      asking(entryOf(renamed), t('The former name'), entryOf(entryOf(renamed))),
    ),
  };
  return { schema: { ...schema, properties: { ...schema.properties, ...changed } } };
}
