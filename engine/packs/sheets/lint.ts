// The checks that need a sheet's image, which a mode's own lints never see.
import { didYouMean, nearest } from '../../core/suggest.ts';
import { bareName, packOf } from '../content.ts';
import type { Finding } from '../content-model.ts';
import type { Resolution } from '../resolve/resolve.ts';
import type { Rectangle, Size } from './animation.ts';
import { type AnimationDefinition, hasSheets, MOST_FRAMES, SHEETS, type SheetDefinition } from './schema.ts';
import { gridOf, sizeOfImage } from './sheet.ts';

type Slip = Pick<Finding, 'message' | 'hint' | 'path'> & Partial<Pick<Finding, 'severity' | 'code'>>;

/** The names that a crowd plays, and what other tools often call them. */
const PLAYED = new Map([
  ['idle', ['stand']],
  ['walk', ['run', 'move', 'walking', 'fly']],
  ['strike', ['attack', 'attacking']],
  ['die', ['death', 'dead', 'dying']],
]);

const sides = ({ width, height }: Size): string => `${width} x ${height}`;

const sticksOut = ({ x, y, width, height }: Rectangle, whole: Size): boolean =>
  x + width > whole.width || y + height > whole.height;

function* layoutSlips(sheet: SheetDefinition, image: Size): Iterable<Slip> {
  const { frame, frames, body, grid } = sheet;
  if (body && sticksOut(body, frame))
    yield { message: `the body sticks out of the frame, which is ${sides(frame)}`, path: ['body'] };
  if (frames && grid)
    yield { message: 'a sheet has a `grid` or `frames`, not both', hint: 'take `grid` out', path: ['grid'] };
  for (const [index, cut] of frames?.entries() ?? []) {
    const path = ['frames', index];
    if (sticksOut(cut, image))
      yield { message: `frame ${index} sticks out of the image, which is ${sides(image)}`, path };
    else if (sticksOut({ ...cut, x: cut.left, y: cut.top }, frame)) {
      const message = `frame ${index}, with what was trimmed, is larger than a whole frame of ${sides(frame)}`;
      yield { message, hint: '`frame` is the size before trimming', path };
    }
  }
}

function* animationSlips(animation: AnimationDefinition, count: number, why: string): Iterable<Slip> {
  const { from = 0, to = from, frames, durations } = animation;
  const missing = (index: number, ...path: (string | number)[]): Slip => ({
    message: `there is no frame ${index}: the last is ${count - 1}`,
    hint: `frames are numbered from 0, and ${why}`,
    path,
  });
  const length = frames?.length ?? to - from + 1;
  const beyond = frames?.findIndex((index) => index >= count) ?? -1;
  if (frames && animation.to !== undefined)
    yield { message: '`to` goes with `from`, not with `frames`', path: ['to'] };
  else if (frames && beyond >= 0) yield missing(frames[beyond], 'frames', beyond);
  else if (from >= count) yield missing(from, 'from');
  else if (to >= count) yield missing(to, 'to');
  else if (to < from)
    yield { message: '`to` is before `from`', hint: 'swap them, and add `direction: reverse`', path: ['to'] };
  else if (length > MOST_FRAMES)
    yield { message: `an animation has at most ${MOST_FRAMES} frames, not ${length}`, path: ['to'] };
  else if (durations && durations.length !== length)
    yield { message: `there are ${durations.length} durations for ${length} frames`, path: ['durations'] };
}

/** A plugin may play any name, so only one that stands where a crowd's is missing is taken for a slip. */
function* misnamed({ animations }: SheetDefinition): Iterable<Slip> {
  const absent = [...PLAYED.keys()].filter((name) => !Object.hasOwn(animations, name));
  for (const name of Object.keys(animations)) {
    if (PLAYED.has(name)) continue;
    const lower = name.toLowerCase();
    const meant = absent.find((played) => PLAYED.get(played)?.includes(lower)) ?? nearest(lower, absent);
    if (meant === undefined) continue;
    yield {
      severity: 'warning',
      code: 'unplayed-animation',
      message: `the built-in games play no animation called \`${name}\``,
      hint: didYouMean(meant, absent),
      path: ['animations', name],
    };
  }
}

function* slipsOf(sheet: SheetDefinition, bytes: Uint8Array): Iterable<Slip> {
  const image = sizeOfImage(bytes);
  if (!image) {
    const hint =
      'an SVG must be UTF-8, with a `width` and `height` or a `viewBox`; any other picture may be damaged';
    return yield {
      message: `the size of \`${bareName(sheet.image)}\` cannot be read`,
      hint,
      path: ['image'],
    };
  }
  yield* layoutSlips(sheet, image);
  const { columns, rows } = gridOf(sheet, image);
  const count = sheet.frames?.length ?? columns * rows;
  if (count === 0) {
    const message = `no frame of ${sides(sheet.frame)} fits in the image, which is ${sides(image)}`;
    return yield { message, path: ['frame'] };
  }
  const why = sheet.frames
    ? `\`frames\` lists ${count}`
    : `an image of ${sides(image)} holds ${columns} across and ${rows} down`;
  for (const [name, animation] of Object.entries(sheet.animations))
    for (const slip of animationSlips(animation, count, why))
      yield { ...slip, path: ['animations', name, ...(slip.path ?? [])] };
  yield* misnamed(sheet);
}

/** For a resolution without errors. */
export function sheetFindings({ entries, names }: Resolution): Finding[] {
  const findings: Finding[] = [];
  for (const { kind, id, model, value, abstract, disabledBy } of entries) {
    if (kind !== SHEETS || !hasSheets(model?.kinds) || !value || abstract || disabledBy) continue;
    const sheet = value as unknown as SheetDefinition;
    const bytes = names.scopes.get(packOf(sheet.image) ?? '')?.pack.assets.get(bareName(sheet.image));
    for (const slip of bytes ? slipsOf(sheet, bytes) : [])
      findings.push({ severity: 'error', code: 'invalid-sheet', kind, id, ...slip });
  }
  return findings;
}
