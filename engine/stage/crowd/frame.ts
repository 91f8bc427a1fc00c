const HEADER_WORDS = 4;
const COUNT = 0;
const TICK = 1;

/** A sprite is four words: x, y, its last step as two 16-bit fractions, and its look. */
export const SPRITE_WORDS = 4;
export const SPRITE_BYTES = 4 * SPRITE_WORDS;
export const STEP_SCALE = 64;

// A look is the sprite's index in the atlas, with any of these added.
export const MAX_SPRITES = 1 << 12;
export const TINT_SHIFT = 12;
export const MAX_TINTS = 1 << 8;
/** Two bits: how brightly it flashes. */
export const FLASH_SHIFT = 20;
export const MIRRORED = 1 << 22;
/** Points the way it moves, as an arrow does. */
export const TURNED = 1 << 23;
/** Seven bits: 0 stands still, and any other value bobs, each to its own beat. */
export const BOB_SHIFT = 24;

/** The sprites of one tick, back to front, laid out so that the graphics card reads them as they are. */
export class Frame {
  readonly buffer: ArrayBufferLike;
  readonly capacity: number;
  readonly floats: Float32Array;
  readonly words: Int32Array;
  private readonly header: Int32Array;

  constructor(buffer: ArrayBufferLike) {
    this.buffer = buffer;
    this.header = new Int32Array(buffer, 0, HEADER_WORDS);
    this.floats = new Float32Array(buffer, 4 * HEADER_WORDS);
    this.words = new Int32Array(buffer, 4 * HEADER_WORDS);
    this.capacity = this.words.length / SPRITE_WORDS;
  }

  static bytesFor(capacity: number): number {
    return 4 * HEADER_WORDS + capacity * SPRITE_BYTES;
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

  /** Adds a sprite that came to (x, y) by a step of (dx, dy), in front of the rest. A full frame ignores it. */
  add(x: number, y: number, dx: number, dy: number, look: number): void {
    if (this.count < this.capacity) this.set(this.count++, x, y, packStep(dx, dy), look);
  }

  set(index: number, x: number, y: number, step: number, look: number): void {
    const at = index * SPRITE_WORDS;
    this.floats[at] = x;
    this.floats[at + 1] = y;
    this.words[at + 2] = step;
    this.words[at + 3] = look;
  }
}

export const packStep = (dx: number, dy: number): number =>
  ((dx * STEP_SCALE) & 0xffff) | ((dy * STEP_SCALE) << 16);
