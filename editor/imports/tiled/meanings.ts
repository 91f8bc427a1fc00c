// What each part of a Tiled map means in the game, and the rows of characters that come of it.
import { t } from '../../../engine/stage/text.ts';
import { type Cell, painted, type Rows, regionAt } from '../../previews/map/grid.ts';
import type { Paint } from '../../previews/map/paints.ts';
import { wordsOf } from '../uploads.ts';
import type { Part, TiledMap } from './read-map.ts';

/** A part that is absent is only scenery. */
export type Meanings = ReadonlyMap<Part, Paint>;

const WALL =
  /\b(wall|collision|collider?|solid|block(ed|er|ing)?|obstacle|barrier|impassable|unwalkable|bound|boundary|not walkable|not passable)\b/;
const FLOOR = /\b(bridge|walkable|passable)\b/;
const START = /\b(start|player|hero|entrance)\b/;
const FOE = /\b(enemy|monster|mob|foe)\b/;
/** What maps often call the markers that a legend has. */
const SYNONYMS = new Map([
  ['goal', 'exit'],
  ['finish', 'exit'],
  ['portal', 'exit'],
  ['spawner', 'spawn'],
  ['spawnpoint', 'spawn'],
]);

const isGround = ({ type, places }: Paint): boolean => !places && (type === 'floor' || type === 'wall');

function guessFrom(clue: string, paints: readonly Paint[]): Paint | undefined {
  const words = wordsOf(clue).map((word) => SYNONYMS.get(word) ?? word);
  const says = (pattern: RegExp): boolean => pattern.test(words.join(' '));
  const named = (among: readonly Paint[]): Paint | undefined =>
    among
      .filter(
        ({ label }) => wordsOf(label).length > 0 && wordsOf(label).every((word) => words.includes(word)),
      )
      .sort((a, b) => b.label.length - a.label.length)[0];
  const ofType = (type: Paint['type']): Paint | undefined => paints.find((paint) => paint.type === type);
  const things = paints.filter(({ places }) => places);
  return (
    named(things) ??
    (says(WALL) ? ofType('wall') : undefined) ??
    (says(START) ? ofType('start') : undefined) ??
    named(paints.filter(({ type, places }) => type === 'marker' && !places)) ??
    (says(FOE)
      ? things.find(({ spare, group }) => spare && FOE.test(wordsOf(group).join(' ')))
      : undefined) ??
    (says(FLOOR) ? paints[0] : undefined)
  );
}

export function guessMeanings({ parts }: TiledMap, paints: readonly Paint[]): Meanings {
  const meanings = new Map<Part, Paint>();
  for (const part of parts) {
    const guesses = part.clues.flatMap((clue) => guessFrom(clue, paints) ?? []);
    if (guesses.length > 0) meanings.set(part, guesses[0]);
  }
  // A lone "spawn" is usually the player's.
  const start = paints.find(({ type }) => type === 'start');
  const lone = parts.find(
    ({ count, label }) => count === 1 && /^spawn ?(point)?$/.test(wordsOf(label).join(' ')),
  );
  if (start && lone && ![...meanings.values()].includes(start)) meanings.set(lone, start);
  return meanings;
}

/** The game draws whoever starts or is placed somewhere, and a collision layer is there for the maker alone. */
export const isUsuallyDrawn = (part: Part, meaning: Paint | undefined): boolean =>
  part.visible !== false &&
  !(meaning?.places || meaning?.type === 'start') &&
  !(part.type === 'layer' && /^colli/i.test(part.clues.find(Boolean) ?? ''));

/** In the largest open space, the cell nearest the middle of the map. */
function roomiest(open: Rows): Cell | undefined {
  const seen = open.map((row) => [...row].map((character) => character !== '.'));
  let best: Cell[] = [];
  for (const [y, row] of seen.entries()) {
    for (let x = row.indexOf(false); x >= 0; x = row.indexOf(false, x)) {
      const region = regionAt(open, { x, y });
      for (const cell of region) seen[cell.y][cell.x] = true;
      if (region.length > best.length) best = region;
    }
  }
  const away = ({ x, y }: Cell): number =>
    Math.hypot(x + 0.5 - open[0].length / 2, y + 0.5 - open.length / 2);
  return best.sort((a, b) => away(a) - away(b))[0];
}

export interface Layout {
  rows: string[];
  /** What had to be chosen or left out. */
  notes: string[];
  /** There is nowhere to stand. */
  isSolid: boolean;
}

/** Upper layers cover lower ones, and markers cover both. `paints` begins with the floor. */
export function layOut(
  { bounds, placements }: TiledMap,
  meanings: Meanings,
  paints: readonly Paint[],
): Layout {
  const { width, height } = bounds;
  const grid = Array.from({ length: height }, () => new Array<Paint>(width).fill(paints[0]));
  const local = ({ x, y }: Cell): Cell => ({ x: x - bounds.x, y: y - bounds.y });
  const isInside = ({ x, y }: Cell): boolean => grid[y]?.[x] !== undefined;
  const rowsBy = (character: (paint: Paint) => string): string[] =>
    grid.map((row) => row.map(character).join(''));
  const openRows = (): string[] => rowsBy(({ type }) => (type === 'wall' ? '#' : '.'));
  const notes = new Set<string>();
  const marks: (Cell & { paint: Paint })[] = [];
  for (const { parts, area, middle } of placements) {
    const paint = parts.flatMap((part) => meanings.get(part) ?? []).at(-1);
    if (paint && isGround(paint)) for (const { x, y } of area.map(local).filter(isInside)) grid[y][x] = paint;
    else if (paint && middle && isInside(local(middle))) marks.push({ ...local(middle), paint });
    else if (paint && middle) notes.add(t('{thing} outside the map.', { thing: paint.label }));
  }
  const starts = marks.filter(({ paint }) => paint.type === 'start');
  const others = marks.filter(({ paint }) => paint.type !== 'start');
  const startPaint = starts[0]?.paint ?? paints.find(({ type }) => type === 'start');
  const start = starts[0] ?? roomiest(openRows());
  for (const { x, y, paint } of others) {
    if (!isGround(grid[y][x]) && grid[y][x] !== paint)
      notes.add(t('{thing} on the same tile as {other}.', { thing: grid[y][x].label, other: paint.label }));
    grid[y][x] = paint;
  }
  if (start && startPaint) {
    grid[start.y][start.x] = startPaint;
    if (starts.length > 1) notes.add(t('All but the first of {count} starts.', { count: starts.length }));
    const reached = painted(openRows(), regionAt(openRows(), start), '+');
    for (const { x, y, paint } of others) {
      if (reached[y][x] === '+' || paint.type === 'wall' || paint.places) continue;
      grid[y][x] = paints[0];
      notes.add(t('{thing} that cannot be reached from the start.', { thing: paint.label }));
    }
  }
  return { rows: rowsBy(({ character }) => character), notes: [...notes], isSolid: !start };
}
