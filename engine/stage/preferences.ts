import { type Signal, signal } from '@preact/signals';

const PREFIX = 'rollforge/1/';

/**
 * A small setting that outlives the page. Where storage is unavailable or holds something that `accepts`
 * refuses, it starts from `fallback` and still works for this visit.
 */
export function preference<T>(
  name: string,
  fallback: T,
  accepts = (stored: unknown): boolean => typeof stored === typeof fallback && stored !== null,
): Signal<T> {
  const setting = signal(fallback);
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null');
    if (stored !== null && accepts(stored)) setting.value = stored as T;
  } catch {
    // The fallback stands.
  }
  let kept = setting.peek();
  setting.subscribe((value) => {
    if (value === kept) return;
    kept = value;
    try {
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
    } catch {
      // The setting lasts until the page closes.
    }
  });
  return setting;
}

export const soundVolume = preference('sound-volume', 0.6);
export const musicVolume = preference('music-volume', 0.4);
export const reducedMotion = preference(
  'reduced-motion',
  globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false,
);
