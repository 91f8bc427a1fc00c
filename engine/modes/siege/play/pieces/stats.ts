// Works what `modifies` and `modify` say into the army's numbers.
import { big, type CatalogEntry, maths } from 'rollforge';
import type { Piece } from '../../rules/fighter.ts';
import { type Changes, FIGHTER_STATS, RUN_STATS } from '../../schema/stats.ts';
import type { Unit, UnitStats } from '../army/unit.ts';
import { applyStatuses } from '../army/unit-types.ts';
import type { World } from '../world.ts';

const MOST = 1e100;

/** The stats that are no factors, each with the value that it starts from. */
const AMOUNTS: { [Stat in keyof Changes]?: (stats: UnitStats) => number } = {
  crit: ({ crits }) => crits[0],
  mega_crit: ({ crits }) => crits[1],
  super_crit: ({ crits }) => crits[2],
  armor: ({ armor }) => armor,
  player_armor: ({ armor }) => armor,
  regeneration: ({ regeneration }) => regeneration,
  player_regeneration: ({ regeneration }) => regeneration,
  life_steal: ({ lifeSteal }) => lifeSteal,
  shots: () => 0,
  pierce: () => 0,
};

type Stat = keyof Changes;
type Change = NonNullable<CatalogEntry['definition']['modifies']>[string];

/** A stat that something in play modifies. */
interface Live {
  stat: Stat;
  /** Its value may depend on whose it is. If not, one answer serves all units with the same base. */
  isPersonal: boolean;
  base: number;
  value: number;
}

const readers = new WeakMap<object, boolean>();

/** Whether its formulas may read `it`. The word in a text gives a needless yes, which costs only time. */
function readsSubject(change: Change & object): boolean {
  const reads = readers.get(change) ?? /\bit\b/.test(JSON.stringify(change));
  readers.set(change, reads);
  return reads;
}

function note(live: Live[], stat: string, isPersonal: boolean): void {
  const known = live.find((one) => one.stat === stat);
  if (known) known.isPersonal ||= isPersonal;
  else live.push({ stat: stat as Stat, isPersonal, base: Number.NaN, value: 0.5 });
}

function noteAll(live: Live[], { modifies }: CatalogEntry['definition'], forAll: boolean): void {
  for (const stat in modifies) {
    const change = modifies[stat];
    if (change) note(live, stat, !(change.of ? change.of === 'all' : forAll) || readsSubject(change));
  }
}

function noteHolder(live: Live[], { pieces, runtime }: World, piece: Piece): void {
  const isRun = piece === pieces.run;
  noteAll(live, pieces.entryOf(piece).definition, true);
  for (const { change, modifier } of pieces.memory.attached[pieces.keyOf(piece)] ?? []) {
    const definition = modifier === undefined ? undefined : runtime.index.find('modifiers', modifier);
    if (definition) noteAll(live, definition, isRun);
    if (change) note(live, change.stat, !isRun);
  }
}

/** A dead creature is no holder, but still modifies itself. */
function liveStats(world: World): Live[] {
  const live: Live[] = [];
  const own: Live[] = [];
  let last: Piece | undefined;
  for (const piece of world.pieces.holders()) {
    if (piece !== last) noteHolder(live, world, piece);
    last = piece;
  }
  for (const unit of world.creatures) if (unit.respawn > 0) noteHolder(own, world, world.battle.allyOf(unit));
  for (const { stat } of own) note(live, stat, true);
  return live;
}

function changesOf(world: World, unit: Unit, stats: readonly Live[]): Changes | undefined {
  const piece = unit === world.player ? undefined : world.battle.allyOf(unit);
  let changes: Changes | undefined;
  for (const live of stats) {
    const amount = AMOUNTS[live.stat]?.(unit.type.stats);
    const base = amount ?? 1;
    if (live.isPersonal || live.base !== base)
      live.value = big.toNumber(world.runtime.stat(live.stat, base, piece));
    live.base = base;
    const { value } = live;
    if (value === base) continue;
    changes ??= {};
    changes[live.stat] =
      amount === undefined ? maths.clamp(value, 0, MOST) : maths.clamp(value - base, -1e6, 1e6);
  }
  return changes;
}

function isSame(a: Changes | undefined, b: Changes | undefined): boolean {
  if (!a || !b) return a === b;
  for (const stat in a) if (a[stat as Stat] !== b[stat as Stat]) return false;
  for (const stat in b) if (a[stat as Stat] === undefined) return false;
  return true;
}

function update(world: World, unit: Unit, stats: readonly Live[]): void {
  const changes = changesOf(world, unit, stats);
  if (isSame(changes, unit.changes)) return;
  unit.changes = changes;
  applyStatuses(world, unit);
}

/** The results are saved, since a formula may read anything and is not worked out each tick. */
export function updateStats(world: World): void {
  const live = liveStats(world);
  const ofFighters = live.filter(({ stat }) => stat in FIGHTER_STATS);
  update(
    world,
    world.player,
    live.filter(({ stat }) => stat in RUN_STATS),
  );
  for (const unit of world.creatures) update(world, unit, ofFighters);
  for (const unit of world.weapons) update(world, unit, ofFighters);
}
