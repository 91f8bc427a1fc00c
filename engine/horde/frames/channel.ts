import { canShareMemory } from '../store/columns.ts';
import { Fallen } from './fallen.ts';
import { Frame } from './frame.ts';

/** One on show, one on its way, and one being written. */
const FRAMES = 3;

/** A buffer that changes hands or, once both ends hold a shared one, just its number. */
type Parcel = ArrayBufferLike | number;

/** One end of the channel. */
class FramePost {
  private readonly port: MessagePort;
  private readonly shared: Frame[] = [];

  constructor(port: MessagePort, receive: (frame: Frame) => void) {
    this.port = port;
    port.onmessage = ({ data }: MessageEvent<Parcel>) => receive(this.open(data));
  }

  send(frame: Frame): void {
    const known = this.shared.indexOf(frame);
    if (known >= 0) this.port.postMessage(known);
    else if (frame.buffer instanceof ArrayBuffer) this.port.postMessage(frame.buffer, [frame.buffer]);
    else {
      this.shared.push(frame);
      this.port.postMessage(frame.buffer);
    }
  }

  close(): void {
    this.port.close();
  }

  private open(parcel: Parcel): Frame {
    if (typeof parcel === 'number') return this.shared[parcel];
    const frame = new Frame(parcel);
    if (!(parcel instanceof ArrayBuffer)) this.shared.push(frame);
    return frame;
  }
}

/**
 * The simulation's end. Three buffers go round for ever, and their bytes are never copied: they are shared
 * where the page is cross-origin isolated, and transferred where it is not.
 *
 * @example
 * sender.send((frame) => writer.write(frame, view));
 */
export class FrameSender {
  private readonly post: FramePost;
  private readonly spare: Frame[];
  private waiting?: (frame: Frame) => void;

  constructor(port: MessagePort, capacity: number, share = canShareMemory()) {
    const Memory = share ? SharedArrayBuffer : ArrayBuffer;
    this.spare = Array.from({ length: FRAMES }, () => new Frame(new Memory(Frame.bytesFor(capacity))));
    this.post = new FramePost(port, (frame) => {
      this.spare.push(frame);
      if (this.waiting) this.send(this.waiting);
    });
  }

  /** While the page is too busy to hand a buffer back, only the latest `write` is kept, and called once it does. */
  send(write: (frame: Frame) => void): void {
    const frame = this.spare.pop();
    this.waiting = frame ? undefined : write;
    if (!frame) return;
    write(frame);
    this.post.send(frame);
  }

  close(): void {
    this.post.close();
  }
}

/** Where a renderer finds what to draw. */
export interface FrameSource {
  readonly latest: Frame | undefined;
  /** Changes whenever `latest` has new contents. */
  readonly received: number;
  readonly fallen: Fallen;
}

/** The page's end: give it a `WorkerSession`'s port, and give it to a `CrowdLayer`. Make one for each session. */
export class FrameReceiver implements FrameSource {
  latest: Frame | undefined = undefined;
  received = 0;
  /** From every frame, even one that was never drawn. */
  readonly fallen = new Fallen();
  private readonly post: FramePost;

  constructor(port: MessagePort) {
    this.post = new FramePost(port, (frame) => {
      if (this.latest) this.post.send(this.latest);
      this.latest = frame;
      this.received++;
      this.fallen.add(frame);
    });
  }

  close(): void {
    this.post.close();
  }
}
