// The few names that the mechanics know. All others are pack data.

export const RARITIES = ['common', 'rare', 'epic', 'legendary'] as const;
export const ROLES = ['melee', 'ranged', 'support', 'assassin'] as const;
export const LINES = ['front', 'mid', 'back', 'free'] as const;
export const CARD_KINDS = ['creatures', 'weapons', 'artifacts'] as const;
export const RANKS = ['swarm', 'fodder', 'elite', 'mini-boss', 'boss'] as const;

export type Rarity = (typeof RARITIES)[number];
export type Role = (typeof ROLES)[number];
export type Line = (typeof LINES)[number];
export type CardKind = (typeof CARD_KINDS)[number];
export type Rank = (typeof RANKS)[number];

/** What happens to one fighter, what happens to the run, and both together. */
export const PERSONAL_EVENTS = ['spawn', 'attack', 'hit', 'kill', 'hurt', 'death'] as const;
const GLOBAL_EVENTS = ['second', 'wave', 'enter', 'level_up', 'evolve', 'player_hurt'] as const;
export const RUN_EVENTS = [...PERSONAL_EVENTS, ...GLOBAL_EVENTS];

export type PersonalEvent = (typeof PERSONAL_EVENTS)[number];
export type GlobalEvent = (typeof GLOBAL_EVENTS)[number];
