// The figures of a command, read from what it set off. A preview, the count and the receipt all come from here.
import { type Big, decimal } from 'rollforge';
import type { Score, TableEvent } from './events.ts';
import type { Piece } from './state.ts';

export type Sum = Pick<Score, 'base' | 'bonus' | 'multiplier'>;

/** The running sum once a step of the count is done. */
export function sumAfter({ base, bonus, multiplier }: Sum, step: TableEvent): Sum {
  switch (step.kind) {
    case 'hand':
      return { base: step.made.base, bonus: 0, multiplier: step.made.multiplier };
    case 'base':
      return { base: decimal.add(base, step.amount), bonus, multiplier };
    case 'bonus':
      return { base, bonus: decimal.add(bonus, step.amount), multiplier };
    case 'add-multiplier':
      return { base, bonus, multiplier: decimal.add(multiplier, step.amount) };
    case 'multiply':
      return { base, bonus, multiplier: decimal.mul(multiplier, step.amount) };
    case 'set-score':
      return { base: step.base, bonus: step.bonus, multiplier: step.multiplier };
    default:
      return { base, bonus, multiplier };
  }
}

/** All that one piece did to a score. */
export interface Share {
  /** To the base and to the bonus. */
  added: Big;
  addedMultiplier: Big;
  factor: Big;
}

export function shareOf(events: readonly TableEvent[], { key }: Piece): Share {
  const share: Share = { added: 0, addedMultiplier: 0, factor: 1 };
  for (const step of events) {
    if (!('source' in step) || step.source.key !== key) continue;
    if (step.kind === 'base' || step.kind === 'bonus') share.added = decimal.add(share.added, step.amount);
    if (step.kind === 'add-multiplier')
      share.addedMultiplier = decimal.add(share.addedMultiplier, step.amount);
    if (step.kind === 'multiply') share.factor = decimal.mul(share.factor, step.amount);
  }
  return share;
}

export interface ReceiptLine {
  name: string;
  amount: number;
  /** Which of the game's `payouts` it is, or else the piece that paid. */
  payout?: string;
  source?: Piece;
}

export interface Receipt {
  lines: ReceiptLine[];
  total: number;
}

/** All the money that rules and payouts gave or took, with one line for each payer. */
export function receiptOf(events: readonly TableEvent[]): Receipt {
  const lines = new Map<string, ReceiptLine>();
  let total = 0;
  for (const step of events) {
    if (step.kind !== 'payout' && step.kind !== 'money') continue;
    const paidBy = step.kind === 'payout' ? { payout: step.id } : { source: step.source };
    const name = step.kind === 'payout' ? step.name : step.source.type.name;
    const key = `${paidBy.payout} ${name}`;
    lines.set(key, { name, amount: (lines.get(key)?.amount ?? 0) + step.amount, ...paidBy });
    total += step.amount;
  }
  return { lines: [...lines.values()], total };
}
