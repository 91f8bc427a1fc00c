import { type Big, big, type RunReport } from 'rollforge';
import { RANKS } from '../../schema/names.ts';
import { type Summary, TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { World } from '../world.ts';

export function summaryOf({ state }: World): Summary {
  const { damage, timeline, highestCrit, biggestHit } = state.tally;
  const ids = Object.keys(damage);
  const now = { tick: state.tick, wave: state.wave, totals: Object.values(damage) };
  const between = (totals: Big[], before: Big[] = []): Summary['damage'] =>
    Object.fromEntries(
      totals
        .slice(0, ids.length)
        .map((total, index) => [ids[index], big.toJson(big.max(0, big.sub(total, before[index] ?? 0)))]),
    );
  return {
    highestCrit,
    biggestHit: big.toJson(biggestHit),
    damage: between(now.totals),
    timeline: [...timeline, now].map(({ tick, wave, totals }, index) => ({
      seconds: tick / TICKS_PER_SECOND,
      wave,
      damage: between(totals, timeline[index - 1]?.totals),
    })),
  };
}

/** Damage grows a millionfold in a run, so each wave counts alike: a card's share is its mean share of a wave. */
function contributionsOf(world: World): Record<string, number> {
  const { damage, timeline } = summaryOf(world);
  const shares = Object.fromEntries(Object.keys(damage).map((id) => [id, 0]));
  const waves = timeline
    .map((stretch) =>
      Object.entries(stretch.damage).map(([id, dealt]) => ({ id, dealt: big.fromJson(dealt) })),
    )
    .filter((cards) => cards.some(({ dealt }) => dealt !== 0));
  for (const cards of waves) {
    const total = cards.map(({ dealt }) => dealt).reduce(big.add, 0);
    for (const { id, dealt } of cards) shares[id] += big.toNumber(big.div(dealt, total)) / waves.length;
  }
  return shares;
}

/** Builds soon part ways, so a change in raw damage shows best in the first wave. */
function openingDps(world: World): number {
  const [{ seconds, damage }] = summaryOf(world).timeline;
  const dealt = Object.values(damage)
    .map((each) => big.fromJson(each))
    .reduce(big.add, 0);
  return big.toNumber(big.div(dealt, Math.max(1, seconds)));
}

export function reportOf(world: World): RunReport {
  const { level, tick, tally } = world.state;
  const figures: Record<string, number> = {
    level,
    seconds: tick / TICKS_PER_SECOND,
    kills: tally.kills,
    opening_dps: openingDps(world),
    highest_crit: tally.highestCrit,
    creature_deaths: tally.deaths,
    evolutions: tally.evolutions,
  };
  for (const [reached, dps] of Object.entries(tally.dpsAt ?? {}))
    figures[`dps_at_level_${reached}`] = big.toNumber(dps);
  for (const rank of RANKS) {
    const sample = tally.timesToKill[rank].sample.toSorted((a, b) => a - b);
    if (sample.length > 0)
      figures[`ttk_${rank.replace('-', '_')}`] = sample[sample.length >> 1] / TICKS_PER_SECOND;
  }
  return {
    contributions: contributionsOf(world),
    figures,
    style: world.army.mainColor.id?.split(':').at(-1) ?? 'none',
  };
}
