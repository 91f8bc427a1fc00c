import { UserError } from '../../engine/core/user-error.ts';
import { t } from '../../engine/stage/text.ts';
import { digestOf, type Files } from '../draft/files.ts';
import type { Change, Home } from './home.ts';

const STALE = 412;
const REQUESTS_AT_ONCE = 50;
const PATIENCE_MS = 15_000;

async function request(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, {
    ...init,
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new UserError('server-gone', t('The server does not answer. Is `rollforge play` still running?'));
  });
  if (response.ok || response.status === STALE) return response;
  const body = await response.json().catch(() => undefined);
  throw new UserError(
    'server-refused',
    body?.error?.message ?? t('The server answered {status}.', { status: response.status }),
  );
}

/** A folder given to `rollforge play --pack`. `watch` is the site's news of changed files, and `served` its copy of them. */
export function folderHome(
  key: string,
  label: string,
  watch: Home['watch'],
  served: () => Files | undefined,
): Home {
  const folder = `edit/${encodeURIComponent(key)}`;
  const address = (path: string): string => `${folder}/file?path=${encodeURIComponent(path)}`;
  const send = ({ path, bytes, base }: Change): Promise<Response> =>
    request(address(path), {
      method: bytes ? 'PUT' : 'DELETE',
      headers: base ? { 'If-Match': `"${base}"` } : { 'If-None-Match': '*' },
      body: bytes as BodyInit | undefined,
    });

  return {
    place: label,
    watch,
    async read(known) {
      const { files }: { files: Record<string, string> } = await (await request(folder)).json();
      const fetchOne = async ([path, digest]: [string, string]): Promise<[string, Uint8Array]> => {
        const same = [known.get(path), served()?.get(path)].find((bytes) => digestOf(bytes) === digest);
        if (same) return [path, same];
        return [
          path,
          new Uint8Array(await (await request(`${address(path)}&digest=${digest}`)).arrayBuffer()),
        ];
      };
      const [listed, read] = [Object.entries(files), new Map<string, Uint8Array>()];
      for (let at = 0; at < listed.length; at += REQUESTS_AT_ONCE) {
        for (const file of await Promise.all(listed.slice(at, at + REQUESTS_AT_ONCE).map(fetchOne)))
          read.set(...file);
      }
      return read;
    },
    async write(changes) {
      // Removals go last, so that a rename which is cut short leaves both files rather than neither.
      for (const change of changes.toSorted((a, b) => Number(!a.bytes) - Number(!b.bytes))) {
        if ((await send(change)).status === STALE) return false;
      }
      return true;
    },
  };
}
