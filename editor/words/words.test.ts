import Type from 'typebox';
import { expect, test } from 'vitest';
import { builtInModes } from '../../engine/modes/index.ts';
import { testModels } from '../../engine/runs/pack-tests/schema.ts';
import { testVariables } from '../../engine/runs/pack-tests/variables.ts';
import { stepsOf } from '../model/pack-tests.ts';
import { fitsArguments, sentenceOf, slotsOf, titleOf } from './sentence.ts';
import { eventWords, loadWords, sideOf, variableWords } from './wording.ts';

test.each(builtInModes)('every event, variable, effect and test step of $id has its words', async (mode) => {
  const words = await loadWords(mode);
  const [model] = await testModels([mode]);
  const { events, effects } = mode.vocabulary;
  const variables = [
    mode.vocabulary,
    ...Object.values(events),
    { variables: testVariables(mode, model.support) },
  ];
  const lacking = (entries, table, isSound = () => true) =>
    entries
      .filter(
        ([name, one]) => !isSound(one.words ?? table[name] ?? '', one, name) || !(one.words ?? table[name]),
      )
      .map(([name]) => name);
  const byName = (list) => list.map((one) => [one.name, one]);
  const isWhole = (said, { type }, name) =>
    said.includes('/') === (type === 'boolean') && said.includes('{}') === name.startsWith('@');

  expect({
    events: lacking(Object.entries(events), words.events),
    variables: lacking(
      variables.flatMap((one) => Object.entries(one.variables ?? {})),
      words.variables,
      isWhole,
    ),
    effects: lacking(byName(effects), words.effects, fitsArguments),
    steps: lacking(byName(stepsOf(model)), words.steps, fitsArguments),
  }).toEqual({ events: [], variables: [], effects: [], steps: [] });
});

test('a plugin’s own words are used, and without any they are made from its names and descriptions', async () => {
  const words = await loadWords({});
  const stash = { name: 'stash_away', description: '', arguments: Type.Number() };
  expect(titleOf({ ...stash, words: 'put {} coins by' }, words.effects, () => '3')).toBe('Put 3 coins by');
  expect(titleOf(stash, words.effects, () => '3')).toBe('Stash away 3');
  const count = { name: 'count', description: '', arguments: Type.Object({ sheep: Type.Number() }) };
  expect(slotsOf(sentenceOf(count, words.effects)).map(({ field }) => field)).toEqual(['sheep']);
  expect(eventWords(words, 'bust', { description: 'A one is rolled, and the pot is lost.' })).toBe(
    'a one is rolled',
  );
  expect(eventWords(words, 'bust', { description: '', words: 'the player busts' })).toBe('the player busts');
  const full = variableWords(words, 'pot.full', { type: 'boolean', description: 'Whether the pot is full.' });
  expect([sideOf(full, false), sideOf(full, true)]).toEqual([
    'the pot is full',
    'it is not so that the pot is full',
  ]);
  expect(variableWords(words, 'pot.size', { type: 'number', description: 'Points at stake.' })).toBe(
    'pot size',
  );
});
