import { expect, test } from 'vitest';
import { arena, scatter } from '../testing.ts';
import { FALLEN_TICKS, Fallen, MOST_FALLEN } from './fallen.ts';
import { Frame } from './frame.ts';
import {
  FLASH_SHIFT,
  MAX_KINDS,
  MIRRORED,
  PHASE_SHIFT,
  PRESENT,
  STEP_SCALE,
  STRIKE_SHIFT,
  STRIKE_TICKS,
  TINT_SHIFT,
  WALKS,
} from './look.ts';
import { FrameWriter } from './writer.ts';

const WHOLE = { left: -1, top: -1, right: 2560, bottom: 2560 };
const frameFor = (capacity = 100) => new Frame(new ArrayBuffer(Frame.bytesFor(capacity)));

function spritesOf(horde, view, frame = frameFor(), carried = []) {
  new FrameWriter(horde).write(frame, view, 0, carried);
  const [left, top, scale] = frame.origin;
  return Array.from(frame.places.subarray(0, frame.count)).flatMap((place, index) => {
    const [x, y] = [left + (place & 0xffff) / scale, top + (place >>> 16) / scale];
    const dx = ((frame.steps[index] << 24) >> 24) / STEP_SCALE;
    return place === 0 ? [] : { x, y, dx, look: frame.looks[index] };
  });
}

test('a frame has the living that are in view, back to front, and says which kinds there are', () => {
  const { horde } = arena([{}, { speed: 0 }, {}]);
  // biome-ignore format: a table
  for (const [kind, x, y] of [[0, 150, 180], [0, 900, 150], [1, 150.5, 150], [0, 120, 110], [0, 130, 130], [0, 140, 20]])
    horde.spawn(kind, x, y, 10);
  horde.remove(4);
  const frame = frameFor();
  const shown = spritesOf(horde, { left: 100, top: 100, right: 200, bottom: 200 }, frame);
  expect(shown.map(({ x, y, look }) => [x, y, look % MAX_KINDS])).toEqual([
    [120, 110, 0],
    [150.5, 150, 1],
    [150, 180, 0],
  ]);
  expect([...frame.kinds.subarray(0, 3)]).toEqual([PRESENT | WALKS, PRESENT, WALKS]);
});

test('a sprite shows its step, facing, status and wound', () => {
  const { horde, run } = arena([{}, { speed: 0 }]);
  horde.spawn(0, 2000, 1280, 10);
  horde.spawn(1, 100, 2000, 10);
  run(40);
  horde.flash(0);
  horde.addStatus(0, 1, 30, 1, 0);
  const [walker, post] = spritesOf(horde, WHOLE);
  expect(walker.dx).toBeCloseTo(-2);
  expect(walker.look).toBe(MIRRORED | (2 << TINT_SHIFT) | (3 << FLASH_SHIFT));
  expect(post.look).toBe(1 | (1 << PHASE_SHIFT));
  run(3);
  expect((spritesOf(horde, WHOLE)[0].look >> FLASH_SHIFT) & 3).toBe(0);
});

test('one that is carried is shown going that way, and the horde is left as it was', () => {
  const { horde, run } = arena([{}]);
  horde.spawn(0, 2000, 1280, 10);
  run(40);
  const before = horde.snapshot();
  expect(spritesOf(horde, WHOLE, frameFor(), [{ row: 0, dx: 11, dy: 0 }])).toMatchObject([
    { dx: 11, look: 0 },
  ]);
  expect(horde.snapshot()).toEqual(before);
});

test('a sprite counts the ticks since it struck', () => {
  const { horde, run } = arena([{ cooldown: 60, reach: 500, ranged: true, speed: 0 }]);
  horde.spawn(0, 1200, 1280, 10);
  const counts = Array.from({ length: 45 }, () => {
    run(1);
    return spritesOf(horde, WHOLE)[0].look >>> STRIKE_SHIFT;
  });
  const struck = counts.indexOf(STRIKE_TICKS);
  expect(counts.slice(struck, struck + 3)).toEqual([31, 30, 29]);
  expect(counts.at(-1)).toBe(0);
});

test('a vast horde is all drawn, but for the dead, and a small frame is not overrun', () => {
  const field = arena([{}], { capacity: 80_001 });
  const { horde } = field;
  scatter(field, 80_001);
  for (let row = 0; row < 80_000; row++) if (row % 97 < 7 || row % 11 === 0) horde.remove(row);
  const shown = Float32Array.from(spritesOf(horde, WHOLE, frameFor(80_001)), ({ x }) => x).sort();
  const living = horde.x.filter((_, row) => horde.isAlive(row)).sort();
  expect(shown).toHaveLength(living.length);
  expect(shown.findIndex((x, index) => Math.abs(x - living[index]) > 1 / 16)).toBe(-1);
  expect(spritesOf(horde, WHOLE, frameFor(48))).toHaveLength(48);
});

test('those killed in view fall once, even ticks later, and those taken away do not', () => {
  const { horde, run } = arena([{ speed: 0 }, { speed: 0 }]);
  for (const x of [100, 200, 300, 2000]) horde.spawn(1, x, 50, 10);
  const [writer, frame, fallen] = [new FrameWriter(horde), frameFor(), new Fallen()];
  const send = () => {
    writer.write(frame, { ...WHOLE, right: 1000 });
    fallen.add(frame);
  };
  send();
  horde.remove(0);
  for (const row of [2, 3]) horde.hurtShare(row, 1);
  run(2);
  send();
  send();
  expect([fallen.count, ...fallen.bodies.subarray(0, 4)]).toEqual([1, 300, 50, 1, 2]);
  run(FALLEN_TICKS + 1);
  send();
  expect([fallen.count, fallen.total]).toEqual([0, 1]);
});

test('a mass death is all counted, and leaves no more bodies than there is room for', () => {
  const field = arena([{}], { capacity: 20_000 });
  scatter(field, 20_000);
  const [writer, frame, fallen] = [new FrameWriter(field.horde), frameFor(20_000), new Fallen()];
  writer.write(frame, WHOLE);
  for (const [from, to] of [
    [0, 10],
    [10, 20_000],
  ]) {
    for (let row = from; row < to; row++) field.horde.hurtShare(row, 1);
    writer.write(frame, WHOLE);
    fallen.add(frame);
  }
  expect([frame.count, fallen.count, fallen.total]).toEqual([0, MOST_FALLEN, 20_000]);
});
