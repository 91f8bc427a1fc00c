import { digestBytes } from '../../engine/core/digest.ts';

/** A pack's files by path. The bytes are never changed in place, so their identity says whether a file changed. */
export type Files = ReadonlyMap<string, Uint8Array>;

export const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path);

const texts = new WeakMap<Uint8Array, string>();
const digests = new WeakMap<Uint8Array, string>();

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}

/** With its byte-order mark, if it has one, so that writing the text back keeps it. */
export function textOf(bytes: Uint8Array | undefined): string {
  if (!bytes) return '';
  const text = texts.get(bytes) ?? new TextDecoder(encodingOf(bytes), { ignoreBOM: true }).decode(bytes);
  texts.set(bytes, text);
  return text;
}

export function digestOf(bytes: Uint8Array | undefined): string | undefined {
  if (!bytes) return undefined;
  const digest = digests.get(bytes) ?? digestBytes(bytes);
  digests.set(bytes, digest);
  return digest;
}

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
  return after === before ? files : withFile(files, path, new TextEncoder().encode(after));
}

/** `path`, or the first of `name-2.ext`, `name-3.ext`… that is free, also where letter case is ignored. */
export function freePath(files: Files, path: string): string {
  const taken = new Set([...files.keys()].map((name) => name.toLowerCase()));
  let candidate = path;
  for (let count = 2; taken.has(candidate.toLowerCase()); count++)
    candidate = path.replace(/(\.[^./]*)?$/, `-${count}$1`);
  return candidate;
}
