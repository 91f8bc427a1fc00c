// Each figure, its target, and the batches that it needs.
import { big } from '../../../engine/index.ts';
import { pairedDifference } from '../../../engine/runs/comparison-statistics.ts';
import type { RunResult } from '../../../engine/runs/simulate.ts';
import { median, summarise } from '../../../engine/runs/summary.ts';
import { BATCHES, type Batch, catalog, DECKS, HEROES, taskOf } from './batches.ts';

export interface Row {
  name: string;
  value: string;
  target: string;
  met: boolean;
}

export interface Part {
  batches: Batch[];
  rows(runsOf: (batch: Batch) => RunResult[]): Row[];
}

const TIMES_TO_KILL = { fodder: [0.5, 1], elite: [3, 5], mini_boss: [15, 30], boss: [60, 120] };
/** How many times the median army may be off the curve, by level. */
const OFF_THE_CURVE = { 10: 3, 30: 3, 50: 3, 70: 10 };

const percent = (share: number): number => Math.round(share * 100);
const rateOf = (runs: RunResult[]): number => summarise(runs).winRate;
const isEven = (rate: number): boolean => rate >= 0.35 && rate <= 0.65;

function wins(name: string, runs: RunResult[], target: string, meets: (rate: number) => boolean): Row {
  const { wins, winRate, winRateInterval } = summarise(runs);
  const value = `${wins} of ${runs.length}: ${percent(winRate)}% (${winRateInterval.map(percent).join(' to ')})`;
  return { name, value, target, met: runs.length > 0 && meets(winRate) };
}

function within(name: string, value: number | undefined, [low, high]: number[]): Row {
  const shown = (figure: number): string => big.format(Number(figure.toPrecision(3)));
  return {
    name,
    value: value === undefined ? 'none' : shown(value),
    target: `${shown(low)} to ${shown(high)}`,
    met: value !== undefined && value >= low && value <= high,
  };
}

function count(
  name: string,
  runs: RunResult[],
  target: 'all' | 'some',
  fits: (run: RunResult) => boolean,
): Row {
  const { length } = runs.filter(fits);
  const met = length > 0 && (target === 'some' || length === runs.length);
  return { name, value: `${length} of ${runs.length}`, target, met };
}

/** The change in the win rate, seed by seed, and whether the lab's test of wins finds it. */
function change(name: string, baseline: RunResult[], changed: RunResult[], points: number): Row[] {
  const pairs = changed.slice(0, baseline.length);
  const leads = pairs.map(({ won }, index) => Number(won) - Number(baseline[index].won));
  const { difference, interval } = pairedDifference(leads, true);
  const verdict = interval[0] > 0 ? 'easier' : interval[1] < 0 ? 'harder' : 'unclear';
  const expected = points > 0 ? 'easier' : 'harder';
  return [
    {
      name: `${name}: points gained`,
      value: `${percent(difference)} (wins ${summarise(pairs).wins} of ${pairs.length})`,
      target: points > 0 ? `${points} or more` : `${points} or less`,
      met: percent(difference) / points >= 1,
    },
    {
      name: `${name}: by the lab's test`,
      value: `${verdict} (${interval.map(percent).join(' to ')})`,
      target: expected,
      met: verdict === expected,
    },
  ];
}

function worstWave(runs: RunResult[]): Row {
  const losses = runs.filter(({ won }) => !won);
  const [wave, most] = Object.entries(summarise(losses).endings).sort(([, a], [, b]) => b - a)[0] ?? [
    'none',
    0,
  ];
  return {
    name: 'Most losses in one wave',
    value: `${most} of ${losses.length}, in wave ${wave}`,
    target: '40% or less',
    met: most <= 0.4 * losses.length,
  };
}

function pace(runs: RunResult[]): Row[] {
  const { figures, winningFigures: won } = summarise(runs);
  const winners = runs.filter((run) => run.won);
  const armies = Object.entries(OFF_THE_CURVE).map(([level, times]) => {
    const dps = Number(catalog.rules.scaling.curve.find((point) => point.level === Number(level))?.dps);
    return within(`Army's damage a second at level ${level}`, figures[`dps_at_level_${level}`], [
      dps / times,
      dps * times,
    ]);
  });
  return [
    ...armies,
    ...Object.entries(TIMES_TO_KILL).map(([rank, range]) =>
      within(`Seconds to kill: ${rank.replace('_', '-')}`, figures[`ttk_${rank}`], range),
    ),
    within('Seconds a level', median(runs.map((run) => run.figures.seconds / run.figures.level)), [20, 30]),
    within('Level at a win', won.level, [63, 77]),
    within('Minutes to a win', won.seconds && won.seconds / 60, [25, 35]),
    count('Wins with tier 2 crits', winners, 'all', (run) => run.figures.highest_crit >= 2),
    count('Wins with tier 3 crits', winners, 'some', (run) => run.figures.highest_crit === 3),
  ];
}

const { normal, half, double, careless, randomDecks, easy, hard, nightmare, idle, idleEasy, tide, idleTide } =
  BATCHES;

export const PARTS: Record<string, Part> = {
  normal: {
    batches: [normal],
    rows: (runsOf) => [
      wins('Wins on Normal', runsOf(normal), '35 to 65%', isEven),
      worstWave(runsOf(normal)),
      ...pace(runsOf(normal)),
    ],
  },
  damage: {
    batches: [normal, half, double],
    rows: (runsOf) => [
      ...change('Half damage', runsOf(normal), runsOf(half), -20),
      ...change('Double damage', runsOf(normal), runsOf(double), 15),
    ],
  },
  choices: {
    batches: [normal, careless, randomDecks],
    rows: (runsOf) => [
      ...change('The careless bot', runsOf(normal), runsOf(careless), -20),
      ...change('Random legal decks', runsOf(normal), runsOf(randomDecks), -30),
    ],
  },
  decks: {
    batches: DECKS,
    rows(runsOf) {
      const playedBy = (hero: string): RunResult[] =>
        DECKS.flatMap((deck) => runsOf(deck).filter(({ seed }) => taskOf(deck, seed).options.hero === hero));
      const all = DECKS.flatMap(runsOf);
      return [
        ...DECKS.map((deck) =>
          wins(`Deck: ${catalog.get('decks', deck.id).name}`, runsOf(deck), '35 to 65%', isEven),
        ),
        ...HEROES.map((id) => wins(`Hero: ${catalog.hero(id).name}`, playedBy(id), '35 to 65%', isEven)),
        wins('All decks', all, '35 to 65%', isEven),
        { ...worstWave(all), name: 'Most of their losses in one wave' },
      ];
    },
  },
  difficulties: {
    batches: [normal, easy, hard, nightmare, idleEasy, idle],
    rows: (runsOf) => [
      wins('Wins on Easy', runsOf(easy), 'over 80%', (rate) => rate > 0.8),
      wins('Wins on Hard', runsOf(hard), 'below Normal', (rate) => rate < rateOf(runsOf(normal))),
      wins('Wins on Nightmare', runsOf(nightmare), 'under 15%', (rate) => rate < 0.15),
      wins('Wins by the idle bot on Easy', runsOf(idleEasy), 'none', (rate) => rate === 0),
      wins('Wins by the idle bot on Normal', runsOf(idle), 'none', (rate) => rate === 0),
    ],
  },
  tide: {
    batches: [tide, idleTide],
    rows: (runsOf) => [
      count('The Tide: greedy lasts three minutes', runsOf(tide), 'all', (run) => run.figures.seconds >= 180),
      count('The Tide: idle dies', runsOf(idleTide), 'all', (run) => !run.won),
    ],
  },
};
