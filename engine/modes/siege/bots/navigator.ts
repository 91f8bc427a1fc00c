// Where the greedy bot wants to be.

import { FlowField, type Point, scratchPoint } from 'rollforge/horde';
import type { Unit } from '../play/army/unit.ts';
import type { World } from '../play/world.ts';
import type { Field } from '../play/zones/field.ts';
import { goalOf } from '../play/zones/objective.ts';
import { direction } from '../rules/places.ts';
import { middleOf } from '../schema/layout.ts';
import { TICKS_PER_SECOND } from '../schema/readouts.ts';

interface Destination extends Point {
  /** It stops this far away. */
  within: number;
  urgency: number;
  isSmall?: boolean;
}

const HEALTHY = 0.6;
/** Near enough for the army to fight something. */
const FIGHTING_RANGE = 190;
/** It turns to a zone's objective from this share of its waves on. */
const OBJECTIVE_FROM = 0.3;

const isLoot = ({ type: { object } }: Unit): boolean =>
  object?.touched_by === 'player' && !object.harmful && !object.stays;

function destinationOf(world: World): Destination | undefined {
  const { state, player, rules } = world;
  const { zone, boss } = state;
  const away = ({ x, y }: Point): number =>
    Math.sqrt((x - player.x) * (x - player.x) + (y - player.y) * (y - player.y));
  const [pickup] = state.pickups.filter((lying) => away(lying) < 450).sort((a, b) => away(a) - away(b));
  if (pickup && player.health < 0.8) return { ...pickup, within: 0, urgency: 1.5 };
  const goal = goalOf(world);
  const [loot] = world.objects
    .all()
    .filter(
      (unit) =>
        isLoot(unit) && away(unit) < 450 && world.field.terrain.sees(player.x, player.y, unit.x, unit.y),
    )
    .sort((a, b) => away(a) - away(b));
  if (loot && zone.waveTicks / TICKS_PER_SECOND < 3 * rules.waves.seconds)
    return { x: loot.x, y: loot.y, within: 0, urgency: 1, isSmall: true };
  // The longer a zone drags on, the more risk it takes to end it.
  const impatience = Math.max(0, zone.waveTicks / TICKS_PER_SECOND - 6 * rules.waves.seconds) / 30;
  if (goal && zone.exitOpen) return { ...goal, within: 0, urgency: 1.5 + impatience };
  if (goal && boss) return { ...goal, within: FIGHTING_RANGE + 70, urgency: 0.8 + impatience };
  const [site] = zone.sites.filter((visit) => visit.state !== 'done').sort((a, b) => away(a) - away(b));
  if (site && player.health > HEALTHY && zone.wave > 1 && zone.wave < rules.waves.per_zone * 0.6) {
    return { ...site, within: world.catalog.sites[site.id].radius * 0.6, urgency: 0.8 };
  }
  const due = zone.wave >= rules.waves.per_zone * OBJECTIVE_FROM;
  if (goal && due) return { ...goal, within: FIGHTING_RANGE / (1 + impatience), urgency: 0.8 + impatience };
  const mark = world.field.horde.rowOf(state.mark);
  return mark < 0
    ? undefined
    : { x: world.field.horde.x[mark], y: world.field.horde.y[mark], within: FIGHTING_RANGE, urgency: 0.4 };
}

/** The tile nearest to a point that can be walked to. An archer on a wall stands on none. */
function nearestOpenTile({ terrain, reachable, open }: Field, { x, y }: Point): number {
  if (reachable[terrain.tileAt(x, y)] === 1) return terrain.tileAt(x, y);
  let nearest = open[0];
  let least = Number.MAX_VALUE;
  for (const tile of open) {
    const middle = middleOf(terrain, tile);
    const square = (middle.x - x) * (middle.x - x) + (middle.y - y) * (middle.y - y);
    if (square < least) [nearest, least] = [tile, square];
  }
  return nearest;
}

/** Finds the way to the destination of the moment, round walls. */
export class Navigator {
  private field?: Field;
  private flow?: FlowField;
  private destination?: Destination;
  private readonly wish = scratchPoint();

  plan(world: World): void {
    const { field } = world;
    if (field !== this.field) this.flow = new FlowField(field.terrain);
    this.field = field;
    const before = this.destination;
    this.destination = destinationOf(world);
    if (
      !this.destination ||
      (before?.x === this.destination.x && before.y === this.destination.y && this.flow?.goal !== -1)
    )
      return;
    const { x, y } = middleOf(field.terrain, nearestOpenTile(field, this.destination));
    this.flow?.aim(x, y);
  }

  /** Points the way, and is as long as the destination is urgent. */
  wishOf(world: World): Point {
    if (world.field !== this.field) this.plan(world);
    const { destination, wish } = this;
    const { player, field } = world;
    wish.x = wish.y = 0;
    if (!destination) return wish;
    const dx = destination.x - player.x;
    const dy = destination.y - player.y;
    if (
      Math.sqrt(dx * dx + dy * dy) <= destination.within &&
      field.terrain.sees(player.x, player.y, destination.x, destination.y)
    )
      return wish;
    // The flow field leads only to the destination's tile, and a small pickup may lie anywhere in that.
    if (destination.isSmall) {
      const { dx: x, dy: y } = direction(player, destination);
      Object.assign(wish, { x, y });
    } else this.flow?.heading(player.x, player.y, wish);
    wish.x *= destination.urgency;
    wish.y *= destination.urgency;
    return wish;
  }
}
