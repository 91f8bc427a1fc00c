import { expect, test } from 'vitest';
import { siege } from '../../engine/modes/siege/mode.ts';
import { contentOf, shippedPack } from '../../engine/packs/testing.ts';

const content = contentOf([siege], shippedPack('bloodtide'));

test.each([
  ['bellows', 'heat', 'area'],
  ['war-paint', 'rage', 'crit'],
  ['ice-pick', 'rime', 'player_armor'],
  ['lightning-rod', 'charge', 'attack_speed'],
  ['giants-draught', 'might', 'health'],
  ['golden-sickle', 'bloom', 'player_regeneration'],
  ['sun-reliquary', 'radiance', 'armor'],
  ['battle-standard', 'morale', 'player_speed'],
  ['bone-altar', 'offering', 'respawn_speed'],
  ['soul-jar', 'souls', 'pickup_reach'],
])('two copies of %s give one perk, from the threshold of %s on', (card, meter, stat) => {
  const id = `bloodtide:${card}`;
  const { threshold, perk } = content.modes.siege.artifacts[id].params;
  const { world } = siege.start(content, {
    game: 'bloodtide:bloodtide',
    seed: 1,
    options: { cards: [id, id] },
  });
  const gained = () => Number(world.runtime.stat(stat, 1)) - 1;
  world.runtime.attach(world.pieces.run, `bloodtide:${meter}`, threshold - 1);
  expect(gained()).toBe(0);
  world.runtime.attach(world.pieces.run, `bloodtide:${meter}`, 1);
  expect(gained()).toBeCloseTo(perk, 9);
});
