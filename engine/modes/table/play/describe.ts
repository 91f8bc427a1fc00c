// Tooltips, made from the data, so that a patched number shows in the text.
import { describe, type EffectCall, inWrittenOrder, Random, type RuleOwner, splitCall } from 'rollforge';
import { RULE_VARIABLES } from '../rules/things.ts';
import { isDie, type Piece } from './state.ts';
import type { Table } from './table.ts';

export type Described = RuleOwner & { description?: string };

/** Fills in the placeholders of one definition's text. */
type Fill = (text: string) => string;

const SHORTHAND: Readonly<Record<string, (amount: string) => string>> = {
  add_bonus: (amount) => `+${amount} bonus`.replace('+-', '-'),
  add_multiplier: (amount) => `+${amount} multiplier`.replace('+-', '-'),
  multiply: (amount) => `×${amount}`,
  add_money: (amount) => `+$${amount}`.replace('+$-', '-$'),
};

const PHRASES: Readonly<Record<string, string>> = {
  'die.value': 'its face',
  'hand.id': 'the hand',
  '==': 'is',
  '!=': 'is not',
  '>=': 'is at least',
  '<=': 'is at most',
  '>': 'is over',
  '<': 'is under',
};

const phrased = (formula: string): string =>
  formula.replace(/[\w.]+|[=!<>]+/g, (word) => (Object.hasOwn(PHRASES, word) ? PHRASES[word] : word));

const spaced = (name: string): string => name.replaceAll('_', ' ');

function spellRules(type: Described, fill: Fill): string {
  const evaluate = (source: string): string | undefined => {
    const value = fill(`{${source}}`);
    return value.startsWith('{') ? undefined : value;
  };
  const known = /\bparams\.\w+|\bdie\.level\b/g;
  const filled = (source: unknown): string =>
    String(source)
      .replace(known, (name) => evaluate(name) ?? name)
      .replace(/\b[a-z][\w-]*:(?=\w)/g, '')
      .replace(/\bvar\('([\w-]+)'\)/g, '$1');
  const spellValue = (source: unknown): string => {
    const constant = !/[a-z]/i.test(String(source).replace(known, ''));
    return (constant && evaluate(String(source))) || `(${filled(source)})`;
  };
  const spellCall = (call: EffectCall): string => {
    const [name, args] = splitCall(call);
    if (typeof args === 'object') {
      const inner = (args as { do?: readonly EffectCall[] }).do;
      return inner ? `${spaced(name)} (${inner.map(spellCall).join(', ')})` : spaced(name);
    }
    return SHORTHAND[name]?.(spellValue(args)) ?? `${spaced(name)} ${spellValue(args)}`;
  };
  return inWrittenOrder(type.rules)
    .map(([, rule]) => rule)
    .map((rule) => {
      const condition = rule.if === undefined ? '' : `, if ${phrased(filled(rule.if))}`;
      return `On ${spaced(rule.when)}${condition}: ${rule.do.map(spellCall).join(', ')}.`;
    })
    .join(' ');
}

const textOf = (type: Described, context?: Table): string => {
  const fill: Fill = (text) => describe(text, type.params, RULE_VARIABLES, context);
  return type.description === undefined ? spellRules(type, fill) : fill(type.description);
};

/** A definition's text outside any run, where every variable is 0. */
export const describeType = (type: Described): string => textOf(type);

/** One of the game's own texts, such as a payout's. */
export function describeGameText(table: Table, text: string): string {
  const fork = table.fork(new Random(0));
  return describe(text, fork.state.game.type.params, RULE_VARIABLES, fork);
}

/** A piece's text as things stand, with its level and its counter. */
export function describePiece(table: Table, piece: Piece): string {
  const fork = table.fork(new Random(0));
  // The fork's own piece is the one that selectors find among its neighbours.
  const twin =
    table.runtime.host.find(piece.key) === piece ? (fork.runtime.host.find(piece.key) as Piece) : piece;
  return fork.act(() => textOf(piece.type, fork), twin, isDie(twin) ? twin : undefined);
}
