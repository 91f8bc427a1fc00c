import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import type { Site } from '../../engine/site/site.ts';
import { t } from '../../engine/stage/text.ts';
import { gameFor } from '../playtest/playtest.ts';
import { useProject } from '../ui/context.ts';
import { ComparePanel } from './compare-panel.tsx';
import { TunePanel } from './tune-panel.tsx';
import '../../engine/site/comparison/comparison.css';
import '../../engine/site/comparison/tuning.css';
import './lab.css';

interface Props {
  site: Site;
  shown: boolean;
  /** The definition that was last open. */
  subject: DefinitionRecord | undefined;
}

/** A panel stays mounted once it has been seen, so that its bots play on. */
export function Lab({ site, shown, subject }: Props): JSX.Element {
  const project = useProject();
  const game = gameFor(project, subject);
  const offered = game?.id ?? '';
  // A game that only the mod has cannot be compared with anything.
  const [first] = useState(game && project.owns(game) ? 'tune' : 'compare');
  const [chosen, choose] = useState<string>();
  const panel = chosen ?? first;
  const panels = { compare: t('With and without the mod'), tune: t('Tune a number') };
  return (
    <div class="lab">
      <nav class="ed-segments" aria-label={t('Balance lab')}>
        {Object.entries(panels).map(([name, label]) => (
          <button key={name} type="button" aria-pressed={panel === name} onClick={() => choose(name)}>
            {label}
          </button>
        ))}
      </nav>
      <div class="lab-panel" hidden={panel !== 'compare'}>
        <ComparePanel site={site} offered={offered} />
      </div>
      <div class="lab-panel" hidden={panel !== 'tune'}>
        {(chosen || first === 'tune') && (
          <TunePanel site={site} offered={offered} subject={subject} shown={shown && panel === 'tune'} />
        )}
      </div>
    </div>
  );
}
