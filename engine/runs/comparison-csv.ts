import type { Comparison, Holding } from './comparison.ts';
import { SIDES, type Side } from './comparison-plan.ts';

type Cell = string | number | undefined;

const HEADER = ['measure', 'key', 'name', 'side', 'value', 'low', 'high'];

/** A spreadsheet runs text that starts like a formula, so an apostrophe marks such text as text. */
function writeCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // Spreadsheets that split at semicolons or tabs start new cells inside the quotes.
  const text = cell.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function holdingRows(id: string, name: string, side: Side, holding: Holding | null): Cell[][] {
  if (!holding) return [];
  return [
    ['runs_held', id, name, side, holding.runs],
    ['share_when_held', id, name, side, holding.share],
    ['win_rate_when_held', id, name, side, holding.winRate, ...holding.winRateInterval],
  ];
}

function sideRows(comparison: Comparison, side: Side): Cell[][] {
  const { summary } = comparison[side];
  if (summary.runs === 0) return [];
  return [
    ['win_rate', '', '', side, summary.winRate, ...summary.winRateInterval],
    ['median', comparison.progressName, '', side, summary.medianProgress],
    ...Object.entries(summary.figures).map(([name, value]) => ['median', name, '', side, value]),
    ...comparison.contributions.flatMap((entry) => holdingRows(entry.id, entry.name, side, entry[side])),
    ...comparison.runs.flatMap((run) => [
      ['won', run.seed, '', side, Number(run[side].won)],
      ['progress', run.seed, '', side, run[side].progress],
    ]),
  ];
}

function openingRows({ early, basis, progressName }: Comparison): Cell[][] {
  if (!early) return [];
  return [
    ['basis', basis],
    ['opening', progressName, '', '', early.checkpoint],
    ['opening', 'seeds', '', '', early.seeds],
    ...early.gauges.flatMap(({ name, description, better, worse, ...means }) => [
      ...SIDES.map((side) => ['opening_mean', name, description, side, means[side]]),
      ['opening_better', name, description, 'difference', better],
      ['opening_worse', name, description, 'difference', worse],
    ]),
  ];
}

/** One figure a row, ready to filter or pivot. The byte order mark makes Excel read it as UTF-8. */
export function comparisonCsv(comparison: Comparison): string {
  const { game, verdict, wins, progress, shifts } = comparison;
  const rows: Cell[][] = [
    HEADER,
    ['verdict', verdict, game.name],
    ['win_rate', '', '', 'difference', wins.difference, ...wins.interval],
    ['further', '', '', 'difference', progress.difference, ...progress.interval],
    ...Object.entries(shifts).map(([name, way]) => [
      'shift',
      name,
      '',
      'difference',
      way === 'higher' ? 1 : -1,
    ]),
    ...SIDES.flatMap((side) => sideRows(comparison, side)),
    ...openingRows(comparison),
  ];
  return `\ufeff${rows.map((row) => `${HEADER.map((_, column) => writeCell(row[column])).join(',')}\r\n`).join('')}`;
}
