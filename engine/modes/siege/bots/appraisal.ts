// What a card or a choice is worth to the army as it stands, judged by its numbers and never by its name.
import { type Big, big, type EffectCall } from 'rollforge';
import { affinitiesOf } from '../play/army/affinity.ts';
import { fighterType, modifiersOf, playerType } from '../play/army/unit-types.ts';
import type { RunData } from '../play/run-data.ts';
import type { World } from '../play/world.ts';
import type { Card } from '../schema/catalog.ts';
import { rarityStep } from '../schema/deck.ts';
import type { State } from '../schema/state.ts';

/** Worth is in powers of ten of the army's damage, and these say how much a power of ten of each other thing counts. */
const WEIGHTS = { playerHealth: 0.4, playerSpeed: 0.6, armyHealth: 0.15, area: 0.2, spawnRate: -0.3 };
/** Regeneration counts as the health that it gives back in this many seconds. */
const RECOVERY = 30;
/** A new creature is judged at the kill level that it soon reaches. */
const SEASONED = 5;
/** Rules cannot be tried out. They are guessed at by rarity, and count for little outside the deck's plan. */
const RULES = { plain: 0.015, perRarity: 0.015, offPlan: 0.2 };
/** The first copy of a card in the deck's plan that modifies stats. Each copy held halves, thirds... the next. */
const PAYOFF = 0.2;
const ANY_CARD = 0.03;

type Change = (state: State) => void;

const log = (value: Big): number => big.log10(big.max(1e-9, value));

/** The strength that the army would have after a change, which is made to a copy of its cards. */
function strengthWith(world: World, change?: Change): number {
  const { cards } = world.state;
  const state: State = {
    ...world.state,
    creatures: world.army.ownCreatures(),
    weapons: [...world.weapons],
    cards: {
      ...cards,
      artifacts: { ...cards.artifacts },
      drawbacks: { ...cards.drawbacks },
      boosts: [...cards.boosts],
    },
  };
  change?.(state);
  const { registry, catalog, rules, difficulty, random, book } = world;
  const run: RunData = { registry, catalog, rules, difficulty, random, book, state, forget() {} };
  const affinities = affinitiesOf(run);
  const types = [...state.creatures, ...state.weapons].map(({ id, level }) =>
    fighterType(run, affinities, id, level),
  );
  const total = (of: (type: (typeof types)[number]) => Big): number => log(types.map(of).reduce(big.add, 0));
  const { maxHealth, armor, regeneration, speed } = playerType(run, affinities).stats;
  const toughness = (1 + RECOVERY * regeneration) / (1 - Math.min(rules.army.max_armor, armor));
  const plain = total(({ dps }) => dps);
  return (
    (plain + total(({ megaDps }) => megaDps)) / 2 +
    WEIGHTS.area * (total(({ dps, stats }) => big.mul(dps, stats.area)) - plain) +
    WEIGHTS.armyHealth * total(({ stats }) => stats.maxHealth) +
    WEIGHTS.playerHealth * log(big.mul(maxHealth, toughness)) +
    WEIGHTS.playerSpeed * log(speed) +
    WEIGHTS.spawnRate * log(modifiersOf(run, affinities).total('spawn_rate'))
  );
}

const holding =
  (world: World, { kind, definition: { id, drawback } }: Card): Change =>
  ({ cards, creatures, weapons }) => {
    if (kind === 'artifacts') cards.artifacts[id] = (cards.artifacts[id] ?? 0) + 1;
    else if (kind === 'weapons') weapons.push({ ...world.player, id });
    else
      creatures.push({
        ...world.player,
        id,
        level: Math.min(SEASONED, world.rules.army.kill_levels.length + 1),
      });
    if (drawback) cards.drawbacks[id] = (cards.drawbacks[id] ?? 0) + 1;
  };

/** Whether it is in the deck, or has a tag that a card there has. */
function fitsPlan({ state, catalog }: World, { definition: { id, tags = [] } }: Card): boolean {
  const shares = (other: string): boolean =>
    other === id || tags.some((tag) => catalog.cards.get(other)?.definition.tags?.includes(tag));
  return Object.entries(state.cards.deck.cards).some(([other, copies]) => copies > 0 && shares(other));
}

function guessedWorth(world: World, card: Card): number {
  const { id, rules, modifies, actions } = card.definition;
  const hasRules = rules || actions || ('abilities' in card.definition && card.definition.abilities);
  const worth =
    (hasRules ? RULES.plain + RULES.perRarity * rarityStep(card) : 0) +
    (modifies ? PAYOFF / (1 + (world.state.cards.artifacts[id] ?? 0)) : 0);
  return fitsPlan(world, card) ? worth : worth * RULES.offPlan;
}

/** What some effects give: their boosts are tried out, and anything else counts as an ordinary card. */
function choiceWorth(world: World, calls: readonly EffectCall[], now: number): number {
  const boosts = calls.flatMap((call) => Object(call).boost ?? []);
  const boosted = strengthWith(world, ({ cards }) => {
    for (const { bonuses, scope = {} } of boosts) cards.boosts.push({ bonuses, scope });
  });
  return boosted - now + (calls.length > boosts.length ? ANY_CARD : 0);
}

/** Returns what judges definitions against the army as it is now. Below 0, one does more harm than good. */
export function appraiser(world: World): (kind: string, id: string) => number {
  const now = strengthWith(world);
  return (kind, id) => {
    const card = world.catalog.cards.get(id);
    if (card?.kind === kind)
      return strengthWith(world, holding(world, card)) - now + guessedWorth(world, card);
    const choice = kind === 'choices' ? world.runtime.index.find('choices', id) : undefined;
    return choice ? choiceWorth(world, choice.do, now) : ANY_CARD;
  };
}
