import { expect, test } from 'vitest';
import { builtInModes } from '../../engine/modes/index.ts';
import { asSchema } from '../../engine/packs/schema-node.ts';
import { starterCall } from '../schema/starter.ts';
import {
  anyIdIn,
  createDefinition,
  deleteDefinition,
  duplicateDefinition,
  renameDefinition,
  setDisabled,
  usesOf,
} from './operations.ts';
import { errorsOf, projectWith, textIn } from './testing.ts';

const KINDS = builtInModes.flatMap((mode) =>
  Object.keys(mode.kinds).map((kind) => ({ mode: mode.id, kind })),
);
const act = (project, change) => {
  project.draft.change('Test', change);
  project.checkNow();
};

test('a definition of any kind, based on a shipped one or blank, and its copy, is valid at once', () => {
  const project = projectWith({}, []);
  // A sheet is nothing without its image.
  const kinds = KINDS.filter(({ kind }) => kind !== 'sprite_sheets');
  for (const { mode, kind } of kinds) {
    const parent = project.candidates([kind], mode).find(({ abstract, pack }) => !abstract && pack !== 'mod');
    act(project, (files) => createDefinition(project, files, { mode, kind, name: 'Ève’s Own!', parent }));
    const original = parent ?? project.candidates([kind], mode).find(({ pack }) => pack === 'mod');
    act(project, (files) => duplicateDefinition(project, files, original, 'Copy'));
  }
  expect(errorsOf(project)).toEqual([]);
  expect(project.loaded.definitions().filter(({ pack }) => pack === 'mod')).toHaveLength(2 * kinds.length);
  expect(textIn(project, 'bosses/eves-own-2.yaml')).toContain('name: Ève’s Own!');
});

test('a blank die, creature, enemy, boss or zone is valid at once', () => {
  const project = projectWith({}, []);
  for (const made of KINDS.filter(({ kind }) =>
    ['dice', 'creatures', 'enemies', 'bosses', 'zones'].includes(kind),
  ))
    act(project, (files) => createDefinition(project, files, { ...made, name: '龍' }));
  expect([errorsOf(project), project.loaded.definition('zones', 'mod:unnamed').value().name]).toEqual([
    [],
    '龍',
  ]);
});

test.each([
  ['table', 'dice'],
  ['siege', 'artifacts'],
])('each effect of the %s starts with arguments that pass', (id, kind) => {
  const { vocabulary } = builtInModes.find((mode) => mode.id === id);
  const named = {
    'b.yaml': `effects: { e: { mode: ${id}, do: [] } }\nmodifiers: { m: { mode: ${id}, name: M } }`,
  };
  const anyId = anyIdIn(projectWith(named), id);
  const rules = vocabulary.effects.map(({ name, events = Object.keys(vocabulary.events) }) => [
    name,
    { when: events[0], do: [starterCall({ schema: asSchema({}), vocabulary, role: 'call' }, name, anyId)] },
  ]);
  const text = `${kind}:\n  all:\n    name: All\n    rules: ${JSON.stringify(Object.fromEntries(rules))}\n`;
  expect(errorsOf(projectWith({ ...named, 'a.yaml': text }))).toEqual([]);
});

const LUCKY = '\uFEFFdice:\r\n  lucky: # lucky\r\n    name: lucky\r\n';
const FAMILY = {
  'dice/lucky.yaml': Buffer.from(LUCKY),
  'uses.yaml': `
    dice:
      luckier: { extends: "mod:lucky", name: Luckier }
    items:
      charm:
        name: Charm
        rules:
          fan: { when: score_die, if: "die.id == 'lucky'", do: [{ add_bonus: 1 }] }
    starting_sets:
      all: { name: All, dice: [lucky, normal, lucky] }
    patches:
      - { kind: dice, id: lucky, set: { price: 1 } }
  `,
};

test('a rename takes every reference, the file and the old id along', () => {
  const project = projectWith(FAMILY);
  const before = textIn(project, 'uses.yaml');
  act(project, (files) =>
    renameDefinition(project, files, project.loaded.definition('dice', 'mod:lucky'), 'lady', true),
  );
  expect(textIn(project, 'uses.yaml')).toBe(before.replace(/\blucky\b/g, 'lady'));
  expect(textIn(project, 'dice/lady.yaml')).toBe(LUCKY.replace('lucky:', 'lady:'));
  act(project, (files) =>
    renameDefinition(project, files, project.loaded.definition('dice', 'mod:lady'), 'luck', false),
  );
  expect([errorsOf(project), project.loaded.content.renamed.dice]).toEqual([[], { 'mod:lucky': 'mod:luck' }]);
});

test('a rename is refused while an error could hide a reference', () => {
  const project = projectWith({ ...FAMILY, 'broken.yaml': 'dice: [' });
  const lucky = project.loaded.definition('dice', 'mod:lucky');
  expect(() => renameDefinition(project, project.draft.files.value, lucky, 'lady', true)).toThrow(
    /broken\.yaml/,
  );
});

test('a deletion can list its users first, and takes its file and patches', () => {
  const project = projectWith(FAMILY);
  const lucky = project.loaded.definition('dice', 'mod:lucky');
  expect(new Set(usesOf(project, lucky).map(({ from }) => from?.id))).toEqual(
    new Set(['mod:luckier', 'mod:charm', 'mod:all', undefined]),
  );
  act(project, (files) => deleteDefinition(files, lucky));
  expect([...project.draft.files.value.keys()]).toEqual(['pack.yaml', 'uses.yaml']);
  expect(textIn(project, 'uses.yaml')).not.toContain('patches');
});

test('a copy of the mod’s own keeps its comments', () => {
  const project = projectWith(FAMILY);
  act(project, (files) =>
    duplicateDefinition(project, files, project.loaded.definition('dice', 'mod:lucky'), 'Twin'),
  );
  expect(textIn(project, 'dice/twin.yaml')).toBe('dice:\n  twin: # lucky\n    name: Twin\n');
});

test('another pack’s content is taken out and put back by a patch', () => {
  const project = projectWith({}, []);
  const glass = () => project.loaded.definition('dice', 'high-roller:glass');
  act(project, (files) => setDisabled(project, files, glass(), true));
  expect([glass().disabled, errorsOf(project)]).toEqual([true, []]);
  act(project, (files) => setDisabled(project, files, glass(), false));
  expect([glass().disabled, textIn(project, 'patches.yaml')]).toEqual([false, 'patches: []\n']);
});
