import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../engine/stage/text.ts';
import { playtest } from '../playtest/playtest.ts';
import { openPanes, PANES, type Pane, solePane } from './show.ts';

interface PanesProps {
  /** The picture, title and actions. */
  header: ComponentChildren;
  form: ComponentChildren;
  preview?: ComponentChildren;
  yaml: ComponentChildren;
}

/** A form with its preview and its text beside it. The author chooses which of them show. */
export function Panes({ header, ...panes }: PanesProps): JSX.Element {
  const labels = { form: t('Form'), preview: t('Preview'), yaml: t('YAML') };
  const offered = PANES.filter((pane) => panes[pane]);
  const wanted = playtest.value ? [solePane.value] : openPanes.value;
  const chosen = offered.filter((pane) => wanted.includes(pane));
  const shown = chosen.length > 0 ? chosen : offered.slice(0, 1);
  const toggle = (pane: Pane): void => {
    if (playtest.value) solePane.value = pane;
    else if (!shown.includes(pane)) openPanes.value = [...openPanes.value, pane];
    else if (shown.length > 1) openPanes.value = openPanes.value.filter((other) => other !== pane);
  };
  return (
    <div class="ed-page" data-beside-game>
      <header class="ed-page-head">
        {header}
        <fieldset class="ed-segments" aria-label={t('Panes')}>
          {offered.map((pane) => (
            <button type="button" key={pane} aria-pressed={shown.includes(pane)} onClick={() => toggle(pane)}>
              {labels[pane]}
            </button>
          ))}
        </fieldset>
      </header>
      <div class="ed-panes" data-panes={shown.join(' ')}>
        {shown.map((pane) => (
          <section
            key={pane}
            class={`ed-pane-${pane}`}
            aria-label={labels[pane]}
            tabIndex={pane === 'preview' ? 0 : undefined}
          >
            {panes[pane]}
          </section>
        ))}
      </div>
    </div>
  );
}
