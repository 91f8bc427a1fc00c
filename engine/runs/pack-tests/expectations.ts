// Expectations made from what a game shows, for tests that the editor writes.
import type { Content } from '../../packs/content.ts';
import type { Path } from '../../packs/loaded.ts';
import type { Shown } from '../../rules/trace-formula.ts';
import { StepFailure } from './failure.ts';
import type { Playable } from './load.ts';
import { Playthrough, partsOfStep } from './playthrough.ts';
import { timesFired } from './variables.ts';

const EXACT = /^-?\d+(\.\d{1,4})?$/;

/** The condition that a formula gives this value. A long fraction is held to six digits. */
export function expecting(formula: string, value: Shown): string {
  if (typeof value === 'boolean') return value ? formula : `not ${formula}`;
  if (typeof value === 'string')
    return /^-?\d/.test(value) ? `${formula} == ${value}` : `${formula} == '${value}'`;
  if (EXACT.test(`${value}`)) return `${formula} == ${value}`;
  const margin = `1e${Math.floor(Math.log10(Math.abs(value))) - 4}`;
  return `abs(${formula} - ${Number(value.toPrecision(6))}) < ${Number(margin)}`;
}

/** Takes a step, and gives its failure rather than throwing it. */
export function attempt(
  playthrough: Playthrough,
  ...step: Parameters<Playthrough['take']>
): StepFailure | undefined {
  try {
    playthrough.take(...step);
  } catch (error) {
    if (error instanceof StepFailure) return error;
    throw error;
  }
}

/** What a test written for one game meets in another. */
export interface Misfits {
  /** Each expectation that does not hold, with the value of its left side if it is an equation and that is not 0. */
  unmet: { at: Path; got?: Shown }[];
  /** The first step that cannot be done, after which nothing is known. */
  stopsAt?: number;
  /** How often the rules of the given definition had fired by then. */
  fired: number;
}

export function misfitsOf(test: Playable, content: Content, subject: string): Misfits {
  const playthrough = new Playthrough(test, content);
  const unmet: Misfits['unmet'] = [];
  const found = (stopsAt?: number): Misfits => ({
    unmet,
    stopsAt,
    fired: timesFired(playthrough.game, subject),
  });
  for (const [index, step] of test.definition.steps.entries()) {
    for (const [name, args] of partsOfStep(step, test.model.support)) {
      if (name !== 'expect' && attempt(playthrough, name, args)) return found(index);
      for (const [place, source] of (name === 'expect' ? [args].flat() : []).entries()) {
        if (!attempt(playthrough, name, source)) continue;
        const [, left] = /^(.*) == -?[\d.]+$/.exec(String(source)) ?? [];
        const at = ['steps', index, name, ...(Array.isArray(args) ? [place] : [])];
        unmet.push({ at, got: (left !== undefined && playthrough.read(left)) || undefined });
      }
    }
  }
  return found();
}
