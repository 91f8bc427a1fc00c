import { expect, test } from 'vitest';
import { Draft } from './draft.ts';
import { editText, freePath, textOf } from './files.ts';

const write = (text) => (files) => editText(files, 'a.yaml', () => text);
const shown = (draft) => textOf(draft.files.value.get('a.yaml'));

test('typing in one place is one step, and a new edit ends the way forward', () => {
  const draft = new Draft(new Map());
  draft.change('Name', write('L'), 'name');
  draft.change('Name', write('Lu'), 'name');
  draft.change('Price', write('Lu 5'), 'price');
  draft.undo();
  expect([shown(draft), draft.undoLabel.value, draft.redoLabel.value]).toEqual(['Lu', 'Name', 'Price']);
  draft.undo();
  expect(draft.files.value.size).toBe(0);
  draft.redo();
  draft.change('Name', write('Lucky'), 'name');
  expect(draft.redoLabel.value).toBeUndefined();
  draft.undo();
  expect(shown(draft)).toBe('Lu');
});

test('an edit that changes nothing is no step', () => {
  const draft = new Draft(write('\uFEFFa: 1\r\n')(new Map()));
  draft.change('Nothing', (files) => editText(files, 'a.yaml', (text) => text));
  expect([shown(draft), draft.undoLabel.value]).toEqual(['\uFEFFa: 1\r\n', undefined]);
});

test('a new file never takes a name that differs only in letter case', () => {
  expect(freePath(new Map([['art/Imp.png', new Uint8Array()]]), 'art/imp.png')).toBe('art/imp-2.png');
});

test.each([
  ['UTF-16', Buffer.from('\uFEFF# é\na: 1\n', 'utf16le')],
  ['Windows-1252', Buffer.from('# é\na: 1\n', 'latin1')],
  ['bare CR line endings', Buffer.from('# é\ra: 1\r')],
])('reads %s as the loader does', (_form, bytes) => {
  expect(textOf(bytes)).toBe('# é\na: 1\n');
});
