import { type ColumnsOf, createColumns } from '../../../core/columns.ts';
import { clamp } from '../../../core/maths.ts';

/** The most that anything moves in a tick. It is less than a grid cell, so nothing jumps a wall. */
export const MAX_STEP = 24;
/** Anything larger is listed apart in the grid, so that one boss does not widen every search. */
export const LARGE_RADIUS = 24;

/** How one sort of enemy moves and strikes, in pixels and ticks. */
export interface HordeKind {
  id: string;
  radius: number;
  /** 0 is stationary, and cannot be pushed. */
  speed: number;
  /** From its edge to its target's. */
  reach: number;
  /** 0 never strikes. */
  cooldown: number;
  /** Strikes the nearest body that it can see, without touching it. */
  ranged?: boolean;
  /** Comes no closer to the player than this. */
  keepDistance?: number;
  /** From 0 to 1: how widely it circles in. */
  flank?: number;
  /** Walks a circle this wide round where it appeared, until it is hurt or notices the player. */
  patrol?: number;
  notice?: number;
  /** Divides knockback. */
  mass?: number;
}

/** The player or one of the army, as the horde sees them. */
export interface Body {
  /** The same from tick to tick. */
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** Enemies cannot walk through it, and stop to fight it. */
  readonly blocks: boolean;
  readonly alive: boolean;
}

const DEFAULT_NOTICE = 320;

const GAIT_COLUMNS = {
  speed: Float32Array,
  keepDistance: Float32Array,
  flank: Float32Array,
  patrol: Float32Array,
  notice: Float32Array,
};

/** What steering needs to know of each kind, as columns that workers can share. */
export type Gaits = ColumnsOf<typeof GAIT_COLUMNS>;

export function createGaits(kinds: readonly Required<HordeKind>[]): Gaits {
  const gaits = createColumns(GAIT_COLUMNS, kinds.length);
  kinds.forEach((kind, index) => {
    gaits.speed[index] = clamp(kind.speed, 0, MAX_STEP);
    gaits.keepDistance[index] = kind.keepDistance;
    gaits.flank[index] = kind.flank;
    gaits.patrol[index] = kind.patrol;
    gaits.notice[index] = kind.notice;
  });
  return gaits;
}

/** A kind with nothing left out. All of them have one shape, which keeps the loops that read them fast. */
export function completeKind(kind: HordeKind): Required<HordeKind> {
  return {
    id: kind.id,
    radius: kind.radius,
    speed: kind.speed,
    reach: kind.reach,
    cooldown: Math.ceil(kind.cooldown),
    ranged: kind.ranged ?? false,
    keepDistance: kind.keepDistance ?? 0,
    flank: kind.flank ?? 0,
    patrol: kind.patrol ?? 0,
    notice: kind.notice ?? DEFAULT_NOTICE,
    mass: kind.mass ?? 1,
  };
}
