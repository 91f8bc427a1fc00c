/** Keeps any pile of factors finite. */
const MAX_FACTOR = 1e100;

export interface StatSpec {
  /**
   * How bonuses combine. `scale`: they add within a source, and the sources multiply, so +50% from one source
   * and +10% twice from another make 1.5 x 1.2. `add`: they all add up, as chances do.
   */
  stacks: 'scale' | 'add';
}

/**
 * Collects bonuses from named sources and combines them as each stat asks.
 *
 * @example
 * const modifiers = new Modifiers({ damage: { stacks: 'scale' } });
 * modifiers.add('affinity', { damage: 0.5 }).add('artifacts', { damage: 0.1 }, 2);
 * modifiers.total('damage'); // 1.8
 */
export class Modifiers<Stat extends string> {
  private readonly specs: Readonly<Record<Stat, StatSpec>>;
  private readonly sources = new Map<string, Partial<Record<Stat, number>>>();

  constructor(specs: Readonly<Record<Stat, StatSpec>>) {
    this.specs = specs;
  }

  add(source: string, bonuses: Readonly<Partial<Record<Stat, number>>> | undefined, times = 1): this {
    if (!bonuses) return this;
    const sums: Partial<Record<Stat, number>> = this.sources.get(source) ?? {};
    for (const stat in bonuses) sums[stat] = (sums[stat] ?? 0) + (bonuses[stat] ?? 0) * times;
    this.sources.set(source, sums);
    return this;
  }

  /** A factor, never below 0, for a stat that scales; a sum for one that adds. */
  total(stat: Stat): number {
    const scales = this.specs[stat].stacks === 'scale';
    let total = scales ? 1 : 0;
    for (const sums of this.sources.values()) {
      const sum = sums[stat] ?? 0;
      total = scales ? Math.min(MAX_FACTOR, total * Math.max(0, 1 + sum)) : total + sum;
    }
    return total;
  }
}
