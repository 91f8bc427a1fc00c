import validVersion from 'semver/functions/valid.js';
import validRange from 'semver/ranges/valid.js';
import { isJsonObject, type Json, type JsonObject } from '../../core/json.ts';
import { didYouMean } from '../../core/suggest.ts';
import { schemaFaults } from '../check/schema-faults.ts';
import { Shaper } from '../check/shape.ts';
import { ID_PATTERN, manifestSchema, PACK_FORMAT, toId } from '../format.ts';
import type { Manifest } from '../loaded.ts';
import { asSchema } from '../schema-node.ts';
import { MANIFEST_KEY, type Validators, validatorFor } from '../validators.ts';
import { type Fault, quoted } from './fault.ts';
import { parseYaml } from './parse.ts';
import { declarationFaults } from './settings.ts';
import {
  childOf,
  entriesOf,
  isList,
  keyOf,
  type Node,
  nearestNode,
  type SourceFile,
  type Span,
  withValue,
} from './tree.ts';

export interface ManifestFile {
  /** As much as could be read; absent without an id. */
  manifest?: Manifest;
  root: Node;
  faults: Fault[];
  /** The rest of a pack from a newer version is left unread. */
  fromTheFuture?: boolean;
  /** A fault may be hiding a pack that it requires. */
  unsureOfDependencies: boolean;
}

export const RELATIONS = ['requires', 'optional', 'conflicts'] as const;

export function invalidId(id: string, span: Span): Fault {
  const message = `\`${id}\` is not a valid id: an id is lower-case words joined by hyphens`;
  return { code: 'invalid-id', message, hint: toId(id) ? `try \`${toId(id)}\`` : undefined, span };
}

/** `1` and `1.0` mean `1.0.0`. */
const completeVersion = (version: string): string =>
  /^\d+(\.\d+)?$/.test(version) ? `${version}.0.0`.split('.', 3).join('.') : version;

const objectOf = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {});
const textsOf = (value: Json | undefined): Record<string, string> =>
  Object.fromEntries(
    Object.entries(objectOf(value)).filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string',
    ),
  );

/** Whatever is of the wrong type has been reported, and is left out so that the rest can be checked. */
function salvage(value: JsonObject): Manifest {
  const { id, name = id, version = '0.0.0', description, license, homepage } = textsOf(value);
  const renamed = Object.entries(objectOf(value.renamed)).map(([kind, names]) => [kind, textsOf(names)]);
  return {
    format: PACK_FORMAT,
    id,
    name,
    version: completeVersion(version),
    description,
    authors: Array.isArray(value.authors) ? value.authors.map(String) : undefined,
    license,
    homepage,
    requires: textsOf(value.requires),
    optional: textsOf(value.optional),
    conflicts: textsOf(value.conflicts),
    plugins: [value.plugins ?? []].flat().filter((id) => typeof id === 'string'),
    renamed: Object.fromEntries(renamed),
  };
}

function* versionFaults(manifest: Manifest, root: Node): Generator<Fault> {
  const code = 'invalid-version';
  if (!validVersion(manifest.version)) {
    const hint = 'write three numbers, as in 1.0.0';
    yield {
      code,
      message: `\`${manifest.version}\` is not a version`,
      hint,
      span: nearestNode(root, ['version']),
    };
  }
  for (const relation of RELATIONS) {
    for (const [id, written] of entriesOf(childOf(root, relation))) {
      const range = manifest[relation][id];
      if (written.value !== null && (typeof range !== 'string' || validRange(range))) continue;
      const message = `\`${id}\` needs a range of versions${written.value ? `, and \`${range}\` is not one` : ''}`;
      yield { code, message, hint: 'write `^1.0.0`, or `"*"` for any', span: keyOf(written) };
    }
  }
}

/** One fault for all the plugins that the pack names and that are not loaded. */
export function pluginFault(
  { id, plugins }: Manifest,
  root: Node,
  loaded: readonly string[],
): Fault | undefined {
  const absent = [...new Set(plugins)].filter((plugin) => !loaded.includes(plugin));
  if (absent.length === 0) return undefined;
  const what =
    absent.length > 1
      ? `plugins ${quoted(absent, ' and ')}, which are`
      : `plugin ${quoted(absent)}, which is`;
  return {
    code: 'missing-plugin',
    message: `\`${id}\` needs the ${what} not loaded`,
    hint:
      didYouMean(absent[0], loaded) ??
      'a plugin is code, so only whoever runs Rollforge can add it, with `--plugin FILE`',
    span: nearestNode(root, ['plugins', plugins.indexOf(absent[0])]),
  };
}

function futureFault(root: Node): Fault | undefined {
  const format = childOf(root, 'format');
  if (typeof format?.value !== 'number' || format.value <= PACK_FORMAT) return undefined;
  const message = `this pack has format ${format.value}, and this version of Rollforge reads up to format ${PACK_FORMAT}`;
  return { code: 'newer-format', message, hint: 'update Rollforge', span: format };
}

export function readManifest(file: SourceFile, validators: Validators): ManifestFile {
  const { documents, faults, whole } = parseYaml(file);
  const top = { value: null, file, start: 0, end: 0, keyStart: 0, keyEnd: 0 };
  const [root = withValue(top, new Map()), second] = documents;
  const schema = asSchema(manifestSchema);
  const value = new Shaper().shape(root, schema) as Json;
  // Even a manifest that cannot be parsed claims its id, so that the packs that require it are told the real cause.
  const id = textsOf(value).id ?? (whole ? undefined : file.text.match(/^id: *([\w-]+)/m)?.[1]);
  const manifest = id === undefined ? undefined : salvage({ ...objectOf(value), id });
  const future = futureFault(root);
  if (future) return { manifest, root, faults: [future], fromTheFuture: true, unsureOfDependencies: true };
  if (!whole) return { manifest, root, faults, unsureOfDependencies: true };
  if (second) faults.push({ code: 'yaml-syntax', message: 'a manifest is one YAML document', span: second });
  for (const fault of schemaFaults(validatorFor(validators, MANIFEST_KEY), {
    value,
    node: root,
    schema,
    path: [],
  })) {
    const listed = RELATIONS.some((name) => name === fault.path[0] && isList(childOf(root, name)));
    faults.push(listed ? { ...fault, hint: 'give each pack its versions: `{ other-pack: ^1.0.0 }`' } : fault);
  }
  const { settings } = objectOf(value);
  if (manifest && isJsonObject(settings) && faults.every(({ severity }) => severity === 'warning')) {
    manifest.settings = settings as unknown as Manifest['settings'];
    faults.push(...declarationFaults(manifest.settings ?? {}, root));
  }
  if (manifest && !ID_PATTERN.test(manifest.id))
    faults.push(invalidId(manifest.id, nearestNode(root, ['id'])));
  if (manifest) faults.push(...versionFaults(manifest, root));
  const unsureOfDependencies = faults.length > 0 && Object.keys(manifest?.requires ?? {}).length === 0;
  return { manifest, root, faults, unsureOfDependencies };
}
