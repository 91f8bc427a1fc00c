import type { Big } from '../core/big.ts';
import { fillHealth, fromUnits, toUnits } from './health.ts';
import { MAX_STEP, MOMENTUM, PATROLLING, PHASING, STEER_PERIOD, STUNNED } from './layout.ts';
import type { HordeOptions } from './public.ts';
import { createRows, enterGrid, type Rows } from './rows.ts';
import { applyStatuses, StatusSet } from './statuses.ts';
import type { Column, ColumnsOf, ColumnTypes } from './store/columns.ts';
import { ALIVE } from './store/layout.ts';
import { SparseSet } from './store/sparse-set.ts';

/** How many ticks' worth of its first step a pushed row travels, on average, before it has stopped. */
const PUSH_TICKS = (STEER_PERIOD - 1) / 2 + (STEER_PERIOD * MOMENTUM) / (1 - MOMENTUM);
const LONG_AGO = -1000;
const LAST_TICK = 0x3fffffff;

/** The members as rows of columns, and all that a game can do to one of them. public.ts describes each method. */
export class Members<Own extends ColumnTypes> {
  readonly data: Rows;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly vx: Float32Array;
  readonly vy: Float32Array;
  readonly radius: Float32Array;
  readonly kind: Uint16Array;
  readonly own: ColumnsOf<Own>;
  readonly statuses: readonly StatusSet[];
  protected readonly byKind: readonly SparseSet[];
  private readonly ownColumns: readonly Column[];

  constructor({ terrain, capacity, kinds, statuses = [], columns }: HordeOptions<Own>) {
    const places = new Int32Array(capacity);
    this.data = createRows(terrain, kinds, capacity);
    ({
      x: this.x,
      y: this.y,
      vx: this.vx,
      vy: this.vy,
      radius: this.radius,
      kind: this.kind,
    } = this.data.columns);
    this.own = Object.fromEntries(
      Object.entries(columns ?? {}).map(([name, type]) => [name, new type(capacity)]),
    ) as ColumnsOf<Own>;
    this.ownColumns = Object.values(this.own);
    this.statuses = statuses.map((status) => new StatusSet(status, capacity));
    this.byKind = kinds.map(() => new SparseSet(places));
  }

  get capacity(): number {
    return this.data.pool.capacity;
  }

  get tick(): number {
    return this.data.tick;
  }

  get count(): number {
    return this.data.pool.count;
  }

  get rows(): number {
    return this.data.pool.rows;
  }

  countOf(kind: number): number {
    return this.byKind[kind].size;
  }

  members(kind: number): SparseSet {
    return this.byKind[kind];
  }

  isAlive(row: number): boolean {
    return this.data.pool.isAlive(row);
  }

  handle(row: number): number {
    return this.data.pool.handle(row);
  }

  rowOf(handle: number): number {
    return this.data.pool.rowOf(handle);
  }

  spawn(kind: number, x: number, y: number, health: Big): number {
    const row = this.data.pool.create();
    if (row < 0) return row;
    this.x[row] = x;
    this.y[row] = y;
    fillHealth(this.data.columns, row, health);
    this.begin(row, kind);
    return row;
  }

  remove(row: number): void {
    if (!this.isAlive(row)) return;
    this.data.pool.remove(row);
    this.byKind[this.kind[row]].delete(row);
  }

  keep(row: number): void {
    const { states, kept } = this.data.pool;
    if (states[row] > ALIVE) kept[row] = 1;
  }

  release(row: number): boolean {
    const { kept } = this.data.pool;
    if (kept[row] !== 1) return false;
    kept[row] = 0;
    return true;
  }

  health(row: number): Big {
    return fromUnits(this.data.columns, row, this.data.columns.health[row]);
  }

  maxHealth(row: number): Big {
    return fromUnits(this.data.columns, row, this.data.columns.maxHealth[row]);
  }

  /** It keeps its share of health. */
  setMaxHealth(row: number, health: Big): void {
    const share = this.healthShare(row);
    fillHealth(this.data.columns, row, health);
    this.setHealthShare(row, share);
  }

  healthShare(row: number): number {
    return this.data.columns.health[row] / this.data.columns.maxHealth[row];
  }

  setHealthShare(row: number, share: number): void {
    this.data.columns.health[row] = this.data.columns.maxHealth[row] * Math.min(share, 1);
  }

  share(row: number, amount: Big): number {
    const { columns } = this.data;
    return Math.min(toUnits(columns, row, amount) / columns.maxHealth[row], Number.MAX_SAFE_INTEGER);
  }

  hurt(row: number, amount: Big): boolean {
    return this.takeHealth(row, toUnits(this.data.columns, row, amount));
  }

  hurtShare(row: number, share: number): boolean {
    return this.takeHealth(row, this.data.columns.maxHealth[row] * share);
  }

  private takeHealth(row: number, units: number): boolean {
    if (!this.isAlive(row)) return false;
    const { health, flags } = this.data.columns;
    flags[row] &= ~PATROLLING;
    health[row] = Math.max(health[row] - units, 0);
    if (health[row] > 0) return false;
    this.remove(row);
    return true;
  }

  flash(row: number): void {
    this.data.columns.hurtAt[row] = this.data.tick;
  }

  push(row: number, dx: number, dy: number): void {
    const { speed, mass } = this.data.kinds[this.kind[row]];
    if (speed === 0 || !this.isAlive(row)) return;
    const toX = this.vx[row] + dx / (mass * PUSH_TICKS);
    const toY = this.vy[row] + dy / (mass * PUSH_TICKS);
    const limit = Math.min(MAX_STEP / Math.max(Math.abs(toX), Math.abs(toY)), 1);
    this.vx[row] = toX * limit || 0;
    this.vy[row] = toY * limit || 0;
  }

  place(row: number, x: number, y: number): void {
    if (!this.isAlive(row)) return;
    this.data.kernel.leaveGrid(row);
    this.x[row] = x;
    this.y[row] = y;
    enterGrid(this.data, row);
  }

  setPhasing(row: number, phasing: boolean): void {
    const { flags } = this.data.columns;
    flags[row] = phasing ? flags[row] | PHASING : flags[row] & ~PHASING;
  }

  hasAnyStatus(row: number): boolean {
    return this.data.columns.mark[row] !== 0;
  }

  hasStatus(row: number, status: number): boolean {
    // The bit is at hand, and nearly always spares a look into the set.
    return (this.data.columns.statusBits[row] & (1 << status)) !== 0 && this.statuses[status].has(row);
  }

  isStunned(row: number): boolean {
    return (this.data.columns.flags[row] & STUNNED) !== 0;
  }

  addStatus(row: number, status: number, ticks: number, strength = 1, source = 0): void {
    if (!this.isAlive(row)) return;
    const set = this.statuses[status];
    const { size } = set;
    const index = set.add(row);
    const until = Math.min(this.data.tick + ticks, LAST_TICK);
    if (index < size) {
      set.renew(index, until, strength, source);
      return;
    }
    set.dose(index, until, strength, source);
    set.queue(index, 0, 0, 0);
    this.data.columns.statusBits[row] |= 1 << status;
    applyStatuses(this.data, this.statuses, row);
  }

  removeStatus(row: number, status: number): void {
    if (this.statuses[status].delete(row) >= 0) applyStatuses(this.data, this.statuses, row);
  }

  private begin(row: number, kind: number): void {
    const { columns, kinds } = this.data;
    columns.vx[row] = columns.vy[row] = 0;
    columns.pace[row] = 1;
    columns.readyAt[row] = columns.mark[row] = columns.statusBits[row] = 0;
    columns.hurtAt[row] = LONG_AGO;
    columns.flags[row] = kinds[kind].patrol > 0 ? PATROLLING : 0;
    for (let index = 0; index < this.ownColumns.length; index++) this.ownColumns[index][row] = 0;
    columns.kind[row] = kind;
    columns.radius[row] = kinds[kind].radius;
    this.byKind[kind].add(row);
    enterGrid(this.data, row);
    columns.homeX[row] = columns.x[row];
    columns.homeY[row] = columns.y[row];
  }
}
