import { expect, it } from 'vitest';
import { t, translations } from './text.ts';

translations.value = new Map([
  ['Pick {count}.', 'Prenez-en {count}.'],
  ['{1} does not allow that.', '{1} ne le permet pas.'],
  ['The Wall does not allow that.', 'Le mur refuse.'],
  ['Expected {1}, but {2}.', '{2} : il fallait {1}.'],
  ['a number', 'un nombre'],
  ['found "{1}"', 'voici « {1} »'],
  ['{1}{2}{3}{4}{5}.', '{1}{2}{3}{4}{5}'],
]);

it.each([
  ['Le Censeur does not allow that.', 'Le Censeur ne le permet pas.'],
  ['The Wall does not allow that.', 'Le mur refuse.'],
  ['{2} $& does not allow that.', '{2} $& ne le permet pas.'],
  ['Expected a number, but found "x".', 'voici « x » : il fallait un nombre.'],
  ['found "x"', 'found "x"'],
])('the message %s reads as %s', (message, french) => {
  expect(t(message)).toBe(french);
});

it('a key with named values is used only by the text that names them', () => {
  translations.value = new Map([['Pick {count}.', 'Prenez-en {count}.']]);
  expect([t('Pick {count}.', { count: 2 }), t('Pick a card.')]).toEqual(['Prenez-en 2.', 'Pick a card.']);
});
