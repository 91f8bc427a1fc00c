// Reads the `patches` list of one file.

import type { Json } from '../../core/json.ts';
import { schemaFaults } from '../check/schema-faults.ts';
import { Shaper } from '../check/shape.ts';
import { decimalComma, describeValue, unknownKind } from '../check/wording.ts';
import { patchSchema } from '../format.ts';
import type { Kinds } from '../kinds.ts';
import { PACK_LIMITS } from '../limits.ts';
import type { PatchOperation } from '../loaded.ts';
import { asSchema } from '../schema-node.ts';
import { PATCH_KEY, type Validators, validatorFor } from '../validators.ts';
import { type Fault, quoted } from './fault.ts';
import { holds, type PackSettings } from './settings.ts';
import { nestingFault } from './syntax-fault.ts';
import { childOf, entriesOf, isList, isMap, keyOf, type Node, oneOrMany, stringOf, wordOf } from './tree.ts';

/** A value at a dotted path. The node's key is where the path is written. */
export interface PathValue {
  path: readonly string[];
  node: Node;
}

export interface Step extends PathValue {
  op: PatchOperation;
}

export interface Patch {
  node: Node;
  kind: string;
  id?: Node;
  where: PathValue[];
  /** It waits for a later patch to reach this path. */
  awaited?: readonly string[];
  /** In the order written. */
  steps: Step[];
}

const OPERATIONS: readonly string[] = ['set', 'add', 'multiply', 'append', 'remove', 'unset', 'disable'];

const byPath = (node: Node | undefined): PathValue[] =>
  Array.from(entriesOf(node), ([path, value]) => ({ path: path.split('.'), node: value }));

/** `{ stats: { damage: 2 } }` says the same as `{ stats.damage: 2 }`. */
function flattened({ path, node }: PathValue): PathValue[] {
  if (!isMap(node)) return [{ path, node }];
  return byPath(node).flatMap((inner) => flattened({ ...inner, path: [...path, ...inner.path] }));
}

function targetsOf(op: PatchOperation, node: Node): PathValue[] {
  if (op === 'disable') return [{ path: [], node }];
  if (op === 'unset')
    return oneOrMany(node).map((item) => ({
      path: wordOf(item).split('.'),
      node: { ...item, keyStart: item.start, keyEnd: item.end },
    }));
  return op === 'add' || op === 'multiply' ? byPath(node).flatMap(flattened) : byPath(node);
}

function stepFaults({ op, path, node }: Step): Fault[] {
  if (path.length > PACK_LIMITS.nesting) return [nestingFault(keyOf(node))];
  const numeric = typeof node.value === 'number' || /^-?\d+(\.\d+)?e\+?\d+$/i.test(stringOf(node) ?? '');
  if ((op !== 'add' && op !== 'multiply') || numeric) return [];
  const message = `\`${op}\` needs a number, but this is ${describeValue(node)}`;
  return [{ ...(decimalComma(stringOf(node)) ?? { code: 'wrong-type', message }), span: node }];
}

function selectionFault({ node, kind, id, steps }: Patch, kinds: Kinds): Fault | undefined {
  const invalid = (message: string, hint: string): Fault => ({
    code: 'invalid-patch',
    message,
    hint,
    span: node,
  });
  if (!kinds.expand(kind).every((name) => kinds.has(name)))
    return { ...unknownKind(kind, kinds), span: childOf(node, 'kind') ?? node };
  if (Boolean(id) === isMap(childOf(node, 'where')))
    return invalid('a patch selects by `id` or by `where`', 'give one of the two; `where: {}` selects all');
  if (steps.length === 0)
    return invalid('this patch changes nothing', `give it one of ${quoted(OPERATIONS)}`);
}

interface Reading {
  kinds: Kinds;
  validators: Validators;
  settings?: PackSettings;
}

function readPatch(
  node: Node,
  { kinds, validators, settings = { declared: {}, values: {} } }: Reading,
  faults: Fault[],
): Patch[] {
  const schema = asSchema(patchSchema);
  const value = new Shaper().shape(node, schema) as Json;
  const misshapen = schemaFaults(validatorFor(validators, PATCH_KEY), { value, node, schema, path: [] });
  faults.push(...misshapen);
  if (misshapen.length > 0) return [];
  const written = [...entriesOf(node)].filter(([, child]) => child.value !== null);
  const steps = written
    .filter((entry): entry is [PatchOperation, Node] => OPERATIONS.includes(entry[0]))
    .flatMap(([op, child]) => targetsOf(op, child).map((target) => ({ op, ...target })));
  const patch = {
    node,
    kind: wordOf(childOf(node, 'kind')),
    id: new Map(written).get('id'),
    where: byPath(childOf(node, 'where')).flatMap(flattened),
    awaited: stringOf(childOf(node, 'if_patched'))?.split('.'),
    steps,
  };
  const found = [selectionFault(patch, kinds) ?? [], ...steps.map(stepFaults)].flat();
  for (const fault of found) faults.push(fault);
  return holds(childOf(node, 'if'), settings, faults) && found.length === 0 ? [patch] : [];
}

export function readPatches(section: Node, reading: Reading, faults: Fault[]): Patch[] {
  if (isList(section)) return section.value.flatMap((node) => readPatch(node, reading, faults));
  if (section.value === null) return [];
  const message = `\`patches\` must be a list, but it is ${describeValue(section)}`;
  faults.push({ code: 'wrong-type', message, hint: 'start each patch with `- `', span: keyOf(section) });
  return [];
}
