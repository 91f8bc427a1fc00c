import { Random } from '../../../../engine/core/random.ts';
import { FrameReceiver, FrameSender } from '../../../../engine/horde/frames/channel.ts';
import { FrameWriter } from '../../../../engine/horde/frames/writer.ts';
import { Horde } from '../../../../engine/horde/horde.ts';
import { Terrain } from '../../../../engine/horde/store/terrain.ts';
import { CrowdLayer } from '../../../../engine/stage/crowd/layer.ts';
import { drawStraightToCanvas } from '../../../../engine/stage/excalibur.ts';
import { type CreateScene, ENEMY, KILL_RADIUS, movePlayer } from '../field.ts';
import { startExcalibur } from './excalibur.ts';

const TILE = 64;

/** Two ends of a channel that delivers at once, so that a frame is timed from end to end. */
function portsWithoutDelay(): MessagePort[] {
  const ports = [0, 1].map((end) => ({
    onmessage: (_: { data: unknown }): void => {},
    postMessage: (data: unknown): void => ports[1 - end].onmessage({ data }),
  }));
  return ports as unknown as MessagePort[];
}

/** The game's own horde, frames and crowd layer, on one thread like the peers. */
export const rollforge: CreateScene = async ({ field, art, software }) => {
  const { engine, frame: render } = await startExcalibur(field);
  if (software) drawStraightToCanvas(engine);
  const random = new Random(1);
  const horde = new Horde({
    terrain: new Terrain(Math.ceil(field.width / TILE), Math.ceil(field.height / TILE), TILE),
    capacity: 2 * field.count,
    kinds: [{ id: 'enemy', radius: ENEMY.radius, speed: ENEMY.speed, reach: 2, cooldown: 30 }],
    statuses: [],
    maxStrikers: 12,
    columns: {},
  });
  while (horde.count < field.count)
    horde.spawn(0, random.between(0, field.width), random.between(0, field.height), 1);
  const bodies = [{ id: 0, x: 0.5, y: 0.5, radius: 14, blocks: true, alive: true }];
  const touching = new Int32Array(field.count);
  const ignore = (): void => {};

  const [worker, page] = portsWithoutDelay();
  const [writer, sender, frames] = [
    new FrameWriter(horde),
    new FrameSender(worker, horde.capacity),
    new FrameReceiver(page),
  ];
  const view = { left: -TILE, top: -TILE, right: field.width + TILE, bottom: field.height + TILE };
  const send = (): void => sender.send((frame) => writer.write(frame, view));
  send();
  const crowd = new CrowdLayer({ sprites: [{ url: art.toDataURL(), size: ENEMY.size }], frames, software });
  await crowd.ready;
  engine.add(crowd);
  return {
    canvas: engine.canvas,
    step() {
      movePlayer(bodies[0], field, horde.data.tick);
      horde.step(bodies, ignore);
      const count = horde.inCircle(bodies[0].x, bodies[0].y, KILL_RADIUS, touching);
      for (let index = 0; index < count; index++) {
        if (horde.hurtShare(touching[index], 1)) horde.spawn(0, 1, random.between(0, field.height), 1);
      }
    },
    draw() {
      send();
      render();
    },
  };
};
