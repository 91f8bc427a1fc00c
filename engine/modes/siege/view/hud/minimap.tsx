import { type JSX, t, useEffect, useRef } from 'rollforge/stage';
import type { Point, Scene } from '../../schema/readouts.ts';
import { useContent } from '../content-context.ts';
import { usePlay } from '../play-context.ts';
import { TileMap } from '../scene/tile-map.ts';

const WIDTH = 240;
const MAX_HEIGHT = 190;

/** Each has its own shape, so that none is told by colour alone. */
const MARKS = {
  friend: ['#7fe3ff', 'M-2-2h4v4h-4z'],
  player: ['#fff', 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0'],
  foe: ['#ff5a5a', 'M0-4L4 3H-4z'],
  boss: ['#ff3355', 'M-8 6v-12l4 5 4-7 4 7 4-5v12z'],
  objective: ['#ffc247', 'M0-6L6 0 0 6-6 0z'],
  prize: ['#ffe9a8', 'M-6 5v-7l2-3h8l2 3v7zM-6-1h12'],
  shrine: ['#8ff0c8', 'M-2-7h4v5h5v4h-5v5h-4v-5h-5v-4h5z'],
  dungeon: ['#d08cff', 'M-6 6v-6a6 6 0 0 1 12 0v6z'],
  exit: ['#72dc9b', 'M-6-7L8 0-6 7z'],
} as const;

function drawWalls(plan: TileMap, scale: number): OffscreenCanvas {
  const { look } = plan.zone;
  const walls = new OffscreenCanvas(Math.ceil(plan.columns * scale), Math.ceil(plan.rows * scale));
  const pen = walls.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  for (let row = 0; row < plan.rows; row++) {
    for (let column = 0; column < plan.columns; column++) {
      pen.fillStyle = plan.at(column, row).type === 'wall' ? look.wall_color : look.ground_color;
      pen.fillRect(Math.floor(column * scale), Math.floor(row * scale), Math.ceil(scale), Math.ceil(scale));
    }
  }
  return walls;
}

/** Where the zone's walls, friends, dangers and goals are. */
export function Minimap(): JSX.Element {
  const { session } = usePlay();
  const { catalog } = useContent();
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true });
    let map: { plan: TileMap; scale: number; walls: OffscreenCanvas } | undefined;

    function draw(scene: Scene | undefined): void {
      if (!pen || !scene || !catalog.zones[scene.zone]) return;
      if (map?.plan.zone.id !== scene.zone) {
        const plan = new TileMap(catalog.zones[scene.zone]);
        const scale = Math.min(WIDTH / plan.columns, MAX_HEIGHT / plan.rows);
        map = { plan, scale, walls: drawWalls(plan, scale) };
        Object.assign(pen.canvas, { width: map.walls.width, height: map.walls.height });
      }
      const perPixel = map.scale / map.plan.zone.tile_size;
      const mark = (kind: keyof typeof MARKS, { x, y }: Point): void => {
        const shape = new Path2D(MARKS[kind][1]);
        pen.setTransform(1, 0, 0, 1, x * perPixel, y * perPixel);
        Object.assign(pen, { fillStyle: MARKS[kind][0], strokeStyle: '#0a070d', lineWidth: 2.5 });
        pen.stroke(shape);
        pen.fill(shape);
      };
      pen.resetTransform();
      pen.drawImage(map.walls, 0, 0);
      for (const site of scene.sites)
        if (site.state !== 'done') mark(catalog.sites[site.id]?.type ?? 'shrine', site);
      for (const object of scene.objects)
        if (catalog.find('objects', object.id)?.marked) mark('prize', object);
      for (const exit of scene.exitOpen ? map.plan.exits : []) mark('exit', exit);
      for (const figure of scene.figures.slice(1)) mark('friend', figure);
      for (const foe of scene.notables)
        mark(foe.rank === 'boss' ? 'boss' : foe.objective ? 'objective' : 'foe', foe);
      mark('player', scene.figures[0]);
    }

    draw(session.scene);
    return session.onUpdate(({ scene, holdings }) => holdings && draw(scene));
  }, [session, catalog]);

  return <canvas ref={canvas} class="siege-minimap" role="img" aria-label={t('Map')} />;
}
