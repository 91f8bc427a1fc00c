import type { Files } from '../draft/files.ts';

/** One file to write or, without bytes, to remove. */
export interface Change {
  path: string;
  bytes: Uint8Array | undefined;
  /** The digest of the stored file that this replaces; undefined if there should be none. */
  base: string | undefined;
}

/** Where a mod is kept: this browser, or a folder on the server. A failure is a UserError that says why. */
export interface Home {
  /** For "Saved to…". */
  readonly place: string;
  /** All its files now. Those that match `known` are not fetched again, and keep their identity. */
  read(known: Files): Promise<Files>;
  /** Resolves to false, overwriting nothing, when a stored file is no longer a change's `base`. */
  write(changes: readonly Change[]): Promise<boolean>;
  /** Calls back when someone else may have written. Returns a function that stops it. */
  watch(onChange: () => void): () => void;
}
