import { expect, test } from 'vitest';
import { formOf, projectWith } from './testing.ts';
import { tunerFor, withNumber } from './tuning.ts';

const [KIND, ID] = ['items', 'mod:charm'];
const charm = 'items: { charm: { extends: high-roller:insurance, price: 8 } }';

function tuner(project, changes = {}) {
  return tunerFor(project, {
    record: project.loaded.definition(KIND, ID),
    dotted: 'price',
    simulation: {
      bot: 'idle',
      setup: { game: 'high-roller:high-roller', options: { items: ['loaded-dice'] } },
    },
    ...{ target: 0.4, seed: 1, runs: 10, range: { from: 7, to: 8 }, startWith: true, ...changes },
  });
}

test("another pack's number is written as its form writes it, with the pack under `requires`", () => {
  const project = projectWith({}, []);
  const files = withNumber(project, project.loaded.definition(KIND, 'high-roller:insurance'), 'price')(77);
  formOf(project, KIND, 'high-roller:insurance').set(['price'], 77);
  expect([...files.keys()]).toContain('patches.yaml');
  expect(files).toEqual(project.draft.files.value);
});

test('runs start with what is tuned, which must be in the game', () => {
  const project = projectWith({ 'a.yaml': charm }, ['high-roller']);
  expect(tuner(project).setup.setup.options).toEqual({ items: [ID, 'loaded-dice'] });
  expect(tuner(project, { startWith: false }).setup.setup.options).toEqual({ items: ['loaded-dice'] });
  const simulation = { bot: 'idle', setup: { game: 'bloodtide:bloodtide' } };
  expect(() => tuner(project, { simulation })).toThrow('is not in the game');
});
