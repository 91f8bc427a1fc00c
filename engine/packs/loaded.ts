// What the loader gives back.

import type { JsonObject } from '../core/json.ts';
import type { Content } from './content.ts';
import type { ContentModel } from './content-model.ts';
import type { Diagnostic } from './diagnostic.ts';
import type { Names } from './resolve/names.ts';
import type { Setting } from './settings.ts';
import type { PackSource } from './source.ts';

/** The way to a value inside a definition: field names and list indexes. */
export type Path = readonly (string | number)[];

/** A stretch of text in a pack's file. */
export interface Place {
  pack: string;
  /** As diagnostics name it: the source's label, then `path`. */
  file: string;
  /** The file's key in its `PackSource`. */
  path: string;
  line: number;
  column: number;
  /** Offsets in the text that `decodeText` gives. */
  start: number;
  end: number;
}

export interface Manifest {
  format: number;
  id: string;
  name: string;
  version: string;
  description?: string;
  authors?: string[];
  license?: string;
  homepage?: string;
  /** Pack ids to version ranges. */
  requires: Record<string, string>;
  optional: Record<string, string>;
  conflicts: Record<string, string>;
  /** The ids of the plugins that it needs. */
  plugins: string[];
  settings?: Record<string, Setting>;
  /** Kind, then a former bare name, to the name that it has now. */
  renamed: Record<string, Record<string, string>>;
}

export interface PackStatus {
  source: PackSource;
  /** Absent if `pack.yaml` is missing or names no usable id. */
  manifest?: Manifest;
  loaded: boolean;
  /** Why it did not load, as a sentence. */
  reason?: string;
  /** Those that this pack's author can act on. */
  diagnostics: Diagnostic[];
}

export type PatchOperation = 'set' | 'add' | 'multiply' | 'append' | 'remove' | 'unset' | 'disable';

export interface HistoryEntry {
  pack: string;
  file: string;
  line: number;
  /** `inherit` for each ancestor, oldest first; `define`; then each patch operation. */
  op: 'inherit' | 'define' | PatchOperation;
  /** The dotted path that a patch changed. */
  path?: string;
}

/** One mention of a definition by its id. */
export interface Reference {
  kind: string;
  /** The full id that is meant. */
  id: string;
  /** Exactly the id's characters as written (bare or full, without quotes), so a rename can replace them. */
  place: Place;
  /** The definition in which it is written. Absent in a patch or a translation. */
  from?: { kind: string; id: string };
}

export interface DefinitionRecord {
  readonly kind: string;
  readonly id: string;
  readonly pack: string;
  /** Absent only when a fault hides it. */
  readonly mode: string | undefined;
  readonly abstract: boolean;
  readonly disabled: boolean;
  /** The full id of the definition that it extends. */
  readonly parent: string | undefined;
  /** Its name, where it is defined. */
  place(): Place;
  /** The final definition: inherited, patched, with defaults and full ids, and with formulas as written. */
  value(): JsonObject;
  history(): HistoryEntry[];
  /** Where the value at `path` was written or last patched; nothing for a default or an absent value. */
  originOf(path: Path): Place | undefined;
}

export interface Asset {
  bytes: Uint8Array;
  mediaType: string;
}

/** What one pack's `locale/` says in one language. */
export interface Translation {
  language: string;
  /** English interface text to its translation. */
  interface: ReadonlyMap<string, string>;
  /** Each holds only where the text at its path is still the one that it is `of`. */
  texts: readonly { mode: string; kind: string; id: string; path: Path; of: string; text: string }[];
}

/** What it takes to play. */
export type Playable = Pick<LoadedPacks, 'content' | 'translations' | 'asset'>;

export interface LoadedPacks {
  /** True when there is no error, so every pack loaded. */
  ok: boolean;
  diagnostics: Diagnostic[];
  /** From the packs that loaded: a broken pack is left out, and so are the packs that require it. */
  content: Content;
  /** One for each source, in the order given. */
  packs: PackStatus[];
  models: readonly ContentModel[];
  /** What each name means in the packs that loaded, for linking their tests. */
  names(): Names;
  /** In load order. */
  translations: Translation[];
  /** The ids of the loaded packs that reach the games of this one, whether or not they change anything. */
  packsReaching(pack: string): string[];
  /** By the `pack:path` that linked content holds. */
  asset(id: string): Asset | undefined;
  /** Templates and disabled content too, and what could be read of the packs that did not load. */
  definitions(kind?: string): DefinitionRecord[];
  definition(kind: string, id: string): DefinitionRecord | undefined;
  /** Every mention of an id: in fields, map keys, `extends`, formulas, patches and translations. */
  references(): Reference[];
}
