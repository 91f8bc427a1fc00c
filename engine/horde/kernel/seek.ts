import { ALIVE } from '../store/layout';
import {
  ENGAGED, FACING_LEFT, FLANKING, GAIT, NOTICE, PATROL, PATROLLING, PLAYER_X, PLAYER_Y, TICK, WISH_SPEED, WISH_X, WISH_Y,
} from '../layout';
import {
  add, all, below, div, first, fixed, fixedLanes, floor, fourth, highHalves, LANES, least, length, lowHalves, mul, ONE, pick,
  read, second, sub, third, toIndex, unit, write, zipHigh, zipLow,
} from './lanes';
import {
  at, flags, gaits, get, headings, homeX, homeY, input, kind, perTile, put, readyAt, states, tileColumns, wholeInput, x, y,
} from './memory';

const RETREAT_WITHIN = fixed(0.7);
const RETREAT_DRIVE = fixed(-0.5);
const FLANK_FROM = fixed(70);
const PER_FLANK_FADE = fixed(1 / f32(160));
/** Neighbours go round by opposite sides. */
const WIDEST_FLANK = fixedLanes(f32x4(-1.5, 1.5, -1.5, 1.5));
const LEAST_DISTANCE = fixed(0.001);
const PATROL_DRIVE: f32 = 0.5;
const HELD = PATROLLING | ENGAGED;
/** Multiplies a byte into each of four. */
const EACH_BYTE = 0x01010101;

@inline
function gaitOf(row: i32): usize {
  return at<f32>(gaits, i32(get<u16>(kind, row)) * GAIT);
}

/** Leaves the flow field's heading as each row's wish. The loop is short, so that many cache misses overlap. */
function readFlow(start: i32, end: i32, wish: usize): void {
  const tiles = all(perTile);
  const columns = all(f32(tileColumns));
  for (let row = start; row < end; row += LANES, wish += 16) {
    const tile = toIndex(add(mul(floor(mul(read(y, row), tiles)), columns), floor(mul(read(x, row), tiles))));
    const flows = zipLow(v128.load64_zero(first<u64>(headings, tile)), v128.load64_zero(second<u64>(headings, tile)));
    const moreFlows = zipLow(v128.load64_zero(third<u64>(headings, tile)), v128.load64_zero(fourth<u64>(headings, tile)));
    write(wish, WISH_X, lowHalves(flows, moreFlows));
    write(wish, WISH_Y, highHalves(flows, moreFlows));
  }
}

/** Wishes each row toward the player: straight if it sees them, and otherwise along the flow field. */
export function seek(start: i32, end: i32, wishes: usize): void {
  readFlow(start, end, wishes);
  const playerX = all(input(PLAYER_X));
  const playerY = all(input(PLAYER_Y));
  const flanking = all(input(FLANKING));
  let held = 0;
  for (let row = start, wish = wishes; row < end; row += LANES, wish += 16) {
    const flowX = read(wish, WISH_X);
    const flowY = read(wish, WISH_Y);
    const sees = f32x4.eq(v128.or(flowX, flowY), all(0));

    const a = v128.load(gaitOf(row));
    const b = v128.load(gaitOf(row + 1));
    const c = v128.load(gaitOf(row + 2));
    const d = v128.load(gaitOf(row + 3));
    const keep = highHalves(zipLow(a, b), zipLow(c, d));
    const flank = least(add(lowHalves(zipHigh(a, b), zipHigh(c, d)), flanking), ONE);

    const dx = sub(playerX, read(x, row));
    const dy = sub(playerY, read(y, row));
    const distance = add(length(dx, dy), LEAST_DISTANCE);
    const retreat = v128.and(below(distance, mul(keep, RETREAT_WITHIN)), RETREAT_DRIVE);
    const drive = div(pick(below(distance, keep), retreat, ONE), distance);
    const fade = unit(mul(sub(distance, FLANK_FROM), PER_FLANK_FADE));
    const aside = mul(mul(flank, fade), WIDEST_FLANK);

    write(wish, WISH_X, pick(sees, mul(sub(dx, mul(dy, aside)), drive), flowX));
    write(wish, WISH_Y, pick(sees, mul(add(dy, mul(dx, aside)), drive), flowY));
    write(wish, WISH_SPEED, lowHalves(zipLow(a, b), zipLow(c, d)));
    held |= face(row, below(pick(sees, dx, flowX), all(0)));
  }
  // A call inside that loop would have every vector saved round it.
  if (!(held & (HELD * EACH_BYTE))) return;
  for (let row = start; row < end; row++) {
    if (i32(get<u8>(flags, row)) & HELD) holdBack(row, at<f32>(wishes, row - start));
  }
}

/** Returns the four rows' flags. */
@inline
function face(row: i32, left: v128): i32 {
  const shorts = i16x8.narrow_i32x4_s(left, left);
  const bytes = i32x4.extract_lane(i8x16.narrow_i16x8_s(shorts, shorts), 0);
  const living = (load<i32>(states + row) & (ALIVE * EACH_BYTE)) * FACING_LEFT;
  const had = load<i32>(flags + row);
  store<i32>(flags + row, (had & ~living) | (bytes & living));
  return had;
}

/** Overrules the wish of a row that is fighting a blocker or on patrol. */
function holdBack(row: i32, wish: usize): void {
  const has = i32(get<u8>(flags, row));
  if (i32(get<u8>(states, row)) != ALIVE) return;
  if (has & ENGAGED) {
    if (get<i32>(readyAt, row) < wholeInput(TICK)) put<u8>(flags, row, u8(has & ~ENGAGED));
    else put<f32>(wish, WISH_SPEED, 0);
  } else if (has & PATROLLING) {
    const dx = input(PLAYER_X) - get<f32>(x, row);
    const dy = input(PLAYER_Y) - get<f32>(y, row);
    if (sqrt<f32>(dx * dx + dy * dy) < get<f32>(gaitOf(row), NOTICE)) put<u8>(flags, row, u8(has & ~PATROLLING));
    else circleHome(row, wish);
  }
}

function circleHome(row: i32, wish: usize): void {
  const outX = get<f32>(x, row) - get<f32>(homeX, row);
  const outY = get<f32>(y, row) - get<f32>(homeY, row);
  const out = sqrt<f32>(outX * outX + outY * outY);
  const stray = min<f32>(2 * (out / max<f32>(get<f32>(gaitOf(row), PATROL), 1) - 1), 2);
  const scale = PATROL_DRIVE / (out * sqrt<f32>(1 + stray * stray));
  const wishX = out < 1 ? PATROL_DRIVE : (-outY - outX * stray) * scale;
  put<f32>(wish, WISH_X, wishX);
  put<f32>(wish, WISH_Y, out < 1 ? 0 : (outX - outY * stray) * scale);
  put<u8>(flags, row, u8((i32(get<u8>(flags, row)) & ~FACING_LEFT) | (wishX < 0 ? FACING_LEFT : 0)));
}
