import { big } from 'rollforge';
import type { Card } from '../../schema/catalog.ts';
import type { EquipRule } from '../../schema/commands.ts';
import { meets, rarityStep } from '../../schema/deck.ts';
import type { State } from '../../schema/state.ts';
import { arrive } from '../army/lifecycle.ts';
import { fixPlaces } from '../army/ranks.ts';
import { isAlive, type Unit } from '../army/unit.ts';
import type { World } from '../world.ts';
import { autoCombine, combinations } from './combine.ts';

export type Item = State['cards']['inventory'][number];

/** Far past any real run. They keep a mod that hands out cards without end from filling the memory. */
export const LIMITS = { inventory: 1000, weapons: 250 };

function remove(world: World, item: Item): void {
  const { cards } = world.state;
  cards.inventory.splice(cards.inventory.indexOf(item), 1);
  if (!cards.inventory.some(({ used }) => used)) cards.fullStrength = undefined;
}

function store(world: World, id: string, used: boolean): Item {
  const item = { key: world.state.nextKey++, id, used };
  world.state.cards.inventory.push(item);
  return item;
}

export function whyNoRoom(world: World, card: Card): string | undefined {
  const { limit } = world.rules.army;
  if (card.kind === 'creatures' && world.army.ownCreatures().length >= limit) {
    return `The army is full at ${limit} creatures. Combine some, or put one back.`;
  }
  const full = card.kind === 'weapons' && world.weapons.length >= LIMITS.weapons;
  return full ? `No more than ${LIMITS.weapons} weapons can be carried.` : undefined;
}

export function equip(world: World, item: Item): string | undefined {
  const { cards } = world.state;
  const card = world.catalog.card(item.id);
  const refusal = whyNoRoom(world, card);
  if (refusal) return refusal;
  remove(world, item);
  const unit = world.army.equip(item.id, !item.used);
  if (unit && world.state.locked) fixPlaces(world, [unit]);
  // A new copy makes a declined offer worth asking about again.
  const renewed = (cards.declined.length > 0 ? combinations(world) : []).filter(({ parts }) =>
    parts.some(({ id }) => id === item.id),
  );
  cards.declined = cards.declined.filter((id) => !renewed.some(({ into }) => into === id));
  if (!item.used) world.triggers.tell(card.definition, 'gain', unit ?? world.player);
  if (unit) arrive(world, unit);
  autoCombine(world);
  return undefined;
}

export function unequip(world: World, unit: Unit): string | undefined {
  if (unit === world.player || unit.summon) return 'Only a card can be put back.';
  if (!isAlive(unit)) return 'A dead creature cannot be put back until it returns.';
  world.state.cards.fullStrength = {
    dps: world.army.fullStrength('dps'),
    megaDps: world.army.fullStrength('megaDps'),
  };
  world.army.unequip(unit);
  store(world, unit.id, true);
  return undefined;
}

export function trash(world: World, item: Item): void {
  const { cards } = world.state;
  const { trash_quality, max_quality } = world.rules.cards;
  remove(world, item);
  // Rounded, so that ten steps of 5% make exactly 50%.
  cards.quality = Math.min(max_quality, Math.round((cards.quality + trash_quality) * 1e9) / 1e9);
}

/** In a full army, puts the commonest creature back if `card` is rarer. */
function makeRoom(world: World, card: Card): void {
  if (card.kind !== 'creatures' || !whyNoRoom(world, card)) return;
  const stepOf = (unit: Unit): number => rarityStep(world.catalog.card(unit.id));
  const [least] = world.army
    .ownCreatures()
    .filter(isAlive)
    .sort((a, b) => stepOf(a) - stepOf(b) || big.compare(a.type.dps, b.type.dps));
  if (least && stepOf(least) < rarityStep(card)) unequip(world, least);
}

const matches = (rule: EquipRule, card: Card): boolean =>
  meets(card, rule) && (rule.color === undefined || rule.color === card.definition.color);

/** Hands the player a card, and does with it what the auto-equip rules say. */
export function receive(world: World, id: string, pity = false): void {
  const { autoEquip, inventory } = world.state.cards;
  const card = world.catalog.card(id);
  let outcome = autoEquip.rules.find((rule) => matches(rule, card))?.action ?? 'keep';
  if (outcome === 'equip' && autoEquip.rarestFirst) makeRoom(world, card);
  if (outcome === 'equip' && whyNoRoom(world, card)) outcome = 'keep';
  if (outcome === 'keep' && inventory.length >= LIMITS.inventory) outcome = 'trash';
  const item = store(world, id, false);
  world.events.emit({ type: 'card', id, outcome, pity });
  if (outcome === 'equip') equip(world, item);
  if (outcome === 'trash') trash(world, item);
}

/** Equips a card whatever the auto-equip rules say, as at the start of a run. */
export function grant(world: World, id: string): void {
  equip(world, store(world, id, false));
}
