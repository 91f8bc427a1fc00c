import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { digestOf, editText, textOf, withFile } from '../draft/files.ts';
import { Autosave } from './autosave.ts';
import { Journal } from './journal.ts';

const opened = [];
afterEach(() => {
  for (const tab of opened.splice(0)) tab.stop();
});

function world(start = { 'a.yaml': 'a', 'b.yaml': 'b' }) {
  const local = new Map();
  const storage = {
    get length() {
      return local.size;
    },
    key: (index) => [...local.keys()][index],
    getItem: (key) => local.get(key) ?? null,
    setItem: (key, value) => local.set(key, value),
    removeItem: (key) => local.delete(key),
  };
  const home = {
    place: 'the test',
    files: new Map(Object.entries(start).map(([path, text]) => [path, new TextEncoder().encode(text)])),
    failure: undefined,
    losesAnswer: false,
    read: async () => home.files,
    async write(changes) {
      if (home.failure) throw new Error(home.failure);
      if (changes.some(({ path, base }) => digestOf(home.files.get(path)) !== base)) return false;
      for (const { path, bytes } of changes) home.files = withFile(home.files, path, bytes);
      if (home.losesAnswer) throw new Error('No answer.');
      return true;
    },
    watch: () => () => {},
  };
  const open = () => {
    const tab = new Autosave(home, new Journal('mod', () => storage), home.files);
    opened.push(tab);
    return tab;
  };
  return { home, local, storage, open };
}

const type = (tab, path, text) => tab.draft.change('Type', (files) => editText(files, path, () => text));
const texts = (files) => Object.fromEntries([...files].map(([path, bytes]) => [path, textOf(bytes)]));

test('saves edits, new files and removals, and then holds no journal', async () => {
  const { home, local, open } = world();
  const tab = open();
  type(tab, 'c.yaml', 'c');
  tab.draft.change('Delete', (files) => withFile(files, 'a.yaml', undefined));
  expect(tab.state.value.kind).toBe('saving');
  await tab.sync();
  expect(texts(home.files)).toEqual({ 'b.yaml': 'b', 'c.yaml': 'c' });
  expect([tab.state.value.kind, local.size]).toEqual(['saved', 0]);
});

test('two tabs that edit different files both keep both edits', async () => {
  const { home, open } = world();
  const [first, second] = [open(), open()];
  type(first, 'a.yaml', 'first');
  type(second, 'b.yaml', 'second');
  await first.sync();
  await second.sync({ read: true });
  expect(texts(home.files)).toEqual({ 'a.yaml': 'first', 'b.yaml': 'second' });
  expect(texts(second.draft.files.value)).toEqual(texts(home.files));
});

test.each([
  ['mine', 'second'],
  ['theirs', 'first'],
])('two tabs that edit one file overwrite nothing until the author keeps %s', async (choice, kept) => {
  const { home, open } = world();
  const [first, second] = [open(), open()];
  type(first, 'a.yaml', 'first');
  type(second, 'a.yaml', 'second');
  await first.sync();
  await second.sync();
  expect([...second.conflicts.value.keys()]).toEqual(['a.yaml']);
  expect([texts(home.files)['a.yaml'], texts(second.draft.files.value)['a.yaml']]).toEqual([
    'first',
    'second',
  ]);

  second.resolve('a.yaml', choice);
  await second.sync();
  expect([texts(home.files)['a.yaml'], texts(second.draft.files.value)['a.yaml']]).toEqual([kept, kept]);
});

test('two tabs that edit different lines of one file both keep both edits', async () => {
  const { home, open } = world({ 'a.yaml': 'x: 1\ny: 2\n' });
  const [first, second] = [open(), open()];
  type(first, 'a.yaml', 'x: 10\ny: 2\n');
  type(second, 'a.yaml', 'x: 1\ny: 20\n');
  await first.sync();
  await second.sync();
  await first.sync({ read: true });
  for (const files of [home.files, first.draft.files.value, second.draft.files.value])
    expect(texts(files)['a.yaml']).toBe('x: 10\ny: 20\n');
});

test('a failed save says why, and the next visit finishes it', async () => {
  const { home, open } = world();
  const tab = open();
  home.failure = 'The disk is full.';
  type(tab, 'a.yaml', 'kept: [');
  await tab.sync();
  expect(tab.state.value).toEqual({ kind: 'failed', cause: 'The disk is full.' });
  tab.stop();

  home.failure = undefined;
  await open().sync();
  expect(texts(home.files)['a.yaml']).toBe('kept: [');
});

/** Each edit is made in a tab of its own, which closes while saving fails. */
async function afterOutage(start, ...edits) {
  const { home, local, open } = world(start);
  const tabs = edits.map(() => open());
  home.failure = 'Gone.';
  for (const [index, tab] of tabs.entries()) {
    type(tab, ...edits[index]);
    await tab.sync();
    tab.stop();
  }
  home.failure = undefined;
  const next = open();
  await next.sync();
  return { home, local, open, next };
}

test('after an outage, the edits of every tab return, also to different lines of one file', async () => {
  const { home, local, next } = await afterOutage(
    { 'a.yaml': 'x: 1 # one\ny: 2\n', 'b.yaml': 'b' },
    ['a.yaml', 'x: 10 # one\ny: 2\n'],
    ['a.yaml', 'x: 1 # one\ny: 20\n'],
    ['b.yaml', 'third'],
  );
  expect(texts(home.files)).toEqual({ 'a.yaml': 'x: 10 # one\ny: 20\n', 'b.yaml': 'third' });
  expect([next.state.value.kind, next.rivals.value, local.size]).toEqual(['saved', [], 0]);
});

test('after an outage, two versions of one line both wait for a choice, even past another reload', async () => {
  const { home, local, open, next } = await afterOutage(
    { 'a.yaml': 'x: 1' },
    ['a.yaml', 'x: 2'],
    ['a.yaml', 'x: 3'],
  );
  const [rival] = next.rivals.value;
  expect([texts(home.files)['a.yaml'], textOf(rival.bytes)].sort()).toEqual(['x: 2', 'x: 3']);
  next.stop();

  const last = open();
  await last.sync();
  expect([...last.conflicts.value.keys()]).toEqual(['a.yaml']);
  last.resolve('a.yaml', 'mine');
  await last.sync();
  expect([texts(home.files)['a.yaml'], local.size]).toEqual([textOf(rival.bytes), 0]);
});

test.each(['mine', 'theirs'])('keeping %s settles a rival version', async (choice) => {
  const { home, local, next } = await afterOutage(
    { 'a.yaml': 'x: 1' },
    ['a.yaml', 'x: 2'],
    ['a.yaml', 'x: 3'],
  );
  const [rival] = next.rivals.value;
  next.resolveRival(rival, choice);
  await next.sync();
  expect([texts(home.files)['a.yaml'] === textOf(rival.bytes), local.size]).toEqual([choice === 'theirs', 0]);
});

test("a closed tab's edit is taken over, though this tab had not yet read the save before it", async () => {
  const { home, storage, open } = world();
  const [behind, closing] = [open(), open()];
  type(closing, 'b.yaml', 'saved');
  await closing.sync();
  type(closing, 'b.yaml', 'unsaved');
  closing.stop();
  behind.adopt(new Journal('mod', () => storage).recover());
  await behind.sync({ read: true });
  expect([texts(home.files)['b.yaml'], behind.rivals.value]).toEqual(['unsaved', []]);
});

test('a save whose answer was lost is not mistaken for a change from elsewhere', async () => {
  const { home, open } = world();
  const tab = open();
  home.losesAnswer = true;
  type(tab, 'a.yaml', 'one');
  await tab.sync();
  type(tab, 'a.yaml', 'two');
  tab.stop();

  home.losesAnswer = false;
  const next = open();
  await next.sync();
  expect([next.conflicts.value.size, texts(home.files)['a.yaml']]).toEqual([0, 'two']);
});

test('knows when neither the home nor the journal has an edit', async () => {
  const { home, storage, open } = world();
  const tab = open();
  home.failure = 'Full.';
  storage.setItem = () => {
    throw new Error('Full.');
  };
  type(tab, 'a.yaml', 'at risk');
  await tab.sync();
  expect(tab.safe.value).toBe(false);
  home.failure = undefined;
  await tab.sync();
  expect(tab.safe.value).toBe(true);
});

test('opens a journal of format 1, and leaves a newer or damaged one whole', async () => {
  const { home, local, open } = world({});
  const frozen = readFileSync(new URL('fixtures/journal-1.json', import.meta.url), 'utf8');
  const foreign = {
    'rollforge/journal/mod/y': frozen.replace('"format": 1', '"format": 2'),
    'rollforge/journal/mod/z': '{',
  };
  for (const entry of Object.entries({ 'rollforge/journal/mod/x': frozen, ...foreign })) local.set(...entry);
  await open().sync();
  expect(texts(home.files)['dice/lucky.yaml']).toContain('Glückswürfel');
  expect(Object.fromEntries(local)).toEqual(foreign);
});
