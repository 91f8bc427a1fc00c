import { expect, test } from 'vitest';
import { Modifiers } from './modifiers.ts';

const specs = { damage: { stacks: 'scale' }, crit: { stacks: 'add' } } as const;

test('bonuses add within a source, and sources multiply', () => {
  const modifiers = new Modifiers(specs)
    .add('affinity', { damage: 0.5 })
    .add('artifacts', { damage: 0.1 }, 2);
  expect(modifiers.total('damage')).toBeCloseTo(1.5 * 1.2);
});

test('chances add across sources', () => {
  expect(new Modifiers(specs).add('a', { crit: 0.1 }).add('b', { crit: 0.25 }).total('crit')).toBeCloseTo(
    0.35,
  );
});

test('without bonuses a factor is 1 and a sum is 0', () => {
  const modifiers = new Modifiers(specs).add('a', undefined);
  expect([modifiers.total('damage'), modifiers.total('crit')]).toEqual([1, 0]);
});

test('two penalties past -100% do not multiply into a bonus', () => {
  expect(new Modifiers(specs).add('a', { damage: -3 }).add('b', { damage: -3 }).total('damage')).toBe(0);
});

test('no pile of sources overflows', () => {
  const modifiers = new Modifiers(specs);
  for (let source = 0; source < 100; source++) modifiers.add(`${source}`, { damage: 1e6 });
  expect(modifiers.total('damage')).toBeLessThan(Number.MAX_VALUE);
});
