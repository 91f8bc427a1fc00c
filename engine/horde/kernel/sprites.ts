import { ALIVE } from '../store/layout';
import {
  FLASH_SHIFT, MAX_KINDS, MAX_TINTS, MIRRORED, PHASE_SHIFT, STEP_SCALE, STRIKE_SHIFT, STRIKE_TICKS,
} from '../frames/look';
import { FACING_LEFT } from '../layout';
import { add, all, allWhole, mul, read, write } from './lanes';
import {
  at, cooldowns, flags, get, hurtAt, kind, looks, mark, places, put, readyAt, spriteSteps, states, vx, vy, x, y,
} from './memory';

/** Sprites are worked out in 16-bit lanes. */
const GROUP = 8;
const FLASH_TICKS = 3;
/** Adding this leaves a small signed number, rounded, in a float's low bits. */
const WHOLE: f32 = 12582912;

@inline function allShort(value: i32): v128 { return i16x8.splat(i16(value)); }
@inline function zipLow(a: v128, b: v128): v128 { return v128.shuffle<i16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11); }
@inline function zipHigh(a: v128, b: v128): v128 { return v128.shuffle<i16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15); }

/** Four of a column, times `scale`, rounded. `offset` is added too, and has `WHOLE` in it. */
@inline
function rounded(column: usize, row: i32, scale: v128, offset: v128, whole: v128): v128 {
  return i32x4.sub(add(mul(read(column, row), scale), offset), whole);
}

/** All ones where a value is from 1 to `most`. */
@inline
function within(values: v128, most: v128, ones: v128): v128 {
  const less = i16x8.add(values, ones);
  return i16x8.eq(i16x8.min_u(less, i16x8.add(most, ones)), less);
}

/** Few rows have just struck, so they are marked one by one. */
function markStrikers(row: i32, out: i32, tick: i32): void {
  for (let lane = 0; lane < GROUP; lane++) {
    const wait = get<i32>(readyAt, row + lane) - tick;
    if (wait <= 0) continue;
    const since = max(get<i32>(cooldowns, i32(get<u16>(kind, row + lane))) - wait, 0);
    put<i32>(looks, out + lane, get<i32>(looks, out + lane) | (max(STRIKE_TICKS - since, 0) << STRIKE_SHIFT));
  }
}

/** Closes up the group at `out`, leaving those in `shown`, and returns where it ends. */
@inline
function closeUp(out: i32, shown: i32): i32 {
  let to = out;
  for (; shown; shown &= shown - 1, to++) {
    const from = out + ctz(shown);
    put<i32>(places, to, get<i32>(places, from));
    put<i32>(looks, to, get<i32>(looks, from));
    put<u16>(spriteSteps, to, get<u16>(spriteSteps, from));
  }
  return to;
}

/**
 * Writes a sprite for each living row in view, after the `listed` that are there, and returns the total.
 * With `gaps`, a group that is mostly in view keeps the rest as sprites at 0, for the graphics card to drop.
 */
export function listSprites(
  start: i32, end: i32, listed: i32, gaps: bool, tick: i32, left: f32, top: f32, width: f32, height: f32, scale: f32,
): i32 {
  const whole = all(WHOLE);
  const units = all(scale);
  const fromLeft = all(WHOLE - left * scale);
  const fromTop = all(WHOLE - top * scale);
  const right = allShort(i32(width * scale));
  const bottom = allShort(i32(height * scale));
  const now = allWhole(tick);
  const ones = allShort(-1);
  const stepUnits = all(f32(STEP_SCALE));
  const enough = gaps ? GROUP / 2 : GROUP;
  let out = listed;
  for (let row = start; row < end; row += GROUP) {
    const across = i16x8.narrow_i32x4_u(rounded(x, row, units, fromLeft, whole), rounded(x, row + 4, units, fromLeft, whole));
    const down = i16x8.narrow_i32x4_u(rounded(y, row, units, fromTop, whole), rounded(y, row + 4, units, fromTop, whole));
    const alive = i16x8.eq(v128.load8x8_u(states + row), allShort(ALIVE));
    const seen = v128.and(v128.and(within(across, right, ones), within(down, bottom, ones)), alive);
    const shown = i16x8.bitmask(seen);
    if (shown == 0) continue;
    write(places, out, zipLow(v128.and(across, seen), v128.and(down, seen)));
    write(places, out + 4, zipHigh(v128.and(across, seen), v128.and(down, seen)));

    const stepX = i16x8.narrow_i32x4_s(rounded(vx, row, stepUnits, whole, whole), rounded(vx, row + 4, stepUnits, whole, whole));
    const stepY = i16x8.narrow_i32x4_s(rounded(vy, row, stepUnits, whole, whole), rounded(vy, row + 4, stepUnits, whole, whole));
    v128.store(at<u16>(spriteSteps, out), v128.or(i16x8.shr_u(i16x8.shl(stepX, 8), 8), i16x8.shl(stepY, 8)));

    const phase = i16x8.shl(i16x8.add(allShort(row), i16x8(0, 1, 2, 3, 4, 5, 6, 7)), PHASE_SHIFT);
    const low = v128.or(i16x8.min_u(v128.load(at<u16>(kind, row)), allShort(MAX_KINDS - 1)), phase);
    const tint = i16x8.min_u(v128.load(at<u16>(mark, row)), allShort(MAX_TINTS - 1));
    const since = i16x8.narrow_i32x4_u(i32x4.sub(now, read(hurtAt, row)), i32x4.sub(now, read(hurtAt, row + 4)));
    const flash = i16x8.shl(i16x8.sub_sat_u(allShort(FLASH_TICKS), since), FLASH_SHIFT - 16);
    const facing = v128.and(v128.load8x8_u(flags + row), allShort(FACING_LEFT));
    const high = v128.or(v128.or(tint, flash), i16x8.shl(facing, ctz(MIRRORED / FACING_LEFT) - 16));
    write(looks, out, zipLow(low, high));
    write(looks, out + 4, zipHigh(low, high));
    if (v128.any_true(i32x4.gt_s(i32x4.max_s(read(readyAt, row), read(readyAt, row + 4)), now))) markStrikers(row, out, tick);

    out = popcnt(shown) >= enough ? out + GROUP : closeUp(out, shown);
  }
  return out;
}
