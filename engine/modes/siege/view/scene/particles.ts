import { maths } from 'rollforge';
import type { Painter, Picture, Sector, Segment, Tint } from 'rollforge/stage';
import type { Point } from '../../schema/readouts.ts';
import type { Glyphs } from './glyphs.ts';

/** Draws one moment of a passing effect; `age` runs from 0 to 1. */
type Drawing = (painter: Painter, age: number) => void;

interface Passing {
  draw: Drawing;
  age: number;
  seconds: number;
}

/** A bounded list of things that fade by themselves. When it is full, new ones push out the oldest. */
export class Fading {
  private items: Passing[] = [];
  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  get fullness(): number {
    return this.items.length / this.limit;
  }

  add(seconds: number, draw: Drawing): void {
    if (this.items.length >= this.limit) this.items.shift();
    this.items.push({ draw, age: 0, seconds });
  }

  advance(seconds: number): void {
    let kept = 0;
    for (const item of this.items) {
      item.age += seconds / item.seconds;
      if (item.age < 1) this.items[kept++] = item;
    }
    this.items.length = kept;
  }

  draw(painter: Painter): void {
    for (const item of this.items) item.draw(painter, item.age);
  }
}

export const easeOut = (age: number): number => 1 - (1 - age) ** 3;
export const between = (low: number, high: number): number => low + Math.random() * (high - low);

export interface Burst {
  tint: Tint;
  count: number;
  /** How far the sparks fly. */
  reach: number;
  size: number;
  picture?: Picture;
  seconds?: number;
  /** How far they drift up; negative falls. */
  rise?: number;
  /** They cover what is beneath, instead of glowing. */
  solid?: boolean;
}

/** The vocabulary of effects: sparks, flashes, rings, slashes and beams in the air, and stains on the ground. */
export class Particles {
  readonly air = new Fading(500);
  readonly ground = new Fading(140);
  /** The bodies of the player and of bosses, which lie over the rest. */
  readonly foreground = new Fading(8);
  /** From 0 to 1: the share of sparks that the machine can afford. */
  density = 1;
  private readonly glyphs: Glyphs;
  private waiting: { seconds: number; begin(): void }[] = [];

  constructor(glyphs: Glyphs) {
    this.glyphs = glyphs;
  }

  advance(seconds: number): void {
    for (const list of [this.air, this.ground, this.foreground]) list.advance(seconds);
    for (const effect of this.waiting) effect.seconds -= seconds;
    const due = this.waiting.filter((effect) => effect.seconds <= 0);
    this.waiting = this.waiting.filter((effect) => effect.seconds > 0);
    for (const { begin } of due) begin();
  }

  after(seconds: number, begin: () => void): void {
    this.waiting.push({ seconds, begin });
  }

  burst({ x, y }: Point, burst: Burst): void {
    const { tint, reach, rise = 0, picture = this.glyphs.glow, seconds = 0.45, solid } = burst;
    for (let left = burst.count * this.density; left > Math.random(); left--) {
      const [angle, distance] = [between(0, maths.TAU), reach * between(0.35, 1)];
      const [dx, dy] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
      const size = burst.size * between(0.6, 1.2);
      this.air.add(seconds * between(0.7, 1.2), (painter, age) => {
        const flown = easeOut(age);
        if (solid) painter.paint(tint);
        else painter.light(tint, 1.4 - age);
        painter.stamp(picture, x + dx * flown, y + dy * flown - rise * age * age, size * (1 - age * age));
      });
    }
  }

  flash({ x, y }: Point, tint: Tint, size: number, seconds = 0.22, picture = this.glyphs.glow): void {
    const angle = picture === this.glyphs.glow ? 0 : between(0, maths.TAU);
    this.air.add(seconds, (painter, age) => {
      const grown = size * (0.6 + 0.4 * easeOut(age));
      painter.light(tint, 1 - age).stamp(picture, x, y, grown, grown, angle);
    });
  }

  /** A wave that runs out to the edge of a circle or a cone. */
  wave(shape: Omit<Sector, 'inner'>, tint: Tint, seconds = 0.35, strength = 0.8): void {
    this.air.add(seconds, (painter, age) => {
      const outer = shape.outer * (0.3 + 0.7 * easeOut(age));
      const inner = outer - Math.min(outer * 0.5, 50 * strength) * (1 - age * 0.6);
      painter.light(tint, strength * (1 - age)).sector({ ...shape, inner, outer }, 0);
    });
  }

  beam(segment: Segment, tint: Tint, width: number, seconds = 0.2): void {
    this.air.add(seconds, (painter, age) => {
      painter.light(tint, 0.55 * (1 - age)).line(segment, width * (1 - age * 0.5));
      painter.light(tint, 1.6 * (1 - age)).line(segment, width * 0.3 * (1 - age));
    });
  }

  lightning({ x, y, toX, toY }: Segment, tint: Tint): void {
    let from = { x, y };
    for (const share of [0.25, 0.5, 0.75, 1]) {
      const stray = (): number => (share < 1 ? between(-12, 12) : 0);
      const to = { x: x + (toX - x) * share + stray(), y: y + (toY - y) * share + stray() };
      this.beam({ ...from, toX: to.x, toY: to.y }, tint, 8);
      from = to;
    }
  }

  rays({ x, y }: Point, tint: Tint, length: number, count: number, seconds = 0.6): void {
    const start = between(0, maths.TAU);
    this.air.add(seconds, (painter, age) => {
      painter.light(tint, 1.2 * (1 - age));
      for (let ray = 0; ray < count; ray++) {
        const angle = start + (ray / count) * Math.PI + age * 0.4;
        painter.stamp(this.glyphs.glow, x, y, 2 * length * easeOut(age) * (ray % 2 ? 0.6 : 1), 12, angle);
      }
    });
  }

  pillar({ x, y }: Point, tint: Tint, height: number, seconds = 0.8): void {
    this.air.add(seconds, (painter, age) => {
      painter
        .light(tint, 1.5 * (1 - age))
        .stamp(this.glyphs.glow, x, y - height * 0.3, 90 * (1 - age * 0.7), height);
    });
  }

  stain({ x, y }: Point, tint: Tint, size: number): void {
    if (Math.random() > this.density) return;
    const angle = between(0, maths.TAU);
    this.ground.add(12, (painter, age) => {
      painter
        .paint(tint, Math.min(0.5, 1.2 * (1 - age)))
        .stamp(this.glyphs.splat, x, y, size, size * 0.8, angle);
    });
  }
}
