import type { Command } from 'commander';
import { barLabel, formatChance, histogram } from '../../../engine/dice/histogram.ts';
import { type Odds, odds } from '../../../engine/dice/odds.ts';
import { defineDiceCommand } from '../dice-command.ts';

const MOST_ROWS = 40;
const BAR_COLUMNS = 40;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

function drawBar(fraction: number): string {
  const eighths = Math.round(fraction * BAR_COLUMNS * 8);
  return '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}

function describeOdds(result: Odds): string {
  const bars = histogram(result, MOST_ROWS);
  const tallest = Math.max(...bars.map((bar) => bar.probability));
  const rows = [
    ['total', 'chance', 'or more', ''],
    ...bars.map((bar) => [
      barLabel(bar),
      formatChance(bar.probability),
      formatChance(bar.atLeast),
      drawBar(bar.probability / tallest),
    ]),
  ];
  const width = Math.max(...rows.map(([label]) => label.length));
  const table = rows.map(([label, chance, atLeast, bar]) =>
    `${label.padStart(width)} ${chance.padStart(8)} ${atLeast.padStart(8)}  ${bar}`.trimEnd(),
  );
  return [...table, '', `min ${result.min}, max ${result.max}, mean ${Number(result.mean.toFixed(3))}`].join(
    '\n',
  );
}

export default function defineOdds(command: Command): void {
  defineDiceCommand(command.description('show the exact chance of every total'), odds, describeOdds);
}
