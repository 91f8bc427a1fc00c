/** One measured figure. With a `peer`, it is reported as the ratio of `value` to the peer's value. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  peer?: { name: string; value: number };
  /** Bounds the ratio when there is a peer, and the value otherwise. */
  target?: { atMost: number } | { atLeast: number };
}

/** The default export of each `*.bench.ts` file in this folder. */
export type Benchmark = () => Promise<Figure[]>;

export function percentile(samples: ArrayLike<number>, fraction: number): number {
  const sorted = Float64Array.from(samples).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))];
}

export const median = (samples: ArrayLike<number>): number => percentile(samples, 0.5);
