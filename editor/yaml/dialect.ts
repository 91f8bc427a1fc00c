// The parser's defaults differ from the loader's reading, and an edit must see the data that the loader sees.
import {
  type Document,
  type DocumentOptions,
  isCollection,
  isScalar,
  type ParseOptions,
  type SchemaOptions,
  visit,
} from 'yaml';
import type { Json } from '../../engine/core/json.ts';
import { PACK_LIMITS } from '../../engine/packs/limits.ts';
import { isKeptAsText, YAML_DIALECT } from '../../engine/packs/read/parse.ts';

export const PARSE_OPTIONS: ParseOptions & DocumentOptions & SchemaOptions = {
  ...YAML_DIALECT,
  keepSourceTokens: true,
  logLevel: 'error',
  merge: true,
  stringKeys: true,
  uniqueKeys: (a, b) => isScalar(a) && isScalar(b) && a.value === b.value && a.value !== '<<',
};

/** Throws for an alias that the loader would refuse. */
export function dataOfDocument(document: Document.Parsed): Json {
  visit(document, {
    Scalar(_key, node) {
      if (isKeptAsText(node)) node.value = node.source;
    },
    Alias(_key, { source }, ancestors) {
      if (ancestors.some((node) => isCollection(node) && node.anchor === source))
        throw new Error('An alias stands inside its own anchor.');
    },
  });
  return document.toJS({ maxAliasCount: PACK_LIMITS.aliasedValues });
}
