import {
  type Action,
  type Effect,
  type EffectCompiler,
  fields,
  type Static,
  selector,
  type TSchema,
  Type,
} from 'rollforge';
import { type Die, isDie, isHeld, type Piece } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';

export interface TableEffect<Arguments extends TSchema = TSchema> extends Effect<Table, Arguments> {
  /** It acts on `die`, so a rule that has none may use it only by naming its dice. */
  needsDie?: boolean;
}

/** Infers an effect's arguments from their schema. */
export const defineEffect = <Arguments extends TSchema>(effect: TableEffect<Arguments>): TableEffect =>
  effect as unknown as TableEffect;

export const NO_ARGUMENTS = fields({});

/** The arguments of an effect that may stand alone, or name its dice. */
export const WHICH_DICE = Type.Union([NO_ARGUMENTS, selector('The die, or each of a list.', 'piece')], {
  description: 'The die, or each of a list; alone, the die that the rule is about.',
});

/** Does an action with `die` as each of the dice that `WHICH_DICE` names. */
export function forWhich(
  which: Static<typeof WHICH_DICE>,
  compiler: EffectCompiler<Table>,
  action: Action<Table>,
): Action<Table> {
  if (typeof which !== 'string') return action;
  const list = compiler.list<Piece>(which).run;
  return (table) => {
    for (const die of list(table).filter(isDie)) if (!compiler.stopped) table.act(action, table.self, die);
  };
}

/** An action on the die that the rule is about. */
export const onDie =
  (act: (die: Die, table: Table) => void): Action<Table> =>
  (table) => {
    if (table.die) act(table.die, table);
  };

/** Every change of face goes through here, so that none touches a locked die. */
export const turning = (turn: (die: Die, table: Table) => void): Action<Table> =>
  onDie((die, table) => {
    if (isHeld(die)) return;
    const before = die.value;
    turn(die, table);
    if (die.value !== before) table.log?.push({ kind: 'turn', source: table.self, die, face: die.value });
  });
