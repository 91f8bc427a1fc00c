import { UserError } from '../core/user-error.ts';
import { MAX_STEP } from './layout.ts';
import { enterGrid, keepOnMap, type Rows, SAVED_COLUMNS } from './rows.ts';
import { applyStatuses, type StatusSet } from './statuses.ts';
import { type Column, type ColumnType, packColumn, unpackColumn } from './store/columns.ts';
import type { PoolSnapshot } from './store/entity-pool.ts';
import { FREE, PARKED } from './store/layout.ts';
import type { SparseSet } from './store/sparse-set.ts';

type Packed = Record<string, string>;
type Columns = Readonly<Record<string, Column>>;

export type RowsSnapshot = {
  tick: number;
  pool: PoolSnapshot;
  columns: Packed;
  own: Packed;
  /** The living rows of each kind, by its id. */
  members: Packed;
  /** The kept rows of each kind, if there are any. */
  kept?: Packed;
  statuses: Record<string, Packed>;
  /** The order of the rows in the grid. The first snapshots had none. */
  order?: string;
};

/** What a snapshot of the rows is taken from. */
export interface Stored {
  rows: Rows;
  own: Columns;
  members: readonly SparseSet[];
  statuses: readonly StatusSet[];
}

const savedColumns = ({ columns }: Rows): Columns =>
  Object.fromEntries(Object.entries(columns).filter(([name]) => name in SAVED_COLUMNS));

const statusColumns = ({ strength, source, until }: StatusSet): Columns => ({ strength, source, until });

const queueColumns = ({ nextStrength, nextSource, nextUntil }: StatusSet): Columns => ({
  nextStrength,
  nextSource,
  nextUntil,
});

const pack = (columns: Columns, length: number): Packed =>
  Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, packColumn(column, length)]));

function unpack(columns: Columns, packed: Packed, length: number): void {
  for (const [name, column] of Object.entries(columns)) {
    const values = unpackColumn(column.constructor as ColumnType, packed[name]);
    if (values.length !== length || !values.every(Number.isFinite))
      throw new RangeError(`bad column ${name}`);
    column.set(values);
  }
}

function keptRows({ pool, columns, kinds }: Rows): Pick<RowsSnapshot, 'kept'> {
  const lists = kinds.map((): number[] => []);
  for (let row = 0; row < pool.rows; row++) if (pool.kept[row] === 1) lists[columns.kind[row]].push(row);
  const packed = lists.flatMap((rows, kind) =>
    rows.length > 0 ? [[kinds[kind].id, packColumn(Int32Array.from(rows), rows.length)]] : [],
  );
  return packed.length > 0 ? { kept: Object.fromEntries(packed) } : {};
}

export function snapshotRows({ rows, own, members, statuses }: Stored): RowsSnapshot {
  const kinds = rows.kinds.map(({ id }, kind) => ({ id, set: members[kind] }));
  const order = rows.grid.order(rows.pool.states.subarray(0, rows.pool.rows));
  return {
    tick: rows.tick,
    order: packColumn(order, order.length),
    pool: rows.pool.snapshot(),
    columns: pack(savedColumns(rows), rows.pool.rows),
    own: pack(own, rows.pool.rows),
    members: Object.fromEntries(
      kinds.filter(({ set }) => set.size > 0).map(({ id, set }) => [id, packColumn(set.rows, set.size)]),
    ),
    ...keptRows(rows),
    statuses: Object.fromEntries(
      statuses
        .filter((set) => set.size > 0)
        .map((set) => [
          set.id,
          pack({ rows: set.rows, ...statusColumns(set), ...queueColumns(set) }, set.size),
        ]),
    ),
  };
}

function addRows({ pool }: Rows, set: SparseSet, packed: string): Int32Array {
  const listed = unpackColumn(Int32Array, packed);
  for (const row of listed) {
    if (!pool.states[row]) throw new RangeError(`row ${row} is free`);
    set.add(row);
  }
  return listed;
}

function restoreGrid(rows: Rows, packed: string | undefined): void {
  const { states } = rows.pool;
  const used = Int32Array.from({ length: rows.pool.rows }, (_, row) => row).filter(
    (row) => states[row] !== FREE && states[row] !== PARKED,
  );
  const order = packed === undefined ? used : unpackColumn(Int32Array, packed);
  if (order.length !== used.length || order.toSorted().some((row, index) => row !== used[index]))
    throw new RangeError('bad order');
  for (const row of order) enterGrid(rows, row);
}

function kindOf({ kinds }: Rows, id: string): number {
  const kind = kinds.findIndex((candidate) => candidate.id === id);
  if (kind >= 0) return kind;
  throw new UserError(
    'missing-content',
    `This run has the enemy "${id}" on the field, and no loaded pack has it.`,
  );
}

function restoreKept(rows: Rows, saved: Packed = {}): void {
  const { pool, columns } = rows;
  for (const [id, packed] of Object.entries(saved)) {
    const kind = kindOf(rows, id);
    for (const row of unpackColumn(Int32Array, packed)) {
      if (!pool.states[row] || pool.isAlive(row)) throw new RangeError(`row ${row} is not removed`);
      pool.kept[row] = 1;
      columns.kind[row] = kind;
    }
  }
}

function restoreMembers({ rows, members }: Stored, saved: Packed): void {
  for (const [id, packed] of Object.entries(saved)) {
    const kind = kindOf(rows, id);
    for (const row of addRows(rows, members[kind], packed)) {
      if (!rows.pool.isAlive(row)) throw new RangeError(`row ${row} is not alive`);
      rows.columns.kind[row] = kind;
      rows.columns.radius[row] = rows.kinds[kind].radius;
    }
  }
  const listed = members.reduce((total, set) => total + set.size, 0);
  if (listed !== rows.pool.count) throw new RangeError('some rows have no kind');
}

/** Kinds and statuses are matched by id. A status that the packs no longer have is dropped. */
export function restoreRows(stored: Stored, saved: RowsSnapshot): void {
  const { rows, own, statuses } = stored;
  const { pool, columns } = rows;
  if (!Number.isInteger(saved.tick) || saved.tick < 0) throw new RangeError('bad tick');
  rows.tick = saved.tick;
  pool.restore(saved.pool);
  unpack(savedColumns(rows), saved.columns, pool.rows);
  unpack(own, saved.own, pool.rows);
  restoreMembers(stored, saved.members);
  restoreKept(rows, saved.kept);
  for (const set of statuses.filter(({ id }) => Object.hasOwn(saved.statuses, id))) {
    addRows(rows, set, saved.statuses[set.id].rows);
    unpack(statusColumns(set), saved.statuses[set.id], set.size);
    // The first snapshots kept one dose of each status.
    if (saved.statuses[set.id].nextUntil) unpack(queueColumns(set), saved.statuses[set.id], set.size);
  }
  for (let row = 0; row < pool.rows; row++) {
    if (Math.max(Math.abs(columns.vx[row]), Math.abs(columns.vy[row])) > MAX_STEP + 1) {
      throw new RangeError('bad velocity');
    }
    // With every bit set, each status is looked for.
    columns.statusBits[row] = -1;
    applyStatuses(rows, statuses, row);
    keepOnMap(rows, row);
    if (pool.states[row] === FREE || pool.states[row] === PARKED) columns.vx[row] = columns.vy[row] = 0;
  }
  restoreGrid(rows, saved.order);
}
