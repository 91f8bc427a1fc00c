/** Fewer than this are an ordinary moment of a fight. */
const LEAST = 20;
/** A big kill is this many times what a build usually kills in the same time. */
const SURGE = 2.5;
const WINDOW_SECONDS = 0.3;
/** The usual rate is that of about this many seconds. */
const MEMORY_SECONDS = 6;
const REST_SECONDS = 1.2;

/** Tells a big kill from a strong build's steady killing, which must not shake the screen all the time. */
export class Slaughter {
  private total: number | undefined;
  private usual = 0;
  private count = 0;
  private elapsed = 0;
  private rest = 0;
  private last = 0;

  /** Takes the number of all deaths so far. Returns how many have just died, if that is a big kill. */
  advance(seconds: number, total: number): number | undefined {
    this.count += total - (this.total ?? total);
    this.total = total;
    this.rest -= seconds;
    this.elapsed += seconds;
    const { count, elapsed } = this;
    const isNews = this.rest <= 0 || count > SURGE * this.last;
    const isBig = isNews && count >= Math.max(LEAST, SURGE * this.usual * WINDOW_SECONDS);
    if (!isBig && elapsed < WINDOW_SECONDS) return undefined;
    this.usual += (count - this.usual * elapsed) / MEMORY_SECONDS;
    this.count = this.elapsed = 0;
    if (isBig) [this.rest, this.last] = [REST_SECONDS, count];
    return isBig ? count : undefined;
  }
}
