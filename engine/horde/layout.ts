// The kernel imports this too, so it holds nothing but numbers.

/** Passes through the army, and strikes only the player. */
export const PHASING = 1;
/** Has not yet noticed the player. */
export const PATROLLING = 2;
/** Stands and fights a blocker until its next strike is due. */
export const ENGAGED = 4;
export const STUNNED = 8;
export const FACING_LEFT = 16;

/** The most that anything moves in a tick. It is less than a grid cell, so nothing leaves the grid. */
export const MAX_STEP = 24;
/** The extra pixel that lets a row with no reach at all strike what it is pressed against. */
export const STRIKE_SLACK = 1;
/** Every row moves on each tick, and chooses its way on one tick in this many. */
export const STEER_PERIOD = 4;
/** Rows take their turns in runs of this many, which the processor can read ahead in. */
export const RUN = 512;
/** The rows of one piece of steering, which one thread does. */
export const PIECE = 8 * RUN * STEER_PERIOD;
/** The share of its old velocity that a row keeps when it steers. Knockback fades by this too. */
export const MOMENTUM = 0.35;

/** With more sprites than this on a screen each is a few pixels wide, and which is in front cannot be seen. */
export const MOST_SORTED = 60000;
/** Sprites are listed for this many rows at a time, and so are still in the cache when they are copied. */
export const SPRITE_BATCH = 4096;

// The places in `inputs`, where scripts leave the kernel's arguments for every thread to read.
export const TICK = 0;
export const ROWS = 1;
export const PLAYER_X = 2;
export const PLAYER_Y = 3;
export const FLANKING = 4;
export const INPUTS = 5;

// The places in `area`, which says where to search.
export const AREA_X = 0;
export const AREA_Y = 1;
export const AREA_RADIUS = 2;
export const AREA_DX = 3;
export const AREA_DY = 4;
export const AREA_COSINE = 5;
export const AREA = 6;
/** No search for the nearest looks farther. */
export const FARTHEST = 1000000;

// The places in a kind's gait. The first four are read as one vector.
export const SPEED = 0;
export const KEEP_DISTANCE = 1;
export const FLANK = 2;
export const PATROL = 3;
export const NOTICE = 4;
/** Negative for a kind that does not strike by hand. */
export const MELEE_REACH = 5;
export const GAIT = 8;

/** A run is steered so many rows at a time, in short loops that leave their results in a block of wishes. */
export const STRETCH = 128;
// The places in that block: where each row wants to go, as a share of its speed, and that speed;
export const WISH_X = 0;
export const WISH_Y = STRETCH;
export const WISH_SPEED = 2 * STRETCH;
// the point ahead of it, in cells; and the densities of the four cells round that point.
export const AHEAD_X = 3 * STRETCH;
export const AHEAD_Y = 4 * STRETCH;
export const DENSITIES = 5 * STRETCH;
export const WISH_BLOCK = 9 * STRETCH;
