// Where the greedy bot steps: of eight ways and standing still, the one that best trades danger against its destination.

import type { Point } from 'rollforge/horde';
import { typeAt } from '../play/enemies/bestiary.ts';
import type { World } from '../play/world.ts';
import { distanceFrom } from '../rules/shapes/circle.ts';
import type { Rank } from '../schema/names.ts';

/** As a player with four keys can walk. */
export const WAYS: readonly Point[] = [0, 1, -1].flatMap((x) => [0, 1, -1].map((y) => ({ x, y })));

const MENACE: Record<Rank, number> = { swarm: 0.25, fodder: 1, elite: 2.5, 'mini-boss': 5, boss: 8 };
/** How many ticks of walking it imagines. */
const LOOK_AHEAD = 10;
/** Enemies farther than this from a spot, edge to edge, are no threat there. */
const COMFORT = 110;
const TELEGRAPH = 12;
const SHOT = 1.2;
const WALL = 0.35;
const STICKINESS = 0.08;

const seen = new Int32Array(400);
const spots: Point[] = WAYS.map(() => ({ x: 0.5, y: 0.5 }));
const costs = new Float64Array(WAYS.length);

function fearEnemies(world: World): void {
  const { player } = world;
  const { horde } = world.field;
  const found = horde.inCircle(player.x, player.y, COMFORT + player.stats.speed * LOOK_AHEAD, seen);
  for (let index = 0; index < found; index++) {
    const row = seen[index];
    const type = typeAt(world, row);
    const menace = type.damage === 0 ? 0 : MENACE[type.rank];
    const reach = type.hordeKind.radius + player.type.radius + COMFORT;
    const x = horde.x[row] + horde.vx[row] * (LOOK_AHEAD / 2);
    const y = horde.y[row] + horde.vy[row] * (LOOK_AHEAD / 2);
    const weight = menace / (8 * COMFORT * COMFORT * COMFORT);
    for (let way = 0; way < spots.length; way++) {
      const dx = x - spots[way].x;
      const dy = y - spots[way].y;
      const depth = reach - Math.sqrt(dx * dx + dy * dy);
      // Twice the depth or else zero, without a test that could not be predicted.
      const nearness = depth + Math.abs(depth);
      costs[way] += weight * nearness * nearness * nearness;
    }
  }
}

/** Counts the danger at several distances along each way, so that the shortest way out of a wide blast wins. */
function fearHazards({ state, player, registry }: World): void {
  for (const { region, blow } of state.hazards) {
    const { touches } = registry.shapes[region.shape];
    const harm = !blow.hostile ? 0 : blow.damage === 0 ? 0.05 : 1;
    for (let way = 0; way < spots.length && harm > 0; way++) {
      for (let stride = 1; stride <= 4; stride++) {
        const x = player.x + (spots[way].x - player.x) * stride;
        const y = player.y + (spots[way].y - player.y) * stride;
        if (touches(region, x, y, player.type.radius)) costs[way] += (TELEGRAPH * harm) / (stride * stride);
      }
    }
  }
}

function fearObjects({ objects, player }: World): void {
  for (const { x, y, type } of objects.count > 0 ? objects.all() : []) {
    for (let way = 0; way < spots.length && type.object?.harmful; way++)
      if (distanceFrom(spots[way], x, y) < type.radius + 2 * player.type.radius) costs[way] += TELEGRAPH / 2;
  }
}

function fearShots({ state, player }: World): void {
  for (const shot of state.shots) {
    if (!shot.blow.hostile) continue;
    const dx = shot.x - player.x;
    const dy = shot.y - player.y;
    const closing = Math.abs(shot.dx) + Math.abs(shot.dy) + player.stats.speed;
    const reach = 2 * LOOK_AHEAD * closing + player.type.radius + 10;
    for (let way = 0; way < spots.length && dx * dx + dy * dy < reach * reach; way++) {
      const closingX = shot.dx - (spots[way].x - player.x) / LOOK_AHEAD;
      const closingY = shot.dy - (spots[way].y - player.y) / LOOK_AHEAD;
      const when = -(dx * closingX + dy * closingY) / (closingX * closingX + closingY * closingY || 1);
      if (when < 0 || when > 2 * LOOK_AHEAD) continue;
      const missX = dx + closingX * when;
      const missY = dy + closingY * when;
      if (Math.sqrt(missX * missX + missY * missY) < player.type.radius + 10) costs[way] += SHOT;
    }
  }
}

/** The index in `WAYS` to walk. `wish` points where it wants to go, and is as long as that matters. */
export function bestWay(world: World, wish: Point, current: number): number {
  const { player, field } = world;
  const stride = Math.max(1, player.stats.speed * LOOK_AHEAD);
  for (let way = 0; way < WAYS.length; way++) {
    const { x, y } = WAYS[way];
    const scale = x !== 0 && y !== 0 ? stride * Math.SQRT1_2 : stride;
    const spot = spots[way];
    spot.x = player.x;
    spot.y = player.y;
    for (let part = 0; part < 4; part++) field.terrain.slide(spot, (x * scale) / 4, (y * scale) / 4);
    const gain = ((spot.x - player.x) * wish.x + (spot.y - player.y) * wish.y) / stride;
    const cornered = field.terrain.blocked(player.x + x * scale * 2, player.y + y * scale * 2);
    costs[way] = (cornered ? WALL : 0) - gain - (way === current || way === 0 ? STICKINESS : 0);
  }
  fearEnemies(world);
  fearHazards(world);
  fearShots(world);
  fearObjects(world);
  let best = 0;
  for (let way = 1; way < WAYS.length; way++) if (costs[way] < costs[best]) best = way;
  return best;
}
