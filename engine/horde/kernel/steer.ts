import { ALIVE } from '../store/layout';
import {
  MAX_STEP, MOMENTUM, PIECE, ROWS, RUN, STEER_PERIOD, STRETCH, TICK, WISH_BLOCK, WISH_SPEED, WISH_X, WISH_Y,
} from '../layout';
import { yieldToDensity, yieldToNeighbours } from './crowding';
import { add, div, fixed, fixedWhole, LANES, least, length, most, mul, ONE, pick, read, readBytes, sub, write } from './lanes';
import { at, pace, states, vx, vy, wholeInput, wishes } from './memory';
import { seek } from './seek';

/** Up to this many rows also avoid each other one by one. A larger horde has only the density field. */
const PAIRWISE_LIMIT = 1500;
/** The first piece has short runs, so that a small horde does not turn all at once. */
const SHORT_RUN = 32;

/**
 * Sets the velocity of those rows of a piece whose turn it is. A row writes only its own velocity and
 * flags, and reads neither of any other row, so pieces give the same result in any order on any thread.
 */
export function steer(piece: i32): void {
  const rows = wholeInput(ROWS);
  const last = min((piece + 1) * PIECE, rows);
  const wish = at<f32>(wishes, piece * WISH_BLOCK);
  const turn = wholeInput(TICK) % STEER_PERIOD;
  const run = piece == 0 ? SHORT_RUN : RUN;
  for (let start = piece * PIECE + turn * run; start < last; start += run * STEER_PERIOD) {
    const end = min(start + run, last);
    for (let from = start; from < end; from += STRETCH) steerStretch(from, min(from + STRETCH, end), wish, rows);
  }
}

function steerStretch(start: i32, end: i32, wish: usize, rows: i32): void {
  seek(start, end, wish);
  yieldToDensity(start, end, wish);
  if (rows <= PAIRWISE_LIMIT) {
    for (let row = start; row < end; row++) yieldToNeighbours(row, at<f32>(wish, row - start));
  }
  accelerate(start, end, wish);
}

/** Adding and subtracting this rounds a dying velocity to zero, before it is so small that arithmetic slows. */
const ROUNDER = fixed(64);
const KEPT = fixed(f32(MOMENTUM));
const GAINED = fixed(f32(1 - MOMENTUM));
const FASTEST = fixed(f32(MAX_STEP));
const LIVING = fixedWhole(ALIVE);

@inline
function blend(velocity: usize, row: i32, alive: v128, wanted: v128): void {
  const old = read(velocity, row);
  const blended = add(mul(old, KEPT), wanted);
  write(velocity, row, pick(alive, sub(add(blended, ROUNDER), ROUNDER), old));
}

function accelerate(start: i32, end: i32, wish: usize): void {
  for (let row = start; row < end; row += LANES, wish += 16) {
    const wishX = read(wish, WISH_X);
    const wishY = read(wish, WISH_Y);
    const speed = least(mul(read(wish, WISH_SPEED), read(pace, row)), FASTEST);
    const gain = div(mul(speed, GAINED), most(length(wishX, wishY), ONE));
    const alive = i32x4.eq(readBytes(states, row), LIVING);
    blend(vx, row, alive, mul(wishX, gain));
    blend(vy, row, alive, mul(wishY, gain));
  }
}
