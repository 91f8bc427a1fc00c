import { MAX_KINDS, PRESENT } from '../../horde/frames/look.ts';
import { boundsOf, type Cells, cellsFor, drawCells, LARGEST_TEXTURE, RIM, type SpriteArt } from '../art.ts';

/** The square of the atlas that holds all of one frame, and its middle's offset from the body's. In texels. */
export interface Square {
  x: number;
  y: number;
  side: number;
  offsetX: number;
  offsetY: number;
}

/** The cells of one picture or sheet, and their place in the atlas. */
export interface Block {
  art: SpriteArt;
  cells: Cells;
  left: number;
  top: number;
  loading?: Promise<void>;
  /** One for each cell, once it has loaded. */
  squares?: Square[];
}

/** Texels across a body: for each of its pixels in the world, and the fewest and most. */
const SHARPNESS = { card: { each: 2, least: 80, most: 224 }, software: { each: 1, least: 32, most: 128 } };

/** Lays blocks out in rows, and returns the height that they take. */
function shelve(blocks: Block[], width: number): number {
  const heightOf = ({ cells }: Block): number => cells.rows * cells.side;
  let [left, top, bottom] = [0, 0, 0];
  for (const block of blocks.sort((a, b) => heightOf(b) - heightOf(a))) {
    const across = block.cells.columns * block.cells.side;
    if (left + across > width) [left, top] = [0, bottom];
    Object.assign(block, { left, top });
    left += across;
    bottom = Math.max(bottom, top + heightOf(block));
  }
  return bottom;
}

function squareRound(block: Block, cell: number, pen: CanvasRenderingContext2D): Square {
  const { columns, side: whole } = block.cells;
  const [cellX, cellY] = [(cell % columns) * whole, Math.floor(cell / columns) * whole];
  const { left, top, right, bottom } = boundsOf(pen, block.cells, cell);
  const half = Math.min(Math.ceil(Math.max(right - left, bottom - top) / 2) + 1, whole / 2 - RIM);
  const middle = (low: number, high: number): number =>
    Math.min(Math.max(Math.round((low + high + 1) / 2), RIM + half), whole - RIM - half);
  const [x, y] = [middle(left, right), middle(top, bottom)];
  const [offsetX, offsetY] = [x - whole / 2, y - whole / 2];
  return { x: block.left + cellX + x, y: block.top + cellY + y, side: 2 * half, offsetX, offsetY };
}

/** One texture's worth of a crowd's art. A kind's is drawn when the first of that kind appears. */
export class Atlas {
  readonly width: number;
  readonly height: number;
  /** By kind. Kinds that differ only in size share a block, and one of no size has none. */
  readonly blocks: readonly (Block | undefined)[];
  /** Drawn, and waiting for the renderer to take them. */
  readonly fresh: { block: Block; canvas: HTMLCanvasElement }[] = [];
  private queue: Promise<void> = Promise.resolve();

  constructor(sprites: readonly SpriteArt[], software: boolean) {
    const { each, least, most } = SHARPNESS[software ? 'software' : 'card'];
    const byArt = new Map<string, Block>();
    this.blocks = sprites.slice(0, MAX_KINDS).map((art) => {
      if (!(art.size > 0)) return undefined;
      const frames = art.sheet && [art.sheet.body, [...art.sheet.animations], art.sheet.smooth];
      const key = JSON.stringify([
        art.shadow,
        frames,
        art.sheet?.url ?? art.url ?? [art.color, art.label?.[0]],
      ]);
      const block = byArt.get(key) ?? { art, cells: cellsFor(art, 1), left: 0, top: 0 };
      if (art.size > block.art.size) block.art = art;
      byArt.set(key, block);
      return block;
    });
    const blocks = [...byArt.values()];
    let [width, height] = [LARGEST_TEXTURE, Number.POSITIVE_INFINITY];
    for (let share = 1; height > LARGEST_TEXTURE && share > 0.02; share *= 0.85) {
      for (const block of blocks)
        block.cells = cellsFor(block.art, share * Math.min(Math.max(each * block.art.size, least), most));
      height = shelve(blocks, width);
    }
    width = Math.max(2 * RIM, ...blocks.map(({ left, cells }) => left + cells.columns * cells.side));
    this.width = width;
    this.height = Math.min(Math.max(height, 2 * RIM), LARGEST_TEXTURE);
  }

  /** Resolves when every kind that is `PRESENT` can be drawn. One loads at a time, so that frames go on meanwhile. */
  load(kinds: Uint8Array): Promise<void> {
    for (let kind = 0; kind < this.blocks.length; kind++) {
      const block = this.blocks[kind];
      if (!block || block.loading || !(kinds[kind] & PRESENT)) continue;
      block.loading = this.queue = this.queue.then(() => this.draw(block));
    }
    return this.queue;
  }

  private async draw(block: Block): Promise<void> {
    const { rows, side, count } = block.cells;
    if (block.top + rows * side > this.height) return;
    const pen = await drawCells(block.art, block.cells);
    block.squares = Array.from({ length: count }, (_, cell) => squareRound(block, cell, pen));
    this.fresh.push({ block, canvas: pen.canvas });
  }
}
