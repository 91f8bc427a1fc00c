import type { EventSpec } from 'rollforge';
import type { Table } from '../../play/table.ts';

export interface TableEventSpec extends EventSpec<Table> {
  /** It is about one die, so that any rule for it can read `die`. */
  aboutDie?: boolean;
}

export type TableEventSpecs = Readonly<Record<string, TableEventSpec>>;
