import { maths } from 'rollforge';
import { Actor, Color, CoordPlane, type ExcaliburGraphicsContext, rgbaOf, vec } from 'rollforge/stage';
import { blankPicture, bodyColor, type DieLook, facePicture, haloPicture } from '../paint.ts';
import { type Axis, drawCentred, drawCube } from './cube.ts';

/** Where and how a die lies. The DOM lays the table out, and the actor goes where it is told. */
export interface Pose {
  x: number;
  y: number;
  size: number;
  look: DieLook;
  glow: string | undefined;
  value: number;
  faces: readonly number[];
  dimmed: boolean;
}

export interface Move {
  kind: 'tumble' | 'flip' | 'bump';
  milliseconds: number;
}

const FRAME_MS = 16;
const EASE_MS = 55;
const TURNS = { tumble: 3.5 * Math.PI, flip: Math.PI, bump: 0 };

/** A unit axis mostly in the table's plane, so that the die rolls rather than spins. */
function randomAxis(): Axis {
  const heading = Math.random() * 2 * Math.PI;
  return [0.92 * Math.cos(heading), 0.92 * Math.sin(heading), 0.392];
}

/** The values on the front, the four sides and the back, with opposite entries on opposite sides. */
function sidesOf({ faces, value }: Pose): number[] {
  const opposite = faces[faces.length - 1 - faces.indexOf(value)] ?? value;
  const others = faces.filter((face) => face !== value && face !== opposite);
  return [value, ...[0, 1, 2, 3].map((at) => others[at % others.length] ?? value), opposite];
}

export class DieActor extends Actor {
  /** False once there is nothing more to animate. */
  moving = true;
  private pose: Pose;
  private move: (Move & { start: number; axis: Axis; drift: number }) | undefined;
  private posedAt = performance.now();

  constructor(pose: Pose) {
    super({ pos: vec(pose.x, pose.y), coordPlane: CoordPlane.Screen });
    this.pose = pose;
    this.graphics.forceOnScreen = true;
    this.graphics.onPostDraw = (pen) => this.paint(pen);
  }

  /** Glides towards a pose, or with `snap` takes it at once. */
  follow(pose: Pose, snap: boolean): void {
    const now = performance.now();
    // The time for which the tray slept does not count.
    const elapsed = this.moving ? now - this.posedAt : FRAME_MS;
    const share = snap ? 1 : 1 - Math.exp(-elapsed / EASE_MS);
    const goal = vec(pose.x, pose.y);
    const arrived = this.pos.distance(goal) < 0.5;
    this.pos = arrived
      ? goal
      : vec(maths.lerp(this.pos.x, goal.x, share), maths.lerp(this.pos.y, goal.y, share));
    this.pose = pose;
    this.posedAt = now;
    if (this.move && now - this.move.start >= this.move.milliseconds) this.move = undefined;
    this.moving = !arrived || this.move !== undefined;
  }

  // Animation has its own randomness: it never draws from the game's generator.
  play(move: Move): void {
    const axis: Axis = move.kind === 'tumble' ? randomAxis() : [1, 0, 0];
    this.move = { ...move, start: performance.now(), axis, drift: Math.random() - 0.5 };
    this.moving = true;
  }

  /** How far the die is turned, raised and swollen just now. */
  private attitude(): { angle: number; lift: number; slide: number; swell: number } {
    if (!this.move) return { angle: 0, lift: 0, slide: 0, swell: 0 };
    const { kind, start, milliseconds, drift } = this.move;
    const done = Math.min(1, (performance.now() - start) / milliseconds);
    const left = 1 - done;
    const arc = Math.sin(done * Math.PI);
    const angle = TURNS[kind] * left * left;
    if (kind === 'bump') return { angle, lift: 0.1 * arc, slide: 0, swell: 0.25 * arc * left };
    if (kind === 'flip') return { angle, lift: 0.35 * arc, slide: 0, swell: 0.12 * arc };
    const bounce = Math.abs(Math.sin(done * done * 1.2 * Math.PI + done * 1.8 * Math.PI)) * left;
    return { angle, lift: 0.7 * bounce, slide: drift * arc * left, swell: 0.15 * bounce };
  }

  private paint(pen: ExcaliburGraphicsContext): void {
    const { size, look, glow, dimmed } = this.pose;
    const { angle, lift, slide, swell } = this.attitude();
    const halo = (tint: Color, opacity: number, scale: number, drop: number): void => {
      pen.save();
      pen.translate(0, drop * size);
      pen.tint = tint;
      pen.opacity = opacity;
      drawCentred(pen, haloPicture(), size * scale);
      pen.restore();
    };
    pen.translate(slide * size, 0);
    halo(Color.Black, 0.6 / (1 + 2 * lift), 1.65, 0.16);
    pen.translate(0, -lift * size);
    if (glow && !dimmed) {
      const [red, green, blue, alpha] = rgbaOf(glow);
      halo(new Color(red, green, blue), Math.min(1, 0.35 + alpha / 255), 2.05, 0);
    }
    const sides = sidesOf(this.pose);
    drawCube(pen, {
      size: size * (1 + swell),
      turn: { axis: this.move?.axis ?? [1, 0, 0], angle },
      side: (index) => facePicture(look, sides[index], size * (this.scene?.engine.pixelRatio ?? 1)),
      blank: blankPicture(look),
      body: bodyColor(look.color),
      brightness: dimmed ? 0.6 : 1,
    });
  }
}
