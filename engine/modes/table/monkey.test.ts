import { expect, it } from 'vitest';
import { Random } from '../../core/random.ts';
import { budgetOf } from './bots/rehearsal.ts';
import { tableMode } from './mode.ts';
import { legalCommands } from './play/commands.ts';
import { describePiece } from './play/describe.ts';
import { previewScore } from './play/forecast.ts';
import { piecesOf } from './play/state.ts';
import { randomMod } from './random-mod.ts';
import { catalogOf } from './schema/catalog.ts';
import { highRoller, restore, seeds, start, withMod } from './testing.ts';

/** `MONKEYS=500 npx vitest run monkey` tries more. */
const MODS = Number(process.env.MONKEYS ?? 12);

const NONSENSE = [
  null,
  {},
  { type: 'constructor' },
  { type: 'lock', die: -1 },
  { type: 'buy', offer: 'length' },
  { type: 'move', row: 'game', from: 0, to: 1 },
  { type: 'use', holder: 1, action: 'constructor' },
  { type: 'pick', option: 0.5 },
];

function expectSound(game, content) {
  const { table } = game;
  const snapshot = game.snapshot();
  // JSON turns NaN and Infinity into null, which restoring refuses.
  expect(restore(content, JSON.parse(JSON.stringify(snapshot))).snapshot()).toEqual(snapshot);
  const texts = piecesOf(table.state).map(
    (piece) => describePiece(table, piece) + JSON.stringify(table.runtime.marksOf(piece)),
  );
  texts.push(JSON.stringify(table.runtime.readout()));
  const shown = [previewScore(table).score.total, ...Object.values(game.report().contributions), ...texts];
  expect(shown.join()).not.toMatch(/NaN|Infinity/);
  expect(game.snapshot(), 'looking changes nothing').toEqual(snapshot);
}

/** A twin takes the same commands, and is saved and restored on the way. */
function monkey(game, content, random, clever = 'greedy') {
  const bots = [clever, 'idle'].map((name) => tableMode.bots[name].create(game, random));
  const spent = budgetOf(game.table, 15_000);
  let twin = restore(content, game.snapshot());
  for (let turn = 0; turn < 150 && !game.outcome().over && !spent(); turn++) {
    const legal = legalCommands(game.table);
    expect(legal.length).toBeGreaterThan(0);
    expect(game.apply(random.pick(NONSENSE))).toBeTypeOf('string');
    for (const command of random.chance(0.3) ? random.pick(bots)() : [random.pick(legal)]) {
      expect(game.apply(command), JSON.stringify(command)).toBeUndefined();
      twin.apply(command);
    }
    if (turn % 30 > 0) continue;
    expectSound(game, content);
    twin = restore(content, JSON.parse(JSON.stringify(twin.snapshot())));
  }
  expectSound(game, content);
  expect(twin.snapshot()).toEqual(game.snapshot());
}

it('every state that a monkey reaches in High Roller has a legal action', () => {
  const sets = catalogOf(highRoller).all('starting_sets');
  for (const seed of seeds(16)) {
    const random = new Random(seed, 'monkey');
    monkey(start({ starting_set: random.pick(sets).id, money: 60 }, seed), highRoller, random);
  }
});

it.each(seeds(MODS))('a monkey with random mod %d finds no crash, stuck state or NaN', (seed) => {
  const random = new Random(seed, 'monkey');
  const content = withMod(JSON.stringify(randomMod(random)));
  const options = {
    dice: ['dice-1', 'dice-2', 'dice-3'],
    items: ['items-1', 'items-2'],
    consumables: ['consumables-1'],
    boss: 'bosses-1',
  };
  monkey(start(options, seed, content), content, random, seed % 4 === 0 ? 'expert' : 'greedy');
});
