import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { messageOf, UserError } from '../../engine/core/user-error.ts';
import { storageName } from '../../engine/stage/storage/database.ts';
import { t } from '../../engine/stage/text.ts';
import { digestOf, type Files, textOf } from '../draft/files.ts';
import { dataOf } from '../yaml/edit.ts';
import { valueAt } from '../yaml/path.ts';
import type { Change, Home } from './home.ts';

const databaseName = (): string => `${storageName()}editor`;
/** The draft format is the database's version, so an older editor cannot even open what a newer one wrote. */
const DRAFT_FORMAT = 1;

export interface DraftSummary {
  id: string;
  name: string;
  /** In milliseconds since 1970. */
  saved: number;
}

interface Schema extends DBSchema {
  drafts: { key: string; value: DraftSummary };
  files: { key: [draft: string, path: string]; value: { draft: string; path: string; bytes: Uint8Array } };
}

function explain(error: unknown): UserError {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError')
    return new UserError('storage-full', t('This browser’s storage is full.'));
  if (name === 'VersionError')
    return new UserError(
      'newer-format',
      t('This browser’s drafts were saved by a newer Rollforge, and are left as they are.'),
    );
  return new UserError(
    'storage-unavailable',
    t('This browser’s storage is unavailable ({cause}).', { cause: messageOf(error) }),
  );
}

/** A connection for each task, so that none is left to go stale or to block a newer version's upgrade. */
async function withDatabase<Result>(
  task: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>(databaseName(), DRAFT_FORMAT, {
      upgrade(fresh) {
        fresh.createObjectStore('drafts', { keyPath: 'id' });
        fresh.createObjectStore('files', { keyPath: ['draft', 'path'] });
      },
    });
    return await task(database);
  } catch (error) {
    throw explain(error);
  } finally {
    database?.close();
  }
}

// Arrays sort after every string, so this spans all of one draft's paths.
const filesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** The latest first. */
export const listDrafts = (): Promise<DraftSummary[]> =>
  withDatabase(async (database) => (await database.getAll('drafts')).sort((a, b) => b.saved - a.saved));

export const deleteDraft = (id: string): Promise<void> =>
  withDatabase(async (database) => {
    const transaction = database.transaction(['drafts', 'files'], 'readwrite');
    await Promise.all([
      transaction.objectStore('drafts').delete(id),
      transaction.objectStore('files').delete(filesOf(id)),
      transaction.done,
    ]);
  });

async function store(
  database: IDBPDatabase<Schema>,
  draft: string,
  changes: readonly Change[],
): Promise<boolean> {
  const transaction = database.transaction(['drafts', 'files'], 'readwrite', { durability: 'strict' });
  const [drafts, files] = [transaction.objectStore('drafts'), transaction.objectStore('files')];
  const writeAll = async (): Promise<boolean> => {
    const stored = await Promise.all(changes.map(({ path }) => files.get([draft, path])));
    if (changes.some(({ base }, index) => digestOf(stored[index]?.bytes) !== base)) return false;
    try {
      for (const { path, bytes } of changes)
        await (bytes ? files.put({ draft, path, bytes }) : files.delete([draft, path]));
      const name = valueAt(dataOf(textOf((await files.get([draft, 'pack.yaml']))?.bytes)), ['name']);
      await drafts.put({
        id: draft,
        name: String(name ?? (await drafts.get(draft))?.name ?? draft),
        saved: Date.now(),
      });
      return true;
    } catch (error) {
      // A request that is refused outright leaves the transaction alive, and half a save must not commit.
      if (!transaction.error) transaction.abort();
      throw error;
    }
  };
  const [written] = await Promise.all([writeAll(), transaction.done]);
  return written;
}

export function browserHome(id: string): Home {
  const otherTabs = new BroadcastChannel(`${databaseName()}/${id}`);
  return {
    place: t('this browser'),
    read: (known: Files) =>
      withDatabase(async (database) => {
        const stored = await database.getAll('files', filesOf(id));
        return new Map(
          stored.map(({ path, bytes }) => {
            const same = known.get(path);
            return [path, same && digestOf(same) === digestOf(bytes) ? same : bytes];
          }),
        );
      }),
    async write(changes) {
      const written = await withDatabase((database) => store(database, id, changes));
      if (written) otherTabs.postMessage('saved');
      return written;
    },
    watch(onChange) {
      otherTabs.addEventListener('message', onChange);
      return () => otherTabs.removeEventListener('message', onChange);
    },
  };
}
