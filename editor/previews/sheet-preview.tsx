import type { JSX } from 'preact';
import type { SheetDefinition } from '../../engine/packs/sheets/schema.ts';
import { spriteSheetFor } from '../../engine/site/asset-url.ts';
import type { PreviewProps } from '../../engine/stage/previews.ts';
import { t } from '../../engine/stage/text.ts';
import { AnimationPreview } from '../../engine/stage/ui/animation-preview.tsx';
import { useProject } from '../ui/context.ts';

/** Every animation of a sprite sheet, playing. */
export function SheetPreview({ definition }: PreviewProps<SheetDefinition>): JSX.Element | null {
  const sheet = spriteSheetFor(useProject().playable.value, definition.image);
  if (!sheet) return null;
  return (
    <div class="ed-animations">
      {[...sheet.animations].map(([name, { steps, ms }]) => (
        <figure key={name}>
          <AnimationPreview sheet={sheet} animation={name} size={104} />
          <figcaption>
            <strong>{name}</strong>
            <small>{t('{count} frames, {ms} ms', { count: steps.length, ms: Math.round(ms) })}</small>
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
