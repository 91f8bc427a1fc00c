// Which definition a name means, in the pack where it is written.
import { digestText } from '../../core/digest.ts';
import { didYouMean } from '../../core/suggest.ts';
import { unknownKind, type Words } from '../check/wording.ts';
import { bareName, packOf } from '../content.ts';
import type { ContentModel } from '../content-model.ts';
import type { Kinds } from '../kinds.ts';
import { PACK_LIMITS } from '../limits.ts';
import type { Written } from '../read/definitions.ts';
import { type Fault, nameOfPlace, quoted } from '../read/fault.ts';
import type { Pack } from '../read/pack.ts';
import { keyOf, nearestNode, type Span } from '../read/tree.ts';
import { type Entry, newEntry } from './entry.ts';
import { dependenciesOf, type PacksById } from './order.ts';

export interface Query {
  kinds: readonly string[];
  name: string;
  /** Where the name is written. */
  span: Span;
  /** Of a kind that several modes have, only this mode's definitions count. */
  model?: ContentModel;
  /** A formula holds only the id, so definitions of several kinds may share it. */
  inFormula?: boolean;
}

/** Neither part is set when another fault may be hiding the answer. */
export interface Answer {
  entry?: Entry;
  fault?: Words;
}

/** A name that was found. */
export interface Mention {
  kind: string;
  id: string;
  span: Span;
}

/** One pack's definitions, and the packs that it sees. */
export interface Scope {
  pack: Pack;
  entries: Entry[];
  /** By kind, then by present or former name. */
  byName: Map<string, Map<string, Entry>>;
  dependencies: Scope[];
  /** Part of what it should see is missing. */
  blind: boolean;
  /** Changes whenever a name could come to mean something else here. */
  digest: string;
}

export class Names {
  /** In load order. */
  readonly scopes = new Map<string, Scope>();
  readonly kinds: Kinds;
  // Each hint searches every name, which thousands of misses would make slow.
  private hintsLeft = 500;

  constructor(ordered: readonly Pack[], packs: PacksById, kinds: Kinds, faults: Fault[]) {
    this.kinds = kinds;
    for (const pack of ordered) this.scopes.set(pack.id, this.register(pack, faults));
    for (const scope of this.scopes.values()) {
      const dependencies = dependenciesOf(scope.pack, packs);
      const seen = [scope.pack, ...dependencies];
      scope.dependencies = dependencies.map(({ id }) => this.scopeOf(id));
      scope.blind = seen.some(
        ({ partial, manifest }) => partial || Object.keys(manifest.requires).some((id) => !packs.has(id)),
      );
      const optional = Object.keys(scope.pack.manifest.optional);
      scope.digest = digestText([scope.blind, ...optional, ...seen.map((pack) => pack.namesDigest)].join());
      this.registerRenames(scope, faults);
    }
  }

  scopeOf(pack: string): Scope {
    return this.scopes.get(pack) as Scope;
  }

  /** The pack itself, then its dependencies. */
  seenFrom(pack: string): Scope[] {
    const scope = this.scopeOf(pack);
    return [scope, ...scope.dependencies];
  }

  /** By its present full id, whoever asks. */
  entry(kind: string, id: string): Entry | undefined {
    const entry = this.scopes
      .get(packOf(id) ?? '')
      ?.byName.get(kind)
      ?.get(bareName(id));
    return entry?.id === id ? entry : undefined;
  }

  /** The matches, with no words for a miss. */
  candidates(query: Query): Entry[] {
    const here = this.scopeOf(query.span.file.pack);
    const pack = packOf(query.name);
    if (pack !== undefined) {
      const there = this.scopes.get(pack);
      return there && (there === here || here.dependencies.includes(there)) ? this.inScope(there, query) : [];
    }
    const found = this.inScope(here, query);
    if (found.length > 0) return found;
    for (const scope of here.dependencies) this.inScope(scope, query, found);
    if (found.length < 2) return found;
    // A pack's own name goes before that of a pack that it builds on, which may gain names in any update.
    const beneath = found.flatMap((entry) =>
      this.scopeOf(entry.pack).dependencies.map((scope) => scope.pack.id),
    );
    const nearest = found.filter((entry) => !beneath.includes(entry.pack));
    return nearest.length > 0 ? nearest : found;
  }

  find(query: Query, mentions: Mention[]): Answer {
    const found = this.candidates(query);
    const [entry] = found;
    if (!entry) return { fault: this.missing(query) };
    const oneId = found.every(({ id }) => id === entry.id);
    if (found.length === 1 || (oneId && query.inFormula)) {
      mentions.push({ kind: entry.kind, id: entry.id, span: query.span });
      return { entry };
    }
    const oneKind = found.every(({ kind }) => kind === entry.kind);
    const options = found.map(({ id, kind }) => `\`${id}\`${oneKind ? '' : ` (${kind})`}`);
    const message = `\`${query.name}\` could be ${options.join(' or ')}`;
    const hint = oneId ? 'rename one of them' : 'write the full id';
    return { fault: { code: 'ambiguous-reference', message, hint } };
  }

  /** Why `pack` cannot be named from `from`, if it cannot. */
  unseen(pack: string, from: string): string | undefined {
    const seen = this.seenFrom(from).map((scope) => scope.pack.id);
    if (seen.includes(pack)) return undefined;
    if (Object.hasOwn(this.scopeOf(from).pack.manifest.optional, pack))
      return `the optional pack \`${pack}\` is not loaded; only a patch may name it then`;
    const slip = this.scopes.has(pack) ? undefined : didYouMean(pack, seen);
    return slip ?? `add \`${pack}\` to \`requires\` in pack.yaml`;
  }

  private inScope(scope: Scope, { kinds, name, model }: Query, found: Entry[] = []): Entry[] {
    for (const kindOrGroup of kinds) {
      for (const kind of this.kinds.expand(kindOrGroup, model)) {
        const entry = scope.byName.get(kind)?.get(bareName(name));
        if (entry && suits(entry, model)) found.push(entry);
      }
    }
    return found;
  }

  private missing(query: Query): Words | undefined {
    const { name, kinds, span } = query;
    const seen = this.seenFrom(span.file.pack);
    const hidden = ({ pack }: Scope): boolean => pack.files.some((file) => file.hidden.has(bareName(name)));
    if (seen[0].blind || seen.some(hidden)) return undefined;
    const message = `there is no \`${name}\` among the ${kinds.join(' or ')}`;
    return {
      code: 'missing-reference',
      message,
      hint: this.hintsLeft-- > 0 ? this.hintFor(query, seen) : undefined,
    };
  }

  private hintFor(query: Query, seen: Scope[]): string | undefined {
    const { name, model, span } = query;
    const kinds = query.kinds.flatMap((kind) => this.kinds.expand(kind, model));
    const holder =
      packOf(name) ?? [...this.scopes.values()].find((scope) => this.inScope(scope, query)[0])?.pack.id;
    const unseen = holder === undefined ? undefined : this.unseen(holder, span.file.pack);
    if (unseen) return unseen;
    const [other] = this.candidates({ kinds: this.kinds.names, name, span });
    if (other && kinds.includes(other.kind)) return `\`${other.id}\` belongs to the ${other.model?.id} mode`;
    const fitting = seen.flatMap((scope) =>
      scope.entries.filter((entry) => kinds.includes(entry.kind) && suits(entry, model)),
    );
    const near = nearestId(
      name,
      fitting.map(({ id }) => id),
    );
    if (near) return near;
    if (other) return `\`${other.id}\` is one of the ${other.kind}`;
    const ids = fitting.filter(({ abstract }) => !abstract).map(({ id }) => id);
    const few = ids.length > 0 && ids.length <= 8;
    return few
      ? `there are: ${quoted(ids.map(bareName))}`
      : `\`rollforge list ${query.kinds[0]}\` shows what there is`;
  }

  private register(pack: Pack, faults: Fault[]): Scope {
    const scope: Scope = { pack, entries: [], byName: new Map(), dependencies: [], blind: false, digest: '' };
    for (const written of ([] as Written[]).concat(...pack.files.map((file) => file.definitions))) {
      let ofKind = scope.byName.get(written.kind);
      if (!ofKind) {
        ofKind = new Map();
        scope.byName.set(written.kind, ofKind);
      }
      const first = ofKind.get(written.name);
      if (first) {
        const [here, there] = [written, first.written].map(({ fields }) => keyOf(fields));
        const message = `\`${written.id}\` is defined twice: at ${nameOfPlace(there)} and at ${nameOfPlace(here)}`;
        faults.push({ code: 'duplicate-id', message, hint: 'rename one of them', span: here });
        continue;
      }
      const entry = newEntry(written, pack.id);
      ofKind.set(written.name, entry);
      scope.entries.push(entry);
    }
    return scope;
  }

  private registerRenames({ pack, byName, blind }: Scope, faults: Fault[]): void {
    const report = (words: Words, path: string[]): void => {
      const node = nearestNode(pack.manifestRoot, ['renamed', ...path]);
      faults.push({ ...words, span: { ...keyOf(node), file: { ...node.file, pack: pack.id } } });
    };
    for (const [kind, renames] of Object.entries(pack.lacksPlugin ? {} : pack.manifest.renamed)) {
      if (!this.kinds.has(kind)) report(unknownKind(kind, this.kinds), [kind]);
      const present = new Map(byName.get(kind));
      for (const former of this.kinds.has(kind) ? Object.keys(renames) : []) {
        const name = followRenames(former, renames);
        const entry = present.get(name);
        const code = 'invalid-rename';
        if (present.has(former)) {
          report({ code, message: `\`${former}\` is still defined, so it cannot be a former name` }, [
            kind,
            former,
          ]);
        } else if (entry) {
          byName.get(kind)?.set(former, entry);
        } else if (!blind && !pack.files.some((file) => file.hidden.has(name))) {
          const message = `\`${former}\` was renamed to \`${name}\`, which this pack does not define`;
          report({ code, message, hint: didYouMean(name, present.keys()) }, [kind, former]);
        }
      }
    }
  }
}

const suits = (entry: Entry, model: ContentModel | undefined): boolean =>
  !model || !entry.model || entry.model === model || !Object.hasOwn(model.kinds, entry.kind);

/** Compares bare names, since a long shared prefix would make any two ids look alike. */
function nearestId(name: string, ids: readonly string[]): string | undefined {
  const hint = didYouMean(bareName(name), ids.map(bareName));
  if (packOf(name) === undefined) return hint;
  return hint?.replace(/`(.*)`/, (_whole, bare) => `\`${ids.find((id) => bareName(id) === bare)}\``);
}

/** A name may have been changed more than once. */
function followRenames(former: string, renames: Readonly<Record<string, string>>): string {
  let name = former;
  // The bound also ends a circle of renames, which then leads to no definition.
  for (let step = 0; step < PACK_LIMITS.ancestors && Object.hasOwn(renames, name); step++)
    name = bareName(renames[name]);
  return name;
}
