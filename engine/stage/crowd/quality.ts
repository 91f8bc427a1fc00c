/** From best to cheapest: the share of the screen's pixels across, and of particles and numbers to show. */
const LEVELS = [
  { resolution: 1, effects: 1 },
  { resolution: 0.85, effects: 0.7 },
  { resolution: 0.7, effects: 0.5 },
  { resolution: 0.6, effects: 0.35 },
  { resolution: 0.5, effects: 0.25 },
  { resolution: 0.4, effects: 0.2 },
];

/**
 * In software, aim a little above 30 frames a second, so that a busy moment does not fall below that. With a
 * card, a steady 30 is more likely a battery saver's cap, which a blurred picture would not lift.
 */
const TOO_SLOW_MS = { software: 29, card: 36 };
/** A 60 Hz screen is being kept full. */
const AMPLE_MS = 18;
const WINDOW_MS = 600;
/** One long frame is a hitch, or a hidden tab, and says little about the next. */
const LONGEST_FRAME_MS = 120;
const CALM_WINDOWS = 8;

/**
 * Lowers resolution and effects while frames are slow, and raises them again when there is time to spare.
 * Each raise that has to be taken back doubles the wait before the next, so the picture does not pulse.
 *
 * @example
 * if (quality.sample(elapsedMs)) screen.pixelRatioOverride = fullRatio * quality.resolution;
 */
export class QualityGovernor {
  /** 0 is the best. */
  level = 0;
  private elapsed = 0;
  private frames = 0;
  private slowFrames = 0;
  private calm = 0;
  private patience = CALM_WINDOWS;
  private raised = false;
  private readonly tooSlow: number;

  constructor(software: boolean) {
    this.tooSlow = TOO_SLOW_MS[software ? 'software' : 'card'];
  }

  get resolution(): number {
    return LEVELS[this.level].resolution;
  }

  get effects(): number {
    return LEVELS[this.level].effects;
  }

  /** Takes the time since the last frame, and returns true if the level changed. */
  sample(frameMs: number): boolean {
    this.elapsed += Math.min(frameMs, LONGEST_FRAME_MS);
    this.frames++;
    if (frameMs > this.tooSlow) this.slowFrames++;
    if (this.elapsed < WINDOW_MS) return false;
    const mean = this.elapsed / this.frames;
    const before = this.level;
    if (mean > this.tooSlow && this.slowFrames > this.frames / 3) this.lower(mean > 2 * this.tooSlow ? 2 : 1);
    else if (mean > AMPLE_MS) this.calm = 0;
    else if (++this.calm >= this.patience) this.raise();
    this.elapsed = this.frames = this.slowFrames = 0;
    return this.level !== before;
  }

  private lower(steps: number): void {
    if (this.raised) this.patience *= 2;
    this.level = Math.min(this.level + steps, LEVELS.length - 1);
    this.raised = false;
    this.calm = 0;
  }

  private raise(): void {
    this.raised = this.level > 0;
    this.level = Math.max(this.level - 1, 0);
    this.calm = 0;
  }
}
