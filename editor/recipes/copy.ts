// Copies a recipe into a mod, with its comments and its test, under ids of the mod's own.
import { signal } from '@preact/signals';
import type { Json, JsonObject } from '../../engine/core/json.ts';
import { UserError } from '../../engine/core/user-error.ts';
import { bareName, contentFor } from '../../engine/packs/content.ts';
import type { DefinitionRecord, Reference } from '../../engine/packs/loaded.ts';
import { TESTS } from '../../engine/packs/read/tests.ts';
import { encodeText } from '../../engine/packs/text.ts';
import { expecting, type Misfits } from '../../engine/runs/pack-tests/expectations.ts';
import type { SitePack } from '../../engine/site/site.ts';
import { t } from '../../engine/stage/text.ts';
import { Draft } from '../draft/draft.ts';
import { editText, type Files, freePath, textOf } from '../draft/files.ts';
import { requiring } from '../model/manifest.ts';
import { freeName, slugOf } from '../model/names.ts';
import { anyIdIn, localised } from '../model/operations.ts';
import { allReferences, testModelsReady, testsIn } from '../model/pack-tests.ts';
import { Project } from '../model/project.ts';
import { startingPoint } from '../model/starting-point.ts';
import { renameReadings, VARIABLES } from '../model/variables.ts';
import { definitionShape } from '../schema/file-shape.ts';
import { starterOf } from '../schema/starter.ts';
import { type Ask, jobOf } from '../tests/remote.ts';
import { dataOf, removeAndPrune, removeAt, renameAt, setAt } from '../yaml/edit.ts';
import { type Path, valueAt } from '../yaml/path.ts';
import type { Part, Recipe } from './recipes.ts';

/** What only a test needs is all but kept out of play. At 0, it would be warned of as never appearing. */
const SCARCE = { weight: 0.001, shop_weight: 0.001 };

export interface Copy {
  files: Files;
  /** The full id of the definition that was asked for. */
  id: string;
  /** The names of what came along from the rest of the cookbook. */
  extras: string[];
}

/** Other files, checked among the same packs as the mod. */
function beside(project: Project, files: Files): Project {
  const { status, loaded } = project.checked.peek();
  const packs = loaded.packs
    .filter((pack) => pack !== status)
    .map(({ source }) => ({ source, key: '' }) as SitePack);
  return new Project({ ...project.site, packs: signal(packs) }, new Draft(files), signal([]));
}

const keyOf = ({ kind, id }: Part): string => `${kind}/${bareName(id)}`;

interface Cookbook {
  project: Project;
  references: Reference[];
}

const opened = new WeakMap<object, Cookbook>();

function openCookbook(project: Project, { book }: Recipe): Cookbook {
  const known = opened.get(book);
  if (known) return known;
  const own = beside(project, new Map([...book].map(([path, text]) => [path, encodeText(text)])));
  const references = allReferences(own).filter(({ place }) => place.pack === own.packId);
  opened.set(book, { project: own, references });
  return { project: own, references };
}

/** What the recipe names outside its own file: the game's like of it, or else a definition to be copied too. */
function neighboursOf(project: Project, recipe: Recipe, game: DefinitionRecord) {
  const cookbook = openCookbook(project, recipe);
  const [ownGame] = cookbook.project
    .candidates(['games'], recipe.mode)
    .filter((one) => cookbook.project.owns(one));
  const stage = ownGame?.place().path;
  const isStock = ({ kind, id }: Reference): boolean =>
    cookbook.references.some(
      (use) =>
        use.kind === kind && use.id === id && (use.place.path === stage || (!use.from && isPatched(use))),
    );
  const isPatched = ({ place, kind, id }: Reference): boolean =>
    [valueAt(dataOf(recipe.book.get(place.path) ?? ''), ['patches']) ?? []]
      .flat()
      .some((patch) => valueAt(patch, ['kind']) === kind && valueAt(patch, ['id']) === bareName(id));
  const replaced = new Map<string, string>();
  const extras = new Map<string, DefinitionRecord>();
  const mentions = cookbook.references.filter(({ place }) => place.path === recipe.file);
  for (const mention of mentions) {
    const record = cookbook.project.loaded.definition(mention.kind, mention.id);
    if (!record || (cookbook.project.owns(record) && record.place().path === recipe.file)) continue;
    const like =
      mention.kind === 'games'
        ? game
        : cookbook.project.owns(record) &&
          isStock(mention) &&
          startingPoint(project, recipe.mode, mention.kind, game);
    if (like) replaced.set(keyOf(mention), project.owns(like) ? bareName(like.id) : like.id);
    else if (cookbook.project.owns(record)) extras.set(keyOf(mention), record);
  }
  return { mentions, replaced, extras: [...extras.values()] };
}

/** What a definition must also say in this mod: its mode, or a field that the cookbook's game does without. */
function lackedBy(project: Project, mode: string, kind: string, written: JsonObject): JsonObject {
  if (written.extends) return {};
  const least = starterOf(definitionShape(project.modeOf({ kind, mode }), kind, {}), anyIdIn(project, mode));
  const isShared = project.site.modes.filter(({ kinds }) => Object.hasOwn(kinds, kind)).length > 1;
  const needed = Object.entries({
    ...(localised(least, project.packId) as JsonObject),
    ...(isShared && { mode }),
  });
  return Object.fromEntries(needed.filter(([field]) => !Object.hasOwn(written, field)));
}

function writeCopy(project: Project, recipe: Recipe, game: DefinitionRecord, main: Part, name?: string) {
  const { mentions, replaced: ids, extras } = neighboursOf(project, recipe, game);
  const before = project.draft.files.peek();
  const taken = new Set(project.loaded.definitions().map(({ id }) => bareName(id)));
  // A letter follows the hyphen, or a formula would read a variable's id as a subtraction.
  const claim = (part: Part, wanted: string): string => {
    const id = freeName(wanted, (one) => taken.has(one), '-v');
    taken.add(id);
    ids.set(keyOf(part), id);
    return id;
  };
  const mainId = claim(main, name === undefined ? main.id : slugOf(name, main.id));
  for (const part of recipe.parts) if (part !== main) claim(part, part.id);

  let files = before;
  const brought = extras.flatMap((extra) => {
    const { kind } = extra;
    const written = valueAt(dataOf(recipe.book.get(extra.place().path) ?? ''), [
      kind,
      bareName(extra.id),
    ]) as JsonObject;
    const earlier = project
      .candidates([kind], recipe.mode)
      .find(
        (one) =>
          project.owns(one) && one.id.includes(`:${bareName(extra.id)}`) && one.value().name === written.name,
      );
    if (earlier) ids.set(keyOf(extra), bareName(earlier.id));
    if (earlier) return [];
    const id = claim(extra, bareName(extra.id));
    const scarce = Object.entries(SCARCE).filter(([field]) =>
      project.fieldsOf(extra).some(([own]) => own === field),
    );
    const value = {
      ...written,
      ...lackedBy(project, recipe.mode, kind, written),
      ...Object.fromEntries(scarce),
    };
    const note = '# This came with a recipe, which names it. Its weight all but keeps it out of play.\n';
    files = editText(files, freePath(files, `${kind}/${id}.yaml`), () => note + setAt('', [kind, id], value));
    return String(written.name ?? id);
  });

  const original = recipe.book.get(recipe.file) ?? '';
  const spots = [...new Map(mentions.map((mention) => [mention.place.start, mention])).values()];
  let text = spots
    .sort((a, b) => b.place.start - a.place.start)
    .reduce((edited, { place: { start, end }, ...mention }) => {
      const id = ids.get(keyOf(mention));
      return id === undefined || edited.endsWith('vars.', start)
        ? edited
        : edited.slice(0, start) + id + edited.slice(end);
    }, original);
  const file = freePath(files, `${main.kind}/${mainId}.yaml`);
  for (const part of recipe.parts) {
    const id = ids.get(keyOf(part)) ?? part.id;
    text = renameAt(text, [part.kind, part.id], id);
    if (part.kind === VARIABLES)
      text = textOf(renameReadings(new Map([[file, encodeText(text)]]), part.id, id).get(file));
    const written = valueAt(dataOf(text), [part.kind, id]) as JsonObject;
    for (const [field, value] of Object.entries(lackedBy(project, recipe.mode, part.kind, written)))
      text = setAt(text, [part.kind, id, field], value);
    if (part === main && name !== undefined && written.name)
      text = setAt(text, [part.kind, id, 'name'], name);
  }
  const testIds = new Set(testsIn(before).map(({ id }) => id));
  const written = Object.keys(valueAt(dataOf(text), [TESTS]) ?? {});
  const tests = written.map((old) => {
    const isTaken = (one: string): boolean => testIds.has(one) || (one !== old && written.includes(one));
    const id = freeName(written.length === 1 ? mainId : old, isTaken);
    testIds.add(id);
    text = setAt(
      renameAt(text, [TESTS, old], id),
      [TESTS, id, 'game'],
      project.owns(game) ? bareName(game.id) : game.id,
    );
    return id;
  });
  files = requiring(
    editText(files, file, () => text),
    project.loaded,
    [game.pack],
  );
  return { files, file, tests, id: `${project.packId}:${mainId}`, extras: brought };
}

/** Takes the numbers that the mod's game gives, and drops what cannot be done or said there. */
function refitted(original: string, root: Path, { unmet, stopsAt, fired }: Misfits, subject: string): string {
  const steps = [...root, 'steps'];
  const stepsIn = (text: string) => valueAt(dataOf(text), steps) as Json[];
  let text = original;
  while (stopsAt !== undefined && stepsIn(text).length > stopsAt) text = removeAt(text, [...steps, stopsAt]);
  for (const { at, got } of unmet.toReversed()) {
    const path = [...root, ...at];
    const left = String(valueAt(dataOf(text), path)).replace(/ == [^=]*$/, '');
    text =
      got === undefined ? removeAndPrune(text, path, steps.length) : setAt(text, path, expecting(left, got));
  }
  const hasLost = stopsAt !== undefined || unmet.some(({ got }) => got === undefined);
  if (!hasLost || (fired === 0 && JSON.stringify(stepsIn(text)).includes('"expect"'))) return text;
  return setAt(text, [...steps, stepsIn(text).length], {
    expect: fired > 0 ? `fired('${subject}') == ${fired}` : 'not over',
  });
}

/** The mod's files with the recipe in them. Throws a UserError if it does not suit the mod's game. */
export async function copyRecipe(
  project: Project,
  ask: Ask,
  recipe: Recipe,
  main: Part,
  name?: string,
): Promise<Copy> {
  await testModelsReady(project.site.modes);
  project.checkNow();
  const { status } = project.checked.peek();
  if (!status.loaded)
    throw new UserError('broken-packs', t('A recipe cannot be added until the mod’s errors are fixed.'));
  const games = project
    .candidates(['games'], recipe.mode)
    .filter(({ abstract, disabled }) => !abstract && !disabled);
  const game =
    games.find((one) => project.owns(one)) ??
    games.find(({ pack }) => status.manifest?.requires[pack]) ??
    games[0];
  const { file, tests, ...copy } = writeCopy(project, recipe, game, main, name);

  const trial = beside(project, copy.files).checked.value;
  const error = trial.problems.find(({ severity }) => severity === 'error');
  if (error)
    throw new UserError(
      'broken-packs',
      t('This recipe does not suit your game: {cause}.', { cause: error.message }),
    );
  let { files } = copy;
  for (const test of trial.tests.filter(({ id }) => tests.includes(bareName(id)))) {
    const content = contentFor(trial.loaded.content, test.game);
    const misfits = await ask(recipe.mode, content, (player, stage) =>
      player.misfits(stage, jobOf(test), copy.id),
    );
    files = editText(files, file, (text) =>
      refitted(text, [TESTS, bareName(test.id)], misfits, bareName(copy.id)),
    );
  }
  return { ...copy, files };
}
