// Browsers keep a site's saves under its id, so it must outlast both the address and the export.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { SiteManifest } from '../../engine/site/manifest.ts';
import { defaultSiteId, type SiteContents } from '../../engine/site/publishing/site-id.ts';

export function parseSiteId(text: string): string {
  if (/^[\w.+-]{1,200}$/.test(text)) return text;
  throw new InvalidArgumentError('Use up to 200 letters, digits, dots, hyphens and plus signs.');
}

/** Games and mods may have been added, but an earlier site that shares none of its mods was another. */
function isSameSite(earlier: SiteManifest['offers'], { games, mods }: SiteContents): boolean {
  if (!Array.isArray(earlier?.games) || !Array.isArray(earlier.mods)) return false;
  if (!earlier.games.every((game) => games.includes(game))) return false;
  return earlier.mods.length > 0
    ? earlier.mods.some((mod) => mods.includes(mod))
    : earlier.games.length === games.length;
}

/** The id of the earlier export in `folder`, if that was of the same site; or else the default. */
export async function siteIdFor(folder: string, contents: SiteContents): Promise<string> {
  const earlier: Partial<SiteManifest> | null = await readFile(join(folder, 'site.json'), 'utf8')
    .then(JSON.parse)
    .catch(() => null);
  return typeof earlier?.id === 'string' && isSameSite(earlier.offers, contents)
    ? earlier.id
    : defaultSiteId(contents);
}
