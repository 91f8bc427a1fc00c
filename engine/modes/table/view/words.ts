import { type Big, big } from 'rollforge';
import { t } from 'rollforge/stage';

export const levelText = (level: number): string => t('Lv {level}', { level: level + 1 });

export const signed = (value: Big): string =>
  `${big.compare(value, 0) < 0 ? '−' : '+'}${big.format(big.abs(value))}`;

export function dollars(amount: number, sign?: 'signed'): string {
  const prefix = amount < 0 ? '−' : sign ? '+' : '';
  return `${prefix}$${big.format(Math.abs(amount))}`;
}

/** It never rounds a chance to the impossible or the certain. */
export function percent(chance: number): string {
  if (chance <= 0) return '0%';
  if (chance < 0.001) return '<0.1%';
  if (chance > 1 - 1e-9) return '100%';
  return `${chance < 0.1 ? (100 * chance).toFixed(1) : Math.min(99, Math.round(100 * chance))}%`;
}
