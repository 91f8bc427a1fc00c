// The choices that a bot makes about cards: sensibly, or at random.
import { big, type Random, type RuleCommand } from 'rollforge';
import { covers } from '../play/army/unit-types.ts';
import { whyNoRoom } from '../play/cards/inventory.ts';
import { offersOf } from '../play/readouts/holdings.ts';
import type { World } from '../play/world.ts';
import type { Card } from '../schema/catalog.ts';
import type { Command } from '../schema/commands.ts';
import type { Offer } from '../schema/readouts.ts';
import { appraiser } from './appraisal.ts';

export type Pick = RuleCommand & { type: 'pick' };

export interface CardPlay {
  /** The next step with the inventory and with what could be combined, if there is one. */
  manage(world: World, random: Random): Command | undefined;
  /** One of an offer's options. */
  pick(world: World, picks: readonly Pick[], random: Random): Pick;
}

/** An evolved form gains an ability and can level up afresh, so it is worth taking at this share of the damage. */
const WORTH_COMBINING = 0.55;
/** With fewer creatures than this, bodies matter more than quality. */
const FEW = 5;

function isWorthCombining(world: World, { kind, keep, combine }: Offer): boolean {
  const army = world.army.ownCreatures().length;
  if (kind === 'weapons' || army >= world.rules.army.limit) return true;
  const gain = big.toNumber(big.div(big.fromJson(combine.dps), big.fromJson(keep.dps)));
  return gain >= 1 || (army >= FEW && gain >= WORTH_COMBINING);
}

/** Whether it is an artifact for creatures or weapons that neither the army nor the deck has. */
function reachesNobody({ state, catalog, creatures, weapons }: World, card: Card): boolean {
  const scope = card.kind === 'artifacts' && card.definition.scope;
  if (!scope) return false;
  const ids = [...Object.keys(state.cards.deck.cards), ...[...creatures, ...weapons].map(({ id }) => id)];
  return !ids.some((id) => {
    const other = catalog.cards.get(id);
    return other && other.kind !== 'artifacts' && covers({ catalog }, scope, other);
  });
}

const isUnwanted = (world: World, card: Card): boolean =>
  whyNoRoom(world, card) !== undefined ||
  reachesNobody(world, card) ||
  (card.definition.drawback !== undefined && appraiser(world)(card.kind, card.definition.id) < 0);

/** Combines when that pays, trashes what would be useless or harmful, and picks what adds the most. */
export const sensible: CardPlay = {
  manage(world) {
    const offer = offersOf(world).find((candidate) => isWorthCombining(world, candidate));
    if (offer) return { type: 'combine', into: offer.into };
    const [item] = world.state.cards.inventory;
    return (
      item && { type: isUnwanted(world, world.catalog.card(item.id)) ? 'trash' : 'equip', item: item.key }
    );
  },
  pick(world, picks) {
    const options = world.runtime.readout().offer?.options ?? [];
    const appraise = appraiser(world);
    const worths = picks.map(({ option }) => appraise(options[option].kind, options[option].id));
    return picks[Math.max(0, worths.indexOf(Math.max(...worths)))];
  },
};

/** Tosses a coin to equip or trash and to combine or keep, and picks blindly. */
export const haphazard: CardPlay = {
  manage(world, random) {
    const offer = offersOf(world).find(({ declined }) => !declined);
    if (offer) return { type: random.chance(0.5) ? 'combine' : 'keep', into: offer.into };
    const [item] = world.state.cards.inventory;
    if (!item) return undefined;
    const equips = random.chance(0.5) && !whyNoRoom(world, world.catalog.card(item.id));
    return { type: equips ? 'equip' : 'trash', item: item.key };
  },
  pick: (_, picks, random) => random.pick(picks),
};
