import type { Command } from 'commander';
import { DiceError } from '../../engine/dice/error.ts';
import { LIMITS, type Limits } from '../../engine/dice/limits.ts';
import { readMode } from '../../engine/dice/mode.ts';
import type { OddsOptions } from '../../engine/dice/odds.ts';
import { type CommonOptions, printResult } from './command.ts';
import { addLimitOptions } from './dice-options.ts';

const FLAG = /^(--|-(?!d))[a-z]/i;
const WIDE = /[\u3000\uff01-\uff5e]/;

function explain({ message, details }: DiceError, expression: string): string {
  const characters = [...expression.replace(/\p{Cc}/gu, ' ')];
  const lines = [message];
  if (details?.position !== undefined && characters.length > 0 && characters.length <= LIMITS.characters) {
    const indent = characters
      .slice(0, details.position)
      .map((character) => (WIDE.test(character) ? '  ' : ' '));
    lines.push(`  ${characters.join('')}`, `  ${indent.join('')}^`);
  }
  if (details?.limit === 'dice' || details?.limit === 'sides')
    lines.push(`--max-${details.limit} raises the limit.`);
  return lines.join('\n');
}

/** Makes `command` read an expression and a mode, and print what the HTTP API would answer. */
export function defineDiceCommand<Result>(
  command: Command,
  answer: (expression: string, options: OddsOptions) => Result,
  asText: (result: Result) => string,
): void {
  command
    .argument('<expression...>', 'dice notation, such as 2d6+3 or 4d6kh3')
    .option('--mode <mode>', 'normal, advantage or disadvantage')
    // An expression may start with a minus sign, so flags are told apart below.
    .allowUnknownOption();
  addLimitOptions(command).action((words: string[], options: CommonOptions & Limits & { mode?: string }) => {
    const flag = words.find((word) => FLAG.test(word));
    if (flag) command.error(`error: unknown option '${flag}'`);
    const expression = words.join(' ');
    try {
      const result = answer(expression, { ...options, mode: readMode(options.mode) });
      printResult(options, result, () => asText(result));
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      if (options.json) printResult(options, { error }, String);
      else console.error(explain(error, expression));
      process.exitCode = 1;
    }
  });
}
