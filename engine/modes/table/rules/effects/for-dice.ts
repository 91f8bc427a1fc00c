import { condition, effects, fields, formula, selector, Type } from 'rollforge';
import { isDie, type Piece } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { defineEffect } from './define.ts';

const pool = ({ state }: Table): readonly Piece[] => state.dice;

export const forDice = defineEffect({
  name: 'for_dice',
  description: 'Runs effects for some of the dice in the pool, with `die` as each in turn.',
  example: 'for_dice: { where: die.value == 6, do: [add_money: 1] }',
  arguments: fields({
    in: Type.Optional(selector('The dice to pick among; the whole pool if left out.', 'piece')),
    where: Type.Optional(condition('Which dice; all of them if left out.')),
    count: Type.Optional(formula('At most this many of them, picked at random.')),
    do: effects('What happens to each.'),
  }),
  compile(args, compiler) {
    const among = args.in === undefined ? pool : compiler.list<Piece>(args.in).run;
    const suits = compiler.condition(args.where);
    const countOf = compiler.number(args.count ?? Number.MAX_SAFE_INTEGER);
    const action = compiler.effects(args.do);
    return (table) => {
      const dice = among(table)
        .filter(isDie)
        .filter((die) => table.act(suits, table.self, die));
      const count = Math.max(0, countOf(table));
      while (dice.length > count) dice.splice(table.random.below(dice.length), 1);
      for (const die of dice) table.act(action, table.self, die);
    };
  },
});
