// The work that every engine is given: a field of enemies, all on screen, that crowd toward a moving
// player. Those that touch the player die, and as many appear at the field's edge.

export const SCREEN = { width: 1280, height: 720 };
export const ENEMY = { radius: 6, speed: 1.5, size: 20 };
export const KILL_RADIUS = 60;
export const BACKGROUND = '#203028';
const SPACING = 14;

export interface Field {
  count: number;
  width: number;
  height: number;
  /** The zoom at which the field fills the screen. */
  zoom: number;
}

export function fieldFor(count: number): Field {
  const zoom = Math.sqrt((SCREEN.width * SCREEN.height) / count) / SPACING;
  return { count, width: SCREEN.width / zoom, height: SCREEN.height / zoom, zoom };
}

export function movePlayer(player: { x: number; y: number }, field: Field, tick: number): void {
  player.x = field.width * (0.5 + 0.1 * Math.cos(tick / 200));
  player.y = field.height * (0.5 + 0.1 * Math.sin(tick / 200));
}

/** One engine, showing the field. */
export interface Scene {
  canvas: HTMLCanvasElement;
  /** One tick. */
  step(): void;
  /** All that it takes to get the latest positions drawn. */
  draw(): void;
}

export interface SceneOptions {
  field: Field;
  /** The enemy's picture. */
  art: HTMLCanvasElement;
  /** Whether to draw as suits a software rasteriser, for an engine that has a choice. */
  software: boolean;
}

export type CreateScene = (options: SceneOptions) => Promise<Scene>;
