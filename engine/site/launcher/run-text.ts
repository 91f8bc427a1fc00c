import { allOfKind, bareName, type Content } from '../../packs/content.ts';
import { t } from '../../stage/text.ts';
import type { SiteManifest } from '../manifest.ts';
import type { RunHeader } from '../storage/database.ts';

export function gameName(content: Content, game: string): string {
  const found = allOfKind(content, 'games').find(({ definition }) => definition.id === game);
  return String(found?.definition.name ?? bareName(game));
}

/** Such as "wave 12". */
export function progressText(modes: Readonly<SiteManifest['modes']>, { mode, outcome }: RunHeader): string {
  const unit = modes.find(({ id }) => id === mode)?.progressName ?? 'stage';
  return `${t(unit)} ${outcome.progress}`;
}
