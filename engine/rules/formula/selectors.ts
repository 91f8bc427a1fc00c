// The functions of lists. Each takes a list first, and some a formula that is worked out for each entry, `it`.
import * as big from '../../core/big.ts';
import type { Random } from '../../core/random.ts';
import { decimal } from './decimal.ts';

type List = readonly unknown[];

export interface Selector {
  description: string;
  /** Its second value: a `test` or a `measure` of each entry, one `number`, or one `entry`. */
  takes?: 'test' | 'measure' | 'number' | 'entry';
  /** The second value may be left out. */
  optional?: boolean;
  gives: 'number' | 'boolean' | 'entry' | 'list';
  /** `second` is a function of an entry for a test or a measure, and undefined if it was left out. */
  run(list: List, second: never, random: Random): unknown;
}

type Test = ((entry: unknown) => boolean) | undefined;
type Measure = (entry: unknown) => big.Big;

const matching = (list: List, test: Test): List => (test ? list.filter(test) : list);

const itself: Measure = (entry) => entry as big.Big;

const extreme =
  (pick: (a: big.Big, b: big.Big) => big.Big) =>
  (list: List, measure = itself) =>
    list.length === 0 ? 0 : list.map(measure).reduce((a, b) => pick(a, b));

function beside(list: List, entry: unknown, step: number): unknown {
  const at = list.indexOf(entry);
  return at < 0 ? undefined : list[at + step];
}

function shuffled(list: List, _: never, random: Random): List {
  const mixed = [...list];
  for (let last = mixed.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [mixed[last], mixed[other]] = [mixed[other], mixed[last]];
  }
  return mixed;
}

export const SELECTORS: Readonly<Record<string, Selector>> = {
  count: {
    description: 'How many entries pass the test.',
    takes: 'test',
    optional: true,
    gives: 'number',
    run(list, test: Test) {
      if (!test) return list.length;
      let passed = 0;
      for (const entry of list) if (test(entry)) passed++;
      return passed;
    },
  },
  any: {
    description: 'Whether any entry passes the test. Of one thing, whether it is there.',
    takes: 'test',
    optional: true,
    gives: 'boolean',
    run: (list, test: Test) => (test ? list.some(test) : list.length > 0),
  },
  all: {
    description: 'Whether no entry fails the test.',
    takes: 'test',
    gives: 'boolean',
    run: (list, test: NonNullable<Test>) => list.every(test),
  },
  sum: {
    description: 'The measures added up.',
    takes: 'measure',
    gives: 'number',
    run: (list, measure: Measure) =>
      list.reduce<big.Big>((sum, entry) => decimal.add(sum, measure(entry)), 0),
  },
  product: {
    description: 'The measures multiplied together; 1 for an empty list.',
    takes: 'measure',
    gives: 'number',
    run: (list, measure: Measure) =>
      list.reduce<big.Big>((all, entry) => decimal.mul(all, measure(entry)), 1),
  },
  highest: {
    description: 'The greatest measure; 0 for an empty list.',
    takes: 'measure',
    gives: 'number',
    run: extreme(big.max),
  },
  lowest: {
    description: 'The least measure; 0 for an empty list.',
    takes: 'measure',
    gives: 'number',
    run: extreme(big.min),
  },
  where: { description: 'The entries that pass the test.', takes: 'test', gives: 'list', run: matching },
  sorted: {
    description: 'The entries from the least measure to the greatest. Ties keep their order.',
    takes: 'measure',
    gives: 'list',
    run: (list, measure: Measure) =>
      list
        .map((entry) => ({ entry, key: measure(entry) }))
        .sort((a, b) => big.compare(a.key, b.key))
        .map(({ entry }) => entry),
  },
  distinct: {
    description: 'The first entry with each measure.',
    takes: 'measure',
    gives: 'list',
    run(list, measure: Measure) {
      const seen = new Set<big.BigJson>();
      return list.filter((entry) => seen.size < seen.add(big.toJson(measure(entry))).size);
    },
  },
  shuffled: { description: 'The entries in a random order.', gives: 'list', run: shuffled },
  take: {
    description: 'So many from the start, or from the end if the number is negative.',
    takes: 'number',
    gives: 'list',
    run: (list, count: number) => (count <= -1 ? list.slice(count) : list.slice(0, Math.max(0, count))),
  },
  first: {
    description: 'The first entry that passes the test.',
    takes: 'test',
    optional: true,
    gives: 'entry',
    run: (list, test: Test) => (test ? list.find(test) : list[0]),
  },
  last: {
    description: 'The last entry that passes the test.',
    takes: 'test',
    optional: true,
    gives: 'entry',
    run: (list, test: Test) => (test ? list.findLast(test) : list.at(-1)),
  },
  at: {
    description: 'The entry at a position, from 1.',
    takes: 'number',
    gives: 'entry',
    run: (list, position: number) => list[Math.floor(position) - 1],
  },
  random: {
    description: 'One entry at random, in proportion to its measure if there is one.',
    takes: 'measure',
    optional: true,
    gives: 'entry',
    run(list, measure: Measure | undefined, random) {
      if (list.length === 0) return undefined;
      if (!measure) return random.pick(list);
      return list[random.weighted(list.map((entry) => Math.max(0, big.toNumber(measure(entry)))))];
    },
  },
  position: {
    description: "An entry's position, from 1; 0 if it is not in the list.",
    takes: 'entry',
    gives: 'number',
    run: (list, entry: unknown) => list.indexOf(entry) + 1,
  },
  next: {
    description: 'The entry after this one.',
    takes: 'entry',
    gives: 'entry',
    run: (list, entry: unknown) => beside(list, entry, 1),
  },
  previous: {
    description: 'The entry before this one.',
    takes: 'entry',
    gives: 'entry',
    run: (list, entry: unknown) => beside(list, entry, -1),
  },
  neighbours: {
    description: 'The entries on either side of this one.',
    takes: 'entry',
    gives: 'list',
    run: (list, entry: unknown) =>
      [beside(list, entry, -1), beside(list, entry, 1)].filter((found) => found !== undefined),
  },
};

export const worksOnEach = ({ takes }: Selector): boolean => takes === 'test' || takes === 'measure';

/** How a selector is written, such as `count(list, test)`. What may be left out stands in brackets. */
export function usageOf(name: string): string {
  const { takes, optional } = SELECTORS[name];
  return `${name}(list${takes ? (optional ? `[, ${takes}]` : `, ${takes}`) : ''})`;
}
