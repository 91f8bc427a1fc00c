import { messageOf, UserError } from '../core/user-error.ts';
import { modeLoaders } from '../modes/loaders.ts';
import { type Extension, isExtension, withPlugins } from '../runs/extension.ts';
import type { AnyMode } from '../runs/mode.ts';
import type { HudPart } from '../stage/session.ts';
import { retireStandIns } from '../stage/stand-in.ts';
import type { ModeView } from '../stage/view.ts';

/** A plugin's exports. A worker's bundle has only the default one. */
export interface Plugin {
  default: AnyMode | Extension;
  /** A mode without one can still be checked and simulated. */
  view?: ModeView;
  hud?: HudPart;
}

/** The plugins in these bundles, by absolute address. It works in a page and in a worker. */
export async function importPlugins(urls: readonly string[]): Promise<Plugin[]> {
  try {
    const bundles: { default: Plugin[] }[] = await Promise.all(
      urls.map((url) => import(/* @vite-ignore */ url)),
    );
    return bundles.flatMap((bundle) => bundle.default);
  } catch (error) {
    throw new UserError('bad-plugin', `A plugin did not load in the browser: ${messageOf(error)}`);
  } finally {
    retireStandIns();
  }
}

/** The modes, then the plugins' own, each with its extensions. */
export const modesWith = (modes: readonly AnyMode[], plugins: readonly Plugin[]): AnyMode[] =>
  withPlugins(
    modes,
    plugins.map((plugin) => plugin.default),
  );

/** One mode with its extensions, without loading any other; nothing if there is no such mode. */
export async function loadMode(
  id: string,
  importing: readonly Plugin[] | Promise<readonly Plugin[]>,
): Promise<AnyMode | undefined> {
  const [builtIn, plugins] = await Promise.all([
    Object.hasOwn(modeLoaders, id) ? modeLoaders[id]() : undefined,
    importing,
  ]);
  const own = plugins.filter(({ default: it }) => (isExtension(it) ? it.extends : it.id) === id);
  return modesWith(builtIn ? [builtIn] : [], own)[0];
}
