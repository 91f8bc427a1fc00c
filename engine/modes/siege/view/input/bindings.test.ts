import { afterEach, expect, test } from 'vitest';
import { actionOf, bind, keyLabel, resetKeys } from './bindings.ts';

afterEach(resetKeys);

test('taking a key that is in use swaps the two actions', () => {
  bind('equip', 'KeyW');
  expect([actionOf('KeyW'), actionOf('KeyE')]).toEqual(['equip', 'up']);
  expect(keyLabel('up')).toBe('E');
});

test('the arrows move until they are given another use', () => {
  expect(actionOf('ArrowUp')).toBe('up');
  bind('trash', 'ArrowUp');
  expect([actionOf('ArrowUp'), actionOf('KeyX')]).toEqual(['trash', undefined]);
});
