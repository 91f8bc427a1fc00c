// Why a value in the game is not simply the one that is written: a patch changes it, or it follows a setting.
import { isJsonObject, type Json, type JsonObject } from '../../engine/core/json.ts';
import { bareName } from '../../engine/packs/content.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { t } from '../../engine/stage/text.ts';
import { textOf } from '../draft/files.ts';
import { BYTE_ORDER_MARK } from '../yaml/lines.ts';
import { type Path, valueAt } from '../yaml/path.ts';
import { flowText } from '../yaml/render.ts';
import {
  isWithin,
  lineOfPatch,
  overlap,
  type PatchStep,
  pathThrough,
  sameSpot,
  stepsOf,
} from './patch-steps.ts';
import { OPERATIONS, patchesOf, selects } from './patch-writer.ts';
import type { Project } from './project.ts';
import { type Writer, writtenAt } from './writer.ts';

export interface Note {
  path: Path;
  message: string;
  /** What the mod writes there, which is what its author means to edit. */
  written?: Json;
}

interface Context {
  project: Project;
  record: DefinitionRecord;
  value: JsonObject;
  writer: Writer;
  steps: readonly PatchStep[];
}

const SETTING = /\$settings\.(\w+)/;
const LONGEST_QUOTED = 60;

const replaces = ({ op }: PatchStep): boolean => op === 'set' || op === 'unset';
const placeText = (file: string, line: number): string => t('{file}, line {line}', { file, line });

function outcome(value: Json | undefined): string {
  if (value === undefined) return t('The game has nothing here.');
  const text = flowText(value);
  return text.length > LONGEST_QUOTED ? '' : t('The game has `{value}`.', { value: text });
}

const conditionText = (condition: Json): string =>
  Object.entries(condition ?? {})
    .map(([name, wanted]) => t('`{name}` is {value}', { name, value: [wanted].flat().join(t(' or ')) }))
    .join(t(' and '));

function doing({ op, file, line }: PatchStep): string {
  const place = placeText(file, line);
  if (op === 'multiply') return t('The patch in {place} multiplies this.', { place });
  if (op === 'add' || op === 'append') return t('The patch in {place} adds to this.', { place });
  if (op === 'remove') return t('The patch in {place} takes something out of this.', { place });
  return op === 'set'
    ? t('The patch in {place} sets this.', { place })
    : t('The patch in {place} removes this.', { place });
}

function appliedPatches({ project, record, value, writer, steps }: Context): Note[] {
  const { files } = project.checked.value;
  return steps.flatMap((step, index) => {
    const isOverruled = steps
      .slice(index + 1)
      .some((later) => replaces(later) && isWithin(step.path, later.path));
    if (isOverruled || (step.own && replaces(step))) return [];
    const path = pathThrough(value, step.path);
    const followsMine = project.owns(record)
      ? writer.writes(files, path)
      : steps
          .slice(0, index)
          .some((earlier) => earlier.own && replaces(earlier) && overlap(earlier.path, path));
    if (!followsMine && (step.own || !step.written)) return [];
    const condition = step.written?.patch.if;
    const words = [
      doing(step),
      condition ? t('It applies while {condition}.', { condition: conditionText(condition) }) : '',
      followsMine ? outcome(valueAt(value, path)) : '',
    ];
    const written = followsMine ? writtenAt(files, writer.spotOf(files, path)) : undefined;
    return [{ path, message: words.filter(Boolean).join(' '), written: written ?? undefined }];
  });
}

function fitsWhere(where: Json | undefined, value: JsonObject): boolean {
  const words = (some: Json | undefined): string[] =>
    [some ?? null].flat().map((one) => bareName(String(one)));
  const fits = (wanted: Json, path: Path): boolean =>
    isJsonObject(wanted)
      ? Object.entries(wanted).every(([dotted, inner]) => fits(inner, [...path, ...dotted.split('.')]))
      : words(wanted).some((word) => words(valueAt(value, pathThrough(value, path))).includes(word));
  return isJsonObject(where) && fits(where, []);
}

/** Those whose `if` does not hold with the default settings, so that the loader has passed them over. */
function waitingPatches({ project, record, value, steps }: Context): Note[] {
  const { files } = project.checked.value;
  const all = patchesOf(files);
  return all.flatMap((candidate, index) => {
    const { patch, spot } = candidate;
    if (!patch.if || steps.some(({ written }) => written && sameSpot(written, candidate))) return [];
    const isOfKind = project.kindsIn([String(patch.kind)]).includes(record.kind);
    if (!isOfKind || !(selects({ ...patch, kind: record.kind }, record) || fitsWhere(patch.where, value)))
      return [];
    const words = {
      place: placeText(spot.file, lineOfPatch(files, candidate)),
      condition: conditionText(patch.if),
    };
    const dotted = [
      ...OPERATIONS.flatMap((op) => Object.keys(patch[op] ?? {})),
      ...[patch.unset ?? []].flat(),
    ];
    const changes = dotted.map((each): Note => {
      const path = pathThrough(value, String(each).split('.'));
      const isOverruled = steps.some(
        (step) =>
          replaces(step) &&
          isWithin(path, step.path) &&
          all.findIndex((one) => step.written && sameSpot(one, step.written)) > index,
      );
      const message = isOverruled
        ? t(
            'While {condition}, the patch in {place} would change this, but a later patch sets it again.',
            words,
          )
        : t('While {condition}, the patch in {place} changes this.', words);
      return { path, message };
    });
    const message = t('While {condition}, the patch in {place} takes this out of the game.', words);
    return patch.disable ? [...changes, { path: [], message }] : changes;
  });
}

const leavesOf = (value: Json, path: Path): Path[] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) =>
        leavesOf(inner, [...path, Array.isArray(value) ? Number(key) : key]),
      )
    : [path];

function settingsRead({ project, record, value, writer }: Context): Note[] {
  if (!project.loaded.packs.some(({ manifest }) => manifest?.settings)) return [];
  const { files } = project.checked.value;
  return leavesOf(value, []).flatMap((path) => {
    const place = record.originOf(path);
    const pack = place && project.packOf(place.pack);
    if (!place || !pack?.manifest?.settings) return [];
    const text = textOf(pack.source.files.get(place.path)).replace(BYTE_ORDER_MARK, '');
    const [mention, id] = SETTING.exec(text.slice(place.start, place.end)) ?? [];
    if (!mention) return [];
    const name = pack.manifest.settings[id]?.name ?? id;
    const spot = writer.spotOf(files, path);
    const written = spot.path[0] !== 'patches' || spot.path[2] === 'set' ? writtenAt(files, spot) : undefined;
    const words = [
      t('This follows the setting {name} (`{mention}`), here at its default.', { name, mention }),
      outcome(valueAt(value, path)),
    ];
    return [
      { path, message: words.join(' ').trim(), written: SETTING.test(String(written)) ? written : undefined },
    ];
  });
}

export function notesOn(
  project: Project,
  record: DefinitionRecord,
  value: JsonObject,
  writer: Writer,
): Note[] {
  const context = { project, record, value, writer, steps: stepsOf(project, record) };
  return [appliedPatches, waitingPatches, settingsRead].flatMap((find) => find(context));
}
