import type { ViewLoaders } from '../stage/view.ts';

/** Each view loads when its game is opened, so the launcher stays small. */
export const builtInViews: ViewLoaders = {
  table: async () => (await import('./table/view/index.tsx')).tableView,
};
