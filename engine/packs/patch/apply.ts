// Carries one patch out.

import type { ContentModel } from '../content-model.ts';
import type { Fault } from '../read/fault.ts';
import type { Patch, Step } from '../read/patches.ts';
import { childOf, isMap, keyOf, merge, type Node, nodeAt } from '../read/tree.ts';
import { adding, type Entry } from '../resolve/entry.ts';
import { writtenOut } from '../resolve/fallback.ts';
import type { Names } from '../resolve/names.ts';
import { conflictOf, startsWith, withCause } from './conflicts.ts';
import { OPERATIONS, type Site } from './operations.ts';
import { Refusal, type Route, replaceAt, routeOf, valueAt } from './paths.ts';
import { type PatchRun, select } from './select.ts';

/** One step of a patch, as it applies to one mode's kind. */
interface Edit extends Site {
  patch: Patch;
  step: Step;
  route: Route;
  budget: PatchRun['budget'];
}

const replaces = ({ op }: Step): boolean => op === 'set' || op === 'unset';

/** `kept` are the parts of a replaced map that this definition does not inherit. */
function change(entry: Entry, edit: Edit, shared: boolean, kept?: Node): Refusal | undefined {
  const { patch, step, route } = edit;
  if (step.op === 'disable') return undefined;
  const [[key], [field]] = [route.path, route.schemas];
  if (field['x-fallback'] && field.items && (childOf(entry.root, key)?.value ?? null) === null)
    entry.root = merge(entry.root, writtenOut(key, field, entry.root, edit.model, edit.names));
  try {
    const value = OPERATIONS[step.op](valueAt(entry.root, route), edit);
    const before = entry.root;
    entry.root = replaceAt(entry.root, route, kept ? merge(value, kept) : value, step.node);
    edit.budget.changes--;
    entry.changes = adding(entry.changes, {
      patch,
      step,
      path: route.path,
      before,
      root: entry.root,
      shared,
    });
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** What a child says for itself at `path`: nothing, part of a map, or (`true`) all there is to say. */
function overrideAt(child: Entry, path: readonly string[]): Node | true | undefined {
  if (
    child.changes.some(
      (earlier) => !earlier.shared && replaces(earlier.step) && startsWith(path, earlier.path),
    )
  )
    return true;
  let node: Node | undefined = child.own;
  for (const key of path) {
    node = childOf(node, key);
    if (!isMap(node)) return node && true;
  }
  return node;
}

function reachDescendants(parent: Entry, edit: Edit, keptAbove?: Node): void {
  for (const child of parent.children) {
    const override = overrideAt(child, edit.route.path);
    if (override === true || child.model !== edit.model) continue;
    const kept = override && replaces(edit.step) ? merge(keptAbove, override) : keptAbove;
    change(child, edit, true, kept);
    reachDescendants(child, edit, kept);
  }
}

function disable(entry: Entry, patch: Patch, step: Step): Refusal | undefined {
  if (entry.abstract) {
    const message = `\`${entry.id}\` is a template, so there is nothing to disable`;
    return new Refusal({ code: 'invalid-patch', message, hint: 'select what extends it with `where`' });
  }
  entry.disabledBy ??= step;
  entry.changes = adding(entry.changes, {
    patch,
    step,
    path: [],
    before: entry.root,
    root: entry.root,
    shared: false,
  });
}

/** The patches that wait for one at `path`: the definition's own, and those of the ancestors that it has the field from. */
function waitingFor(entry: Entry, path: readonly string[]): Patch[] {
  const { waiting, parent } = entry;
  const inherited = parent ? waitingFor(parent, path) : [];
  return [
    ...waiting.filter(({ awaited }) => awaited && startsWith(path, awaited)),
    ...inherited.filter(({ awaited = [] }) => overrideAt(entry, awaited) !== true),
  ];
}

function applyStep(
  entry: Entry,
  targets: ReadonlySet<Entry>,
  patch: Patch,
  step: Step,
  run: PatchRun,
): Refusal | undefined {
  if (step.op === 'disable') return disable(entry, patch, step);
  const context = { names: run.names, mentions: run.mentions, model: entry.model as ContentModel };
  const route = routeOf(step, entry.kind, context);
  if (route instanceof Refusal) return route;
  const site = { label: step.path.join('.'), schema: route.schema, operand: step.node };
  const edit = { ...context, ...site, patch, step, route, budget: run.budget };
  const refusal = change(entry, edit, entry.parent !== undefined && targets.has(entry.parent));
  if (refusal) return refusal;
  const conflict = conflictOf(entry, route, context);
  if (conflict) run.faults.push(conflict);
  if (patch.id) reachDescendants(entry, edit);
}

/**
 * A `where` passes over the definitions that have nothing at the path, unless that is all of them. Taking
 * away what is already gone is only a warning, since another mod may have been there first.
 */
function refusalFault(
  step: Step,
  refused: [Entry, Refusal][],
  targets: number,
  names: Names,
): Fault | undefined {
  const serious = refused.find(([, { absent, words }]) => !absent && words.code !== 'unknown-field');
  const [entry, refusal] = serious ?? refused.find(([, { absent }]) => absent) ?? refused[0] ?? [];
  if (!entry || entry.incomplete || (!serious && refused.length < targets)) return undefined;
  const { words, absent } = refusal;
  const harmless = absent && (step.op === 'unset' || step.op === 'remove');
  const message = words.code.startsWith('patch-') ? `in \`${entry.id}\`, ${words.message}` : words.message;
  const about = { kind: entry.kind, id: entry.id, path: step.path };
  const fault: Fault = {
    ...words,
    message,
    severity: harmless ? 'warning' : 'error',
    span: keyOf(step.node),
    about,
  };
  return absent ? withCause(fault, entry, step, names) : fault;
}

function applySteps(patch: Patch, targets: ReadonlySet<Entry>, run: PatchRun): void {
  for (const step of patch.steps) {
    if (run.budget.changes < 0) return;
    const refused: [Entry, Refusal][] = [];
    for (const entry of targets) {
      if (!patch.awaited) wake(entry, step, run);
      const refusal = applyStep(entry, targets, patch, step, run);
      if (refusal) refused.push([entry, refusal]);
    }
    const fault = refusalFault(step, refused, targets.size, run.names);
    if (fault) run.faults.push(fault);
  }
}

function wake(entry: Entry, { path }: Step, run: PatchRun): void {
  for (const patch of waitingFor(entry, path))
    if (!nodeAt(entry.root, patch.awaited ?? [])) applySteps(patch, new Set([entry]), run);
}

export function applyPatch(patch: Patch, run: PatchRun): void {
  const targets = select(patch, run).filter(({ pack }) => !run.spared?.has(pack));
  if (patch.awaited) for (const entry of targets) entry.waiting = adding(entry.waiting, patch);
  else applySteps(patch, new Set(targets), run);
}
