import type { Point } from 'rollforge/horde';
import type { Hud } from '../../schema/readouts.ts';
import type { Tile } from '../../schema/zones.ts';
import { NOBODY } from '../army/unit.ts';
import type { World } from '../world.ts';

/** The zone's own wave in which a tile's enemy appears. */
export const postWave = ({ rules }: World, tile: Tile): number =>
  Math.min(tile.wave ?? 1, rules.waves.per_zone);

/** How much of the zone's objective is done, counting marked enemies that have yet to appear. */
export function objectiveOf(world: World): Hud['objective'] {
  const { zone, wave } = world.state;
  const kills = world.field.zone.objective?.kills ?? 0;
  const posted = zone.posts.filter((post) => post.objective);
  const toCome = world.field.marks.filter(
    ({ tile }) => tile.enemy && tile.objective && postWave(world, tile) > zone.wave,
  );
  const done = Math.min(kills, zone.kills) + posted.filter((post) => post.enemy === NOBODY).length;
  const isWaiting = toCome.length > 0 && done === kills + posted.length;
  const soonest = Math.min(...toCome.map(({ tile }) => postWave(world, tile)));
  return {
    done,
    total: kills + posted.length + toCome.length,
    next: isWaiting ? wave - zone.wave + soonest : undefined,
  };
}

function placesOf({ field: { horde } }: World, handles: number[]): Point[] {
  const rows = handles.map((handle) => horde.rowOf(handle)).filter((row) => row >= 0);
  return rows.map((row) => ({ x: horde.x[row], y: horde.y[row] }));
}

/** Where the player should go next: the way out, else the boss, else the nearest marked enemy. */
export function goalOf(world: World): Point | undefined {
  const { state, player, field } = world;
  const marked = state.zone.posts.filter((post) => post.objective).map((post) => post.enemy);
  const places = state.zone.exitOpen
    ? field.exits
    : placesOf(world, state.boss ? [state.boss.enemy] : marked);
  const away = ({ x, y }: Point): number => (x - player.x) * (x - player.x) + (y - player.y) * (y - player.y);
  const [nearest] = places.toSorted((a, b) => away(a) - away(b));
  return nearest && { x: nearest.x, y: nearest.y };
}
