import type { ModeView, ViewLoaders } from '../stage/view.ts';

const siege = async (): Promise<ModeView> => (await import('./siege/view/index.tsx')).siegeView;
const table = async (): Promise<ModeView> => (await import('./table/view/index.tsx')).tableView;

/** For players, who never load the previews. */
export const playViews: ViewLoaders = { siege, table };

/** For the editor, which loads a view only for a playtest. */
export const builtInViews: ViewLoaders = {
  siege: async () => ({
    mount: async (host) => (await siege()).mount(host),
    previews: async () => (await import('./siege/view/previews/index.ts')).previews,
  }),
  table: async () => ({
    mount: async (host) => (await table()).mount(host),
    previews: async () => (await import('./table/view/previews/index.tsx')).previews,
  }),
};
