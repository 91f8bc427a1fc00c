import { FALLEN_WORDS, MOST_FALLEN } from './fallen.ts';
import { MAX_KINDS } from './look.ts';

const COUNT = 0;
const TICK = 1;
const FALLEN = 2;
const HEAD_BYTES = 32 + MAX_KINDS + 4 * FALLEN_WORDS * MOST_FALLEN;
const SPRITE_BYTES = 10;

/** One tick's sprites as columns, back to front, which the graphics card reads as they are. */
export class Frame {
  readonly buffer: ArrayBufferLike;
  readonly capacity: number;
  /** What `places` count from, and their units in a pixel: left, top and scale. */
  readonly origin: Float32Array;
  /** `PRESENT` and `WALKS`, by kind. */
  readonly kinds: Uint8Array;
  /** Those who have died in view since the frame before, as `Fallen` keeps them. */
  readonly fallen: Float32Array;
  /** Sixteen bits each of x and y. A sprite at 0 is not drawn. */
  readonly places: Uint32Array;
  readonly looks: Uint32Array;
  readonly steps: Uint16Array;
  private readonly header: Int32Array;

  constructor(buffer: ArrayBufferLike) {
    const capacity = (buffer.byteLength - HEAD_BYTES) / SPRITE_BYTES;
    this.buffer = buffer;
    this.capacity = capacity;
    this.header = new Int32Array(buffer, 0, 4);
    this.origin = new Float32Array(buffer, 16, 3);
    this.kinds = new Uint8Array(buffer, 32, MAX_KINDS);
    this.fallen = new Float32Array(buffer, 32 + MAX_KINDS, FALLEN_WORDS * MOST_FALLEN);
    this.places = new Uint32Array(buffer, HEAD_BYTES, capacity);
    this.looks = new Uint32Array(buffer, HEAD_BYTES + 4 * capacity, capacity);
    this.steps = new Uint16Array(buffer, HEAD_BYTES + 8 * capacity, capacity);
  }

  static bytesFor(capacity: number): number {
    return HEAD_BYTES + 8 * Math.ceil(capacity / 8) * SPRITE_BYTES;
  }

  get count(): number {
    return this.header[COUNT];
  }

  set count(count: number) {
    this.header[COUNT] = count;
  }

  get tick(): number {
    return this.header[TICK];
  }

  set tick(tick: number) {
    this.header[TICK] = tick;
  }

  /** `fallen` has the first `MOST_FALLEN` of them. */
  get fallenCount(): number {
    return this.header[FALLEN];
  }

  set fallenCount(count: number) {
    this.header[FALLEN] = count;
  }
}
