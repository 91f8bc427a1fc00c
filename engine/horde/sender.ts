import { spreadSteering } from './browser-helpers.ts';
import { FrameSender } from './frames/channel.ts';
import { type Carried, FrameWriter, type ViewRect } from './frames/writer.ts';
import type { Horde as HordeClass } from './horde.ts';
import type { Horde } from './public.ts';

/** Room for an edit to raise the horde's capacity in the middle of a run. */
const LEAST_FRAME = 1 << 17;

interface SendOptions {
  /** Only those in it are sent. The default is the whole terrain. */
  view?: ViewRect;
  /** For a `CrowdLayer` that is told the game's tick. The default is the horde's. */
  tick?: number;
  /** Those that the game has `place`d along a course of its own, so that they glide and face that way. */
  carried?: readonly Carried[];
}

/**
 * Sends a horde from a mode's feed to the page's `FrameReceiver`. Where the page is
 * cross-origin isolated, it also shares the horde's steering among the spare cores, which changes no result.
 *
 * @example
 * const sender = new HordeSender(port);
 * return { report: () => (sender.send(game().horde), game().hud()) };
 */
export class HordeSender {
  private readonly port: MessagePort;
  private frames: FrameSender | undefined = undefined;
  private last:
    | { horde: Horde; writer: FrameWriter; firstTick: number; stopHelpers?: () => void }
    | undefined;

  constructor(port: MessagePort) {
    this.port = port;
  }

  send(horde: Horde, { view, tick, carried }: SendOptions = {}): void {
    const whole = horde as HordeClass;
    const { terrain } = whole.data;
    if (this.last?.horde !== horde) {
      this.last?.stopHelpers?.();
      this.last = { horde, writer: new FrameWriter(whole), firstTick: horde.tick };
    }
    // Not before it moves, so that the first frame waits for no more workers.
    if (horde.tick !== this.last.firstTick) this.last.stopHelpers ??= spreadSteering(whole);
    this.frames ??= new FrameSender(this.port, Math.max(LEAST_FRAME, horde.capacity));
    const { writer } = this.last;
    const seen = view ?? { left: 0, top: 0, right: terrain.width, bottom: terrain.height };
    this.frames.send((frame) => writer.write(frame, seen, tick, carried));
  }
}
