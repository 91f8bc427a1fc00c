import { clamp } from '../core/maths.ts';
import { FLANK, GAIT, KEEP_DISTANCE, MAX_STEP, MELEE_REACH, NOTICE, PATROL, SPEED } from './layout.ts';

/** How one sort of member moves and strikes, in pixels and ticks. */
export interface HordeKind {
  /** A save knows the kind by this. */
  id: string;
  radius: number;
  /** Pixels a tick, up to 24. 0 is stationary, and cannot be pushed. */
  speed: number;
  /** From its edge to its target's. The default is 0. */
  reach?: number;
  /** Ticks between its strikes, on average. Without it, it never strikes. */
  cooldown?: number;
  /** Strikes the nearest body that it can see, without touching it. */
  ranged?: boolean;
  /** Comes no closer to the goal than this. */
  keepDistance?: number;
  /** From 0 to 1: how widely it circles in. */
  flank?: number;
  /** Walks a circle this wide round where it appeared, until it is hurt or notices the goal. */
  patrol?: number;
  /** How near the goal must come to end a patrol. The default is 320. */
  notice?: number;
  /** Divides knockback. */
  mass?: number;
}

export interface HordeStatus {
  /** A save knows the status by this. */
  id: string;
  /** A factor on speed. At 0 a member cannot strike either. */
  pace: number;
}

/** What a horde walks to or strikes, such as a hero, a base or a guard. */
export interface Body {
  /** The same from tick to tick. */
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** Members cannot walk through it, and stop to fight it. The goal always blocks. */
  readonly blocks: boolean;
  readonly alive: boolean;
}

const DEFAULT_NOTICE = 320;

/** Writes what the kernel needs to know of each kind. */
export function writeGaits(kinds: readonly Required<HordeKind>[], gaits: Float32Array): void {
  kinds.forEach((kind, index) => {
    const gait = gaits.subarray(index * GAIT);
    gait[SPEED] = clamp(kind.speed, 0, MAX_STEP);
    gait[KEEP_DISTANCE] = kind.keepDistance;
    gait[FLANK] = clamp(kind.flank, 0, 1);
    gait[PATROL] = kind.patrol;
    gait[NOTICE] = kind.notice;
    gait[MELEE_REACH] = kind.cooldown > 0 && !kind.ranged ? kind.reach : -1;
  });
}

/** A kind with nothing left out. All of them have one shape, which keeps the loops that read them fast. */
export function completeKind(kind: HordeKind): Required<HordeKind> {
  return {
    id: kind.id,
    radius: kind.radius,
    speed: kind.speed,
    reach: kind.reach ?? 0,
    cooldown: kind.cooldown ? Math.max(1, Math.round(kind.cooldown * 1024) / 1024) : 0,
    ranged: kind.ranged ?? false,
    keepDistance: kind.keepDistance ?? 0,
    flank: kind.flank ?? 0,
    patrol: kind.patrol ?? 0,
    notice: kind.notice ?? DEFAULT_NOTICE,
    mass: kind.mass ?? 1,
  };
}
