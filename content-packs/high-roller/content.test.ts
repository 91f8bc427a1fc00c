import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { catalogOf } from '../../engine/modes/table/schema/catalog.ts';
import { highRoller } from '../../engine/modes/table/testing.ts';
import { bareName } from '../../engine/packs/content.ts';
import { shippedPack } from '../../engine/packs/testing.ts';

const catalog = catalogOf(highRoller);
const { files } = shippedPack('high-roller');
const textOf = (path) => new TextDecoder().decode(files.get(path));
const cards = ['items', 'consumables', 'choices', 'bosses'].flatMap((kind) => catalog.all(kind));

test('each item, consumable, pack, upgrade and boss has a sentence, a test and a credited picture of its own', () => {
  const tests = [...files.keys()]
    .filter((path) => path.startsWith('tests/'))
    .flatMap((path) => Object.keys(parse(textOf(path)).tests));
  const credits = textOf('CREDITS.md');
  const isWhole = ({ id, description, art }) =>
    description?.endsWith('.') && tests.includes(bareName(id)) && credits.includes(bareName(art));
  expect(cards.filter((card) => !isWhole(card)).map(({ id }) => id)).toEqual([]);
  expect(new Set(cards.map(({ art }) => textOf(bareName(art)))).size).toBe(cards.length);
});

test('each of their params is both shown and used', () => {
  const idle = cards.flatMap(({ id, description, params = {}, tags, ...rest }) =>
    Object.keys(params)
      // A wax only quotes the params of its seal.
      .filter(() => !tags.includes('wax'))
      .filter((name) => ![description, JSON.stringify(rest)].every((text) => text.includes(`params.${name}`)))
      .map((name) => `${id} ${name}`),
  );
  expect(idle).toEqual([]);
});

test('each build has a colour of its own, and both common items and rarer ones', () => {
  const items = catalog.all('items');
  const builds = [...new Set(items.map(({ tags }) => tags[0]))];
  expect(new Set(items.map(({ color }) => color)).size).toBe(builds.length);
  for (const build of builds) {
    const rarities = new Set(
      items.filter(({ tags }) => tags[0] === build).map(({ rarity }) => bareName(rarity)),
    );
    expect([...rarities], build).toEqual(expect.arrayContaining(['common', 'uncommon', 'rare']));
  }
});
