import type { Hand } from '../content/kinds.ts';

type Pattern = Hand['pattern'];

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
  if (groups.length > faces.length || Math.max(...groups) > Math.max(...counts)) return undefined;
  const taken: number[] = [];
  for (const size of groups.length > 1 ? groups.toSorted((a, b) => b - a) : groups) {
    const face = faces.find((candidate, at) => counts[at] >= size && !taken.includes(candidate));
    if (face === undefined) return undefined;
    for (let copy = 0; copy < size; copy++) taken.push(face);
  }
  return taken;
}

function matchRun({ faces }: Spread, length: number): number[] | undefined {
  for (let top = 0; top + length <= faces.length; top++) {
    if (faces[top] - faces[top + length - 1] === length - 1) return faces.slice(top, top + length);
  }
  return undefined;
}

function matchAny({ faces, counts }: Spread, size: number): number[] | undefined {
  const all = faces.flatMap((face, at) => Array<number>(counts[at]).fill(face));
  return all.length >= size ? all.slice(0, size) : undefined;
}

/** The highest faces that make the pattern, one for each die in it. */
export function match(pattern: Pattern, spread: Spread): number[] | undefined {
  const usable = pattern.faces ? restrict(spread, pattern.faces) : spread;
  if (pattern.groups) return matchGroups(usable, pattern.groups);
  return pattern.run ? matchRun(usable, pattern.run) : matchAny(usable, pattern.any ?? 0);
}

/** Faces that would make the pattern, preferring ordinary ones, for showing it to a player. */
export function exampleOf({ groups, run, any = 0, faces = [6, 5, 4, 3, 2, 1] }: Pattern): number[] {
  if (groups) return groups.flatMap((size, at) => Array<number>(size).fill(faces[at % faces.length]));
  if (run) return Array.from({ length: run }, (_, at) => Math.min(...faces) + at);
  return Array.from({ length: any }, (_, at) => faces[at % faces.length]);
}
