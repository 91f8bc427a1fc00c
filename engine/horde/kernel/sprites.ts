import { ALIVE } from '../store/layout';
import {
  FLASH_SHIFT, MAX_KINDS, MAX_TINTS, MIRRORED, PHASE_SHIFT, STEP_SCALE, STRIKE_SHIFT, STRIKE_TICKS,
} from '../frames/look';
import { FACING_LEFT } from '../layout';
import { add, all, allWhole, fixed, fixedLanes, fixedWhole, mul, read, write } from './lanes';
import {
  at, cooldowns, flags, found, get, hurtAt, kind, looks, mark, places, put, readyAt, spriteSteps, states, statesBefore,
  vx, vy, x, y,
} from './memory';

/** Sprites are worked out in 16-bit lanes. */
const GROUP = 8;
/** Adding this leaves a small signed number, rounded, in a float's low bits. */
const WHOLE: f32 = 12582912;

@inline function allShort(value: i32): v128 { return i16x8.splat(i16(value)); }
@inline function fixedShort(value: i32): v128 { return fixedWhole(value * 0x10001); }

const WHOLES = fixed(WHOLE);
const STEP_UNITS = fixed(f32(STEP_SCALE));
const LIVING = fixedShort(ALIVE);
const FIRST_PLACE = fixedShort(1);
const LAST_KIND = fixedShort(MAX_KINDS - 1);
const LAST_TINT = fixedShort(MAX_TINTS - 1);
const FLASH_TICKS = fixedShort(3);
const FACING = fixedShort(FACING_LEFT);
const LOW_BYTES = fixedWhole(0xff);
const PHASES = fixedLanes(i16x8.shl(i16x8(0, 1, 2, 3, 4, 5, 6, 7), PHASE_SHIFT));
const NEXT_PHASES = fixedShort(GROUP << PHASE_SHIFT);

@inline function zipLow(a: v128, b: v128): v128 { return v128.shuffle<i16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11); }
@inline function zipHigh(a: v128, b: v128): v128 { return v128.shuffle<i16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15); }

/** Eight of a column, times `scale`, plus `offset` less `WHOLE`, rounded and kept from 0 to 65535. */
@inline
function placed(column: usize, row: i32, scale: v128, offset: v128): v128 {
  const low = i32x4.sub(add(mul(read(column, row), scale), offset), WHOLES);
  const high = i32x4.sub(add(mul(read(column, row + 4), scale), offset), WHOLES);
  return i16x8.narrow_i32x4_u(low, high);
}

/** The low bytes of eight velocities, in units of a step. */
@inline
function stepped(column: usize, row: i32): v128 {
  const low = v128.and(add(mul(read(column, row), STEP_UNITS), WHOLES), LOW_BYTES);
  const high = v128.and(add(mul(read(column, row + 4), STEP_UNITS), WHOLES), LOW_BYTES);
  return i16x8.narrow_i32x4_u(low, high);
}

/** All ones where a value is from `least` to `most`. */
@inline
function within(values: v128, least: v128, most: v128): v128 {
  return i16x8.eq(i16x8.min_u(i16x8.max_u(values, least), most), values);
}

/** Few rows have just struck, so they are marked one by one. */
@inline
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
  const units = all(scale);
  const fromLeft = all(WHOLE - left * scale);
  const fromTop = all(WHOLE - top * scale);
  const right = allShort(i32(width * scale));
  const bottom = allShort(i32(height * scale));
  const now = allWhole(tick);
  const enough = gaps ? GROUP / 2 : GROUP;
  let out = listed;
  let phases = PHASES;
  for (let row = start; row < end; row += GROUP, phases = i16x8.add(phases, NEXT_PHASES)) {
    const across = placed(x, row, units, fromLeft);
    const down = placed(y, row, units, fromTop);
    const alive = i16x8.eq(v128.load8x8_u(states + row), LIVING);
    const seen = v128.and(v128.and(within(across, FIRST_PLACE, right), within(down, FIRST_PLACE, bottom)), alive);
    const shown = i16x8.bitmask(seen);
    if (shown == 0) continue;
    write(places, out, zipLow(v128.and(across, seen), v128.and(down, seen)));
    write(places, out + 4, zipHigh(v128.and(across, seen), v128.and(down, seen)));

    v128.store(at<u16>(spriteSteps, out), v128.or(stepped(vx, row), i16x8.shl(stepped(vy, row), 8)));

    const low = v128.or(i16x8.min_u(v128.load(at<u16>(kind, row)), LAST_KIND), phases);
    const tint = i16x8.min_u(v128.load(at<u16>(mark, row)), LAST_TINT);
    const since = i16x8.narrow_i32x4_u(i32x4.sub(now, read(hurtAt, row)), i32x4.sub(now, read(hurtAt, row + 4)));
    const flash = i16x8.shl(i16x8.sub_sat_u(FLASH_TICKS, since), FLASH_SHIFT - 16);
    const facing = v128.and(v128.load8x8_u(flags + row), FACING);
    const high = v128.or(v128.or(tint, flash), i16x8.shl(facing, ctz(MIRRORED / FACING_LEFT) - 16));
    write(looks, out, zipLow(low, high));
    write(looks, out + 4, zipHigh(low, high));
    if (v128.any_true(i32x4.gt_s(i32x4.max_s(read(readyAt, row), read(readyAt, row + 4)), now))) markStrikers(row, out, tick);

    out = popcnt(shown) >= enough ? out + GROUP : closeUp(out, shown);
  }
  return out;
}

/** Lists in `found` the rows that were alive at the last call and are not now, and returns their number. */
export function listGone(rows: i32): i32 {
  let count = 0;
  for (let row = 0; row < rows; row += 16) {
    const now = v128.load(states + row);
    let gone = i8x16.bitmask(i16x8.shl(v128.andnot(v128.load(statesBefore + row), now), 7 - ctz(ALIVE)));
    v128.store(statesBefore + row, now);
    for (; gone; gone &= gone - 1) put<i32>(found, count++, row + ctz(gone));
  }
  return count;
}
