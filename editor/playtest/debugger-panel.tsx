import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../engine/core/user-error.ts';
import type { Content } from '../../engine/packs/content.ts';
import { definitionsOf } from '../../engine/packs/content.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { asSchema } from '../../engine/packs/schema-node.ts';
import { effectsOf } from '../../engine/rules/vocabulary.ts';
import { t } from '../../engine/stage/text.ts';
import { labelOf, nameOf } from '../model/names.ts';
import { go } from '../shell/route.ts';
import { withPlayer } from '../tests/remote.ts';
import { useMods, useProject } from '../ui/context.ts';
import { Gallery, tilesOf } from '../ui/gallery.tsx';
import { Icon } from '../ui/icon.tsx';
import { closeModal, Modal, openModal } from '../ui/modal.tsx';
import { wordsOfMode } from '../words/wording.ts';
import type { Debugger } from './debugger.ts';
import { momentOf, RuleList, TraceList, VariableList } from './debugger-lists.tsx';
import { type Kept, keepAsTest } from './keep-test.ts';
import { Narrator } from './narrator.ts';

export const DEBUGGER_BOX = 'ed-debugger';

/** The effect that puts one of each kind into a run. */
function giversOf({ model: { mode, support } }: Debugger): Map<string, string> {
  const effects = effectsOf(mode.vocabulary);
  const kindsOf = (name: string) =>
    asSchema(effects.get(name)?.arguments ?? {}).properties?.id?.['x-ref'] ?? [];
  return new Map(
    (support.rules ? ['create', 'attach'] : []).flatMap((name) =>
      kindsOf(name).map((kind) => [kind, name] as const),
    ),
  );
}

interface PanelProps {
  link: Debugger;
  record: DefinitionRecord | undefined;
  /** What reaches the game that is being played. */
  content: Content;
}

export function DebuggerPanel({ link, record, content }: PanelProps): JSX.Element {
  const [project, { site }] = [useProject(), useMods()];
  const { model } = link;
  const words = wordsOfMode(model.mode);
  const narrator = useMemo(() => new Narrator(project, model, words), [words, content]);
  const [keeping, setKeeping] = useState<{ busy?: boolean; kept?: Kept; fault?: string }>({});
  const report = link.latest.value;
  const givers = useMemo(() => giversOf(link), [link]);
  const canGive = ({ kind, id }: DefinitionRecord): boolean =>
    givers.has(kind) && Object.hasOwn(definitionsOf(content, model.id, kind), id);
  const give = ({ kind, id }: DefinitionRecord): void =>
    link.ask({ type: 'do', call: { [givers.get(kind) ?? '']: { id } } });

  const chooseGift = (): void => {
    const records = project.candidates([...givers.keys()], model.id).filter(canGive);
    const byKey = new Map(records.map((one) => [`${one.kind}/${one.id}`, one]));
    const tiles = [...byKey]
      .sort(([, a], [, b]) => Number(project.owns(b)) - Number(project.owns(a)))
      .map(([id, one]) => ({ ...tilesOf(project, [one])[0], id, note: project.specOf(one)?.singular }));
    const choose = (key: string): void => {
      closeModal();
      give(byKey.get(key) as DefinitionRecord);
    };
    openModal(
      <Modal title={t('Put into play')} wide>
        <Gallery label={t('Put into play')} tiles={tiles} onChoose={choose} />
      </Modal>,
    );
  };
  const keep = (): void => {
    if (keeping.busy) return;
    setKeeping({ busy: true });
    withPlayer(site.plugins, (ask) => keepAsTest(project, ask, link, record)).then(
      (kept) => setKeeping({ kept }),
      (error) => setKeeping({ fault: messageOf(error) }),
    );
  };

  const { busy, kept, fault } = keeping;
  const inVain = link.inVain.value;
  const failures: Record<string, string> = {
    do: t('That changed nothing. There may be no room.'),
    step: t('Nothing came of that step.'),
  };
  const lists = { link, narrator, record };
  const hasRules = Object.keys(record?.value().rules ?? {}).length > 0;
  const rulesTitle = record ? t('Rules of {name}', { name: nameOf(record) }) : t('Rules');
  const columns: [string, JSX.Element][] = [
    [
      rulesTitle,
      <RuleList key="rules" {...lists} give={record && canGive(record) ? () => give(record) : undefined} />,
    ],
    [t('Trace'), <TraceList key="trace" {...lists} />],
    [t('Variables'), <VariableList key="variables" {...lists} />],
  ];
  return (
    <section class="ed-debugger" id={DEBUGGER_BOX} aria-label={t('Debugger')} data-beside-game>
      <div class="ed-debugger-bar">
        {report?.realTime && (
          <button
            type="button"
            data-press="repeat"
            onClick={() => link.ask({ type: 'hold', held: !report.held })}
          >
            <Icon name={report.held ? 'play' : 'pause'} />
            {report.held ? t('Resume') : t('Pause')}
          </button>
        )}
        <button
          type="button"
          title={report?.realTime ? t('Plays one tick') : t('Lets a bot make the next move')}
          onClick={() => link.ask({ type: 'step', toRule: false })}
        >
          <Icon name="next" />
          {t('Step')}
        </button>
        <button
          type="button"
          title={t('Plays on until one of these rules hears its event')}
          onClick={() => link.ask({ type: 'step', toRule: true })}
        >
          <Icon name="skip" />
          {t('Next rule')}
        </button>
        {givers.size > 0 && (
          <button type="button" aria-haspopup="dialog" onClick={chooseGift}>
            <Icon name="add" />
            {t('Give…')}
          </button>
        )}
        <button type="button" data-press="once" disabled={!report} aria-busy={busy} onClick={keep}>
          <Icon name="check" />
          {t('Keep as a test')}
        </button>
        <span class="ed-debugger-news" role="status">
          {(inVain && failures[inVain]) || fault || (busy && t('Playing the scene again…'))}
          {kept && !inVain && (
            <>
              {kept.fired === 0 && hasRules ? t('Kept, with no rule firing:') : t('Kept:')}{' '}
              <button
                type="button"
                class="ed-link"
                onClick={() => go({ name: 'test', file: kept.file, id: kept.id })}
              >
                {labelOf(kept.id)}
              </button>
            </>
          )}
        </span>
        {report && <small>{momentOf(link, report.at)}</small>}
      </div>
      {columns.map(([title, list], index) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keys must reach
        <section key={index} class="ed-debugger-list" aria-label={title} tabIndex={0}>
          <h2>{title}</h2>
          {list}
        </section>
      ))}
    </section>
  );
}
