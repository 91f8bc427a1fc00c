// A pick of one among several, and a shop, which is a pick with prices.
import * as big from '../../../core/big.ts';
import type { EffectCompiler } from '../../../rules/vocabulary.ts';
import type { CatalogEntry } from '../host.ts';
import type { OpenOffer, Suspended } from '../memory.ts';
import type { LanguageKinds } from '../schema/kinds.ts';
import type { OfferArguments } from '../schema/offer.ts';
import { ask, compiledOnce, type LanguageContext, type RuntimeCore } from './core.ts';
import { keep, type Resumable, recall, resume } from './suspending.ts';
import { type Purse, purseOf } from './values.ts';

const MOST = { options: 12, waiting: 50, picks: 99 };

type Choice = LanguageKinds['choices'];
type Option = OpenOffer['options'][number];

function compileOffer(args: OfferArguments, compiler: EffectCompiler<LanguageContext>) {
  const from = compiler.list(args.from);
  const it = compiler.bind('it', from.type);
  const each = <Result>(work: ((context: LanguageContext) => Result) | undefined) =>
    work && ((value: unknown, context: LanguageContext) => it.with(value, work, context));
  const optional = (source: OfferArguments['weight']) =>
    source === undefined ? undefined : it.compiler.big(source);
  const whole = (source: OfferArguments['count'], most: number) => {
    const value = compiler.number(source);
    return (context: LanguageContext) => Math.min(most, Math.max(0, Math.floor(value(context))));
  };
  const rerolled = compiler.bind('rerolled', 'number');
  const rerollPrice = rerolled.compiler.big(args.reroll_price ?? 0);
  return {
    args,
    from,
    fits: each(it.compiler.condition(args.where)),
    weight: each(optional(args.weight)),
    price: each(optional(args.price)),
    take: each(args.do && it.compiler.effects(args.do)),
    skipped: compiler.effects(args.skipped ?? []),
    count: whole(args.count, MOST.options),
    picks: whole(args.picks ?? (args.shop ? MOST.picks : 1), MOST.picks),
    rerolls: whole(args.rerolls ?? (args.reroll_price === undefined ? 0 : MOST.picks), MOST.picks),
    banishes: whole(args.banishes ?? 0, MOST.picks),
    rerollPrice: (times: number) => (context: LanguageContext) =>
      big.max(0, rerolled.with(times, rerollPrice, context)),
  };
}

export type CompiledOffer = ReturnType<typeof compileOffer>;

export const OFFER: Resumable<OfferArguments, CompiledOffer> = { effect: 'offer', compile: compileOffer };

const entryIn = (offer: CompiledOffer, value: unknown): CatalogEntry | undefined =>
  offer.from.type === 'thing:definition' ? (value as CatalogEntry) : undefined;

function choiceOf(runtime: RuntimeCore, entry: CatalogEntry | undefined) {
  if (entry?.kind !== 'choices') return undefined;
  const choice = entry.definition as Choice;
  return compiledOnce(runtime, choice, choice, (compiler) => ({
    choice,
    allowed: compiler.condition(choice.if),
    weight: compiler.big(choice.weight),
    price: compiler.big(choice.price ?? 0),
    action: compiler.effects(choice.do),
  }));
}

const isUsedUp = ({ host }: RuntimeCore, { id, limit }: Choice): boolean =>
  limit !== undefined && (host.memory.taken[id] ?? 0) >= limit;

function weightOf(offer: CompiledOffer, value: unknown, context: LanguageContext): number {
  const { runtime } = context;
  const entry = entryIn(offer, value);
  const own = choiceOf(runtime, entry);
  if (entry && runtime.host.memory.banished.includes(entry.definition.id)) return 0;
  if (!offer.fits?.(value, context) || (own && (isUsedUp(runtime, own.choice) || !own.allowed(context))))
    return 0;
  const weight =
    offer.weight?.(value, context) ?? own?.weight(context) ?? (entry && runtime.host.weightOf?.(entry));
  return Math.max(0, big.toNumber(weight ?? 1));
}

/** Up to `count` options, none of them twice or among those `shown`. They keep the order of their list. */
function draw(
  offer: CompiledOffer,
  count: number,
  context: LanguageContext,
  shown: readonly Option[] = [],
): Option[] {
  const { runtime, random } = context;
  const taken = shown.map(({ value }) => recall(runtime, value));
  const values = offer.from.run(context).filter((value) => !taken.includes(value));
  const weights = values.map((value) => weightOf(offer, value, context));
  const drawn: number[] = [];
  while (drawn.length < count) {
    const at = random.weighted(weights);
    if (at < 0) break;
    weights[at] = 0;
    drawn.push(at);
  }
  return drawn
    .sort((a, b) => a - b)
    .map((at) => {
      const value = values[at];
      const price = offer.args.shop
        ? (offer.price?.(value, context) ?? choiceOf(runtime, entryIn(offer, value))?.price(context) ?? 0)
        : undefined;
      return {
        value: keep(runtime, offer.from.type, value),
        price: price && big.max(0, price),
        taken: false,
      };
    });
}

export function openOffer(offer: CompiledOffer, rule: Suspended, context: LanguageContext): void {
  const { host } = context.runtime;
  const options = draw(offer, offer.count(context), context);
  const picks = offer.picks(context);
  if (options.length === 0 || picks === 0 || host.memory.offers.length >= MOST.waiting) return;
  const opened = {
    rule,
    options,
    picks,
    rerolls: offer.rerolls(context),
    banishes: offer.banishes(context),
    rerolled: 0,
  };
  host.memory.offers = [...host.memory.offers, opened];
  host.notice?.({ type: 'offer' });
}

/** The offer before the player, as things stand. */
export interface OfferState {
  open: OpenOffer;
  args: OfferArguments | undefined;
  purse: Purse;
  options: { value: unknown; entry?: CatalogEntry; price?: big.Big; taken: boolean; refusal?: string }[];
  rerollPrice: big.Big;
  /** An offer of which nothing can be taken can always be left. */
  skippable: boolean;
}

/** It changes nothing. */
export function offerState(runtime: RuntimeCore): OfferState | undefined {
  const { host } = runtime;
  const [open] = host.memory.offers;
  if (!open) return undefined;
  const self = host.find(open.rule.self) ?? host.run;
  const found = resume(runtime, open.rule, OFFER, (offer) => ({
    offer,
    rerollPrice: ask(runtime, self, offer.rerollPrice(open.rerolled)),
  }));
  const args = found?.offer.args;
  const purse = purseOf(runtime, args?.currency, self);
  const options = open.options.map(({ value: kept, price, taken }) => {
    const value = recall(runtime, kept);
    const entry = kept.entry && (value as CatalogEntry | undefined);
    const choice = choiceOf(runtime, entry)?.choice;
    let refusal = entry && !choice && !args?.do ? host.refuses?.(entry) : undefined;
    if (price !== undefined && !purse.affords(price)) refusal = 'You cannot afford that.';
    if (taken || value === undefined || !args || (choice && isUsedUp(runtime, choice)))
      refusal = 'That is not on offer.';
    return { value, entry, price, taken, refusal };
  });
  const skippable = (args?.skip ?? args?.shop ?? true) || options.every(({ refusal }) => refusal);
  return { open, args, purse, options, rerollPrice: found?.rerollPrice ?? 0, skippable };
}

/** Puts a changed offer in the place of the open one, or closes it. */
function update({ host: { memory } }: RuntimeCore, changes?: Partial<OpenOffer>): void {
  const [open, ...rest] = memory.offers;
  const next = changes && { ...open, ...changes };
  const goesOn = next && next.picks > 0 && (next.rerolls > 0 || next.options.some(({ taken }) => !taken));
  memory.offers = goesOn ? [next, ...rest] : rest;
}

export function takeChoice(entry: CatalogEntry | undefined, context: LanguageContext): void {
  const { host } = context.runtime;
  const own = choiceOf(context.runtime, entry);
  if (!own) return;
  const { id } = own.choice;
  host.memory.taken = { ...host.memory.taken, [id]: (host.memory.taken[id] ?? 0) + 1 };
  host.book.run(own.choice, own.action, context);
}

/** A choice's own weight, which is 0 while it cannot be offered, and its price. */
export function termsOf(entry: CatalogEntry, context: LanguageContext): { weight: number; price: big.Big } {
  const { runtime } = context;
  const own = choiceOf(runtime, entry);
  const open = own && !isUsedUp(runtime, own.choice) && !runtime.host.memory.banished.includes(own.choice.id);
  return {
    weight: open && own.allowed(context) ? Math.max(0, big.toNumber(own.weight(context))) : 0,
    price: own?.price(context) ?? 0,
  };
}

function take(offer: CompiledOffer, value: unknown, context: LanguageContext): void {
  const { runtime } = context;
  const { host } = runtime;
  const entry = entryIn(offer, value);
  if (entry?.kind === 'choices') takeChoice(entry, context);
  else if (entry && !offer.take) host.create(entry, undefined, context);
  offer.take?.(value, context);
}

export type OfferCommand = { type: 'pick' | 'banish'; option: number } | { type: 'reroll-offer' | 'skip' };

/** Why the command cannot be carried out, or else what carries it out. */
export function planOffer(
  runtime: RuntimeCore,
  command: OfferCommand,
  state = offerState(runtime),
): string | (() => void) {
  if (!state) return 'Nothing is on offer.';
  const { host } = runtime;
  const { open, purse, rerollPrice } = state;
  const within = (work: (offer: CompiledOffer, context: LanguageContext) => void): void =>
    resume(runtime, open.rule, OFFER, (offer, context, owner) =>
      host.book.run(owner, () => work(offer, context), context),
    );
  if (command.type === 'skip') {
    if (!state.skippable) return 'You must pick one.';
    return () => {
      update(runtime);
      if (!open.options.some(({ taken }) => taken)) within((offer, context) => offer.skipped(context));
    };
  }
  if (command.type === 'reroll-offer') {
    if (open.rerolls === 0 || !state.args) return 'You have no rerolls left.';
    if (!purse.affords(rerollPrice)) return 'You cannot afford that.';
    return () => {
      purse.spend(rerollPrice);
      within((offer, context) => {
        const count = offer.count(context);
        const fresh = draw(offer, count, context, open.options);
        const options = [...fresh, ...draw(offer, count - fresh.length, context, fresh)];
        update(runtime, { options, rerolls: open.rerolls - 1, rerolled: open.rerolled + 1 });
      });
    };
  }
  const at = 'option' in command && Number.isInteger(command.option) ? command.option : -1;
  const option = state.options[at];
  if (!option || option.taken) return 'That is not on offer.';
  if (command.type === 'banish') {
    const { entry } = option;
    if (open.banishes === 0 || !entry || !state.args) return 'That cannot be banished.';
    return () => {
      host.memory.banished = [...host.memory.banished, entry.definition.id];
      within((offer, context) =>
        update(runtime, {
          options: open.options.toSpliced(at, 1, ...draw(offer, 1, context, open.options)),
          banishes: open.banishes - 1,
        }),
      );
    };
  }
  if (option.refusal) return option.refusal;
  return () => {
    if (option.price !== undefined) purse.spend(option.price);
    update(runtime, {
      options: open.options.with(at, { ...open.options[at], taken: true }),
      picks: open.picks - 1,
    });
    within((offer, context) => take(offer, option.value, context));
  };
}
