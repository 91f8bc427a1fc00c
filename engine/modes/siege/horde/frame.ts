import { ALIVE } from '../../../core/entity-pool.ts';
import {
  BOB_SHIFT,
  FLASH_SHIFT,
  type Frame,
  MAX_SPRITES,
  MAX_TINTS,
  MIRRORED,
  packStep,
  TINT_SHIFT,
} from '../../../stage/crowd/frame.ts';
import { FACING_LEFT, type Rows } from './rows.ts';

/** A part of the world. Leave a margin round the screen for sprites that overlap its edge. */
export interface ViewRect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Sprites are sorted into this many bands from the top of the view to its bottom. */
const BANDS = 1024;
const FLASH_TICKS = 3;

const bandStarts = new Int32Array(BANDS + 2);
let visible = new Int32Array(0);

/** Lists the living rows in view, and returns how many. It has no branch that depends on a row. */
function cull({ columns, pool }: Rows, { left, top, right, bottom }: ViewRect): number {
  const { x, y } = columns;
  const { states, rows } = pool;
  if (visible.length < pool.capacity) visible = new Int32Array(pool.capacity);
  const listed = visible;
  let count = 0;
  for (let row = 0; row < rows; row++) {
    listed[count] = row;
    count +=
      +(x[row] >= left) & +(x[row] <= right) & +(y[row] >= top) & +(y[row] <= bottom) & states[row] & ALIVE;
  }
  return count;
}

/**
 * Adds the enemies in view to a frame, back to front.
 * @param sprites Each kind's index in the atlas, or -1 for a kind that is drawn some other way.
 */
export function writeHorde(
  horde: { data: Rows },
  frame: Frame,
  view: ViewRect,
  sprites: ArrayLike<number>,
): void {
  const { tick, columns, kinds } = horde.data;
  const { x, y, vx, vy, kind, flags, mark, hurtAt } = columns;
  const { top } = view;
  const perBand = BANDS / Math.max(view.bottom - top, 1);
  const found = Math.min(cull(horde.data, view), frame.capacity - frame.count);
  const listed = visible;

  bandStarts.fill(0);
  bandStarts[0] = frame.count;
  let count = 0;
  for (let index = 0; index < found; index++) {
    const row = listed[index];
    if (!(sprites[kind[row]] >= 0 && sprites[kind[row]] < MAX_SPRITES)) continue;
    listed[count++] = row;
    bandStarts[(((y[row] - top) * perBand) | 0) + 1]++;
  }
  for (let band = 1; band < bandStarts.length; band++) bandStarts[band] += bandStarts[band - 1];

  for (let index = 0; index < count; index++) {
    const row = listed[index];
    const flash = Math.min(Math.max(FLASH_TICKS - (tick - hurtAt[row]), 0), FLASH_TICKS);
    const look =
      sprites[kind[row]] |
      ((mark[row] < MAX_TINTS ? mark[row] : 0) << TINT_SHIFT) |
      (flash << FLASH_SHIFT) |
      ((flags[row] & FACING_LEFT) * (MIRRORED / FACING_LEFT)) |
      ((kinds[kind[row]].speed > 0 ? (row & 63) + 1 : 0) << BOB_SHIFT);
    frame.set(bandStarts[((y[row] - top) * perBand) | 0]++, x[row], y[row], packStep(vx[row], vy[row]), look);
  }
  frame.count += count;
  frame.tick = tick;
}
