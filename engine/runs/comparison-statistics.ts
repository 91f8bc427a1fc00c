import { exp, log } from '../core/maths.ts';

/** How one measure came out over pairs of runs that share a seed. */
export interface PairedDifference {
  /** The seeds on which the modded run did better, and worse. */
  better: number;
  worse: number;
  /** `better` less `worse`, as a share of all seeds: from -1 to 1. */
  difference: number;
  interval: [low: number, high: number];
}

/** Whether these counts show that the true difference is more than `difference`. */
type Test = (better: number, worse: number, seeds: number, difference: number) => boolean;

// A comparison takes a 5% risk that any interval it ever shows misses the truth. There are two measures, each
// with two ends; each end takes 0.25% over all the looks along the way, and 1% at the finish.
const RISK_UNDER_WAY = 0.0025;
const Z_AT_FINISH = 2.326348;
/** A further risk, which all of a mode's figures share. */
const RISK_OF_FIGURES = 0.01;

/** The shares of their money that the gamblers stake on each seed. Small ones find small effects, in time. */
const STAKES = [0.02, 0.05, 0.1, 0.2, 0.4, 0.65, 0.95];
const HALVINGS = 30;

/** The factor by which betting on the mod has multiplied the gamblers' money, at odds that suit `difference`. */
function winnings(better: number, worse: number, seeds: number, difference: number): number {
  const level = seeds - better - worse;
  const money = STAKES.reduce((sum, stake) => {
    const growth = (lead: number): number => log(1 + (stake * (lead - difference)) / (1 + difference));
    return sum + exp(better * growth(1) + level * growth(0) + worse * growth(-1));
  }, 0);
  return money / STAKES.length;
}

/**
 * A confidence sequence by betting (Waudby-Smith and Ramdas, 2024). Were the true difference no more than
 * `difference`, betting on the mod could gain nothing on average. By Ville's inequality, the chance that
 * it ever multiplies the gamblers' money by 1/risk is then at most that risk, however often one looks.
 */
const bettingTest: Test = (better, worse, seeds, difference) =>
  winnings(better, worse, seeds, difference) >= 1 / RISK_UNDER_WAY;

/** The evidence that `more` is the likelier outcome. If it is not, the chance that this ever reaches E is 1/E at most. */
export const signEvidence = (more: number, fewer: number): number => winnings(more, fewer, more + fewer, 0);

/** Tango's score test for paired proportions (1998), with a continuity correction. It allows one look. */
const scoreTest: Test = (better, worse, seeds, difference) => {
  const spread = difference * (1 - difference);
  const linear = (2 * seeds - better + worse) * difference - better - worse;
  const likeliestWorse =
    (Math.sqrt(Math.max(0, linear * linear + 8 * seeds * worse * spread)) - linear) / (4 * seeds);
  const deviation = Math.sqrt(Math.max(0, seeds * (2 * likeliestWorse + spread)));
  return better - worse - seeds * difference - 1 > Z_AT_FINISH * deviation;
};

function tally(leads: readonly number[]): [better: number, worse: number, seeds: number] {
  return [leads.filter((lead) => lead > 0).length, leads.filter((lead) => lead < 0).length, leads.length];
}

function lowerEnd(test: Test, better: number, worse: number, seeds: number): number {
  let [ruledOut, possible] = [-1, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (ruledOut + possible) / 2;
    if (test(better, worse, seeds, middle)) ruledOut = middle;
    else possible = middle;
  }
  return ruledOut;
}

/**
 * `leads` has one number for each seed: positive where the modded run did better. Until all the planned seeds
 * are `finished` the interval is wider, because an ordinary one, watched as it narrows, sooner or later shows
 * a difference that is not there.
 */
export function pairedDifference(leads: readonly number[], finished: boolean): PairedDifference {
  const [better, worse, seeds] = tally(leads);
  const test = finished ? scoreTest : bettingTest;
  return {
    better,
    worse,
    difference: (better - worse) / Math.max(1, seeds),
    interval: [lowerEnd(test, better, worse, seeds), -lowerEnd(test, worse, better, seeds)],
  };
}

/** Which way one figure among `figures` has clearly moved, if it has. `rises` has one number for each seed. */
export function clearShift(rises: readonly number[], figures: number): 'higher' | 'lower' | undefined {
  const [higher, lower] = tally(rises);
  const needed = (2 * figures) / RISK_OF_FIGURES;
  if (signEvidence(higher, lower) >= needed) return 'higher';
  return signEvidence(lower, higher) >= needed ? 'lower' : undefined;
}
