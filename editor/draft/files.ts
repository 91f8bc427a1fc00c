import { digestFile } from '../../engine/core/digest.ts';
import { decodeText, encodeText } from '../../engine/packs/text.ts';
import { BYTE_ORDER_MARK } from '../yaml/lines.ts';

/** A pack's files by path. The bytes are never changed in place, so their identity says whether a file changed. */
export type Files = ReadonlyMap<string, Uint8Array>;

export const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path);

const texts = new WeakMap<Uint8Array, string>();

const hasMark = (bytes: Uint8Array): boolean => bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;

/** As the loader reads it, but with its byte-order mark, so that writing the text back keeps that. */
export function textOf(bytes: Uint8Array | undefined): string {
  if (!bytes) return '';
  const text =
    texts.get(bytes) ??
    (hasMark(bytes) ? BYTE_ORDER_MARK : '') + decodeText(bytes).replace(/\r(?!\n)/g, '\n');
  texts.set(bytes, text);
  return text;
}

export const digestOf = (bytes: Uint8Array | undefined): string | undefined => bytes && digestFile(bytes);

/** A copy with one file replaced or, without bytes, removed. */
export function withFile(files: Files, path: string, bytes: Uint8Array | undefined): Files {
  if (files.get(path) === bytes) return files;
  const changed = new Map(files);
  if (bytes) changed.set(path, bytes);
  else changed.delete(path);
  return changed;
}

/** Rewrites one file's text. An edit that changes nothing keeps the very same bytes. */
export function editText(files: Files, path: string, edit: (text: string) => string): Files {
  const before = textOf(files.get(path));
  const after = edit(before);
  return after === before ? files : withFile(files, path, encodeText(after));
}

/** `path`, or the first of `name-2.ext`, `name-3.ext`… that is free, also where letter case is ignored. */
export function freePath(files: Files, path: string): string {
  const taken = new Set([...files.keys()].map((name) => name.toLowerCase()));
  let candidate = path;
  for (let count = 2; taken.has(candidate.toLowerCase()); count++)
    candidate = path.replace(/(\.[^./]*)?$/, `-${count}$1`);
  return candidate;
}
