// Makes the world of a new run.

import { type Content, contentFor, Random, type RunSetup, ruleMemory, UserError } from 'rollforge';
import type { Registry } from '../rules/registry.ts';
import type { DeckList } from '../schema/cards.ts';
import { Catalog } from '../schema/catalog.ts';
import { CARD_KINDS, each, RANKS } from '../schema/names.ts';
import type { SiegeOptions } from '../schema/options.ts';
import type { State } from '../schema/state.ts';
import { freshUnit, NOBODY } from './army/unit.ts';
import { grant } from './cards/inventory.ts';
import { addKills, settleCards } from './cards/levels.ts';
import { earnProphecy } from './cards/prophecies.ts';
import { chooseDeck, chooseStart, readOptions } from './options.ts';
import { World } from './world.ts';
import { beginZone, freshZone, takeField } from './zones/progress.ts';

const PLAYTEST_SCATTER = 200;

function freshCards({ cards, starting_weapon, starting_creature }: DeckList): State['cards'] {
  return {
    deck: { cards: { ...cards }, starting_weapon, starting_creature },
    quality: 0,
    droughts: each(CARD_KINDS, () => 0),
    rolled: each(CARD_KINDS, () => 0),
    owed: [],
    arrivals: [],
    inventory: [],
    artifacts: {},
    drawbacks: {},
    boosts: [],
    keptAffinity: {},
    declined: [],
    autoEquip: { rules: [{ action: 'equip' }], combine: false, rarestFirst: false },
  };
}

function freshState(catalog: Catalog, options: SiegeOptions, difficulty: string): State {
  const { wave, zone, index } = chooseStart(catalog, options);
  return {
    tick: 0,
    nextKey: 1,
    status: 'playing',
    endless: index >= catalog.rules.zones.length,
    difficulty,
    wave,
    level: 1,
    meter: 0,
    damageFactor: undefined,
    hero: options.hero ?? catalog.rules.hero,
    player: freshUnit(),
    walk: { x: 0, y: 0 },
    heading: { x: 1, y: 0 },
    front: { x: 1, y: 0 },
    mark: NOBODY,
    prey: NOBODY,
    hurtAt: 0,
    movedAt: 0,
    creatures: [],
    weapons: [],
    objects: [],
    courses: [],
    formation: { lines: {}, distances: { ...catalog.rules.army.lines } },
    locked: false,
    cards: freshCards(chooseDeck(catalog, options)),
    prophecy: { earned: [], active: undefined, readyAt: 0 },
    shots: [],
    hazards: [],
    fallen: undefined,
    pickups: [],
    zone: freshZone(zone, index, ((wave - 1) % catalog.rules.waves.per_zone) + 1, 0),
    boss: undefined,
    due: each(RANKS, () => 0),
    director: { state: '', pausedUntil: 0 },
    counters: {},
    memory: ruleMemory.empty(),
    tally: {
      kills: 0,
      deaths: 0,
      evolutions: 0,
      bosses: 0,
      highestCrit: 0,
      biggestHit: 0,
      damage: {},
      timeline: [],
      timesToKill: each(RANKS, () => ({ seen: 0, sample: [] })),
    },
  };
}

function deal(world: World): void {
  const { state, options, rules, catalog } = world;
  const { starting_weapon, starting_creature } = state.cards.deck;
  const hero = catalog.hero(state.hero);
  const given = [rules.starting_cards, hero.starting_cards ?? [], options.cards ?? []].flat();
  if (hero.id) state.tally.damage[hero.id] = 0;
  for (const id of [starting_weapon, starting_creature, ...given]) {
    if (catalog.cards.has(id)) grant(world, id);
    else if (catalog.prophecies[id]) earnProphecy(world, id);
  }
  world.triggers.tell(hero, 'gain', world.player);
  for (const id of options.objects ?? [])
    world.objects.place(id, world.battle.around(world.player, PLAYTEST_SCATTER), world.player, '');
  const level = options.level ?? state.wave;
  addKills(world, (level - 1) * rules.cards.kills_per_level);
  for (let left = level; left > 0 && state.level < level; left--) settleCards(world);
}

export function startWorld(registry: Registry, content: Content, setup: RunSetup): World {
  const catalog = new Catalog(contentFor(content, setup.game), setup.game);
  if (!Number.isFinite(setup.seed)) throw new UserError('bad-options', 'A seed must be a number.');
  const options = readOptions(catalog, setup.options);
  const difficulty = catalog.resolve('difficulties', setup.difficulty ?? catalog.rules.difficulty);
  const world = new World(
    registry,
    catalog,
    options,
    new Random(setup.seed),
    freshState(catalog, options, difficulty),
  );
  world.runtime.advance();
  takeField(world);
  deal(world);
  beginZone(world);
  world.pieces.settle();
  return world;
}
