import type { Json } from '../../core/json.ts';
import { checkFormula } from '../../rules/formula/check.ts';
import { FORMULA_LIMITS } from '../../rules/formula/syntax.ts';
import { type Effect, effectsOf, type Signature, variablesOf } from '../../rules/vocabulary.ts';
import type { ContentModel } from '../content-model.ts';
import { quoted } from '../read/fault.ts';
import {
  childOf,
  type Entries,
  entriesOf,
  fromJson,
  isMap,
  keyOf,
  type Node,
  type Span,
  sourceOf,
  stringOf,
  toJson,
  withValue,
} from '../read/tree.ts';
import type { FormulaAnnotation } from '../schema.ts';
import { asSchema, propertyOf, type Schema } from '../schema-node.ts';
import { effectKey, validatorFor } from '../validators.ts';
import { boundNames } from './bindings.ts';
import { IdLinker } from './id-linker.ts';
import { schemaFaults } from './schema-faults.ts';
import { DROPPED, type Shaped } from './shape.ts';
import { hintAmong, textOutOfRange, type Words } from './wording.ts';

/** The event whose rule is being read. Its variables are unknown when it is misspelt or missing. */
interface RuleScope {
  event?: string;
  variables?: Readonly<Record<string, Signature>>;
  /** Those of them that effects have named. */
  locals?: Readonly<Record<string, Signature>>;
}

const withLocals = (scope: RuleScope, locals: RuleScope['locals']): RuleScope =>
  locals && scope.variables
    ? { ...scope, variables: { ...scope.variables, ...locals }, locals: { ...scope.locals, ...locals } }
    : scope;

const scopesByModel = new WeakMap<ContentModel, Map<string, RuleScope>>();

/** Where `offset` of a text value is in its file, give or take escapes and folded lines. */
function spanInside(node: Node, offset: number): Span {
  const before = (stringOf(node) ?? '').slice(0, offset + 1).replace(/\s/g, '');
  const source = sourceOf(node);
  let found = /^[|>]/.test(source) ? source.indexOf('\n') : /^["']/.test(source) ? 0 : -1;
  for (const character of before) found = Math.max(found, source.indexOf(character, found + 1));
  return { file: node.file, start: node.start + Math.max(found, 0), end: node.end };
}

function notOneEffect(names: string[]): Words {
  const message = `each item of a \`do\` list is one effect, but this has ${quoted(names) || 'none'}`;
  return {
    code: 'invalid-effect',
    message,
    hint: 'start each effect with `- `, and indent its arguments under its name',
  };
}

/** Links the rule language too: events, effects and formulas. */
export class RuleLinker extends IdLinker {
  private params: readonly string[] = [];
  private scope: RuleScope = { variables: {} };
  private fieldScopes: { depth: number; scopes: Map<string, RuleScope> } | undefined = undefined;

  protected override scalar(node: Node, schema: Schema): Shaped {
    const annotation = schema['x-formula'];
    const text = stringOf(node);
    if (text === undefined) return super.scalar(node, schema);
    const outOfRange = (annotation || schema['x-big']) && textOutOfRange(text, schema, this.path);
    if (outOfRange) this.fault(outOfRange, node);
    if (!annotation) return super.scalar(node, schema);
    const scope = schema['x-rule-scope'] ? this.scopeOf('') : this.scope;
    return this.inScope(scope, () => this.formula(node, text, annotation));
  }

  protected override list(items: readonly Node[], schema: Schema): Shaped {
    if (!schema['x-effects']) return super.list(items, schema);
    const { event } = schema['x-effects'];
    const inRule = this.scope.event !== undefined || !this.scope.variables;
    const scope =
      event === undefined && inRule ? this.scope : withLocals(this.scopeOf(event ?? ''), this.scope.locals);
    const calls = this.inScope(scope, () =>
      items.map((item, index) => this.within(index, () => this.call(item))),
    );
    return calls.filter((call) => call !== DROPPED);
  }

  protected override map(node: Node, entries: Entries, schema: Schema): Shaped {
    const outer = this.params;
    if (schema.properties?.params) this.params = [...outer, ...entriesOf(entries.get('params')).keys()];
    const eventField = schema['x-event-field'];
    const when = eventField === undefined ? undefined : entries.get(eventField);
    const events = this.model.vocabulary.events;
    const own = when && when.value !== null ? this.ruleScope(when, Object.keys(events)) : undefined;
    const scope = own ?? (eventField !== undefined || schema['x-rule-scope'] ? this.scopeOf('') : this.scope);
    const value = this.inScope(scope, () => {
      const outerFields = this.fieldScopes;
      this.fieldScopes = schema['x-binds'] && { depth: this.path.length, scopes: this.bind(schema, entries) };
      const shaped = super.map(node, entries, schema);
      this.fieldScopes = outerFields;
      return shaped;
    });
    this.params = outer;
    return value;
  }

  override child(key: string | number, node: Node, schema: Schema | undefined): Shaped {
    const { depth, scopes } = this.fieldScopes ?? {};
    const scope = depth === this.path.length ? scopes?.get(String(key)) : undefined;
    return scope ? this.inScope(scope, () => super.child(key, node, schema)) : super.child(key, node, schema);
  }

  /** The scopes of an object's fields, with the names that it gives them. */
  private bind(schema: Schema, entries: Entries): Map<string, RuleScope> {
    const scopes = new Map<string, RuleScope>();
    const { variables } = this.scope;
    if (!variables) return scopes;
    const written = (field: string): Json | undefined => {
      const node = entries.get(field);
      return node && node.value !== null
        ? toJson(node)
        : (propertyOf(schema, field)?.default as Json | undefined);
    };
    for (const { name, type, fields } of boundNames(schema, written, { variables, params: this.params })) {
      for (const field of fields) {
        const outer = scopes.get(field) ?? this.scope;
        // A name whose formula is at fault has no type, and the faults that follow from that would only be noise.
        scopes.set(field, type ? withLocals(outer, { [name]: { type, description: '' } }) : {});
      }
    }
    return scopes;
  }

  override shape(node: Node, schema: Schema): Shaped {
    if (!schema['x-rules'] || !isMap(node)) return super.shape(node, schema);
    const unnamed = childOf(node, 'when');
    if (unnamed && !isMap(unnamed)) {
      const hint = 'put a line such as `my-rule:` above it, and indent the rule under that';
      this.fault({ code: 'wrong-type', message: 'this rule has no name', hint }, keyOf(unnamed));
      return {};
    }
    const events = schema['x-rules'].events ?? Object.keys(this.model.vocabulary.events);
    const ruleSchema = schema.additionalProperties as Schema;
    const rules = [...node.value].filter(([, rule]) => rule.value !== null);
    const shaped = rules.map(([name, rule]) => {
      const scope = this.within(name, () => this.ruleScope(childOf(rule, 'when'), events));
      return [name, this.inScope(scope, () => this.child(name, rule, ruleSchema))];
    });
    const map = Object.fromEntries(shaped);
    this.noteOrder(map, node.value);
    return map;
  }

  private ruleScope(when: Node | undefined, events: readonly string[]): RuleScope {
    const event = stringOf(when);
    if (!when || event === undefined) return {};
    if (events.includes(event)) return this.scopeOf(event);
    const known = Object.hasOwn(this.model.vocabulary.events, event);
    const message = known ? `\`${event}\` never happens to this kind` : `unknown event \`${event}\``;
    const hint = hintAmong(event, events, 'events here');
    this.within('when', () => this.fault({ code: 'unknown-event', message, hint }, when));
    return {};
  }

  private scopeOf(event: string): RuleScope {
    const known = scopesByModel.get(this.model) ?? new Map<string, RuleScope>();
    if (!known.has(event)) {
      scopesByModel.set(
        this.model,
        known.set(event, { event, variables: variablesOf(this.model.vocabulary, event) }),
      );
    }
    return known.get(event) as RuleScope;
  }

  private inScope<Result>(scope: RuleScope, work: () => Result): Result {
    const outer = this.scope;
    this.scope = scope;
    const result = work();
    this.scope = outer;
    return result;
  }

  private call(node: Node): Shaped {
    const names = isMap(node) ? [...node.value.keys()] : [stringOf(node)];
    const [name] = names;
    if (name === undefined || names.length > 1) {
      if (isMap(node)) this.fault(notOneEffect([...node.value.keys()]), node);
      return toJson(node);
    }
    const written = childOf(node, name) ?? withValue(node, null);
    const effect = this.effectNamed(name, keyOf(written));
    return effect ? this.withArguments(effect, node, written) : toJson(node);
  }

  private effectNamed(name: string, span: Span): Effect<never> | undefined {
    const { event } = this.scope;
    const fits = ({ events }: Effect<never>): boolean => !event || !events || events.includes(event);
    const { effects } = this.model.vocabulary;
    const effect = effectsOf(this.model.vocabulary).get(name);
    if (effect && fits(effect)) return effect;
    if (effect) {
      const hint = `it works in: ${effect.events?.join(', ')}`;
      this.fault(
        { code: 'misplaced-effect', message: `\`${name}\` does nothing in \`${event}\``, hint },
        span,
      );
    } else {
      const usable = effects.filter(fits).map((candidate) => candidate.name);
      const hint = hintAmong(name, usable, 'effects here');
      this.fault({ code: 'unknown-effect', message: `unknown effect \`${name}\``, hint }, span);
    }
  }

  private withArguments({ name, arguments: described }: Effect<never>, call: Node, written: Node): Shaped {
    const schema = asSchema(described);
    const bare = written.value === null;
    const node = bare ? fromJson(schema.default ?? {}, written) : written;
    const value = this.child(name, node, schema);
    if (value === DROPPED) return value;
    const validate = validatorFor(this.options.validators, effectKey(this.model.id, name));
    const path = [...this.path, name];
    this.faults.push(...schemaFaults(validate, { value, node: written, schema, path }));
    return bare && JSON.stringify(value) === '{}' ? toJson(call) : { [name]: value };
  }

  private formula(node: Node, source: string, { type, variables }: FormulaAnnotation): Json {
    const inRule = this.scope.variables;
    const known = inRule && Object.keys(variables).length === 0 ? inRule : { ...inRule, ...variables };
    const { faults, references } = checkFormula(source, type, { variables: known, params: this.params });
    for (const { at, ...words } of faults) {
      if (inRule || words.code === 'formula-syntax') this.fault(words, spanInside(node, at));
    }
    let linked = source;
    for (const { kind, name, at, written } of references.toReversed()) {
      const id = this.lookUp(kind.split('|'), name, spanInside(node, at), true)?.id ?? name;
      const [start, end] = written ?? [at, at + name.length];
      linked = linked.slice(0, start) + (written ? `var('${id}')` : id) + linked.slice(end);
    }
    if (faults.length === 0 && linked.length > FORMULA_LIMITS.characters) {
      const message = `with its ids in full, this formula is over ${FORMULA_LIMITS.characters} characters`;
      this.fault({ code: 'limit', message }, node);
    }
    return this.options.formulasAsWritten ? source : linked;
  }
}
