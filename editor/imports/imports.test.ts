import { gzipSync, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { zoneBrushes } from '../../engine/modes/siege/view/previews/zones.ts';
import { spriteSheetFor } from '../../engine/site/asset-url.ts';
import { readUpload } from '../model/assets.ts';
import { writtenManifest } from '../model/manifest.ts';
import { createDefinition } from '../model/operations.ts';
import { putInto } from '../model/put-into.ts';
import { freePackId } from '../model/reach.ts';
import { setFields } from '../model/set-fields.ts';
import { starterGame } from '../model/starter-games.ts';
import { startingPoint } from '../model/starting-point.ts';
import { errorsOf, projectOf, projectWith, textIn } from '../model/testing.ts';
import { painted } from '../previews/map/grid.ts';
import { mapOf } from '../previews/map/map-field.ts';
import { mapValues, paintsOf } from '../previews/map/paints.ts';
import { readAsepriteSheet } from './aseprite/read-sheet.ts';
import { guessRoles, writeSheet } from './aseprite/write.ts';
import { asepriteJson, pictureFile, TILES, TILESET, textFile, tmx } from './testing.ts';
import { guessMeanings, layOut } from './tiled/meanings.ts';
import { readTiledMap } from './tiled/read-map.ts';
import { writeMap } from './tiled/write.ts';

const OFFERED = { brushes: zoneBrushes };
const NEW_ZONE = { mode: 'siege', kind: 'zones', value: () => ({}) };
const newGame = () => projectOf(starterGame('siege', 'moon', 'Moon: $& #1'));
const edit = (project, change) => {
  project.draft.change('Test', change);
  project.checkNow();
};
const problemsOf = (project) => project.checked.value.problems.map(({ message }) => message);

function paintsFor(project, holder) {
  const field = mapOf(project, holder, OFFERED);
  return { field, paints: paintsOf(project, holder, OFFERED, field) };
}

describe('a Tiled map', () => {
  const project = newGame();
  const { field, paints } = paintsFor(project, NEW_ZONE);
  const read = (map, ...more) => readTiledMap([map, TILESET, TILES, ...more], 256);
  const laidOut = (map) => layOut(map, guessMeanings(map, paints), paints);
  const GIDS = [1, 1, 1, 3, 1, 1, 1, 1, 3, 1, 1, 1];
  const BYTES = new Uint8Array(Uint32Array.from(GIDS).buffer);
  const base64 = (bytes) => `\n   ${Buffer.from(bytes).toString('base64')}\n  `;
  const layer = (data, name = 'Ground') => `<layer name="${name}" width="4" height="3">${data}</layer>`;
  const csv = (gids, name) => layer(`<data encoding="csv">\r\n${gids.join(',\r\n')}\r\n</data>`, name);
  const json = (fields) =>
    textFile('cave.json', {
      type: 'map',
      width: 4,
      height: 3,
      tilewidth: 8,
      tileheight: 8,
      tilesets: [
        {
          firstgid: 1,
          name: 'cave',
          image: 'TILES.PNG',
          tilewidth: 8,
          tileheight: 8,
          tiles: [{ id: 2, properties: [{ name: 'walkable', type: 'bool', value: false }] }],
        },
      ],
      layers: [{ type: 'tilelayer', name: 'Ground', width: 4, height: 3, ...fields }],
    });

  test.each([
    ['CSV', tmx(csv(GIDS))],
    ['tile elements', tmx(layer(`<data>${GIDS.map((gid) => `<tile gid="${gid}"/>`).join('')}</data>`))],
    ['base64', tmx(layer(`<data encoding="base64">${base64(BYTES)}</data>`))],
    ['gzip', tmx(layer(`<data encoding="base64" compression="gzip">${base64(gzipSync(BYTES))}</data>`))],
    ['zlib', tmx(layer(`<data encoding="base64" compression="zlib">${base64(zlibSync(BYTES))}</data>`))],
    ['JSON', json({ data: GIDS })],
    [
      'JSON with zlib',
      json({ data: base64(zlibSync(BYTES)).trim(), encoding: 'base64', compression: 'zlib' }),
    ],
    [
      'chunks',
      tmx(
        layer(`<data encoding="csv"><chunk x="-5" y="-2" width="3" height="3">0,1,1,0,1,1,0,3,1</chunk>
          <chunk x="-2" y="-2" width="2" height="3">1,3,1,1,1,1</chunk></data>`),
        'infinite="1" width="30" height="20"',
      ),
    ],
  ])('reads the same from %s', (_, file) => {
    expect(laidOut(read(file)).rows).toEqual(['...#', '.P..', '#...']);
  });

  test.each([
    [0, [8, 0, 0, 8, 3, 2]],
    [0x80000000, [-8, 0, 0, 8, 11, 2]],
    [0x40000000, [8, 0, 0, -8, 3, 10]],
    [0x10000000, [8, 0, 0, 8, 3, 2]],
    // A quarter turn clockwise, which takes the top left corner to the top right.
    [0xa0000000, [0, 8, -8, 0, 11, 2]],
  ])('places a tile with the flags %i, in a group', (flags, matrix) => {
    const inner = csv([flags + 4, ...new Array(11).fill(0)]);
    const map = read(
      tmx(`<group offsetx="3" offsety="2" opacity="0.5" tintcolor="#ff8000">${inner}</group>`),
    );
    const { stamp } = map.placements.at(-1);
    expect(stamp).toMatchObject({ cut: { x: 8, y: 8, width: 8 }, opacity: 0.5, tints: ['#ff8000'] });
    expect(stamp.matrix.map((value) => value + 0)).toEqual(matrix);
  });

  test('offers the tiles of each terrain', () => {
    const traits = read(tmx(csv(GIDS))).parts.filter(({ type }) => type === 'trait');
    expect(traits.map(({ label, count }) => `${label} ${count}`)).toEqual([
      'Sand 10',
      'Water 2',
      'With collision shapes 2',
    ]);
  });

  test('becomes a zone, with its walls, start, exit and enemies guessed', () => {
    const template = textFile(
      'foe.tx',
      '<template><tileset firstgid="1" source="tiles.tsx"/><object name="Slime 1" gid="4" width="8" height="8"/></template>',
    );
    const objects = `
      <objectgroup name="Collisions" visible="0">
        <object x="0" y="1" width="48" height="2"/><object x="28" y="12"><polyline points="0,0 0,16"/></object>
      </objectgroup>
      <objectgroup name="Things" parallaxx="2">
        <object name="PlayerStart" x="4" y="12"><point/></object>
        <object class="Goal" x="0" y="24" width="8" height="8"/><object type="Goal" x="44" y="28"/>
        <object template="foe.tx" x="16" y="24"><properties><property name="hp" type="int" value="7"/></properties></object>
        <object x="0" y="0"><text>Hello</text></object>
      </objectgroup>`;
    const map = read(tmx(objects, 'width="6" height="4"'), template);
    const { rows, notes } = laidOut(map);
    expect([...map.notes, ...notes].join('\n')).toMatch(
      /parallax.*text objects.*: hp\..*Exit that cannot be reached/s,
    );
    const game = newGame();
    const imported = {
      name: 'Cave',
      values: mapValues(field, rows, paints),
      picture: { field: 'look.picture', bytes: TILES.bytes },
    };
    edit(game, (files) => writeMap(game, files, NEW_ZONE, imported));
    expect(game.loaded.definition('zones', 'moon:cave').value()).toMatchObject({
      map: ['######', 'P..#..', '..L#..', 'X..#..'],
      legend: { L: { enemy: 'moon:slime' } },
      look: { picture: 'moon:art/maps/cave.png' },
    });
    expect([problemsOf(game), writtenManifest(game.draft.files.value).requires]).toEqual([[], undefined]);

    const again = {
      ...imported,
      values: [[['map'], ['P.']]],
      picture: { ...imported.picture, bytes: TILESET.bytes },
    };
    for (const id of ['moon:cave', 'moon:garden']) {
      const record = game.loaded.definition('zones', id);
      edit(game, (files) => writeMap(game, files, { ...NEW_ZONE, record }, again));
      expect(game.loaded.definition('zones', id).value().map).toEqual(['P.']);
    }
    expect([...game.draft.files.value].filter(([path]) => path.startsWith('art/maps/'))).toEqual([
      ['art/maps/cave.png', TILESET.bytes],
      ['art/maps/cave-2.png', TILESET.bytes],
    ]);
  });

  test.each([
    [[tmx(csv(GIDS))], 'cave.tmx also needs: tiles.tsx'],
    [[tmx(csv(GIDS)), TILESET], 'cave.tmx also needs: tiles.png'],
    [[TILESET, TILES], 'no Tiled map among'],
    [[textFile('a.tmx', '<map><layer></map>')], /a.tmx is not valid XML.*line 1/],
    [[textFile('a.tmj', '{"width": ')], 'a.tmj is not valid JSON'],
    [[textFile('a.tmx', '<svg/>')], 'a.tmx is not a Tiled map'],
    [[textFile('a.tmx', '<map orientation="hexagonal" tilewidth="8" tileheight="8"/>')], 'is hexagonal'],
    [[tmx('', 'width="300" height="2"')], '300 x 2 tiles'],
    [[tmx(layer('<data encoding="base64" compression="zstd">AA==</data>'))], 'compressed with zstd'],
    [[tmx(layer('<data encoding="base64" compression="zlib">!!</data>'))], 'damaged'],
    [[tmx(csv(GIDS.slice(1)))], 'has 11 tiles, but its size needs 12'],
    [[tmx(csv(GIDS.with(0, 9))), TILESET, TILES], 'tile 8 of "cave", which lies outside tiles.png'],
    [[tmx(csv(GIDS)), TILESET, pictureFile('tiles.png', 32, 32)], 'is 32 x 32, but the tileset'],
    [[tmx(csv(GIDS)), TILESET, textFile('tiles.png', 'words')], 'tiles.png is not a picture'],
  ])('is refused with the cause %#', (files, cause) => {
    expect(() => readTiledMap(files, 256)).toThrow(cause);
  });
});

describe('an Aseprite sheet', () => {
  const IMAGE = pictureFile('blob.png', 64, 16);
  const read = (data, image = IMAGE) => readAsepriteSheet([textFile('blob.json', data), image]);
  const withTag = (tag) => asepriteJson(4, [{ name: 'a', from: 1, to: 3, ...tag }]);

  test.each([
    [
      { direction: 'pingpong' },
      { from: 1, to: 3, direction: 'ping-pong', loop: true, durations: [110, 120, 130] },
    ],
    [
      { direction: 'pingpong', repeat: '1' },
      { from: 1, to: 3, direction: 'forward', loop: false },
    ],
    [
      { direction: 'pingpong_reverse', repeat: '3' },
      { frames: [3, 2, 1, 2, 3, 2, 1], loop: false },
    ],
    [
      { direction: 'reverse', repeat: '2' },
      { frames: [3, 2, 1, 3, 2, 1], direction: 'forward' },
    ],
  ])('plays a tag with %j', (tag, animation) => {
    expect(read(withTag(tag)).tags[0].animation).toMatchObject(animation);
  });

  test('keeps its frames in order when a tool has sorted the keys', () => {
    const { frames, meta } = asepriteJson(12);
    const sorted = Object.fromEntries(Object.entries(frames).sort());
    const sheet = read({ frames: sorted, meta }, pictureFile('blob.png', 192, 16));
    expect(sheet.frames.map(({ x }) => x / 16)).toEqual([...new Array(12).keys()]);
  });

  test('animates a new enemy, with trimmed frames and its tags guessed', () => {
    const tags = ['Run_Down', 'RunRight', 'Attack01', 'Death'].map((name, from) => ({ name, from, to: 3 }));
    const { frames, meta } = asepriteJson(4, tags);
    const trimmed = {
      frame: { x: 48, y: 0, w: 12, h: 10 },
      spriteSourceSize: { x: 3, y: 5, w: 10, h: 8 },
      sourceSize: { w: 16, h: 16 },
    };
    const sheet = read({
      frames: Object.values(frames).with(3, trimmed),
      meta: { ...meta, slices: [{ name: 'hit' }] },
    });
    const game = newGame();
    edit(game, (files) =>
      writeSheet(
        game,
        files,
        { mode: 'siege', kind: 'enemies' },
        { name: 'Blob', sheet, roles: guessRoles(sheet.tags) },
      ),
    );
    const { animations } = spriteSheetFor(
      game.loaded,
      game.loaded.definition('enemies', 'moon:blob').value().art,
    );
    expect([problemsOf(game), sheet.notes]).toEqual([[], ['Slices and their pivots: hit.']]);
    expect([...animations].map(([name, { steps, loop }]) => `${name} ${steps.length} ${loop}`)).toEqual([
      'run-down 4 true',
      'walk 3 true',
      'strike 2 false',
      'die 1 false',
    ]);
    expect(animations.get('die').steps).toEqual([
      { ms: 100, frame: { x: 49, y: 1, width: 10, height: 8, left: 3, top: 5 } },
    ]);
  });

  test.each([
    [() => readAsepriteSheet([IMAGE]), 'no .json'],
    [() => readAsepriteSheet([textFile('a.json', asepriteJson(4))]), 'also needs: blob.png'],
    [() => read({ layers: [] }), 'lists no frames'],
    [() => read(asepriteJson(3)), 'is 64 x 16, but blob.json was written for a picture of 48 x 16'],
    [() => read(withTag({ to: 4 })), 'has frames 2 to 5, but the sheet has 4'],
    [() => read({ frames: [{ frame: { x: 60, y: 0, w: 8, h: 8 } }] }), 'lies outside'],
    [() => read({ frames: [{ rotated: true }] }), 'rotated'],
    [() => read(asepriteJson(4), textFile('blob.png', 'words')), 'not a picture'],
  ])('is refused with the cause %#', (reading, cause) => expect(reading).toThrow(cause));
});

test('a blank zone of a new game has its grounds and enemies as brushes, and no other game’s', () => {
  const project = newGame();
  expect(project.loaded.definition('games', 'moon:moon').value().name).toBe('Moon: $& #1');
  expect([startingPoint(project, 'siege', 'heroes').id, freePackId(project, 'High Roller', '')]).toEqual([
    'moon:keeper',
    'high-roller-2',
  ]);
  edit(project, (files) => createDefinition(project, files, { mode: 'siege', kind: 'zones', name: 'Yard' }));
  const yard = () => project.loaded.definition('zones', 'moon:yard');
  const { field, paints } = paintsFor(project, yard());
  const spares = paints.filter(({ spare }) => spare);
  expect(spares.map(({ label }) => label).sort()).toEqual([
    'Bat',
    'Berry',
    'Flowers',
    'Path',
    'Slime',
    'Tree',
    'Water',
  ]);

  const bat = spares.find(({ label }) => label === 'Bat');
  const rows = painted(yard().value().map, [{ x: 1, y: 0 }], bat.character);
  edit(project, (files) => setFields(project, files, yard(), mapValues(field, rows, paints)));
  expect(paintsFor(project, yard()).paints.filter(({ key }) => key === bat.key)).toMatchObject([
    { character: 'A' },
  ]);
  expect([yard().value().map[0].slice(0, 3), problemsOf(project)]).toEqual(['.A.', []]);
  expect(textIn(project, 'pack.yaml')).not.toContain('requires');
});

test('a zone is appended to another pack’s game, which leaves room for other mods', () => {
  const project = projectWith(
    { 'z.yaml': 'zones: { a: { name: A, map: [P.] }, b: { name: B, map: [P.] } }' },
    ['bloodtide'],
  );
  const game = () => project.loaded.definition('games', 'bloodtide:bloodtide');
  const before = game().value().zones;
  for (const id of ['mod:a', 'mod:b'])
    edit(project, (files) =>
      putInto(project, files, game(), { field: 'zones', schema: { type: 'array' } }, id),
    );
  expect([game().value().zones, errorsOf(project)]).toEqual([[...before, 'mod:a', 'mod:b'], []]);
  expect(textIn(project, 'patches.yaml')).toMatch(/append:\s+zones: \[a, b\]/);
});

test('a text file with the name of a picture or a sound is refused, and the loader warns of one', async () => {
  for (const [name, type] of [
    ['a.png', 'art'],
    ['a.svg', 'art'],
    ['a.ogg', 'sound'],
  ])
    await expect(readUpload(new File(['words'], name), type, new Map())).rejects.toThrow('does not hold');
  expect((await readUpload(new File([TILES.bytes], 'a.jpg'), 'art', new Map())).path).toBe('art/a.jpg');
  expect(projectWith({ 'art/a.png': 'words' }).checked.value.problems).toMatchObject([
    { severity: 'warning', code: 'wrong-format', file: 'art/a.png' },
  ]);
});
