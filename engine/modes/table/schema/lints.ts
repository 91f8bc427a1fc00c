import {
  big,
  type EffectCall,
  type Finding,
  type Lint,
  memoized,
  placeholderLint,
  type RuleDefinition,
  splitCall,
} from 'rollforge';
import { sizeOf } from '../play/patterns.ts';
import { RULE_VARIABLES } from '../rules/things.ts';
import { type Catalog, catalogOf, type Kinds, MODE_ID } from './catalog.ts';
import { WITH_RULES } from './kinds.ts';

type Fault = Omit<Finding, 'kind' | 'id'>;
type Path = readonly (string | number)[];

const fault =
  (severity: Finding['severity']) =>
  (code: string, path: Path, message: string, hint?: string): Fault => ({
    severity,
    code,
    path,
    message,
    hint,
  });
const error = fault('error');
const warning = fault('warning');

/** A lint that looks at each definition of some kinds. */
function each<Kind extends keyof Kinds>(
  kinds: readonly Kind[],
  check: (definition: Kinds[Kind], catalog: Catalog, kind: Kind) => Iterable<Fault>,
): Lint {
  return (content) => {
    const catalog = catalogOf(content);
    const findings: Finding[] = [];
    for (const kind of kinds) {
      for (const definition of catalog.all(kind)) {
        for (const found of check(definition, catalog, kind))
          findings.push({ ...found, kind, id: definition.id });
      }
    }
    return findings;
  };
}

type RuleKind = (typeof WITH_RULES)[number];

function* rollableDie({ faces, weights }: Kinds['dice']): Iterable<Fault> {
  if (faces.length !== weights.length) {
    const message = `this die has ${faces.length} faces but ${weights.length} weights`;
    const hint = 'give one weight for each face, or drop inherited ones with `weights: null`';
    yield error('weights-mismatch', ['faces'], message, hint);
  } else if (!weights.some((weight) => weight > 0)) {
    yield error('zero-weights', ['weights'], 'every weight is 0, so this die cannot land on any face');
  }
}

const soundPatterns = each(['hands'], function* ({ pattern }, catalog) {
  const shapes = [pattern.groups, pattern.run, pattern.any].filter((shape) => shape !== undefined);
  const pools = [
    ...catalog.all('games').map((game) => game.max_dice),
    ...catalog.all('starting_sets').map((set) => set.dice.length),
  ];
  if (shapes.length !== 1) {
    const hint = 'drop an inherited one with `null`';
    yield error('bad-pattern', ['pattern'], 'a pattern takes exactly one of `groups`, `run` and `any`', hint);
  } else if (pools.length > 0 && sizeOf(pattern) > Math.max(...pools)) {
    const message = `this hand takes ${sizeOf(pattern)} dice, but no pool holds more than ${Math.max(...pools)}`;
    yield warning('never-appears', ['pattern'], message, "raise the game's `max_dice`");
  }
});

/** The events that are about one die, and the effects that need one. */
interface DieWords {
  events: readonly string[];
  effects: readonly string[];
  /** Those of them that may name their dice instead. */
  naming: readonly string[];
}

/** The first thing that needs a die, leaving out `for_dice` and `as`, which bring their own. */
function dieUse(
  { if: condition, do: calls }: RuleDefinition,
  words: DieWords,
): { name: string; path: Path } | undefined {
  const read = (source: unknown): string | undefined =>
    typeof source === 'string' ? /(?<![\w.])die\.\w+/.exec(source)?.[0] : undefined;
  const use = (call: EffectCall): string | undefined => {
    const [name, args] = splitCall(call);
    if (name === 'for_dice' || name === 'as' || Object(args).as === 'die') return undefined;
    const namesDice = typeof args === 'string' && words.naming.includes(name);
    if (words.effects.includes(name) && !namesDice) return name;
    return typeof args === 'object' ? inside(args) : read(args);
  };
  const inside = (args: unknown): string | undefined =>
    Object.entries(args ?? {})
      .flatMap(([key, part]) => {
        if (typeof part !== 'object') return read(part);
        return ['do', 'else', 'skipped'].includes(key) ? part.map(use) : inside(part);
      })
      .find(Boolean);
  const uses = [
    { name: read(condition), path: ['if'] },
    ...calls.map((call, index) => ({ name: use(call), path: ['do', index] })),
  ];
  return uses.flatMap(({ name, path }) => (name ? [{ name, path }] : []))[0];
}

const FIXED: readonly string[] = ['hands', 'starting_sets', 'difficulties', 'games'];

const HEARD_BY_HANDS = [
  'score',
  'score_die',
  'bonus',
  'after_score',
  'total',
  'turn_end',
  'round_lost',
  'round_end',
];
const UNHEARD_BY_BOSSES = /^(stock|shop_\w+|(before_)?(buy|sell))$/;

/** Rules that load, but can never do what they say. */
function* idleRule(kind: RuleKind, name: string, { when, do: calls }: RuleDefinition): Iterable<Fault> {
  const never = (message: string, hint: string): Fault =>
    warning('never-appears', ['rules', name, 'when'], message, hint);
  if (kind === 'dice' && (when === 'score_die' || when === 'after_score'))
    yield never(`a die never hears \`${when}\``, "a die's ability is `when: score`");
  if (kind === 'bosses' && UNHEARD_BY_BOSSES.test(when))
    yield never(
      `a boss does not play in the shop, so it never hears \`${when}\``,
      'attach a modifier to `run` that does',
    );
  if (kind === 'hands' && ![...HEARD_BY_HANDS, 'stock', 'before_buy', 'buy'].includes(when))
    yield never(
      'a hand hears events only while it is scored, or sold',
      `use one of: ${HEARD_BY_HANDS.join(', ')}`,
    );
  for (const [index, call] of calls.entries()) {
    const [effect, args] = splitCall(call);
    const idle = (message: string, hint: string): Fault =>
      warning('no-effect', ['rules', name, 'do', index], message, hint);
    if (effect === 'destroy' && typeof args === 'object' && FIXED.includes(kind))
      yield idle(
        `\`destroy\` alone destroys the rule's own piece, and one of the ${kind.replace('_', ' ')} cannot be`,
        'name another piece, as in `destroy: first(items)`',
      );
    if (effect === 'upgrade_hand' && !Object(args).of && !HEARD_BY_HANDS.includes(when))
      yield idle(
        `no hand is being scored in \`${when}\``,
        'name one, as in `upgrade_hand: { of: "random(hands)" }`',
      );
  }
}

function* rulesFitTheirOwner(
  { rules = {} }: Kinds[RuleKind],
  kind: RuleKind,
  words: DieWords,
): Iterable<Fault> {
  for (const [name, rule] of Object.entries(rules)) {
    const use =
      kind === 'dice' || kind === 'modifiers' || words.events.includes(rule.when)
        ? undefined
        : dieUse(rule, words);
    if (use) {
      const message = `\`${use.name}\` needs a die, but here \`${rule.when}\` is about no single die`;
      const hint =
        rule.when === 'score' ? 'write `when: score_die` to run for each die' : 'put it inside `for_dice`';
      yield error('no-die', ['rules', name, ...use.path], message, hint);
    }
    yield* idleRule(kind, name, rule);
  }
}

function* landableWeights({ rules = {} }: Kinds[RuleKind]): Iterable<Fault> {
  for (const [name, rule] of Object.entries(rules)) {
    if (/"set_weights":\[[0,]*\]/.test(JSON.stringify(rule.do)))
      yield error('zero-weights', ['rules', name, 'do'], 'every weight is 0, so no die could land');
  }
}

/** The checks of one definition alone. One that has passed them is not looked at again until it changes. */
const soundAlone = (words: DieWords, passed = new WeakSet<object>()): Lint =>
  each(WITH_RULES, (definition, _catalog, kind) => {
    if (passed.has(definition)) return [];
    const faults = [
      ...(kind === 'dice' ? rollableDie(definition as Kinds['dice']) : []),
      ...rulesFitTheirOwner(definition, kind, words),
      ...landableWeights(definition),
    ];
    if (faults.length === 0) passed.add(definition);
    return faults;
  });

const SETS_ANY_COUNTER = 'set_counter';

/** Whether a definition makes pieces without regard to their `shop_weight`, which an offer heeds by default. */
const drawsBlindly = (written: string): boolean =>
  !written.includes('shop_weight') &&
  (written.includes('"offer":')
    ? /"offer":\{[^{}]*"weight":/.test(written)
    : /"(create|transform)":/.test(written));

const readOnce = memoized((definition: { id: string }) => {
  const written = JSON.stringify(definition);
  const ids = (written.match(/[\w-]+:[\w-]+/g) ?? []).filter((word) => word !== definition.id);
  const kinds = (drawsBlindly(written) && written.match(/catalog\.\w+/g)) || [];
  return {
    words: [...ids, ...kinds],
    setsCounter: written.includes('"set_counter"'),
    actsAs: written.includes('"as":'),
  };
});

/** The ids that other definitions name, and the kinds that they draw from. */
const mentionsIn = memoized((catalog: Catalog): Set<string> => {
  const found = new Set<string>();
  for (const kind of [...WITH_RULES, 'choices', 'effects'] as const) {
    for (const definition of catalog.all(kind)) {
      const { words, setsCounter, actsAs } = readOnce(definition);
      if (setsCounter && (kind === 'modifiers' || kind === 'effects' || actsAs)) found.add(SETS_ANY_COUNTER);
      for (const word of words) found.add(word);
    }
  }
  return found;
});

/** A rule may hand a die out, so any mention counts as a way to get it. */
const obtainable = each(['dice', 'items', 'consumables'], ({ id, shop_weight }, catalog, kind) => {
  if (shop_weight > 0 || mentionsIn(catalog).has(id) || mentionsIn(catalog).has(`catalog.${kind}`)) return [];
  const message = 'no player can get this: the shop never offers it, and no starting set holds it';
  return [warning('never-appears', ['shop_weight'], message, 'for a template, write `abstract: true`')];
});

/** A modifier's rules set the counter of the piece that it is on, and `as` that of any. */
const countersAreSet = each(
  WITH_RULES.filter((kind) => kind !== 'modifiers'),
  function* (definition, catalog) {
    const { rules = {} } = definition;
    if (readOnce(definition).setsCounter || mentionsIn(catalog).has(SETS_ANY_COUNTER)) return;
    const name = Object.keys(rules).find((one) =>
      /(?<![\w.'-])counter(?![\w('-])/.test(JSON.stringify(rules[one])),
    );
    if (name !== undefined)
      yield warning(
        'never-set',
        ['rules', name],
        'nothing sets this `counter`, so it is always 0',
        'each piece has its own: add a rule here with `set_counter`',
      );
  },
);

const usable = each(['consumables'], function* ({ actions }) {
  if (Object.keys(actions ?? {}).length === 0)
    yield warning(
      'no-effect',
      [],
      'this consumable cannot be used',
      'give it one of `actions`, or make it an item',
    );
});

const meetable = each(['bosses'], function* ({ id, weight }, catalog) {
  if (weight === 0 && !mentionsIn(catalog).has(id))
    yield warning('never-appears', ['weight'], "this boss is never drawn, and is no game's `final_boss`");
});

const positiveTargets = each(['games'], function* ({ targets }) {
  for (const [index, target] of targets.entries()) {
    if (big.compare(big.fromJson(target), 0) <= 0)
      yield warning('free-target', ['targets', index], 'any score beats this target');
  }
});

const scorable = each(['games'], function* ({ rules }, catalog) {
  if (
    catalog.all('hands').length === 0 &&
    !/"(add_bonus|set_score|set_amount)"/.test(JSON.stringify(rules ?? {}))
  )
    yield warning(
      'no-hands',
      [],
      'this game has no hands, so its dice score nothing',
      'define one under `hands:`',
    );
});

const placeholders = placeholderLint(
  MODE_ID,
  WITH_RULES.filter((kind) => kind !== 'games' && kind !== 'modifiers' && kind !== 'hands'),
  RULE_VARIABLES,
);

export const lintsFor = (words: DieWords): Lint[] => [
  soundAlone(words),
  placeholders,
  soundPatterns,
  obtainable,
  usable,
  countersAreSet,
  meetable,
  positiveTargets,
  scorable,
];
