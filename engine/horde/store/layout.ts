// Kernels import this too, so it holds nothing but whole numbers.

export const CELL_BITS = 5;
export const CELL_SIZE = 1 << CELL_BITS;
/** Empty cells round the map, so that reading a cell's neighbours needs no bounds check. */
export const BORDER = 2;
/** A corner of the border. It lists the rows too large to be found by their centres. */
export const LARGE_CELL = 0;
/** Anything larger is listed there, so that one boss does not widen every search. */
export const LARGE_RADIUS = 24;
/** A row's bulk is the area of the square round it. */
export const LARGE_BULK = 4 * LARGE_RADIUS * LARGE_RADIUS;
/** The sign bit of a cell's density. It is set for a cell in a wall or off the map. */
export const WALLED = 1 << 31;
/** Ends a cell's list. Links hold row + 1, so that fresh memory is an empty grid. */
export const END = 0;

// The states of a pool's row.
export const FREE = 0;
export const ALIVE = 1;
/** Removed, but not to be reused before the next commit. */
export const LEAVING = 2;
/** Removed and out of the grid, but kept from reuse. */
export const PARKED = 4;
