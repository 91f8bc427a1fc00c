import type { Point } from '../../schema/readouts.ts';

/** Where something is drawn, between the last two ticks. */
export interface Moving<Thing> extends Point {
  thing: Thing;
  /** How far it went in the last update. */
  pace: number;
  from: Point;
  /** Where it was drawn as the last few updates came, latest first. */
  trail: Point[];
}

/** Anything that moves further at once has been placed, not walked. */
const LEAP = 160;

/** Glides keyed things from where they are drawn to where the simulation has them. */
export class Motion<Thing extends Point & { key: number }> {
  private byKey = new Map<number, Moving<Thing>>();
  private readonly trailLength: number;

  constructor(trailLength = 0) {
    this.trailLength = trailLength;
  }

  get all(): Iterable<Moving<Thing>> {
    return this.byKey.values();
  }

  get(key: number): Moving<Thing> | undefined {
    return this.byKey.get(key);
  }

  retarget(things: readonly Thing[]): void {
    const before = this.byKey;
    this.byKey = new Map();
    for (const thing of things) {
      const old = before.get(thing.key);
      const pace = old ? Math.hypot(thing.x - old.thing.x, thing.y - old.thing.y) : 0;
      const { x, y } = old && pace < LEAP ? old : thing;
      const trail = old && pace < LEAP ? old.trail : [];
      const hasMoved = x !== trail[0]?.x || y !== trail[0].y;
      if (hasMoved && trail.unshift({ x, y }) > this.trailLength) trail.pop();
      this.byKey.set(thing.key, { thing, x, y, pace, from: { x, y }, trail });
    }
  }

  blend(share: number): void {
    for (const moving of this.byKey.values()) {
      moving.x = moving.from.x + (moving.thing.x - moving.from.x) * share;
      moving.y = moving.from.y + (moving.thing.y - moving.from.y) * share;
    }
  }
}
