import { expect, test } from 'vitest';
import { isJsonObject } from '../../engine/core/json.ts';
import { builtInModes } from '../../engine/modes/index.ts';
import { anyIdIn } from '../model/operations.ts';
import { startingPoint } from '../model/starting-point.ts';
import { projectWith } from '../model/testing.ts';
import { definitionShape } from '../schema/file-shape.ts';
import { parallelLists } from '../schema/parallel-lists.ts';
import { branchFor, childShape, hasEntries, hasType } from '../schema/shape.ts';
import { starterField, starterItem, starterOf } from '../schema/starter.ts';
import { withValue } from '../yaml/path.ts';
import { startsEmpty } from './controls.tsx';

/** Each thing that a form offers to add within `value`, and then within that. Effects have a test of their own. */
function* additions(shape, value, path, anyId) {
  const schema = branchFor(shape.schema, value);
  if (schema['x-effects'] || schema['x-rules'] || schema['x-map'] || path.length > 4) return;
  const added = [];
  if (hasType(schema, 'array') && !Array.isArray(schema.items)) {
    const items = value ?? [];
    const item = childShape(shape, items.length, items);
    if (!item.schema['x-ref'] && items.length < (schema.maxItems ?? Infinity))
      added.push([items.length, starterItem(item, items, anyId)]);
  } else if (isJsonObject(value) && schema.properties) {
    for (const key of Object.keys(schema.properties)) {
      const field = childShape(shape, key, value);
      if (key in value) yield* additions(field, value[key], [...path, key], anyId);
      else if (!startsEmpty(field) && !schema['x-one-of']?.includes(key))
        added.push([key, starterField(field, value, anyId)]);
      else yield* additions(field, undefined, [...path, key], anyId);
    }
  } else if (isJsonObject(value) && hasEntries(schema) && !schema['x-ref-keys'] && path.at(-1) !== 'legend') {
    added.push(['entry', starterOf(childShape(shape, 'entry', value), anyId)]);
  }
  for (const [step, starter] of added) {
    const here = [...path, step];
    yield [[here, starter]];
    for (const more of additions(childShape(shape, step, value), starter, here, anyId))
      yield [[here, starter], ...more];
  }
}

test.each(builtInModes)('nothing that a form adds begins with an error, in the $id mode', (mode) => {
  const shipped = projectWith();
  const anyId = anyIdIn(shipped, mode.id);
  const [file, what] = [{}, {}];
  for (const kind of Object.keys(mode.kinds)) {
    const record = startingPoint(shipped, mode.id, kind);
    if (!record) continue;
    const original = record.value();
    const shape = definitionShape(mode, kind, original);
    file[kind] = {};
    for (const steps of additions(shape, original, [], anyId)) {
      const [field] = steps[0][0];
      // Rectangles take the place of a grid, and no one but the author knows where they lie.
      if (kind === 'sprite_sheets' && field === 'frames') continue;
      const value = steps.reduce((whole, [path, starter]) => {
        const [list, index] = [path.slice(0, -1), path.at(-1)];
        const others =
          typeof index === 'number' ? parallelLists(shape, whole, list, Array(index + 1).fill(1)) : [];
        return [[path, starter], ...others].reduce((result, change) => withValue(result, ...change), whole);
      }, original);
      const id = `x${Object.keys(what).length}`;
      what[`mod:${id}`] = `${kind} ${steps.at(-1)[0].join('.')}`;
      file[kind][id] = {
        extends: record.id,
        ...Object.fromEntries(Object.entries(value).filter(([key, inner]) => inner !== original[key])),
      };
    }
  }
  const { problems } = projectWith({ 'a.yaml': JSON.stringify(file) }).checked.value;
  expect(Object.keys(what).length).toBeGreaterThan(30);
  const errors = problems.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ about, message }) => `${what[about?.id]}: ${message}`)).toEqual([]);
});
