import type { Content } from './content.ts';
import type { Validators } from './validators.ts';

interface CachedFile {
  bytes: Uint8Array;
  result: unknown;
}

export const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return index === a.length;
}

/**
 * Pass the same cache to each load, and only the files that changed are parsed again, and only the
 * definitions that they affect are checked again. It keeps what the last two loads used.
 */
export class PackCache {
  /** What the last load gave. Its tables are used again where nothing in them has changed. */
  content: Content | undefined = undefined;
  private current = new Map<string, CachedFile>();
  private older: Map<string, CachedFile>[] = [];
  private readonly latest = new Map<object, { inputs: readonly unknown[]; result: unknown }[]>();
  private validators: Validators | undefined = undefined;

  /** The loader calls this. Other validators mean other modes, for which nothing here holds. */
  beginLoad(validators: Validators): void {
    this.older = validators === this.validators ? [this.current, ...this.older.slice(0, 1)] : [];
    this.current = new Map();
    this.validators = validators;
  }

  /** What `read` gave for these bytes before, or else gives now. */
  file<Result>(key: string, bytes: Uint8Array, read: () => Result): Result {
    const candidates = [this.current, ...this.older].map((files) => files.get(key));
    const known = candidates.find((file) => file && sameBytes(file.bytes, bytes));
    const result = known ? (known.result as Result) : read();
    this.current.set(key, { bytes, result });
    return result;
  }

  /** What `work` gave for this key from the very same inputs, or else gives now. Typing goes in and out of errors, so two are kept. */
  derived<Result>(key: object, inputs: readonly unknown[], work: () => Result): Result {
    const kept = this.latest.get(key) ?? [];
    const found = kept.find((known) => sameItems(known.inputs, inputs)) ?? { inputs, result: work() };
    this.latest.set(key, [found, ...kept.filter((known) => known !== found).slice(0, 1)]);
    return found.result as Result;
  }
}
