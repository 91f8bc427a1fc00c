import { expect, test } from 'vitest';
import { Slaughter } from './slaughter.ts';

/** The big kills of a fight with so many deaths in each thirtieth of a second. */
function bigKills(deaths: number[]) {
  const slaughter = new Slaughter();
  let total = 5000;
  slaughter.advance(0, total);
  return deaths.flatMap((count, tick) => {
    total += count;
    const big = slaughter.advance(1 / 30, total);
    return big ? [[tick, big]] : [];
  });
}

test('a blast is a big kill at once, and a trickle is none', () => {
  expect(bigKills([1, 0, 1, 0, 200, 0])).toEqual([[4, 202]]);
  expect(bigKills([30, 0, 25, 300]).map(([, count]) => count)).toEqual([30, 325]);
  expect(bigKills(Array(600).fill(1))).toEqual([]);
});

test('steady slaughter stops being news, and a surge in it is news again', () => {
  const ticks = bigKills([...Array(900).fill(40), 3000]).map(([tick]) => tick);
  expect(ticks.filter((tick) => tick > 150)).toEqual([900]);
});
