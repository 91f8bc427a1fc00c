import { type Command, InvalidArgumentError } from 'commander';
import type { ChosenSettings } from '../../engine/packs/settings.ts';
import { jsonPieces } from './json-pieces.ts';

/** The options that every command takes. */
export interface CommonOptions {
  json?: boolean;
  pack?: string[];
  plugin?: string[];
  /** Only where the command has `settingOption`. */
  setting?: ChosenSettings;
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

/** Keeps pace with the reader, so that a long result never waits in memory. */
function print(pieces: Iterator<string>): void {
  for (let piece = pieces.next(); !piece.done; piece = pieces.next()) {
    if (!process.stdout.write(piece.value)) return void process.stdout.once('drain', () => print(pieces));
  }
}

/** Prints a command's result: one JSON document with `--json`, and text for people otherwise. */
export function printResult(options: CommonOptions, result: unknown, asText: () => string): void {
  print(options.json ? jsonPieces(result) : [`${asText()}\n`].values());
}
