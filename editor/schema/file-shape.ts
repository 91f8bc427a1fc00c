// The shapes of whole files: definitions by kind and id, patches, and the manifest.
import { isJsonObject, type Json } from '../../engine/core/json.ts';
import type { ContentModel } from '../../engine/packs/content-model.ts';
import { commonFields, manifestSchema, patchSchema } from '../../engine/packs/format.ts';
import { asSchema, type Schema } from '../../engine/packs/schema-node.ts';
import { t } from '../../engine/stage/text.ts';
import { type Path, valueAt } from '../yaml/path.ts';
import { type Shape, shapeAt } from './shape.ts';

export const manifestShape = (): Shape => ({ schema: asSchema(manifestSchema) });

export function definitionShape(
  model: ContentModel | undefined,
  kind: string,
  value: Json | undefined,
): Shape {
  const params = valueAt(value, ['params']);
  return {
    schema: asSchema(model?.kinds[kind]?.schema ?? {}),
    vocabulary: model?.vocabulary,
    params: isJsonObject(params) ? params : undefined,
  };
}

/** What the loader knows of the definition that a stretch of a file is about. */
export interface Surroundings {
  models: readonly ContentModel[];
  /** By its name as written. */
  lookUp(kind: string, name: string): { mode: string | undefined; value: Json } | undefined;
}

export interface Located {
  shape: Shape;
  /** The mode whose definitions references here may name, if that is known. */
  mode?: string;
  /** Set where keys are dotted paths into this shape. */
  pathsOf?: Shape;
}

const described = (schema: object, more: Schema): Schema => ({ ...asSchema(schema), ...more });
const modelsWith = (kind: string, models: readonly ContentModel[]): ContentModel[] =>
  models.filter(({ kinds }) => Object.hasOwn(kinds, kind));

function rootShape({ models }: Surroundings): Shape {
  const kinds = models.flatMap((model) => Object.entries(model.kinds));
  const properties: Record<string, Schema> = {
    ...Object.fromEntries(kinds.map(([kind, { description }]) => [kind, { type: 'object', description }])),
    patches: { type: 'array', description: t('Changes to definitions that are already there.') },
  };
  return { schema: { type: 'object', properties } };
}

function shapeOfTarget(
  kind: string,
  name: Json | undefined,
  written: Json | undefined,
  surroundings: Surroundings,
): Located {
  const known =
    surroundings.lookUp(kind, String(name)) ??
    surroundings.lookUp(kind, String(valueAt(written, ['extends'])));
  const mode = valueAt(written, ['mode']) ?? known?.mode;
  const able = modelsWith(kind, surroundings.models);
  const model = able.find(({ id }) => id === mode) ?? able[0];
  const params = {
    ...definitionShape(model, kind, known?.value).params,
    ...definitionShape(model, kind, written).params,
  };
  return {
    shape: { ...definitionShape(model, kind, undefined), params },
    mode: mode || able.length === 1 ? model?.id : undefined,
  };
}

function inDefinition(
  [kind, name, ...path]: Path,
  data: Json | undefined,
  surroundings: Surroundings,
): Located | undefined {
  const written = valueAt(data, [kind, name]);
  const { shape, mode } = shapeOfTarget(String(kind), name, written, surroundings);
  const properties = {
    ...shape.schema.properties,
    extends: described(commonFields.extends, { 'x-ref': [String(kind)] }),
    abstract: asSchema(commonFields.abstract),
    mode: described(commonFields.mode, {
      enum: modelsWith(String(kind), surroundings.models).map(({ id }) => id),
    }),
  };
  const found = shapeAt({ ...shape, schema: { ...shape.schema, properties } }, path, written);
  return found && { shape: found, mode };
}

function inPatch(path: Path, patch: Json | undefined, surroundings: Surroundings): Located | undefined {
  const kind = String(valueAt(patch, ['kind']));
  const name = valueAt(patch, ['id']);
  const target = shapeOfTarget(kind, name, undefined, surroundings);
  const [operation, dotted, ...rest] = path;
  const own = asSchema(patchSchema).properties?.[operation];
  if (dotted !== undefined && own?.additionalProperties) {
    const steps = String(dotted).split('.');
    const entry = shapeAt(target.shape, steps, surroundings.lookUp(kind, String(name))?.value);
    const found = shapeAt(entry, rest, valueAt(patch, [operation, dotted]));
    return found && { shape: found, mode: target.mode };
  }
  const properties = {
    ...asSchema(patchSchema).properties,
    kind: described(patchSchema.properties.kind, {
      enum: [...new Set(surroundings.models.flatMap(({ kinds }) => Object.keys(kinds)))],
    }),
    id: described(patchSchema.properties.id, { 'x-ref': [kind] }),
  };
  const shape = shapeAt({ schema: described(patchSchema, { properties }) }, path, patch);
  return shape && { shape, mode: target.mode, pathsOf: own?.additionalProperties ? target.shape : undefined };
}

/** What may be written at `path` of a file of definitions that holds `data`. */
export function locate(path: Path, data: Json | undefined, surroundings: Surroundings): Located | undefined {
  if (path.length >= 2 && path[0] === 'patches')
    return inPatch(path.slice(2), valueAt(data, path.slice(0, 2)), surroundings);
  if (path.length >= 2) return inDefinition(path, data, surroundings);
  const shape = shapeAt(rootShape(surroundings), path, data);
  return shape && { shape };
}
