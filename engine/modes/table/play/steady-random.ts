import { Random } from 'rollforge';

/** A generator that can start over at no cost, for questions that must get the same answer each time. */
export class SteadyRandom extends Random {
  private readonly stream: string;
  private seed = 0;
  private source: Random | undefined = undefined;

  constructor(stream: string) {
    super(0);
    this.stream = stream;
  }

  from(seed: number): this {
    this.seed = seed;
    this.source = undefined;
    return this;
  }

  // Seeding is slow, and most formulas never draw.
  override bits(): number {
    this.source ??= new Random(this.seed, this.stream);
    return this.source.bits();
  }
}
