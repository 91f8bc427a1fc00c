import type { Command } from 'commander';
import { CEILINGS, LIMITS } from '../../engine/dice/limits.ts';
import { wholeNumber } from './command.ts';

export function addLimitOptions(command: Command): Command {
  return command
    .option('--max-dice <n>', 'the most dice in a group', wholeNumber(1, CEILINGS.dice), LIMITS.dice)
    .option('--max-sides <n>', 'the most sides on a die', wholeNumber(1, CEILINGS.sides), LIMITS.sides);
}
