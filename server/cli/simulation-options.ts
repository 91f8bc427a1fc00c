import { type Command, InvalidArgumentError } from 'commander';
import { isJsonObject, type JsonObject } from '../../engine/core/json.ts';
import { isTooDeep } from '../../engine/runs/record.ts';
import { type CommonOptions, wholeNumber } from './command.ts';

const MAX_RUNS = 1_000_000;
const MAX_JOBS = 256;
const MAX_FIRST_SEED = Number.MAX_SAFE_INTEGER - MAX_RUNS;

export interface SimulationOptions extends CommonOptions {
  seed: number;
  runs: number;
  bot: string;
  difficulty?: string;
  options?: JsonObject;
  jobs?: number;
}

function jsonObject(text: string): JsonObject {
  try {
    const value: unknown = JSON.parse(text);
    if (isJsonObject(value) && !isTooDeep(value)) return value;
  } catch {
    // Refused below, like any other value that is no object.
  }
  throw new InvalidArgumentError('It must be a JSON object.');
}

const lowerCase = (text: string): string => text.toLowerCase();

/** The argument and options of every command that has bots play. */
export function addSimulationOptions(
  command: Command,
  defaultRuns: number,
  { least = 1, most = MAX_RUNS, help = 'how many seeds to play' } = {},
): Command {
  return command
    .argument('<game>', 'the id of a game')
    .option('--seed <n>', 'the first seed', wholeNumber(0, MAX_FIRST_SEED), 1)
    .option('--runs <n>', help, wholeNumber(least, most), defaultRuns)
    .option('--bot <name>', 'greedy, random, idle, or one that the game adds', lowerCase, 'greedy')
    .option('--difficulty <name>', 'easy, normal, hard or nightmare', lowerCase)
    .option('--options <json>', "the game's own start options", jsonObject)
    .option('--jobs <n>', 'threads to play on (default: one for each core)', wholeNumber(1, MAX_JOBS));
}

export const seedsOf = ({ seed, runs }: SimulationOptions): number[] =>
  Array.from({ length: runs }, (_, index) => seed + index);
