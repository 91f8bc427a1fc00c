// Runs a mode's lints on each game's content, so that what they say is true in play.

import { sameItems } from '../cache.ts';
import { type Content, contentFor, definitionsOf, listOf, packOf } from '../content.ts';
import type { ContentModel, Finding } from '../content-model.ts';
import { neverSet } from './never-set.ts';

export const identityOf = ({ code, kind, id, path }: Finding): string =>
  `${code} ${kind} ${id} ${path?.join('.')}`;

/** `more` are the lints for every mode, which only ever warn. */
export function runLints(
  model: ContentModel,
  { packs, renamed, modes }: Content,
  more = [neverSet],
): Finding[] {
  const { id, lints = [] } = model;
  const own = { packs, renamed, modes: { [id]: modes[id] } };
  // A stand-in belongs to no pack, so there is nobody to tell.
  return [...lints, ...more]
    .flatMap((lint) => [...lint(own, model)])
    .filter((finding) => packOf(finding.id) !== undefined);
}

/** The contents of a mode's games; none if each holds just what all the packs together do. */
export function partsOf({ id }: ContentModel, all: Content): Content[] {
  const games = [...new Set(listOf(all, id, 'games').map((game) => contentFor(all, game.id)))];
  const tables = (content: Content): unknown[] => Object.values(content.modes[id]);
  return games.every((game) => sameItems(tables(game), tables(all))) ? [] : games;
}

/**
 * A finding counts if it holds in every game that has the definition. It is an error only if it also is in all
 * the packs together, so that a pack that loads beside others keeps loading; then one game is enough.
 */
export function findingsOfMode(model: ContentModel, all: Content): Finding[] {
  const parts = partsOf(model, all);
  if (parts.length === 0) return runLints(model, all);
  const games = parts.map((content) => ({
    content,
    findings: new Map(runLints(model, content).map((finding) => [identityOf(finding), finding])),
  }));
  const holders = (kind: string, id: string): typeof games =>
    games.filter(({ content }) => Object.hasOwn(definitionsOf(content, model.id, kind), id));
  const inSomeGame = new Map(games.flatMap(({ findings }) => [...findings]));
  const needsAll =
    [...inSomeGame.values()].some(({ severity }) => severity === 'error') ||
    Object.keys(model.kinds).some((kind) =>
      listOf(all, model.id, kind).some(({ id }) => holders(kind, id).length === 0),
    );
  const together = (needsAll ? runLints(model, all) : []).filter(
    (finding) =>
      holders(finding.kind, finding.id).length === 0 ||
      (finding.severity === 'error' && inSomeGame.get(identityOf(finding))?.severity === 'error'),
  );
  const reported = new Set(together.map(identityOf));
  const warnings = [...inSomeGame]
    .filter(
      ([key, { kind, id }]) =>
        !reported.has(key) && holders(kind, id).every(({ findings }) => findings.has(key)),
    )
    .map(([, finding]): Finding => ({ ...finding, severity: 'warning' }));
  return [...together, ...warnings];
}
