import { type Big, big } from 'rollforge';
import { rarityStep } from '../../schema/deck.ts';
import {
  type Holdings,
  type Offer,
  type Outlook,
  type Prospect,
  TICKS_PER_SECOND,
  type UnitSheet,
} from '../../schema/readouts.ts';
import { killsNeeded } from '../army/lifecycle.ts';
import type { Unit, UnitType } from '../army/unit.ts';
import { type Combination, combinations } from '../cards/combine.ts';
import { nextRoll } from '../cards/rolls.ts';
import { critDamage, meanDamage } from '../combat/crits.ts';
import type { World } from '../world.ts';

function sheetOf(world: World, unit: Unit): UnitSheet {
  const { key, id, level, kills, health, type, stats } = unit;
  const { crits } = world.rules;
  const rate = Math.min(TICKS_PER_SECOND, stats.attackSpeed / type.attack.cooldown);
  const crit = (tier: 1 | 2 | 3) => big.toJson(critDamage(crits, stats.damage, stats.crits, tier));
  return {
    ...{ key, id, level, kills, health },
    killsNeeded: killsNeeded(world, unit),
    damage: big.toJson(stats.damage),
    dps: big.toJson(big.mul(meanDamage(crits, stats.damage, stats.crits, 2), rate)),
    maxHealth: big.toJson(stats.maxHealth),
    respawn: unit.respawn / TICKS_PER_SECOND,
    crits: [...stats.crits],
    critDamage: [crit(1), crit(2), crit(3)],
    applies: [...type.attack.applies],
    statuses: unit.statuses.map((status) => status.id),
    line: type.line,
  };
}

function outcomeOf(types: UnitType[], leastAffinity = 0): Offer['keep'] {
  const sum = (worth: (type: UnitType) => Big): Big => types.map(worth).reduce(big.add, 0);
  return {
    dps: big.toJson(sum((type) => type.megaDps)),
    health: big.toJson(sum((type) => (type.creature ? type.stats.maxHealth : 0))),
    affinity: Math.max(leastAffinity, big.toNumber(sum((type) => type.weapon?.affinity ?? 0))),
  };
}

function offerOf(world: World, { into, parts }: Combination): Offer {
  const result = world.army.typeOf(into, 1);
  const keep = outcomeOf(parts.map((part) => part.type));
  return {
    into,
    kind: result.creature ? 'creatures' : 'weapons',
    parts: parts.map((part) => sheetOf(world, part)),
    keep,
    combine: outcomeOf([result], keep.affinity),
    declined: world.state.cards.declined.includes(into),
  };
}

/** A weapon that is part of several goes on to the first of them. */
function formsFrom({ catalog }: World, first: string): string[] {
  const forms = new Set([first]);
  for (const id of forms)
    forms.add(
      catalog.creatures[id]?.evolves_to ?? catalog.forgeable.find(({ recipe }) => recipe?.[id])?.id ?? id,
    );
  return [...forms];
}

function outlookOf(world: World, { into, parts }: Combination, kept: Big): Outlook {
  const { army } = world;
  const prospect = (id: string, level: number): Prospect => ({
    id,
    level,
    dps: big.toJson(army.typeOf(id, level).megaDps),
  });
  const result = army.typeOf(into, 1);
  const levels = (result.creature ? world.rules.army.kill_levels : []).map((_, index) => index + 2);
  const later = levels.map((level) => prospect(into, level));
  const isEven = ({ dps }: Prospect): boolean => big.compare(big.fromJson(dps), kept) >= 0;
  return {
    hit: {
      keep: big.toJson(parts.map(({ type }) => type.stats.damage).reduce((a, b) => big.max(a, b))),
      combine: big.toJson(result.stats.damage),
    },
    forms: formsFrom(world, into).map((id) => prospect(id, 1)),
    even: [prospect(into, 1), ...later].find(isEven),
    grown: later.at(-1),
  };
}

export const offersOf = (world: World): Offer[] =>
  combinations(world).map((combination) => offerOf(world, combination));

export function holdingsOf(world: World): Holdings {
  const { catalog, state } = world;
  const { inventory, artifacts, quality, autoEquip } = state.cards;
  const { odds, served } = nextRoll(world);
  const rank = (id: string): number => (autoEquip.rarestFirst ? rarityStep(catalog.card(id)) : 0);
  return {
    inventory: inventory.map(({ key, id }) => ({ key, id })).sort((a, b) => rank(b.id) - rank(a.id)),
    creatures: world.army.ownCreatures().map((unit) => sheetOf(world, unit)),
    weapons: world.weapons.map((unit) => sheetOf(world, unit)),
    artifacts: { ...artifacts },
    prophecies: [...state.prophecy.earned],
    affinity: Object.fromEntries(
      [...world.army.affinities].map(([color, { points, damage, next, megaCrit }]) => [
        color,
        { points, damage, next, megaCrit },
      ]),
    ),
    offers: combinations(world).map((combination) => {
      const offer = offerOf(world, combination);
      return { ...offer, ...outlookOf(world, combination, big.fromJson(offer.keep.dps)) };
    }),
    boosts: structuredClone(state.cards.boosts),
    drawbacks: { ...state.cards.drawbacks },
    quality,
    odds,
    pity: served,
    autoEquip: structuredClone(autoEquip),
    formation: structuredClone(state.formation),
  };
}
