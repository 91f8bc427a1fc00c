import { ALIVE, BORDER, CELL_BITS, CELL_SIZE, END, LARGE_CELL, WALLED } from '../store/layout';
import { TICK, WISH_X, WISH_Y } from '../layout';
import {
  add, all, allWhole, div, first, floor, fourth, gather, highHalves, LANES, length, lowHalves, mix, most, mul, pick, read,
  readShorts, second, sub, third, toFloat, toIndex, unit, write, zipHigh, zipLow,
} from './lanes';
import { at, bulk, cell, cellColumns, cells, get, next, put, radius, states, wholeInput, x, y } from './memory';

const CELL_AREA = f32(CELL_SIZE * CELL_SIZE);
/** Walkers slow once the others' squares cover this much of the ground ahead, */
const CROWDED: f32 = 0.5 * CELL_AREA;
/** and stop at this. Since they stop, a horde is no denser for being larger. */
const JAMMED: f32 = 1.1 * CELL_AREA;
const LOOK_AHEAD: f32 = 14;
const PRESSURE: f32 = 0.6;
const FIDGET: f32 = 0.3;
/** To one who looks for room, a wall is this much denser than the ground beside it. Empty, it would draw a crowd and hold it. */
const WALL_DENSITY: f32 = 1.2;

/** The densities of a cell, the one to its right, and the two below those. */
@inline
function densitiesAt(corner: usize): v128 {
  return v128.shuffle<i32>(v128.load(corner), v128.load(at<u64>(corner, cellColumns)), 1, 3, 5, 7);
}

@inline
function bulkOf(density: v128): v128 {
  return toFloat(v128.andnot(density, allWhole(WALLED)));
}

@inline
function orWall(density: v128, wall: v128): v128 {
  return pick(i32x4.shr_s(density, 31), wall, bulkOf(density));
}

/** From the centre of the grid's first cell, in cells. */
@inline
function cellsAhead(position: v128, wish: v128): v128 {
  return add(mul(add(position, mul(wish, all(LOOK_AHEAD))), all(1 / f32(CELL_SIZE))), all(f32(BORDER) - 0.5));
}

/** Slows each row by how full the ground ahead is, and pushes it toward emptier ground. */
export function yieldToDensity(start: i32, end: i32, wish: usize): void {
  const salt = allWhole((wholeInput(TICK) >> 4) * 0x632be5ab);
  for (let row = start; row < end; row += LANES) {
    const wishX = read(wish, WISH_X + row - start);
    const wishY = read(wish, WISH_Y + row - start);
    const aheadX = cellsAhead(read(x, row), wishX);
    const aheadY = cellsAhead(read(y, row), wishY);
    const corner = toIndex(add(mul(floor(aheadY), all(f32(cellColumns))), floor(aheadX)));
    const a = densitiesAt(first<u64>(cells, corner));
    const b = densitiesAt(second<u64>(cells, corner));
    const c = densitiesAt(third<u64>(cells, corner));
    const d = densitiesAt(fourth<u64>(cells, corner));
    const northWest = lowHalves(zipLow(a, b), zipLow(c, d));
    const northEast = highHalves(zipLow(a, b), zipLow(c, d));
    const southWest = lowHalves(zipHigh(a, b), zipHigh(c, d));
    const southEast = highHalves(zipHigh(a, b), zipHigh(c, d));
    const across = sub(aheadX, floor(aheadX));
    const down = sub(aheadY, floor(aheadY));
    const top = mix(bulkOf(northWest), bulkOf(northEast), across);
    const bottom = mix(bulkOf(southWest), bulkOf(southEast), across);
    const others = sub(mix(top, bottom, down), toFloat(readShorts(bulk, row)));
    const jam = unit(mul(sub(others, all(CROWDED)), all(1 / (JAMMED - CROWDED))));

    const densest = most(most(bulkOf(northWest), bulkOf(northEast)), most(bulkOf(southWest), bulkOf(southEast)));
    const wall = mul(densest, all(WALL_DENSITY));
    const topLeft = orWall(northWest, wall);
    const topRight = orWall(northEast, wall);
    const bottomLeft = orWall(southWest, wall);
    const bottomRight = orWall(southEast, wall);
    const riseX = mix(sub(topRight, topLeft), sub(bottomRight, bottomLeft), down);
    const riseY = mix(sub(bottomLeft, topLeft), sub(bottomRight, topRight), across);
    const push = div(all(PRESSURE), most(others, all(CROWDED)));

    const noise = i32x4.mul(v128.xor(i32x4.add(allWhole(row), i32x4(0, 1, 2, 3)), salt), allWhole(0x9e3779b1));
    const awayX = sub(fidget(noise), mul(riseX, push));
    const awayY = sub(fidget(i32x4.mul(noise, noise)), mul(riseY, push));
    write(wish, WISH_X + row - start, mix(wishX, awayX, jam));
    write(wish, WISH_Y + row - start, mix(wishY, awayY, jam));
  }
}

@inline
function fidget(noise: v128): v128 {
  return mul(toFloat(noise), all(FIDGET / 2147483648));
}

const NEIGHBOURS_A_CELL = 4;
const SHOVE: f32 = 0.9;
const QUEUEING: f32 = 3;
const SIDESTEP: f32 = 0.3;

/** Pushes a row out of those that it overlaps, and has it wait for those in its way. */
export function yieldToNeighbours(row: i32, wish: usize): void {
  if (i32(get<u8>(states, row)) != ALIVE || get<i32>(cell, row) == LARGE_CELL) return;
  const atX = get<f32>(x, row);
  const atY = get<f32>(y, row);
  const column = ((i32(atX) - CELL_SIZE / 2) >> CELL_BITS) + BORDER;
  const line = ((i32(atY) - CELL_SIZE / 2) >> CELL_BITS) + BORDER;
  const corner = at<u64>(cells, line * cellColumns + column);
  // Each lane follows the list of one of the four cells round it.
  let links = v128.shuffle<i32>(v128.load(corner), v128.load(at<u64>(corner, cellColumns)), 0, 2, 4, 6);
  let pushX = all(0);
  let pushY = all(0);
  for (let seen = 0; seen < NEIGHBOURS_A_CELL && v128.any_true(links); seen++) {
    // The tiny offset parts rows that stand on the very same spot.
    const dx = add(sub(all(atX), gather(x, links)), mul(toFloat(i32x4.sub(allWhole(row + 1), links)), all(1e-5)));
    const dy = sub(all(atY), gather(y, links));
    const distance = add(length(dx, dy), all(1e-6));
    const apart = add(all(get<f32>(radius, row)), gather(radius, links));
    const depth = v128.andnot(most(sub(apart, distance), all(0)), i32x4.eq(links, allWhole(END)));
    const overlap = div(depth, add(mul(apart, distance), all(1e-9)));
    pushX = add(pushX, mul(dx, overlap));
    pushY = add(pushY, mul(dy, overlap));
    links = gather(next, links);
  }
  const pairs = add(zipLow(pushX, pushY), zipHigh(pushX, pushY));
  const away = add(pairs, highHalves(pairs, pairs));
  const awayX = f32x4.extract_lane(away, 0);
  const awayY = f32x4.extract_lane(away, 1);
  const wishX = get<f32>(wish, WISH_X);
  const wishY = get<f32>(wish, WISH_Y);
  const waiting = f32x4.extract_lane(unit(all(-(awayX * wishX + awayY * wishY) * QUEUEING)), 0);
  const aside = waiting * (row & 1 ? SIDESTEP : -SIDESTEP);
  put<f32>(wish, WISH_X, wishX * (1 - waiting) - wishY * aside + awayX * SHOVE);
  put<f32>(wish, WISH_Y, wishY * (1 - waiting) + wishX * aside + awayY * SHOVE);
}
