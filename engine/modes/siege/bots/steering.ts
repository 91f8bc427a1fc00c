// Where the greedy bot steps: of eight ways and standing still, the one that best trades danger against its destination.

import { type Point, scratchPoint } from 'rollforge/horde';
import { typeAt } from '../play/enemies/bestiary.ts';
import type { World } from '../play/world.ts';
import { distanceFrom } from '../rules/shapes/circle.ts';
import type { Rank } from '../schema/names.ts';
import { fearBlasts, fearShots } from './dodging.ts';

/** As a player with four keys can walk. */
export const WAYS: readonly Point[] = [0, 1, -1].flatMap((x) => [0, 1, -1].map((y) => ({ x, y })));

const MENACE: Record<Rank, number> = { swarm: 0.25, fodder: 1, elite: 2.5, 'mini-boss': 5, boss: 8 };
/** How many ticks of walking it imagines. */
const LOOK_AHEAD = 10;
/** Enemies farther than this from a spot, edge to edge, are no threat there. */
const COMFORT = 110;
const TRAP = 6;
const WALL = 0.35;
const STICKINESS = 0.08;

const seen = new Int32Array(400);
const spots: Point[] = WAYS.map(scratchPoint);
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

function fearObjects({ objects, player }: World): void {
  for (const { x, y, type } of objects.count > 0 ? objects.all() : []) {
    for (let way = 0; way < spots.length && type.object?.harmful; way++)
      if (distanceFrom(spots[way], x, y) < type.radius + 2 * player.type.radius) costs[way] += TRAP;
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
  fearBlasts(world, spots, LOOK_AHEAD, costs);
  fearShots(world, spots, LOOK_AHEAD, costs);
  fearObjects(world);
  let best = 0;
  for (let way = 1; way < WAYS.length; way++) if (costs[way] < costs[best]) best = way;
  return best;
}
