import { type Command, InvalidArgumentError } from 'commander';
import * as big from '../../engine/core/big.ts';

/** The options that every command takes. */
export interface CommonOptions {
  json?: boolean;
  pack?: string[];
  plugin?: string[];
}

/** The default export of each file in `commands/`: it describes the command that it is given and sets its action. */
export type DefineCommand = (command: Command) => void;

export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** An option parser whose refusal is a usage error. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

/** Past 2^53, many JSON readers would silently round a number, or refuse it. */
const hugeAsText = (_key: string, value: unknown): unknown =>
  typeof value === 'number' && Number.isFinite(value) ? big.toJson(value) : value;

/** Prints a command's result: one JSON document with `--json`, and text for people otherwise. */
export function printResult(options: CommonOptions, result: unknown, asText: () => string): void {
  process.stdout.write(`${options.json ? JSON.stringify(result, hugeAsText, 2) : asText()}\n`);
}
