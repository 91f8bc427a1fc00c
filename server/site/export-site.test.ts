import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../../e2e/support/folders.ts';
import { writeSite } from './export-site.ts';

const site = (digest) =>
  new Map(
    ['site.json', 'rollforge.js', `assets/a-${digest}.js`, `packs/p-${digest}.zip`].map((path) => [
      path,
      new Uint8Array(1),
    ]),
  );

test("exporting again removes the earlier export's files, and nobody else's", async () => {
  const folder = folderWith({ '.nojekyll': '' });
  await writeSite(
    folder,
    new Map([...site('11111111'), ['CNAME', new Uint8Array()], ['assets/logo.png', new Uint8Array()]]),
  );
  await writeSite(folder, site('22222222'));
  const kept = ['.nojekyll', 'CNAME', 'assets', 'assets/logo.png', 'packs', ...site('22222222').keys()];
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(kept.sort());
});

test('a folder of other files is refused and left alone', async () => {
  const folder = folderWith({ 'index.html': 'mine' });
  await expect(writeSite(folder, site('11111111'))).rejects.toThrow(/holds other files/);
  expect(readdirSync(folder)).toEqual(['index.html']);
});
