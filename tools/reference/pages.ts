// The reference manual, made from the same schemas and vocabularies that check packs.
import type { ContentModel } from '../../engine/packs/content-model.ts';
import { commonFields, manifestSchema, patchSchema } from '../../engine/packs/format.ts';
import { asSchema } from '../../engine/packs/schema-node.ts';
import { FUNCTIONS } from '../../engine/rules/formula/functions.ts';
import type { Signature } from '../../engine/rules/vocabulary.ts';
import { code, FieldTables, table } from './fields.ts';

const NOTICE = '<!-- Written by `npm run reference`. To change it, change the schemas. -->';

const pageOf = (parts: string[]): string => `${[NOTICE, ...parts].join('\n\n')}\n`;
const fileOf = ({ id }: ContentModel): string => `reference-${id}.md`;
const valueType = (type: string): string =>
  type.replace(/^id:(.*)/, 'id ($1)').replace('boolean', 'true or false');

function signatureTable(signatures: Readonly<Record<string, Signature>>): string {
  const rows = Object.entries(signatures).map(([name, { type, description, parameters, choices }]) => [
    code(
      parameters
        ? `${name}(${parameters.map((part) => part.replace(/^id:(.*)/, 'id of $1')).join(', ')})`
        : name,
    ),
    choices?.map(code).join(', ') ?? valueType(type),
    description,
  ]);
  return table(['Name', 'Gives', 'Meaning'], rows);
}

/** Events that bring the same variables share one table of them. */
function eventSections({ vocabulary }: ContentModel): string[] {
  const events = Object.entries(vocabulary.events);
  const byTable = new Map<string, string[]>();
  for (const [name, { variables = {} }] of events) {
    if (Object.keys(variables).length === 0) continue;
    byTable.set(signatureTable(variables), [...(byTable.get(signatureTable(variables)) ?? []), code(name)]);
  }
  return [
    '## Events',
    table(
      ['`when`', 'Meaning'],
      events.map(([name, { description }]) => [code(name), description]),
    ),
    '## Variables',
    'In every rule:',
    signatureTable(vocabulary.variables),
    ...[...byTable].flatMap(([variables, names]) => [`Also in ${names.join(', ')}:`, variables]),
  ];
}

function effectSections({ vocabulary }: ContentModel, tables: FieldTables): string[] {
  return vocabulary.effects.flatMap(({ name, description, events, arguments: described }) => {
    const schema = asSchema(described);
    const only = events ? ` Only in ${events.map(code).join(', ')}.` : '';
    const takes = !schema.properties
      ? `Takes: ${tables.typeOf(schema)}. ${schema.description ?? ''}`.trim()
      : Object.keys(schema.properties).length > 0
        ? tables.fields(schema)
        : 'Takes nothing.';
    return [`### ${code(name)}`, description + only, takes];
  });
}

function modePage(model: ContentModel): string {
  const kinds = Object.entries(model.kinds);
  const tables = new FieldTables(
    Object.fromEntries([
      ...kinds.map(([kind, { schema }]) => [kind, schema]),
      ...model.vocabulary.effects.map((effect) => [`effect ${effect.name}`, effect.arguments]),
    ]),
  );
  const contents = [...kinds.map(([kind]) => kind), 'events', 'variables', 'effects'];
  const body = [
    '## Kinds',
    ...kinds.flatMap(([kind, { description, schema }]) => [
      `### ${kind}`,
      description,
      tables.fields(asSchema(schema)),
    ]),
    ...eventSections(model),
    '## Effects',
    ...effectSections(model, tables),
  ];
  const shared = tables.sharedSections();
  return pageOf([
    `# Reference: the ${code(model.id)} mode`,
    contents.map((name) => `[${name}](#${name})`).join(' · '),
    'In a path, `NAME` is a name of your choosing and `N` a place in a list, from 0. The fields that every kind has are in the [general reference](reference.md).',
    ...body,
    ...(shared.length > 0 ? ['## Shared fields', ...shared] : []),
  ]);
}

function generalPage(models: readonly ContentModel[]): string {
  const tables = new FieldTables({});
  const modes = models.map((model) => [
    `[${code(model.id)}](${fileOf(model)})`,
    Object.keys(model.kinds).map(code).join(', '),
  ]);
  const choose: Signature = {
    type: 'number',
    description: 'The second value if the condition is true, and else the third.',
    parameters: ['boolean', 'number', 'number'],
  };
  return pageOf([
    '# Reference',
    'Every field, event, variable and effect. [Packs](packs.md) explains how they work together.',
    table(['Mode', 'Kinds'], modes),
    '## pack.yaml',
    tables.fields(asSchema(manifestSchema)),
    '## Fields of every definition',
    tables.fields(asSchema({ properties: commonFields })),
    '## Patches',
    tables.fields(asSchema(patchSchema)),
    '## Functions',
    signatureTable({ ...FUNCTIONS, if: choose }),
  ]);
}

/** By file name. */
export function referencePages(models: readonly ContentModel[]): Record<string, string> {
  return {
    'reference.md': generalPage(models),
    ...Object.fromEntries(models.map((model) => [fileOf(model), modePage(model)])),
  };
}
