import type { JsonObject } from '../core/json.ts';
import { didYouMean } from '../core/suggest.ts';
import { UserError } from '../core/user-error.ts';

export interface PackInfo {
  id: string;
  name: string;
  version: string;
  /** Changes whenever the pack's definitions or patches do. */
  digest: string;
  /** The value of each setting that it declares. */
  settings?: Readonly<Record<string, number | boolean | string>>;
}

/** A finished definition: inherited, patched, linked, with its schema's defaults filled in, and its full id. */
export type Definition<Fields = JsonObject> = Fields & { id: string };

/** All that a set of packs defines. It is plain data, so it crosses to workers as it is. Treat it as read-only. */
export interface Content {
  /** In load order. */
  packs: PackInfo[];
  /** Mode, then kind, then full id, in load order. Templates and disabled content are left out. */
  modes: Record<string, Record<string, Record<string, Definition>>>;
  /** Kind, then a former full id, to the id that it has now. */
  renamed: Record<string, Record<string, string>>;
  /** Each game's part of this, by the game's full id. Read it with `contentFor`. */
  games?: Record<string, Content>;
  /** In one game's content: the packs that are loaded and do not affect it. */
  otherPacks?: PackInfo[];
  /** In one run's content: by kind, the ids that the player has yet to unlock. */
  locked?: Record<string, readonly string[]>;
}

/**
 * What reaches one game, named by a full id, present or former. Its `packs` are those that affect the game.
 * Content that is already one game's, or that has no such game, comes back as it is.
 *
 * @example
 * const dice = definitionsOf(contentFor(content, 'high-roller:high-roller'), 'table', 'dice');
 */
export function contentFor(content: Content, game: string): Content {
  const { games = {}, renamed } = content;
  const id = Object.hasOwn(games, game) ? game : renamed.games?.[game];
  return id !== undefined && Object.hasOwn(games, id) ? games[id] : content;
}

/** One mode's definitions of one kind, by full id. The loader has checked them against the kind's schema. */
export function definitionsOf<Fields>(
  content: Content,
  mode: string,
  kind: string,
): Readonly<Record<string, Definition<Fields>>> {
  return (content.modes[mode]?.[kind] ?? {}) as Record<string, Definition<Fields>>;
}

// Listing ten thousand takes longer than most lints do, so each list is kept.
const lists = new WeakMap<object, readonly unknown[]>();

/** A kind's part of `Content`, from its definitions in load order. */
export function tableOf(list: readonly Definition[]): Record<string, Definition> {
  const table: Record<string, Definition> = {};
  for (const definition of list) table[definition.id] = definition;
  lists.set(table, list);
  return table;
}

/** One mode's definitions of one kind, in load order. */
export function listOf<Fields = JsonObject>(
  content: Content,
  mode: string,
  kind: string,
): readonly Definition<Fields>[] {
  const definitions = definitionsOf(content, mode, kind);
  const list = lists.get(definitions) ?? Object.values(definitions);
  lists.set(definitions, list);
  return list as Definition<Fields>[];
}

/** Every mode's definitions of one kind. */
export function allOfKind(content: Content, kind: string): { mode: string; definition: Definition }[] {
  return Object.entries(content.modes).flatMap(([mode, kinds]) =>
    Object.values(kinds[kind] ?? {}).map((definition) => ({ mode, definition })),
  );
}

export const modeOfGame = (content: Content, game: string): string | undefined =>
  allOfKind(content, 'games').find(({ definition }) => definition.id === game)?.mode;

export const bareName = (id: string): string => id.slice(id.indexOf(':') + 1);

/** The pack that an id names; nothing for a bare name. */
export const packOf = (id: string): string | undefined =>
  id.includes(':') ? id.slice(0, id.indexOf(':')) : undefined;

/** The full id that a person means by `name`, which may be bare or a former id. A bare name is `preferredPack`'s first. */
export function findId(content: Content, kind: string, name: string, preferredPack?: string): string {
  const current = allOfKind(content, kind).map(({ definition }) => definition.id);
  return chooseId(name, kind, { current, former: content.renamed[kind] ?? {} }, preferredPack);
}

const FEW = 8;

/** As `findId`, among any ids. */
export function chooseId(
  name: string,
  kind: string,
  { current, former }: { current: string[]; former: Record<string, string> },
  preferredPack?: string,
): string {
  const known = [...current, ...Object.keys(former)];
  const exact = known.filter((id) => id === name || id === `${preferredPack}:${name}`);
  const named = exact.length > 0 ? exact : known.filter((id) => bareName(id) === name);
  const matches = [...new Set(named.map((id) => (current.includes(id) ? id : former[id])))];
  if (matches.length === 1) return matches[0];
  if (matches.length > 1)
    throw new UserError('ambiguous-id', `"${name}" could be ${matches.join(' or ')}; write the full id.`);
  const hint =
    didYouMean(name, name.includes(':') ? current : current.map(bareName)) ??
    (current.length > 0 && current.length <= FEW
      ? `choose from: ${current.map(bareName).join(', ')}.`
      : `\`rollforge list ${kind}\` shows what there is.`);
  throw new UserError('unknown-id', `There is no "${name}" among the ${kind}; ${hint}`);
}
