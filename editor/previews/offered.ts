// What each mode's view offers for its kinds, fetched when the editor first shows one of them.
import { type Signal, signal } from '@preact/signals';
import { messageOf } from '../../engine/core/user-error.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { assetUrl } from '../../engine/site/asset-url.ts';
import { notify } from '../../engine/site/notices.tsx';
import type { KindPreview, Previews, ThumbnailProps } from '../../engine/stage/previews.ts';
import { t } from '../../engine/stage/text.ts';
import type { Project } from '../model/project.ts';

const byMode = new Map<string, Signal<Previews | undefined>>();

async function load({ views }: Project['site'], mode: string): Promise<Previews> {
  try {
    const view = Object.hasOwn(views, mode) ? await views[mode]() : undefined;
    return (await view?.previews?.()) ?? {};
  } catch (error) {
    notify(t('The previews of "{mode}" could not be loaded: {cause}', { mode, cause: messageOf(error) }));
    return {};
  }
}

/** Undefined until they have loaded. A component that asks is drawn again then. */
export function previewsOf(project: Project, mode: string): Previews | undefined {
  const previews = byMode.get(mode) ?? signal<Previews>();
  if (!byMode.has(mode)) {
    byMode.set(mode, previews);
    void load(project.site, mode).then((loaded) => {
      previews.value = loaded;
    });
  }
  return previews.value;
}

export function offeredFor(
  project: Project,
  record: Pick<DefinitionRecord, 'kind' | 'mode'>,
): KindPreview<never> | undefined {
  const previews = previewsOf(project, project.modeOf(record)?.id ?? '');
  return previews && (previews[record.kind] ?? {});
}

/** The kinds whose `art` a mode animates. */
export const animatedKinds = (project: Project, mode: string): string[] =>
  Object.entries(previewsOf(project, mode) ?? {}).flatMap(([kind, { animated }]) => (animated ? [kind] : []));

export const thumbnailProps = (
  project: Project,
  record: Pick<DefinitionRecord, 'value'>,
): ThumbnailProps => ({
  value: record.value(),
  assetUrl: (asset) => (typeof asset === 'string' ? assetUrl(project.loaded, asset) : undefined),
  find: (kind, id) => (typeof id === 'string' ? project.find([kind], id)?.value() : undefined),
});
