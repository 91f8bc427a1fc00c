// What a view may read from a running siege. All of it is plain data, so it crosses from a worker as it is.
// Distances are pixels from the map's top left corner, angles are radians, and ids are full ids.
import type { BigJson, RuleReadout } from 'rollforge';
import type { AutoEquip, Formation } from './commands.ts';
import type { Line, Rank } from './names.ts';
import type { Scope } from './parts.ts';
import type { Bonuses } from './stats.ts';

export const TICKS_PER_SECOND = 30;

/** 0 is an ordinary hit. */
export type CritTier = 0 | 1 | 2 | 3;

export interface Point {
  x: number;
  y: number;
}

/** The player, or a living creature. */
export interface Figure extends Point {
  /** Stays the same for the whole run; the player's is 0. */
  key: number;
  /** A creature's id; for the player the hero's, or else empty. */
  id: string;
  /** The enemy that it was made from. */
  was?: string;
  radius: number;
  facing: 1 | -1;
  /** Shares of full health. */
  health: number;
  shield: number;
  level: number;
  invincible: boolean;
  summoned: boolean;
  statuses: string[];
  /** Where it was told to go, or the enemy that it was told to attack. */
  order?: Point & { focus: boolean };
}

export interface Shot extends Point {
  key: number;
  angle: number;
  /** Left out, it is small. */
  radius?: number;
  hostile: boolean;
  art?: string;
  color?: string;
}

/** How an attack is drawn, besides any shot or blast that it makes. */
export type AttackLook = 'slash' | 'wave' | 'lightning';

export interface Area extends Point {
  /** The outline to draw. */
  shape: 'circle' | 'cone' | 'line' | 'ring';
  /** A line's length. */
  radius: number;
  /** Where a cone or line points. */
  angle: number;
  /** A cone's full angle. */
  arc: number;
  /** A line's width, or the thickness of a ring, measured inward from its radius. */
  width: number;
}

/** A telegraph while `warning` is below 1, and after that a patch that lingers. */
export interface Danger extends Area {
  key: number;
  hostile: boolean;
  warning: number;
  color?: string;
}

/** An enemy that deserves a health bar or a mark on the minimap. The horde draws its body. */
export interface Notable extends Point {
  key: number;
  id: string;
  rank: Rank;
  radius: number;
  health: number;
  objective: boolean;
}

export interface SiteState extends Point {
  id: string;
  state: 'waiting' | 'active' | 'done';
  /** From 0 to 1. */
  progress: number;
}

/** What moves, besides the horde. Read it after each tick. */
export interface Scene {
  zone: string;
  /** The player comes first. */
  figures: Figure[];
  shots: Shot[];
  dangers: Danger[];
  pickups: (Point & { key: number })[];
  objects: (Point & { key: number; id: string })[];
  /** Stacks of statuses and modifiers on enemies near the player. */
  badges: (Point & { stacks: number; color?: string })[];
  notables: Notable[];
  sites: SiteState[];
  exitOpen: boolean;
  /** Where the player should go next: the way out, or the nearest part of the objective. */
  goal?: Point;
}

export interface Hud {
  state: 'playing' | 'won' | 'lost';
  endless: boolean;
  seconds: number;
  wave: number;
  /** From 0 to 1. */
  waveProgress: number;
  /** From 0, of `zones`. */
  zoneIndex: number;
  zones: number;
  health: BigJson;
  maxHealth: BigJson;
  shield: BigJson;
  level: number;
  /** The Murder Meter, in kills out of `killsPerLevel`. */
  meter: number;
  killsPerLevel: number;
  /** The whole kills that the meter has counted in this run, and how many of the swarm make one now. */
  credited: number;
  swarmPerKill: number;
  /** Enemies slain, each counting as one. */
  kills: number;
  enemies: number;
  /** The army's figure against one target, with tiers 1 and 2. */
  dps: BigJson;
  /** The key of the Director's state in the game's `director.states`. */
  director: string;
  /** `next` is the wave that brings more of it, while none is on the field. */
  objective: { done: number; total: number; next?: number };
  boss?: {
    id: string;
    health: BigJson;
    maxHealth: BigJson;
    phase: number;
    phaseName?: string;
    /** Seconds until the horde grows furious, if it ever does, and the factor on its damage. */
    furyIn?: number;
    fury: number;
  };
  /** `wait` is in seconds. */
  prophecy?: { id: string; wait: number };
  /** Seconds until reinforcements, under time pressure. */
  reinforcements?: number;
  locked: boolean;
  /** The variables and modifiers of the run and the player, the actions, and any offer that holds the game up. */
  rules: RuleReadout;
}

export interface UnitSheet {
  key: number;
  id: string;
  level: number;
  /** Towards the next level, which takes `killsNeeded`; that is 0 at the highest. */
  kills: number;
  killsNeeded: number;
  damage: BigJson;
  dps: BigJson;
  maxHealth: BigJson;
  /** A share of full health. */
  health: number;
  /** Seconds until it returns; 0 while it lives. */
  respawn: number;
  crits: [number, number, number];
  /** What a crit of each tier deals. */
  critDamage: [BigJson, BigJson, BigJson];
  /** The statuses that its attack gives, and those that it has. */
  applies: string[];
  statuses: string[];
  line: Line;
}

/** What one creature or weapon would be worth, with all that is held now. */
export interface Prospect {
  id: string;
  level: number;
  dps: BigJson;
}

/** Where a combination leads. */
export interface Outlook {
  /** One hit of the strongest part, and one of the result. */
  hit: Record<'keep' | 'combine', BigJson>;
  /** The result, and each form that it can go on to, at level 1. */
  forms: Prospect[];
  /** The result at the first level at which it deals as much as its parts do now, and at its highest. */
  even?: Prospect;
  grown?: Prospect;
}

/** A keep-or-combine choice, with both outcomes. */
export interface Offer {
  into: string;
  kind: 'creatures' | 'weapons';
  /** What is given up. */
  parts: UnitSheet[];
  keep: { dps: BigJson; health: BigJson; affinity: number };
  combine: { dps: BigJson; health: BigJson; affinity: number };
  /** The player chose to keep them, so do not prompt. */
  declined: boolean;
}

/** What the menus show. */
export interface Holdings {
  inventory: { key: number; id: string }[];
  creatures: UnitSheet[];
  weapons: UnitSheet[];
  /** Copies, by id. */
  artifacts: Record<string, number>;
  /** Those earned. */
  prophecies: string[];
  /** By colour: the points, the damage bonus, and where the next band begins. */
  affinity: Record<string, { points: number; damage: number; next?: number; megaCrit: boolean }>;
  offers: (Offer & Outlook)[];
  /** Lasting bonuses that no card shows, such as a shrine's. */
  boosts: { scope: Scope; bonuses: Bonuses }[];
  /** How often each card's cost has been charged. */
  drawbacks: Record<string, number>;
  quality: number;
  /** The true odds of the next roll, with quality and pity. */
  odds: Record<string, number>;
  /** The names of the guarantees that the next roll serves. */
  pity: string[];
  autoEquip: AutoEquip;
  formation: Formation;
}

export interface Summary {
  highestCrit: CritTier;
  biggestHit: BigJson;
  /** Damage by card over the whole run, without overkill. */
  damage: Record<string, BigJson>;
  /** The same for each stretch of the run, which ended at `seconds`. */
  timeline: { seconds: number; wave: number; damage: Record<string, BigJson> }[];
}

/** How harm arrived, or the id of the enemy that struck by hand, or of the status that hurts. `decay` is regeneration below 0. */
export type Harm = 'area' | 'shot' | 'ability' | 'reflection' | 'decay' | (string & {});

export type SiegeEvent =
  | (Point & { type: 'hit'; amount: BigJson; tier: CritTier; blocked: boolean })
  | (Point & { type: 'kill'; id: string; rank: Rank })
  | (Point & { type: 'attack'; key: number; id: string; look?: AttackLook; to: Point; color?: string })
  | (Area & { type: 'blast'; hostile: boolean; color?: string })
  | (Point & { type: 'hurt'; key: number; amount: BigJson; by: Harm })
  /** The player loses health without a hit. */
  | { type: 'drained'; amount: BigJson; by: Harm }
  | (Point & { type: 'heal'; key: number; amount: BigJson })
  | (Point & { type: 'spawn' | 'death' | 'promotion'; key: number; id: string })
  /** `from` has the keys of its parts. */
  | (Point & { type: 'evolve'; key: number; id: string; from: number[] })
  | (Point & { type: 'ability'; id: string; name?: string; hostile: boolean })
  | (Point & { type: 'pickup' | 'prevented' })
  | { type: 'level_up'; level: number }
  | { type: 'card'; id: string; outcome: 'equip' | 'keep' | 'trash'; pity: boolean }
  | { type: 'wave'; wave: number }
  | { type: 'phase'; id: string; phase: number; name?: string }
  | { type: 'zone' | 'boss' | 'boss_slain' | 'site_begun' | 'site_done'; id: string }
  | { type: 'prophecy_earned' | 'prophecy'; id: string }
  | { type: 'notice'; text: string }
  | { type: 'exit_open' | 'reinforcements' | 'victory' | 'defeat' };
