import { type Camera, type Screen, vec } from 'excalibur';
import { clamp } from '../../../../core/maths.ts';
import type { Point } from '../../surface.ts';
import type { Sight } from '../worker/messages.ts';
import { between } from './particles.ts';

/** Any screen shows about as much of the map as one of this many pixels does at full size. */
const USUAL_AREA = 1280 * 720;
/** A phone shows less instead, so that figures stay recognisable. */
const SMALLEST_FIT = 0.66;
/** The camera draws back between these numbers of enemies, to show how many there are. */
const CROWD = { from: 3000, to: 30_000, zoom: 0.62 };
/** A player who is further away has entered another zone. */
const CUT_DISTANCE = 500;

export interface Framing {
  target: Point;
  /** The player's own choice, which multiplies the rest. */
  zoom: number;
  enemies: number;
  shake: number;
}

/** Follows the player with Excalibur's camera. */
export class CameraRig {
  private at: Point | undefined;
  private nearness: number | undefined;

  /** Returns what is now in view. */
  follow(camera: Camera, screen: Screen, { target, zoom, enemies, shake }: Framing, seconds: number): Sight {
    const from =
      this.at && Math.hypot(target.x - this.at.x, target.y - this.at.y) < CUT_DISTANCE ? this.at : target;
    const ease = 1 - 0.00002 ** seconds;
    this.at = { x: from.x + (target.x - from.x) * ease, y: from.y + (target.y - from.y) * ease };

    const crowding = clamp((enemies - CROWD.from) / (CROWD.to - CROWD.from), 0, 1);
    const wanted = zoom * (1 + (CROWD.zoom - 1) * crowding);
    this.nearness = wanted + ((this.nearness ?? wanted) - wanted) * (1 - ease);

    const { width, height } = screen.resolution;
    camera.zoom = this.nearness * Math.max(SMALLEST_FIT, Math.sqrt((width * height) / USUAL_AREA));
    camera.pos = vec(this.at.x + between(-shake, shake), this.at.y + between(-shake, shake));
    const [across, down] = [width / camera.zoom / 2, height / camera.zoom / 2];
    const { x, y } = camera.pos;
    return { left: x - across, top: y - down, right: x + across, bottom: y + down };
  }
}
