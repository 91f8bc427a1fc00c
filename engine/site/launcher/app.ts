// What a published game does as it opens.
import { OFFLINE_WORKER } from '../manifest.ts';
import { latestUnfinished, listRuns } from '../storage/saved-runs.ts';
import { continueLink, playLink } from './route.ts';

/** Fetching the rest of the files waits until the game has had the line to itself. */
const KEEP_OFFLINE_AFTER_MS = 2000;

/** Without an address of its own, the page goes on with the last run, or else to the game's menu. */
export async function openApp(game: string): Promise<void> {
  // A sandboxed frame or a host without HTTPS allows no service worker, and the game then plays online.
  const register = async (): Promise<unknown> => navigator.serviceWorker.register(OFFLINE_WORKER);
  setTimeout(() => register().catch(() => {}), KEEP_OFFLINE_AFTER_MS);
  if (location.hash) return;
  const saved = latestUnfinished(await listRuns().catch(() => []), game);
  history.replaceState(null, '', saved ? continueLink(game, saved.key) : playLink(game));
}
