import type { AnyMode } from '../runs/mode.ts';

/** For a page or a worker that loads only the mode that it plays. */
export const modeLoaders: Readonly<Record<string, () => Promise<AnyMode>>> = {
  siege: async () => (await import('./siege/mode.ts')).siege,
  table: async () => (await import('./table/mode.ts')).tableMode,
};
