import { schemaFault } from 'rollforge';
import { COMMANDS, type Command, type OwnCommand } from '../schema/commands.ts';
import { giveOrder, lockFormation, recall, setFormation } from './army/orders.ts';
import { autoCombine, combinations, combine } from './cards/combine.ts';
import { equip, trash, unequip } from './cards/inventory.ts';
import type { World } from './world.ts';
import { nextZone } from './zones/progress.ts';

type Refusal = string | undefined;

function move({ state }: World, x: number, y: number): void {
  const length = Math.sqrt(x * x + y * y);
  const scale = length > 1 ? 1 / length : 1;
  state.walk.x = x * scale;
  state.walk.y = y * scale;
  if (length === 0) return;
  state.heading.x = x / length;
  state.heading.y = y / length;
}

function useItem(world: World, { type, item: key }: Command & { type: 'equip' | 'trash' }): Refusal {
  const item = world.state.cards.inventory.find((held) => held.key === key);
  if (!item) return 'That card is not in the inventory.';
  if (type === 'equip') return equip(world, item);
  trash(world, item);
  return undefined;
}

function putBack(world: World, command: Command & { type: 'unequip' }): Refusal {
  const unit = world.army.unit(command.unit);
  const refusal = unit ? unequip(world, unit) : 'That card is not equipped.';
  const { inventory } = world.state.cards;
  if (!refusal && command.trash) trash(world, inventory[inventory.length - 1]);
  return refusal;
}

function answerOffer(world: World, { type, into }: Command & { type: 'combine' | 'keep' }): Refusal {
  const { declined } = world.state.cards;
  const offer = combinations(world).find((combination) => combination.into === into);
  if (!offer) return 'The cards for that are not all equipped.';
  if (type === 'keep' && !declined.includes(into)) declined.push(into);
  if (type === 'combine') combine(world, offer);
  return undefined;
}

function playOn(world: World): Refusal {
  const { state } = world;
  if (state.status !== 'won') return 'Endless play follows a victory.';
  state.status = 'playing';
  state.endless = true;
  nextZone(world);
  return undefined;
}

function carryOut(world: World, command: OwnCommand): Refusal {
  const { state } = world;
  switch (command.type) {
    case 'equip':
    case 'trash':
      return useItem(world, command);
    case 'combine':
    case 'keep':
      return answerOffer(world, command);
    case 'order':
      return giveOrder(world, command, command.units);
    case 'endless':
      return playOn(world);
    case 'unequip':
      return putBack(world, command);
    case 'prophecy':
      if (!state.prophecy.earned.includes(command.id)) return 'That prophecy has not been earned.';
      state.prophecy.active = command.id;
      break;
    case 'auto_equip':
      state.cards.autoEquip = structuredClone(command.settings);
      autoCombine(world);
      break;
    case 'formation':
      setFormation(world, command.formation);
      break;
    case 'move':
      move(world, command.x, command.y);
      break;
    case 'recall':
      recall(world, command.units);
      break;
    case 'lock':
      lockFormation(world, command.locked);
      break;
  }
  return undefined;
}

const isStep = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= 1;

/** Moves come several times a second, and walking their schema would cost more than carrying them out. */
const isPlainMove = (command: Command): boolean =>
  command.type === 'move' && isStep(command.x) && isStep(command.y) && Object.keys(command).length === 3;

/** Uses an action, or answers an offer. */
function applyRuleCommand(world: World, command: Command): Refusal {
  world.pieces.begin();
  const plan = world.runtime.plan(command) ?? 'That is not a command of this game.';
  if (typeof plan === 'string') return plan;
  if (world.state.status !== 'playing') return 'The run is over.';
  plan();
  world.pieces.settle();
  return undefined;
}

/** Commands also come from replay files, so nothing about one is taken on trust. */
export function applyCommand(world: World, given: Command): Refusal {
  if (!Object.hasOwn(COMMANDS, given?.type)) return applyRuleCommand(world, given);
  const command = given as OwnCommand;
  const fault = isPlainMove(command) ? undefined : schemaFault(COMMANDS[command.type], command);
  if (fault) return `That "${command.type}" command is malformed: ${fault}.`;
  if (world.state.status !== 'playing' && command.type !== 'endless') return 'The run is over.';
  world.pieces.begin();
  const refusal = carryOut(world, command);
  if (refusal === undefined && command.type !== 'move') world.pieces.settle();
  return refusal;
}
