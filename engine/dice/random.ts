/** Where dice get their randomness. */
export interface RandomSource {
  /** A whole number from 0 up to `bound`, exclusive, each as likely as any other. */
  below(bound: number): number;
}

const RANGE = 0x8000_0000;
const BUFFER_WORDS = 4096;

/** Draws from the bits that `fill` supplies. A call to the system costs far more than a roll, so it asks in bulk. */
export function bufferedRandom(fill: (words: Uint32Array<ArrayBuffer>) => unknown): RandomSource {
  const words = new Uint32Array(BUFFER_WORDS);
  let next = BUFFER_WORDS;
  return {
    below(bound) {
      for (;;) {
        if (next === BUFFER_WORDS) {
          fill(words);
          next = 0;
        }
        const drawn = words[next++] >>> 1;
        const value = drawn % bound;
        // The last, incomplete run of `bound` numbers would favour the low faces.
        if (drawn - value <= RANGE - bound) return value;
      }
    },
  };
}

export const secureRandom: RandomSource = bufferedRandom((words) => crypto.getRandomValues(words));
