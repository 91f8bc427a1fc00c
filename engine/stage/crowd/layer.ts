import { Actor, type Engine } from 'excalibur';
import { clamp } from '../../core/maths.ts';
import type { FrameSource } from '../../horde/frames/channel.ts';
import type { SpriteArt } from '../art.ts';
import { webGlOf } from '../excalibur.ts';
import { reducedMotion } from '../preferences.ts';
import { Atlas } from './atlas.ts';
import { CrowdRenderer, type Moment } from './renderer.ts';

/** A longer gap between frames is a pause. */
const LONGEST_TICK_MS = 200;

interface CrowdLayerOptions {
  /** A `FrameReceiver`. */
  frames: FrameSource;
  /** One for each of the horde's kinds. One of size 0 is not drawn. */
  sprites: readonly SpriteArt[];
  /** A colour for each of the horde's statuses. */
  tints?: readonly (string | undefined)[];
  /** Draws points, not quads. By default, it does so where there is no graphics card. */
  software?: boolean;
  /** The mode's, by which animations are timed. The default is 30. */
  ticksPerSecond?: number;
}

/**
 * A whole horde as one actor, drawn in one call and moved smoothly between ticks. Its members walk, strike and
 * die as their sheets show. The camera may pan and zoom, but not rotate.
 *
 * @example stage.add(new CrowdLayer({ frames: new FrameReceiver(session.port), sprites: [{ url, size: 24 }] }));
 */
export class CrowdLayer extends Actor {
  /** Resolves when those in the latest frame can be drawn. Other kinds' art loads as they appear. */
  readonly ready: Promise<void>;
  /**
   * To keep it in step with other things that move, set this before each frame: the tick that they are coming
   * to, and from 0 to 1 how far they have come. Without it, the layer goes by when its frames arrive.
   */
  time: { tick?: number; blend: number } | undefined;
  private readonly options: CrowdLayerOptions;
  private readonly moment: Moment;
  private readonly arrival = { tick: -1, at: 0, gap: 33 };
  private readonly atlas: Atlas;
  private renderer: CrowdRenderer | undefined;

  constructor(options: CrowdLayerOptions) {
    super({ name: 'crowd' });
    this.options = options;
    this.graphics.forceOnScreen = true;
    this.moment = { lag: 0, tickMs: 1000 / (options.ticksPerSecond ?? 30), liveliness: 1 };
    this.atlas = new Atlas(options.sprites, options.software ?? false);
    this.ready = this.loadArt();
  }

  override onPreUpdate(engine: Engine): void {
    void this.loadArt();
    if (this.renderer) return;
    const context = webGlOf(engine);
    const renderer = new CrowdRenderer(`rollforge.crowd.${this.id}`, { ...this.options, atlas: this.atlas });
    this.renderer = renderer;
    context.register(renderer);
    this.graphics.onPostDraw = () => {
      const { moment } = this;
      const frameTick = this.options.frames.latest?.tick ?? 0;
      const { tick = frameTick, blend } = this.time ?? { blend: this.blendByArrival(frameTick) };
      moment.lag = clamp(frameTick - tick, -1, 1) + 1 - blend;
      moment.liveliness = reducedMotion.peek() ? 0 : 1;
      context.draw<CrowdRenderer>(renderer.type, moment);
    };
  }

  /** Excalibur keeps a renderer until the engine goes, and every edit to a pack brings a new one. */
  override onPostKill(): void {
    this.graphics.isVisible = false;
    this.renderer?.dispose();
  }

  private async loadArt(): Promise<void> {
    const frame = this.options.frames.latest;
    if (frame) await this.atlas.load(frame.kinds);
  }

  private blendByArrival(tick: number): number {
    const { arrival } = this;
    const now = performance.now();
    if (tick !== arrival.tick) {
      if (now - arrival.at < LONGEST_TICK_MS) arrival.gap += (now - arrival.at - arrival.gap) / 5;
      arrival.tick = tick;
      arrival.at = now;
    }
    return Math.min(1, (now - arrival.at) / arrival.gap);
  }
}
