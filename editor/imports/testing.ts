// Files as Tiled and Aseprite write them, for tests.
import { PNG } from 'pngjs';
import { encodeText } from '../../engine/packs/text.ts';
import type { Upload } from './uploads.ts';

export const textFile = (name: string, text: string | object): Upload => ({
  name,
  bytes: encodeText(typeof text === 'string' ? text : JSON.stringify(text)),
});

/** `colorAt` gives `0xRRGGBBAA`. */
export function pictureFile(
  name: string,
  width: number,
  height: number,
  colorAt = (_x: number, _y: number) => 0,
): Upload {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    png.data.writeUInt32BE(colorAt(at % width, Math.floor(at / width)), 4 * at);
  return { name, bytes: PNG.sync.write(png) };
}

/** Four tiles of 8 x 8: sand, brick, water with a collision shape, and one that is red in its top left corner. */
export const TILES = pictureFile('tiles.png', 16, 16, (x, y) => {
  if (y < 8 && x < 8) return (x * 3 + y * 5) % 11 ? 0xd8b878ff : 0xc4a060ff;
  if (y < 8) return y % 4 === 3 || x % 8 === (y < 4 ? 3 : 7) ? 0x403040ff : 0x806070ff;
  if (x < 8) return (x + y) % 6 ? 0x3070c0ff : 0x80b0f0ff;
  return x < 12 && y < 12 ? 0xff0000ff : 0;
});

export const TILESET = textFile(
  'tiles.tsx',
  `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cave" tilewidth="8" tileheight="8" tilecount="4" columns="2">
 <image source="../art/tiles.png" width="16" height="16"/>
 <tile id="2"><objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <wangsets><wangset name="Land" type="corner">
  <wangcolor name="Sand"/><wangcolor name="Water"/>
  <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="2" wangid="0,2,0,1,0,2,0,2"/>
 </wangset></wangsets>
</tileset>`,
);

export const tmx = (layers: string, attributes = 'width="4" height="3"'): Upload =>
  textFile(
    'cave.tmx',
    `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" tilewidth="8" tileheight="8" ${attributes}>
 <tileset firstgid="1" source="sets/tiles.tsx"/>
 ${layers}
</map>`,
  );

/** The JSON of a row of `count` frames, 16 x 16 each, in `blob.png`. */
export const asepriteJson = (count: number, frameTags: object[] = []) => ({
  frames: Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `blob ${index}.aseprite`,
      {
        frame: { x: 16 * index, y: 0, w: 16, h: 16 },
        rotated: false,
        trimmed: false,
        spriteSourceSize: { x: 0, y: 0, w: 16, h: 16 },
        sourceSize: { w: 16, h: 16 },
        duration: 100 + 10 * index,
      },
    ]),
  ),
  meta: { image: 'C:\\art\\blob.png', size: { w: 16 * count, h: 16 }, scale: '1', frameTags },
});
