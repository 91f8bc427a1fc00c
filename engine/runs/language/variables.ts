// The names and properties that the rule language gives to every mode's formulas.
import * as big from '../../core/big.ts';
import {
  type EventSpec,
  propertiesOf,
  type Value,
  type Variable,
  type Variables,
} from '../../rules/vocabulary.ts';
import type { CatalogEntry, LanguageSettings } from './host.ts';
import { attachedTo, modifierOf, stacksOf } from './runtime/attachments.ts';
import type { LanguageContext, Piece } from './runtime/core.ts';
import { statOf } from './runtime/stats.ts';
import { readValue } from './runtime/values.ts';

export const selfOf = (context: LanguageContext): Piece => context.runtime.host.selfOf(context);

function variableOf(piece: Piece, { runtime }: LanguageContext, name: Value): big.Big {
  const variable = runtime.index.variable(name as string, runtime.host.entryOf(piece).definition.id);
  return variable ? readValue(runtime, variable, piece) : 0;
}

const catalogOf = (kind: string): Variable<LanguageContext> => ({
  type: 'list:definition',
  description: `The ${kind.replaceAll('_', ' ')} that this run can have.`,
  read({ runtime: { host, index } }) {
    const entries = index.available(kind);
    return host.allows ? entries.filter((entry) => host.allows?.(entry)) : entries;
  },
});

export function languageVariables(
  { kinds, stats }: LanguageSettings,
  pieceKinds: readonly string[],
): Variables<LanguageContext> {
  const listed = [...kinds, 'choices', 'modifiers'];
  const all = [...new Set([...listed, ...pieceKinds])];
  const described = (entryOf: (thing: never, context: LanguageContext) => CatalogEntry) =>
    ({
      id: {
        type: `id:${all.join('|')}`,
        description: 'Which definition it is.',
        read: (thing: never, context: LanguageContext) => entryOf(thing, context).definition.id,
      },
      kind: {
        type: 'text',
        choices: all,
        description: "Its definition's kind.",
        read: (thing: never, context: LanguageContext) => entryOf(thing, context).kind,
      },
      has_tag: {
        type: 'boolean',
        parameters: ['text'],
        description: 'Whether it has a tag.',
        read: (thing: never, context: LanguageContext, tag: Value) =>
          entryOf(thing, context).definition.tags?.includes(tag as string) ?? false,
      },
    }) as const;
  return {
    self: { type: 'thing:piece', description: 'The piece whose rule this is.', read: selfOf },
    run: {
      type: 'thing:piece',
      description: 'The whole run, as a piece that modifiers can be attached to.',
      read: ({ runtime }) => runtime.host.run,
    },
    var: {
      type: 'number',
      parameters: ['id:variables'],
      description: "A variable of the run's, or of this piece's. `vars.heat` is short for `var('heat')`.",
      read: (context, name) => variableOf(selfOf(context), context, name),
    },
    stat: {
      type: 'number',
      parameters: ['text', 'number'],
      accepts: Object.keys(stats),
      description: 'What a stat would be for this piece, from the given base.',
      read: (context, name, base) =>
        statOf(
          context.runtime,
          name as string,
          base as big.Big,
          stats[name as string]?.ofPiece ? selfOf(context) : undefined,
        ),
    },
    taken: {
      type: 'number',
      parameters: ['id:choices'],
      description: 'How often a choice has been taken in this run.',
      read: ({ runtime }, id) => runtime.host.memory.taken[id as string] ?? 0,
    },
    chance: {
      type: 'boolean',
      parameters: ['number'],
      description: 'True with the given probability, from 0 to 1, which the stat `chance` modifies.',
      read: ({ runtime, random }, odds) =>
        random.chance(big.toNumber(statOf(runtime, 'chance', odds as big.Big))),
    },
    ...Object.fromEntries(listed.map((kind) => [`catalog.${kind}`, catalogOf(kind)])),
    ...propertiesOf<LanguageContext, never>(
      'definition',
      described((entry) => entry),
    ),
    ...propertiesOf<LanguageContext, never>(
      'piece',
      described((piece, { runtime }) => runtime.host.entryOf(piece)),
    ),
    ...propertiesOf<LanguageContext, Piece>('piece', {
      definition: {
        type: 'thing:definition',
        description: 'Its definition, for `create` and `transform`.',
        read: (piece, { runtime }) => runtime.host.entryOf(piece),
      },
      var: {
        type: 'number',
        parameters: ['id:variables'],
        description: "Its own value of a variable. `it.vars.heat` is short for `it.var('heat')`.",
        read: variableOf,
      },
      stacks: {
        type: 'number',
        parameters: ['id:modifiers'],
        description: 'How many stacks of a modifier it has; 0 if it has none.',
        read: (piece, { runtime }, id) => stacksOf(runtime, piece, id as string),
      },
      modifiers: {
        type: 'list:definition',
        description: 'The modifiers that it has.',
        read: (piece, { runtime }) =>
          attachedTo(runtime, piece)
            .flatMap((one) => modifierOf(runtime, one) ?? [])
            .map((modifier) => runtime.index.entryOf('modifiers', modifier)),
      },
    }),
  };
}

const amount = (description: string): Variable<LanguageContext> => ({
  type: 'number',
  description,
  read: ({ runtime }) => runtime.pending.amount,
});

/** An event that the mode raises inside `runtime.before`. `about` says what its `amount` is. */
export function beforeEvent<Context extends LanguageContext>(
  event: EventSpec<Context>,
  about?: string,
): EventSpec<Context> {
  const prevented: Variable<Context> = {
    type: 'boolean',
    description: 'Whether an earlier rule has already used `prevent`.',
    read: ({ runtime }) => runtime.pending.prevented,
  };
  return {
    ...event,
    before: true,
    variables: { prevented, ...(about !== undefined && { amount: amount(about) }), ...event.variables },
  };
}

export const signalEvent: EventSpec<LanguageContext> = {
  description: 'A rule has used `signal`.',
  variables: {
    signal: {
      type: 'text',
      description: "The signal's name.",
      read: ({ runtime }) => runtime.pending.signal ?? '',
    },
    amount: amount('The number that came with it.'),
  },
};
