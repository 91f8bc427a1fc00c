import { packColumn, unpackColumn } from './columns.ts';
import { ALIVE, FREE, LEAVING, PARKED } from './layout.ts';

const ROW_BITS = 21;
/** A handle has 30 bits, so that every engine holds it unboxed. */
const GENERATIONS = 1 << 9;
const MAX_ROWS = 1 << ROW_BITS;

export type PoolSnapshot = { states: string; generations: string };

/**
 * Hands out rows of a set of columns. The lowest free row goes first, which keeps `rows`, the bound of every
 * loop, close to the number alive.
 *
 * @example
 * const row = pool.create();
 * const handle = pool.handle(row);
 * pool.remove(row);
 * pool.rowOf(handle); // -1, even after the row is reused
 */
export class EntityPool {
  readonly capacity: number;
  readonly states: Uint8Array;
  /** 1 for a removed row that `commit` is not to free yet. */
  readonly kept: Uint8Array;
  /** How many are alive. */
  count = 0;
  /** Every row from this one on is free. */
  rows = 0;
  private everUsed = 0;
  private readonly generations: Uint16Array;
  /** A bit for each row that is not free. Every word before `firstOpen` is full. */
  private readonly taken: Int32Array;
  private firstOpen = 0;
  private readonly leaving: Int32Array;
  private leavingCount = 0;

  /** @param states A zeroed byte for each row that there can be. */
  constructor(states: Uint8Array) {
    const capacity = states.length;
    if (capacity > MAX_ROWS) throw new RangeError(`A pool holds at most ${MAX_ROWS} rows.`);
    this.capacity = capacity;
    this.states = states;
    this.kept = new Uint8Array(capacity);
    this.generations = new Uint16Array(capacity);
    this.taken = new Int32Array((capacity >> 5) + 1);
    this.leaving = new Int32Array(capacity);
  }

  /** A new row, or -1 when the pool is full. */
  create(): number {
    const { taken } = this;
    let word = this.firstOpen;
    while (taken[word] === -1) word++;
    this.firstOpen = word;
    const bit = ~taken[word] & (taken[word] + 1);
    const row = (word << 5) + 31 - Math.clz32(bit);
    if (row >= this.capacity) return -1;
    taken[word] |= bit;
    if (row >= this.rows) this.rows = row + 1;
    if (row >= this.everUsed) this.everUsed = row + 1;
    this.states[row] = ALIVE;
    this.count++;
    return row;
  }

  isAlive(row: number): boolean {
    return row >= 0 && this.states[row] === ALIVE;
  }

  /** Names this entity, and none of the next 511 that use its row. */
  handle(row: number): number {
    return (this.generations[row] << ROW_BITS) | row;
  }

  /** The row of a handle, or -1 if its entity is gone. */
  rowOf(handle: number): number {
    const row = handle & (MAX_ROWS - 1);
    return row < this.rows && this.states[row] === ALIVE && this.handle(row) === handle ? row : -1;
  }

  /** The entity is gone at once, but its row keeps its values until `commit`. */
  remove(row: number): void {
    if (!this.isAlive(row)) return;
    this.states[row] = LEAVING;
    this.leaving[this.leavingCount++] = row;
    this.count--;
  }

  /** Frees the rows that have been removed, unless they are kept. */
  commit(): void {
    let parked = 0;
    for (let index = 0; index < this.leavingCount; index++) {
      const row = this.leaving[index];
      if (this.kept[row] === 1) {
        this.states[row] = PARKED;
        this.leaving[parked++] = row;
        continue;
      }
      this.states[row] = FREE;
      this.generations[row] = (this.generations[row] + 1) % GENERATIONS;
      this.taken[row >> 5] &= ~(1 << row);
      this.firstOpen = Math.min(this.firstOpen, row >> 5);
    }
    this.leavingCount = parked;
    while (this.rows > 0 && this.states[this.rows - 1] === FREE) this.rows--;
  }

  snapshot(): PoolSnapshot {
    return {
      states: packColumn(this.states, this.rows),
      generations: packColumn(this.generations, this.everUsed),
    };
  }

  /** Fills an unused pool. Throws a RangeError if the snapshot does not fit. */
  restore(snapshot: PoolSnapshot): void {
    const states = unpackColumn(Uint8Array, snapshot.states);
    const generations = unpackColumn(Uint16Array, snapshot.generations).subarray(0, this.capacity);
    this.states.set(states);
    this.generations.set(generations);
    this.rows = states.length;
    this.everUsed = generations.length;
    states.forEach((state, row) => {
      if (state === FREE) return;
      this.taken[row >> 5] |= 1 << row;
      if (state === ALIVE) this.count++;
      else {
        if (state !== PARKED) this.states[row] = LEAVING;
        this.leaving[this.leavingCount++] = row;
      }
    });
  }
}
