/** A body is four floats: x, y, its kind (less than 0 if it faces left, as `~kind`), and the tick at which it fell. */
export const FALLEN_WORDS = 4;
export const MOST_FALLEN = 1 << 14;
/** No body lies longer than this. */
export const FALLEN_TICKS = 90;
const TICK = 3;

/** The bodies on the ground, oldest first. The graphics card plays each one's death, so they cost nothing more here. */
export class Fallen {
  readonly bodies = new Float32Array(FALLEN_WORDS * MOST_FALLEN);
  count = 0;
  /** All who have ever died in view. */
  total = 0;
  /** Changes whenever `bodies` does. */
  version = 0;

  /** Adds a frame's dead, and drops those that have lain long enough or that there is no room for. */
  add({ fallen, fallenCount, tick }: { fallen: Float32Array; fallenCount: number; tick: number }): void {
    const { bodies, count } = this;
    const added = Math.min(fallenCount, MOST_FALLEN);
    let gone = Math.max(0, count + added - MOST_FALLEN);
    while (gone < count && Math.abs(tick - bodies[gone * FALLEN_WORDS + TICK]) > FALLEN_TICKS) gone++;
    if (gone === 0 && added === 0) return;
    bodies.copyWithin(0, gone * FALLEN_WORDS, count * FALLEN_WORDS);
    bodies.set(fallen.subarray(0, added * FALLEN_WORDS), (count - gone) * FALLEN_WORDS);
    this.count = count - gone + added;
    this.total += fallenCount;
    this.version++;
  }
}
