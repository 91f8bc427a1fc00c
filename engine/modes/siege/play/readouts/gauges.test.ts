import { expect, test } from 'vitest';
import { contentFor } from '../../../../packs/content.ts';
import { contentOf, memoryPack, shippedPack } from '../../../../packs/testing.ts';
import { playOpening } from '../../../../runs/simulate.ts';
import { siege } from '../../mode.ts';

const GAME = 'bloodtide:bloodtide';
const bloodtide = shippedPack('bloodtide');

function readings(...patches) {
  const mod = memoryPack({ 'patches.yaml': JSON.stringify({ patches }) }, { requires: ['bloodtide'] });
  const content = contentFor(contentOf([siege], bloodtide, mod), GAME);
  return playOpening(siege, content, { setup: { game: GAME }, bot: 'idle' }, 1, 1).readings;
}

const normal = (multiply) => ({ kind: 'difficulties', id: 'normal', multiply });

test("the gauges answer to the army's damage, and to the enemies' health and damage", () => {
  const usual = readings();
  const halved = ['creatures', 'weapons'].map((kind) => ({
    kind,
    where: {},
    multiply: { 'stats.damage': 0.5 },
  }));
  // Enemies' health leans toward the army, so half the damage meets 0.8 of it.
  expect(readings(...halved).seconds_to_clear).toBeGreaterThan(1.4 * usual.seconds_to_clear);
  expect(readings(normal({ health: 2 })).seconds_to_clear).toBeGreaterThan(1.5 * usual.seconds_to_clear);
  expect(readings(normal({ damage: 4 })).health_missing).toBeGreaterThan(1.5 * usual.health_missing);
});
