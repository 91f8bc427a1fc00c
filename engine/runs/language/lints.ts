// Warnings about the shared rule language: what would load, and then do nothing.
import { isJsonObject, type JsonObject } from '../../core/json.ts';
import { guessOrList } from '../../core/suggest.ts';
import { type Call, type Found, factFinder, type Part, type Parts } from '../../packs/check/parts.ts';
import { oneOfWords } from '../../packs/check/wording.ts';
import { bareName, type Content, type Definition, definitionsOf, listOf } from '../../packs/content.ts';
import type { ContentModel, Finding, Lint } from '../../packs/content-model.ts';
import type { Path } from '../../packs/loaded.ts';
import { placeholderFaults } from '../../rules/describe.ts';
import type { Params } from '../../rules/vocabulary.ts';
import type { LanguageSettings } from './host.ts';
import type { Holder } from './schema/holder.ts';
import type { LanguageKinds } from './schema/kinds.ts';

type Slip = Pick<Finding, 'code' | 'message' | 'hint' | 'path'>;

/** What is wrong with a definition by itself, and what must be held against the others. */
interface Facts {
  slips: Slip[];
  calls: Call[];
  shownVariables: Part<string>[];
  /** Ids, and `catalog.KIND` for all of a kind. */
  reaches: string[];
}

const REMEDIES: Record<string, string> = {
  modifiers: 'give it to a piece with `attach`',
  choices: 'a rule must `offer` it',
  effects: 'a rule must `call` it',
};

const SHOWN_VARIABLE = /\bvars\.(\w+(?:-[a-z]\w*)*)|\bvar\(\s*['"]([\w:-]+)/g;

const unpayable = (path: Path): Slip => ({
  code: 'no-currency',
  path,
  message: 'this game has no money, so this price needs a `currency`',
  hint: 'declare one under `variables`, and name it here',
});

function* callSlips({ name, value, schema, path }: Call, hasMoney: boolean): Iterable<Slip> {
  const args = isJsonObject(value) ? value : {};
  const words = schema['x-one-of'] && oneOfWords(`\`${name}\``, Object.keys(args), schema);
  if (words) yield { ...words, path };
  const costs = args.shop === true || args.reroll_price !== undefined;
  if (name === 'offer' && costs && !hasMoney && !args.currency) yield unpayable(path);
}

function* actionSlips(
  { actions = {}, params }: Holder,
  model: ContentModel,
  hasMoney: boolean,
): Iterable<Slip> {
  for (const [name, { cost, currency, description = '' }] of Object.entries(actions)) {
    if (cost !== undefined && !hasMoney && !currency) yield unpayable(['actions', name, 'cost']);
    for (const fault of placeholderFaults(description, params as Params, model.vocabulary.variables)) {
      const message = `\`${fault.placeholder}\` will show as it is written: ${fault.message}`;
      yield { code: 'bad-placeholder', path: ['actions', name, 'description'], message, hint: fault.hint };
    }
  }
}

function factsOf(
  parts: Parts,
  definition: Definition,
  model: ContentModel,
  hasMoney: boolean,
): Facts | undefined {
  const facts: Facts = { slips: [], calls: [], shownVariables: [], reaches: [] };
  for (const call of parts.calls) {
    if (call.schema['x-one-of'] || call.name === 'offer') facts.slips.push(...callSlips(call, hasMoney));
    if (call.name === 'call') facts.calls.push(call);
  }
  if (definition.actions) facts.slips.push(...actionSlips(definition as Holder, model, hasMoney));
  for (const { value, path } of parts.texts) {
    for (const [, short, quoted] of `${value.match(/\{[^{}]+\}/g)}`.matchAll(SHOWN_VARIABLE))
      facts.shownVariables.push({ value: short ?? quoted, path });
  }
  for (const { value, path } of parts.ids) if (path.at(-2) !== 'detach') facts.reaches.push(value);
  for (const { value } of parts.formulas) facts.reaches.push(...(value.match(/\bcatalog\.\w+/g) ?? []));
  return Object.values(facts).some((list) => list.length > 0) ? facts : undefined;
}

function* badCall({ value, event, path }: Call, content: Content, model: ContentModel): Iterable<Slip> {
  const args = value as { effect: string; with?: JsonObject };
  const effect = definitionsOf<LanguageKinds['effects']>(content, model.id, 'effects')[args.effect];
  if (!effect) return;
  const [name, params] = [bareName(args.effect), Object.keys(effect.params ?? {})];
  for (const given of Object.keys(args.with ?? {}).filter((key) => !params.includes(key))) {
    const hint = guessOrList(given, params) ?? "add it to the effect's `params`";
    const message = `\`${name}\` has no param \`${given}\``;
    yield { code: 'unread-param', path: [...path, 'with', given], message, hint };
  }
  const { during } = effect;
  if (during === undefined || during === event || during === model.vocabulary.events[event]?.within) return;
  yield {
    code: 'misplaced-effect',
    path,
    message: `\`${name}\` is for \`${during}\`, but this runs ${event ? `in \`${event}\`` : 'outside any event'}`,
    hint: `call it from a rule with \`when: ${during}\`, or an effect with \`during: ${during}\``,
  };
}

function* unknownVariable(
  { value, path }: Part<string>,
  content: Content,
  { id }: ContentModel,
): Iterable<Slip> {
  const ids = listOf(content, id, 'variables').map((variable) => variable.id);
  if (ids.includes(value) || ids.map(bareName).includes(value)) return;
  const hint = guessOrList(value, ids.map(bareName)) ?? 'declare it under `variables`';
  yield {
    code: 'bad-placeholder',
    path,
    message: `there is no variable \`${value}\`, so this shows 0`,
    hint,
  };
}

function* unreachable(
  found: readonly Found<Facts>[],
  content: Content,
  model: ContentModel,
): Iterable<Finding> {
  // By kind and id, with what each leads to.
  const waiting = new Map(
    Object.keys(REMEDIES).map((kind) => [
      kind,
      new Map(listOf(content, model.id, kind).map(({ id }): [string, string[]] => [id, []])),
    ]),
  );
  const reached = new Set<string>();
  for (const { kind, id, facts } of found) {
    if (!waiting.get(kind)?.set(id, facts.reaches)) for (const name of facts.reaches) reached.add(name);
  }
  for (const name of reached) {
    for (const [kind, ofKind] of waiting) {
      for (const id of name === `catalog.${kind}` ? ofKind.keys() : [name]) {
        for (const next of ofKind.get(id) ?? []) reached.add(next);
        ofKind.delete(id);
      }
    }
  }
  for (const [kind, ofKind] of waiting) {
    for (const id of ofKind.keys()) {
      const message = `nothing in the game leads to \`${bareName(id)}\``;
      yield { severity: 'warning', code: 'never-appears', kind, id, message, hint: REMEDIES[kind] };
    }
  }
}

export function languageLint({ money }: LanguageSettings): Lint {
  const find = factFinder((parts, definition, model) =>
    factsOf(parts, definition, model, money ?? Object.hasOwn(model.vocabulary.variables, 'money')),
  );
  return function* (content, model) {
    const found = find(content, model);
    for (const { kind, id, facts } of found) {
      const { slips, calls, shownVariables } = facts;
      if (slips.length + calls.length + shownVariables.length === 0) continue;
      const all = [
        ...slips,
        ...calls.flatMap((call) => [...badCall(call, content, model)]),
        ...shownVariables.flatMap((shown) => [...unknownVariable(shown, content, model)]),
      ];
      for (const slip of all) yield { severity: 'warning', kind, id, ...slip };
    }
    yield* unreachable(found, content, model);
  };
}
