// The files that a maker has chosen, and careful ways into the data that they hold.
import { isJsonObject, type Json, type JsonObject } from '../../engine/core/json.ts';
import { messageOf, UserError } from '../../engine/core/user-error.ts';
import { t } from '../../engine/stage/text.ts';

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export const badFile = (message: string): UserError => new UserError('bad-import', message);

/** Not a fault in any file: choosing the others mends it. */
export class MissingFiles extends UserError {
  constructor(needer: string, paths: Iterable<string>) {
    const names = [...new Set([...paths].map(baseName))];
    super('missing-files', t('{name} also needs: {files}', { name: needer, files: names.join(', ') }));
  }
}

export const baseName = (path: string): string => path.replace(/^.*[/\\]/, '');
export const stemOf = (path: string): string => baseName(path).replace(/\.[^.]*$/, '');

const comparable = (path: string): string => baseName(path).normalize().toLowerCase();

/** A browser tells only a file's name, so the folders in `path` do not count. */
export const uploadAt = (uploads: readonly Upload[], path: string): Upload | undefined =>
  uploads.findLast(({ name }) => comparable(name) === comparable(path));

export function parseJson(name: string, text: string): JsonObject {
  try {
    return mapIn(JSON.parse(text));
  } catch (error) {
    throw badFile(t('{name} is not valid JSON: {cause}', { name, cause: messageOf(error) }));
  }
}

type Field = Json | undefined;

export const mapIn = (value: Field): JsonObject => (isJsonObject(value) ? value : {});
export const mapsIn = (value: Field): JsonObject[] => (Array.isArray(value) ? value.map(mapIn) : []);
export const textIn = (value: Field): string =>
  typeof value === 'object' || value === undefined ? '' : String(value);

/** XML writes every number as text. */
export function numberIn(value: Field, fallback = 0): number {
  const number = textIn(value).trim() === '' ? Number.NaN : Number(value);
  return Number.isFinite(number) ? number : fallback;
}

export const flagIn = (value: Field, fallback = false): boolean =>
  value === undefined ? fallback : /^(true|1)$/.test(textIn(value));

/** `PlayerStart_2` as player and start. Plurals are made singular, so that either form matches. */
export const wordsOf = (text: string): string[] =>
  (text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/\p{L}+/gu) ?? []).map((word) =>
    word
      .toLowerCase()
      .replace(/ies$/, 'y')
      .replace(/(?<=..[^s])s$/, ''),
  );
