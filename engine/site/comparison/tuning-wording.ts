// What the lab, the report and the terminal say of a tuning.
import type { Tuning, TuningPoint } from '../../runs/tuning/tuner.ts';
import { t } from '../../stage/text.ts';
import { percent, percentRange } from './wording.ts';

const targetOf = ({ target }: Tuning): string => `${Number((target * 100).toPrecision(6))}%`;

export const tuningSubject = (tuning: Tuning): string =>
  t('Tuning {path} of {name}, for a win rate of {target} in {game}', {
    ...tuning.number,
    target: targetOf(tuning),
    game: tuning.gameName,
  });

export function tuningTitle(tuning: Tuning): string {
  const { verdict, stage, number, proposal } = tuning;
  const values = { ...number, value: proposal?.value ?? '', target: targetOf(tuning) };
  return {
    sweep: t('Trying values across the range…'),
    'closer-look': t('Looking closer, where the win rate nears {target}…', values),
    confirmation: t('Confirming {value} on fresh seeds…', values),
    finished: '',
    confirmed: t('Set {path} to {value}', values),
    'not-confirmed': t('{value} is the best estimate, but fresh seeds did not confirm it', values),
    'out-of-reach': t('{target} is out of reach in this range', values),
    'no-clear-effect': t('This number has no clear effect on winning'),
    uneven: t('The win rate rises and falls with this number'),
  }[verdict ?? stage];
}

function proposalSentences(tuning: Tuning): string[] {
  const { proposal, confirmation, verdict, range, number } = tuning;
  if (!proposal) return [];
  const [low, high] = proposal.interval;
  const sentences = [
    t('The value that wins {target} lies from {low} to {high} (95% interval); it was {value}.', {
      target: targetOf(tuning),
      low,
      high,
      value: number.value,
    }),
  ];
  if (proposal.open) sentences.push(t('It may also lie beyond the range that was tried.'));
  if (!verdict || !confirmation) return sentences;
  sentences.push(
    t('On {runs} fresh seeds, {value} won {rate} ({interval}).', {
      runs: confirmation.runs,
      value: confirmation.value,
      rate: percent(confirmation.winRate),
      interval: percentRange(confirmation.winRateInterval),
    }),
  );
  if (verdict === 'confirmed') return sentences;
  return [
    ...sentences,
    high - low < range.step * 1.5
      ? t('The target falls between two steps, so no value in steps of {step} may give it.', { ...range })
      : t('Tune again with more seeds, or over a narrower range.'),
  ];
}

export function tuningDetail(tuning: Tuning): string {
  const { verdict, points, target, range, identical } = tuning;
  const rates = points.map(({ winRate }) => winRate);
  const span = t('From {from} to {to}, the bot won {rates} of its runs.', {
    ...range,
    rates: percentRange([Math.min(...rates), Math.max(...rates)]),
  });
  if (verdict === 'no-clear-effect') {
    return identical
      ? t(
          'Every seed ended exactly alike at every value from {from} to {to}. Either nothing reads this number, or the bot never met it.',
          { ...range },
        )
      : `${span} ${t('That may be chance. A wider range or more seeds would show a smaller effect.')}`;
  }
  if (verdict === 'uneven') return `${span} ${t('Tune it over a range on one side of the turn.')}`;
  if (verdict !== 'out-of-reach') return proposalSentences(tuning).join(' ');
  const gap = ({ winRate }: TuningPoint): number => Math.abs(winRate - target);
  const [first, last] = [points[0], points[points.length - 1]];
  const advice =
    gap(first) < gap(last)
      ? t('Try values below {from}, if there can be any, or another number.', { ...range })
      : t('Try values above {to}, if there can be any, or another number.', { ...range });
  return `${span} ${advice}`;
}

export function tuningConditions({ runs, seed, bot, setup }: Tuning): string {
  const options = JSON.stringify(setup.options ?? {});
  const values = { runs, seed, bot, difficulty: setup.difficulty ?? t('default') };
  return [
    t('{runs} seeds a value, from seed {seed}; {bot} bot, {difficulty} difficulty.', values),
    ...(options === '{}' ? [] : [t('Start options: {options}.', { options })]),
  ].join(' ');
}
