import { Random } from '../../../engine/core/random.ts';
import { ENEMY, type Field, KILL_RADIUS, movePlayer } from './field.ts';

const CELL = 32;
const STEER_PERIOD = 4;
const FULL_CELL = (CELL * CELL) / (4 * ENEMY.radius * ENEMY.radius);

/**
 * The peers' simulation, since none of them brings one. It has the same economies as Rollforge's (typed
 * arrays, a density field, steering on every fourth tick) and less to do: no walls, health or statuses.
 */
export class Swarm {
  readonly position: { x: Float32Array; y: Float32Array };
  readonly velocity: { x: Float32Array; y: Float32Array };
  private readonly field: Field;
  private readonly random = new Random(1);
  private readonly player = { x: 0.5, y: 0.5 };
  private readonly columns: number;
  private readonly density: Int32Array;
  private tick = 0;

  constructor(field: Field, ids: ArrayLike<number>) {
    const column = (): Float32Array => new Float32Array(field.count + 1);
    this.field = field;
    this.position = { x: column(), y: column() };
    this.velocity = { x: column(), y: column() };
    this.columns = Math.ceil(field.width / CELL) + 4;
    this.density = new Int32Array(this.columns * (Math.ceil(field.height / CELL) + 4));
    for (let index = 0; index < ids.length; index++) {
      this.position.x[ids[index]] = this.random.between(0, field.width);
      this.position.y[ids[index]] = this.random.between(0, field.height);
    }
  }

  step(ids: ArrayLike<number>): void {
    movePlayer(this.player, this.field, ++this.tick);
    const share = Math.ceil(ids.length / STEER_PERIOD);
    const start = (this.tick % STEER_PERIOD) * share;
    this.steer(ids, start, Math.min(start + share, ids.length));
    this.move(ids);
  }

  private steer(ids: ArrayLike<number>, start: number, end: number): void {
    const { position, velocity, density, columns, player } = this;
    for (let index = start; index < end; index++) {
      const id = ids[index];
      const dx = player.x - position.x[id];
      const dy = player.y - position.y[id];
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance < KILL_RADIUS) {
        position.x[id] = 1;
        position.y[id] = this.random.between(0, this.field.height);
        continue;
      }
      const cell = ((position.y[id] >> 5) + 2) * columns + (position.x[id] >> 5) + 2;
      const jam = Math.min(density[cell] / (2 * FULL_CELL), 1);
      const drive = (ENEMY.speed * (1 - jam)) / distance;
      const push = (0.3 * jam) / FULL_CELL;
      velocity.x[id] = dx * drive + (density[cell - 1] - density[cell + 1]) * push;
      velocity.y[id] = dy * drive + (density[cell - columns] - density[cell + columns]) * push;
    }
  }

  private move(ids: ArrayLike<number>): void {
    const { density, columns } = this;
    const { x, y } = this.position;
    const { x: vx, y: vy } = this.velocity;
    density.fill(0);
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index];
      x[id] += vx[id];
      y[id] += vy[id];
      density[((y[id] >> 5) + 2) * columns + (x[id] >> 5) + 2]++;
    }
  }
}

/** A swarm whose ids are 0 to the count, for an engine with no entity ids of its own. */
export function plainSwarm(field: Field): { x: Float32Array; y: Float32Array; step(): void } {
  const ids = Int32Array.from({ length: field.count }, (_, id) => id);
  const swarm = new Swarm(field, ids);
  return { ...swarm.position, step: () => swarm.step(ids) };
}
