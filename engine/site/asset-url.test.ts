import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { fields, gameFields } from '../packs/schema.ts';
import { frameAt } from '../packs/sheets/animation.ts';
import { spriteSheets } from '../packs/sheets/schema.ts';
import { load, memoryPack } from '../packs/testing.ts';
import { assetUrl, fileUrl, spriteSheetFor } from './asset-url.ts';

const games = { singular: 'game', description: 'A game.', schema: fields(gameFields) };
const vocabulary = { events: {}, variables: {}, effects: [] };
const MODELS = [{ id: 'plain', kinds: { games, sprite_sheets: spriteSheets }, vocabulary }];
const FILES = {
  'art/a.png': PNG.sync.write(new PNG({ width: 40, height: 20 })),
  'art/b.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"/>',
  'art/broken.svg': '<svg/>',
};

const packWith = (sheet: string, head = 'image: art/a.png, frame: { width: 10, height: 10 }') =>
  memoryPack({ ...FILES, 's.yaml': `sprite_sheets:\n  s: { ${head}, ${sheet} }` });

const walkOf = (sheet: string, head?: string, art = 'mod:art/a.png') =>
  spriteSheetFor(load(MODELS, packWith(sheet, head)), art).animations.get('walk');

const placesOf = ({ steps }) => steps.map(({ frame }) => `${frame.x},${frame.y}`).join(' ');

test.each([
  ['from: 2, to: 4', '20,0 30,0 0,10'],
  ['from: 5', '10,10'],
  ['frames: [1, 1, 0], direction: reverse', '0,0 10,0 10,0'],
  ['from: 0, to: 2, direction: ping-pong', '0,0 10,0 20,0 10,0'],
  ['from: 0, to: 2, direction: ping-pong, loop: false', '0,0 10,0 20,0 10,0 0,0'],
  ['from: 0, to: 2, direction: ping-pong-reverse', '20,0 10,0 0,0 10,0'],
  ['from: 1, direction: ping-pong', '10,0'],
])('%s plays %s', (written, places) => {
  expect(placesOf(walkOf(`animations: { walk: { ${written} } }`))).toBe(places);
});

test('a grid has gaps, an SVG is measured by its viewBox, and a trimmed frame keeps its place', () => {
  const gaps = 'grid: { margin: 1, spacing: 4 }, animations: { walk: { from: 0, to: 2 } }';
  expect(placesOf(walkOf(gaps))).toBe('1,1 15,1 29,1');
  const vector = 'image: art/b.svg, frame: { width: 10, height: 5 }';
  expect(placesOf(walkOf('animations: { walk: { from: 4 } }', vector, 'mod:art/b.svg'))).toBe('10,5');
  const cut = { x: 7, y: 3, width: 4, height: 5, left: 6, top: 2 };
  const trimmed = walkOf(`frames: [${JSON.stringify(cut)}], animations: { walk: { from: 0 } }`);
  expect(trimmed.steps[0].frame).toEqual(cut);
});

test.each([
  [true, [20, 20, 10, 0, 20]],
  [false, [20, 20, 10, 0, 0]],
])('each frame keeps its duration in reverse (loop: %s)', (loop, places) => {
  const written = `from: 0, to: 2, durations: [10, 20, 300], direction: reverse, loop: ${loop}`;
  const walk = walkOf(`animations: { walk: { ${written} } }`);
  expect([0, 299, 300, 325, 330].map((ms) => frameAt(walk, ms).x)).toEqual(places);
});

test("a sheet's image shows as a still, and a still is animated", () => {
  const cut = load(MODELS, packWith('animations: { idle: { from: 5 } }'));
  const svg = atob(assetUrl(cut, 'mod:art/a.png').split(',')[1]);
  expect(svg).toContain('viewBox="10 10 10 10"');
  expect(svg).toContain('pixelated');
  expect(svg).toContain(fileUrl(cut, 'mod:art/a.png'));
  expect(spriteSheetFor(cut, 'mod:art/b.svg')).toBeUndefined();

  const given = load(MODELS, packWith('still: art/b.svg, animations: { idle: { from: 5 } }'));
  for (const art of ['mod:art/a.png', 'mod:art/b.svg']) {
    expect(assetUrl(given, art)).toBe(fileUrl(given, 'mod:art/b.svg'));
    expect(spriteSheetFor(given, art).url).toBe(fileUrl(given, 'mod:art/a.png'));
  }
});

const ONE = 'animations: { walk: { from: 0 } }';
const RECTANGLE = 'x: 0, y: 0, width: 10, height: 10';

test.each([
  ['animations: { walk: { from: 4, to: 8 } }', 'there is no frame 8: the last is 7'],
  ['animations: { walk: { frames: [0, 9] } }', 'there is no frame 9'],
  ['animations: { walk: { from: 3, to: 1 } }', '`to` is before `from`'],
  ['animations: { walk: { frames: [1], to: 1 } }', '`to` goes with `from`'],
  ['animations: { walk: { from: 0, to: 2, durations: [9] } }', '1 durations for 3 frames'],
  [`body: { x: 5, y: 0, width: 6, height: 6 }, ${ONE}`, 'the body sticks out'],
  [`frames: [{ x: 35, y: 0, width: 6, height: 6 }], ${ONE}`, 'sticks out of the image, which is 40 x 20'],
  [`frames: [{ ${RECTANGLE}, left: 1 }], ${ONE}`, 'larger than a whole frame'],
  [`grid: {}, frames: [{ ${RECTANGLE} }], ${ONE}`, 'not both'],
  [ONE, 'no frame of 64 x 64 fits', 'image: art/a.png, frame: { width: 64, height: 64 }'],
  [ONE, '`art/broken.svg` cannot be read', 'image: art/broken.svg, frame: { width: 1, height: 1 }'],
])('%s is refused: %s', (sheet, words, head) => {
  const { diagnostics, packs } = load(MODELS, packWith(sheet, head), memoryPack({}, { id: 'later' }));
  expect(diagnostics).toMatchObject([
    { severity: 'error', code: 'invalid-sheet', line: 2, message: expect.stringContaining(words) },
  ]);
  expect(packs.map(({ loaded }) => loaded)).toEqual([false, true]);
});

test("another tool's name for an animation is a warning, and a plugin's own is none", () => {
  const names = 'animations: { Attack: { from: 0 }, wlak: { from: 0 }, cheer: { from: 0 } }';
  const { ok, diagnostics } = load(MODELS, packWith(names));
  expect(ok).toBe(true);
  expect(diagnostics.map(({ hint }) => hint)).toEqual(['did you mean `strike`?', 'did you mean `walk`?']);
});
