import { digestText } from './digest.ts';
import { UserError } from './user-error.ts';

const TWO_TO_32 = 0x1_0000_0000;

/** A seeded generator (xoshiro128**) whose whole state is four numbers, so that it fits in a save. */
export class Random {
  private readonly words = new Int32Array(4);

  /** Streams with different names are independent, so a bot never disturbs the game's own rolls. */
  constructor(seed: number, stream = 'game') {
    for (let index = 0; index < 4; index++) {
      this.words[index] = Number.parseInt(digestText(`${index}/${seed}/${stream}`).slice(0, 8), 16);
    }
  }

  static restore(state: readonly number[]): Random {
    // From all zeros the generator gives nothing but zeros.
    if (state.every((word) => (word | 0) === 0))
      throw new UserError('damaged-record', 'This save is damaged: its random generator has no state.');
    const random = new Random(0);
    random.words.set(state);
    return random;
  }

  save(): number[] {
    return [...this.words];
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const words = this.words;
    const scaled = Math.imul(words[1], 5);
    const result = Math.imul((scaled << 7) | (scaled >>> 25), 9);
    const shifted = words[1] << 9;
    words[2] ^= words[0];
    words[3] ^= words[1];
    words[1] ^= words[2];
    words[0] ^= words[3];
    words[2] ^= shifted;
    words[3] = (words[3] << 11) | (words[3] >>> 21);
    return result;
  }

  /** In [0, 1). */
  next(): number {
    return (this.bits() >>> 0) / TWO_TO_32;
  }

  /** A whole number from 0 up to `bound`, exclusive, without modulo bias. */
  below(bound: number): number {
    const limit = TWO_TO_32 - (TWO_TO_32 % bound);
    let drawn = this.bits() >>> 0;
    while (drawn >= limit) drawn = this.bits() >>> 0;
    return drawn % bound;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** An index drawn in proportion to its weight, or -1 when no weight is positive. */
  weighted(weights: ArrayLike<number>): number {
    let total = 0;
    for (let index = 0; index < weights.length; index++) total += weights[index];
    let left = this.next() * total;
    let chosen = -1;
    for (let index = 0; index < weights.length && left >= 0; index++) {
      if (weights[index] > 0) chosen = index;
      left -= weights[index];
    }
    return chosen;
  }
}

/** A typed seed: digits mean that number, and any other text is hashed, ignoring letter case. */
export function seedFromText(text: string): number {
  const word = text.trim().normalize('NFKC').toLowerCase();
  return /^\d{1,15}$/.test(word) ? Number(word) : Number.parseInt(digestText(word).slice(0, 8), 16);
}
