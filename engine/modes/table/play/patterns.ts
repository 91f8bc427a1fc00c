import type { Hand } from '../schema/pieces.ts';

export type Pattern = Hand['pattern'];

/** The different faces on the table, highest first, and how many dice show each. */
export interface Spread {
  faces: number[];
  counts: number[];
}

export function spreadOf(dice: readonly { value: number }[]): Spread {
  const faces: number[] = [];
  const counts: number[] = [];
  for (const { value } of dice) {
    let at = 0;
    while (at < faces.length && faces[at] > value) at++;
    if (faces[at] === value) {
      counts[at]++;
      continue;
    }
    for (let later = faces.length; later > at; later--) {
      faces[later] = faces[later - 1];
      counts[later] = counts[later - 1];
    }
    faces[at] = value;
    counts[at] = 1;
  }
  return { faces, counts };
}

/** How many dice a pattern takes. */
export const sizeOf = ({ groups, run, any }: Pattern): number =>
  groups?.reduce((sum, size) => sum + size, 0) ?? run ?? any ?? 0;

function restrict({ faces, counts }: Spread, allowed: readonly number[]): Spread {
  return {
    faces: faces.filter((face) => allowed.includes(face)),
    counts: counts.filter((_, at) => allowed.includes(faces[at])),
  };
}

// The largest group takes the highest face that it can. Whatever suits a group suits any smaller one,
// so this finds a match whenever there is one, and the match with the greatest sum.
function matchGroups({ faces, counts }: Spread, groups: readonly number[]): number[] | undefined {
  const taken: number[] = [];
  for (const size of groups.toSorted((a, b) => b - a)) {
    const face = faces.find((candidate, at) => counts[at] >= size && !taken.includes(candidate));
    if (face === undefined) return undefined;
    for (let copy = 0; copy < size; copy++) taken.push(face);
  }
  return taken;
}

function matchRun({ faces }: Spread, length: number, gap = 0): number[] | undefined {
  for (let top = 0, low = 0; low < faces.length; low++) {
    if (low > 0 && faces[low - 1] - faces[low] > gap + 1) top = low;
    if (low - top + 1 === length) return faces.slice(top, low + 1);
  }
  return undefined;
}

function matchAny({ faces, counts }: Spread, size: number): number[] | undefined {
  const all = faces.flatMap((face, at) => Array<number>(counts[at]).fill(face));
  return all.length >= size ? all.slice(0, size) : undefined;
}

/** The highest faces that make the pattern, one for each die in it. */
function match(pattern: Pattern, spread: Spread): number[] | undefined {
  const usable = pattern.faces ? restrict(spread, pattern.faces) : spread;
  if (pattern.groups) return matchGroups(usable, pattern.groups);
  return pattern.run ? matchRun(usable, pattern.run, pattern.gap) : matchAny(usable, pattern.any ?? 0);
}

/** A hand's points and multiplier, kept from the last time that they were asked for. */
export interface HandFigures {
  /** The hands' records that they hold for. */
  of: object | undefined;
  points: number;
  multiplier: number;
}

/** A hand that some dice make. */
export interface Match {
  hand: Hand;
  /** One for each die in the hand. */
  faces: readonly number[];
  sum: number;
  figures: HandFigures;
}

const MEMO_FACES = 13;
const MEMO_SIZE = 50_000;
const PLACE_VALUES = Array.from({ length: MEMO_FACES }, (_, face) => Number(16n ** BigInt(face)));
const MOST_VARIANTS = 64;

/** How many dice show each face from 1 to 13, one hex digit a face. It is NaN if any other face shows. */
function keyOf(dice: readonly { value: number }[]): number {
  let key = 0;
  for (const { value } of dice) key += PLACE_VALUES[value - 1];
  return key;
}

/** Finds the hands that dice make, and remembers them: bots and odds ask about the same few hundred throws millions of times. */
export class Matcher {
  private readonly hands: readonly Hand[];
  private readonly patterns: readonly Pattern[];
  private readonly figures: readonly HandFigures[];
  private readonly known = new Map<number, Match[]>();
  private readonly variants = new Map<string, Matcher>();

  constructor(hands: readonly Hand[], patterns = hands.map(({ pattern }) => pattern)) {
    this.hands = hands;
    this.patterns = patterns;
    this.figures = hands.map(() => ({ of: undefined, points: 0, multiplier: 1 }));
  }

  /** For the same hands, with their patterns `resized`. */
  with(patterns: Pattern[]): Matcher {
    let key = '';
    for (const [at, pattern] of patterns.entries())
      if (pattern !== this.patterns[at]) key += `${at} ${sizeOf(pattern)} ${pattern.gap},`;
    if (key === '') return this;
    const variant = this.variants.get(key) ?? new Matcher(this.hands, patterns);
    if (this.variants.size < MOST_VARIANTS) this.variants.set(key, variant);
    return variant;
  }

  matchesOf(dice: readonly { value: number }[]): readonly Match[] {
    const key = keyOf(dice);
    return this.known.get(key) ?? this.find(key, spreadOf(dice));
  }

  private find(key: number, spread: Spread): Match[] {
    const matches = this.hands.flatMap((hand, at) => {
      const faces = match(this.patterns[at], spread);
      const sum = faces?.reduce((total, face) => total + face, 0) ?? 0;
      return faces ? { hand, faces, sum, figures: this.figures[at] } : [];
    });
    if (!Number.isNaN(key) && this.known.size < MEMO_SIZE) this.known.set(key, matches);
    return matches;
  }
}

/** The pattern with so many dice, and so wide a gap. */
export function resized(pattern: Pattern, size: number, gap: number): Pattern {
  const more = size - sizeOf(pattern);
  const { groups, run } = pattern;
  if (more === 0 && (!run || gap === (pattern.gap ?? 0))) return pattern;
  if (groups) return { ...pattern, groups: groups.with(0, Math.max(1, groups[0] + more)) };
  return run ? { ...pattern, run: Math.max(1, size), gap } : { ...pattern, any: size };
}

/** Faces that would make the pattern, preferring ordinary ones, for showing it to a player. */
export function exampleOf({ groups, run, any = 0, faces = [6, 5, 4, 3, 2, 1] }: Pattern): number[] {
  if (groups) return groups.flatMap((size, at) => Array<number>(size).fill(faces[at % faces.length]));
  if (run) return Array.from({ length: run }, (_, at) => Math.min(...faces) + at);
  return Array.from({ length: any }, (_, at) => faces[at % faces.length]);
}
