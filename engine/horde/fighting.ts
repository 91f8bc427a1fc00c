import type { Body } from './kinds.ts';
import { ENGAGED, PATROLLING, PHASING, STEER_PERIOD, STRIKE_SLACK, STUNNED } from './layout.ts';
import type { Rows } from './rows.ts';
import type { Search } from './search.ts';
import { ALIVE } from './store/layout.ts';
import type { SparseSet } from './store/sparse-set.ts';

/** Told of each strike: who struck, and the index of the body that was struck. */
export type OnStrike = (row: number, body: number) => void;

/** For each body's id, the ticks at which its taken places come free. */
export type PlacesSnapshot = [id: number, freeAt: number[]][];

const FORGET_PERIOD = 1024;
/** Round a body that nobody is fighting, other than the goal, strikers are looked for once in this many ticks. */
const LULL_PERIOD = 3;

/** Where the horde meets the army: blocking, and who gets to strike whom. */
export class Fighting {
  private readonly rows: Rows;
  private readonly members: readonly SparseSet[];
  private readonly maxStrikers: number;
  private readonly search: Search;
  private readonly found: Int32Array;
  /** The longest reach first. */
  private readonly meleeKinds: number[] = [];
  private readonly rangedKinds: number[] = [];
  /** A strike takes one of its target's places until the striker is ready again. */
  private readonly places = new Map<number, Int32Array>();
  /** The indexes of the first `openCount` bodies that are alive and have a free place, and the box round them. */
  private readonly open: number[] = [];
  private openCount = 0;
  private readonly army = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };

  constructor(rows: Rows, members: readonly SparseSet[], search: Search, maxStrikers: number) {
    this.rows = rows;
    this.members = members;
    this.maxStrikers = maxStrikers;
    this.search = search;
    this.found = new Int32Array(rows.pool.capacity);
    rows.kinds.forEach((kind, index) => {
      if (kind.cooldown > 0) (kind.ranged ? this.rangedKinds : this.meleeKinds).push(index);
    });
    this.meleeKinds.sort((a, b) => rows.kinds[b].reach - rows.kinds[a].reach);
  }

  /** Turns aside each row whose next step would end inside the player or a blocker. */
  block(bodies: readonly Body[]): void {
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index];
      if (!body.alive || !(body.blocks || index === 0)) continue;
      this.search.circle(body.x, body.y, body.radius);
      this.rows.kernel.block(this.rows.pool.rows, index === 0 ? 0 : PHASING);
    }
  }

  strike(bodies: readonly Body[], onStrike: OnStrike): void {
    if (this.rows.tick % FORGET_PERIOD === 0) this.forgetIdleBodies();
    const reach = this.longestMeleeReach();
    this.openCount = 0;
    for (let index = 0; index < bodies.length; index++) {
      if (!bodies[index].alive) continue;
      const taken = this.takenPlaces(bodies[index]);
      if (taken === this.maxStrikers) continue;
      const isDue = index === 0 || taken >= 0 || (this.rows.tick + index) % LULL_PERIOD === 0;
      if (reach < 0 || !isDue || this.strikeAtHand(bodies, index, reach, onStrike))
        this.open[this.openCount++] = index;
    }
    this.measureArmy(bodies);
    for (let index = 0; index < this.rangedKinds.length; index++) {
      if (this.members[this.rangedKinds[index]].size > 0)
        this.shoot(this.rangedKinds[index], bodies, onStrike);
    }
  }

  snapshot(): PlacesSnapshot {
    const { tick } = this.rows;
    const taken: PlacesSnapshot = [...this.places].map(([id, places]) => [
      id,
      [...places.filter((freeAt) => freeAt > tick).sort()],
    ]);
    return taken.filter(([, freeAt]) => freeAt.length > 0).sort(([a], [b]) => a - b);
  }

  restore(snapshot: PlacesSnapshot): void {
    for (const [id, freeAt] of snapshot) this.placesOf(id).set(freeAt.slice(0, this.maxStrikers));
  }

  /** Rounded up, among the kinds that are on the field; -1 when none is. */
  private longestMeleeReach(): number {
    for (let index = 0; index < this.meleeKinds.length; index++) {
      const kind = this.meleeKinds[index];
      if (this.members[kind].size > 0) return Math.ceil(this.rows.kinds[kind].reach) | 0;
    }
    return -1;
  }

  /** Says whether the body can still be struck. */
  private strikeAtHand(bodies: readonly Body[], target: number, reach: number, onStrike: OnStrike): boolean {
    const { columns, kernel, pool, terrain } = this.rows;
    const body = bodies[target];
    this.search.circle(body.x, body.y, body.radius);
    const count = this.search.copy(kernel.strikers(pool.rows, reach, target === 0 ? 0 : PHASING), this.found);
    for (let index = 0; index < count; index++) {
      const row = this.found[index];
      if (!this.isReady(row) || !terrain.sees(columns.x[row], columns.y[row], body.x, body.y)) continue;
      if (body.blocks && target > 0) columns.flags[row] |= ENGAGED;
      this.land(row, body);
      onStrike(row, target);
      if (!body.alive || this.freePlace(body) < 0) return false;
    }
    return true;
  }

  private shoot(kind: number, bodies: readonly Body[], onStrike: OnStrike): void {
    const { x, y } = this.rows.columns;
    const { army } = this;
    const members = this.members[kind];
    const range = this.rows.kinds[kind].reach + this.rows.kinds[kind].radius + STRIKE_SLACK;
    for (let index = this.rows.tick % STEER_PERIOD; index < members.size; index += STEER_PERIOD) {
      const row = members.rows[index];
      if (x[row] + range < army.left || x[row] - range > army.right) continue;
      if (y[row] + range < army.top || y[row] - range > army.bottom || !this.isReady(row)) continue;
      const target = this.nearestTarget(row, bodies);
      if (target < 0) continue;
      this.land(row, bodies[target]);
      onStrike(row, target);
    }
  }

  private nearestTarget(row: number, bodies: readonly Body[]): number {
    const { columns, kinds, terrain } = this.rows;
    const x = columns.x[row];
    const y = columns.y[row];
    const reach = kinds[columns.kind[row]].reach + columns.radius[row] + STRIKE_SLACK;
    let nearest = -1;
    let least = Number.MAX_VALUE;
    for (let place = 0; place < this.openCount; place++) {
      const index = this.open[place];
      const body = bodies[index];
      const square = (body.x - x) * (body.x - x) + (body.y - y) * (body.y - y);
      if (square > (reach + body.radius) * (reach + body.radius) || square >= least) continue;
      if (!body.alive || (index > 0 && columns.flags[row] & PHASING)) continue;
      if (!terrain.sees(x, y, body.x, body.y) || this.freePlace(body) < 0) continue;
      nearest = index;
      least = square;
    }
    return nearest;
  }

  private isReady(row: number): boolean {
    const { columns, pool, tick } = this.rows;
    return columns.readyAt[row] <= tick && pool.states[row] === ALIVE && !(columns.flags[row] & STUNNED);
  }

  private land(row: number, body: Body): void {
    const { columns, kinds, tick } = this.rows;
    const { cooldown } = kinds[columns.kind[row]];
    // The tick itself holds the fraction that the last wait ran over by.
    columns.readyAt[row] = tick + Math.ceil(cooldown - ((tick % cooldown) % 1));
    columns.flags[row] &= ~PATROLLING;
    this.placesOf(body.id)[this.freePlace(body)] = columns.readyAt[row];
  }

  /** -1 if none is taken, and none has just come free. */
  private takenPlaces(body: Body): number {
    const places = this.placesOf(body.id);
    const { tick } = this.rows;
    let taken = 0;
    let isFought = false;
    for (let place = 0; place < places.length; place++) {
      if (places[place] > tick) taken++;
      if (places[place] >= tick) isFought = true;
    }
    return isFought ? taken : -1;
  }

  private freePlace(body: Body): number {
    const places = this.placesOf(body.id);
    for (let place = 0; place < places.length; place++) if (places[place] <= this.rows.tick) return place;
    return -1;
  }

  private placesOf(id: number): Int32Array {
    let places = this.places.get(id);
    if (!places) {
      places = new Int32Array(this.maxStrikers);
      this.places.set(id, places);
    }
    return places;
  }

  private forgetIdleBodies(): void {
    for (const [id, places] of this.places) {
      if (places.every((freeAt) => freeAt < this.rows.tick)) this.places.delete(id);
    }
  }

  private measureArmy(bodies: readonly Body[]): void {
    const { army } = this;
    army.left = army.top = Number.MAX_VALUE;
    army.right = army.bottom = -Number.MAX_VALUE;
    for (let place = 0; place < this.openCount; place++) {
      const { x, y, radius } = bodies[this.open[place]];
      army.left = Math.min(army.left, x - radius);
      army.top = Math.min(army.top, y - radius);
      army.right = Math.max(army.right, x + radius);
      army.bottom = Math.max(army.bottom, y + radius);
    }
  }
}
