import type { Diagnostic } from './diagnostic.ts';

/** A pack's files in memory, whether they came from a folder, a zip or the editor. */
export interface PackSource {
  /** The folder or zip as the user named it. Diagnostics put it before each file's path. */
  label: string;
  /** By path from the pack's root, with forward slashes. */
  files: ReadonlyMap<string, Uint8Array>;
  /** What went wrong while reading the folder or zip. */
  problems?: readonly Diagnostic[];
}
