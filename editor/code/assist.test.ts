import { expect, test } from 'vitest';
import { projectWith } from '../model/testing.ts';
import { helpAt, suggestionsAt } from './assist.ts';

const project = projectWith({ 'a.yaml': 'dice:\n  lucky: { extends: heavy, params: { luck: 1 } }\n' });
const at = (assist, text, file = 'a.yaml') => assist(project, file, text.replace('|', ''), text.indexOf('|'));
const labels = (text, file) => at(suggestionsAt, text, file).options.map(({ label }) => label);
const DIE = 'dice:\n  lucky:\n    name: Lucky\n';
const RULE = `${DIE}    rules:\n      six:\n        when: score\n`;

test.each([
  ['kinds', 'cre|', 'creatures', 'name'],
  ['fields that are not there yet', `${DIE}    wei|\n    price: 3\n`, 'weights', 'price'],
  ['fields on an empty line', `${DIE}    |`, 'extends', 'name'],
  ['fields between open braces', 'creatures:\n  imp:\n    stats: { damage: 1, he|', 'health', 'damage'],
  [
    'fields of the mode that a parent has',
    'bosses:\n  b:\n    extends: frost-giant\n    |',
    'phases',
    'target_scale',
  ],
  ['choices', 'creatures:\n  imp:\n    role: |', 'ranged', 'common'],
  ['ids', 'creatures:\n  imp:\n    color: r|', 'bloodtide:red', 'bloodtide:fire-imp'],
  ['ids in a list', 'starting_sets:\n  s:\n    dice: [normal, l|', 'lucky', 'high-roller:insurance'],
  ['ids after a dash', 'starting_sets:\n  s:\n    dice:\n      - l|', 'lucky', 'name'],
  ['ids as keys', 'decks:\n  d:\n    cards:\n      fi|', 'bloodtide:fire-imp', 'bloodtide:red'],
  ['assets', `${DIE}    art: |`, 'bloodtide:art/hero.svg', 'bloodtide:pack.yaml'],
  ['events', RULE.replace('score', 's|'), 'score_die', 'spawn'],
  ['the effects of the event', `${RULE}        do:\n          - a|`, 'add_bonus', 'flip'],
  ['variables', `${RULE}        if: 1 < die.|`, 'die.value', 'wave'],
  ['inherited params', `${RULE}        do:\n          - add_bonus: 2 * p|`, 'params.luck', 'params.other'],
  [
    'a patch’s paths',
    'patches:\n  - kind: creatures\n    id: fire-imp\n    set:\n      st|',
    'stats.damage',
    'weights',
  ],
  ['a patch’s values', 'patches:\n  - kind: creatures\n    where: { role: |}', 'melee', 'common'],
  ['fields, despite an error elsewhere', `${DIE}    pri|\nitems: [\n`, 'price', 'name'],
])('completes %s', (_what, text, offered, withheld) => {
  expect(labels(text)).toContain(offered);
  expect(labels(text)).not.toContain(withheld);
});

test('completes the manifest, and nothing in a comment', () => {
  expect(labels('id: a\nre|', 'pack.yaml')).toContain('requires');
  expect(labels(`${DIE}    # pri|`)).toEqual([]);
});

test('a key that needs lines of its own opens them', () => {
  const { options } = at(suggestionsAt, `${RULE}        d|`);
  expect(options.find(({ label }) => label === 'do').apply).toBe('do:\n          - ');
});

test.each([
  [`${DIE}    pri|ce: 3`, /costs in the shop.*Default: `8`/],
  [RULE.replace('score', 'sc|ore'), /hand is scored/],
  [`${RULE}        do:\n          - add_b|onus: 1`, /Adds to the bonus/],
  [`${RULE}        if: params.lu|ck > 1`, /now 1/],
  [`${DIE}    extends: hea|vy`, /from High Roller: `dice.yaml`/],
])('explains the word at %j', (text, words) => {
  expect(at(helpAt, text).text).toMatch(words);
});
