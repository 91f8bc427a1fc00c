import { decimal } from 'rollforge';
import { pipsOf } from '../../play/scoring.ts';
import { SCORING_EVENTS } from '../events/index.ts';
import { defineEffect, forWhich, onDie, WHICH_DICE } from './define.ts';

export const rescore = defineEffect({
  name: 'rescore',
  description:
    'Scores the die once more: its pips, its ability and every `score_die` rule. A `rescore` among those does nothing.',
  example: 'rescore: last(dice)',
  events: SCORING_EVENTS,
  needsDie: true,
  arguments: WHICH_DICE,
  compile: (which, compiler) =>
    forWhich(
      which,
      compiler,
      onDie((die, table) => {
        const { score, log, self: source } = table;
        if (!score || !table.counting || table.rescoring) return;
        const amount = pipsOf(table, die);
        score.base = decimal.add(score.base, amount);
        log?.push({ kind: 'retrigger', source, die }, { kind: 'base', source, die, amount });
        table.rescoring = true;
        table.scoreDice([die]);
        table.rescoring = false;
      }),
    ),
});
