import { expect, test } from 'vitest';
import { builtInModes } from '../engine/modes/index.ts';
import { load, memoryPack, shippedPack } from '../engine/packs/testing.ts';

test('a formula may name an id that two kinds share, as a die and a difficulty do', () => {
  const yaml = `
    items:
      plain-dealer:
        name: Plain Dealer
        rules: { count: { when: score, if: "any(dice, it.id == 'normal')", do: [add_bonus: 1] } }
  `;
  const mod = memoryPack({ 'all.yaml': yaml }, { requires: ['high-roller'] });
  const { diagnostics, content } = load(builtInModes, shippedPack('high-roller'), mod);
  expect(diagnostics).toEqual([]);
  expect(JSON.stringify(content.modes.table.items['mod:plain-dealer'])).toContain("'high-roller:normal'");
});

test("a mod's name goes before that of the game that it builds on", () => {
  const first = memoryPack(
    { 'a.yaml': 'items: { anchor: { name: Mine } }' },
    { id: 'first', requires: ['high-roller'] },
  );
  const second = memoryPack(
    { 'a.yaml': 'items: { big: { extends: anchor } }' },
    { requires: ['high-roller', 'first'] },
  );
  const { content } = load(builtInModes, shippedPack('high-roller'), first, second);
  expect(content.modes.table.items['high-roller:anchor']).toBeDefined();
  expect(content.modes.table.items['mod:big'].name).toBe('Mine');
});
