import { basename } from 'node:path';
import type { SiteManifest } from '../../engine/site/manifest.ts';
import type { SiteFiles } from '../../engine/site/publishing/publication.ts';

/** Adds the plugins to a site's files, built once for its pages and once for their workers. */
export async function publishPlugins(
  paths: readonly string[],
  files: SiteFiles,
  debug: boolean,
): Promise<Pick<SiteManifest, 'plugins' | 'pagePlugins'>> {
  if (paths.length === 0) return { plugins: [] };
  const { bundlePlugins } = await import('./bundle.ts');
  const page = await bundlePlugins(paths, 'page', debug);
  const worker = await bundlePlugins(paths, 'worker', debug);
  const addressOf = ({ path }: { path: string }): string => `assets/${basename(path)}`;
  for (const file of [...page.files, ...worker.files]) files.set(addressOf(file), file.contents);
  return {
    plugins: [addressOf(worker.script)],
    pagePlugins: { script: addressOf(page.script), styles: page.styles },
  };
}
