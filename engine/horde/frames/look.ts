// Kernels import this too, so it holds nothing but whole numbers.

/** A sprite's last step is two signed bytes, in these parts of a pixel. */
export const STEP_SCALE = 5;

// A look is the sprite's kind, with any of these added.
export const MAX_KINDS = 1 << 12;
/** Four bits: how far through its animations it is, so that a crowd does not march in step. */
export const PHASE_SHIFT = 12;
export const TINT_SHIFT = 16;
export const MAX_TINTS = 1 << 8;
/** Two bits: how brightly it flashes. */
export const FLASH_SHIFT = 24;
export const MIRRORED = 1 << 26;
/** Five bits: `STRIKE_TICKS` as it strikes, and one less with each tick after that. */
export const STRIKE_SHIFT = 27;
export const STRIKE_TICKS = 31;

// What a frame says of each kind.
export const PRESENT = 1;
export const WALKS = 2;
