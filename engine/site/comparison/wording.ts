// The sentences that the lab, the report and the terminal have in common.
import type { Comparison } from '../../runs/comparison.ts';
import type { Side } from '../../runs/comparison-plan.ts';
import type { EarlyFinding } from '../../runs/early-verdict.ts';
import { t } from '../../stage/text.ts';

type Interval = readonly [low: number, high: number];

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export const percentRange = ([low, high]: Interval): string =>
  t('{low} to {high}', { low: percent(low), high: percent(high) });

export const points = (share: number): string =>
  `${share > 0 ? '+' : share < 0 ? '−' : ''}${Math.abs(share * 100).toFixed(1)}`;

export const pointsRange = ([low, high]: Interval): string =>
  t('{low} to {high}', { low: points(low), high: points(high) });

export const sideName = (side: Side): string => (side === 'baseline' ? t('Baseline') : t('With the mod'));

export const reading = (value: number): string => String(Number(value.toPrecision(3)));

const stretchOf = ({ checkpoint }: EarlyFinding, progressName: string): string =>
  checkpoint === 1
    ? t('the first {progress}', { progress: t(progressName) })
    : t('the first {count} {progress}s', { count: checkpoint, progress: t(progressName) });

export const openingsTitle = (early: EarlyFinding, progressName: string): string =>
  t('Openings: {stretch} of {seeds} seeds', { stretch: stretchOf(early, progressName), seeds: early.seeds });

export function verdictTitle({ verdict, basis, finished }: Comparison): string {
  if (basis === 'openings')
    return verdict === 'easier'
      ? t('Early verdict: the mod makes the game easier')
      : t('Early verdict: the mod makes the game harder');
  return {
    easier: t('The mod makes the game easier'),
    harder: t('The mod makes the game harder'),
    different: t('The game plays differently, but is not clearly easier or harder'),
    mixed: t('The mod cuts both ways'),
    'no-clear-difference': finished ? t('No clear difference') : t('No clear difference so far'),
  }[verdict];
}

export const figureName = (name: string): string => t(name.replaceAll('_', ' '));

function shiftSentences({ shifts }: Comparison): string[] {
  return (['higher', 'lower'] as const).flatMap((way) => {
    const figures = Object.keys(shifts)
      .filter((name) => shifts[name] === way)
      .map(figureName)
      .join(', ');
    if (!figures) return [];
    return way === 'higher'
      ? t('Clearly higher: {figures}.', { figures })
      : t('Clearly lower: {figures}.', { figures });
  });
}

function earlyDetail(early: EarlyFinding, { runs, progress, progressName }: Comparison): string {
  const stretch = stretchOf(early, progressName);
  const measured = early.gauges
    .filter(({ clear }) => clear)
    .map(({ description, baseline, modded, better, worse }) =>
      t(
        '{gauge}, over {stretch}: {modded} against {baseline}, better on {better} of {seeds} seeds and worse on {worse}.',
        {
          gauge: t(description),
          stretch,
          modded: reading(modded),
          baseline: reading(baseline),
          better,
          worse,
          seeds: early.seeds,
        },
      ),
    );
  const values = { seeds: runs.length, better: progress.better, worse: progress.worse };
  const soFar = t(
    'Of {seeds} whole seeds so far, the bot got further on {better} and less far on {worse}.',
    values,
  );
  const caveat = t('This measures the start of a run, not wins: whole runs have the last word.');
  return [...measured, caveat, ...(runs.length > 0 ? [soFar] : [])].join(' ');
}

export function verdictDetail(comparison: Comparison): string {
  const { verdict, wins, progress, identical, runs, early } = comparison;
  if (early && comparison.basis === 'openings') return earlyDetail(early, comparison);
  if (runs.length === 0) return t('The openings show nothing clear so far, and no whole run has ended.');
  if (identical === runs.length) {
    return t(
      'Every seed ended exactly alike on both sides. Either the mod changes nothing here, or the bot never met it: try starting with its content.',
    );
  }
  const values = { seeds: runs.length, better: progress.better, worse: progress.worse };
  const tally = t('Of {seeds} seeds, the bot got further on {better} and less far on {worse}.', values);
  const doubt = t('That may be chance. The win rate may differ by {range} points; more seeds narrow this.', {
    range: pointsRange(wins.interval),
  });
  const unsettled = verdict === 'different' || verdict === 'no-clear-difference';
  return [tally, ...(unsettled ? [doubt] : []), ...shiftSentences(comparison)].join(' ');
}

/** The packs that set one side apart from the other. */
function ownPacks(comparison: Comparison, side: Side): string[] {
  const others = comparison[side === 'modded' ? 'baseline' : 'modded'].packs;
  return comparison[side].packs
    .filter((pack) => !others.some(({ id, digest }) => id === pack.id && digest === pack.digest))
    .map(({ name, version }) => `${name} ${version}`);
}

export function subject(comparison: Comparison): string {
  const mods = ownPacks(comparison, 'modded').join(', ');
  const others = ownPacks(comparison, 'baseline').join(', ');
  const values = { game: comparison.game.name, mods: mods || t('no mod that affects it'), others };
  return others ? t('{game} with {mods}, against {others}', values) : t('{game} with {mods}', values);
}

export function conditions({ runs, bot, difficulty, baseline, modded }: Comparison): string {
  const values = {
    first: runs[0]?.seed,
    last: runs[runs.length - 1]?.seed,
    bot,
    difficulty: difficulty ?? t('default'),
  };
  const [before, after] = [JSON.stringify(baseline.options), JSON.stringify(modded.options)];
  return [
    runs.length > 0
      ? t('Seeds {first} to {last}, {bot} bot, {difficulty} difficulty.', values)
      : t('Played by the {bot} bot, on {difficulty} difficulty.', values),
    ...(after === '{}' ? [] : [t('Start options: {options}.', { options: after })]),
    ...(before === after ? [] : [t("The baseline starts without the mod's own content.")]),
  ].join(' ');
}
