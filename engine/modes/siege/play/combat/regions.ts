import { maths } from 'rollforge';
import { registered } from '../../rules/registry.ts';
import type { Area } from '../../schema/readouts.ts';
import type { Blow, Region } from '../../schema/state.ts';
import { GONE } from '../army/unit.ts';
import type { World } from '../world.ts';
import { land } from './strike.ts';

export function areaOf({ registry }: World, { shape, dx, dy, ...region }: Region): Area {
  return { shape: registry.shapes[shape].look, ...region, angle: maths.atan2(dy, dx) };
}

/** Writes the enemies in a region into `out`, and returns how many. */
function enemiesIn({ registry, field: { horde } }: World, region: Region, out: Int32Array): number {
  const shape = registry.shapes[registered(registry.shapes, 'shape', region.shape)];
  if (shape.search) return shape.search(region, horde, out);
  let kept = 0;
  for (
    let index = 0, found = horde.inCircle(region.x, region.y, region.radius, out);
    index < found;
    index++
  ) {
    const row = out[index];
    if (shape.touches(region, horde.x[row], horde.y[row], horde.radius[row])) out[kept++] = row;
  }
  return kept;
}

/** Strikes every enemy in a region, apart from one that has had its hit already. */
export function strikeAll(world: World, region: Region, blow: Blow, spared = -1): void {
  const { buffers } = world.field;
  // A hit may set off a rule that strikes another region, so each takes a buffer of its own.
  const rows = buffers.pop() ?? new Int32Array(world.field.horde.capacity);
  const found = enemiesIn(world, region, rows);
  const statuses = world.bestiary.statusesOf(blow.applies);
  const owner = world.army.unit(blow.owner);
  for (let index = found - 1; index >= 0; index--) {
    if (rows[index] === spared) continue;
    land(world, rows[index], blow, region, owner?.respawn === GONE ? undefined : owner, statuses);
  }
  buffers.push(rows);
}
