import { isJsonObject } from './json.ts';
import { memoized } from './memoized.ts';

const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, '0');

function digestCodes(length: number, codeAt: (index: number) => number): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < length; index++) {
    low = Math.imul(low ^ codeAt(index), 0x85ebca6b);
    low ^= low >>> 13;
    high = Math.imul(high ^ low, 0xc2b2ae35);
    high ^= high >>> 16;
  }
  return hex(high) + hex(low);
}

/** Sixteen hex digits that tell texts apart. It guards against accidents, not against forgery. */
export const digestText = (text: string): string =>
  digestCodes(text.length, (index) => text.charCodeAt(index));

export const digestBytes = (bytes: Uint8Array): string => digestCodes(bytes.length, (index) => bytes[index]);

/** The digest of plain data, whatever order its keys were set in. */
export function digest(data: unknown): string {
  const sorted = (_key: string, value: unknown): unknown =>
    isJsonObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return digestText(JSON.stringify(data, sorted));
}

/** For bytes that never change in place, so that each file is gone through once. */
export const digestFile = memoized(digestBytes);
