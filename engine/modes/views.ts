import type { ViewLoaders } from '../stage/view.ts';

/** Each view loads when its game is opened, so the launcher stays small. */
export const builtInViews: ViewLoaders = {
  siege: async () => (await import('./siege/view/index.tsx')).siegeView,
  table: async () => (await import('./table/view/index.tsx')).tableView,
};
