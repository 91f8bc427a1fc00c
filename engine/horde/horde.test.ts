import { describe, expect, test } from 'vitest';
import * as big from '../core/big.ts';
import { digest } from '../core/digest.ts';
import { Random } from '../core/random.ts';
import { UserError } from '../core/user-error.ts';
import { arena, body, scatter } from './testing.ts';

describe('movement', () => {
  test.each([1, 5000])('the farthest of %i enemies moves on every tick, at its full speed', (count) => {
    const field = arena([{ radius: 4 }], { tiles: 100, capacity: count });
    const row = field.horde.spawn(0, 100, 100, 10);
    scatter(field, count);
    field.run(40);
    for (let tick = 0; tick < 8; tick++) {
      const before = field.distance(row);
      field.run(1);
      expect(before - field.distance(row)).toBeCloseTo(2, 1);
    }
  });

  test('enemies find the one door in a wall, and all arrive', () => {
    const { horde, terrain, run, distance } = arena([{ speed: 4 }]);
    terrain.fill(896, 0, 64, terrain.height, true);
    terrain.fill(896, 128, 64, 64, false);
    for (let index = 0; index < 60; index++) horde.spawn(0, 100 + index * 10, 2400 - index * 20, 10);
    run(1400);
    for (let row = 0; row < 60; row++) expect(distance(row)).toBeLessThan(160);
  });

  test.each([300, 4000])('walls hold %i enemies that are fast, crowded and knocked about', (count) => {
    const { horde, terrain, run } = arena([{ speed: 50, radius: 5 }], { capacity: count });
    // A staircase, whose tiles meet only at their corners.
    for (let step = 0; step < 15; step++) terrain.fill(step * 64, (14 - step) * 64, 64, 64, true);
    const random = new Random(2);
    for (let index = 0; index < count; index++) horde.spawn(0, random.below(400), random.below(400), 10);
    for (let tick = 0; tick < 120; tick++) {
      for (let row = tick % 3; row < count; row += 3) horde.push(row, random.between(-900, 3000), 900);
      run(1);
    }
    const escaped = [...horde.x].filter((x, row) => (x >> 6) + (horde.y[row] >> 6) >= 14 || x < 0);
    expect(escaped).toEqual([]);
  });

  test('a gate that opens lets them through', () => {
    const { horde, terrain, run, distance } = arena([{ speed: 4 }]);
    terrain.fill(896, 0, 64, terrain.height, true);
    horde.spawn(0, 500, 1280, 10);
    run(200);
    expect(horde.x[0]).toBeLessThan(896);
    expect(horde.wayToGoal(500, 1280, { x: 0, y: 0 })).toBe(false);
    terrain.fill(896, 640, 64, 128, false);
    run(500);
    expect(distance(0)).toBeLessThan(30);
  });

  test.each([400, 6000])('a crowd of %i takes up room instead of piling on the player', (count) => {
    const field = arena([{ radius: 6, speed: 4 }], { capacity: count, tiles: 24 });
    scatter(field, count);
    field.run(400);
    const distances = Array.from({ length: count }, (_, row) => field.distance(row)).sort((a, b) => a - b);
    const touching = Math.sqrt((count / 2) * (144 / Math.PI));
    expect(distances[count / 2]).toBeGreaterThan(0.7 * touching);
    expect(distances[count / 2]).toBeLessThan(1.3 * touching);
    expect(distances[0]).toBeGreaterThan(14);
  });

  test.each([
    ['the left edge', 2, 1280],
    ['the bottom edge', 1280, 2558],
    ['a corner', 2558, 2],
    ['a wall', 706, 1280],
  ])('a crowd far too dense to stand does not stay pinned against %s', (_, x, y) => {
    const { horde, terrain, run } = arena([{ radius: 6, speed: 3 }]);
    terrain.fill(512, 640, 192, 1280, true);
    const random = new Random(4);
    for (let left = 2000; left > 0; left--)
      horde.spawn(0, x + random.between(-1, 1), y + random.between(-1, 1), 1);
    run(400);
    const pinned = [...horde.x].filter(
      (at, row) =>
        Math.min(Math.abs(at - x), Math.abs(horde.y[row] - y)) < 8 &&
        Math.hypot(at - x, horde.y[row] - y) < 100,
    );
    expect(pinned.length).toBeLessThan(100);
  });

  test('gaits: archers keep their distance, flankers curve, and posts stay put', () => {
    const { horde, run, distance } = arena([{ keepDistance: 200 }, { flank: 1 }, { speed: 0 }]);
    for (const kind of [0, 1, 2]) horde.spawn(kind, 700 + 30 * kind, 1280, 10);
    horde.push(2, 100, 100);
    run(100);
    expect(Math.abs(horde.y[1] - 1280)).toBeGreaterThan(80);
    run(500);
    expect(distance(0)).toBeGreaterThan(170);
    expect(distance(0)).toBeLessThan(205);
    expect(distance(1)).toBeLessThan(30);
    expect([horde.x[2], horde.y[2]]).toEqual([760, 1280]);
  });

  test('a patrol circles its post until it is hurt', () => {
    const { horde, run, distance } = arena([{ patrol: 100 }]);
    horde.spawn(0, 400, 400, 10);
    run(500);
    expect(Math.hypot(horde.x[0] - 400, horde.y[0] - 400)).toBeCloseTo(100, -1);
    horde.hurtShare(0, 0.1);
    run(800);
    expect(distance(0)).toBeLessThan(30);
  });

  test('knockback carries about as far as asked, divided by mass', () => {
    const { horde, run } = arena([{}, { mass: 4 }]);
    for (const kind of [0, 1]) {
      horde.addStatus(horde.spawn(kind, 500, 500 + 100 * kind, 10), 2, 100, 0, 0);
      horde.push(kind, -80, 0);
    }
    run(60);
    expect(500 - horde.x[0]).toBeGreaterThan(45);
    expect(500 - horde.x[0]).toBeLessThan(115);
    expect((500 - horde.x[0]) / (500 - horde.x[1])).toBeCloseTo(4, 1);
  });
});

describe('fighting', () => {
  test('at most 12 strike one target in a cooldown, archers included', () => {
    const field = arena(
      [
        { radius: 4, reach: 30 },
        { ranged: true, reach: 400 },
      ],
      { tiles: 12 },
    );
    scatter(field, 600, 2);
    field.run(300);
    for (let from = 150; from < 270; from++) {
      const window = field.strikes.filter(({ tick }) => tick >= from && tick < from + 30);
      expect(window.length).toBeLessThanOrEqual(12);
      expect(window.length).toBeGreaterThanOrEqual(10);
    }
  });

  test('a blocker stops an enemy and takes its strikes, unless it is phasing', () => {
    const { horde, bodies, strikes, run } = arena();
    bodies.push(body(1, 1100, 1280, true));
    horde.spawn(0, 900, 1280, 10);
    horde.setPhasing(horde.spawn(0, 1000, 1280, 10), true);
    run(300);
    expect(horde.x[0]).toBeLessThanOrEqual(1100 - 23);
    expect(new Set(strikes.map(({ row, target }) => `${row} hit ${target}`))).toEqual(
      new Set(['0 hit 1', '1 hit 0']),
    );
  });

  test('an archer shoots from the top of a wall, but not through one', () => {
    const { horde, terrain, strikes, run } = arena([{ ranged: true, reach: 500, speed: 0 }]);
    terrain.fill(1024, 0, 128, terrain.height, true);
    horde.spawn(0, 1050, 1280, 10);
    horde.spawn(0, 980, 1280, 10);
    run(40);
    expect(strikes.map(({ row }) => row)).toEqual([0, 0]);
  });
});

describe('health and statuses', () => {
  test.each(['100', '1e299', '1e400', '2e9000'])('health of %s takes four quarter blows', (written) => {
    const { horde } = arena();
    const health = big.fromJson(written);
    const row = horde.spawn(0, 100, 100, health);
    const blow = big.mul(health, 0.2501);
    const hit = () => horde.hurtShare(row, horde.share(row, blow));
    expect([hit(), hit(), hit()]).toEqual([false, false, false]);
    expect(horde.healthShare(row)).toBeCloseTo(0.25, 2);
    expect(big.toNumber(big.div(horde.health(row), health))).toBeCloseTo(0.25, 2);
    expect(big.toJson(horde.maxHealth(row))).toBe(big.toJson(health));
    expect([hit(), hit(), horde.count]).toEqual([true, false, 0]);
  });

  test('a slow halves speed until it ends, and a stun stops strikes', () => {
    const { horde, run, strikes } = arena();
    horde.addStatus(horde.spawn(0, 100, 1280, 10), 1, 60, 1, 7);
    horde.addStatus(horde.spawn(0, 1305, 1280, 10), 2, 60, 1, 7);
    run(59);
    expect(horde.vx[0]).toBeCloseTo(1);
    expect(strikes).toEqual([]);
    run(40);
    expect(horde.vx[0]).toBeCloseTo(2);
    expect(horde.statuses[1].size).toBe(0);
    expect(strikes).not.toEqual([]);
  });

  test('the stronger burn stands, and none passes to the next enemy in the row', () => {
    const { horde, run } = arena();
    const handle = horde.handle(horde.spawn(0, 100, 100, 10));
    for (const strength of [2, 5, 3]) horde.addStatus(0, 0, 100, strength, strength);
    expect([horde.statuses[0].strength[0], horde.statuses[0].source[0]]).toEqual([5, 5]);
    horde.remove(0);
    run(1);
    expect(horde.spawn(0, 100, 100, 10)).toBe(0);
    expect([horde.statuses[0].has(0), horde.rowOf(handle)]).toEqual([false, -1]);
  });
});

test('searches agree with looking at every enemy', () => {
  const field = arena([{ radius: 5 }, { radius: 20 }, { radius: 70 }], { tiles: 16 });
  const { horde } = field;
  scatter(field, 500, 3);
  field.run(9);
  for (let row = 0; row < 500; row += 7) horde.remove(row);
  const living = [...Array(500).keys()].filter((row) => horde.isAlive(row));
  const gap = (row, x, y) => Math.hypot(horde.x[row] - x, horde.y[row] - y) - horde.data.columns.radius[row];
  const out = new Int32Array(500);
  const found = (count) => [...out.subarray(0, count).sort()];
  const random = new Random(3);
  for (let trial = 0; trial < 60; trial++) {
    const [x, y, radius] = [random.between(-200, 1200), random.between(-200, 1200), random.between(0, 400)];
    const near = living.filter((row) => gap(row, x, y) <= radius);
    expect(found(horde.inCircle(x, y, radius, out))).toEqual(near);
    const rightward = near.filter((row) => horde.x[row] + horde.data.columns.radius[row] >= x);
    expect(found(horde.inCone(x, y, 3, 0, radius, 0, out))).toEqual(rightward);
    const along = (row) => Math.min(Math.max(horde.x[row], x), x + 300);
    const crossed = living.filter((row) => gap(row, along(row), y) <= 9);
    expect(found(horde.inLine(x, y, x + 300, y, 9, out))).toEqual(crossed);
    const odd = near.filter((row) => row % 2 === 1).sort((a, b) => gap(a, x, y) - gap(b, x, y));
    expect(horde.nearest(x, y, radius, (row) => row % 2 === 1)).toBe(odd[0] ?? -1);
  }
});

describe('snapshots', () => {
  const kinds = [
    {},
    { ranged: true, reach: 300, keepDistance: 200 },
    { patrol: 80, flank: 1 },
    { radius: 40 },
  ];

  function skirmish(field, horde, from, to) {
    for (let tick = from; tick < to; tick++) {
      const random = new Random(tick);
      field.player.x = 700 + 3 * tick;
      field.run(1, horde);
      const target = horde.nearest(random.below(1500), random.below(1500), 300);
      if (target >= 0 && !horde.hurtShare(target, 2 * random.next()))
        horde.addStatus(target, tick % 2, 9, 1, 0);
      const row = horde.spawn(random.below(4), random.below(1500), random.below(1500), 10);
      horde.own.wave[row] = tick;
    }
  }

  test.each([200, 1700])('a restored horde of %i goes on exactly as the original', (count) => {
    const field = arena(kinds, { tiles: 24 });
    field.terrain.fill(300, 300, 64, 700, true);
    field.bodies.push(body(5, 760, 700, true));
    scatter(field, count, 4);
    const saves = [0, 17, 42].map((tick, index, ticks) => {
      skirmish(field, field.horde, ticks[index - 1] ?? 0, tick);
      return { tick, saved: JSON.stringify(field.horde.snapshot()) };
    });
    skirmish(field, field.horde, 42, 80);
    for (const { tick, saved } of saves) {
      const copy = field.create();
      copy.restore(JSON.parse(saved));
      expect(JSON.stringify(copy.snapshot())).toBe(saved);
      skirmish(field, copy, tick, 80);
      expect(digest(copy.snapshot())).toBe(digest(field.horde.snapshot()));
    }
  });

  test('kinds are matched by id, and a missing one is named', () => {
    const { horde } = arena([{ id: 'imp' }, { id: 'wolf' }]);
    horde.spawn(1, 100, 100, 10);
    const reordered = arena([{ id: 'wolf' }]).horde;
    reordered.restore(horde.snapshot());
    expect(reordered.countOf(0)).toBe(1);
    expect(() => arena([{ id: 'imp' }]).horde.restore(horde.snapshot())).toThrow(/"wolf"/);
  });

  test.each([
    { pool: null },
    { columns: { x: '!' } },
    { members: {} },
    { order: 'AQAAAA==' },
    { tick: 'soon' },
  ])('damage is refused plainly: %j', (damage) => {
    const { horde, create } = arena();
    horde.spawn(0, 100, 100, 10);
    expect(() => create().restore({ ...horde.snapshot(), ...damage })).toThrow(UserError);
  });
});
