import { big, maths } from 'rollforge';
import { type Die, isHeld, shapeOf, showSide } from './state.ts';
import type { Table } from './table.ts';

function modifiedWeights(table: Table, die: Die, weights: readonly number[]): readonly number[] {
  const modified = weights.map((weight, side) =>
    maths.clamp(big.toNumber(table.stat('weight', weight, table.parts.face(die, side))), 0, 1e15),
  );
  return modified.some((weight) => weight > 0) ? modified : weights;
}

/** The die's weights, once items and the boss have had their say. */
export function weightsOf(table: Table, die: Die): readonly number[] {
  const outer = table.weights;
  table.weights = shapeOf(die).weights;
  table.fireFor('weigh', [die]);
  const { weights } = table;
  table.weights = outer;
  // A `weigh` rule may have reshaped the die.
  const fitting = weights.length === shapeOf(die).faces.length ? weights : shapeOf(die).weights;
  return table.mayModify('weight') ? modifiedWeights(table, die, fitting) : fitting;
}

/** Throws some dice, and lets rules turn them: all `roll` rules before any `settle` rule. */
export function throwDice(table: Table, dice: readonly Die[], spent = false): void {
  const weighed = table.hears('weigh') || table.mayModify('weight');
  for (const die of dice) {
    die.hidden = false;
    const weights = weighed ? weightsOf(table, die) : shapeOf(die).weights;
    showSide(die, table.rigged?.get(die) ?? table.random.weighted(weights));
  }
  table.rigged = undefined;
  table.log?.push({ kind: 'roll', dice, faces: dice.map((die) => die.value), reroll: spent });
  if (table.hears('roll')) table.fireFor('roll', dice);
  if (table.hears('settle')) table.fireFor('settle', dice);
}

/** Rolls every die that is not held. */
export function rollDice(table: Table): void {
  const { state } = table;
  state.rolls++;
  state.phase = 'rolled';
  throwDice(
    table,
    state.dice.filter((die) => !isHeld(die)),
    state.rolls > 1,
  );
  state.rollsDone++;
  table.fire('after_roll');
  table.advance();
}

export function reroll(table: Table): void {
  table.state.rerolls--;
  rollDice(table);
}

export const canReroll = ({ state }: Table): boolean =>
  state.phase === 'rolled' && state.rerolls > 0 && !state.ending && !state.dice.every(isHeld);

/** On a fork, gives each die that lies face down a face that it may well have. */
export function guessHidden({ state, random }: Table): void {
  for (const die of state.dice) if (die.hidden) showSide(die, random.weighted(shapeOf(die).weights));
}
