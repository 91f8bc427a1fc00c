import type { Content, Definition } from '../../engine/packs/content.ts';
import type { ViewHost } from '../../engine/stage/view.ts';

/** A preview is given only content that has passed every check, so it may trust its fields. */
export interface PreviewProps<Fields = object> {
  definition: Definition<Fields>;
  content: Content;
  assetUrl: ViewHost['assetUrl'];
}
