import { type Big, big, maths } from 'rollforge';
import type { SiegeRules } from '../../schema/games.ts';
import type { Rank } from '../../schema/names.ts';
import type { DpsFigure } from '../army/army.ts';
import type { World } from '../world.ts';
import type { EnemyType } from './enemy-types.ts';

type Scaling = SiegeRules['scaling'];

/** The stat `enemy_health` never leaves an enemy without any. */
const LEAST_FACTOR = 1e-6;
const MAX_LEVEL = 1e9;

/** The point a fraction of the way from `from` to `to`, on a scale of ratios. */
const blend = (from: Big, to: Big, fraction: number): Big =>
  big.mul(from, big.pow(big.div(to, from), fraction));

/** The damage a second that the pack expects at a level. Its first and last stretches carry on beyond its ends. */
export function curveAt({ curve }: Scaling, level: number, figure: DpsFigure = 'megaDps'): Big {
  let index = 0;
  while (index < curve.length - 2 && level > curve[index + 1].level) index++;
  const low = curve[index];
  const high = curve[index + 1] ?? low;
  const fraction = high.level === low.level ? 0 : (level - low.level) / (high.level - low.level);
  const [from, to] = [low, high].map(({ dps, crowd = dps }) => big.fromJson(figure === 'dps' ? crowd : dps));
  return blend(from, to, fraction);
}

/** The army's figure, drawn towards the curve's as far as the game allows. */
export function expectedDps(scaling: Scaling, army: Big, level: number, figure?: DpsFigure): Big {
  const blended = blend(army, curveAt(scaling, level, figure), scaling.curve_weight);
  return big.min(big.mul(army, scaling.most), big.max(big.mul(army, scaling.least), blended));
}

/** The expected damage over a rank's time to kill. One mega crit overkills the crowd, so its health ignores them. */
export function rankHealth(world: World, rank: Rank): Big {
  const { scaling } = world.rules;
  const figure = rank === 'swarm' || rank === 'fodder' ? 'dps' : 'megaDps';
  const army = big.max(1, world.army.fullStrength(figure));
  const level = maths.clamp(world.triggers.evaluate(scaling.curve_level), 0, MAX_LEVEL);
  const expected = expectedDps(scaling, army, level, figure);
  return big.mul(
    world.state.keepsPace ? big.min(expected, army) : expected,
    scaling.ranks[rank].time_to_kill,
  );
}

/** The health of one that appears now. */
export function healthOf(
  world: World,
  type: EnemyType,
  toughness = 1,
  usual = rankHealth(world, type.rank),
): Big {
  const { stats } = type.definition;
  const base = stats.health === undefined ? usual : big.fromJson(stats.health);
  const factor = Math.max(LEAST_FACTOR, world.player.changes?.enemy_health ?? 1);
  return big.mul(base, stats.toughness * toughness * world.difficulty.health * factor);
}
