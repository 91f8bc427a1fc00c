// Abilities that the player uses.

import * as big from '../../../core/big.ts';
import { inWrittenOrder } from '../../../core/written-order.ts';
import type { EffectCompiler } from '../../../rules/vocabulary.ts';
import type { Moment } from '../memory.ts';
import type { Holder, PlayerAction } from '../schema/holder.ts';
import { attachedTo, modifierOf } from './attachments.ts';
import {
  ask,
  compileDuration,
  compiledOnce,
  isDue,
  type LanguageContext,
  type Piece,
  type RuntimeCore,
} from './core.ts';
import { triggersOf } from './stats.ts';
import { purseOf } from './values.ts';

const MOST_TARGETS = 200;

/** One action of one piece, as things stand. */
export interface Usable {
  piece: Piece;
  owner: Holder;
  /** Its definition's id and its own name. */
  id: string;
  action: PlayerAction;
  charges?: { left: number; most: number };
  /** When its cooldown ends. */
  ready?: Moment;
  cost?: big.Big;
  targets?: { among: readonly Piece[]; least: number; most: number };
  /** Why it cannot be used now. */
  refusal?: string;
}

function compileAction(action: PlayerAction, compiler: EffectCompiler<LanguageContext>) {
  const whole = (source: PlayerAction['count'] | undefined) => {
    const value = source === undefined ? undefined : compiler.number(source);
    return (context: LanguageContext) => value && Math.max(0, Math.floor(value(context)));
  };
  const targets = compiler.bind('targets', 'list:piece');
  const effects = targets.compiler.effects(action.do);
  return {
    allowed: compiler.condition(action.if),
    among: action.from === undefined ? undefined : compiler.list<Piece>(action.from).run,
    most: whole(action.count),
    least: whole(action.least),
    charges: whole(action.charges),
    cost: action.cost === undefined ? undefined : compiler.big(action.cost),
    cooldown: compileDuration(action.cooldown, compiler),
    run: (picked: readonly Piece[]) => (context: LanguageContext) => targets.with(picked, effects, context),
  };
}

const compiledOf = (runtime: RuntimeCore, owner: Holder, action: PlayerAction) =>
  compiledOnce(runtime, owner, action, (compiler) => compileAction(action, compiler));

const periodOf = ({ host }: RuntimeCore, { recharge }: PlayerAction): number =>
  recharge === undefined ? 0 : Math.floor(host.now(recharge));

function spentOf(runtime: RuntimeCore, { piece, id, action }: Usable): number {
  const use = runtime.host.memory.uses[runtime.host.keyOf(piece)]?.[id];
  return use?.since === periodOf(runtime, action) ? use.spent : 0;
}

function refusalOf(
  runtime: RuntimeCore,
  { piece, action, charges, ready, cost, targets }: Usable,
): string | undefined {
  if (triggersOf(runtime, piece) === 0) return 'That is switched off.';
  if (charges?.left === 0) return 'That has no charges left.';
  if (ready) return 'That is not ready yet.';
  if (cost !== undefined && !purseOf(runtime, action.currency, piece).affords(cost))
    return 'You cannot afford that.';
  return targets && targets.among.length < targets.least ? 'There is nothing to use that on.' : undefined;
}

function inspect(
  runtime: RuntimeCore,
  piece: Piece,
  owner: Holder,
  name: string,
  action: PlayerAction,
): Usable {
  const compiled = compiledOf(runtime, owner, action);
  const usable: Usable = { piece, owner, id: `${owner.id}/${name}`, action };
  const { ready } = runtime.host.memory.uses[runtime.host.keyOf(piece)]?.[usable.id] ?? {};
  return ask(runtime, piece, (context) => {
    const charges = compiled.charges(context);
    const among = compiled.among?.(context).slice(0, MOST_TARGETS);
    const most = compiled.most(context) ?? 1;
    if (charges !== undefined)
      usable.charges = { left: Math.max(0, charges - spentOf(runtime, usable)), most: charges };
    if (ready && !isDue(runtime, ready)) usable.ready = ready;
    if (among) usable.targets = { among, least: Math.min(most, compiled.least(context) ?? most), most };
    usable.cost = compiled.cost && big.max(0, compiled.cost(context));
    usable.refusal = compiled.allowed(context) ? refusalOf(runtime, usable) : 'That cannot be used now.';
    return usable;
  });
}

function usablesOn(runtime: RuntimeCore, piece: Piece): Usable[] {
  const owners: (Holder | undefined)[] = [runtime.host.entryOf(piece).definition];
  for (const attachment of attachedTo(runtime, piece)) owners.push(modifierOf(runtime, attachment));
  const usables: Usable[] = [];
  for (const owner of owners) {
    if (!owner?.actions) continue;
    for (const [name, action] of inWrittenOrder(owner.actions))
      usables.push(inspect(runtime, piece, owner, name, action));
  }
  return usables;
}

/** It changes nothing. */
export function usablesOf(runtime: RuntimeCore): Usable[] {
  const usables: Usable[] = [];
  if (!runtime.index.hasActions) return usables;
  for (const piece of new Set(runtime.host.holders())) usables.push(...usablesOn(runtime, piece));
  return usables;
}

function use(runtime: RuntimeCore, usable: Usable, targets: readonly Piece[]): void {
  const { host } = runtime;
  const { piece, owner, id, action, cost } = usable;
  const compiled = compiledOf(runtime, owner, action);
  const key = host.keyOf(piece);
  if (cost !== undefined) purseOf(runtime, action.currency, piece).spend(cost);
  const work = (context: LanguageContext): void => {
    const record = {
      spent: spentOf(runtime, usable) + 1,
      since: periodOf(runtime, action),
      ready: compiled.cooldown(context),
    };
    host.memory.uses[key] = { ...host.memory.uses[key], [id]: record };
    // It leaves first, so that what it makes can take its place.
    if (action.consume) host.destroy(piece, context);
    host.book.run(owner, compiled.run(targets), context);
  };
  host.as(piece, work, { subject: targets[0] });
  host.notice?.({ type: 'use', piece, action: id, targets });
}

/** Why an action cannot be used on these targets, or else what uses it. */
export function planUse(
  runtime: RuntimeCore,
  holder: unknown,
  id: unknown,
  keys: unknown = [],
): string | (() => void) {
  const { host } = runtime;
  const piece = [...host.holders()].find((one) => host.keyOf(one) === holder);
  const usable = piece && usablesOn(runtime, piece).find((one) => one.id === id);
  if (!usable) return 'There is no such action.';
  if (usable.refusal) return usable.refusal;
  const { among = [], least = 0, most = 0 } = usable.targets ?? {};
  const asked = Array.isArray(keys) ? keys : [undefined];
  const targets = [...new Set(asked)].flatMap(
    (key) => among.find((target) => host.keyOf(target) === key) ?? [],
  );
  if (targets.length !== asked.length) return 'That cannot be used on those.';
  if (targets.length < least || targets.length > most) return 'Pick the right number of targets first.';
  return () => use(runtime, usable, targets);
}
