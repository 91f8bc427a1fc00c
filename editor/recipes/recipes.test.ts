import { expect, test } from 'vitest';
import { runTest } from '../../engine/runs/pack-tests/run.ts';
import { renameDefinition } from '../model/operations.ts';
import { suggestedParent } from '../model/starting-point.ts';
import { projectWith, textIn } from '../model/testing.ts';
import { player } from '../tests/player.ts';
import { copyRecipe } from './copy.ts';
import { recipesFor } from './recipes.ts';

const ask = (mode, content, work) => work(player, { mode, plugins: [], content });

async function cook(project, recipe, name = undefined) {
  const copy = await copyRecipe(project, ask, recipe, recipe.parts[0], name);
  project.edit('Copy', () => copy.files);
  return copy;
}

const faultsOf = (project) => {
  const { problems, tests, loaded } = project.checked.value;
  return [...problems, ...tests.map((one) => runTest(one, loaded)).filter(({ passed }) => !passed)].map(
    ({ message }) => message,
  );
};

// Each takes a few loads of the game, so the rest run only with RECIPES=..
const SAMPLED = new RegExp(process.env.RECIPES ?? 'silvering|stakes|homing|boss-phases|player/shop');

test.each(['table', 'siege'])(
  'recipes of the %s load and pass their tests in a mod',
  { timeout: 300_000 },
  async (mode) => {
    const recipes = await recipesFor(projectWith(), mode);
    expect(recipes.length).toBeGreaterThan(35);
    const faults = {};
    for (const recipe of recipes.filter(({ file }) => SAMPLED.test(file))) {
      const project = projectWith({}, []);
      const copy = await cook(project, recipe, 'My Own').catch((error) => {
        faults[recipe.file] = error.message;
      });
      if (!copy) continue;
      if (textIn(project, `${recipe.parts[0].kind}/my-own.yaml`).includes('expect: not over\n'))
        faults[recipe.file] = 'its test is lost';
      expect(copy.id).toBe('mod:my-own');
      expect(project.checked.value.tests.length, recipe.file).toBeGreaterThan(0);
      const found = faultsOf(project);
      if (found.length > 0) faults[recipe.file] = found;
    }
    expect(faults).toEqual({});
  },
);

test('a recipe can be taken twice, and a rename follows into its test', async () => {
  const project = projectWith();
  const recipe = (await recipesFor(project, 'table')).find(({ title }) => title === 'Chrysalis');
  const copies = [await cook(project, recipe), await cook(project, recipe)];
  expect(copies.map(({ id, extras }) => [id, extras])).toEqual([
    ['mod:chrysalis', ['Coin Dish']],
    ['mod:chrysalis-v2', []],
  ]);
  expect(textIn(project, 'items/chrysalis-v2.yaml')).toMatch(/^# Sell it.*vars\.ripeness-v2 == 2/s);
  const dish = project.loaded.definition('items', 'mod:coin-dish');
  project.edit('Rename', (files) => renameDefinition(project, files, dish, 'saucer', false));
  expect(textIn(project, 'items/chrysalis.yaml')).toMatch(/\[chrysalis, saucer\].*it\.id == 'saucer'/s);
  expect([project.checked.value.tests.length, faultsOf(project)]).toEqual([2, []]);
});

test('a new item starts blank, and a new die as the plain one', () => {
  const project = projectWith();
  expect(['items', 'dice'].map((kind) => suggestedParent(project, 'table', kind)?.id)).toEqual([
    undefined,
    'high-roller:normal',
  ]);
});
