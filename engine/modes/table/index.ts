// `rollforge/table`: what a plugin needs to extend the dice game. Its `TableContext` is always a whole `Table`.
import type { Action, Effect, EventSpec, Extension, Outcome, TSchema } from 'rollforge';
import { type Command, legalCommands as legalAt } from './play/commands.ts';
import type { TableContext } from './play/context.ts';
import type { Die } from './play/state.ts';
import type { Table } from './play/table.ts';
import * as effects from './rules/effects/define.ts';

export type { Piece } from './play/state.ts';
export type { Command, Die, TableContext };

/** What a bot or a `readout` is given. It only reads `table`: a change that is no command would spoil the replay. */
export interface TableGame {
  readonly table: TableContext;
  outcome(): Outcome;
}

interface TableEffect<Arguments extends TSchema = TSchema> extends Effect<TableContext, Arguments> {
  /** It acts on `die`, so only a rule that has one may use it. */
  needsDie?: boolean;
}

/** A plugin's default export, to add to the dice game. Its state goes in `counters`, which are saved. */
export interface TableExtension extends Extension<TableContext, TableGame, Command> {
  extends: 'table';
  effects?: readonly TableEffect[];
  /** An effect raises one with `table.fire`, or with `table.fireFor` if it is `aboutDie`. */
  events?: Readonly<Record<string, EventSpec<TableContext> & { aboutDie?: boolean }>>;
}

/** Infers an effect's arguments from their schema. */
export const defineEffect = <Arguments extends TSchema>(effect: TableEffect<Arguments>): TableEffect =>
  effect as unknown as TableEffect;

type OnDie = (act: (die: Die, table: TableContext) => void) => Action<TableContext>;

/** An action on the die that the rule is about. */
export const onDie = effects.onDie as unknown as OnDie;

/** As `onDie`, for one that changes the die's face. It leaves a locked die alone, and has the view show the turn. */
export const turning = effects.turning as unknown as OnDie;

/** All that the player can do, but that pieces move only by one place, and only where their order matters. */
export const legalCommands = (table: TableContext): Command[] => legalAt(table as Table);
