// What the crowd's shader looks up, as texels of four whole numbers: the tints, each kind's poses, and their steps.
import { MAX_TINTS, WALKS } from '../../horde/frames/look.ts';
import { type Animation, frameAt } from '../../packs/sheets/animation.ts';
import type { SpriteArt } from '../art.ts';
import { rgbOf } from '../color.ts';
import type { Atlas, Block, Square } from './atlas.ts';

export const TABLE_WIDTH = 256;
/** Each kind has a texel for each: its first step, their number and flags, its milliseconds, and the size of a texel. */
export const POSES = ['idle', 'walk', 'strike', 'die'] as const;
export const LOOPS = 1 << 16;
/** These stand in for a missing animation. */
export const BOBS = 1 << 17;
export const TOPPLES = 1 << 18;

/** Frames may differ in length, so an animation is sampled at even steps. */
const STEP_MS = 10;
const MOST_STEPS = 128;
const STRIDE_MS = 533;
const TOPPLE_MS = 260;

const bitsOf = (value: number): number => new Int32Array(Float32Array.of(value).buffer)[0];
const pair = (low: number, high: number): number => (low & 0xffff) | (high << 16);

function squaresOf({ cells, squares = [] }: Block, animation: Animation | undefined): Square[] {
  if (!animation) return [squares[0]];
  const length = Math.min(Math.ceil(animation.ms / STEP_MS), MOST_STEPS);
  return Array.from({ length }, (_, step) => {
    // The last step is what stays, so it is always the last frame.
    const ms = step === length - 1 ? animation.ms - 0.5 : ((step + 0.5) * animation.ms) / length;
    return squares[cells.frames.get(frameAt(animation, ms)) ?? 0];
  });
}

/** @param kinds As a frame has them. */
export function tableOf(
  atlas: Atlas,
  sprites: readonly SpriteArt[],
  kinds: Uint8Array,
  tints: readonly (string | undefined)[],
): Int32Array {
  const head = new Int32Array(4 * (MAX_TINTS + POSES.length * atlas.blocks.length));
  tints.slice(0, MAX_TINTS - 1).forEach((tint, status) => {
    if (tint) head.set([...rgbOf(tint).map((part) => 255 * part), 255], 4 * (1 + status));
  });
  const steps: number[] = [];
  atlas.blocks.forEach((block, kind) => {
    if (!block?.squares) return;
    const [idle, walk, strike, die] = POSES.map((name) => block.art.sheet?.animations.get(name));
    const bobs = kinds[kind] & WALKS && !walk ? BOBS : 0;
    const cycle = (animation?: Animation) => [animation, LOOPS | bobs, animation?.ms ?? STRIDE_MS] as const;
    const poses = [
      cycle(idle),
      cycle(walk ?? idle),
      [strike, 0, strike?.ms ?? 0] as const,
      [die, die ? 0 : TOPPLES, die?.ms ?? TOPPLE_MS] as const,
    ];
    poses.forEach(([animation, flags, ms], pose) => {
      const squares = squaresOf(block, animation);
      const first = (head.length + steps.length) / 4;
      for (const { x, y, offsetX, offsetY, side } of squares)
        steps.push(pair(x, y), pair(offsetX, offsetY), side, 0);
      const texel = sprites[kind].size / block.cells.body;
      head.set(
        [first, squares.length | flags, bitsOf(ms), bitsOf(texel)],
        4 * (MAX_TINTS + POSES.length * kind + pose),
      );
    });
  });
  const table = new Int32Array(4 * TABLE_WIDTH * Math.ceil((head.length + steps.length) / 4 / TABLE_WIDTH));
  table.set(head);
  table.set(steps, head.length);
  return table;
}
