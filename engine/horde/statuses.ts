import { clamp } from '../core/maths.ts';
import type { HordeStatus } from './kinds.ts';
import { STUNNED } from './layout.ts';
import type { Rows } from './rows.ts';
import { doubled } from './store/columns.ts';
import { ALIVE } from './store/layout.ts';
import { SparseSet } from './store/sparse-set.ts';

const MAX_PACE = 100;

/** The rows that have one status. The other columns run beside `rows`. */
export class StatusSet extends SparseSet {
  readonly id: string;
  readonly pace: number;
  strength: Float64Array = new Float64Array(16);
  /** Whatever number the rules use to credit its effects. */
  source: Int32Array = new Int32Array(16);
  /** The tick at which it ends. */
  until: Int32Array = new Int32Array(16);
  /** A weaker dose that lasts longer, and takes over then. */
  nextStrength: Float64Array = new Float64Array(16);
  nextSource: Int32Array = new Int32Array(16);
  nextUntil: Int32Array = new Int32Array(16);

  constructor({ id, pace }: HordeStatus, capacity: number) {
    super(new Int32Array(capacity));
    this.id = id;
    this.pace = clamp(pace, 0, MAX_PACE);
  }

  override add(row: number): number {
    const index = super.add(row);
    if (index === this.until.length) {
      this.strength = doubled(this.strength);
      this.source = doubled(this.source);
      this.until = doubled(this.until);
      this.nextStrength = doubled(this.nextStrength);
      this.nextSource = doubled(this.nextSource);
      this.nextUntil = doubled(this.nextUntil);
    }
    return index;
  }

  override delete(row: number): number {
    const index = super.delete(row);
    if (index < 0) return index;
    this.strength[index] = this.strength[this.size];
    this.source[index] = this.source[this.size];
    this.until[index] = this.until[this.size];
    this.queue(index, this.nextUntil[this.size], this.nextStrength[this.size], this.nextSource[this.size]);
    return index;
  }

  dose(index: number, until: number, strength: number, source: number): void {
    this.until[index] = until;
    this.strength[index] = strength;
    this.source[index] = source;
  }

  queue(index: number, until: number, strength: number, source: number): void {
    this.nextUntil[index] = until;
    this.nextStrength[index] = strength;
    this.nextSource[index] = source;
  }

  /** For a row that has the status already. Of all weaker doses, one is kept. */
  renew(index: number, until: number, strength: number, source: number): void {
    if (strength >= this.strength[index]) {
      if (until < this.until[index])
        this.queue(index, this.until[index], this.strength[index], this.source[index]);
      this.dose(index, until, strength, source);
    } else if (until > this.nextUntil[index]) this.queue(index, until, strength, source);
  }
}

const BITS = 32;
const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Works out again what a row's statuses do to it. It looks only at those whose bits are set, and clears the rest. */
export function applyStatuses({ columns }: Rows, statuses: readonly StatusSet[], row: number): void {
  let pace = 1;
  let mark = 0;
  let held = 0;
  for (let bits = columns.statusBits[row]; bits !== 0; bits &= bits - 1) {
    for (let status = lowestBit(bits); status < statuses.length; status += BITS) {
      if (!statuses[status].has(row)) continue;
      pace *= statuses[status].pace;
      mark = Math.max(mark, status + 1);
      held |= 1 << status;
    }
  }
  columns.statusBits[row] = held;
  columns.pace[row] = pace;
  columns.mark[row] = mark;
  columns.flags[row] = pace === 0 ? columns.flags[row] | STUNNED : columns.flags[row] & ~STUNNED;
}

/** The dead keep their statuses until this runs, so that a game can ask what they died with. */
export function expireStatuses(rows: Rows, statuses: readonly StatusSet[]): void {
  const { tick } = rows;
  const { states, kept } = rows.pool;
  for (let status = 0; status < statuses.length; status++) {
    const set = statuses[status];
    const { until } = set;
    for (let index = set.size - 1; index >= 0; index--) {
      const row = set.rows[index];
      if (until[index] > tick && states[row] === ALIVE) continue;
      if (kept[row] === 1) continue;
      if (states[row] === ALIVE && set.nextUntil[index] > tick) {
        set.dose(index, set.nextUntil[index], set.nextStrength[index], set.nextSource[index]);
        continue;
      }
      set.delete(row);
      applyStatuses(rows, statuses, row);
    }
  }
}
