// What a profile has to say after a run: what is new, and what is near.

import type { BigJson } from '../../core/big.ts';
import { memoized } from '../../core/memoized.ts';
import { bestRun, countOf, isEarned } from './credit.ts';
import type { Profile } from './format.ts';
import { type ProgressPlan, unlocksOf } from './plan.ts';
import type { Achievement } from './schema.ts';

/** An achievement that unlocks something counts as this much nearer than one that does not. */
const PRIZE_WEIGHT = 0.25;

/** What an achievement unlocks, less what another has unlocked before it. */
export function prizesOf(
  profile: Profile,
  { achievements }: ProgressPlan,
  achievement: Achievement,
): ReturnType<typeof unlocksOf> {
  const inOrder = achievements
    .filter((one) => isEarned(profile, one))
    .sort((a, b) => profile.earned[a.id] - profile.earned[b.id]);
  const place = inOrder.findIndex(({ id }) => id === achievement.id);
  const opened = inOrder.slice(0, place < 0 ? undefined : place).flatMap(unlocksOf);
  return unlocksOf(achievement).filter(
    ({ kind, id }) => !opened.some((one) => one.kind === kind && one.id === id),
  );
}

const prizeOf = (profile: Profile, plan: ProgressPlan, achievement: Achievement): number =>
  prizesOf(profile, plan, achievement).length > 0 ? PRIZE_WEIGHT : 0;

/** The achievements left to earn, the nearest first. Of two as near, the one written first. */
export function nearestGoals(profile: Profile, plan: ProgressPlan): Achievement[] {
  const nearness = memoized(
    (one: Achievement): number => countOf(profile, one) / one.goal + prizeOf(profile, plan, one),
  );
  return plan.achievements
    .filter((one) => !one.secret && !isEarned(profile, one))
    .sort((a, b) => nearness(b) - nearness(a));
}

/**
 * What came of the run that was being played at `since`, or else of the last finished one: all that was earned after
 * the run before it ended, unlocks first, and the bests that it beat.
 */
export function newsOf(
  profile: Profile,
  plan: ProgressPlan,
  since?: number,
): { earned: Achievement[]; bests: { name: string; value: BigJson }[] } {
  const runs = Object.values(profile.runs).sort((a, b) => b.ended - a.ended);
  const [latest] = runs;
  const from = since ?? latest?.ended ?? 0;
  const before = runs.find(({ ended }) => ended < from);
  const cut = plan.history ? (before?.ended ?? 0) : (since ?? Number.POSITIVE_INFINITY);
  const earned = plan.achievements.filter((one) => isEarned(profile, one) && profile.earned[one.id] > cut);
  const beaten = Object.entries(plan.bests).filter(
    ([key, best]) => before && before !== latest && bestRun(runs, key, best) === latest,
  );
  return {
    earned: earned.sort((a, b) => prizeOf(profile, plan, b) - prizeOf(profile, plan, a)),
    bests: beaten.map(([key, { name }]) => ({ name, value: latest.figures[key] })),
  };
}
