import type { Big } from '../../../core/big.ts';
import type { CatalogEntry, RuleHost } from '../host.ts';
import type { Moment } from '../memory.ts';
import type { Holder } from '../schema/holder.ts';
import { planUse, usablesOf } from './actions.ts';
import { attach, expireAttached, stacksOf } from './attachments.ts';
import { type ContentIndex, indexOf } from './content-index.ts';
import type { LanguageContext, Pending, RuntimeCore } from './core.ts';
import { hear, isPlain } from './hearing.ts';
import { type OfferCommand, offerState, planOffer, takeChoice, termsOf } from './offers.ts';
import { type Marks, marksOf, type RuleReadout, readoutOf, textOf } from './readout.ts';
import { isModified, statOf } from './stats.ts';
import { ringTimers } from './timers.ts';
import { resetValues } from './values.ts';

/** Replays hold these, so they never change. `holder` and `targets` are keys of pieces. */
export type RuleCommand = OfferCommand | { type: 'use'; holder: number; action: string; targets?: number[] };

const OFFER_COMMANDS = ['pick', 'banish', 'reroll-offer', 'skip'];

/** The shared rule language at work in one run. A mode makes one, and gives it to its rules as `context.runtime`. */
export class RuleRuntime<Context extends LanguageContext, Piece extends object> implements RuntimeCore {
  readonly host: RuntimeCore['host'];
  readonly index: ContentIndex;
  pending: Pending = { amount: 0, prevented: false };
  readonly lenders: object[] = [];
  readonly working: string[] = [];
  witness: RuntimeCore['witness'];

  constructor(host: RuleHost<Context, Piece>) {
    this.host = host as unknown as RuntimeCore['host'];
    this.index = indexOf(host.catalog);
  }

  /** Call it as a run starts and whenever a clock has moved. It resets variables, ends durations and wakes rules. */
  advance(): void {
    resetValues(this);
    expireAttached(this);
    ringTimers(this);
  }

  /** Runs a piece's rules for an event, with those that it borrows and its modifiers'. It is `self` in `context`. */
  hear(piece: Piece, event: string, context: Context): void {
    hear(this, piece, event, context);
  }

  /** True if an achievement waits for this event, so that the mode must `count` it. */
  awaits(event: string): boolean {
    return this.witness?.awaits(event) ?? false;
  }

  /** Counts an event toward achievements. Call it once each time, while the event's variables can be read. */
  count(event: string): void {
    this.witness?.hear(event);
  }

  /** True if `hear` would only run its definition's rules once, so that the mode may do just that. */
  isPlain(piece: Piece): boolean {
    return isPlain(this, piece);
  }

  /** Runs `raise`, in which rules read `amount`, and gives what they left of it: nothing, if one used `prevent`. */
  before(amount: Big, raise: () => void): Big | undefined {
    const outer = this.pending;
    const pending = { amount, prevented: false };
    this.pending = pending;
    raise();
    this.pending = outer;
    return pending.prevented ? undefined : pending.amount;
  }

  /** A stat, once all that modifies it has had its say. It changes nothing, so views and bots may ask too. */
  stat(name: string, base: Big, piece?: Piece): Big {
    return statOf(this, name, base, piece);
  }

  /** False if nothing can be modifying a stat. */
  isModified(name: string, piece?: Piece): boolean {
    return isModified(this, name, piece);
  }

  attach(piece: Piece, modifier: string, stacks = 1, until?: Moment): void {
    const found = this.index.find('modifiers', modifier);
    if (found) attach(this, piece, found, stacks, until);
  }

  stacks(piece: Piece, modifier: string): number {
    return stacksOf(this, piece, modifier);
  }

  /** The one object that stands for a definition in formulas. */
  entryOf(kind: string, definition: Holder): CatalogEntry {
    return this.index.entryOf(kind, definition);
  }

  /** For a mode that sells choices itself: one's weight, which is 0 while it cannot be offered, and its price. */
  termsOf(choice: CatalogEntry): { weight: number; price: Big } {
    return this.host.as(this.host.run, (context) => termsOf(choice, context));
  }

  takeChoice(choice: CatalogEntry): void {
    this.host.as(this.host.run, (context) => takeChoice(choice, context));
  }

  /** Drops all that is remembered of a piece that has left play. */
  forget(key: number): void {
    const { values, attached, uses } = this.host.memory;
    for (const id in values) delete values[id][key];
    delete attached[key];
    delete uses[key];
  }

  /** True while the player has an offer to answer. The mode then takes no other command, and no tick. */
  get waiting(): boolean {
    return this.host.memory.offers.length > 0;
  }

  /** Why a command cannot be carried out, or what carries it out; nothing if it is no `RuleCommand`. */
  plan(given: unknown): string | (() => void) | undefined {
    const command = Object(given) as RuleCommand;
    if (command.type !== 'use')
      return OFFER_COMMANDS.includes(command.type) ? planOffer(this, command) : undefined;
    return this.waiting
      ? 'Answer the offer first.'
      : planUse(this, command.holder, command.action, command.targets);
  }

  /** For bots: all that can be done now. An action with targets comes once for each piece that it could start from. */
  commands(): RuleCommand[] {
    const { host } = this;
    const offer = offerState(this);
    if (offer) {
      const each = (['pick', 'banish'] as const).flatMap((type) =>
        offer.options.map((_, option) => ({ type, option })),
      );
      const all: OfferCommand[] = [...each, { type: 'reroll-offer' }, { type: 'skip' }];
      return all.filter((command) => typeof planOffer(this, command, offer) === 'function');
    }
    return usablesOf(this).flatMap(({ piece, id: action, targets, refusal }): RuleCommand[] => {
      const use = { type: 'use', holder: host.keyOf(piece), action } as const;
      const keys = targets?.among.map((target) => host.keyOf(target)) ?? [];
      if (refusal) return [];
      if (!targets || keys.length === 0) return [use];
      return keys.map((_, at) => ({
        ...use,
        targets: [...keys.slice(at), ...keys.slice(0, at)].slice(0, targets.most),
      }));
    });
  }

  readout(): RuleReadout {
    return readoutOf(this);
  }

  marksOf(piece: Piece): Marks {
    return marksOf(this, piece);
  }

  /** A text of a definition's, with its placeholders filled as they stand for a piece. */
  describe(text: string, owner: Holder, piece: Piece): string {
    return textOf(this, text, owner, piece);
  }
}
