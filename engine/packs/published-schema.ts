// JSON Schemas for editors' YAML support. They describe files as people write them, where the kinds' own
// schemas describe finished definitions: here any field may be left to a parent, or dropped with `null`.
import type { JsonObject } from '../core/json.ts';
import type { ContentModel } from './content-model.ts';
import { commonFields, ID_PATTERN, manifestSchema, patchSchema } from './format.ts';
import { Kinds } from './kinds.ts';
import { asSchema, mapSchema, type Schema } from './schema-node.ts';

const DRAFT = 'http://json-schema.org/draft-07/schema#';

const asJson = (schema: object): JsonObject =>
  JSON.parse(JSON.stringify(schema, (key, value) => (key.startsWith('x-') ? undefined : value)));

function orNull(schema: Schema): Schema {
  if (schema.const !== undefined || schema.anyOf)
    return { description: schema.description, anyOf: [schema, { type: 'null' }] };
  const type = schema.type && [schema.type, 'null'].flat();
  return { ...schema, type, enum: schema.enum && [...schema.enum, null] };
}

function asWritten(schema: object, { id, vocabulary }: ContentModel): Schema {
  return mapSchema(asSchema(schema), (part) => {
    const written = { ...part, required: undefined };
    if (part['x-effects']) written.items = { $ref: `#/definitions/${id}-effect` } as Schema;
    if (typeof part.additionalProperties === 'object') {
      const entry = part.additionalProperties;
      const events = part['x-rules'] && (part['x-rules'].events ?? Object.keys(vocabulary.events));
      const when = events && { ...entry.properties?.when, enum: events };
      written.additionalProperties = orNull(
        when ? { ...entry, properties: { ...entry.properties, when } } : entry,
      );
    }
    const properties = Object.entries(part.properties ?? {}).map(([key, inner]) => [key, orNull(inner)]);
    return part.properties ? { ...written, properties: Object.fromEntries(properties) } : written;
  });
}

function effectSchema(model: ContentModel): object {
  const { effects } = model.vocabulary;
  const calls = effects.map(({ name, description, arguments: schema }) => [
    name,
    { ...orNull(asWritten(schema, model)), description },
  ]);
  const call = {
    type: 'object',
    properties: Object.fromEntries(calls),
    additionalProperties: false,
    maxProperties: 1,
  };
  return { anyOf: [call, ...effects.map(({ name, description }) => ({ const: name, description }))] };
}

function kindSchema(kind: string, models: readonly ContentModel[]): object {
  const definitions = models.map((model) => {
    const schema = asWritten(model.kinds[kind].schema, model);
    const mode = { ...commonFields.mode, enum: [model.id] };
    return { ...schema, properties: { ...commonFields, mode, ...schema.properties } };
  });
  return {
    type: ['object', 'null'],
    description: models.map((model) => model.kinds[kind].description).join('\n'),
    propertyNames: { pattern: ID_PATTERN.source },
    additionalProperties: definitions.length === 1 ? definitions[0] : { anyOf: definitions },
  };
}

/** The schema of a file of definitions and patches, of any kinds or of `only` these. */
export function publishedSchema(models: readonly ContentModel[], only?: readonly string[]): JsonObject {
  const kinds = new Kinds(models);
  const kind = { ...patchSchema.properties.kind, enum: [...kinds.names, ...kinds.groupNames] };
  const patches = {
    type: ['array', 'null'],
    description: "Changes to definitions, this pack's or its dependencies'.",
    items: { ...patchSchema, properties: { ...patchSchema.properties, kind } },
  };
  const sections = (only ?? kinds.names).map((name) => [name, kindSchema(name, kinds.modelsOf(name))]);
  return asJson({
    $schema: DRAFT,
    title: 'Rollforge pack file',
    type: ['object', 'null'],
    properties: { ...Object.fromEntries(sections), patches },
    additionalProperties: false,
    definitions: Object.fromEntries(models.map((model) => [`${model.id}-effect`, effectSchema(model)])),
  });
}

/** The schema of pack.yaml. */
export function publishedManifestSchema(): JsonObject {
  const version = { ...manifestSchema.properties.version, type: ['string', 'number'] };
  const properties = { ...manifestSchema.properties, version };
  return asJson({ $schema: DRAFT, title: 'Rollforge pack manifest', ...manifestSchema, properties });
}
