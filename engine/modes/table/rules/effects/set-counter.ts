import { formula } from 'rollforge';
import { defineEffect } from './define.ts';

export const setCounter = defineEffect({
  name: 'set_counter',
  description: "Sets the `counter` of this rule's die, item or boss: `counter + 1` counts up.",
  example: 'set_counter: counter + 1',
  arguments: formula('The new value.'),
  compile(source, compiler) {
    const next = compiler.big(source);
    return (table) => {
      // A piece that lends its rules keeps its own count.
      if (!table.runtime.lenders.includes(table.self)) table.self.counter = next(table);
    };
  },
});
