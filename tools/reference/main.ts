// Usage: npm run reference. Writes the reference pages in docs/.
import { writeFileSync } from 'node:fs';
import { builtInModes } from '../../engine/modes/index.ts';
import { referencePages } from './pages.ts';

for (const [name, text] of Object.entries(referencePages(builtInModes))) {
  writeFileSync(new URL(`../../docs/${name}`, import.meta.url), text);
  console.log(`Wrote docs/${name}`);
}
