import { big } from 'rollforge';
import type { Status } from '../../schema/cards.ts';
import type { Enemy } from '../../schema/enemies.ts';
import { each, RANKS } from '../../schema/names.ts';
import { TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { Stat } from '../../schema/stats.ts';
import { isTracked } from '../pieces/usage.ts';
import type { RunData } from '../run-data.ts';
import type { World } from '../world.ts';
import { type EnemyType, enemyType } from './enemy-types.ts';

/** A status, made ready for the horde, in which `index` is its number. */
export interface StatusType {
  id: string;
  index: number;
  ticks: number;
  damage: number;
  regeneration: number;
  stacks: boolean;
  affectsBosses: boolean;
  /** It is also a modifier on whoever has it. */
  tracked: boolean;
}

/** What the status of this number adds to a stat. */
export interface StatusBonus {
  index: number;
  bonus: number;
}

/** The enemies to draw from, with their weights. */
export interface SpawnTable {
  types: EnemyType[];
  weights: number[];
}

const statusTypeOf = (status: Status, index: number): StatusType => ({
  id: status.id,
  index,
  ticks: Math.round(status.seconds * TICKS_PER_SECOND),
  damage: status.damage,
  regeneration: Math.max(0, status.bonuses.regeneration ?? 0),
  stacks: status.max_stacks !== undefined,
  affectsBosses: status.affects_bosses,
  tracked: isTracked(status),
});

const NO_STATUSES: readonly StatusType[] = [];

const tableOf = (types: EnemyType[]): SpawnTable => ({
  types,
  weights: types.map(({ definition }) => (definition as Enemy).weight),
});

/** Every kind of enemy and status, numbered for the horde, and which enemies come in this wave. */
export class Bestiary {
  readonly types: readonly EnemyType[];
  readonly statuses: Status[];
  readonly statusTypes: ReadonlyMap<string, StatusType>;
  /** For each stat that enemies heed, the statuses that change it. */
  readonly changers: Record<'armor' | 'damage', StatusBonus[]>;
  /** The statuses that hurt or heal over time. */
  readonly pulsing: readonly StatusType[];
  readonly tables = each(RANKS, () => tableOf([]));
  /** By the colour that they counter. */
  readonly counters = new Map<string, SpawnTable>();
  private readonly run: RunData;
  private readonly enemies = new Map<string, EnemyType>();
  private readonly statusLists = new WeakMap<readonly string[], StatusType[]>();
  private readonly bosses = new Map<string, EnemyType>();

  constructor(run: RunData) {
    const { catalog } = run;
    this.run = run;
    this.types = [...catalog.all('enemies'), ...catalog.all('bosses')].map((one, index) =>
      enemyType(run, one, index),
    );
    for (const type of this.types)
      (type.rank === 'boss' ? this.bosses : this.enemies).set(type.definition.id, type);
    this.statuses = Object.values(catalog.statuses);
    const changing = (stat: Stat) =>
      this.statuses
        .map(({ bonuses }, index) => ({ index, bonus: bonuses[stat] ?? 0 }))
        .filter(({ bonus }) => bonus !== 0);
    this.changers = { armor: changing('armor'), damage: changing('damage') };
    this.statusTypes = new Map(
      this.statuses.map((status, index) => [status.id, statusTypeOf(status, index)]),
    );
    this.pulsing = [...this.statusTypes.values()].filter((type) => type.damage > 0 || type.regeneration > 0);
    this.beginWave();
  }

  enemy(id: string): EnemyType {
    return this.enemies.get(id) ?? this.enemy(this.run.catalog.get('enemies', id).id);
  }

  status(id: string): StatusType {
    return this.statusTypes.get(id) ?? this.status(this.run.catalog.get('statuses', id).id);
  }

  /** For the list that a blow applies, which is nearly always one that has been seen before. */
  statusesOf(ids: readonly string[]): readonly StatusType[] {
    return ids.length === 0 ? NO_STATUSES : (this.statusLists.get(ids) ?? this.listStatuses(ids));
  }

  /** For an id that the loader has checked. */
  boss(id: string): EnemyType {
    return this.bosses.get(id) as EnemyType;
  }

  /** Damage grows with each wave, and with a boss's fury. */
  updateDamage(): void {
    const { rules, difficulty, state } = this.run;
    const factor = difficulty.damage * (state.boss?.fury ?? 1);
    for (const type of this.types) {
      const { damage, at_wave } = type.definition.stats;
      const growth = big.pow(rules.scaling.damage_growth, state.wave - at_wave);
      type.damage = big.max(0, big.mul(big.mul(big.fromJson(damage), factor), growth));
    }
  }

  beginWave(): void {
    const { catalog } = this.run;
    this.updateDamage();
    const due = catalog.available('enemies').filter((enemy) => this.isDue(enemy));
    const typesOf = (fits: (enemy: Enemy) => boolean): SpawnTable =>
      tableOf(due.filter(fits).map(({ id }) => this.enemy(id)));
    for (const rank of RANKS) this.tables[rank] = typesOf((enemy) => enemy.rank === rank && !enemy.counters);
    for (const color in catalog.colors)
      this.counters.set(
        color,
        typesOf((enemy) => enemy.counters === color),
      );
  }

  private listStatuses(ids: readonly string[]): StatusType[] {
    const types = ids.map((id) => this.status(id));
    this.statusLists.set(ids, types);
    return types;
  }

  private isDue({ weight, from_wave, until_wave, zones }: Enemy): boolean {
    const { state, difficulty } = this.run;
    const inTime =
      state.wave + difficulty.early_waves >= from_wave && state.wave <= (until_wave ?? state.wave);
    return weight > 0 && inTime && (zones?.includes(state.zone.id) ?? true);
  }
}

export const typeAt = (world: World, row: number): EnemyType =>
  world.bestiary.types[world.field.horde.kind[row]];
