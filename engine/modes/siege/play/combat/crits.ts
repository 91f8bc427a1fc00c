import { type Big, big, type Random } from 'rollforge';
import type { SiegeRules } from '../../schema/games.ts';
import type { CritTier } from '../../schema/readouts.ts';

type CritRules = SiegeRules['crits'];

/** The chance of each tier, from 1 to 3. A locked tier has 0. */
export type CritChances = readonly [number, number, number];

/** Each tier has its own chance, and the best that comes up counts. One draw decides them all. */
export function rollTier(random: Random, chances: CritChances): CritTier {
  const notThird = 1 - Math.min(1, chances[2]);
  const notSecond = notThird * (1 - Math.min(1, chances[1]));
  const none = notSecond * (1 - Math.min(1, chances[0]));
  if (none >= 1) return 0;
  const drawn = random.next();
  return drawn < none ? 0 : drawn < notSecond ? 1 : drawn < notThird ? 2 : 3;
}

const overflow = (chance: number): number => Math.max(0, chance - 1);

function raised(damage: Big, power: number, chance: number): Big {
  let result: Big = 1 + overflow(chance);
  for (let step = 0; step < power; step++) result = big.mul(result, damage);
  return result;
}

/** What a hit deals at a tier: never less than at the tier below. */
export function critDamage(rules: CritRules, damage: Big, chances: CritChances, tier: CritTier): Big {
  if (tier === 0) return damage;
  const first = big.mul(damage, rules.multiplier + overflow(chances[0]));
  if (tier === 1) return first;
  const second = big.max(first, raised(damage, rules.mega_power, chances[1]));
  return tier === 2 ? second : big.max(second, raised(damage, rules.super_power, chances[2]));
}

/** The mean damage of a hit, counting tiers up to `highest`. */
export function meanDamage(rules: CritRules, damage: Big, chances: CritChances, highest: 1 | 2): Big {
  let mean = damage;
  for (let tier = 1; tier <= highest; tier++) {
    const chance = Math.min(1, chances[tier - 1]);
    const dealt = critDamage(rules, damage, chances, tier as CritTier);
    mean = big.add(big.mul(mean, 1 - chance), big.mul(dealt, chance));
  }
  return mean;
}
