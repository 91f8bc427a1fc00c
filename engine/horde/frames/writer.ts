import { clamp } from '../../core/maths.ts';
import { FACING_LEFT, MAX_STEP, MOST_SORTED, SPRITE_BATCH } from '../layout.ts';
import type { Members } from '../members.ts';
import type { ColumnTypes } from '../store/columns.ts';
import { FALLEN_WORDS, MOST_FALLEN } from './fallen.ts';
import type { Frame } from './frame.ts';
import { MAX_KINDS, PRESENT, WALKS } from './look.ts';

/** A part of the world. Leave a margin round the screen for sprites that overlap its edge. */
export interface ViewRect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A member that the game has moved by this step, whatever its own way was. */
export interface Carried {
  row: number;
  dx: number;
  dy: number;
}

/** The most units of a place in a pixel. */
const FINEST = 32;
/** Sprites are sorted into bands of this many bits of their place's y. */
const BAND_SHIFT = 16 + 5;

const bandStarts = new Int32Array((1 << (32 - BAND_SHIFT)) + 1);
const order = new Int32Array(MOST_SORTED);

/** Turns one horde into frames. It leaves the horde as it was. */
export class FrameWriter {
  private readonly horde: Members<ColumnTypes>;
  private rowsBefore = 0;

  constructor(horde: Members<ColumnTypes>) {
    const { kinds, scratch } = horde.data;
    this.horde = horde;
    scratch.cooldowns.set(kinds.map(({ cooldown }) => Math.ceil(cooldown)));
  }

  /** Fills a frame with those in view. */
  write(frame: Frame, view: ViewRect, tick = this.horde.tick, carried: readonly Carried[] = []): void {
    const { kinds } = this.horde.data;
    frame.tick = tick;
    for (let kind = 0; kind < Math.min(kinds.length, MAX_KINDS); kind++)
      frame.kinds[kind] = (this.horde.countOf(kind) > 0 ? PRESENT : 0) | (kinds[kind].speed > 0 ? WALKS : 0);
    const restore = this.steer(carried);
    this.writeLiving(frame, view);
    restore();
    this.writeFallen(frame, view);
  }

  /** Has them face and step the way that they were carried, until the result is called. */
  private steer(carried: readonly Carried[]): () => void {
    const { vx, vy, flags } = this.horde.data.columns;
    const own = carried.map(({ row }) => [row, vx[row], vy[row], flags[row]]);
    for (const { row, dx, dy } of carried) {
      vx[row] = clamp(dx, -MAX_STEP, MAX_STEP);
      vy[row] = clamp(dy, -MAX_STEP, MAX_STEP);
      if (dx !== 0) flags[row] = dx < 0 ? flags[row] | FACING_LEFT : flags[row] & ~FACING_LEFT;
    }
    return () => {
      for (const [row, ...values] of own) [vx[row], vy[row], flags[row]] = values;
    };
  }

  private writeLiving(frame: Frame, view: ViewRect): void {
    const { pool, kernel, tick } = this.horde.data;
    // A place is never 0 or 65535, which is where the kernel puts all that lies further out.
    const [left, top] = [Math.floor(view.left) - 1, Math.floor(view.top) - 1];
    const [width, height] = [Math.max(view.right - left, 1), Math.max(view.bottom - top, 1)];
    const scale = Math.min(FINEST, 2 ** Math.floor(Math.log2(65534 / Math.max(width, height))));
    frame.origin.set([left, top, scale]);
    frame.count = 0;
    let listed = 0;
    let sorting = true;
    for (let start = 0; start < pool.rows; start += SPRITE_BATCH) {
      const end = Math.min(start + SPRITE_BATCH, pool.rows);
      listed = kernel.listSprites(start, end, listed, !sorting, tick, left, top, width, height, scale);
      listed = Math.min(listed, frame.capacity - frame.count);
      sorting &&= listed <= MOST_SORTED;
      if (sorting) continue;
      this.addAsListed(frame, listed);
      listed = 0;
    }
    if (sorting) this.addBackToFront(frame, listed);
  }

  private addAsListed(frame: Frame, listed: number): void {
    const { places, looks, spriteSteps: steps } = this.horde.data.scratch;
    // Shared memory is copied a byte at a time unless both ends are aligned.
    const count = 4 * Math.ceil(listed / 4);
    places.fill(0, listed, count);
    frame.places.set(places.subarray(0, count), frame.count);
    frame.looks.set(looks.subarray(0, count), frame.count);
    frame.steps.set(steps.subarray(0, count), frame.count);
    frame.count += count;
  }

  private addBackToFront(frame: Frame, count: number): void {
    const { places, looks, spriteSteps: steps } = this.horde.data.scratch;
    bandStarts.fill(0);
    for (let from = 0; from < count; from++) bandStarts[(places[from] >>> BAND_SHIFT) + 1]++;
    for (let band = 1; band < bandStarts.length; band++) bandStarts[band] += bandStarts[band - 1];
    for (let from = 0; from < count; from++) order[bandStarts[places[from] >>> BAND_SHIFT]++] = from;
    // The frame was last read by another thread, so it is far cheaper to write in order than to scatter into.
    const { places: toPlaces, looks: toLooks, steps: toSteps } = frame;
    for (let to = 0; to < count; to++) {
      const from = order[to];
      toPlaces[to] = places[from];
      toLooks[to] = looks[from];
      toSteps[to] = steps[from];
    }
    frame.count = count;
  }

  /** A row keeps its values until it is used again, so the dead are found by comparing states. */
  private writeFallen(frame: Frame, view: ViewRect): void {
    const { pool, columns, kernel, scratch } = this.horde.data;
    const { x, y, kind, flags, health } = columns;
    const { fallen, tick } = frame;
    const gone = kernel.listGone(Math.max(pool.rows, this.rowsBefore));
    this.rowsBefore = pool.rows;
    let count = 0;
    for (let index = 0; index < gone; index++) {
      const row = scratch.found[index];
      const isSeen =
        x[row] >= view.left && x[row] <= view.right && y[row] >= view.top && y[row] <= view.bottom;
      // One that was only taken away still has health.
      if (!isSeen || health[row] > 0 || ++count > MOST_FALLEN) continue;
      const at = FALLEN_WORDS * (count - 1);
      fallen[at] = x[row];
      fallen[at + 1] = y[row];
      fallen[at + 2] = flags[row] & FACING_LEFT ? ~kind[row] : kind[row];
      fallen[at + 3] = tick;
    }
    frame.fallenCount = count;
  }
}
