// How definitions and achievements look in the profile's views.
import type { ComponentChildren, JSX } from 'preact';
import { bareName, definitionsOf } from '../../packs/content.ts';
import type { Holder } from '../../runs/language/schema/holder.ts';
import type { ProgressPlan, unlocksOf } from '../../runs/profile/plan.ts';
import type { ViewHost } from '../view.ts';
import './progress.css';

export interface Looks {
  host: Pick<ViewHost, 'profile' | 'assetUrl'>;
  /** Nothing for a definition that its `art` shows well enough. */
  picture?(kind: string, id: string): ComponentChildren;
  /** Nothing for one that its `description` tells of. */
  describe?(kind: string, id: string): string | undefined;
}

export const nameOf = ({ name, id }: Holder): string => name ?? bareName(id);

export const dayText = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });

export function unlockedNames(
  { content, mode }: ProgressPlan,
  unlocks: ReturnType<typeof unlocksOf>,
): string {
  return unlocks
    .map(({ kind, id }) => nameOf(definitionsOf<Holder>(content, mode, kind)[id] ?? { id }))
    .join(', ');
}

export function Portrait({ kind, of, looks }: { kind: string; of: Holder; looks: Looks }): JSX.Element {
  const url = looks.host.assetUrl(of.art);
  return (
    <span class="progress-picture" aria-hidden="true">
      {looks.picture?.(kind, of.id) || (url ? <img src={url} alt="" loading="lazy" /> : [...nameOf(of)][0])}
    </span>
  );
}

/** An achievement's art, or else a cup. */
export function Medal({ url }: { url: string | undefined }): JSX.Element {
  return (
    <span class="progress-picture progress-medal" aria-hidden="true">
      {url ? (
        <img src={url} alt="" />
      ) : (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M7 3h10v6a5 5 0 0 1-4 4.9V18h3.5v3h-9v-3H11v-4.1A5 5 0 0 1 7 9z" fill="currentColor" />
          <path
            d="M7 5.5H3.5Q3.5 11 8 11m9-5.5h3.5Q20.5 11 16 11"
            fill="none"
            stroke="currentColor"
            stroke-width="1.5"
          />
        </svg>
      )}
    </span>
  );
}
