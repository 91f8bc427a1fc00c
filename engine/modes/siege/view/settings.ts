import { isJsonObject, packOf } from 'rollforge';
import { preference, type Signal } from 'rollforge/stage';
import type { AutoEquip } from '../schema/commands.ts';

export const SLOWEST = 0.5;
export const FASTEST = 3;

export const gameSpeed = preference(
  'siege/speed',
  1,
  (stored) => typeof stored === 'number' && stored >= SLOWEST && stored <= FASTEST,
);
export const pauseOnCards = preference('siege/pause-on-cards', false);
export const damageNumbers = preference('siege/damage-numbers', true);
export const autoQuality = preference('siege/auto-quality', true);
export const showOverlay = preference('siege/overlay', false);

/**
 * A setting that the games of one pack share, as they do their cards. Until the player changes it there, it has the
 * value stored under the bare name, where Rollforge 1.0 keeps one for all games.
 */
function packPreference<T>(
  name: string,
  fallback: T,
  accepts?: (stored: unknown) => boolean,
): (game: string) => Signal<T> {
  const byPack = new Map<string, Signal<T>>();
  return (game) => {
    const pack = packOf(game) ?? game;
    const setting =
      byPack.get(pack) ?? preference(`${name}/${pack}`, preference(name, fallback, accepts).peek(), accepts);
    byPack.set(pack, setting);
    return setting;
  };
}

export const showTutorial = packPreference('siege/tutorial', true);
export const lastDifficulty = packPreference('siege/difficulty', '');
export const lastHero = packPreference('siege/hero', '');
export const timePressure = packPreference('siege/time-pressure', false);

/** The auto-equip rules that the player last set. The simulation checks them, like any command. */
export const keptAutoEquip = packPreference<AutoEquip | undefined>(
  'siege/auto-equip',
  undefined,
  isJsonObject,
);

/** The enemies that the latest run has introduced. A save does not say, and Continue would bring them all again. */
export const introduced = packPreference<readonly string[]>('siege/introduced', [], Array.isArray);

/** The tutorial's lessons that the player has had. */
export const taught = packPreference<readonly string[]>('siege/taught', [], Array.isArray);
