import { type Content, type Finding, memoized } from 'rollforge';
import type { Enemy } from '../enemies.ts';
import { type Layout, layoutOf } from '../layout.ts';
import { STANDARD_LEGEND, type Zone } from '../zones.ts';
import { about, all } from './findings.ts';

/** The widest and tallest map, in pixels. */
const MAX_EXTENT = 32_768;

/** Faults that leave a map unreadable. */
function* shapeFaults(zone: Zone): Iterable<Finding> {
  const { error } = about('zones', zone);
  const lengths = zone.map.map((row) => row.length);
  const usual = lengths.toSorted((a, b) => a - b)[lengths.length >> 1];
  const seen = new Set(Object.keys({ ...STANDARD_LEGEND, ...zone.legend }));
  for (const key of Object.keys(zone.legend).filter((character) => character.length !== 1)) {
    yield error('bad-map', ['legend', key], `a legend's key is one plain character, and "${key}" is not`);
  }
  for (const [index, row] of zone.map.entries()) {
    if (row.length !== usual)
      yield error(
        'bad-map',
        ['map', index],
        `this row has ${row.length} tiles, but the others have ${usual}`,
      );
    for (const character of row) {
      if (seen.has(character)) continue;
      seen.add(character);
      const hint = `add it to \`legend\`, or use one of: ${Object.keys({ ...STANDARD_LEGEND, ...zone.legend }).join(' ')}`;
      yield error(
        'bad-map',
        ['map', index],
        `"${character}", tile ${row.indexOf(character) + 1} of this row, stands for nothing`,
        hint,
      );
    }
  }
  if (Math.max(usual, lengths.length) * zone.tile_size > MAX_EXTENT) {
    yield error(
      'bad-map',
      ['map'],
      `a map is at most ${MAX_EXTENT} pixels across`,
      'use fewer tiles, or a smaller `tile_size`',
    );
  }
}

/** Whether the player can stand on a tile, or within two tiles of one that is a wall. */
function canApproach({ terrain, reachable }: Layout, x: number, y: number): boolean {
  const steps = terrain.blocked(x, y) ? [-2, -1, 0, 1, 2].map((step) => step * terrain.tileSize) : [0];
  return steps.some((dx) => steps.some((dy) => reachable[terrain.tileAt(x + dx, y + dy)] === 1));
}

const keptLayoutOf = memoized(layoutOf);
const keptShapeFaults = memoized((zone: Zone) => [...shapeFaults(zone)]);

/** Faults that would leave a player stuck. */
function* routeFaults(zone: Zone, enemies: readonly Enemy[]): Iterable<Finding> {
  const { error, warning } = about('zones', zone);
  const layout = keptLayoutOf(zone);
  const starts = layout.marks.filter(({ tile }) => tile.type === 'start');
  if (starts.length !== 1) {
    yield error('bad-map', ['map'], `a map needs one start, \`P\`, and this one has ${starts.length}`);
    return;
  }
  for (const { x, y, tile } of layout.marks) {
    const row = Math.floor(y / zone.tile_size);
    const column = Math.floor(x / zone.tile_size);
    const which = `"${zone.map[row][column]}", tile ${column + 1} of this row,`;
    const needed = tile.type === 'exit' || tile.type === 'boss' || tile.objective;
    if (!canApproach(layout, x, y) && (needed || tile.site || tile.type === 'spawn')) {
      yield (needed ? error : warning)(
        'unreachable',
        ['map', row],
        `${which} cannot be reached from the start`,
        'open a way through the walls',
      );
    }
    if (tile.type === 'wall' && enemies.some(({ id, stats }) => id === tile.enemy && stats.speed > 0)) {
      yield warning(
        'bad-map',
        ['map', row],
        `${which} posts an enemy that walks on a wall`,
        'give that enemy a `stats.speed` of 0',
      );
    }
  }
}

export function* validMaps(content: Content): Iterable<Finding> {
  const enemies = all<Enemy>(content, 'enemies');
  for (const zone of all<Zone>(content, 'zones')) {
    const faults = keptShapeFaults(zone);
    yield* faults.length > 0 ? faults : routeFaults(zone, enemies);
  }
}
