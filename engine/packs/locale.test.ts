import { expect, test } from 'vitest';
import { languagesOf, translate } from './locale.ts';
import { loadWithBase } from './test-models.ts';
import { memoryPack } from './testing.ts';

const withLocale = (files) => loadWithBase(memoryPack(files, { requires: ['base'] }));

const loaded = withLocale({
  'locale/pt.yaml':
    'interface: { "Day {n}": "Dia {n}", Bus: Autocarro }\npets: { cat: { name: Gato }, dog: { name: Cão } }',
  'locale/pt_br/words.yaml': 'interface: { Bus: Ônibus }\npets: { base:dog: { name: Cachorro } }',
});

test('the languages are English and those of the packs, in their own words', () => {
  expect(loaded.diagnostics).toEqual([]);
  expect(languagesOf(loaded)).toEqual([
    { code: 'en', name: 'English' },
    { code: 'pt', name: 'Português' },
    { code: 'pt-BR', name: 'Português (Brasil)' },
  ]);
});

test('a regional language falls back on the general one, and that on the original', () => {
  const translated = translate(loaded, 'pt-BR');
  const names = ({ modes }) => Object.values(modes.zoo.pets).map(({ name }) => name);
  expect(names(translated.content)).toEqual(['Gato', 'Kitten', 'Lion', 'Cachorro']);
  expect(Object.fromEntries(translated.interface)).toEqual({ 'Day {n}': 'Dia {n}', Bus: 'Ônibus' });
  expect(names(loaded.content)).toEqual(['Cat', 'Kitten', 'Lion', 'Dog']);
});

test('words inside effects are translated, also for those that inherit them', () => {
  const talking = withLocale({
    'a.yaml':
      'pets: { a: { extends: dog, rules: { r: { when: feed, do: [say: Thanks] } } }, b: { extends: a } }',
    'locale/fr.yaml': 'pets: { a: { rules.r.do.0.say: Merci } }',
  });
  expect(translate(talking, 'fr').content.modes.zoo.pets['mod:b'].rules.r.do).toEqual([{ say: 'Merci' }]);
});

test.each([
  ['locale/fr.yaml', 'pets: { cat: { rules.gone.do.0.say: Miaou } }', 'invalid-translation'],
  ['locale/fr.yaml', 'pets: { kat: { name: Chat } }', 'missing-reference'],
  ['locale/fr.yaml', 'pets: { cat: { nom: Chat } }', 'unknown-field'],
  ['locale/fr.yaml', 'pets: { cat: { price: 0 } }', 'invalid-translation'],
  ['locale/fr.yaml', 'interface: { "Day {n}": "Jour {x}" }', 'invalid-translation'],
  ['locale/fr.yaml', 'animaux: {}', 'unknown-kind'],
  ['locale/fr.yaml', 'pets: [', 'yaml-syntax'],
  ['locale/french.yaml', 'pets: { cat: { name: Chat } }', 'invalid-translation'],
])('%s holding `%s` is a warning, and changes nothing', (path, yaml, code) => {
  const faulty = withLocale({ [path]: yaml });
  expect(faulty.diagnostics).toMatchObject([{ severity: 'warning', code }]);
  expect(translate(faulty, 'fr')).toEqual({ content: faulty.content, interface: new Map() });
});
