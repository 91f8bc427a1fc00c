import type { Command } from 'commander';
import { type GroupRoll, markThrows, type Roll, roll } from '../../../engine/dice/roll.ts';
import { defineDiceCommand } from '../dice-command.ts';

function describeGroup(group: GroupRoll): string {
  const faces = markThrows(group).map(({ face, counts }) => (counts ? face : `(${face})`));
  return `${group.sign === 1 ? '+' : '-'} ${group.count}d${group.sides} [${faces.join(' ')}]`;
}

function describeRoll({ groups, modifiers, total }: Roll): string {
  const constants = modifiers.map((value) => `${value < 0 ? '-' : '+'} ${Math.abs(value)}`);
  return `${[...groups.map(describeGroup), ...constants].join(' ').replace(/^\+ /, '')} = ${total}`;
}

export default function defineRoll(command: Command): void {
  defineDiceCommand(command.description('roll dice; throws in parentheses do not count'), roll, describeRoll);
}
