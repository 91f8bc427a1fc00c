import { addFairDie, type Chances, convolve, keepHighest } from './chances.ts';
import { type DiceGroup, isPlain, sum } from './expression.ts';
import { LIMITS, type Limits, limitExceeded } from './limits.ts';
import { diceThrown, modeAmong, type RollMode } from './mode.ts';
import { parse } from './parse.ts';

export interface OddsOptions extends Limits {
  mode?: RollMode;
}

export interface Odds {
  min: number;
  max: number;
  mean: number;
  /** Rising, without the totals that cannot come up or are rarer than a number can hold (about 1e-323). */
  distribution: { total: number; probability: number }[];
}

/** Enough digits to be exact for any use, and few enough that 2d6 has a mean of 7 and not 6.999999999999999. */
const MEAN_DIGITS = 14;

/**
 * Calculates the chance of every total, or throws a `DiceError`. Nothing is sampled.
 *
 * @example odds('4d6kh3').mean // 12.2445987654321
 */
export function odds(expression: string, options: OddsOptions = {}): Odds {
  const { groups: written, modifiers } = parse(expression, options);
  const groups = diceThrown(written, modeAmong(options));
  checkWork(groups);
  const chances = groups.reduce(addGroup, Float64Array.of(1) as Chances);
  const min = sum(modifiers) + sum(groups.map(leastSubtotal));
  const distribution: Odds['distribution'] = [];
  let aboveMin = 0;
  chances.forEach((probability, index) => {
    if (probability > 0) distribution.push({ total: min + index, probability });
    aboveMin += index * probability;
  });
  return {
    min,
    max: min + chances.length - 1,
    mean: min + Number(aboveMin.toPrecision(MEAN_DIGITS)),
    distribution,
  };
}

const keptCount = (group: DiceGroup): number => group.keep?.count ?? group.count;
const greatestValue = ({ sides, explode }: DiceGroup): number =>
  sides * (explode ? LIMITS.explosions + 1 : 1);
// A one-sided die always explodes to its cap.
const leastValue = (group: DiceGroup): number => (group.sides === 1 ? greatestValue(group) : 1);
const valueCount = (group: DiceGroup): number => greatestValue(group) - leastValue(group) + 1;

function leastSubtotal(group: DiceGroup): number {
  return keptCount(group) * (group.sign === 1 ? leastValue(group) : -greatestValue(group));
}

/** Counts the work from the expression alone, so that too much of it is refused before any is done. */
function checkWork(groups: readonly DiceGroup[]): void {
  let totals = 1;
  let steps = 0;
  for (const group of groups) {
    const values = valueCount(group);
    const kept = keptCount(group);
    const added = kept * (values - 1);
    if (group.keep) steps += values * kept * (group.count + kept + (added * kept) / 6) + totals * added;
    else steps += group.count * (totals + added / 2) * (isPlain(group) ? 3 : values);
    totals += added;
  }
  const advice = 'Use fewer or smaller dice.';
  if (totals > LIMITS.totals) {
    throw limitExceeded('totals', LIMITS.totals, `Odds are calculated for at most {max} totals. ${advice}`);
  }
  if (steps > LIMITS.steps) {
    throw limitExceeded('steps', LIMITS.steps, `Odds are calculated in at most {max} steps. ${advice}`);
  }
}

function addGroup(before: Chances, group: DiceGroup): Chances {
  const { count, sides, sign, keep } = group;
  const signed = (chances: Chances): Chances => (sign === 1 ? chances : chances.toReversed());
  const die = dieChances(group);
  if (keep?.highest) return convolve(before, signed(keepHighest(die, count, keep.count)));
  if (keep) return convolve(before, signed(keepHighest(die.reverse(), count, keep.count).reverse()));
  let chances = before;
  for (let added = 0; added < count; added++) {
    chances = isPlain(group) ? addFairDie(chances, sides) : convolve(chances, signed(die));
  }
  return chances;
}

/** One die of a group, after its reroll and explosions. */
function dieChances(group: DiceGroup): Chances {
  const { sides, reroll, explode } = group;
  if (sides === 1) return Float64Array.of(1);
  const chances = new Float64Array(valueCount(group)).fill(1 / sides, 0, sides);
  if (reroll) {
    const [from, to] = [Math.max(reroll.from, 1), Math.min(reroll.to, sides)];
    const rerolled = Math.max(0, to - from + 1);
    chances.fill((sides + rerolled) / (sides * sides), 0, sides);
    if (rerolled > 0) chances.fill(rerolled / (sides * sides), from - 1, to);
  }
  for (let top = sides; explode && top < chances.length; top += sides) {
    chances.fill(chances[top - 1] / sides, top, top + sides);
    chances[top - 1] = 0;
  }
  return chances;
}
