// Works out each unit's numbers from its card, its level, affinity and artifacts.

import { type Big, type BigJson, big, Modifiers, maths } from 'rollforge';
import type { Artifact, Creature } from '../../schema/cards.ts';
import type { Card } from '../../schema/catalog.ts';
import { type Line, ROLES } from '../../schema/names.ts';
import type { FieldObject } from '../../schema/objects.ts';
import type { FullAttack, Scope } from '../../schema/parts.ts';
import { TICKS_PER_SECOND } from '../../schema/readouts.ts';
import { type Changes, STATS, type Stat } from '../../schema/stats.ts';
import { abilitiesOf } from '../abilities.ts';
import { meanDamage } from '../combat/crits.ts';
import type { RunData } from '../run-data.ts';
import type { Affinities } from './affinity.ts';
import { hearersOf, hooksOf, playerHearers } from './hooks.ts';
import type { Unit, UnitStats, UnitType } from './unit.ts';

type Fighter = Exclude<Card, { kind: 'artifacts' }>;

/** However many bonuses pile up, nothing moves or reaches more than this many times its own figure. */
const MAX_FACTOR = 10;

const MAX_ATTACK_SPEED = 1e9;
const MAX_DRAWBACKS = 50;

const PLAIN_ATTACK: FullAttack = {
  style: 'strike',
  range: 40,
  cooldown: 1,
  targets: 1,
  splash: 0,
  arc: 120,
  speed: 450,
  knockback: 0,
  applies: [],
};

export function covers(
  run: Pick<RunData, 'catalog'>,
  scope: Scope | undefined,
  { kind, definition }: Fighter,
): boolean {
  if (scope?.color && scope.color !== definition.color) return false;
  if (kind === 'weapons') return !scope?.role && !scope?.creature;
  if (scope?.role && scope.role !== definition.role) return false;
  return !scope?.creature || run.catalog.lineage(definition).includes(scope.creature);
}

export function heldArtifacts(run: RunData, fighter?: Fighter): [Artifact, number][] {
  return Object.entries(run.state.cards.artifacts)
    .map(([id, copies]): [Artifact, number] => [run.catalog.artifacts[id], copies])
    .filter(([artifact]) => !fighter || covers(run, artifact.scope, fighter));
}

/** The lasting bonuses of one fighter, or without one, of the player. */
export function modifiersOf(run: RunData, affinities: Affinities, fighter?: Fighter): Modifiers<Stat> {
  const { cards } = run.state;
  const modifiers = new Modifiers(STATS);
  for (const [artifact, copies] of heldArtifacts(run, fighter)) {
    modifiers.add('artifacts', artifact.bonuses, copies);
  }
  modifiers.add('hero', run.catalog.hero(run.state.hero).bonuses);
  for (const boost of cards.boosts) {
    if (!fighter || covers(run, boost.scope, fighter)) modifiers.add('boosts', boost.bonuses);
  }
  // Each drawback is its own source, so that five of -20% leave a third, not nothing.
  for (const [id, copies] of Object.entries(cards.drawbacks)) {
    const { drawback } = run.catalog.card(id).definition;
    for (let copy = 0; copy < Math.min(copies, MAX_DRAWBACKS); copy++)
      modifiers.add(`${id}/${copy}`, drawback);
  }
  for (const [color, { bands, damage }] of affinities) {
    if (fighter && fighter.definition.color !== color) continue;
    modifiers.add('affinity', { damage });
    for (const band of bands) modifiers.add('affinity', band.bonuses);
  }
  return modifiers;
}

function hasMegaCrit({ catalog }: RunData, affinities: Affinities, color: string): boolean {
  if (!catalog.colors[color].colorless) return affinities.get(color)?.megaCrit === true;
  return [...affinities.values()].some((affinity) => affinity.megaCrit);
}

/** A creature put in another line behaves as the role that belongs there. */
function roleIn({ rules }: RunData, line: Line, own: Creature['role'] = 'support'): UnitType['role'] {
  const { roles } = rules.army;
  return roles[[own, ...ROLES].find((role) => roles[role].line === line) ?? own];
}

const holds = ({ modifies, actions }: { modifies?: object; actions?: object }): boolean =>
  (modifies ?? actions) !== undefined;

const grownHealth = (run: RunData, health: BigJson, factor: number): Big =>
  big.mul(big.mul(big.fromJson(health), factor), big.pow(run.rules.army.health_growth, run.state.wave - 1));

function statsOf(
  run: RunData,
  affinities: Affinities,
  fighter: Fighter,
  level: number,
  attack: FullAttack,
): UnitStats {
  const { army, crits } = run.rules;
  const stats: Partial<Creature['stats']> = fighter.definition.stats;
  const modifiers = modifiersOf(run, affinities, fighter).add('levels', army.level_bonuses, level - 1);
  const bounded = (stat: Stat): number => Math.min(MAX_FACTOR, modifiers.total(stat));
  const summed = (stat: Stat & keyof Creature['stats']): number =>
    Number(stats[stat] ?? 0) + modifiers.total(stat);
  const unlocked = hasMegaCrit(run, affinities, fighter.definition.color);
  const roleSpeed = fighter.kind === 'creatures' ? army.roles[fighter.definition.role].speed : 0;
  const factor = big.mul(modifiers.total('damage'), run.state.damageFactor ?? 1);
  return {
    damage: big.max(0, big.mul(big.fromJson(fighter.definition.stats.damage), factor)),
    maxHealth: big.max(1, grownHealth(run, stats.health ?? 1, modifiers.total('health'))),
    attackSpeed: modifiers.total('attack_speed'),
    speed: ((stats.speed ?? roleSpeed) * bounded('speed')) / TICKS_PER_SECOND,
    range: attack.range * bounded('range'),
    area: bounded('area'),
    respawnSpeed: Math.max(1 / MAX_FACTOR, modifiers.total('respawn_speed')),
    crits: [
      Math.max(0, crits.chance + summed('crit')),
      unlocked ? Math.max(0, crits.mega_chance + summed('mega_crit')) : 0,
      unlocked ? Math.max(0, summed('super_crit')) : 0,
    ],
    armor: summed('armor'),
    regeneration: summed('regeneration'),
    lifeSteal: summed('life_steal'),
  };
}

/** The type that a creature or weapon card has at a level, given what is held now. */
export function fighterType(run: RunData, affinities: Affinities, id: string, level: number): UnitType {
  const fighter = run.catalog.card(id) as Fighter;
  const { definition } = fighter;
  const { army, crits } = run.rules;
  const creature = fighter.kind === 'creatures' ? fighter.definition : undefined;
  const color = run.catalog.colors[definition.color];
  const artifacts = heldArtifacts(run, fighter);
  const usual = creature ? army.roles[creature.role].attack : army.weapon_attack;
  const attack = { ...PLAIN_ATTACK, color: color.tint, ...usual, ...definition.attack };
  const givers = [attack, ...(affinities.get(color.id)?.bands ?? []), ...artifacts.map(([held]) => held)];
  attack.applies = [...new Set(givers.flatMap((giver) => giver.applies ?? []))];
  const stats = statsOf(run, affinities, fighter, level, attack);
  const rate = Math.min(TICKS_PER_SECOND, stats.attackSpeed / attack.cooldown);
  const line = creature ? (run.state.formation.lines[id] ?? army.roles[creature.role].line) : 'mid';
  const hearers = hearersOf(run, definition, color, artifacts);
  return {
    creature,
    weapon: fighter.kind === 'weapons' ? fighter.definition : undefined,
    object: undefined,
    color: color.id,
    radius: creature?.stats.radius ?? run.rules.player.radius,
    line,
    role: roleIn(run, line, creature?.role),
    attack,
    style: run.registry.styles[attack.style],
    stats,
    dps: big.mul(meanDamage(crits, stats.damage, stats.crits, 1), rate),
    megaDps: big.mul(meanDamage(crits, stats.damage, stats.crits, 2), rate),
    holds: holds(definition),
    hearers,
    hooks: hooksOf(run, hearers),
    abilities: abilitiesOf(run.book, definition, definition.abilities),
  };
}

export function playerType(run: RunData, affinities: Affinities): UnitType {
  const hero = run.catalog.hero(run.state.hero);
  const player = { ...run.rules.player, ...hero };
  const hearers = playerHearers(
    run,
    heldArtifacts(run).filter(([{ scope }]) => !scope),
  );
  const modifiers = modifiersOf(run, affinities);
  const stats: UnitStats = {
    damage: 0,
    maxHealth: big.max(1, grownHealth(run, player.health, modifiers.total('player_health'))),
    attackSpeed: 1,
    speed:
      (player.speed * maths.clamp(modifiers.total('player_speed'), 1 / MAX_FACTOR, MAX_FACTOR)) /
      TICKS_PER_SECOND,
    range: 0,
    area: 1,
    respawnSpeed: 1,
    crits: [0, 0, 0],
    armor: modifiers.total('player_armor'),
    regeneration: player.regeneration + modifiers.total('player_regeneration'),
    lifeSteal: 0,
  };
  return {
    creature: undefined,
    weapon: undefined,
    object: undefined,
    color: undefined,
    radius: player.radius,
    line: 'mid',
    role: roleIn(run, 'mid'),
    attack: PLAIN_ATTACK,
    style: run.registry.styles[PLAIN_ATTACK.style],
    stats,
    dps: 0,
    megaDps: 0,
    holds: holds(hero),
    hearers,
    hooks: hooksOf(run, hearers),
    abilities: abilitiesOf(run.book, hero, hero.abilities),
  };
}

/** An object is no fighter, so it has only its own rules and abilities. */
export function objectType(run: RunData, player: UnitType, object: FieldObject): UnitType {
  const hearers = [{ owner: object }];
  return {
    ...player,
    object,
    radius: object.radius,
    holds: holds(object),
    hearers,
    hooks: hooksOf(run, hearers),
    abilities: abilitiesOf(run.book, object, object.abilities),
  };
}

function changed(stats: UnitStats, changes: Changes): UnitStats {
  const bounded = (factor = 1): number => Math.min(MAX_FACTOR, factor);
  const [first, second, third] = stats.crits;
  return {
    damage: big.mul(stats.damage, changes.damage ?? 1),
    maxHealth: big.max(1, big.mul(stats.maxHealth, changes.health ?? changes.player_health ?? 1)),
    attackSpeed: Math.min(MAX_ATTACK_SPEED, stats.attackSpeed * (changes.attack_speed ?? 1)),
    speed: stats.speed * bounded(changes.speed ?? changes.player_speed),
    range: stats.range * bounded(changes.range),
    area: stats.area * bounded(changes.area),
    respawnSpeed: Math.max(1 / MAX_FACTOR, stats.respawnSpeed * (changes.respawn_speed ?? 1)),
    crits: [
      Math.max(0, first + (changes.crit ?? 0)),
      second && Math.max(0, second + (changes.mega_crit ?? 0)),
      second && Math.max(0, third + (changes.super_crit ?? 0)),
    ],
    armor: stats.armor + (changes.armor ?? changes.player_armor ?? 0),
    regeneration: stats.regeneration + (changes.regeneration ?? changes.player_regeneration ?? 0),
    lifeSteal: stats.lifeSteal + (changes.life_steal ?? 0),
  };
}

/** A fighter's damage a second against one target, with its `changes`, and with crits up to a tier. */
export function changedDps({ rules }: RunData, { type, changes }: Unit, tier: 1 | 2): Big {
  if (!changes) return tier === 1 ? type.dps : type.megaDps;
  const { damage, crits, attackSpeed } = changed(type.stats, changes);
  const rate = Math.min(TICKS_PER_SECOND, attackSpeed / type.attack.cooldown);
  return big.mul(meanDamage(rules.crits, damage, crits, tier), rate);
}

/** Brings a unit's stats up to date with its `changes` and its statuses, each one more source of bonuses. */
export function applyStatuses(run: RunData, unit: Unit): void {
  const stats = unit.changes ? changed(unit.type.stats, unit.changes) : unit.type.stats;
  unit.stats = stats;
  if (unit.statuses.length === 0) return;
  const modifiers = new Modifiers(STATS);
  for (const { id } of unit.statuses) modifiers.add('statuses', run.catalog.statuses[id].bonuses);
  const [first, second, third] = stats.crits;
  unit.stats = {
    damage: big.mul(stats.damage, modifiers.total('damage')),
    maxHealth: big.max(1, big.mul(stats.maxHealth, modifiers.total('health'))),
    attackSpeed: stats.attackSpeed * modifiers.total('attack_speed'),
    speed: stats.speed * Math.min(MAX_FACTOR, modifiers.total('speed')),
    range: stats.range * Math.min(MAX_FACTOR, modifiers.total('range')),
    area: stats.area * Math.min(MAX_FACTOR, modifiers.total('area')),
    respawnSpeed: stats.respawnSpeed,
    crits: [
      first + modifiers.total('crit'),
      second && second + modifiers.total('mega_crit'),
      second && third + modifiers.total('super_crit'),
    ],
    armor: stats.armor + modifiers.total('armor'),
    regeneration: stats.regeneration + modifiers.total('regeneration'),
    lifeSteal: stats.lifeSteal + modifiers.total('life_steal'),
  };
}
