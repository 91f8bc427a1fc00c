const MIB = 1024 * 1024;

/** Past any of these a pack is refused, with the code `limit`. */
export const PACK_LIMITS = {
  files: 5000,
  /** All of a pack's files together, unzipped. */
  packBytes: 64 * MIB,
  yamlFileBytes: 4 * MIB,
  /** Maps and lists inside one another. */
  nesting: 64,
  /** The values that one file's aliases stand for, all told. */
  aliasedValues: 100_000,
  /** The length of a chain of `extends`. */
  ancestors: 64,
  /** In all of a pack's definitions, inherited ones included. */
  values: 2_000_000,
  /** The operations in all of a pack's patches. */
  operations: 5000,
  /** What those change, all told: one `where` may change thousands of definitions. */
  changes: 200_000,
} as const;

export const inMebibytes = (bytes: number): string => `${bytes / MIB} MiB`;
