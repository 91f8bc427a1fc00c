// The canvas: the ground, the creeps, and over them the towers and their shots.
import { Random, type ViewHost } from 'rollforge';
import type { FrameReceiver } from 'rollforge/horde';
import {
  CrowdLayer,
  drawPicture,
  loadPicture,
  openStage,
  type Painter,
  PaintLayer,
  type Picture,
  type StageCanvas,
} from 'rollforge/stage';
import type { Board } from './board.ts';
import type { Report, Shot } from './feed.ts';
import { type catalogOf, TILE } from './schema.ts';

const SHOT_SECONDS = 0.3;

/** What the canvas shows. The view changes it in place. */
export interface Shown {
  board: Board;
  catalog: ReturnType<typeof catalogOf>;
  report: Report;
  shots: (Shot & { age: number })[];
  /** The tile that is pointed at, and the range to show round it. */
  cursor?: { tile: number; range: number };
}

function drawGround({ cells, terrain: { columns, rows } }: Board): Picture {
  const side = Math.max(columns, rows);
  const random = new Random(1);
  return drawPicture(1024, (pen) => {
    pen.scale(1024 / side, 1024 / side);
    const blot = (fill: string, ...box: [number, number, number, number, number]): void => {
      pen.fillStyle = fill;
      pen.beginPath();
      pen.roundRect(...box);
      pen.fill();
    };
    const each = (wanted: string, draw: (x: number, y: number) => void): void => {
      for (const [tile, cell] of [...cells].entries())
        if (cell === wanted) draw(tile % columns, Math.floor(tile / columns));
    };
    blot('#241f38', 0, 0, columns, rows, 0);
    each('.', (x, y) => blot('#2d2745', x + random.next() * 0.6, y + random.next() * 0.7, 0.35, 0.2, 0.1));
    each('G', (x, y) => blot('#43246e', x, y, 1, 1, 0));
    each('#', (x, y) => blot('#120f1e', x - 0.04, y + 0.1, 1.08, 1.1, 0.25));
    each('#', (x, y) => blot('#2c4a48', x - 0.04, y - 0.04, 1.08, 1.08, 0.25));
    each('#', (x, y) =>
      blot(random.pick(['#33554f', '#385c54', '#30504d']), x + 0.06, y + 0.06, 0.88, 0.88, 0.2),
    );
  });
}

function drawShots(painter: Painter, { shots }: Shown): void {
  for (const { type, from, to, age } of shots) {
    const left = 1 - age / SHOT_SECONDS;
    painter
      .light(type.color, left * 0.8)
      .line({ ...from, toX: to.x, toY: to.y }, type.beam ? type.splash * 2 * left : 8);
    if (!type.beam)
      painter
        .light(type.color, left * 0.6)
        .sector({ ...to, inner: 0, outer: type.splash * (1.1 - left * 0.4) }, 0.3);
  }
}

export function openScene(
  box: HTMLElement,
  host: ViewHost,
  frames: FrameReceiver,
  shown: Shown,
  light: number,
): StageCanvas {
  const { board, catalog } = shown;
  const { width, height } = board.terrain;
  const ground = drawGround(board);
  const pictures = new Map<string, Picture>();
  for (const { id, art, color, name } of catalog.all('towers'))
    void loadPicture({ url: host.assetUrl(art), size: TILE, color, label: name }).then((picture) =>
      pictures.set(id, picture),
    );
  let seconds = 0;

  function drawTop(painter: Painter): void {
    const { report, cursor } = shown;
    const glow = (0.35 + (0.65 * report.light) / light) * (1 + 0.04 * Math.sin(seconds * 5));
    for (const reach of [3.2, 2.4, 1.7, 1.1])
      painter.light('#ffb648', 0.1).sector({ ...board.lantern, inner: 0, outer: TILE * reach * glow });
    painter.paint('#5b3d1e').sector({ ...board.lantern, inner: 0, outer: TILE * 0.55 });
    painter.paint('#fff0b8').sector({ ...board.lantern, inner: 0, outer: TILE * 0.42 * glow });
    for (const { type, tile, level } of report.towers) {
      const { x, y } = board.middleOf(tile);
      const picture = pictures.get(type.id);
      if (picture) painter.paint('#fff').stamp(picture, x, y - 14, TILE * 1.25);
      for (let pip = 1; pip < level; pip++) painter.paint('#ffd27a').rect(x - 78 + pip * 26, y + 44, 20, 16);
    }
    drawShots(painter, shown);
    if (!cursor) return;
    const middle = board.middleOf(cursor.tile);
    painter.light('#fff', 0.07).sector({ ...middle, inner: 0, outer: cursor.range });
    painter.light('#fff', 0.25).rect(middle.x - TILE / 2, middle.y - TILE / 2, TILE, TILE);
  }

  const sprites = catalog.all('creeps').map(({ art, radius, color, name }) => ({
    url: host.assetUrl(art),
    sheet: host.spriteSheet(art),
    size: 16 + radius * 3,
    color,
    label: name,
  }));
  const side = Math.max(width, height);
  return openStage(box, {
    background: '#120f1e',
    fail: host.fail,
    world: { width, height },
    setUp(stage) {
      const below = new PaintLayer((painter) =>
        painter.paint('#fff').stamp(ground, side / 2, side / 2, side),
      );
      stage.add(below, new CrowdLayer({ frames, sprites, tints: ['#8fdcff'] }), new PaintLayer(drawTop));
      stage.onFrame((passed) => {
        seconds += passed;
        shown.shots = shown.shots.filter((shot) => shot.age < SHOT_SECONDS).slice(-200);
        for (const shot of shown.shots) shot.age = Math.min(SHOT_SECONDS, shot.age + Math.min(passed, 0.1));
      });
    },
  });
}
