// What follows when a param or a file gets another name, or when the mod comes to need an installed one.
import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { memoryPack } from '../../engine/packs/testing.ts';
import { writeZip } from '../../engine/packs/zip.ts';
import { renameFile } from './rename-file.ts';
import { errorsOf, formOf, projectOf, projectWith, textIn } from './testing.ts';

test("a param's readers, heirs, patches and translations follow its name", () => {
  const rules = (formula) => `rules: { r: { when: score, do: [{ add_bonus: ${formula} }] } }`;
  const files = {
    'dice.yaml': `dice:
  lucky:
    name: Lucky
    description: Adds {params.§}.
    params: { §: 7, gain_more: 1 } # tuned
    ${rules('params.§ + params.gain_more')}
  luckier: { extends: lucky, params: { §: 9 } }
  luckiest: { extends: luckier, ${rules('params.§ * params.gain_more')} }
  other: { name: Other, params: { gain: 1 }, ${rules('params.gain')} }
patches:
  - { kind: dice, id: luckier, add: { params.§: 1 } }
`,
    'locale/fr.yaml': 'dice:\n  lucky:\n    description: Ajoute {params.§}.\n',
  };
  const named = (name) => Object.entries(files).map(([path, text]) => [path, text.replaceAll('§', name)]);
  const project = projectWith(Object.fromEntries(named('gain')));
  formOf(project, 'dice', 'mod:lucky').rename(['params', 'gain'], 'no good');
  formOf(project, 'dice', 'mod:lucky').rename(['params', 'gain'], 'bonus');
  expect(Object.keys(files).map((path) => [path, textIn(project, path)])).toEqual(named('bonus'));
  expect(project.checked.value.problems).toEqual([]);
});

test.each(['mod:shard', 'high-roller:glass'])('so do the readers that %s has from another pack', (id) => {
  const project = projectWith({ 'dice.yaml': 'dice:\n  shard:\n    extends: glass\n' });
  const before = JSON.stringify(formOf(project, 'dice', id).value.rules);
  formOf(project, 'dice', id).rename(['params', 'bonus'], 'prize');
  const { rules, description } = formOf(project, 'dice', id).value;
  expect(rules).toEqual(JSON.parse(before.replaceAll('params.bonus', 'params.prize')));
  expect([description, errorsOf(project)]).toEqual([expect.stringContaining('params.prize'), []]);
});

test("a picture's users follow its path, unless a broken file may be one", () => {
  const dice = (path) => `\uFEFFdice:\r
  a: { name: A, art: &art ${path} } # mine\r
  b: { name: B, art: *art }\r
  c: { name: C, art: "mod:${path}" }\r
  d: { name: D, art: high-roller:art/dice/odd.svg }\r
patches: [{ kind: dice, id: odd, set: { art: ${path} } }]`;
  const old = 'art/dice/odd.svg';
  const project = projectWith({ [old]: '<svg/>', 'dice.yaml': Buffer.from(dice(old)) });
  project.edit('Rename', (files) => renameFile(files, 'mod', old, 'art/new.svg'));
  expect([textIn(project, 'dice.yaml'), errorsOf(project)]).toEqual([dice('art/new.svg'), []]);
  const broken = new Map(project.draft.files.value).set('b.yaml', Buffer.from('[art/new.svg'));
  expect(() => renameFile(broken, 'mod', 'art/new.svg', old)).toThrow(/b\.yaml/);
});

test('a draft loads the installed mods that it needs, and no others', () => {
  const install = (id, yaml, requires) => {
    const zip = writeZip(memoryPack({ 'a.yaml': yaml }, { id, requires }).files);
    return { key: id, packId: id, fileName: `${id}.zip`, zip, enabled: true, order: 0 };
  };
  const installed = signal([]);
  const draft = memoryPack({ 'a.yaml': 'dice: { mine: { extends: outer:die } }' }, { requires: ['outer'] });
  const project = projectOf(draft.files, installed);
  expect(errorsOf(project)).toEqual([expect.stringContaining('outer')]);
  installed.value = [
    install('outer', 'dice: { die: { extends: inner:die } }', ['inner']),
    install('inner', 'dice: { die: { name: Inner } }', ['high-roller']),
    install('unrelated', 'dice: { die: { name: Unrelated } }', ['high-roller']),
    install('mod', 'dice: { older: { name: Older } }', ['high-roller']),
  ];
  expect([formOf(project, 'dice', 'mod:mine').value.name, errorsOf(project)]).toEqual(['Inner', []]);
  const ids = project.baseline.value.content.packs.map(({ id }) => id);
  expect(ids).toEqual(['bloodtide', 'high-roller', 'inner', 'outer']);
});
