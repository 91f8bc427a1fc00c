import type { Json, JsonObject } from '../../core/json.ts';
import { checkFormula } from '../../rules/formula/check.ts';
import { type Effect, type Signature, variablesOf } from '../../rules/vocabulary.ts';
import type { ContentModel } from '../content-model.ts';
import type { Path } from '../loaded.ts';
import { type FieldFault, nameOfPlace, quoted } from '../read/fault.ts';
import type { Step } from '../read/patches.ts';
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
import { resolveAsset } from '../resolve/assets.ts';
import type { Entry } from '../resolve/entry.ts';
import type { Mention, Names } from '../resolve/names.ts';
import type { FormulaAnnotation } from '../schema.ts';
import { asSchema, type Schema } from '../schema-node.ts';
import { effectKey, kindKey, type Validators, validatorFor } from '../validators.ts';
import { schemaFaults } from './schema-faults.ts';
import { DROPPED, type Shaped, Shaper } from './shape.ts';
import { commaAt, hintAmong, type Words } from './wording.ts';

export interface Linked {
  value: JsonObject;
  faults: FieldFault[];
  mentions: Mention[];
  /** Set when a field that it cannot do without names disabled content. */
  needs?: Needed;
}

/** A reference to disabled content. */
export interface Needed {
  id: string;
  path: Path;
  step: Step;
}

export interface LinkOptions {
  names: Names;
  validators: Validators;
  /** Leaves references to disabled content out. */
  dropDisabled?: boolean;
  /** Leaves the ids inside formulas bare. */
  formulasAsWritten?: boolean;
}

/** The event whose rule is being read. Its variables are unknown when it is misspelt or missing. */
interface RuleScope {
  event?: string;
  variables?: Readonly<Record<string, Signature>>;
}

/** Where `offset` of a text value is in its file, give or take escapes and folded lines. */
function spanInside(node: Node, offset: number): Span {
  const before = (stringOf(node) ?? '').slice(0, offset + 1).replace(/\s/g, '');
  const source = sourceOf(node);
  let found = /^[|>]/.test(source) ? source.indexOf('\n') : /^["']/.test(source) ? 0 : -1;
  for (const character of before) found = Math.max(found, source.indexOf(character, found + 1));
  return { file: node.file, start: node.start + Math.max(found, 0), end: node.end };
}

/** Shapes one definition while it resolves and checks what the `x-` annotations describe. */
class Linker extends Shaper {
  readonly faults: FieldFault[] = [];
  readonly mentions: Mention[] = [];
  needs: Needed | undefined;
  private readonly model: ContentModel;
  private readonly options: LinkOptions;
  private params: readonly string[] = [];
  private scope: RuleScope = { variables: {} };

  constructor(model: ContentModel, options: LinkOptions) {
    super();
    this.model = model;
    this.options = options;
  }

  protected override scalar(node: Node, schema: Schema): Shaped {
    const value = super.scalar(node, schema);
    if (typeof value !== 'string') return value;
    if (schema['x-ref']) return this.idOf(this.lookUp(schema['x-ref'], value, node), value);
    if (schema['x-formula']) return this.formula(node, value, schema['x-formula']);
    if (!schema['x-asset']) return value;
    const { id, fault } = resolveAsset(this.options.names, schema['x-asset'], value, node.file.pack);
    if (fault) this.fault(fault, node);
    return id;
  }

  protected override list(items: readonly Node[], schema: Schema): Shaped {
    if (!schema['x-effects']) return super.list(items, schema);
    const { event } = schema['x-effects'];
    const inRule = this.scope.event !== undefined || !this.scope.variables;
    const scope = event === undefined && inRule ? this.scope : this.scopeOf(event ?? '');
    const calls = this.inScope(scope, () =>
      items.map((item, index) => this.within(index, () => this.call(item))),
    );
    return calls.filter((call) => call !== DROPPED);
  }

  protected override map(node: Node, entries: Entries, schema: Schema): Shaped {
    if (schema['x-ref-keys'])
      return super.map(node, this.withFullKeys(entries, schema['x-ref-keys']), schema);
    const outer = this.params;
    if (schema.properties?.params) this.params = [...outer, ...entriesOf(entries.get('params')).keys()];
    const value = super.map(node, entries, schema);
    this.params = outer;
    return value;
  }

  override shape(node: Node, schema: Schema): Shaped {
    if (!schema['x-rules'] || !isMap(node)) return super.shape(node, schema);
    const events = schema['x-rules'].events ?? Object.keys(this.model.vocabulary.events);
    const ruleSchema = schema.additionalProperties as Schema;
    const rules = [...node.value].filter(([, rule]) => rule.value !== null);
    const shaped = rules.map(([name, rule]) => {
      const scope = this.within(name, () => this.ruleScope(childOf(rule, 'when'), events));
      return [name, this.inScope(scope, () => this.child(name, rule, ruleSchema))];
    });
    return Object.fromEntries(shaped);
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
    return { event, variables: variablesOf(this.model.vocabulary, event) };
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
    const effect = effects.find((candidate) => candidate.name === name);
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
      if (inRule || words.code === 'formula-syntax')
        this.fault((words.code === 'formula-syntax' && commaAt(source, at)) || words, spanInside(node, at));
    }
    let linked = source;
    for (const { kind, name, at } of references.toReversed()) {
      const id = this.lookUp([kind], name, spanInside(node, at))?.id ?? name;
      linked = linked.slice(0, at) + id + linked.slice(at + name.length);
    }
    return this.options.formulasAsWritten ? source : linked;
  }

  private withFullKeys(entries: Entries, kinds: readonly string[]): Entries {
    const full = new Map<string, Node>();
    for (const [key, node] of entries) {
      const target = this.within(key, () => this.lookUp(kinds, key, keyOf(node)));
      const id = this.idOf(target, key);
      if (id === DROPPED) continue;
      const first = full.get(id);
      const message = first && `\`${id}\` is named twice: here and at ${nameOfPlace(keyOf(first))}`;
      if (message) this.fault({ code: 'duplicate-key', message }, keyOf(node));
      else full.set(id, node);
    }
    return full;
  }

  private lookUp(kinds: readonly string[], name: string, span: Span): Entry | undefined {
    const { entry, fault } = this.options.names.find({ kinds, name, span, model: this.model }, this.mentions);
    if (fault) this.fault(fault, span);
    if (!entry?.abstract) return entry;
    const message = `\`${entry.id}\` is a template, so it is not in the game`;
    this.fault({ code: 'abstract-reference', message, hint: 'name a definition that extends it' }, span);
  }

  private idOf(target: Entry | undefined, written: string): string | typeof DROPPED {
    if (!target?.disabledBy || !this.options.dropDisabled) return target?.id ?? written;
    // The shallowest is the one least likely to be absorbed by a list or an optional field.
    if (!this.needs || this.path.length < this.needs.path.length)
      this.needs = { id: target.id, path: [...this.path], step: target.disabledBy };
    return DROPPED;
  }

  private fault(words: Words, span: Span): void {
    this.faults.push({ ...words, span, path: [...this.path] });
  }
}

function notOneEffect(names: string[]): Words {
  const message = `each item of a \`do\` list is one effect, but this has ${quoted(names) || 'none'}`;
  return {
    code: 'invalid-effect',
    message,
    hint: 'start each effect with `- `, and indent its arguments under its name',
  };
}

/** Makes a definition's final value from its merged fields, and finds all that is wrong with it. */
export function link(root: Node, kind: string, model: ContentModel, options: LinkOptions): Linked {
  const schema = asSchema(model.kinds[kind].schema);
  const linker = new Linker(model, options);
  const value = linker.shape(root, schema);
  const { faults, mentions } = linker;
  if (value === DROPPED) return { value: toJson(root) as JsonObject, faults, mentions, needs: linker.needs };
  const validate = validatorFor(options.validators, kindKey(model.id, kind));
  faults.push(...schemaFaults(validate, { value, node: root, schema, path: [] }));
  return { value: value as JsonObject, faults, mentions };
}
