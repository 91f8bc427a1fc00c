/** Dice of one size, such as `4d6kh3`. Each die is rerolled, then explodes; then some dice are kept. */
export interface DiceGroup {
  count: number;
  sides: number;
  sign: 1 | -1;
  /** A first throw from `from` to `to`, inclusive, is thrown again, once. */
  reroll: { from: number; to: number } | undefined;
  /** A die that shows its highest face is thrown again, and the throws add up. */
  explode: boolean;
  /** Dropping is keeping the others, so `4d6dl1` reads as `4d6kh3`. */
  keep: { count: number; highest: boolean } | undefined;
}

export interface Expression {
  groups: DiceGroup[];
  /** The constants, each with its sign. */
  modifiers: number[];
}

export const isPlain = ({ reroll, explode, keep }: DiceGroup): boolean => !reroll && !explode && !keep;

export function sum(values: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}
