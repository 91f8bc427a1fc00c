// Splits one file into its definitions and patches.

import { digestText } from '../../core/digest.ts';
import type { JsonObject } from '../../core/json.ts';
import { describeValue, unknownKind } from '../check/wording.ts';
import { ID_PATTERN } from '../format.ts';
import type { Kinds } from '../kinds.ts';
import type { Validators } from '../validators.ts';
import type { Fault } from './fault.ts';
import { invalidId } from './manifest.ts';
import { parseYaml } from './parse.ts';
import { type Patch, readPatches } from './patches.ts';
import { type PackSettings, withSettings } from './settings.ts';
import { holdsOnlyTests, setTestsAside, TESTS } from './tests.ts';
import { entriesOf, isMap, keyOf, type Node, type SourceFile, toJson, withValue } from './tree.ts';

/** A definition as its own file has it. */
export interface Written {
  kind: string;
  name: string;
  id: string;
  /** Without `extends`, `abstract` and `mode`. */
  fields: Node;
  extends?: Node;
  mode?: Node;
  abstract: boolean;
  /** Something hides part of it, so its missing fields are no further mistake. */
  incomplete: boolean;
  /** What the last load made of it. A cached file gives the same object each time, so this lasts as long. */
  memo: unknown;
  /** The finished value in which the common lints last found nothing. */
  passed: JsonObject | undefined;
}

export interface DefinitionFile {
  definitions: Written[];
  patches: Patch[];
  faults: Fault[];
  /** The file, if it holds tests. `readTests` reads them. */
  withTests?: SourceFile;
  /** Names that a fault may be hiding. References to them are not reported. */
  hidden: Set<string>;
  /** Of its data, so comments and layout do not count. */
  digest: string;
  /** Of all that other definitions can see of it. */
  namesDigest: string;
}

const COMMON_TYPES = { extends: 'string', mode: 'string', abstract: 'boolean' };

function wrongShape(what: string, wanted: string, node: Node): Fault {
  const message = `${what} must be ${wanted}, but it is ${describeValue(node)}`;
  return { code: 'wrong-type', message, span: keyOf(node) };
}

function readDefinition(kind: string, name: string, node: Node, faults: Fault[]): Written {
  const faultsBefore = faults.length;
  if (!ID_PATTERN.test(name)) {
    const hint = "a definition has a bare name; to change another pack's, write a patch";
    faults.push({ ...invalidId(name, keyOf(node)), ...(name.includes(':') && { hint }) });
  }
  if (!isMap(node)) faults.push(wrongShape(`\`${name}\``, 'a map of fields', node));
  // The node may be shared through an alias, so it is copied before anything is taken out.
  const fields = new Map(entriesOf(node));
  const take = (key: keyof typeof COMMON_TYPES): Node | undefined => {
    const child = fields.get(key);
    fields.delete(key);
    if (!child || typeof child.value === COMMON_TYPES[key]) return child;
    faults.push(wrongShape(`\`${key}\``, key === 'abstract' ? 'true or false' : 'one name', child));
  };
  return {
    kind,
    name,
    id: `${node.file.pack}:${name}`,
    extends: take('extends'),
    mode: take('mode'),
    abstract: take('abstract')?.value === true,
    fields: withValue(node, fields),
    incomplete: faults.length > faultsBefore,
    memo: undefined,
    passed: undefined,
  };
}

function hideNames(text: string, hidden: Set<string>): void {
  for (const [, name] of text.matchAll(/(?<![\w-])([\w-]+)["']?(?::|\s*$)/gm)) hidden.add(name);
}

/** Fields that stand where ids belong, because an id is missing or they are not indented under it. */
function strayFields(kind: string, section: Node, kinds: Kinds): Fault | undefined {
  const isField = (name: string): boolean =>
    name === 'extends' ||
    kinds.modelsOf(kind).some((model) => Object.hasOwn(model.kinds[kind].schema.properties, name));
  for (const [name, node] of entriesOf(section)) {
    if (isMap(node) || !isField(name)) continue;
    const message = `\`${name}\` is a field, but it stands where an id belongs`;
    return {
      code: 'wrong-type',
      message,
      hint: "indent a definition's fields under its id",
      span: keyOf(node),
    };
  }
}

function sectionFault(kind: string, section: Node, kinds: Kinds): Fault | undefined {
  if (!kinds.has(kind)) return { ...unknownKind(kind, kinds, ['patches', TESTS]), span: keyOf(section) };
  if (isMap(section) || section.value === null) return strayFields(kind, section, kinds);
  const hint = 'write each as `its-id:` with its fields below, and no `- `';
  return { ...wrongShape(`\`${kind}\``, 'a map of ids to definitions', section), hint };
}

function readSection(kind: string, section: Node, kinds: Kinds, result: DefinitionFile): void {
  const fault = sectionFault(kind, section, kinds);
  if (fault) {
    result.faults.push(fault);
    result.hidden.add(kind);
    hideNames(section.file.text.slice(section.start, section.end), result.hidden);
  } else {
    for (const [name, node] of entriesOf(section))
      result.definitions.push(readDefinition(kind, name, node, result.faults));
  }
}

export function readDefinitions(
  file: SourceFile,
  kinds: Kinds,
  validators: Validators,
  settings?: PackSettings,
): DefinitionFile {
  const isSkipped = !kinds.has(TESTS) && holdsOnlyTests(file.text);
  const { faults, whole, ...parsed } = isSkipped
    ? { documents: [], faults: [], whole: true }
    : parseYaml(file);
  const { documents: written, tests } = setTestsAside(parsed.documents, kinds);
  const documents = settings ? written.map((document) => withSettings(document, settings, faults)) : written;
  const digest = documents.length > 0 ? digestText(JSON.stringify(documents.map(toJson))) : '';
  const result: DefinitionFile = {
    definitions: [],
    patches: [],
    faults,
    withTests: isSkipped || tests.length > 0 ? file : undefined,
    hidden: new Set(),
    digest,
    namesDigest: '',
  };
  for (const document of documents) {
    if (!isMap(document)) faults.push(wrongShape('a pack file', 'a map of kinds, such as `dice:`', document));
    for (const [kind, section] of entriesOf(document)) {
      if (kind === 'patches')
        result.patches = result.patches.concat(readPatches(section, { kinds, validators, settings }, faults));
      else readSection(kind, section, kinds, result);
    }
  }
  if (!whole || !documents.every(isMap)) hideNames(file.text, result.hidden);
  const visible = result.definitions.map(
    (written) =>
      `${written.kind} ${written.name} ${written.abstract} ${written.mode?.value} ${written.extends?.value}`,
  );
  result.namesDigest = digestText([...visible, ...result.hidden].join('\n'));
  return result;
}

/** The tests of a file that `readDefinitions` has set aside. */
export function readTests(file: SourceFile, kinds: Kinds): { tests: Written[]; faults: Fault[] } {
  const { documents, faults } = parseYaml(file);
  const tests = setTestsAside(documents, kinds).tests.flatMap((section) => {
    if (!isMap(section) && section.value !== null)
      faults.push(wrongShape(`\`${TESTS}\``, 'a map of names to tests', section));
    return Array.from(entriesOf(section), ([name, node]) => readDefinition(TESTS, name, node, faults));
  });
  return { tests, faults };
}
