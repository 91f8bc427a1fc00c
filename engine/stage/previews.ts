// What a mode's view offers the editor: previews, thumbnails and map brushes for its kinds.
import type { Json, JsonObject } from '../core/json.ts';
import type { Content, Definition } from '../packs/content.ts';

/** What a Preact component returns, described here so that the package's types need no Preact. */
type Rendered = object | string | null;

/** A preview gets only content that has passed every check. While the mod has an error, that is the last that did. */
export interface PreviewProps<Fields = JsonObject> {
  definition: Definition<Fields>;
  /** The full id of the game in which the editor would playtest it, if there is one. */
  game: string | undefined;
  /** That game's content, which holds the definition. */
  content: Content;
  assetUrl(asset: string | undefined): string | undefined;
  /** Changes a field of the definition as the form would, in one undo step: `set(['path', 2, 'x'], 40)`. */
  set(path: readonly (string | number)[], value: Json): void;
  /** A button, with a definition's thumbnail and name, that opens it. `kind` may be a group of kinds. */
  link(kind: string, id: string, note?: string): Rendered;
}

/** A definition as it stands. It may be a template or half typed, so any field may be missing or of the wrong type. */
export interface ThumbnailProps {
  value: JsonObject;
  assetUrl(asset: Json | undefined): string | undefined;
  /** Another definition as it stands. */
  find(kind: string, id: Json | undefined): JsonObject | undefined;
}

/** How the map painter names and draws one character of a map. */
export interface Brush {
  character: string;
  label: string;
  /** Any CSS colour. */
  color: string;
  /** Walls are lightened, and markers show their character. A map has one start, so painting it moves it. */
  type: 'floor' | 'wall' | 'marker' | 'start';
  /** The address of a picture that fills the tile. */
  ground?: string;
  /** The address of a picture that stands on it. */
  prop?: string;
}

/** What a mode offers for one kind. `preview` and `thumbnail` are Preact components, and may use hooks. */
export interface KindPreview<Fields = JsonObject> {
  /** Shown beside the form, and drawn again after each edit. */
  preview?(props: PreviewProps<Fields>): Rendered;
  /** A square picture for lists, `var(--size)` wide. Without one, the editor shows the kind's picture or map. */
  thumbnail?(props: ThumbnailProps): Rendered;
  /** For a kind with an `x-map` field: what can be painted, the floor first. Without it, the annotation's legend. */
  brushes?(props: ThumbnailProps): Brush[];
  /** The view plays the sprite sheet of its `art`, so the editor offers to import one for it. */
  animated?: boolean;
}

/**
 * By kind.
 *
 * @example
 * export const previews: Previews = {
 *   towers: { preview: ({ definition, set }: PreviewProps<Tower>) => <Range of={definition} onDrag={set} /> },
 * };
 */
export type Previews = Readonly<Record<string, KindPreview<never>>>;
