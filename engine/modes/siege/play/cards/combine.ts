// Evolution of creatures and combination of weapons.
import { arrive } from '../army/lifecycle.ts';
import type { Unit } from '../army/unit.ts';
import type { World } from '../world.ts';

export interface Combination {
  into: string;
  parts: Unit[];
}

function evolutions(world: World): Combination[] {
  const needed = world.rules.army.evolve_copies;
  const creatures = world.army.ownCreatures();
  return [...new Set(creatures.map(({ id }) => id))].flatMap((id) => {
    const into = world.catalog.creatures[id].evolves_to;
    const copies = creatures.filter((unit) => unit.id === id);
    if (!into || copies.length < needed) return [];
    // The least experienced go, so that a veteran is given up only when there is no other.
    return { into, parts: copies.sort((a, b) => a.level - b.level || a.kills - b.kills).slice(0, needed) };
  });
}

function forgings(world: World): Combination[] {
  const isHeld = (id: string): boolean => world.weapons.some((unit) => unit.id === id);
  return world.catalog.forgeable.flatMap(({ id: into, recipe = {} }) => {
    for (const id in recipe) if (recipe[id] > 0 && !isHeld(id)) return [];
    const needs = Object.entries(recipe);
    const found = needs.map(([id, copies]) =>
      world.weapons.filter((unit) => unit.id === id && unit.respawn === 0).slice(0, copies),
    );
    const complete = found.every((units, index) => units.length === needs[index][1]);
    return complete ? { into, parts: found.flat() } : [];
  });
}

/** Everything that could be combined now. */
export const combinations = (world: World): Combination[] => [...evolutions(world), ...forgings(world)];

/** An evolved form stands in the line that its parts were put in, unless the army has that form already. */
function passOnLine({ state, creatures }: World, { into, parts }: Combination): void {
  const { lines } = state.formation;
  if (lines[parts[0].id] && !creatures.some(({ id, summon }) => id === into && !summon))
    lines[into] = lines[parts[0].id];
}

export function combine(world: World, combination: Combination): void {
  const { state } = world;
  const { into, parts } = combination;
  passOnLine(world, combination);
  const unit = world.army.combine(parts, into);
  const { offset, order } = parts.find((part) => part.order) ?? parts[0];
  unit.offset = { ...offset };
  unit.order = order && { ...order };
  state.cards.declined = state.cards.declined.filter((id) => id !== into);
  state.tally.evolutions++;
  const from = parts.map(({ key }) => key);
  world.events.emit({ type: 'evolve', key: unit.key, id: into, x: unit.x, y: unit.y, from });
  world.triggers.tell(world.catalog.card(into).definition, 'gain', unit);
  arrive(world, unit);
  world.triggers.broadcast('evolve');
}

/** Combines all that can be, if the player has asked for that. */
export function autoCombine(world: World): void {
  if (!world.state.cards.autoEquip.combine) return;
  // No more rounds than there are units, even if a pack's recipes go round in a circle.
  for (let left = 1 + world.creatures.length + world.weapons.length; left > 0; left--) {
    const [first] = combinations(world);
    if (!first) return;
    combine(world, first);
  }
}
