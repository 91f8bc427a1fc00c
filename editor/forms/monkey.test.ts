import { expect, test } from 'vitest';
import { isJsonObject } from '../../engine/core/json.ts';
import { Random } from '../../engine/core/random.ts';
import { createDefinition } from '../model/operations.ts';
import { formOf, projectWith } from '../model/testing.ts';
import { valueAt, withValue } from '../yaml/path.ts';

const pathsIn = (value, path = []) =>
  Object.keys(typeof value === 'object' && value ? value : {}).flatMap((key) => {
    const inner = [...path, Array.isArray(value) ? Number(key) : key];
    return [inner, ...pathsIn(value[key], inner)];
  });

/** One change that a form offers, and the value that it should leave. */
function randomChange(form, random) {
  const path = random.pick(pathsIn(form.value));
  const [value, parent] = [valueAt(form.value, path), valueAt(form.value, path.slice(0, -1))];
  const isNamed = ['rules', 'abilities', 'phases', 'legend'].includes(path.at(-2));
  if (typeof value === 'number')
    return [() => form.set(path, value + 1), withValue(form.value, path, value + 1)];
  if (Array.isArray(value) && value.length > 1)
    return [() => form.swap(path, 0), withValue(form.value, path, [value[1], value[0], ...value.slice(2)])];
  if (
    (Array.isArray(parent) && parent.length > 1) ||
    (isNamed && Object.keys(parent).length > 1 && random.chance(0.5))
  )
    return [() => form.remove(path), withValue(form.value, path, undefined)];
  if (!isNamed || !isJsonObject(value)) return undefined;
  const name = `${path.at(-1)}${random.pick(['x', '.'])}`;
  return [
    () => form.rename(path, name),
    withValue(withValue(form.value, path, undefined), path.with(-1, name), value),
  ];
}

test.each([
  ['siege', 'bosses', 'bloodtide:frost-giant'],
  ['siege', 'zones', 'bloodtide:castle-gate'],
  ['siege', 'decks', 'bloodtide:red-inferno'],
  ['table', 'dice', 'high-roller:glass'],
])(
  'whatever a form does to the %s’s %s, as a patch or by inheritance, is what the loader then reads',
  (mode, kind, shipped) => {
    const random = new Random(3);
    for (const id of [shipped, 'mod:heir']) {
      const project = projectWith();
      project.edit('Create', (files) =>
        createDefinition(project, files, {
          mode,
          kind,
          name: 'Heir',
          parent: project.loaded.definition(kind, shipped),
        }),
      );
      for (let step = 0; step < 16; step++) {
        const [act, expected] = randomChange(formOf(project, kind, id), random) ?? [];
        if (!act) continue;
        act();
        expect(formOf(project, kind, id).value, `${act} ${id}`).toEqual(expected);
      }
    }
  },
);
