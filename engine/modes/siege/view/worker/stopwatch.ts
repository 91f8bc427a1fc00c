/** Adds up the milliseconds that named parts of a repeated job take. */
export class Stopwatch {
  private totals: Record<string, number> = {};
  private rounds = 0;
  private lapStart = 0;

  /** Begins one more round of the job. */
  start(): void {
    this.rounds++;
    this.lapStart = performance.now();
  }

  /** Ends a part, and begins the next. */
  readonly lap = (part: string): void => {
    const now = performance.now();
    this.add(part, now - this.lapStart);
    this.lapStart = now;
  };

  add(part: string, ms: number): void {
    this.totals[part] = (this.totals[part] ?? 0) + ms;
  }

  /** Each part's mean for a round, since the last reading. */
  read(): Record<string, number> {
    const means = Object.entries(this.totals).map(([part, ms]) => [part, ms / Math.max(1, this.rounds)]);
    this.totals = {};
    this.rounds = 0;
    return Object.fromEntries(means);
  }
}
