import type { Big } from 'rollforge';
import type { Body } from 'rollforge/horde';
import type { AttackStyle } from '../../rules/parts.ts';
import type { Creature, Weapon } from '../../schema/cards.ts';
import type { SiegeRules } from '../../schema/games.ts';
import type { Line } from '../../schema/names.ts';
import type { FieldObject } from '../../schema/objects.ts';
import type { FullAttack } from '../../schema/parts.ts';
import type { UnitState } from '../../schema/state.ts';
import type { CompiledAbility } from '../abilities.ts';
import type { AllyAccess } from '../access/ally.ts';
import type { CritChances } from '../combat/crits.ts';
import type { Hearer, Hook } from './hooks.ts';

/** No enemy. */
export const NOBODY = -1;

/** A unit's numbers, with every bonus in. */
export interface UnitStats {
  damage: Big;
  maxHealth: Big;
  attackSpeed: number;
  /** Pixels a tick. */
  speed: number;
  range: number;
  area: number;
  respawnSpeed: number;
  crits: CritChances;
  armor: number;
  regeneration: number;
  lifeSteal: number;
}

/** All that follows from a unit's card, its level and what else is held. It is never saved. */
export interface UnitType {
  /** At most one of these is set; the player has none. */
  creature?: Creature;
  weapon?: Weapon;
  object?: FieldObject;
  color?: string;
  radius: number;
  line: Line;
  /** How it behaves in that line. */
  role: SiegeRules['army']['roles']['melee'];
  attack: FullAttack;
  style: AttackStyle;
  /** Without statuses. */
  stats: UnitStats;
  /** Against one target, with tier 1 crits only, and with tier 2 as well. */
  dps: Big;
  megaDps: Big;
  /** Its definition has `modifies` or `actions`. */
  holds: boolean;
  hearers: readonly Hearer[];
  hooks: ReadonlyMap<string, readonly Hook[]>;
  abilities: readonly CompiledAbility[];
}

/** The player, a creature, a weapon or an object. The player's `id` is empty. */
export interface Unit extends UnitState {
  id: string;
  type: UnitType;
  /** With statuses. */
  stats: UnitStats;
  /** What the horde sees of it. */
  body: { -readonly [Field in keyof Body]: Body[Field] };
  /** What rules see of it, once one has asked. */
  access: AllyAccess | undefined;
}

/** The `respawn` of a unit that has left play. It stays in its list until the tick ends, as a loop may be going over that. */
export const GONE = 1e9;

/** The `until` of a summon or an object that has no end. */
export const FOREVER = 1e14;

export const isAlive = (unit: Unit): boolean => unit.respawn === 0 && unit.health > 0;

/** The card that gets the credit for what a unit does. */
export const sourceOf = (unit: Unit): string =>
  unit.summon?.source ?? (unit.id || unit.type.hearers[0].owner.id);

export const freshUnit = (): UnitState => ({
  ...{ key: 0, x: 0, y: 0, facing: 1, health: 1, shield: 0, level: 1, kills: 0, cooldown: 0, respawn: 0 },
  ...{ invincibleUntil: 0, reflected: 0, target: NOBODY, timers: {}, statuses: [], offset: { x: 0, y: 0 } },
});

// V8 lays a field out for whole numbers until it meets a fraction, and then throws away all code that reads it.
const FRACTION = 0.5;

/** Builds every unit with the same fields in the same order, which keeps the hot loops fast. */
export function makeUnit(id: string, type: UnitType, saved: Partial<UnitState>): Unit {
  const unit: Unit = {
    id,
    key: 0,
    x: FRACTION,
    y: FRACTION,
    facing: 1,
    health: FRACTION,
    shield: FRACTION,
    level: 1,
    kills: 0,
    cooldown: FRACTION,
    timers: {},
    respawn: 0,
    invincibleUntil: 0,
    statuses: [],
    changes: undefined,
    reflected: FRACTION,
    target: FRACTION,
    order: undefined,
    offset: { x: 0, y: 0 },
    summon: undefined,
    type,
    stats: type.stats,
    body: { id: 0, x: FRACTION, y: FRACTION, radius: FRACTION, blocks: false, alive: false },
    access: undefined,
  };
  return Object.assign(unit, freshUnit(), saved);
}
