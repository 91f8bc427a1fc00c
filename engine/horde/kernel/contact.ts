// Where rows meet one body, whose place and size `area` holds.
import {
  AREA_RADIUS, AREA_X, AREA_Y, GAIT, MAX_STEP, MELEE_REACH, SPEED, STRIKE_SLACK, STUNNED, TICK,
} from '../layout';
import { area, flags, found, gaits, get, kind, put, radius, readyAt, vx, vy, wholeInput, x, y } from './memory';
import { given, inCircle } from './search';

/** How far ahead of a blocker's edge rows are looked for. A faster one is pushed back out a tick later. */
const BLOCK_MARGIN: f32 = 4;
const MOST_SHOVE: f32 = 6;

@inline
function gait(row: i32, place: i32): f32 {
  return get<f32>(gaits, i32(get<u16>(kind, row)) * GAIT + place);
}

@inline
function near(margin: f32, rows: i32): i32 {
  put<f32>(area, AREA_RADIUS, given(AREA_RADIUS) + margin);
  return inCircle(rows, rows);
}

@inline
function withinStep(velocity: f32): f32 {
  return min<f32>(max<f32>(velocity, -f32(MAX_STEP)), f32(MAX_STEP));
}

/** Turns aside each row whose next step would end inside the body, unless it has one of the flags `passes`. */
export function block(rows: i32, passes: i32): void {
  const size = given(AREA_RADIUS);
  for (let index = near(BLOCK_MARGIN, rows) - 1; index >= 0; index--) {
    const row = get<i32>(found, index);
    const stepX = get<f32>(vx, row);
    const stepY = get<f32>(vy, row);
    const across = get<f32>(x, row) + stepX - given(AREA_X);
    const dx: f32 = across == 0 ? 1e-3 : across;
    const dy = get<f32>(y, row) + stepY - given(AREA_Y);
    const distance = sqrt<f32>(dx * dx + dy * dy);
    const depth = size + get<f32>(radius, row) - distance;
    if (!(depth > 0) || i32(get<u8>(flags, row)) & passes || gait(row, SPEED) == 0) continue;
    const inward = max<f32>(-(stepX * dx + stepY * dy) / distance, -MOST_SHOVE);
    const shove = min<f32>(depth, inward + MOST_SHOVE) / (distance + 1e-9);
    put<f32>(vx, row, withinStep(stepX + dx * shove));
    put<f32>(vy, row, withinStep(stepY + dy * shove));
  }
}

/** Lists the rows that are ready and near enough to strike the body by hand. None reaches past `longest`. */
export function strikers(rows: i32, longest: i32, passes: i32): i32 {
  const size = given(AREA_RADIUS) + f32(STRIKE_SLACK);
  const count = near(f32(longest + STRIKE_SLACK), rows);
  const tick = wholeInput(TICK);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const row = get<i32>(found, index);
    const dx = get<f32>(x, row) - given(AREA_X);
    const dy = get<f32>(y, row) - given(AREA_Y);
    const reach = gait(row, MELEE_REACH);
    const range = reach + get<f32>(radius, row) + size;
    const isReady = i32(get<i32>(readyAt, row) <= tick) & i32(!(i32(get<u8>(flags, row)) & (STUNNED | passes)));
    put<i32>(found, kept, row);
    kept += isReady & i32(reach >= 0) & i32(dx * dx + dy * dy <= range * range);
  }
  return kept;
}
