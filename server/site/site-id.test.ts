import { expect, test } from 'vitest';
import { folderWith } from '../../e2e/support/folders.ts';
import { defaultSiteId } from '../../engine/site/publishing/site-id.ts';
import { parseSiteId, siteIdFor } from './site-id.ts';

const ROLLER = 'high-roller:high-roller';
const named = (games, ...mods) => ({ named: games, games, mods });

// These are frozen: another default would hide the saves of every site that relies on it.
test.each([
  [{ games: ['bloodtide:bloodtide', ROLLER], mods: [] }, 'rollforge'],
  [{ games: ['bloodtide:bloodtide', ROLLER], mods: ['sevens'] }, 'rollforge+sevens'],
  [{ games: [ROLLER, 'mine:quest'], mods: ['francais', 'mine'] }, 'mine.quest'],
  [named([ROLLER]), 'high-roller'],
  [named([ROLLER, 'bloodtide:bloodtide']), 'bloodtide+high-roller'],
  [named([ROLLER], 'sevens', 'francais'), 'high-roller+sevens'],
  [named(['mine:mine'], 'mine'), 'mine'],
])('%j has the id %s', (contents, id) => {
  expect(parseSiteId(defaultSiteId(contents))).toBe(id);
});

test('an export keeps the id in its folder as the site grows, but not when it is another site', async () => {
  const offers = { games: [ROLLER], mods: ['sevens'] };
  const folder = folderWith({ 'site.json': JSON.stringify({ id: 'chosen', offers }) });
  expect(await siteIdFor(folder, named([ROLLER, 'more:more'], 'more', 'sevens'))).toBe('chosen');
  expect(await siteIdFor(folder, named([ROLLER], 'eights'))).toBe('high-roller+eights');
  expect(await siteIdFor(folder, named(['mine:mine'], 'sevens', 'mine'))).toBe('mine');
  expect(await siteIdFor(folderWith({ 'site.json': '{' }), named([ROLLER]))).toBe('high-roller');
});

test.each(['', 'a/b', 'my game'])('"%s" is no id', (text) => {
  expect(() => parseSiteId(text)).toThrow(/letters, digits/);
});
