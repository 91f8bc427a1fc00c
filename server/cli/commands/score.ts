import * as big from '../../../engine/core/big.ts';
import { UserError } from '../../../engine/core/user-error.ts';
import { tableMode } from '../../../engine/modes/table/mode.ts';
import type { Score, TableEvent } from '../../../engine/modes/table/play/events.ts';
import { sumTexts } from '../../../engine/modes/table/play/figures.ts';
import { scoreDice } from '../../../engine/modes/table/play/score-dice.ts';
import { observed, unobserved } from '../../../engine/rules/trace-hooks.ts';
import { formatTrace } from '../../../engine/rules/trace-text.ts';
import { checkTraceable } from '../../../engine/runs/rule-places.ts';
import { traceRun } from '../../../engine/runs/run-tracer.ts';
import { findGame } from '../../../engine/runs/simulate.ts';
import { openWorkspace } from '../../workspace.ts';
import { type CommonOptions, type DefineCommand, printResult, repeatable } from '../command.ts';
import { settingOption } from '../setting-option.ts';
import { addTraceOptions, type TraceFlags, tracedBy } from '../trace-options.ts';

interface ScoreOptions extends CommonOptions, TraceFlags {
  game: string;
  item?: string[];
  boss?: string;
}

const SCIENTIFIC_FROM = 1e15;

const figure = (value: big.Big): string => big.format(value, SCIENTIFIC_FROM);

function explain(score: Score, steps: readonly TableEvent[]): string {
  const { made, total } = score;
  const { base, bonus, multiplier } = sumTexts(score, SCIENTIFIC_FROM);
  const faces = made.pips;
  const lines = steps.flatMap((step) => {
    if (step.kind === 'add-multiplier')
      return `  ${step.source.type.name}: +${figure(step.amount)} multiplier`.replace('+-', '-');
    if (step.kind === 'set-score')
      return `  ${step.source.type.name}: (${figure(step.base)} + ${figure(step.bonus)}) × ${figure(step.multiplier)}`;
    if (step.kind === 'bonus' || step.kind === 'base')
      return `  ${step.source.type.name}: +${figure(step.amount)}`.replace('+-', '-');
    return step.kind === 'multiply' ? `  ${step.source.type.name}: ×${figure(step.amount)}` : [];
  });
  return [
    `${made.hand.name}: ${[made.points, ...faces].join(' + ')} = ${made.base}, ×${made.multiplier}`,
    ...lines,
    `(${base} + ${bonus}) × ${multiplier} = ${figure(total)}`,
  ].join('\n');
}

const define: DefineCommand = (command) =>
  addTraceOptions(command)
    .description('score dice as they lie: score normal=3 glass@2=3 odd=5')
    .argument('<die...>', 'id=face or id@level=face')
    .option('--item <id>', 'hold an item (repeatable)', repeatable)
    .option('--boss <id>', 'play against a boss')
    .option('--game <id>', 'the dice game whose pack bare ids belong to', 'high-roller:high-roller')
    .addOption(settingOption())
    .action(async (dice: string[], options: ScoreOptions) => {
      const { modes, content, loaded } = await openWorkspace({ ...options, about: [options.game] });
      const { game, mode } = findGame(modes, content, options.game);
      if (mode.id !== tableMode.id) throw new UserError('unknown-id', `${game} is not a dice game.`);
      const only = tracedBy(options);
      if (only) checkTraceable(loaded, only);
      const tracing = only && traceRun(loaded, mode, game, { only, support: await mode.testing?.() });
      // The run that `scoreDice` starts, only for its rules, is no part of the score.
      const start: typeof tableMode.start = (...args) =>
        unobserved(() => (mode as typeof tableMode).start(...args));
      const request = { game, dice, items: options.item, boss: options.boss, onStart: tracing?.follow };
      const { score, steps, notices } = observed(tracing?.tracer ?? {}, () =>
        scoreDice({ start }, tracing?.content ?? content, request),
      );
      const trace = tracing?.tracer.trace();
      for (const notice of notices) console.error(notice);
      const result = {
        hand: score.made.hand.id || null,
        base: big.toJson(score.base),
        bonus: big.toJson(score.bonus),
        multiplier: big.toJson(score.multiplier),
        total: big.toJson(score.total),
      };
      const traced = trace ? `${formatTrace(trace, mode.progressName)}\n\n` : '';
      printResult(options, { ...result, trace }, () => traced + explain(score, steps));
    });

export default define;
