// The JSON that Aseprite writes beside an exported sprite sheet.
import type { JsonObject } from '../../../engine/core/json.ts';
import type { SheetFrame, Size } from '../../../engine/packs/sheets/animation.ts';
import { type AnimationDefinition, MOST_FRAMES } from '../../../engine/packs/sheets/schema.ts';
import { sizeOfImage } from '../../../engine/packs/sheets/sheet.ts';
import { decodeText } from '../../../engine/packs/text.ts';
import { t } from '../../../engine/stage/text.ts';
import {
  badFile,
  flagIn,
  MissingFiles,
  mapIn,
  mapsIn,
  numberIn,
  parseJson,
  stemOf,
  textIn,
  type Upload,
  uploadAt,
} from '../uploads.ts';

const MOST_IN_SHEET = 4096;
const PICTURE = /\.(png|webp|gif|jpe?g)$/i;
const DIRECTIONS = new Map<string, AnimationDefinition['direction']>([
  ['forward', 'forward'],
  ['reverse', 'reverse'],
  ['pingpong', 'ping-pong'],
  ['pingpong_reverse', 'ping-pong-reverse'],
]);

export interface Tag {
  name: string;
  animation: AnimationDefinition;
}

export interface AsepriteSheet {
  name: string;
  image: Upload;
  size: Size;
  frame: Size;
  frames: SheetFrame[];
  tags: Tag[];
  /** What cannot be carried over. */
  notes: string[];
}

const sides = ({ width, height }: Size): string => `${width} x ${height}`;

function frameOf(entry: JsonObject, index: number, image: Upload, size: Size): SheetFrame {
  if (flagIn(entry.rotated))
    throw badFile(
      t('Frame {number} is rotated in the sheet. Export it without rotation.', { number: index + 1 }),
    );
  const [x, y, width, height] = ['x', 'y', 'w', 'h'].map((key) => numberIn(mapIn(entry.frame)[key], -1));
  const trim = mapIn(entry.spriteSourceSize);
  // Inner padding widens a frame beyond its pixels.
  const padding = Math.max(0, Math.floor((width - numberIn(trim.w, width)) / 2));
  const frame = {
    x: x + padding,
    y: y + padding,
    width: width - 2 * padding,
    height: height - 2 * padding,
    left: numberIn(trim.x),
    top: numberIn(trim.y),
  };
  if (
    !Object.values(frame).every((value) => Number.isInteger(value) && value >= 0) ||
    frame.width * frame.height === 0
  )
    throw badFile(t('Frame {number} has no proper place or size.', { number: index + 1 }));
  if (x + width > size.width || y + height > size.height)
    throw badFile(
      t('Frame {number} lies outside {file} ({size}).', {
        number: index + 1,
        file: image.name,
        size: sides(size),
      }),
    );
  return frame;
}

/** The frames of so many passes. Each way of a ping-pong is one pass, and it does not repeat the frame it turns on. */
function unrolled(range: readonly number[], direction: string, passes: number): number[] {
  const bounces = direction.startsWith('ping-pong') && range.length > 1;
  const first = direction.endsWith('reverse') ? range.toReversed() : range;
  return Array.from({ length: Math.min(passes, MOST_FRAMES + 1) }, (_, pass) =>
    bounces && pass > 0 ? (pass % 2 ? first.toReversed() : first).slice(1) : first,
  ).flat();
}

function tagOf(tag: JsonObject, durations: readonly number[], notes: string[]): Tag {
  const name = textIn(tag.name) || t('Unnamed');
  const [from, to, passes] = [numberIn(tag.from, -1), numberIn(tag.to, -1), Math.floor(numberIn(tag.repeat))];
  if (durations[from] === undefined || durations[to] === undefined || to < from)
    throw badFile(
      t(
        'The tag "{name}" has frames {from} to {to}, but the sheet has {count}. Export all frames, without Ignore Empty.',
        {
          name,
          from: from + 1,
          to: to + 1,
          count: durations.length,
        },
      ),
    );
  const known = DIRECTIONS.get(textIn(tag.direction).trim().toLowerCase() || 'forward');
  if (!known) notes.push(t('The direction of "{name}", which is unknown: it plays forward.', { name }));
  const direction = known ?? 'forward';
  const range = Array.from({ length: to - from + 1 }, (_, step) => from + step);
  const all = passes > 0 ? unrolled(range, direction, passes) : range;
  if (all.length > MOST_FRAMES)
    notes.push(t('All of "{name}" after {most} frames.', { name, most: MOST_FRAMES }));
  const frames = all.slice(0, MOST_FRAMES);
  const times = frames.map((frame) => durations[frame]);
  const isRange = frames.every((frame, step) => frame === from + step);
  const isEven = times.every((ms) => ms === times[0]);
  return {
    name,
    animation: {
      ...(isRange ? { from, to: from + frames.length - 1 } : { frames }),
      ...(isEven ? { duration: times[0] } : { duration: 100, durations: times }),
      direction: passes > 0 ? 'forward' : direction,
      loop: passes <= 0,
    },
  };
}

/** A hash's frames as written or, if their names differ only by a number, by that: some tools sort a hash's keys. */
function inOrder(hash: JsonObject): JsonObject[] {
  const names = Object.keys(hash);
  const lastNumber = /\d+(?=\D*$)/;
  const numberOf = (name: string): number => Number(lastNumber.exec(name)?.[0]);
  if (new Set(names.map((name) => name.replace(lastNumber, ''))).size === 1)
    names.sort((a, b) => numberOf(a) - numberOf(b));
  return names.map((filename) => ({ filename, ...mapIn(hash[filename]) }));
}

/** By the name in the JSON, or else the only picture, which may have been renamed since. */
function imageFor(file: Upload, named: string, uploads: readonly Upload[]): Upload {
  const pictures = uploads.filter(({ name }) => PICTURE.test(name));
  const image = uploadAt(pictures, named) ?? (pictures.length === 1 ? pictures[0] : undefined);
  if (!image) throw new MissingFiles(file.name, [PICTURE.test(named) ? named : `${stemOf(file.name)}.png`]);
  return image;
}

function lossesOf(meta: JsonObject, names: readonly string[]): string[] {
  const notes: string[] = [];
  const namesIn = (list: readonly JsonObject[]): string => list.map(({ name }) => textIn(name)).join(', ');
  const [slices, layers] = [mapsIn(meta.slices), mapsIn(meta.layers)];
  const split = layers.filter(({ name }) => names.some((frame) => frame.includes(`(${textIn(name)})`)));
  const withData = [...mapsIn(meta.frameTags), ...layers].filter(({ data, cels }) => data || cels);
  if (slices.length > 0) notes.push(t('Slices and their pivots: {names}.', { names: namesIn(slices) }));
  if (withData.length > 0) notes.push(t('The user data of: {names}.', { names: namesIn(withData) }));
  if (split.length > 1)
    notes.push(
      t('The layers after the first: {names}. Export without Split Layers to have them all.', {
        names: namesIn(split.slice(1)),
      }),
    );
  return notes;
}

export function readAsepriteSheet(uploads: readonly Upload[]): AsepriteSheet {
  const file = uploads.findLast(({ name }) => /\.json$/i.test(name));
  if (!file)
    throw badFile(
      t(
        'There is no .json among these files. In Aseprite, use File > Export Sprite Sheet, with Output File and JSON Data.',
      ),
    );
  const { name } = file;
  const { frames: written, meta: rawMeta } = parseJson(name, decodeText(file.bytes));
  const meta = mapIn(rawMeta);
  const entries = Array.isArray(written) ? mapsIn(written) : inOrder(mapIn(written));
  if (entries.length === 0)
    throw badFile(t('{name} is not an Aseprite sheet: it lists no frames.', { name }));
  if (entries.length > MOST_IN_SHEET)
    throw badFile(t('{name} has more than {most} frames.', { name, most: MOST_IN_SHEET }));
  const image = imageFor(file, textIn(meta.image), uploads);
  const size = sizeOfImage(image.bytes);
  if (!size) throw badFile(t('{name} is not a picture that can be read.', { name: image.name }));
  const stated = {
    width: numberIn(mapIn(meta.size).w, size.width),
    height: numberIn(mapIn(meta.size).h, size.height),
  };
  if (sides(stated) !== sides(size))
    throw badFile(
      t('{file} is {size}, but {name} was written for a picture of {stated}.', {
        file: image.name,
        size: sides(size),
        name,
        stated: sides(stated),
      }),
    );

  const frames = entries.map((entry, index) => frameOf(entry, index, image, size));
  const largest = (side: 'w' | 'h', reach: (frame: SheetFrame) => number): number =>
    Math.ceil(
      Math.max(...frames.map(reach), ...entries.map(({ sourceSize }) => numberIn(mapIn(sourceSize)[side]))),
    );
  const frame = {
    width: largest('w', ({ left, width }) => left + width),
    height: largest('h', ({ top, height }) => top + height),
  };
  const durations = entries.map(({ duration }) => Math.min(Math.max(numberIn(duration, 100), 1), 65535));
  const notes = lossesOf(
    meta,
    entries.map(({ filename }) => textIn(filename)),
  );
  const listed = mapsIn(meta.frameTags);
  const whole = { name: t('All frames'), from: 0, to: frames.length - 1 };
  const tags = (listed.length > 0 ? listed : [whole]).map((tag) => tagOf(tag, durations, notes));
  return { name: stemOf(name), image, size, frame, frames, tags, notes };
}
