// The deaths that the crowd's shader does not draw: the player's, the army's and the bosses'.
import type { Point } from '../../schema/readouts.ts';
import { stampFrame } from './bodies.ts';
import { WHITE } from './colors.ts';
import type { DrawState } from './draw-state.ts';
import type { Fading } from './particles.ts';
import type { Look } from './pictures.ts';

const TOPPLE_SECONDS = 0.35;
const FADE_SECONDS = 0.5;

/** Plays a `die` animation, or tips a plain picture over. The body lies for `lying` seconds, and then fades. */
export function fall(
  list: Fading,
  state: DrawState,
  look: Look,
  body: Point & { size: number; facing: number },
  lying: number,
): void {
  const art = state.pictures.figure(look, body.size);
  if (!art) return;
  const dying = art.secondsOf('die');
  const whole = (dying ?? TOPPLE_SECONDS) + lying + FADE_SECONDS;
  list.add(whole, (painter, age) => {
    const seconds = state.liveliness ? age * whole : whole;
    const topple = dying ? 0 : Math.min(1, seconds / TOPPLE_SECONDS) ** 2;
    const place = { ...body, y: body.y + 0.2 * body.size * topple, angle: -1.5 * body.facing * topple };
    painter.paint(WHITE, Math.min(1, ((1 - age) * whole) / FADE_SECONDS));
    stampFrame(painter, state, art.at('die', seconds), place);
  });
}
