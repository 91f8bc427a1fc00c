import { maths } from 'rollforge';
import type { ProjectilePath } from '../parts.ts';

const STRETCH = 3;

export const spiral: ProjectilePath = {
  name: 'spiral',
  description: 'Winds outward, clockwise, until it is as far off as its range.',
  stretch: STRETCH,
  fly(shot, battle) {
    if (!shot.flight) return true;
    const { angle, age, step } = shot.flight;
    // Its curve's radius grows with the way flown, at the rate that takes it outward at 1 / STRETCH of its speed.
    const turned = angle + Math.sqrt(STRETCH * STRETCH - 1) * maths.log(1 + age / 4);
    shot.dx = maths.cos(turned) * step;
    shot.dy = maths.sin(turned) * step;
    return battle.collide(shot);
  },
};
