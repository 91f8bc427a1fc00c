import { describe, expect, it } from 'vitest';
import { Random } from '../../../../core/random.ts';
import { contentOf, memoryPack } from '../../../../packs/testing.ts';
import { playRun } from '../../../../runs/simulate.ts';
import { tableMode } from '../../mode.ts';
import { newPiece } from '../../play/state.ts';
import { GAME, highRoller, play, rolled } from '../../testing.ts';

// A game of its own, so that tuning High Roller leaves these choices as they are.
const content = contentOf(
  [tableMode],
  memoryPack({
    'game.yaml': `
      games:
        game:
          mode: table
          name: Game
          targets: [100, 100, 100, 100, 100, 100, 100, 90000]
          rounds: [{ name: First, prize: 3 }, { name: Second, prize: 3 }, { name: Boss, prize: 3, boss: true }]
          payouts: { interest: { name: Interest, amount: "if(money >= 10, 5, 0)" } }
          max_dice: 5
          shop: { reroll_price: 99 }
      hands:
        any: { name: Any, pattern: { any: 5 }, points: 100, multiplier: 2 }
      bosses:
        cap:
          mode: table
          name: Cap
          rules: { a: { when: after_score, do: [set_score: { bonus: 0 }, multiply: 0.35] } }
      items:
        times: { name: Times, rules: { a: { when: score, do: [multiply: 1.5] } } }
        plus: { name: Plus, rules: { a: { when: score, do: [add_multiplier: 4] } } }
        bonus: { name: Bonus, rules: { a: { when: score, do: [add_bonus: 100] } } }
        slight: { name: Slight, rules: { a: { when: score, do: [multiply: 1.15] } } }
        grower:
          name: Grower
          rules:
            a: { when: score, do: [multiply: 1 + counter / 4] }
            b: { when: round_end, do: [set_counter: counter + 1] }
      consumables:
        six:
          name: Six
          actions: { turn: { if: "phase == 'rolled'", from: "where(dice, not it.locked)", do: [set_face: 6] } }
      choices:
        box:
          name: Box
          price: 6
          do: [offer: { from: "where(catalog.items, it.id == 'slight' or it.id == 'plus')", count: 2 }]`,
  }),
);

const begin = (options = {}) => tableMode.start(content, { game: 'mod:game', seed: 1, options });
const expertFor = (game) => tableMode.bots.expert.create(game, new Random(1, 'bot'));
const held = ({ table }) => table.state.items.map(({ type }) => type.name);

/** The items that the bot leaves a shop with. */
function shop(options, ...wares) {
  const game = begin(options);
  const { state, catalog } = game.table;
  state.phase = 'shop';
  state.offers = wares.map((name) => {
    const kind = name === 'box' ? 'choices' : 'items';
    return { ...newPiece(state, { kind, definition: catalog.named(kind, name) }), price: 6 };
  });
  const decide = expertFor(game);
  while (state.phase === 'shop') play(game, ...decide());
  return held(game);
}

describe('in the shop', () => {
  it('takes an item that grows while there is time for it, and one that pays at once at the end', () => {
    expect(shop({ money: 6, round: 4 }, 'times', 'grower')).toEqual(['Grower']);
    expect(shop({ money: 6, round: 23 }, 'times', 'grower')).toEqual(['Times']);
  });

  it('buys what the coming boss does not take away', () => {
    expect(shop({ money: 6, round: 4 }, 'bonus', 'times')).toEqual(['Bonus']);
    expect(shop({ money: 6, boss: 'cap' }, 'bonus', 'times')).toEqual(['Times']);
  });

  it('passes over a slight gain that would cost it its interest', () => {
    expect(shop({ money: 10, round: 4 }, 'slight')).toEqual([]);
    expect(shop({ money: 16, round: 4 }, 'slight')).toEqual(['Slight']);
  });

  it('opens a pack, takes the best of it, and puts what adds before what multiplies', () => {
    expect(shop({ money: 6, round: 4, items: ['times'] }, 'box')).toEqual(['Plus', 'Times']);
  });
});

it('keeps a consumable while the dice are enough, and spends it on the one die that saves the round', () => {
  const finish = (faces) => {
    const game = rolled(begin({ boss: 'cap', items: ['slight'], consumables: ['six'] }), faces);
    const { state } = game.table;
    state.rerolls = 0;
    for (const die of state.dice) die.locked = true;
    const decide = expertFor(game);
    while (state.phase === 'rolled') play(game, ...decide());
    return [state.phase, state.consumables.length];
  };
  // (100 + the faces) x 2 x 1.15 x 0.35 makes 100 from a sum of 25.
  expect(finish([5, 5, 5, 5, 5])).toEqual(['shop', 1]);
  expect(finish([5, 5, 1, 5, 4])).toEqual(['shop', 0]);
});

it("plays High Roller by legal commands, without the game's generator, and alike whatever was played before", () => {
  const game = tableMode.start(highRoller, { game: GAME, seed: 2 });
  const { table } = game;
  const { random } = table;
  const decide = tableMode.bots.expert.create(game, new Random(2, 'bot'));
  const forbidden = new Proxy(random, { get: () => expect.unreachable("It has used the game's generator.") });
  while (!game.outcome().over && !game.outcome().won) {
    table.random = forbidden;
    const commands = decide();
    table.random = random;
    play(game, ...commands);
  }
  expect(game.outcome().progress).toBeGreaterThan(6);
  // By now it has measured the pack's items, and must play the seed just as it did without that.
  const { result } = playRun(tableMode, highRoller, { setup: { game: GAME }, bot: 'expert' }, 2);
  expect(result).toMatchObject({ progress: game.outcome().progress, ...game.report() });
}, 60_000);
