import { ref } from 'rollforge';
import { remake } from '../../play/pieces.ts';
import { defineEffect, onDie } from './define.ts';

export const shatter = defineEffect({
  name: 'shatter',
  description: 'Breaks the die, which becomes another for good, at level 0. A `break` rule may prevent it.',
  example: 'shatter: normal',
  needsDie: true,
  arguments: ref('dice', 'The die that it becomes.'),
  compile: (id) =>
    onDie((die, table) => {
      const type = table.catalog.find('dice', id);
      if (!type || table.before('break', 0, () => table.fireFor('break', [die])) === undefined) return;
      table.log?.push({ kind: 'shatter', die, was: die.type, type });
      remake(table.state, die, type);
      table.fireFor('shatter', [die]);
    }),
});
