import { UserError } from '../../../core/user-error.ts';
import { type Content, type Definition, definitionsOf, findId } from '../../../packs/content.ts';
import type { TableRules } from './game-kind.ts';
import type { Boss, DieFields, Difficulty, Hand, Item, StartingSet } from './kinds.ts';

export const MODE_ID = 'table';
const DEFAULT_SIDES = 6;

/** A die's definition with its faces and weights spelt out. */
export type DieType = Definition<DieFields> & {
  faces: number[];
  weights: number[];
  /** The highest level that makes a difference: 0 if its rules never read the level. */
  topLevel: number;
};

/** The table mode's definitions, by kind and full id. */
export interface Kinds {
  dice: DieType;
  hands: Hand;
  items: Item;
  bosses: Boss;
  starting_sets: StartingSet;
  difficulties: Difficulty;
  games: TableRules;
}

export function dieTypeOf(die: Definition<DieFields>): DieType {
  const faces =
    die.faces ?? Array.from({ length: die.weights?.length ?? DEFAULT_SIDES }, (_, side) => side + 1);
  const weights = die.weights ?? faces.map(() => 1);
  const readsLevel = /\bdie\.level\b/.test(JSON.stringify(die.rules ?? {}));
  return { ...die, faces, weights, topLevel: readsLevel ? die.max_upgrade : 0 };
}

/** The content as the table mode reads it. */
export class Catalog {
  private readonly content: Content;
  private readonly lists = new Map<keyof Kinds, readonly { id: string }[]>();

  constructor(content: Content) {
    this.content = content;
  }

  /** In load order. */
  all<Kind extends keyof Kinds>(kind: Kind): readonly Kinds[Kind][] {
    if (!this.lists.has(kind)) {
      const list = Object.values(definitionsOf<DieFields>(this.content, MODE_ID, kind));
      this.lists.set(kind, kind === 'dice' ? list.map(dieTypeOf) : list);
    }
    return this.lists.get(kind) as Kinds[Kind][];
  }

  /** By a full id, present or former. */
  find<Kind extends keyof Kinds>(kind: Kind, id: string): Kinds[Kind] | undefined {
    const withId = (wanted: string | undefined) => this.all(kind).find((entry) => entry.id === wanted);
    return withId(id) ?? withId(this.content.renamed[kind]?.[id]);
  }

  /** By a name as a person types it; a bare one is looked for in `pack` first. */
  named<Kind extends keyof Kinds>(kind: Kind, name: string, pack?: string): Kinds[Kind] {
    const ownMode = { ...this.content, modes: { [MODE_ID]: this.content.modes[MODE_ID] ?? {} } };
    return this.get(kind, findId(ownMode, kind, name, pack));
  }

  get<Kind extends keyof Kinds>(kind: Kind, id: string): Kinds[Kind] {
    const found = this.find(kind, id);
    if (found) return found;
    throw new UserError(
      'missing-content',
      `This run needs ${id}, which is not among the ${kind} of the loaded packs.`,
    );
  }
}

export const packOf = (id: string): string => id.slice(0, id.indexOf(':'));
