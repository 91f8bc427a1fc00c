import { type Actor, type Engine, vec } from 'excalibur';
import type { ViewRect } from '../horde/frames/writer.ts';
import type { Point } from '../horde/store/terrain.ts';
import { QualityGovernor } from './crowd/quality.ts';
import type { Changing } from './session.ts';

/** One engine on one canvas, as `openStage` hands it to `setUp`. */
export interface Stage {
  /** Excalibur's. Read keys with `KeyBindings`, not from `engine.input.keyboard`. */
  readonly engine: Engine;
  /** True where there is no graphics card. */
  readonly software: boolean;
  /** The canvas's, in CSS pixels. */
  readonly size: { readonly width: number; readonly height: number };
  /** From 0 to 1: the share of its particles and the like that the game should show, at the present speed. */
  readonly effects: number;
  /** Puts actors in front of those added before. `actor.kill()` takes one away. */
  add(...actors: Actor[]): void;
  /** Calls `listener` before each frame, with the seconds since the last. */
  onFrame(listener: (seconds: number) => void): void;
  /** Centres the camera on a point of the world, and returns the part that is in view. */
  lookAt(centre: Point, zoom: number): ViewRect;
}

export interface FrameStats {
  fps: number;
  /** The share of the screen's pixels across that is drawn. */
  resolution: number;
  software: boolean;
  /** Milliseconds of this thread a frame. The graphics card's time is not in them. */
  parts: { update: number; draw: number };
}

export interface StageOptions {
  /** A colour, seen wherever nothing is drawn. */
  background: string;
  /**
   * Fills a new stage, and may return what undoes that. It runs again on a fresh one after a lost graphics
   * context, so keep the game's state outside it.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: most have nothing to undo
  setUp(stage: Stage): void | (() => void);
  /** The stage cannot go on: a frame threw, or the graphics context will not come back. */
  fail(error: unknown): void;
  /** The camera keeps all of a world this large in view. */
  world?: { width: number; height: number };
  /** Trades resolution and `effects` for speed while frames are slow. The default is true. */
  adaptQuality?: boolean | Changing<boolean>;
  /** While it is true only four frames a second are drawn, which leaves the machine to a menu. */
  idle?: Changing<boolean>;
  /** Called twice a second. */
  onStats?(stats: FrameStats): void;
}

const IDLE_FRAME_MS = 250;
const LONGEST_STEP_MS = 500;
const REPORT_MS = 500;

export class RunningStage implements Stage {
  readonly engine: Engine;
  readonly software: boolean;
  private readonly options: StageOptions;
  private readonly fullRatio: number;
  private readonly listeners: ((seconds: number) => void)[] = [];
  private readonly stopWaking: (() => void) | undefined;
  private quality: QualityGovernor;
  private totals = { frames: 0, ms: 0, update: 0, draw: 0 };
  private lastFrameAt = performance.now();
  /** The gap before the next frame says nothing about the machine. */
  private rested = true;
  private nap: ReturnType<typeof setTimeout> | undefined;
  private nextZ = 0;

  constructor(engine: Engine, software: boolean, options: StageOptions) {
    this.engine = engine;
    this.software = software;
    this.options = options;
    this.fullRatio = engine.screen.pixelRatio;
    this.quality = new QualityGovernor(software);
    engine.on('preupdate', () => this.beginFrame());
    engine.on('postframe', () => {
      if (!options.idle?.peek()) return;
      engine.clock.stop();
      this.resumeIn(IDLE_FRAME_MS);
    });
    this.stopWaking = options.idle?.subscribe(() => this.wake());
  }

  get size(): Stage['size'] {
    return this.engine.screen.resolution;
  }

  get effects(): number {
    return this.quality.effects;
  }

  add(...actors: Actor[]): void {
    for (const actor of actors) {
      actor.z = this.nextZ++;
      this.engine.add(actor);
    }
    this.wake();
  }

  onFrame(listener: (seconds: number) => void): void {
    this.listeners.push(listener);
  }

  lookAt({ x, y }: Point, zoom: number): ViewRect {
    const { camera } = this.engine.currentScene;
    camera.zoom = zoom;
    camera.pos = vec(x, y);
    const [across, down] = [this.size.width / zoom / 2, this.size.height / zoom / 2];
    return { left: x - across, top: y - down, right: x + across, bottom: y + down };
  }

  dispose(): void {
    this.stopWaking?.();
    clearTimeout(this.nap);
    this.nap = undefined;
  }

  private wake(): void {
    if (this.nap !== undefined) this.resumeIn(0);
  }

  private resumeIn(ms: number): void {
    clearTimeout(this.nap);
    this.nap = setTimeout(() => {
      this.nap = undefined;
      this.engine.clock.start();
    }, ms);
  }

  private beginFrame(): void {
    const { world, idle } = this.options;
    // Excalibur reports a frame of over 200 ms as 1 ms, under which effects would pile up on a slow machine.
    const now = performance.now();
    const ms = now - this.lastFrameAt;
    this.lastFrameAt = now;
    if (!this.rested && !idle?.peek()) {
      this.adapt(ms);
      this.count(ms);
    }
    this.rested = idle?.peek() ?? false;
    if (world) {
      const zoom = Math.min(this.size.width / world.width, this.size.height / world.height);
      this.lookAt({ x: world.width / 2, y: world.height / 2 }, zoom || 1);
    }
    for (const listener of this.listeners) listener(Math.min(ms, LONGEST_STEP_MS) / 1000);
  }

  /** It must come before the frame is drawn: a change of resolution clears the canvas. */
  private adapt(ms: number): void {
    const { adaptQuality = true } = this.options;
    const { screen } = this.engine;
    if (typeof adaptQuality === 'boolean' ? adaptQuality : adaptQuality.peek()) this.quality.sample(ms);
    else if (this.quality.level > 0) this.quality = new QualityGovernor(this.software);
    const ratio = this.fullRatio * this.quality.resolution;
    if (ratio === screen.pixelRatio) return;
    screen.pixelRatioOverride = ratio;
    screen.applyResolutionAndViewport();
  }

  private count(ms: number): void {
    const { totals, software } = this;
    const { update, draw } = this.engine.stats.prevFrame.duration;
    totals.frames++;
    totals.ms += ms;
    totals.update += update;
    totals.draw += draw;
    if (totals.ms < REPORT_MS) return;
    this.totals = { frames: 0, ms: 0, update: 0, draw: 0 };
    this.options.onStats?.({
      fps: (1000 * totals.frames) / totals.ms,
      resolution: this.quality.resolution,
      software,
      parts: { update: totals.update / totals.frames, draw: totals.draw / totals.frames },
    });
  }
}
