import type { Tuning, TuningPoint } from '../../engine/runs/tuning/tuner.ts';
import {
  tuningConditions,
  tuningDetail,
  tuningSubject,
  tuningTitle,
} from '../../engine/site/comparison/tuning-wording.ts';
import { percent, percentRange } from '../../engine/site/comparison/wording.ts';
import { textTable } from './text-table.ts';

const PLOT_WIDTH = 40;

/** The win rate as a dot on its interval, on a line from 0% to 100% with a bar at the target. */
function plotLine({ winRate, winRateInterval }: TuningPoint, target: number): string {
  const [dot, bar, low, high] = [winRate, target, ...winRateInterval].map((rate) =>
    Math.round(rate * PLOT_WIDTH),
  );
  return Array.from({ length: PLOT_WIDTH + 1 }, (_, column) => {
    if (column === dot) return '●';
    if (column >= low && column <= high) return column === bar ? '┼' : '─';
    return column === bar ? '│' : ' ';
  }).join('');
}

export function describeTuning(tuning: Tuning): string {
  const { points, confirmation, target, number } = tuning;
  const row = (point: TuningPoint, note = ''): string[] => [
    `${point.value}${note}`,
    plotLine(point, target),
    `${percent(point.winRate)} (${percentRange(point.winRateInterval)})`,
  ];
  const plot = textTable([
    [number.path, `0%${'100%'.padStart(PLOT_WIDTH - 1)}`, 'Win rate'],
    ...points.map((point) => row(point)),
    ...(confirmation ? [[], row(confirmation, ', fresh seeds')] : []),
  ]);
  const verdict = [`${tuningTitle(tuning)}.`, tuningDetail(tuning)];
  return [tuningSubject(tuning), tuningConditions(tuning), '', ...plot, '', ...verdict].join('\n');
}
