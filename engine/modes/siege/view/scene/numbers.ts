import type { Painter, Tint } from 'rollforge/stage';
import type { Point } from '../../schema/readouts.ts';
import type { Glyphs } from './glyphs.ts';
import { between, easeOut, Fading } from './particles.ts';

export interface NumberStyle {
  tint: Tint;
  size: number;
  seconds: number;
  /** The most on screen at once. */
  limit: number;
  suffix?: string;
}

/** By crit tier. Size and the marks after the number tell them apart, as well as colour. */
export const TIER_STYLES: readonly NumberStyle[] = [
  { tint: [1, 1, 1], size: 17, limit: 20, seconds: 0.55 },
  { tint: [1, 0.85, 0.25], size: 24, limit: 10, seconds: 0.75, suffix: '!' },
  { tint: [1, 0.42, 0.15], size: 32, limit: 4, seconds: 1, suffix: '!!' },
  { tint: [0.95, 0.5, 1], size: 44, limit: 2, seconds: 1.4, suffix: '!!!' },
];

const advanceOf = (character: string): number => ('.,!'.includes(character) ? 0.26 : 0.5);

/** Numbers that float up from where something was hit or healed. */
export class Numbers {
  /** Each style has its own few places, so that the large ones neither drown nor cover the fight. */
  private readonly lists = new Map(TIER_STYLES.map((style) => [style, new Fading(style.limit)]));
  private readonly glyphs: Glyphs;
  /** Where numbers have just appeared, and for how much longer they stand there. */
  private recent: (Point & { size: number; left: number })[] = [];

  constructor(glyphs: Glyphs) {
    this.glyphs = glyphs;
  }

  /** Most hits of a large fight find no room, so `text` is asked for only when one does. */
  add(at: Point, text: () => string, style: NumberStyle): void {
    const { tint, size, seconds, suffix = '' } = style;
    const list = this.lists.get(style) ?? new Fading(style.limit);
    this.lists.set(style, list);
    if (list.fullness >= 1 || this.covers(at, style)) return;
    this.recent.push({ x: at.x, y: at.y, size, left: seconds / 2 });
    const characters = [...text(), ...suffix];
    const width = characters.reduce((sum, character) => sum + advanceOf(character), 0);
    const [x, y, drift] = [at.x + between(-8, 8), at.y - 20, between(-14, 14)];
    list.add(seconds, (painter, age) => {
      const scale = size * (1 + 0.5 * Math.max(0, 1 - age * 7));
      let left = x + drift * age - (width * scale) / 2;
      painter.paint(tint, Math.min(1, 4 * (1 - age)));
      for (const character of characters) {
        const [glyph, advance] = [this.glyphs.characters[character], advanceOf(character) * scale];
        if (glyph) painter.stamp(glyph, left + advance / 2, y - 30 * easeOut(age), scale);
        left += advance;
      }
    });
  }

  /** It takes the place of those of its style, and always finds room. */
  replace(at: Point, text: () => string, style: NumberStyle): void {
    this.lists.delete(style);
    this.recent = [];
    this.add(at, text, style);
  }

  advance(seconds: number): void {
    for (const list of this.lists.values()) list.advance(seconds);
    for (const spot of this.recent) spot.left -= seconds;
    this.recent = this.recent.filter(({ left }) => left > 0);
  }

  draw(painter: Painter): void {
    for (const list of this.lists.values()) list.draw(painter);
  }

  /** Whether a new number would lie on one that is at least as large. */
  private covers({ x, y }: Point, { size }: NumberStyle): boolean {
    return this.recent.some(
      (spot) =>
        spot.size >= size && Math.abs(spot.x - x) < spot.size * 2.4 && Math.abs(spot.y - y) < spot.size,
    );
  }
}
