import { exp, log } from '../core/maths.ts';

/** How one measure came out over pairs of runs that share a seed. */
export interface PairedDifference {
  /** The seeds on which the modded run did better, and worse. */
  better: number;
  worse: number;
  /** `better` less `worse`, as a share of all seeds: from -1 to 1. */
  difference: number;
  /** Holds the true difference however often it is looked at, and whenever the runs are stopped. */
  interval: [low: number, high: number];
}

/** The shares of their money that the gamblers stake on each pair. Small ones find small effects, in time. */
const STAKES = [0.05, 0.1, 0.2, 0.35, 0.55, 0.75, 0.95];
const HALVINGS = 30;

/**
 * A confidence sequence by betting (Waudby-Smith and Ramdas, 2024). A pair scores 1 if better, 1/2 if level
 * and 0 if worse. Were the mean score `mean` or less, betting on high scores could gain nothing on average, and by
 * Ville's inequality would ever multiply the gamblers' money by 1/risk with a chance of at most `risk`.
 * This is the least mean that their winnings do not rule out.
 */
function leastMean(better: number, level: number, worse: number, risk: number): number {
  const winnings = (mean: number): number =>
    STAKES.reduce((sum, stake) => {
      const growth = (score: number): number => log(1 - stake + (stake * score) / mean);
      return sum + exp(better * growth(1) + level * growth(0.5) + worse * growth(0)) / STAKES.length;
    }, 0);
  let [ruledOut, possible] = [0, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const mean = (ruledOut + possible) / 2;
    if (winnings(mean) >= 1 / risk) ruledOut = mean;
    else possible = mean;
  }
  return ruledOut;
}

/**
 * `leads` has one number for each seed: positive where the modded run did better. An ordinary interval
 * would not do: watched while it narrows, it sooner or later shows a difference that is not there.
 */
export function pairedDifference(leads: readonly number[], risk: number): PairedDifference {
  const better = leads.filter((lead) => lead > 0).length;
  const worse = leads.filter((lead) => lead < 0).length;
  const level = leads.length - better - worse;
  const low = 2 * leastMean(better, level, worse, risk / 2) - 1;
  const high = 1 - 2 * leastMean(worse, level, better, risk / 2);
  return { better, worse, difference: (better - worse) / Math.max(1, leads.length), interval: [low, high] };
}
