import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import Type from 'typebox';
import type { JsonObject } from '../../engine/core/json.ts';
import { contentFor } from '../../engine/packs/content.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { fields, ref } from '../../engine/packs/schema.ts';
import { asSchema } from '../../engine/packs/schema-node.ts';
import type { AnyMode, RunSetup } from '../../engine/runs/mode.ts';
import { GameFrame } from '../../engine/site/game-frame.tsx';
import type { Site } from '../../engine/site/site.ts';
import { preference } from '../../engine/stage/preferences.ts';
import { t } from '../../engine/stage/text.ts';
import { Form } from '../../engine/stage/ui/form.tsx';
import { Fields } from '../forms/field.tsx';
import { FormContext, valueForm } from '../forms/form-model.ts';
import { Mention } from '../forms/pickers.tsx';
import { nameOf } from '../model/names.ts';
import { testModelsOf } from '../model/pack-tests.ts';
import type { Project } from '../model/project.ts';
import { route } from '../shell/route.ts';
import { useShortcuts } from '../shell/use-shortcuts.ts';
import { useProject } from '../ui/context.ts';
import { Icon } from '../ui/icon.tsx';
import { Debugger } from './debugger.ts';
import { DEBUGGER_BOX, DebuggerPanel } from './debugger-panel.tsx';
import { castOf, playtest, stopPlaytest } from './playtest.ts';

const modeOf = (project: Project, game: string): AnyMode | undefined =>
  project.modeOf(project.loaded.definition('games', game) ?? { kind: 'games', mode: undefined });

/** The run's own choices and its mode's options, as one form. */
function SetupForm({ setup, onStart }: { setup: RunSetup; onStart(setup: RunSetup): void }): JSX.Element {
  const project = useProject();
  const { options, game, ...run } = setup;
  const [value, setValue] = useState<JsonObject>({ ...run, ...options });
  const mode = modeOf(project, game);
  const schema = fields({
    seed: Type.Integer({ minimum: 0, description: t('The same seed gives the same luck.') }),
    ...(mode?.kinds.difficulties && {
      difficulty: Type.Optional(ref('difficulties', t('Left out, the game’s own.'))),
    }),
    ...mode?.options.properties,
  });
  const start = (): void => {
    const { seed, difficulty, ...chosen } = value;
    onStart({
      game,
      seed: Math.trunc(Number(seed)) || 1,
      options: chosen,
      ...(difficulty ? { difficulty: String(difficulty) } : {}),
    });
  };
  return (
    <Form class="ed-setup ed-form" data-beside-game aria-label={t('Playtest options')} onSubmit={start}>
      <FormContext value={valueForm(value, mode?.id, setValue)}>
        <Fields shape={{ schema: asSchema(schema) }} path={[]} value={value} />
      </FormContext>
      <button type="submit" class="primary">
        {t('Start with these')}
      </button>
    </Form>
  );
}

function Cast({ setup }: { setup: RunSetup }): JSX.Element {
  const project = useProject();
  const game = project.loaded.definition('games', setup.game);
  return (
    <div class="ed-cast">
      <strong>{game ? nameOf(game) : setup.game}</strong>
      {castOf(modeOf(project, setup.game), setup).map((member, index) => (
        <span key={index}>
          <Mention {...member} />
        </span>
      ))}
    </div>
  );
}

const debuggerOpen = preference('editor-debugger', false);

/** The definition that was last open, if it is one of this mode's. */
function useEdited(mode: AnyMode | undefined): DefinitionRecord | undefined {
  const { page } = route.value;
  const last = useRef<{ kind: string; id: string }>(undefined);
  if (page.name === 'definition') last.current = page;
  if (page.name === 'start') last.current = undefined;
  const { loaded } = useProject();
  const record = last.current && loaded.definition(last.current.kind, last.current.id);
  return record?.mode === mode?.id ? record : undefined;
}

/** The real game, with the draft loaded. Each edit that checks out reaches the run in progress. */
export function PlaytestPanel({ site, setup }: { site: Site; setup: RunSetup }): JSX.Element {
  const project = useProject();
  const { status } = project.checked.value;
  const [choosing, setChoosing] = useState(false);
  const run = useMemo(() => Symbol(), [setup]);
  const mode = modeOf(project, setup.game);
  const model = testModelsOf(project.site.modes)?.find(({ id }) => id === mode?.id);
  const link = useMemo(() => model && new Debugger(model), [run, model]);
  const record = useEdited(mode);
  const content = contentFor(project.playable.value.content, setup.game);
  const isDebugging = debuggerOpen.value;
  const { packId } = project;
  useLayoutEffect(() => {
    link?.watch({
      pack: packId,
      subject: record && { kind: record.kind, id: record.id },
      values: isDebugging,
    });
  }, [link, packId, record?.kind, record?.id, isDebugging]);
  // The frame's effect comes first, so the run has told all that it did under the old rules.
  useLayoutEffect(() => link?.follow(content), [link, content]);
  useShortcuts({
    b() {
      debuggerOpen.value = true;
      requestAnimationFrame(() => document.querySelector<HTMLElement>(`#${DEBUGGER_BOX} button`)?.focus());
    },
  });
  // The game hears the keys only while no control of the editor has them.
  useLayoutEffect(() => (document.activeElement as HTMLElement | null)?.blur(), [setup]);
  const start = (next: RunSetup): void => {
    setChoosing(false);
    playtest.value = next;
  };
  return (
    <section class="ed-playtest" aria-label={t('Playtest')}>
      <div class="ed-playtest-bar">
        <Cast setup={setup} />
        <span class="ed-live" data-live={status.loaded}>
          {status.loaded ? t('Edits apply live') : t('Waiting for a fix')}
        </span>
        <button
          type="button"
          title="Ctrl+B"
          aria-expanded={isDebugging}
          onClick={() => {
            debuggerOpen.value = !isDebugging;
          }}
        >
          <Icon name="bug" />
          {t('Debugger')}
        </button>
        <button type="button" aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
          <Icon name="sliders" />
          {t('Options')}
        </button>
        <button type="button" onClick={() => start({ ...setup })}>
          <Icon name="reset" />
          {t('Restart')}
        </button>
        <button type="button" onClick={stopPlaytest}>
          <Icon name="stop" />
          {t('Stop')}
        </button>
      </div>
      {choosing && <SetupForm setup={setup} onStart={start} />}
      <div class="ed-game">
        {link && (
          <GameFrame
            debug={link}
            key={run}
            site={site}
            loaded={project.playable.value}
            game={setup.game}
            opening={{ kind: 'new', setup }}
            exit={stopPlaytest}
          />
        )}
      </div>
      {link && isDebugging && <DebuggerPanel key={run} link={link} record={record} content={content} />}
    </section>
  );
}
