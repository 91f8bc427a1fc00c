import { TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { ShotOptions } from '../battle.ts';
import type { Enemy } from '../fighter.ts';
import { type AttackContext, defineAttackStyle } from '../parts.ts';
import { direction } from '../places.ts';
import { aimOf, JUMP, targetsOf } from './aiming.ts';

/** A shot gives up after this many times its range. */
const PURSUIT = 2;
/** Degrees between the shots of a fan that has no `spread`. */
const FAN = 10;

/** The plain shot cannot miss. */
function optionsOf({ attacker, settings }: AttackContext, target: Enemy): ShotOptions {
  const { path, aim, pierce, bounces, size, seconds, speed, art, color } = settings;
  const isPlain =
    (path ?? pierce ?? bounces ?? size ?? seconds) === undefined && aim !== 'facing' && !attacker.extraPierce;
  return {
    speed,
    target,
    art,
    color,
    splash: settings.splash * attacker.area,
    range: isPlain ? (attacker.range + JUMP) * PURSUIT : attacker.range + attacker.radius,
    path: isPlain ? undefined : (path ?? 'straight'),
    pierce,
    bounces,
    radius: size && size * attacker.area,
    ticks: seconds && seconds * TICKS_PER_SECOND,
    shooter: isPlain ? undefined : attacker,
    isAttack: !isPlain,
  };
}

export const shot = defineAttackStyle({
  name: 'shot',
  description: 'Flies after its target, or along its `path`.',
  attack(context) {
    const { battle, attacker, blow, settings } = context;
    const shots = (settings.shots ?? 1) + attacker.extraShots;
    const turns = (settings.spread ?? Math.min(360, FAN * shots)) / 360;
    for (const target of targetsOf(context)) {
      const options = optionsOf(context, target);
      const aim = aimOf(context, target);
      if (shots === 1) battle.shoot(attacker, aim.x - attacker.x, aim.y - attacker.y, blow, options);
      for (let index = 0; shots > 1 && index < shots; index++) {
        const { dx, dy } = direction(attacker, aim, ((index - (shots - 1) / 2) * turns) / shots);
        battle.shoot(attacker, dx, dy, blow, options);
      }
    }
  },
});
