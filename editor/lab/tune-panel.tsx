import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../engine/core/user-error.ts';
import { bareName, contentFor } from '../../engine/packs/content.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { findGame } from '../../engine/runs/simulate.ts';
import { TUNING_RUNS, type Tuning } from '../../engine/runs/tuning/tuner.ts';
import { tuningHtml } from '../../engine/site/comparison/report.tsx';
import { TuningView } from '../../engine/site/comparison/tuning-view.tsx';
import type { Site } from '../../engine/site/site.ts';
import { t } from '../../engine/stage/text.ts';
import { numbersIn, tunerFor, withNumber } from '../model/tuning.ts';
import { useProject } from '../ui/context.ts';
import { Experiment } from './experiment.ts';
import { keyOf, NumberFields, readNumberFields, tunablesIn } from './number-fields.tsx';
import { Exports, Introduction, Problem, Status } from './parts.tsx';
import { choicesOf, type Settings, SettingsForm } from './settings-form.tsx';

interface Attempt {
  experiment?: Experiment<Tuning>;
  refusal?: string;
  /** The game's packs that it speaks for: as they were tuned, and with the proposal written. */
  validFor: string[];
}

interface Props {
  site: Site;
  /** The game and the definition to show until others are chosen. */
  offered: string;
  subject: DefinitionRecord | undefined;
  shown: boolean;
}

export function TunePanel({ site, offered, subject, shown }: Props): JSX.Element {
  const project = useProject();
  const { status } = project.checked.value;
  const { content } = project.playable.value;
  const games = site.modes.flatMap((mode) => choicesOf(content, mode, ['games']));
  const [chosen, choose] = useState<{ game?: string; key?: string; dotted?: string }>({});
  const game = [chosen.game, offered].find((id) => games.some(([known]) => known === id)) ?? games[0]?.[0];
  const mode = game ? findGame(site.modes, content, game).mode : undefined;
  // Listing them takes a while, which typing in a form must not wait for.
  const tunables = useMemo(
    () => (mode ? tunablesIn(contentFor(content, game), mode, game, project.packId) : []),
    [shown && content, game],
  );
  const named = (key: string | undefined) => tunables.find((tunable) => keyOf(tunable) === key);
  const tunable = named(chosen.key) ?? named(subject && keyOf(subject)) ?? tunables[0];
  const record = tunable && project.playable.value.definition(tunable.kind, tunable.id);
  const numbers = numbersIn(record?.value());
  const number = numbers.find(({ dotted }) => dotted === chosen.dotted) ?? numbers[0];

  // Each number keeps its own result, and only the one on show plays on.
  const [attempts, setAttempts] = useState<Record<string, Attempt>>({});
  const about = [game, record && keyOf(record), number?.dotted].join(' ');
  const { experiment, refusal, validFor = [] } = attempts[about] ?? {};
  const keep = (attempt: Attempt): void => setAttempts({ ...attempts, [about]: attempt });
  useEffect(() => () => experiment?.stop(), [experiment]);
  if (!mode || !record || !number) return <p>{t('There is no game with a number to tune.')}</p>;

  const packs = (): string => JSON.stringify(contentFor(project.playable.value.content, game).packs);

  const start = ({ simulation, runs, data }: Settings): void => {
    if (!status.loaded) return;
    choose({ game, key: keyOf(record), dotted: number.dotted });
    try {
      const request = { record, dotted: number.dotted, simulation, seed: 1, runs, ...readNumberFields(data) };
      keep({
        experiment: new Experiment(tunerFor(project, request), mode.id, site.plugins),
        validFor: [packs()],
      });
    } catch (error) {
      keep({ experiment, validFor, refusal: messageOf(error) });
    }
  };

  const progress = experiment?.progress.value;
  const tuning = progress?.report;
  const running = progress?.state === 'running';
  const stale = tuning && !validFor.includes(packs());
  const proposed = tuning?.verdict && tuning.proposal?.value;
  const isWritten = proposed === number.value;

  const write = (value: number): void => {
    if (isWritten || !status.loaded) return;
    project.edit(t('Tune {path}', { path: number.dotted }), () =>
      withNumber(project, record, number.dotted)(value),
    );
    if (!stale) keep({ experiment, validFor: [...validFor, packs()] });
  };

  return (
    <>
      <SettingsForm
        games={games}
        game={game}
        mode={mode}
        content={content}
        seeds={{ ...TUNING_RUNS, label: t('Seeds a value') }}
        onGame={(id) => choose({ game: id })}
        onSubmit={start}
        above={
          <NumberFields
            mode={mode}
            tunables={tunables}
            record={record}
            number={number}
            onChoose={(key, dotted) => choose({ game, key, dotted })}
          />
        }
      >
        <button type="submit" class="primary" disabled={!status.loaded}>
          {t('Tune')}
        </button>
        <button type="button" disabled={!running} onClick={() => experiment?.stop()}>
          {t('Stop')}
        </button>
        {progress && (
          <Status progress={progress}>
            {progress.state === 'finished' && t('Finished')}
            {progress.state === 'stopped' && t('Stopped')}
          </Status>
        )}
        {tuning?.verdict && (
          <Exports
            name={`${bareName(record.id)}-tuning`}
            formats={{ HTML: () => tuningHtml(tuning), JSON: () => JSON.stringify(tuning, null, 2) }}
          />
        )}
      </SettingsForm>
      <Problem
        message={status.loaded ? (refusal ?? progress?.failure) : t("Fix your mod's errors to tune it.")}
      />
      {stale && (
        <p class="lab-stale">{t('Your mod has changed since these runs. Tune again to allow for that.')}</p>
      )}
      {tuning && (running || tuning.points.length > 0) ? (
        <TuningView tuning={tuning} stopped={!running && !tuning.verdict}>
          {proposed !== undefined && (
            // It is never disabled, which would drop the focus that has just pressed it.
            <button
              type="button"
              class={tuning.verdict === 'confirmed' && !isWritten ? 'primary' : ''}
              aria-disabled={isWritten || !status.loaded}
              aria-live="polite"
              onClick={() => write(proposed)}
            >
              {isWritten
                ? t('Your mod has {value}', { value: proposed })
                : t('Write {value} to your mod', { value: proposed })}
            </button>
          )}
        </TuningView>
      ) : (
        <Introduction title={t('Which value wins as often as you want?')}>
          {t(
            'Choose a number and a target. A bot plays values across the range, and the lab proposes one and confirms it on fresh seeds. Your mod changes only if you agree.',
          )}
        </Introduction>
      )}
    </>
  );
}
