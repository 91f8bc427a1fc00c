// The player's say in where creatures go.
import { maths } from 'rollforge';
import type { Point } from 'rollforge/horde';
import type { Formation } from '../../schema/commands.ts';
import type { World } from '../world.ts';
import { fixPlaces } from './ranks.ts';
import { isAlive, NOBODY, type Unit } from './unit.ts';

/** How near an enemy's edge a click must be to mean that enemy. */
const CLICK_SLACK = 16;
const GOLDEN_ANGLE = 2.399963;
/** In radii of the widest creature sent. */
const HUDDLE = 1.5;

export const selected = (world: World, keys?: readonly number[]): Unit[] =>
  world.creatures.filter((unit) => isAlive(unit) && (keys?.includes(unit.key) ?? true));

/** Focus fire on the enemy at a point; with none there, go there and hold. */
export function giveOrder(world: World, { x, y }: Point, keys?: readonly number[]): string | undefined {
  const { horde, terrain } = world.field;
  const units = selected(world, keys);
  if (units.length === 0) return 'No living creature is selected.';
  if (terrain.tileAt(x, y) < 0) return 'That is outside the map.';
  const worthy = horde.nearest(
    x,
    y,
    CLICK_SLACK,
    (row) => world.bestiary.types[horde.kind[row]].rank !== 'swarm',
  );
  const row = worthy >= 0 ? worthy : horde.nearest(x, y, 0);
  const focus = row < 0 ? NOBODY : horde.handle(row);
  const widest = Math.max(...units.map(({ type }) => type.radius));
  units.forEach((unit, index) => {
    const spread = index && HUDDLE * widest * Math.sqrt(index + 1.5);
    unit.order = { x, y, focus };
    terrain.slide(
      unit.order,
      maths.cos(index * GOLDEN_ANGLE) * spread,
      maths.sin(index * GOLDEN_ANGLE) * spread,
    );
    unit.target = focus;
  });
  // The player's order is what the weapons follow.
  if (!keys) world.player.order = row < 0 ? undefined : { x, y, focus };
  return undefined;
}

/** Cancels the orders of those named or, if none of them has any, everyone's. */
export function recall(world: World, keys?: readonly number[]): void {
  const named = keys ? selected(world, keys).filter(({ order }) => order) : [];
  for (const unit of named.length > 0 ? named : [world.player, ...world.creatures]) unit.order = undefined;
}

/** A change takes effect at once: a locked army forms up anew, and a creature leaves its post for its new line. */
export function setFormation(world: World, formation: Formation): void {
  const before = world.creatures.map(({ type }) => type.line);
  world.army.setFormation(formation);
  world.creatures.forEach((unit, index) => {
    if (unit.type.line !== before[index] && unit.order?.focus === NOBODY) unit.order = undefined;
  });
  if (world.state.locked) fixPlaces(world);
}

/** Locking fixes each creature where it now stands, relative to the player. */
export function lockFormation(world: World, locked: boolean): void {
  const { player, state } = world;
  if (locked && !state.locked) {
    for (const unit of selected(world)) {
      unit.offset = { x: unit.x - player.x, y: unit.y - player.y };
      unit.order = undefined;
    }
  }
  state.locked = locked;
}
