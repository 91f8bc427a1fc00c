import { type DiceGroup, isPlain, sum } from './expression.ts';
import { LIMITS, type Limits } from './limits.ts';
import { diceThrown, modeAmong, type RollMode } from './mode.ts';
import { parse } from './parse.ts';
import { type RandomSource, secureRandom } from './random.ts';

export interface RollOptions extends Limits {
  mode?: RollMode;
  /** The system's secure generator unless given. */
  random?: RandomSource;
}

export interface GroupRoll {
  count: number;
  sides: number;
  sign: 1 | -1;
  /** Every throw, in order. */
  rolls: number[];
  /** The throws that count, in the same order. */
  kept: number[];
  subtotal: number;
}

export interface Roll {
  expression: string;
  mode: RollMode;
  groups: GroupRoll[];
  modifiers: number[];
  total: number;
}

/**
 * Rolls an expression, or throws a `DiceError`.
 *
 * @example roll('1d20+5', { mode: 'advantage' }).total
 */
export function roll(expression: string, options: RollOptions = {}): Roll {
  const { groups: written, modifiers } = parse(expression, options);
  const mode = modeAmong(options);
  const random = options.random ?? secureRandom;
  const groups = diceThrown(written, mode).map((group) =>
    isPlain(group) ? rollPlainGroup(group, random) : rollGroup(group, random),
  );
  // With advantage the result still speaks of the one die that was asked for.
  groups[0].count = written[0].count;
  let total = sum(modifiers);
  for (const group of groups) total += group.subtotal;
  return { expression, mode, groups, modifiers, total };
}

/** The subtotal alone. For plain dice it allocates nothing, so a game may call it every tick. */
export function rollSubtotal(group: DiceGroup, random: RandomSource): number {
  if (!isPlain(group)) return rollGroup(group, random).subtotal;
  let total = group.count;
  for (let die = 0; die < group.count; die++) total += random.below(group.sides);
  return group.sign * total;
}

/** The common case. Its arrays are made at their final size, which is much cheaper than growing them. */
function rollPlainGroup({ count, sides, sign }: DiceGroup, random: RandomSource): GroupRoll {
  const rolls = new Array<number>(count);
  for (let die = 0; die < count; die++) rolls[die] = random.below(sides) + 1;
  return { count, sides, sign, rolls, kept: rolls.slice(), subtotal: sign * sum(rolls) };
}

function rollGroup(group: DiceGroup, random: RandomSource): GroupRoll {
  const { count, sides, sign, keep } = group;
  const rolls: number[] = [];
  let kept: number[] = [];
  if (keep) {
    const dice = Array.from({ length: count }, () => throwDie(group, random, rolls, []));
    kept = keepDice(dice, keep.count, keep.highest);
  } else {
    for (let die = 0; die < count; die++) throwDie(group, random, rolls, kept);
  }
  return { count, sides, sign, rolls, kept, subtotal: sign * sum(kept) };
}

/** Adds one die's throws to `rolls`, and those that stand to `standing`, which it returns. */
function throwDie(group: DiceGroup, random: RandomSource, rolls: number[], standing: number[]): number[] {
  const { sides, reroll, explode } = group;
  let face = random.below(sides) + 1;
  if (reroll && face >= reroll.from && face <= reroll.to) {
    rolls.push(face);
    face = random.below(sides) + 1;
  }
  for (let explosions = 0; ; explosions++) {
    rolls.push(face);
    standing.push(face);
    if (!explode || face < sides || explosions === LIMITS.explosions) return standing;
    face = random.below(sides) + 1;
  }
}

/** The throws of the best or worst dice. A die and its explosions count as one die. */
function keepDice(dice: number[][], count: number, highest: boolean): number[] {
  const values = dice.map(sum);
  const ranked = values
    .map((_, die) => die)
    .sort((a, b) => (highest ? values[b] - values[a] : values[a] - values[b]));
  const chosen = new Set(ranked.slice(0, count));
  const kept: number[] = [];
  for (let die = 0; die < dice.length; die++) if (chosen.has(die)) kept.push(...dice[die]);
  return kept;
}

/** Each throw of a group, and whether it counts. Among equal faces, the later ones are taken to. */
export function markThrows({ rolls, kept }: GroupRoll): { face: number; counts: boolean }[] {
  const left = [...kept];
  const marked = rolls.toReversed().map((face) => {
    const counts = left.at(-1) === face;
    if (counts) left.pop();
    return { face, counts };
  });
  return marked.reverse();
}
