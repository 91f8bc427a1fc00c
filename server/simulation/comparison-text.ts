import type { Comparison, Holding } from '../../engine/runs/comparison.ts';
import { SIDES } from '../../engine/runs/comparison-plan.ts';
import {
  conditions,
  openingsTitle,
  percent,
  percentRange,
  points,
  pointsRange,
  reading,
  sideName,
  subject,
  verdictDetail,
  verdictTitle,
} from '../../engine/site/comparison/wording.ts';
import { textTable } from './text-table.ts';

const MOST_CONTRIBUTIONS = 10;

const describeHolding = (holding: Holding | null): string =>
  holding ? `${percent(holding.share)} in ${holding.runs} ${holding.runs === 1 ? 'run' : 'runs'}` : '-';

function openingLines({ early, progressName }: Comparison): string[] {
  if (!early) return [];
  const rows = early.gauges.map(({ description, better, worse, clear, ...means }) => [
    description,
    ...SIDES.map((side) => reading(means[side])),
    `${better} better, ${worse} worse${clear ? ' (clear)' : ''}`,
  ]);
  const head = ['Mean of', ...SIDES.map(sideName), 'Seeds'];
  return [`${openingsTitle(early, progressName)}:`, ...textTable([head, ...rows]), ''];
}

function runLines(comparison: Comparison): string[] {
  if (comparison.runs.length === 0) return [];
  const { wins, progress, contributions } = comparison;
  const summaries = SIDES.map((side) => comparison[side].summary);
  const figures = textTable([
    ['', ...SIDES.map(sideName), 'Change, in points'],
    [
      'Win rate',
      ...summaries.map(
        ({ winRate, winRateInterval }) => `${percent(winRate)} (${percentRange(winRateInterval)})`,
      ),
      `${points(wins.difference)} (${pointsRange(wins.interval)})`,
    ],
    [
      'Seeds that got further',
      `${progress.worse}`,
      `${progress.better}`,
      `${points(progress.difference)} (${pointsRange(progress.interval)})`,
    ],
    [`Median ${comparison.progressName}`, ...summaries.map(({ medianProgress }) => `${medianProgress}`)],
    ...(contributions.length > 0 ? [[], ['Share of damage or score']] : []),
    ...contributions
      .slice(0, MOST_CONTRIBUTIONS)
      .map((entry) => [
        `  ${entry.name}${entry.added ? ' (new)' : ''}`,
        ...SIDES.map((side) => describeHolding(entry[side])),
      ]),
  ]);
  return [...figures, ''];
}

export function describeComparison(comparison: Comparison): string {
  const figures = [...openingLines(comparison), ...runLines(comparison)];
  const verdict = [`${verdictTitle(comparison)}.`, verdictDetail(comparison)];
  return [subject(comparison), conditions(comparison), '', ...figures, ...verdict].join('\n');
}
