import { type Big, big, type RuleOwner } from 'rollforge';
import type { Formation } from '../../schema/commands.ts';
import type { Scope } from '../../schema/parts.ts';
import type { Point } from '../../schema/readouts.ts';
import type { State } from '../../schema/state.ts';
import type { Bonuses, Stat } from '../../schema/stats.ts';
import type { RunData } from '../run-data.ts';
import { affinitiesOf } from './affinity.ts';
import { eachCopy, MAX_COPIES, runOwners } from './hooks.ts';
import { GONE, makeUnit, type Unit, type UnitType } from './unit.ts';
import {
  applyStatuses,
  changedDps,
  fighterType,
  heldArtifacts,
  modifiersOf,
  playerType,
} from './unit-types.ts';

/** The army's damage a second against one target: with tier 1 crits, or with tier 2 as well. */
export type DpsFigure = 'dps' | 'megaDps';

const MAX_LISTED = 250;

/**
 * The player, the creatures and the weapons, with all that follows from the cards held. Whatever changes those
 * goes through a method here, which brings the rest up to date.
 */
export class Army {
  /** The same objects as in the state. */
  readonly player: Unit;
  readonly creatures: Unit[];
  readonly weapons: Unit[];
  private readonly run: RunData;
  private readonly units = new Map<number, Unit>();
  private readonly types = new Map<string, UnitType>();
  private derived: Derived;
  private stale = false;
  private deferring = false;
  private readonly retired: Unit[] = [];

  constructor(run: RunData) {
    const { state } = run;
    this.run = run;
    this.derived = deriveFrom(run);
    const revived = (saved: State['creatures'][number]): Unit =>
      makeUnit(saved.id, this.typeOf(saved.id, saved.level), saved);
    state.player = this.player = makeUnit('', playerType(run, this.affinities), state.player);
    state.creatures = this.creatures = state.creatures.map(revived);
    state.weapons = this.weapons = state.weapons.map(revived);
    this.refresh();
  }

  /** By colour. */
  get affinities() {
    return this.derived.affinities;
  }
  get mainColor() {
    return this.derived.mainColor;
  }
  /** What the cards held do to the number of enemies. */
  get spawnRate() {
    return this.derived.spawnRate;
  }
  /** Those who hear the run's events, besides the units: all of them, and those that have rules. */
  get hearers() {
    return this.derived.hearers;
  }
  get listeners() {
    return this.derived.listeners;
  }

  /** A rule may make and destroy creatures while a loop goes over them, and the retired stay listed until `settle`. */
  get isCrowded(): boolean {
    return this.creatures.length >= MAX_LISTED;
  }

  unit(key: number): Unit | undefined {
    return this.units.get(key);
  }

  /** The creatures that came from cards, without those summoned. */
  ownCreatures(): Unit[] {
    return this.creatures.filter((unit) => !unit.summon && unit.respawn !== GONE);
  }

  /** What units of one card and level share. */
  typeOf(id: string, level: number): UnitType {
    const key = `${id}@${level}`;
    const type = this.types.get(key) ?? fighterType(this.run, this.affinities, id, level);
    this.types.set(key, type);
    return type;
  }

  /** Dead creatures count, since they return; summons do not. */
  dps(figure: DpsFigure): Big {
    let sum: Big = 0;
    for (const unit of this.creatures) if (!unit.summon) sum = big.add(sum, unit.type[figure]);
    for (const unit of this.weapons) sum = big.add(sum, unit.type[figure]);
    return sum;
  }

  /** The same with what `modifies` and `modify` add, which enemies' health does not follow. */
  presentDps(figure: DpsFigure): Big {
    const tier = figure === 'dps' ? 1 : 2;
    let sum: Big = 0;
    for (const unit of this.creatures) if (!unit.summon) sum = big.add(sum, changedDps(this.run, unit, tier));
    for (const unit of this.weapons) sum = big.add(sum, changedDps(this.run, unit, tier));
    return sum;
  }

  /** What enemies are scaled to. Cards put back still count, or putting them back would shrink the next boss. */
  fullStrength(figure: DpsFigure): Big {
    return big.max(this.dps(figure), this.run.state.cards.fullStrength?.[figure] ?? 0);
  }

  /** Returns the new unit; an artifact has none. A card's drawback is charged the first time, and for good. */
  equip(id: string, firstTime: boolean): Unit | undefined {
    const { artifacts } = this.run.state.cards;
    const unit = this.run.catalog.card(id).kind === 'artifacts' ? undefined : this.enlist(id, this.player, 1);
    if (!unit) artifacts[id] = (artifacts[id] ?? 0) + 1;
    if (firstTime) this.charge(id);
    // A creature with no drawback changes no other unit's type. An artifact's rules must be heard at once.
    if (unit?.type.creature && !unit.type.creature.drawback) this.derived = deriveFrom(this.run);
    else if (unit || artifacts[id] > MAX_COPIES) this.refreshSoon();
    else this.refresh();
    return unit;
  }

  unequip(unit: Unit): void {
    this.remove(unit);
    this.refresh();
  }

  /** Swaps units for their combined form, without losing affinity in any colour. */
  combine(parts: readonly Unit[], into: string): Unit {
    const { keptAffinity } = this.run.state.cards;
    const place = parts.find((part) => part.type.creature && part.respawn === 0);
    for (const part of parts) this.remove(part);
    const unit = this.enlist(into, place ?? this.player, 1);
    for (const [color, { points }] of affinitiesOf(this.run)) {
      const lost = (this.affinities.get(color)?.points ?? 0) - points;
      if (lost > 0) keptAffinity[color] = (keptAffinity[color] ?? 0) + lost;
    }
    this.charge(into);
    this.refresh();
    return unit;
  }

  /** A summon counts for nothing that is derived. */
  summon(id: string, caller: Unit, summon: Unit['summon']): Unit {
    const unit = this.enlist(id, caller, caller.level);
    unit.summon = summon;
    return unit;
  }

  dismissSummon(unit: Unit): void {
    this.remove(unit);
  }

  /** Takes a unit out of play from inside a rule. `settle` finishes that. */
  retire(unit: Unit): void {
    Object.assign(unit, { health: 0, respawn: GONE });
    unit.body.alive = false;
    this.units.delete(unit.key);
    this.retired.push(unit);
  }

  /** Gives a creature or weapon another card of its kind, or the player another hero. */
  recast(unit: Unit, id: string): void {
    if (unit === this.player) this.run.state.hero = id || undefined;
    else {
      unit.id = id;
      this.run.state.tally.damage[id] ??= 0;
    }
    this.retype(unit);
    this.stale = true;
  }

  /** Takes one copy away, and says whether that was the last. */
  dropArtifact(id: string): boolean {
    const { artifacts } = this.run.state.cards;
    if (artifacts[id] > 1) artifacts[id]--;
    else delete artifacts[id];
    if (artifacts[id] >= MAX_COPIES) this.stale = true;
    else this.refresh();
    return !artifacts[id];
  }

  setLevel(unit: Unit, level: number): void {
    unit.level = level;
    this.retype(unit);
  }

  setFormation(formation: Formation): void {
    this.run.state.formation = structuredClone(formation);
    this.refresh();
  }

  /** However many boosts a tick gives, they are worked in once, by `settle`. */
  boost(bonuses: Bonuses, { color, role, creature }: Scope = {}): void {
    const { boosts } = this.run.state.cards;
    let held = boosts.find(
      ({ scope }) => scope.color === color && scope.role === role && scope.creature === creature,
    );
    if (!held) {
      held = { scope: { color, role, creature }, bonuses: {} };
      boosts.push(held);
    }
    for (const [stat, bonus] of Object.entries(bonuses) as [Stat, number][])
      held.bonuses[stat] = (held.bonuses[stat] ?? 0) + bonus;
    this.stale = true;
  }

  /** Ends each tick and each command. */
  settle(): void {
    if (this.retired.length > 0) {
      for (const unit of this.retired.splice(0)) this.remove(unit);
      this.refresh();
    }
    if (this.stale) this.refresh();
  }

  /** Health and damage grow with each wave, and each zone has rules of its own. */
  beginWave(): void {
    this.refresh();
  }

  /** A rule may add or change hundreds of units in a tick. What follows from that is worked out once, by `settle`. */
  inBulk(change: () => void): void {
    const outer = this.deferring;
    this.deferring = true;
    change();
    this.deferring = outer;
  }

  private refreshSoon(): void {
    if (this.deferring) this.stale = true;
    else this.refresh();
  }

  private refresh(): void {
    this.stale = false;
    this.derived = deriveFrom(this.run);
    this.types.clear();
    for (const unit of [this.player, ...this.creatures, ...this.weapons]) {
      if (unit.respawn !== GONE) this.units.set(unit.key, unit);
      this.retype(unit);
    }
  }

  private retype(unit: Unit): void {
    unit.type =
      unit === this.player ? playerType(this.run, this.affinities) : this.typeOf(unit.id, unit.level);
    applyStatuses(this.run, unit);
  }

  private enlist(id: string, beside: Point, level: number): Unit {
    const { state, random } = this.run;
    const type = this.typeOf(id, level);
    const unit = makeUnit(id, type, { key: state.nextKey++, x: beside.x, y: beside.y, level });
    const reach = state.formation.distances.mid;
    unit.offset = { x: random.between(-reach, reach), y: random.between(-reach, reach) };
    (type.creature ? this.creatures : this.weapons).push(unit);
    this.units.set(unit.key, unit);
    return unit;
  }

  private remove(unit: Unit): void {
    const list = unit.type.creature ? this.creatures : this.weapons;
    if (list.includes(unit)) list.splice(list.indexOf(unit), 1);
    this.units.delete(unit.key);
    this.run.forget(unit.key);
  }

  private charge(id: string): void {
    const { state, catalog } = this.run;
    const { drawbacks } = state.cards;
    state.tally.damage[id] ??= 0;
    if (catalog.card(id).definition.drawback) drawbacks[id] = (drawbacks[id] ?? 0) + 1;
  }
}

type Derived = Readonly<ReturnType<typeof deriveFrom>>;

function deriveFrom(run: RunData) {
  const { catalog, state } = run;
  const affinities = affinitiesOf(run);
  const cards = [...state.creatures, ...state.weapons].filter((unit) => !unit.summon);
  const colors = cards.map(({ id }) => catalog.card(id).definition.color as string);
  let mainColor: { id?: string; share: number } = { id: undefined, share: 0 };
  for (const id of new Set(colors)) {
    const share = colors.filter((color) => color === id).length / colors.length;
    if (share > mainColor.share) mainColor = { id, share };
  }
  const hearers: readonly RuleOwner[] = [
    ...eachCopy(heldArtifacts(run)),
    ...[...new Set(colors)].map((id) => catalog.colors[id]),
    ...runOwners(run),
    catalog.hero(state.hero),
  ];
  const listeners = hearers.filter((owner) => owner.rules);
  return {
    affinities,
    mainColor,
    hearers,
    listeners,
    spawnRate: modifiersOf(run, affinities).total('spawn_rate'),
  };
}
