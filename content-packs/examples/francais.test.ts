// Finds all that High Roller, the launcher and the dice page can say, by reading their source.
import { readdirSync, readFileSync } from 'node:fs';
import { parseSync } from 'vite';
import { expect, test } from 'vitest';
import { tableMode } from '../../engine/modes/table/mode.ts';
import { translate } from '../../engine/packs/locale.ts';
import { load, shippedPack } from '../../engine/packs/testing.ts';

const ENGINE = new URL('../../engine/', import.meta.url);
const PAGES = /^(modes\/table\/view\/(?!previews)|stage\/(?!stand-in)|site\/(?!comparison))/;
/** Code without a page, whose refusals and errors reach the player through those. */
const MESSAGES =
  /^(modes\/table\/play\/(?!score-dice|describe)|dice\/|runs\/(record|replay|provenance|state-codec|language\/runtime\/))/;

const SENTENCE = /^[A-Z"{].* [a-z]+.*\.$|^[A-Z].* [a-z]+.*[.:] \{\d\}$/;
const SPOKEN_ATTRIBUTES = ['aria-label', 'title', 'placeholder', 'alt', 'label'];
const UNTRANSLATABLE = ['Rollforge'];

function* nodesIn(node, parent) {
  if (!node || typeof node !== 'object') return;
  if (node.type) yield [node, parent];
  for (const child of Object.values(node)) yield* nodesIn(child, node.type ? node : parent);
}

function stringOf(node) {
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('{}');
  return node.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

function numbered(text) {
  let count = 0;
  return text.replace(/\{(max)?\}/g, () => `{${++count}}`);
}

/** The keys that a file needs, and the words that it shows without asking for a translation. */
function textsOf(path, source) {
  const [keys, bare] = [[], []];
  for (const [node, parent] of nodesIn(parseSync(path, source).program)) {
    const text = node.type === 'JSXText' ? node.value.trim() : stringOf(node);
    if (!text || /^(Error|TypeError|RangeError)$/.test(parent.callee?.name)) continue;
    const shown = node.type === 'JSXText' || SPOKEN_ATTRIBUTES.includes(parent.name?.name);
    if (parent.callee?.name === 't') keys.push(text);
    else if (shown && /[a-z]{3}/i.test(text) && !UNTRANSLATABLE.includes(text)) bare.push(text);
    else if (SENTENCE.test(numbered(text))) keys.push(numbered(text));
  }
  return { keys, bare };
}

test('the search finds a key, a message with values, and words that skip translation', () => {
  const source = `<p title="Tip">Hello {t("Hi {name}")}</p>; refuse(\`\${b} has no \${c}.\`);`;
  expect(textsOf('a.tsx', source)).toEqual({
    keys: ['Hi {name}', '{1} has no {2}.'],
    bare: ['Tip', 'Hello'],
  });
});

test('Français has all the interface text of High Roller, the launcher and the dice page', () => {
  const found = readdirSync(ENGINE, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter(
      (path) => /\.tsx?$/.test(path) && !/\btest/.test(path) && (PAGES.test(path) || MESSAGES.test(path)),
    )
    .map((path) => textsOf(path, readFileSync(new URL(path, ENGINE), 'utf8')));
  const french = translate(
    load([tableMode], shippedPack('high-roller'), shippedPack('examples/francais')),
    'fr',
  );
  const keys = new Set([...found.flatMap(({ keys }) => keys), tableMode.progressName]);
  expect(keys.size).toBeGreaterThan(400);
  expect(found.flatMap(({ bare }) => bare)).toEqual([]);
  // Add these to francais/locale/fr/interface.yaml.
  expect([...keys].filter((key) => !french.interface.has(key))).toEqual([]);
});
