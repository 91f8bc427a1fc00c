import { rmSync } from 'node:fs';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { digestBytes, digestFile } from '../../engine/core/digest.ts';
import { messageOf, UserError } from '../../engine/core/user-error.ts';
import { formatDiagnostic } from '../../engine/packs/diagnostic.ts';
import type { PackSource } from '../../engine/packs/source.ts';
import { readFolder } from '../read-folder.ts';
import { readIfPresent, resolveInside, writeAtomically } from './folder.ts';

export interface EditableFolder {
  key: string;
  path: string;
}

type Env = { Variables: { root: string } };

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/;
const LARGEST_FILE_MIB = 32;

const refuse = (context: Context, status: ContentfulStatusCode, code: string, message: string): Response =>
  context.json({ error: { code, message } }, status);

/** The host name stops a page that has rebound its own name to this machine; the origin stops any other page. */
const ownPagesOnly: MiddlewareHandler = async (context, next) => {
  const { hostname, origin } = new URL(context.req.url);
  const sender = context.req.header('Origin');
  const site = context.req.header('Sec-Fetch-Site') ?? 'same-origin';
  const mayOmitOrigin = context.req.method === 'GET' && sender === undefined;
  if (!LOOPBACK.test(hostname) || site !== 'same-origin' || !(sender === origin || mayOmitOrigin))
    return refuse(context, 403, 'forbidden', 'Only the editor, opened at localhost, may use this address.');
  context.header('Cache-Control', 'no-store');
  await next();
};

const fileOf = (context: Context<Env>): string =>
  resolveInside(context.var.root, context.req.query('path') ?? '');

/** A folder that cannot be read must not look like one whose files were deleted. */
function readWhole(context: Context<Env>): PackSource {
  const source = readFolder(context.var.root);
  if (source.files.size === 0 && source.problems?.length)
    throw new UserError('unreadable', formatDiagnostic(source.problems[0]));
  return source;
}

/** Changes a file only if it is still the one that the editor read. */
function ifUnchanged(context: Context<Env>, change: (file: string) => void): Response {
  const file = fileOf(context);
  const stored = readIfPresent(file);
  const matches = stored
    ? context.req.header('If-Match') === `"${digestBytes(stored)}"`
    : context.req.header('If-None-Match') === '*';
  if (!matches) return refuse(context, 412, 'changed', 'The file has changed since the editor read it.');
  change(file);
  return context.body(null, 204);
}

/** The editor's way to a `--pack` folder. Mount it only on a server that listens on loopback. */
export function createEditingRoutes(folders: readonly EditableFolder[]): Hono<Env> {
  const withinLimit = bodyLimit({
    maxSize: LARGEST_FILE_MIB * 2 ** 20,
    onError: (context) => refuse(context, 413, 'too-large', `A file may be at most ${LARGEST_FILE_MIB} MiB.`),
  });
  /** By folder. Files are handed out from the last listing, so that a thousand cost one reading of the folder. */
  const listed = new Map<string, PackSource['files']>();
  return new Hono<Env>()
    .use(ownPagesOnly)
    .use('/:key/*', async (context, next) => {
      const folder = folders.find(({ key }) => key === context.req.param('key'));
      if (!folder) return refuse(context, 404, 'not-found', 'This server was not started with that folder.');
      context.set('root', folder.path);
      await next();
    })
    .get('/:key', (context) => {
      const { files } = readWhole(context);
      listed.set(context.var.root, files);
      return context.json({
        files: Object.fromEntries([...files].map(([path, bytes]) => [path, digestFile(bytes)])),
      });
    })
    .get('/:key/file', (context) => {
      const { path = '', digest } = context.req.query();
      const known = listed.get(context.var.root)?.get(path);
      const bytes = known && digestFile(known) === digest ? known : readWhole(context).files.get(path);
      if (!bytes) return refuse(context, 404, 'not-found', 'There is no such file.');
      return context.body(new Uint8Array(bytes), 200, {
        'Content-Type': 'application/octet-stream',
        'X-Content-Type-Options': 'nosniff',
      });
    })
    .put('/:key/file', withinLimit, async (context) => {
      const bytes = new Uint8Array(await context.req.arrayBuffer());
      return ifUnchanged(context, (file) => writeAtomically(file, bytes));
    })
    .delete('/:key/file', (context) => ifUnchanged(context, (file) => rmSync(file, { force: true })))
    .onError((error, context) =>
      error instanceof UserError
        ? refuse(context, 400, error.code, error.message)
        : refuse(context, 500, 'file-system', `The folder could not be used: ${messageOf(error)}`),
    );
}
