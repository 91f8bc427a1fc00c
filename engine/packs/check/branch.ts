import { entriesOf, isList, isMap, type Node } from '../read/tree.ts';
import { choicesOf, propertyOf, type Schema, typesOf } from '../schema-node.ts';

function hasType(node: Node, type: string): boolean {
  if (type === 'array') return isList(node);
  if (type === 'object') return isMap(node);
  return type === 'null' ? node.value === null : typeof node.value === (type === 'integer' ? 'number' : type);
}

const isChoice = (schema: Schema, node: Node): boolean | undefined =>
  choicesOf(schema)?.some((choice) => choice === node.value);

/** Below 0 when the value cannot be meant for this schema. */
function fit(schema: Schema, node: Node): number {
  const types = typesOf(schema);
  if (types.length > 0 && !types.some((type) => hasType(node, type))) return -1;
  if (choicesOf(schema)) return isChoice(schema, node) ? 1 : -1;
  let score = 0;
  for (const [key, child] of entriesOf(node)) {
    const property = propertyOf(schema, key);
    if (property) score += isChoice(property, child) ? 100 : 1;
  }
  return score;
}

/** Which side of a union the author meant, even if the value has mistakes; -1 for none. */
export function branchIndex(branches: readonly Schema[], node: Node): number {
  const scores = branches.map((branch) => fit(branch, node));
  const best = Math.max(...scores);
  return best < 0 ? -1 : scores.indexOf(best);
}
