import { checkedOptions, packOf, type RunSetup, ruleMemory, UserError } from 'rollforge';
import type { Catalog, Kinds } from '../schema/catalog.ts';
import { optionsSchema, poolSizeOf, type TableRules } from '../schema/games.ts';
import { copyState } from './copies.ts';
import { dieOf, pieceOf, type TableState } from './state.ts';

/** The boss round of the ante that holds `round`. */
function bossRound({ name, rounds }: TableRules, round: number): number {
  const step = rounds.findIndex(({ boss }) => boss);
  if (step < 0) throw new UserError('bad-options', `${name} has no round in which a boss plays.`);
  return round - ((round - 1) % rounds.length) + step;
}

/** The state before the first round starts. It has a boss only if the setup asks for one. */
export function initialState(catalog: Catalog, setup: Omit<RunSetup, 'seed'>): TableState {
  const options = checkedOptions(optionsSchema, setup.options);
  const game = catalog.get('games', setup.game);
  const named = <Kind extends keyof Kinds>(kind: Kind, name: string): Kinds[Kind] =>
    catalog.find(kind, name) ?? catalog.named(kind, name, packOf(game.id));
  const set = named('starting_sets', options.starting_set ?? game.starting_set);
  const { dice = [], items = [], consumables = [], round = 1, money = set.money } = options;
  const boss = options.boss === undefined ? undefined : named('bosses', options.boss);
  const pool = [...dice, ...set.dice.slice(dice.length)];
  while (pool.length < poolSizeOf(game, set)) pool.push(game.plain_die);
  const given = { keys: 0 };
  const pieces = {
    game: pieceOf(given, 'games', game),
    set: pieceOf(given, 'starting_sets', set),
    difficulty: pieceOf(given, 'difficulties', named('difficulties', setup.difficulty ?? game.difficulty)),
    dice: pool.map((name) => dieOf(given, named('dice', name))),
    items: [...set.items, ...items].map((name) => pieceOf(given, 'items', named('items', name))),
    consumables: [...set.consumables, ...consumables].map((name) =>
      pieceOf(given, 'consumables', named('consumables', name)),
    ),
    boss: boss && pieceOf(given, 'bosses', boss),
  };
  return copyState({
    ...pieces,
    ...given,
    phase: 'ready',
    round: boss ? bossRound(game, round) : round,
    turn: 1,
    banked: 0,
    won: false,
    money,
    rerolls: 0,
    rolls: 0,
    used: [],
    bossesMet: boss ? [boss.id] : [],
    hands: {},
    last: undefined,
    bestScore: 0,
    best: undefined,
    forgiven: 0,
    offers: [],
    shopRerolls: 0,
    credit: {},
    rollsDone: 0,
    turnsDone: 0,
    roundsDone: 0,
    shopsDone: 0,
    ending: undefined,
    memory: ruleMemory.empty(),
    counters: undefined,
    revision: {},
  });
}
