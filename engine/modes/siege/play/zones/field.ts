import { FlowField, Horde, type Point } from 'rollforge/horde';
import { type Layout, layoutOf } from '../../schema/layout.ts';
import type { Tile, Zone } from '../../schema/zones.ts';
import type { EnemyAccess } from '../access/enemy.ts';
import type { Bestiary } from '../enemies/bestiary.ts';
import type { RunData } from '../run-data.ts';

/** `woundedAt` is 1 more than the tick of an enemy's first wound, or 0. */
const COLUMNS = { woundedAt: Int32Array };

/** Rows beyond the waves' limit, kept for bosses, guards and what splitters leave. */
const RESERVE = 1000;

export type SiegeHorde = Horde<typeof COLUMNS>;

/** The zone being fought over. Each zone has a horde of its own. */
export interface Field extends Layout {
  zone: Zone;
  horde: SiegeHorde;
  spawnPoints: Point[];
  exits: Point[];
  /** For the rows that a search finds: as many of foes as are being read at once, and one of friends. */
  buffers: Int32Array[];
  friends: Int32Array;
  /** What rules see of each row, once one has asked. */
  pieces: (EnemyAccess | undefined)[];
  /** 1 for each row whose key has been asked for, so that the rules' memory may hold something of it. */
  keyed: Uint8Array;
  /** For a search that only counts. */
  census: Int32Array;
  /** Leads creatures round walls to where they are ordered. */
  guide: FlowField;
}

/** The most enemies that one healer or commander tends. */
const MAX_FRIENDS = 32;
const MAX_CENSUS = 500;

/** The field of the zone that the run is in. */
export function createField({ catalog, state, rules, difficulty }: RunData, bestiary: Bestiary): Field {
  const zone = catalog.zones[state.zone.id];
  const layout = layoutOf(zone);
  const capacity = rules.waves.max_alive + RESERVE;
  const horde = new Horde({
    terrain: layout.terrain,
    capacity,
    kinds: bestiary.types.map((type) => type.hordeKind),
    statuses: bestiary.statuses.map(({ id, bonuses }) => ({ id, pace: 1 + (bonuses.speed ?? 0) })),
    columns: COLUMNS,
    maxStrikers: rules.waves.max_strikers,
  });
  horde.flanking = difficulty.flanking;
  const marked = (type: Tile['type']): Point[] => layout.marks.filter(({ tile }) => tile.type === type);
  return {
    // A spread in first place would give each field a hidden class of its own, and undo all compiled code.
    zone,
    ...layout,
    horde,
    spawnPoints: marked('spawn'),
    exits: marked('exit'),
    buffers: [new Int32Array(capacity)],
    friends: new Int32Array(MAX_FRIENDS),
    pieces: Array.from({ length: capacity }),
    keyed: new Uint8Array(capacity),
    guide: new FlowField(layout.terrain),
    census: new Int32Array(MAX_CENSUS),
  };
}
