import { type Big, big, maths, type RunReport } from 'rollforge';
import type { Score, TableEvent } from './events.ts';
import type { TableState } from './state.ts';

/** In any base, since only their ratios count. It is 0 for what is not positive. */
function logOf(value: Big): number {
  if (typeof value !== 'number') return big.log10(value) * Math.LN10;
  return value > 0 ? maths.log(value) : 0;
}

/**
 * Shares one score out among the dice and items that made it. Factors are weighed by their logarithms,
 * so the shares do not depend on the order in which they applied.
 */
export function creditScore(state: TableState, score: Score, log: readonly TableEvent[]): void {
  const sum = big.add(score.base, score.bonus);
  const digits = logOf(sum);
  const ofSum = (part: Big): number => big.toNumber(big.div(part, sum)) * digits;
  const parts: [id: string, weight: number][] = score.made.dice.map((die) => [die.type.id, ofSum(die.value)]);
  let multiplier: Big = score.made.multiplier;
  for (const step of log) {
    if (step.kind === 'bonus' || step.kind === 'base') parts.push([step.source.type.id, ofSum(step.amount)]);
    if (step.kind !== 'multiply' && step.kind !== 'add-multiplier' && step.kind !== 'set-score') continue;
    const before = multiplier;
    if (step.kind === 'set-score') multiplier = step.multiplier;
    else multiplier = (step.kind === 'multiply' ? big.mul : big.add)(before, step.amount);
    parts.push([
      step.source.type.id,
      logOf(step.kind === 'multiply' ? step.amount : big.div(multiplier, before)),
    ]);
  }
  const ofHand = Math.max(0, ofSum(score.made.points)) + Math.max(0, logOf(score.made.multiplier));
  const whole = parts.reduce((total, [, weight]) => total + Math.max(0, weight), ofHand);
  const held = [...state.dice, ...state.items].map(({ type }) => type.id);
  const credit = Object.assign({}, state.credit) as Record<string, number>;
  for (const id of held) credit[id] ??= 0;
  for (const [id, weight] of parts) {
    if (weight > 0 && held.includes(id)) credit[id] += weight / whole;
  }
  state.credit = credit;
}

/** The first tag that earned the most, among the dice and items still held. */
function buildOf({ dice, items, credit }: TableState): string {
  const earned = new Map<string, number>();
  for (const { id, tags } of new Set([...dice, ...items].map(({ type }) => type))) {
    if (tags.length > 0) earned.set(tags[0], (earned.get(tags[0]) ?? 0) + (credit[id] ?? 0));
  }
  return [...earned].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 'plain';
}

export function reportOf(state: TableState): RunReport {
  const records = Object.values(state.hands);
  const rounds = records.reduce((sum, { plays }) => sum + plays, 0);
  return {
    contributions: Object.fromEntries(
      Object.entries(state.credit).map(([id, shares]) => [id, Math.min(1, shares / Math.max(1, rounds))]),
    ),
    figures: {
      best_score: big.toNumber(state.bestScore),
      money: state.money,
      dice: state.dice.length,
      items: state.items.length,
      hand_upgrades: records.reduce((sum, { level }) => sum + level, 0),
    },
    style: buildOf(state),
  };
}
