import { describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { Random } from '../../engine/core/random.ts';
import { canBeParent, changeParent } from '../model/change-parent.ts';
import { setDisabled } from '../model/operations.ts';
import { overlap } from '../model/patch-steps.ts';
import { manifestSubject } from '../model/subject.ts';
import { errorsOf, formOf, projectWith, textIn } from '../model/testing.ts';
import { shapeAt } from '../schema/shape.ts';
import { starterOf } from '../schema/starter.ts';
import { sameValue, valueAt } from '../yaml/path.ts';
import { draftForm } from './form-model.ts';
import { canReset } from './frames.tsx';

/** The words with which the editor refuses a change. */
function refusalOf(project, act) {
  const change = vi.spyOn(project.draft, 'change');
  act();
  return change.mock.results[0].value?.message;
}

const GLASS = ['dice', 'high-roller:glass'];
const HEIR = ['dice', 'mod:heir'];
const loaded = (project, [kind, id]) => project.loaded.definition(kind, id).value();
const table = (files) => projectWith(files, ['high-roller']);
const heirWith = (more = '') => table({ 'a.yaml': `dice:\n  heir:\n    extends: glass\n${more}` });
const about = (project) => draftForm(project, manifestSubject(project), 'pack.yaml');
const SETTINGS = `format: 1\nid: mod\nname: Mod\nversion: 1.0.0\nrequires: { high-roller: '*' }
settings:\n  cost: { name: Cost, default: 4, min: 1, max: 9 }\n  cheap: { name: Cheap, default: false }\n`;

test('after any edit, the loaded value is what was entered, or a note at that field says why not', () => {
  const project = table({
    'pack.yaml': SETTINGS,
    'a.yaml': `
      dice:
        heir: { extends: glass, price: $settings.cost }
        grandchild: { extends: heir }
      patches:
        - { kind: dice, id: glass, add: { max_upgrade: 1 } }
        - { kind: dice, id: glass, if: { cheap: true }, set: { price: 1 } }
        - { kind: dice, where: {}, set: { color: blue } }`,
    'z.yaml': `
      patches:
        - { kind: dice, where: { tags: glass }, multiply: { shop_weight: 2 }, append: { tags: late } }
        - { kind: dice, id: heir, add: { params.bonus: 1 } }`,
  });
  const original = loaded(table(), GLASS);
  const random = new Random(5);
  const paths = [['price'], ['shop_weight'], ['max_upgrade'], ['color'], ['tags'], ['params', 'bonus']];
  let explained = 0;
  for (let step = 0; step < 30; step++) {
    const [subject, path] = [random.pick([GLASS, HEIR, ['dice', 'mod:grandchild']]), random.pick(paths)];
    const fresh = { color: 'green', tags: ['glass', `tag-${step}`] }[path[0]] ?? step + 2;
    const entered = random.chance(0.4) ? valueAt(original, path) : fresh;
    formOf(project, ...subject).set(path, entered);
    const form = formOf(project, ...subject);
    expect([valueAt(form.value, path), errorsOf(project)], `${subject} ${path}`).toEqual([entered, []]);
    if (sameValue(valueAt(loaded(project, subject), path), entered)) continue;
    expect(form.notes.find((note) => overlap(note.path, path))?.message).toMatch(
      /yaml, line \d.*The game has/,
    );
    explained++;
  }
  expect(explained).toBeGreaterThan(3);
});

test('inherited rules that were removed stay away when another is added', () => {
  const project = heirWith();
  formOf(project, ...HEIR).remove(['rules']);
  formOf(project, ...HEIR).set(['rules', 'mine'], { when: 'score', do: [] });
  expect([Object.keys(loaded(project, HEIR).rules), errorsOf(project)]).toEqual([['mine'], []]);
  formOf(project, ...HEIR).revert(['rules']);
  expect(loaded(project, HEIR).rules).toEqual(loaded(project, GLASS).rules);
});

test.each([['before'], ['after']])(
  'a child takes its first colour again, chosen %s its parent is patched',
  (order) => {
    const project = projectWith({}, ['bloodtide']);
    const paint = (name, color) =>
      formOf(project, 'creatures', `bloodtide:${name}`).set(['color'], `bloodtide:${color}`);
    if (order === 'before') paint('flame-fiend', 'green');
    paint('fire-imp', 'blue');
    paint('flame-fiend', 'red');
    const colors = ['fire-imp', 'flame-fiend'].map(
      (name) => loaded(project, ['creatures', `bloodtide:${name}`]).color,
    );
    expect(colors).toEqual(['bloodtide:blue', 'bloodtide:red']);
  },
);

test('a patched param can be reset, and one that is read cannot be removed', () => {
  const project = table();
  const path = ['params', 'bonus'];
  const resets = () => canReset(formOf(project, ...GLASS), { path, value: 1, shape: { schema: {} } });
  expect(resets()).toBe(false);
  formOf(project, ...GLASS).set(path, 77);
  expect(refusalOf(project, () => formOf(project, ...GLASS).remove(path))).toMatch(
    /"bonus" cannot go.*Description, Rules/,
  );
  expect([resets(), loaded(project, GLASS).params.bonus, errorsOf(project)]).toEqual([true, 77, []]);
});

test('settings and waiting patches are explained, and an edit never goes into a patch with `if`', () => {
  const patch = 'patches:\n  - { kind: dice, id: glass, if: { cheap: true }, set: { price: 1 } }\n';
  const project = table({
    'pack.yaml': SETTINGS,
    'a.yaml': 'dice: { heir: { extends: glass, price: $settings.cost } }',
    'b.yaml': patch,
  });
  expect(formOf(project, ...HEIR)).toMatchObject({
    value: { price: '$settings.cost' },
    notes: [{ path: ['price'], message: expect.stringMatching(/setting Cost.*The game has `4`/) }],
  });
  expect(formOf(project, ...GLASS).notes[0].message).toBe(
    'While `cheap` is true, the patch in b.yaml, line 2 changes this.',
  );
  formOf(project, ...GLASS).set(['price'], 30);
  expect([loaded(project, GLASS).price, textIn(project, 'b.yaml')]).toEqual([30, patch]);
  expect(formOf(project, ...GLASS).notes[0].message).toMatch(/a later patch sets it again/);
});

test.each([[GLASS], [HEIR]])('a face comes and goes with its weight, in %s', (subject) => {
  const project = heirWith();
  formOf(project, ...subject).set(['faces'], [1, 2, 3, 4, 5, 6]);
  formOf(project, ...subject).set(['weights', 1], 5);
  formOf(project, ...subject).set(['faces', 6], 7);
  formOf(project, ...subject).remove(['faces', 0]);
  expect([loaded(project, subject).weights, errorsOf(project)]).toEqual([[5, 1, 1, 1, 1, 1], []]);
});

test('taking the last patch back takes its requirement too', () => {
  const project = projectWith({ 'pack.yaml': 'format: 1\nid: mod\nname: Mod\nversion: 1.0.0\n' });
  const required = () => Object.keys(parse(textIn(project, 'pack.yaml')).requires ?? {});
  const disable = (on) =>
    project.edit('', (files) =>
      setDisabled(project, files, project.loaded.definition('dice', 'high-roller:heavy'), on),
    );
  formOf(project, 'creatures', 'bloodtide:fire-imp').set(['color'], 'blue');
  formOf(project, ...GLASS).set(['price'], 77);
  disable(true);
  formOf(project, ...GLASS).revert(['price']);
  expect(required()).toEqual(['bloodtide', 'high-roller']);
  disable(false);
  expect(required()).toEqual(['bloodtide']);
  formOf(project, 'creatures', 'bloodtide:fire-imp').revert(['color']);
  expect(required()).toEqual([]);
});

describe('the manifest’s form', () => {
  test('carries a new id into the mod’s own full ids, and refuses another pack’s', () => {
    const text = `variables: { heat: {} }\ndice:\n  heir: { extends: glass, rules: { r: { when: score, if: "var('mod:heat') > 1", do: [add: { mod:heat: 1 }] } } }\n`;
    const project = table({ 'a.yaml': text });
    expect(refusalOf(project, () => about(project).set(['id'], 'high-roller'))).toMatch(
      /High Roller has that id/,
    );
    about(project).set(['id'], 'warm');
    expect([textIn(project, 'a.yaml'), errorsOf(project)]).toEqual([text.replaceAll('mod:', 'warm:'), []]);
  });

  test('declares each sort of setting without an error', () => {
    const project = table();
    const { schema } = shapeAt(manifestSubject(project).shape, ['settings', 'setting'], {});
    for (const sort of schema.anyOf) {
      about(project).set(
        ['settings', 'setting'],
        starterOf({ schema: sort }, () => undefined),
      );
      const { default: usual } = project.checked.value.status.manifest.settings.setting;
      expect([typeof usual, errorsOf(project)]).toEqual([sort.properties.default.type, []]);
    }
  });
});

test('a definition is based on another, or on nothing, and keeps what its own text needs', () => {
  const project = heirWith(
    '    description: "{params.break_chance}" # mine\n    rules: { fortune: { if: true } }\n  last: { extends: heir }\n',
  );
  const record = (id) => project.loaded.definition('dice', id);
  const base = (id) =>
    project.edit('', (files) => changeParent(project, files, record('mod:heir'), record(id)));
  const { rules } = loaded(project, HEIR);
  expect(canBeParent(project, record('mod:heir'), record('mod:last'))).toBe(false);
  base('high-roller:heavy');
  const based = loaded(project, HEIR);
  expect([based.name, based.rules.fortune, errorsOf(project)]).toEqual([
    record('high-roller:heavy').value().name,
    rules.fortune,
    [],
  ]);
  base('');
  expect([record('mod:heir').parent, loaded(project, HEIR), errorsOf(project)]).toEqual([
    undefined,
    based,
    [],
  ]);
  expect(textIn(project, 'a.yaml')).toContain('# mine');
});
