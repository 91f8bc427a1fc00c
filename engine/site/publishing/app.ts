// One game as an app of its own: a zip for itch.io or any file host, which installs on a phone and plays offline.
import { zipSync } from 'fflate';
import { allOfKind, contentFor } from '../../packs/content.ts';
import type { LoadedPacks } from '../../packs/loaded.ts';
import type { PackSource } from '../../packs/source.ts';
import { assetUrl } from '../asset-url.ts';
import type { SiteManifest } from '../manifest.ts';
import { addOfflineWorker } from './offline.ts';
import { jsonBytes, Publication, type SiteFiles } from './publication.ts';

/** The site whose pages, plugins and validators the app is made of. */
export interface AppHost {
  manifest: SiteManifest;
  /** As in `FILE_LIST`. */
  names: readonly string[];
  read(name: string): Promise<Uint8Array>;
  /** A square SVG as a PNG of this width. */
  rasterise(svg: string, size: number): Promise<Uint8Array>;
}

export interface AppContents {
  game: string;
  /** What browsers keep its saves under. */
  id: string;
  /** The packs that it needs, loaded by themselves. */
  loaded: LoadedPacks;
  isShipped(source: PackSource): boolean;
}

const BACKGROUND = '#110e15';
const ICON_SIZES = [192, 512];
const DIE =
  '<rect x="22" y="22" width="56" height="56" rx="14" fill="#c62f3b"/>' +
  '<path d="M38 38h.1M50 50h.1M62 62h.1" stroke="#fff" stroke-width="12" stroke-linecap="round"/>';

const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
const asHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
const iconName = (size: number): string => `icon-${size}.png`;

/** The game's `icon`, or else the middle of its cover, or else a die. */
export function iconOf(loaded: LoadedPacks, game: string): string {
  const content = contentFor(loaded.content, game);
  const { icon, art } = definitionOf(loaded, game);
  const url = assetUrl({ ...loaded, content }, (icon ?? art) as string | undefined);
  const picture =
    url && `<image href="${url}" width="100" height="100" preserveAspectRatio="xMidYMid slice"/>`;
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 100 100">' +
    `<path d="M0 0h100v100H0z" fill="${BACKGROUND}"/>${picture ?? DIE}</svg>`
  );
}

const definitionOf = ({ content }: LoadedPacks, game: string): Record<string, unknown> =>
  allOfKind(contentFor(content, game), 'games').filter(({ definition }) => definition.id === game)[0]
    .definition;

/** The player's page and all that it names, which leaves out the editor. */
async function pageFiles({ manifest, names, read }: AppHost): Promise<SiteFiles> {
  const files: SiteFiles = new Map();
  const unread = new Set(names.filter((name) => name !== 'editor.html'));
  async function takeNamedIn(text: string): Promise<void> {
    const named = [...unread].filter(
      (name) => text.includes(name.replace('assets/', '')) && unread.delete(name),
    );
    await Promise.all(
      named.map(async (name) => {
        const bytes = await read(name);
        files.set(name, bytes);
        if (/\.(html|js|css)$/.test(name)) await takeNamedIn(decode(bytes));
      }),
    );
  }
  await takeNamedIn(`index.html licenses.txt ${JSON.stringify(manifest)}`);
  return new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
}

function namedPage(page: string, name: string, description: string): string {
  const head = [
    `<title>${asHtml(name)}</title>`,
    `<meta name="description" content="${asHtml(description)}">`,
    `<meta name="theme-color" content="${BACKGROUND}">`,
    '<link rel="manifest" href="app.webmanifest">',
    ...['icon', 'apple-touch-icon'].map((rel) => `<link rel="${rel}" href="${iconName(ICON_SIZES[0])}">`),
  ];
  return page.replace(/<title>.*\n<link rel="icon".*/, () => head.join('\n'));
}

/** The zip, with `index.html` at its top. The same game always gives the same bytes, but for its icons' encoder. */
export async function buildApp(
  host: AppHost,
  { game, id, loaded, isShipped }: AppContents,
): Promise<Uint8Array> {
  const { name, description = '' } = definitionOf(loaded, game) as { name: string; description?: string };
  const files = await pageFiles(host);
  const page = namedPage(decode(files.get('index.html') as Uint8Array), name, description);
  files.set('index.html', new TextEncoder().encode(page));
  for (const size of ICON_SIZES) files.set(iconName(size), await host.rasterise(iconOf(loaded, game), size));
  const icons = ICON_SIZES.map((size) => ({
    src: iconName(size),
    sizes: `${size}x${size}`,
    type: 'image/png',
  }));
  const look = { display: 'fullscreen', background_color: BACKGROUND, theme_color: BACKGROUND, icons };
  files.set(
    'app.webmanifest',
    jsonBytes({ name, description, start_url: 'index.html', scope: './', ...look }),
  );

  const packs = loaded.packs.map(({ source, manifest }) => ({
    key: manifest?.id ?? '',
    source: { label: manifest?.id ?? '', files: source.files },
    shipped: isShipped(source),
    writable: false,
  }));
  const mods = packs.filter(({ shipped }) => !shipped).map(({ key }) => key);
  const settings = { id, live: false, games: [game], offers: { games: [game], mods }, app: { game, name } };
  new Publication(files, { ...host.manifest, ...settings }).setPacks(packs, loaded);
  addOfflineWorker(files);
  return zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1, 12) });
}
