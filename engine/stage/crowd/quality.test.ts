import { expect, test } from 'vitest';
import { QualityGovernor } from './quality.ts';

/** Plays on a 60 Hz screen whose frames cost `fullMs` at full resolution. Returns how often the level changed. */
function play(quality: QualityGovernor, fullMs: number, seconds: number) {
  let changes = 0;
  for (let elapsed = 0; elapsed < seconds * 1000; ) {
    const frameMs = Math.max(1000 / 60, fullMs * quality.resolution ** 2);
    if (quality.sample(frameMs)) changes++;
    elapsed += frameMs;
  }
  return changes;
}

test('a slow machine is back above 30 frames a second within three seconds', () => {
  const quality = new QualityGovernor(true);
  play(quality, 100, 3);
  expect(100 * quality.resolution ** 2).toBeLessThan(1000 / 30);
  expect(quality.effects).toBeLessThan(1);
});

test('quality comes back when the load has passed', () => {
  const quality = new QualityGovernor(true);
  play(quality, 100, 3);
  play(quality, 10, 40);
  expect([quality.resolution, quality.effects]).toEqual([1, 1]);
});

test('a hitch, or a tab that was hidden, lowers nothing', () => {
  const quality = new QualityGovernor(true);
  for (const frameMs of [60_000, 400, 250]) {
    quality.sample(frameMs);
    expect(play(quality, 10, 2)).toBe(0);
  }
});

test('a machine between two levels does not keep switching', () => {
  const quality = new QualityGovernor(true);
  let changes = 0;
  for (let frame = 0; frame < 60 * 600; frame++) {
    if (quality.sample(quality.level < 2 ? 33.4 : 16.7)) changes++;
  }
  expect(changes).toBeLessThan(20);
});

test('a graphics card that is capped at 30 frames a second keeps its full picture', () => {
  const quality = new QualityGovernor(false);
  for (let frame = 0; frame < 300; frame++) quality.sample(1000 / 30);
  expect(quality.level).toBe(0);
});
