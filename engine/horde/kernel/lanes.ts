// Short names for arithmetic on four rows at once. Every operation here is exact by IEEE 754, and none is
// fused or relaxed, so every engine and processor gives the same bits.
import { at, laneLists, nought } from './memory';

export const LANES = 4;

@inline export function all(value: f32): v128 { return f32x4.splat(value); }
@inline export function allWhole(value: i32): v128 { return i32x4.splat(value); }
@inline export function add(a: v128, b: v128): v128 { return f32x4.add(a, b); }
@inline export function sub(a: v128, b: v128): v128 { return f32x4.sub(a, b); }
@inline export function mul(a: v128, b: v128): v128 { return f32x4.mul(a, b); }
@inline export function div(a: v128, b: v128): v128 { return f32x4.div(a, b); }
@inline export function least(a: v128, b: v128): v128 { return f32x4.pmin(a, b); }
@inline export function most(a: v128, b: v128): v128 { return f32x4.pmax(a, b); }
@inline export function below(a: v128, b: v128): v128 { return f32x4.lt(a, b); }
@inline export function floor(a: v128): v128 { return f32x4.floor(a); }
@inline export function toFloat(a: v128): v128 { return f32x4.convert_i32x4_s(a); }
@inline export function pick(test: v128, yes: v128, no: v128): v128 { return v128.bitselect(yes, no, test); }
@inline export function mix(a: v128, b: v128, share: v128): v128 { return add(a, mul(sub(b, a), share)); }
@inline export function length(x: v128, y: v128): v128 { return f32x4.sqrt(add(mul(x, x), mul(y, y))); }

// For a hot loop's constants, at the top of its file. V8 builds a literal vector anew at each use, in three
// instructions, and loads one of these in one.
@inline export function fixedWhole(value: i32): v128 { return allWhole(value | nought); }
@inline export function fixed(value: f32): v128 { return fixedWhole(reinterpret<i32>(value)); }
@inline export function fixedLanes(lanes: v128): v128 { return v128.or(lanes, allWhole(nought)); }

export const ONE = fixed(1);
const INDEX_BASE = fixed(8388608);

/** Keeps values from 0 to 1. */
@inline export function unit(a: v128): v128 { return least(most(a, all(0)), ONE); }

/** Rounds floats from 0 to 2^23 to integers, in two instructions where a conversion takes six. */
@inline export function toIndex(a: v128): v128 { return v128.xor(add(a, INDEX_BASE), INDEX_BASE); }

/** Four rows of a 32-bit column. */
@inline export function read(column: usize, row: i32): v128 { return v128.load(at<i32>(column, row)); }
@inline export function write(column: usize, row: i32, value: v128): void { v128.store(at<i32>(column, row), value); }

/** Four rows of a 16-bit column, widened. */
@inline export function readShorts(column: usize, row: i32): v128 { return v128.load16x4_u(at<u16>(column, row)); }

/** Four rows of an 8-bit column, widened. */
@inline
export function readBytes(column: usize, row: i32): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(at<u8>(column, row))));
}

/** Adds to a list of `count` rows those of four that pass a test, and returns the new count. */
@inline
export function appendRows(list: usize, count: i32, row: i32, test: v128): i32 {
  const passed = i32x4.bitmask(test);
  write(list, count, i32x4.add(allWhole(row), read(laneLists, passed * LANES)));
  return count + popcnt(passed);
}

/** The values of a 32-bit column at four links. At the end of a list, the spare zero before the column. */
@inline
export function gather(column: usize, links: v128): v128 {
  const two = v128.load32_lane(second<i32>(column - 4, links), v128.load32_zero(first<i32>(column - 4, links)), 1);
  return v128.load32_lane(fourth<i32>(column - 4, links), v128.load32_lane(third<i32>(column - 4, links), two, 2), 3);
}

// Two rounds of these turn four records into a vector for each field, or back.
@inline export function zipLow(a: v128, b: v128): v128 { return v128.shuffle<i32>(a, b, 0, 4, 1, 5); }
@inline export function zipHigh(a: v128, b: v128): v128 { return v128.shuffle<i32>(a, b, 2, 6, 3, 7); }
@inline export function lowHalves(a: v128, b: v128): v128 { return v128.shuffle<i64>(a, b, 0, 2); }
@inline export function highHalves(a: v128, b: v128): v128 { return v128.shuffle<i64>(a, b, 1, 3); }

// The record of type T that one lane's index names.
@inline export function first<T>(table: usize, index: v128): usize { return at<T>(table, i32x4.extract_lane(index, 0)); }
@inline export function second<T>(table: usize, index: v128): usize { return at<T>(table, i32x4.extract_lane(index, 1)); }
@inline export function third<T>(table: usize, index: v128): usize { return at<T>(table, i32x4.extract_lane(index, 2)); }
@inline export function fourth<T>(table: usize, index: v128): usize { return at<T>(table, i32x4.extract_lane(index, 3)); }
