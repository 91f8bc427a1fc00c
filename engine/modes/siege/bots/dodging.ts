// What each way of walking risks from enemies' blasts and shots. `spots` are where the ways lead in `stride` ticks.
import { maths } from 'rollforge';
import type { Point } from 'rollforge/horde';
import type { World } from '../play/world.ts';
import { distanceFrom } from '../rules/shapes/circle.ts';

const BLAST = 12;
/** A lane that is only marked still says where enemies will come. */
const HARMLESS = 0.1;
/** It follows a way for at most this many strides. */
const STRIDES = 4;
/** A blast that is further off than this many ticks matters less. */
const IMMINENT = 20;
/** Getting out early is worth this much beside being out in time. */
const HASTE = 0.25;
const SHOT = 1.2;
const MARGIN = 10;

/** What counts is where a way has led when the blast strikes, so the shortest way out wins and a late one can be crossed. */
export function fearBlasts(world: World, spots: readonly Point[], stride: number, costs: Float64Array): void {
  const { state, player, registry } = world;
  const furthest = player.stats.speed * stride * STRIDES + player.type.radius;
  for (const { region, blow, strikesAt } of state.hazards) {
    const { touches } = registry.shapes[region.shape];
    if (!blow.hostile || distanceFrom(region, player.x, player.y) > region.radius + region.width + furthest)
      continue;
    const wait = strikesAt - state.tick;
    const strides = maths.clamp(Math.round(wait / stride), 1, STRIDES);
    const cost = BLAST * (blow.damage === 0 ? HARMLESS : 1) * (IMMINENT / Math.max(IMMINENT, wait));
    // A patch that already burns is felt further along the way too, which leads out of a wide one.
    const last = wait > 0 ? strides : STRIDES;
    for (let way = 0; way < spots.length; way++) {
      for (let step = 1; step <= last; step++) {
        const x = player.x + (spots[way].x - player.x) * step;
        const y = player.y + (spots[way].y - player.y) * step;
        if (touches(region, x, y, player.type.radius))
          costs[way] += cost * (step === strides ? 1 : HASTE / step);
      }
    }
  }
}

export function fearShots(world: World, spots: readonly Point[], stride: number, costs: Float64Array): void {
  const { state, player } = world;
  for (const shot of state.shots) {
    if (!shot.blow.hostile) continue;
    const dx = shot.x - player.x;
    const dy = shot.y - player.y;
    const size = shot.flight?.radius ?? 0;
    const clearance = player.type.radius + size + MARGIN;
    // A large shot takes longer to get away from, and hurts more.
    const horizon = 2 * stride + size / 2;
    const reach = horizon * (Math.abs(shot.dx) + Math.abs(shot.dy) + player.stats.speed) + clearance;
    for (let way = 0; way < spots.length && dx * dx + dy * dy < reach * reach; way++) {
      const closingX = shot.dx - (spots[way].x - player.x) / stride;
      const closingY = shot.dy - (spots[way].y - player.y) / stride;
      const when = -(dx * closingX + dy * closingY) / (closingX * closingX + closingY * closingY || 1);
      if (when < 0 || when > horizon) continue;
      const missX = dx + closingX * when;
      const missY = dy + closingY * when;
      if (missX * missX + missY * missY < clearance * clearance) costs[way] += SHOT * (1 + size / MARGIN);
    }
  }
}
