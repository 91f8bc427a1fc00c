import type { JSX } from 'preact';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { assetUrl } from '../../engine/stage/site/asset-url.ts';
import { nameOf } from '../model/names.ts';
import { useProject } from './context.ts';

/** A definition's picture or, if it has none, its initial ringed in its colour. */
export function Thumbnail({ record }: { record: DefinitionRecord }): JSX.Element {
  const { art, tint, color } = record.value();
  const url = assetUrl(useProject().loaded, typeof art === 'string' ? art : undefined);
  const shade = [tint, color].find(
    (value): value is string => typeof value === 'string' && CSS.supports('color', value),
  );
  return (
    <span class="ed-thumbnail" aria-hidden="true" style={{ '--shade': shade }}>
      {url ? <img src={url} alt="" loading="lazy" /> : <b data-initial={[...nameOf(record)][0]} />}
    </span>
  );
}
