import { isJsonObject, type Json } from '../../core/json.ts';
import type { ContentModel } from '../content-model.ts';
import type { Path } from '../loaded.ts';
import { type FieldFault, nameOfPlace } from '../read/fault.ts';
import type { Step } from '../read/patches.ts';
import { type Entries, keyOf, type Node, type Span } from '../read/tree.ts';
import { resolveAsset } from '../resolve/assets.ts';
import type { Entry } from '../resolve/entry.ts';
import { candidatesFor, fallbacksOf, kindNamedBy } from '../resolve/fallback.ts';
import type { Mention, Names } from '../resolve/names.ts';
import type { Schema } from '../schema-node.ts';
import type { Validators } from '../validators.ts';
import { DROPPED, type Shaped, Shaper } from './shape.ts';
import type { Words } from './wording.ts';

/** A reference to disabled content. */
export interface Dropped {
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

/** Shapes one definition while it resolves its references and assets. */
export class IdLinker extends Shaper {
  readonly faults: FieldFault[] = [];
  readonly mentions: Mention[] = [];
  /** The shallowest, which is the least likely to be absorbed by a list or an optional field. */
  dropped: Dropped | undefined = undefined;
  /** The kinds whose stand-in it names. */
  standIns: string[] | undefined = undefined;
  /** Some name was not found, though there may be no fault to say so. */
  unresolved = false;
  protected readonly model: ContentModel;
  protected readonly options: LinkOptions;

  constructor(model: ContentModel, options: LinkOptions) {
    super();
    this.model = model;
    this.options = options;
  }

  protected override scalar(node: Node, schema: Schema): Shaped {
    const value = super.scalar(node, schema);
    if (typeof value !== 'string') return value;
    if (schema['x-ref']) return this.idOf(this.lookUp(schema['x-ref'], value, node), value);
    if (!schema['x-asset']) return value;
    const { id, fault } = resolveAsset(this.options.names, schema['x-asset'], value, node.file.pack);
    if (fault) this.fault(fault, node);
    return id;
  }

  protected override map(node: Node, entries: Entries, schema: Schema): Shaped {
    const kinds = schema['x-ref-keys'];
    const value = super.map(node, kinds ? this.withFullKeys(entries, kinds) : entries, schema);
    if (this.path.length > 0 || !isJsonObject(value)) return value;
    for (const [key, field] of fallbacksOf(schema)) {
      if (Object.hasOwn(value, key)) continue;
      const fallback = this.within(key, () => this.fallback(field, node));
      if (fallback !== undefined) value[key] = fallback;
      else if (this.dropped) return DROPPED;
      else if (!schema.required?.includes(key)) this.within(key, () => this.faultMissing(key, field, node));
    }
    return value;
  }

  private fallback(field: Schema, node: Node): Json | undefined {
    const kind = kindNamedBy(field);
    const ids: string[] = [];
    for (const entry of candidatesFor(field, node.file.pack, this.model, this.options.names)) {
      if (field['x-fallback'] !== 'first') return undefined;
      this.mentions.push({ kind, id: entry.id, span: { ...node, end: node.start } });
      const id = this.idOf(entry, entry.id);
      if (id !== DROPPED && !field.items) return id;
      if (id !== DROPPED) ids.push(id);
    }
    if (ids.length > 0) return ids;
    const { standIn } = this.model.kinds[kind];
    if (standIn) this.standIns = [...(this.standIns ?? []), kind];
    return standIn?.id;
  }

  private faultMissing(key: string, field: Schema, node: Node): void {
    const { blind, pack } = this.options.names.scopeOf(node.file.pack);
    this.unresolved = true;
    if (blind || pack.files.some(({ hidden }) => hidden.size > 0)) return;
    const message = `\`${key}\` is missing, and there are no ${kindNamedBy(field)} to fall back on`;
    this.fault(
      { code: 'missing-field', message, hint: `define one under \`${kindNamedBy(field)}:\`` },
      keyOf(node),
    );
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

  protected lookUp(kinds: readonly string[], name: string, span: Span, inFormula = false): Entry | undefined {
    const query = { kinds, name, span, model: this.model, inFormula };
    const { entry, fault } = this.options.names.find(query, this.mentions);
    if (fault) this.fault(fault, span);
    this.unresolved ||= !entry;
    if (!entry?.abstract) return entry;
    const message = `\`${entry.id}\` is a template, so it is not in the game`;
    this.fault({ code: 'abstract-reference', message, hint: 'name a definition that extends it' }, span);
  }

  private idOf(target: Entry | undefined, written: string): string | typeof DROPPED {
    if (!target?.disabledBy || !this.options.dropDisabled) return target?.id ?? written;
    if (!this.dropped || this.path.length < this.dropped.path.length)
      this.dropped = { id: target.id, path: [...this.path], step: target.disabledBy };
    return DROPPED;
  }

  protected fault(words: Words, span: Span): void {
    this.faults.push({ ...words, span, path: [...this.path] });
  }
}
