import type { AnyMode } from '../runs/mode.ts';

export const builtInModes: readonly AnyMode[] = [];
