// The horde's turn: it moves, and its strikes land on the army.

import type { Body } from 'rollforge/horde';
import type { Blow } from '../../schema/state.ts';
import { isAlive, type Unit } from '../army/unit.ts';
import { typeAt } from '../enemies/bestiary.ts';
import type { World } from '../world.ts';
import { enemyDamage } from './enemy-statuses.ts';
import { harm } from './harm.ts';

const NONE: string[] = [];

function strikeUnit(world: World, row: number, unit: Unit): void {
  const { definition, hooks } = typeAt(world, row);
  const { id, applies = NONE } = definition;
  const damage = enemyDamage(world, row);
  world.triggers.fireHostile(row, 'attack', unit);
  if (hooks.attack) {
    const { battle } = world;
    const blow: Blow = { hostile: true, owner: 0, source: '', damage, applies, knockback: 0, slays: false };
    hooks.attack(battle.enemyAt(row), battle, battle.allyOf(unit), blow);
    return;
  }
  harm(world, unit, damage, id, row, applies);
}

/** The player and the creatures, as the horde sees them. */
export function bodiesOf({ player, creatures }: World, bodies: Body[] = []): Body[] {
  if (bodies.length > creatures.length + 1) bodies.length = creatures.length + 1;
  for (let index = 0; index <= creatures.length; index++) {
    const unit = index === 0 ? player : creatures[index - 1];
    const { body } = unit;
    body.id = unit.key;
    body.x = unit.x;
    body.y = unit.y;
    body.radius = unit.type.radius;
    body.blocks = unit.type.line === 'front';
    body.alive = isAlive(unit);
    if (bodies[index] !== body) bodies[index] = body;
  }
  return bodies;
}

/** Returns the system that steps the horde. */
export function assault(world: World): () => void {
  const bodies: Body[] = [];
  const onStrike = (row: number, index: number): void =>
    strikeUnit(world, row, index === 0 ? world.player : world.creatures[index - 1]);
  return () => world.field.horde.step(bodiesOf(world, bodies), onStrike);
}
