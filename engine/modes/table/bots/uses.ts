// The ways to use actions that are worth trying.
import type { RuleCommand } from 'rollforge';
import { ruleCommands } from '../play/commands.ts';
import { isDie, type Piece, pieceWith } from '../play/state.ts';
import type { Table } from '../play/table.ts';

export type Use = Extract<RuleCommand, { type: 'use' }>;

export const usesOf = (table: Table): Use[] =>
  ruleCommands(table).filter((command) => command.type === 'use');

/** It is the same for two dice that only the numbers on top tell apart. */
export function sortOf({ state }: Table, piece: Piece | undefined): string {
  if (!isDie(piece)) return `${piece?.key}`;
  const modifiers = state.memory.attached[piece.key]?.map(({ modifier }) => modifier);
  return `${piece.type.id} ${piece.level} ${piece.shape?.faces} ${piece.shape?.weights} ${modifiers}`;
}

/** At most so many for each action, and none whose first target is just like an earlier one's. */
export function distinctUses(table: Table, uses: readonly Use[], most: number): Use[] {
  const seen = new Map<string, string[]>();
  return uses.filter(({ holder, action, targets = [] }) => {
    const target = pieceWith(table.state, targets[0]);
    const face = isDie(target) && table.state.phase === 'rolled' ? target.value : '';
    const sort = target ? `${sortOf(table, target)} ${face}` : `${targets}`;
    const sorts = seen.get(`${holder} ${action}`) ?? [];
    if (sorts.length >= most || sorts.includes(sort)) return false;
    seen.set(`${holder} ${action}`, [...sorts, sort]);
    return true;
  });
}

/** Adds, for an action that takes several targets, each of them alone and each two in order. Some may be refused. */
export function withFewerTargets(uses: readonly Use[]): Use[] {
  return uses.flatMap((use) => {
    const { targets = [] } = use;
    if (targets.length < 2) return use;
    const others = uses.filter(
      (other) => other !== use && other.holder === use.holder && other.action === use.action,
    );
    const pairs = others.map((other) => [targets[0], ...(other.targets ?? []).slice(0, 1)]);
    return [[targets[0]], ...pairs, ...(targets.length > 2 ? [targets] : [])].map((picked) => ({
      ...use,
      targets: picked,
    }));
  });
}
