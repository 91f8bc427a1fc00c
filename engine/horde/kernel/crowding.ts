import { ALIVE, BORDER, CELL_BITS, CELL_SIZE, END, LARGE_CELL, WALLED } from '../store/layout';
import { AHEAD_X, AHEAD_Y, DENSITIES, STRETCH, TICK, WISH_X, WISH_Y } from '../layout';
import {
  add, all, allWhole, div, first, fixed, fixedWhole, floor, fourth, gather, highHalves, LANES, length, lowHalves, mix, most,
  mul, pick, read, readShorts, second, sub, third, toFloat, toIndex, unit, write, zipHigh, zipLow,
} from './lanes';
import { at, bulk, cell, cellColumns, cells, get, next, put, radius, states, wholeInput, x, y } from './memory';

const CELL_AREA = f32(CELL_SIZE * CELL_SIZE);
/** Walkers slow once the others' squares cover half of the ground ahead, */
const CROWDED = fixed(0.5 * CELL_AREA);
/** and stop when they would cover 1.1 times all of it. Since they stop, a horde is no denser for being larger. */
const PER_JAM = fixed(1 / (1.1 * CELL_AREA - 0.5 * CELL_AREA));
const LOOK_AHEAD = fixed(14);
const PRESSURE = fixed(0.6);
const FIDGET = fixed(f32(0.3) / 2147483648);
/** To one who looks for room, a wall is this much denser than the ground beside it. Empty, it would draw a crowd and hold it. */
const WALL_DENSITY = fixed(1.2);
const BULK = fixedWhole(~WALLED);
const PER_CELL = fixed(1 / f32(CELL_SIZE));
const FIRST_CENTRE = fixed(f32(BORDER) - 0.5);
const SCRAMBLE = fixedWhole(0x9e3779b1);
const NEXT_ROWS = fixedWhole(LANES);

/** The densities of a cell, the one to its right, and the two below those. */
@inline
function densitiesAt(corner: usize): v128 {
  return v128.shuffle<i32>(v128.load(corner), v128.load(at<u64>(corner, cellColumns)), 1, 3, 5, 7);
}

@inline
function bulkOf(density: v128): v128 {
  return toFloat(v128.and(density, BULK));
}

@inline
function orWall(density: v128, wall: v128): v128 {
  return pick(i32x4.shr_s(density, 31), wall, bulkOf(density));
}

/** From the centre of the grid's first cell, in cells. */
@inline
function cellsAhead(position: v128, wish: v128): v128 {
  return add(mul(add(position, mul(wish, LOOK_AHEAD)), PER_CELL), FIRST_CENTRE);
}

/** Reads the ground ahead of each row into its block. The loop is short, so that many cache misses overlap. */
function lookAhead(start: i32, end: i32, wish: usize): void {
  const columns = all(f32(cellColumns));
  for (let row = start; row < end; row += LANES, wish += 16) {
    const aheadX = cellsAhead(read(x, row), read(wish, WISH_X));
    const aheadY = cellsAhead(read(y, row), read(wish, WISH_Y));
    const corner = toIndex(add(mul(floor(aheadY), columns), floor(aheadX)));
    write(wish, AHEAD_X, sub(aheadX, floor(aheadX)));
    write(wish, AHEAD_Y, sub(aheadY, floor(aheadY)));
    write(wish, DENSITIES, densitiesAt(first<u64>(cells, corner)));
    write(wish, DENSITIES + STRETCH, densitiesAt(second<u64>(cells, corner)));
    write(wish, DENSITIES + 2 * STRETCH, densitiesAt(third<u64>(cells, corner)));
    write(wish, DENSITIES + 3 * STRETCH, densitiesAt(fourth<u64>(cells, corner)));
  }
}

/** Slows each row by how full the ground ahead is, and pushes it toward emptier ground. */
export function yieldToDensity(start: i32, end: i32, wish: usize): void {
  lookAhead(start, end, wish);
  const salt = allWhole((wholeInput(TICK) >> 4) * 0x632be5ab);
  let rows = i32x4.add(allWhole(start), i32x4(0, 1, 2, 3));
  for (let row = start; row < end; row += LANES, wish += 16, rows = i32x4.add(rows, NEXT_ROWS)) {
    const a = read(wish, DENSITIES);
    const b = read(wish, DENSITIES + STRETCH);
    const c = read(wish, DENSITIES + 2 * STRETCH);
    const d = read(wish, DENSITIES + 3 * STRETCH);
    const northWest = lowHalves(zipLow(a, b), zipLow(c, d));
    const northEast = highHalves(zipLow(a, b), zipLow(c, d));
    const southWest = lowHalves(zipHigh(a, b), zipHigh(c, d));
    const southEast = highHalves(zipHigh(a, b), zipHigh(c, d));
    let topLeft = bulkOf(northWest);
    let topRight = bulkOf(northEast);
    let bottomLeft = bulkOf(southWest);
    let bottomRight = bulkOf(southEast);
    const across = read(wish, AHEAD_X);
    const down = read(wish, AHEAD_Y);
    const ahead = mix(mix(topLeft, topRight, across), mix(bottomLeft, bottomRight, across), down);
    const others = sub(ahead, toFloat(readShorts(bulk, row)));
    const jam = unit(mul(sub(others, CROWDED), PER_JAM));
    const push = div(PRESSURE, most(others, CROWDED));

    if (i32x4.bitmask(v128.or(v128.or(a, b), v128.or(c, d)))) {
      const wall = mul(most(most(topLeft, topRight), most(bottomLeft, bottomRight)), WALL_DENSITY);
      topLeft = orWall(northWest, wall);
      topRight = orWall(northEast, wall);
      bottomLeft = orWall(southWest, wall);
      bottomRight = orWall(southEast, wall);
    }
    const riseX = mix(sub(topRight, topLeft), sub(bottomRight, bottomLeft), down);
    const riseY = mix(sub(bottomLeft, topLeft), sub(bottomRight, topRight), across);

    const noise = i32x4.mul(v128.xor(rows, salt), SCRAMBLE);
    const awayX = sub(mul(toFloat(noise), FIDGET), mul(riseX, push));
    const awayY = sub(mul(toFloat(i32x4.mul(noise, noise)), FIDGET), mul(riseY, push));
    write(wish, WISH_X, mix(read(wish, WISH_X), awayX, jam));
    write(wish, WISH_Y, mix(read(wish, WISH_Y), awayY, jam));
  }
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
