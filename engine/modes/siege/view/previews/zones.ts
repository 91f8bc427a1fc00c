import type { Brush, JsonObject, ThumbnailProps } from 'rollforge';
import { PLAIN_COLORS, STANDARD_LEGEND } from '../../schema/zones.ts';
import { nameFrom } from './names.ts';

const TILE_TYPES: Record<string, Pick<Brush, 'type'> & Partial<Brush>> = {
  wall: { type: 'wall' },
  start: { type: 'start', color: '#72dc9b' },
  spawn: { type: 'marker', color: '#ff7a80' },
  boss: { type: 'marker', color: '#d79bff' },
  exit: { type: 'marker', color: '#f2b84b' },
};

const UNPICTURED = '#8fd0ff';

export function zoneBrushes({ value: zone, assetUrl, find }: ThumbnailProps): Brush[] {
  const look: JsonObject = { ...PLAIN_COLORS, ...Object(zone.look) };
  return Object.entries({ ...STANDARD_LEGEND, ...Object(zone.legend) }).map(([character, tile]) => {
    const { type = 'floor', art, ground, enemy, object, site }: JsonObject = Object(tile);
    const resident = find('enemies', enemy) ?? find('objects', object) ?? find('sites', site);
    const isBareWall = type === 'wall' && !art;
    return {
      character,
      type: resident && !resident.art ? 'marker' : 'floor',
      label: String(resident?.name ?? nameFrom(String(art ?? ground ?? type))),
      color:
        resident && !resident.art ? UNPICTURED : String(isBareWall ? look.wall_color : look.ground_color),
      ground: assetUrl(ground ?? (isBareWall && !look.picture ? look.wall : undefined)),
      prop: assetUrl(resident?.art ?? art),
      ...(TILE_TYPES[String(type)] as Partial<Brush>),
    };
  });
}
