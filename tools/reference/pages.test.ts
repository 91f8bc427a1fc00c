import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtInModes } from '../../engine/modes/index.ts';
import { MODELS } from '../../engine/packs/test-models.ts';
import { referencePages } from './pages.ts';

test("a mode's page comes from its schemas and vocabulary alone", () => {
  const page = referencePages(MODELS)['reference-zoo.md'];
  expect(page).toContain('| `size` | `small`, `large` | `small` | Its size. |');
  expect(page).toContain('| `stats.bite` | number, 0 or more | required |');
  expect(page).toContain('| `pet` | id (pets) | required | Whom. |');
  expect(page).toContain('Also in `feed`:');
});

test.each(Object.entries(referencePages(builtInModes)))('docs/%s is up to date', (name, text) => {
  const written = readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');
  expect(written === text, 'run `npm run reference`').toBe(true);
});
