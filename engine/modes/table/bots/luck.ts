// Generators for rehearsals. Two choices that are tried with the same luck can be compared after far fewer trials.
import { Random } from 'rollforge';

/** A small generator (SplitMix32) that can start over from any seed at no cost. */
export class Luck extends Random {
  private word = 0;

  constructor() {
    super(0);
  }

  from(seed: number): this {
    this.word = Math.imul(seed, 0x2c1b3c6d);
    return this;
  }

  override bits(): number {
    this.word = (this.word + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.word ^ (this.word >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return mixed ^ (mixed >>> 15);
  }
}

/** Each `chance` comes off just its share of the times, in turn, and takes no draw from the dice. */
export class EvenLuck extends Luck {
  private readonly owed = new Map<number, number>();
  private start = 0.5;

  /** Forgets the chances so far. The higher `start` is, from 0 to 1, the sooner the first comes off. */
  afresh(start = 0.5): this {
    if (this.owed.size > 0) this.owed.clear();
    this.start = start;
    return this;
  }

  override chance(probability: number): boolean {
    const owed = (this.owed.get(probability) ?? this.start) + probability;
    this.owed.set(probability, owed % 1);
    return owed >= 1;
  }
}

/** Only a certain `chance` comes off. It notes whether there was any other. */
export class NoLuck extends Luck {
  asked = false;

  override chance(probability: number): boolean {
    this.asked ||= probability > 0 && probability < 1;
    return probability >= 1;
  }
}
