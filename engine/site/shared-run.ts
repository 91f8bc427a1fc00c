// A run's whole setup in a link, so that whoever opens it plays the same run.
import { isJsonObject, type Json } from '../core/json.ts';
import { UserError } from '../core/user-error.ts';
import { type Content, contentFor, packOf } from '../packs/content.ts';
import type { RunSetup } from '../runs/mode.ts';
import { isTextList } from '../runs/profile/tally.ts';
import { t } from '../stage/text.ts';
import { fromBase64, toBase64 } from './base64.ts';
import { playLink } from './launcher/route.ts';

const LINK_FORMAT = 1;
/** Several times the largest deck. It also bounds what a link can unpack to. */
const MAX_CODE = 8000;
const FULL_ID = /"([\w-]+:[\w-]+)"/g;
const MOST_NAMED = 8;

export interface SharedRun {
  setup: RunSetup;
  /** The packs, with their versions, that only one of the two players has. */
  differences: string[];
}

const packsOf = (content: Content, game: string): string[] =>
  contentFor(content, game).packs.map(({ id, version }) => `${id} ${version}`);

const through = (bytes: BlobPart, stream: GenericTransformStream): Response =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

/** `page` is any address on the site. Deflate's checksum is what shows a changed or missing character. */
export async function linkTo(page: string, content: Content, setup: RunSetup): Promise<string> {
  const { game, seed, difficulty, options, unlocked } = setup;
  const run = { format: LINK_FORMAT, packs: packsOf(content, game), seed, difficulty, options, unlocked };
  const packed = await through(JSON.stringify(run), new CompressionStream('deflate')).arrayBuffer();
  const code = toBase64(new Uint8Array(packed)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return new URL(`${playLink(game)}?run=${code}`, page).href;
}

async function unpacked(code: string): Promise<Json> {
  try {
    const bytes = fromBase64(code.replaceAll('-', '+').replaceAll('_', '/'));
    return await through(bytes as BlobPart, new DecompressionStream('deflate')).json();
  } catch {
    return null;
  }
}

function refuseMissing(content: Content, named: Json): void {
  const kinds = [...Object.values(content.modes).flatMap(Object.values), ...Object.values(content.renamed)];
  const ids = new Set(Array.from(JSON.stringify(named).matchAll(FULL_ID), ([, id]) => id));
  const missing = [...ids].filter((id) => !kinds.some((kind) => Object.hasOwn(kind, id)));
  if (missing.length === 0) return;
  const absent = [...new Set(missing.map(packOf))].filter(
    (pack) => !content.packs.some(({ id }) => id === pack),
  );
  const names = missing.slice(0, MOST_NAMED).join(', ') + (missing.length > MOST_NAMED ? '…' : '');
  const remedy =
    absent.length > 0
      ? t('Install or turn on {mods} under Mods, and open the link again.', { mods: absent.join(', ') })
      : t('The link was made with another version of the game, or one of your mods takes them away.');
  throw new UserError(
    'bad-link',
    `${t('This shared run needs what you do not have: {names}.', { names })} ${remedy}`,
  );
}

/** Throws a UserError if the link is damaged, is from a newer version, or names what the game lacks. */
export async function sharedRunOf(content: Content, game: string, code: string): Promise<SharedRun> {
  const run = code.length > MAX_CODE ? null : await unpacked(code);
  const { format, packs, seed, difficulty, options, unlocked } = isJsonObject(run)
    ? run
    : ({} as Record<string, Json>);
  if (Number(format) > LINK_FORMAT)
    throw new UserError(
      'future-format',
      t('This link comes from a newer Rollforge. Update Rollforge to open it.'),
    );
  const isWhole =
    format === LINK_FORMAT &&
    Number.isFinite(seed) &&
    isJsonObject(options ?? {}) &&
    [packs, [difficulty ?? ''], unlocked ?? []].every(isTextList);
  if (!isWhole) {
    const message = t(
      'This link is damaged: part of it is missing or changed. Ask for it again, and copy all of it.',
    );
    throw new UserError('bad-link', message);
  }
  refuseMissing(contentFor(content, game), [difficulty ?? '', options ?? {}]);
  const [theirs, ours] = [packs as string[], packsOf(content, game)];
  return {
    setup: {
      game,
      seed,
      ...(difficulty && { difficulty }),
      ...(options && { options }),
      ...(unlocked && { unlocked }),
    } as RunSetup,
    differences: [...theirs, ...ours].filter((pack) => theirs.includes(pack) !== ours.includes(pack)),
  };
}
