import type { Extension } from 'rollforge';
import type { Command } from '../play/commands.ts';
import type { TableGame } from '../play/game.ts';
import type { Table } from '../play/table.ts';
import type { TableEffect } from './effects/define.ts';
import type { TableEventSpec } from './events/spec.ts';

/** What the mode is made of. Plugins give the same, against the narrower types of `rollforge/table`. */
export interface TableParts extends Extension<Table, TableGame, Command> {
  extends: 'table';
  effects?: readonly TableEffect[];
  events?: Readonly<Record<string, TableEventSpec>>;
}
