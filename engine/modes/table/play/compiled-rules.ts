import { type Action, RuleBook, type RuleMemory, type RuleOwner, type Vocabulary } from 'rollforge';
import type { Catalog } from '../schema/catalog.ts';
import { WITH_RULES } from '../schema/kinds.ts';
import { STAT_BITS, type Stat } from '../schema/language.ts';
import type { Hand } from '../schema/pieces.ts';
import { Matcher } from './patterns.ts';
import type { Table } from './table.ts';

/** An event that some rule or achievement is for. */
export interface HeardEvent {
  readonly name: string;
  /** From 0, with no gaps. */
  readonly number: number;
  /** Runs all that `self` has for it: its own rules, borrowed ones and its modifiers'. */
  readonly hear: Action<Table>;
}

/** What a definition does while it is in play. */
export interface Traits {
  readonly rules: readonly { event: HeardEvent; action: Action<Table> }[];
  /** The `STAT_BITS` of those that it modifies. */
  readonly stats: number;
  /** Those of them for which its formulas may give another answer from one moment to the next. */
  readonly changeable: number;
  /** True if it borrows only from pieces that are held, and so hears no more than they do. */
  readonly mimics: boolean;
}

type Owner = RuleOwner & { modifies?: Readonly<Record<string, object | undefined>>; borrows?: unknown };

const WORK_OF_A_RUNAWAY = 10_000;

const eventsOf = (owners: readonly RuleOwner[]): string[] =>
  owners.flatMap(({ rules = {} }) => Object.values(rules).map(({ when }) => when));

const byPlace = (row: string): RegExp =>
  new RegExp(`\\b(first|last|at|take|next|previous|neighbours|position)\\((\\w+\\()*(hand\\.)?${row}\\b`);

/** True for a formula that reads nothing but params, and what a piece's definition says of it. */
const isSteady = (formula: unknown): boolean =>
  !/[a-z]/i.test(
    String(formula).replace(/'[^']*'|params\.\w+|it\.(id|kind|is_run|has_tag)\b|\b(and|or|not)\b/g, ''),
  );

/** All that the content's rules say, as text. */
function ruleText(catalog: Catalog): string {
  const kinds = [...WITH_RULES, 'effects', 'choices'] as const;
  const owners = kinds.flatMap((kind) => catalog.all(kind) as readonly Record<string, unknown>[]);
  return JSON.stringify(
    owners.map((owner) => [owner.rules, owner.modifies, owner.actions, owner.borrows, owner.do]),
  );
}

/** What a table shares with its copies: the content's rules, compiled. */
export class CompiledRules {
  readonly catalog: Catalog;
  readonly book: RuleBook<Table>;
  readonly hands: readonly Hand[];
  readonly matcher: Matcher;
  readonly heard: ReadonlyMap<string, HeardEvent>;
  /** The two that every die raises in every score. */
  readonly scoring: Record<'own' | 'others', HeardEvent | undefined>;
  readonly handsHear: readonly HeardEvent[];
  /** Whether the order of dice or of items can change a score. */
  readonly ordered: { dice: boolean; items: boolean };
  /** Whether a rule can change a ware while it lies in the shop. */
  readonly touchesWares: boolean;
  /** A message for each chain of rules that has been stopped, until someone clears them. */
  readonly runaways = new Set<string>();
  /** How much work rules have done so far: one for each that ran, and far more for a chain that was stopped. */
  readonly work = { done: 0 };
  private readonly traits = new Map<RuleOwner, Traits>();

  constructor(vocabulary: Vocabulary<Table>, catalog: Catalog) {
    this.catalog = catalog;
    this.book = new RuleBook(vocabulary, ({ message }) => {
      this.runaways.add(message);
      this.work.done += WORK_OF_A_RUNAWAY;
    });
    this.hands = catalog.all('hands');
    this.matcher = new Matcher(this.hands);
    const names = new Set(WITH_RULES.flatMap((kind) => eventsOf(catalog.all(kind))));
    for (const { when } of catalog.all('achievements')) if (when) names.add(String(when));
    const events = [...names].map(
      (name, number): HeardEvent => ({
        name,
        number,
        hear: (table) => table.runtime.hear(table.self, name, table),
      }),
    );
    const ofHands = eventsOf(this.hands);
    const written = ruleText(catalog);
    this.heard = new Map(events.map((event) => [event.name, event]));
    this.scoring = { own: this.heard.get('score'), others: this.heard.get('score_die') };
    this.handsHear = events.filter(({ name }) => ofHands.includes(name));
    this.ordered = {
      dice: byPlace('dice').test(written),
      items: byPlace('items').test(written) || /"(add_multiplier|set_score)"/.test(written),
    };
    this.touchesWares = names.has('stock') || names.has('before_buy') || /\bwares\b/.test(written);
  }

  traitsOf(owner: Owner): Traits {
    return this.traits.get(owner) ?? this.learn(owner);
  }

  traitsOfAttached({ modifier, change }: RuleMemory['attached'][string][number]): Traits {
    const found = modifier === undefined ? undefined : this.catalog.find('modifiers', modifier);
    return found
      ? this.traitsOf(found)
      : { rules: [], stats: STAT_BITS[change?.stat as Stat] ?? 0, changeable: 0, mimics: false };
  }

  private learn(owner: Owner): Traits {
    const own = this.book.rulesOf(owner);
    const mimics =
      owner.borrows !== undefined &&
      !/\b(wares|boss|run|hands?|faces?|piece|die)\b/.test(String(owner.borrows));
    const rules = [...this.heard.values()].flatMap((event) => {
      const hears = own.has(event.name) || (owner.borrows !== undefined && !mimics);
      const action = hears && (owner.borrows === undefined ? own.get(event.name) : event.hear);
      return action ? { event, action } : [];
    });
    const traits = { rules, stats: 0, changeable: 0, mimics };
    for (const [stat, change] of Object.entries(owner.modifies ?? {})) {
      const { of: _, ...formulas } = change as { of?: string };
      traits.stats |= STAT_BITS[stat as Stat];
      if (!Object.values(formulas).every(isSteady)) traits.changeable |= STAT_BITS[stat as Stat];
    }
    this.traits.set(owner, traits);
    return traits;
  }
}

/** Gives what compiles a catalog's rules, once however many runs are played. */
export function ruleCompiler(vocabulary: Vocabulary<Table>): (catalog: Catalog) => CompiledRules {
  const compiled = new WeakMap<Catalog, CompiledRules>();
  return (catalog) => {
    const rules = compiled.get(catalog) ?? new CompiledRules(vocabulary, catalog);
    compiled.set(catalog, rules);
    return rules;
  };
}
