import type { Painter } from 'rollforge/stage';
import type { Point, Shot } from '../../schema/readouts.ts';
import { BLACK, DANGER, GOLD, WHITE } from './colors.ts';
import { type DrawState, inSight, stampIdle } from './draw-state.ts';
import type { Moving } from './motion.ts';

/** How many ticks of a shot's flight show behind it, which is enough to see it curve. */
export const TRAIL_TICKS = 6;
/** With more shots than this, trails would be a haze. */
const MOST_TRAILS = 150;
const SHOT_SIZE = 30;
/** A shot of this radius is drawn at the usual size, as are smaller ones. */
const SHOT_RADIUS = 8;

const sizeOf = ({ radius = 0 }: Shot): number => SHOT_SIZE * Math.max(1, radius / SHOT_RADIUS);

/** A ribbon that narrows and fades, in the painter's present tint. */
function drawTrail(painter: Painter, { glyphs }: DrawState, shot: Moving<Shot>): void {
  const { left, right, top, bottom } = glyphs.glow;
  const u = (left + right) / 2;
  const width = sizeOf(shot.thing) * 0.55;
  let head: Point = shot;
  let [sideX, sideY] = [-Math.sin(shot.thing.angle) * width, Math.cos(shot.thing.angle) * width];
  shot.trail.forEach((tail, step) => {
    const [before, after] = [1 - step / TRAIL_TICKS, 1 - (step + 1) / TRAIL_TICKS];
    const length = Math.hypot(head.x - tail.x, head.y - tail.y);
    painter
      .begin(glyphs.glow)
      .corner(head.x - sideX, head.y - sideY, u, top, 1, before)
      .corner(head.x + sideX, head.y + sideY, u, bottom, 1, before);
    const scale = (width * (0.4 + 0.6 * after)) / length;
    if (length > 0.5) [sideX, sideY] = [(tail.y - head.y) * scale, (head.x - tail.x) * scale];
    painter
      .corner(tail.x - sideX, tail.y - sideY, u, top, 1, after)
      .corner(tail.x + sideX, tail.y + sideY, u, bottom, 1, after);
    head = tail;
  });
}

/** The army's shots are light. The enemy's lie on a dark spot with a red rim, which shows on any ground and over any blast. */
export function drawShots(painter: Painter, state: DrawState, side: 'friendly' | 'hostile'): void {
  const { glow, disc, bubble } = state.glyphs;
  const hostile = side === 'hostile';
  const shots = [...state.shots.all].filter(
    (shot) => shot.thing.hostile === hostile && inSight(state, shot, sizeOf(shot.thing)),
  );
  for (const shot of shots) {
    const { x, y, thing } = shot;
    const size = sizeOf(thing);
    painter.light(hostile ? DANGER : (thing.color ?? GOLD), hostile ? 0.9 : 0.65);
    if (shots.length <= MOST_TRAILS) drawTrail(painter, state, shot);
    if (hostile) painter.paint(BLACK, 0.6).stamp(disc, x, y, size * 0.95);
    if (hostile) painter.paint(DANGER).stamp(bubble, x, y, size * 0.95);
    else painter.stamp(glow, x, y, size * 1.3, size, thing.angle);
    if (!thing.art) painter.light(WHITE).stamp(disc, x, y, size * 0.43, size * 0.3, thing.angle);
  }
  // Shots with one picture draw in one batch.
  painter.paint(WHITE);
  for (const art of new Set(shots.map(({ thing }) => thing.art))) {
    const own = art ? shots.filter(({ thing }) => thing.art === art) : [];
    const picture = own[0] && state.pictures.figure({ art }, 2 * SHOT_SIZE);
    for (const { x, y, thing } of own)
      stampIdle(painter, state, picture, { x, y, size: sizeOf(thing), angle: thing.angle });
  }
}
