import type { ViewRect } from 'rollforge/horde';
import type { Animated, Painter, Tint } from 'rollforge/stage';
import type { Catalog } from '../../schema/catalog.ts';
import type { Figure, Notable, Point, Scene, Shot } from '../../schema/readouts.ts';
import type { Controls } from '../controls.ts';
import { WHITE } from './colors.ts';
import type { Glyphs } from './glyphs.ts';
import type { Motion } from './motion.ts';
import type { Pictures } from './pictures.ts';
import type { TileMap } from './tile-map.ts';

/** How wide a body is drawn, for each pixel of its radius. */
export const BODY_SCALE = 3.2;

/** When something last happened to a figure or a boss, in the state's seconds. */
export interface Reaction {
  hurtAt: number;
  struckAt: number;
  /** Where it struck, as an angle. */
  towards: number;
}

/** All that one frame is drawn from. */
export interface DrawState {
  catalog: Catalog;
  controls: Controls;
  glyphs: Glyphs;
  pictures: Pictures;
  tileMap: TileMap;
  scene: Scene;
  sight: ViewRect;
  figures: Motion<Figure>;
  shots: Motion<Shot>;
  objects: Motion<Scene['objects'][number]>;
  notables: Motion<Notable>;
  /** By a figure's key, or a boss's id. */
  reactions: Map<number | string, Reaction>;
  /** It runs while the game does. */
  seconds: number;
  /** 0 under reduced motion, and otherwise 1. */
  liveliness: number;
}

export const inSight = ({ sight }: DrawState, { x, y }: Point, margin: number): boolean =>
  x > sight.left - margin && x < sight.right + margin && y > sight.top - margin && y < sight.bottom + margin;

export const playerOf = (state: DrawState): Point => state.figures.get(0) ?? state.scene.figures[0];

export const tintOf = (catalog: Catalog, card: string): string | undefined =>
  catalog.colors[catalog.cards.get(card)?.definition.color ?? '']?.tint;

export const cardTint = (catalog: Catalog, card: string): Tint => tintOf(catalog, card) ?? WHITE;

/** Draws something that only ever idles, such as a prop or a shot, once its art has loaded. */
export function stampIdle(
  painter: Painter,
  { seconds, liveliness }: DrawState,
  art: Animated | undefined,
  { x, y, size, angle }: Point & { size: number; angle?: number },
): void {
  const frame = art?.at('idle', seconds * liveliness);
  if (frame) painter.stamp(frame, x, y, size * frame.scale, size * frame.scale, angle);
}
