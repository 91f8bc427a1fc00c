import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Random } from '../../../core/random.ts';
import { tableMode } from '../mode.ts';
import { describePiece } from '../play/describe.ts';
import { previewScore } from '../play/forecast.ts';
import { nextRollOdds } from '../play/odds.ts';
import { checkMod, play, playUntil, restore, rolled, start, winRound, withMod } from '../testing.ts';

const content = withMod(`
  modifiers: { gilded: { name: Gilded, rules: { pay: { when: round_end, do: [add_money: 2] } } } }
  choices:
    dud: { name: Dud, do: [add_money: -5] }
    boon: { name: Boon, do: [upgrade_hand: { of: hands, by: 5 }] }
  items:
    veil:
      name: Veil
      description: "{pool.sum}"
      rules: { hide: { when: settle, if: "position(dice, die) <= 2", do: [hide] } }
    plus: { name: Plus, rules: { a: { when: score, do: [add_multiplier: 4] } } }
    times: { name: Times, rules: { a: { when: score, do: [multiply: 3] } } }
    pedlar: { name: Pedlar, rules: { a: { when: round_start, do: [offer: { count: 2 }] } } }
    smith:
      name: Smith
      rules:
        a:
          when: run_start
          do:
            - reshape: { piece: first(dice), sides: 8 }
            - attach: { id: gilded, to: "last(first(dice).faces)" }
            - wait: { rounds: 2, do: [add_money: 100] }
  consumables:
    sixes: { name: Sixes, actions: { use: { if: phase == 'rolled', do: [for_dice: { do: [set_face: 6] }] } } }`);

const holding = (...items) => start({ items: items.map((name) => `mod:${name}`) }, 1, content);
const greedy = (game) => tableMode.bots.greedy.create(game, new Random(1, 'bot'))();

it('nothing that a player or a bot is shown depends on a face that lies down', () => {
  const [low, high] = [1, 6].map((face) => {
    const game = play(rolled(holding('veil'), [face, face, 6, 6, 2]), { type: 'lock', die: 0 });
    const { table } = game;
    const { hidden, score } = previewScore(table);
    return [
      hidden,
      score.total,
      nextRollOdds(table),
      describePiece(table, table.state.items[0]),
      greedy(game),
    ];
  });
  expect(low[0]).toBe(true);
  expect(low).toEqual(high);
});

it('the greedy bot puts what adds before what multiplies', () => {
  expect(greedy(rolled(holding('times', 'plus'), [6, 6, 1, 2, 4]))).toEqual([
    { type: 'move', row: 'items', from: 0, to: 1 },
  ]);
});

it('the greedy bot keeps a consumable until it is needed', () => {
  const game = rolled(start({ consumables: ['mod:sixes'] }, 1, content), [1, 2, 3, 5, 6]);
  for (const { type } of greedy(game)) expect(['lock', 'reroll']).toContain(type);
  game.table.state.rerolls = 0;
  expect(greedy(game)[0].type).toBe('use');
});

it.each(['greedy', 'random', 'idle'])(
  'the %s bot answers an offer, which holds the game up until then',
  (bot) => {
    const game = holding('pedlar');
    expect(game.apply({ type: 'roll' })).toMatch(/Answer/);
    playUntil(game, () => game.table.state.phase === 'rolled', bot);
    expect(Object.keys(game.table.state.memory.taken)).toEqual([
      bot === 'greedy' ? 'mod:boon' : expect.any(String),
    ]);
  },
);

it('a save of version 2 keeps shapes, modifiers on faces, waits, hidden faces and consumables', () => {
  const saved = JSON.parse(readFileSync(new URL('../fixtures/snapshot-2.json', import.meta.url), 'utf8'));
  const game = restore(content, saved);
  const { table } = game;
  expect(game.snapshot()).toMatchObject(saved);
  expect(table.runtime.stacks(table.parts.face(table.state.dice[0], 7), 'mod:gilded')).toBe(1);
  expect([table.state.dice[0].hidden, table.state.consumables.length]).toEqual([true, 1]);
  play(game, { type: 'use', holder: table.state.consumables[0].key, action: 'mod:sixes/use' }, 'score');
  expect(winRound(play(game, 'next-round')).table.state.money).toBeGreaterThan(100);
});

it.each([
  ['starting_sets', 'round_end', 'destroy', 'no-effect'],
  ['items', 'round_start', 'upgrade_hand', 'no-effect'],
  ['items', 'score', 'add_bonus: counter', 'never-set'],
  ['bosses', 'buy', 'add_money: 1', 'never-appears'],
  ['dice', 'after_score', 'add_bonus: 1', 'never-appears'],
])('a rule of %s for %s that does %s gets a warning with a hint', (kind, when, effect, code) => {
  const { diagnostics } = checkMod(
    `${kind}: { x: { name: X, rules: { a: { when: ${when}, do: [${effect}] } } } }`,
  );
  expect(diagnostics).toMatchObject([{ severity: 'warning', code, hint: expect.any(String) }]);
});
