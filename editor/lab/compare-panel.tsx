import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../engine/core/user-error.ts';
import { bareName, contentFor } from '../../engine/packs/content.ts';
import { Comparer } from '../../engine/runs/comparer.ts';
import type { Comparison } from '../../engine/runs/comparison.ts';
import { comparisonCsv } from '../../engine/runs/comparison-csv.ts';
import { planComparison } from '../../engine/runs/comparison-plan.ts';
import { findGame } from '../../engine/runs/simulate.ts';
import { ComparisonView } from '../../engine/site/comparison/comparison-view.tsx';
import { comparisonHtml } from '../../engine/site/comparison/report.tsx';
import type { Site } from '../../engine/site/site.ts';
import { t } from '../../engine/stage/text.ts';
import { useProject } from '../ui/context.ts';
import { Experiment } from './experiment.ts';
import { Exports, Introduction, Problem, Status } from './parts.tsx';
import { choicesOf, type Settings, SettingsForm } from './settings-form.tsx';

const SEEDS = { least: 1, usual: 200, most: 10_000 };

interface Attempt {
  comparer?: Comparer;
  experiment?: Experiment<Comparison>;
  refusal?: string;
}

/** `offered` is the full id of the game to show until one is chosen. */
export function ComparePanel({ site, offered }: { site: Site; offered: string }): JSX.Element {
  const project = useProject();
  const baseline = project.baseline.value.content;
  const modded = project.checked.value.status.loaded ? project.loaded.content : undefined;
  const games = site.modes.flatMap((mode) => choicesOf(baseline, mode, ['games']));
  const [chosen, choose] = useState<string>();
  const game = [chosen, offered].find((id) => games.some(([known]) => known === id)) ?? games[0]?.[0];

  // Each game keeps its own figures, and only the one on show plays on.
  const [attempts, setAttempts] = useState<Record<string, Attempt>>({});
  const { comparer, experiment, refusal } = attempts[game] ?? {};
  useEffect(() => () => experiment?.stop(), [experiment]);
  if (!game) return <p>{t('There is no game to compare your mod with.')}</p>;
  const { mode } = findGame(site.modes, baseline, game);

  function attempt({ simulation, runs }: Settings): Attempt {
    try {
      const seeds = Array.from({ length: runs }, (_, index) => index + 1);
      const plan = planComparison(mode, { baseline, modded: modded ?? baseline }, simulation, seeds);
      const next = new Comparer(plan, { early: true, earlier: comparer });
      return { comparer: next, experiment: new Experiment(next, mode.id, site.plugins) };
    } catch (error) {
      return { comparer, experiment, refusal: messageOf(error) };
    }
  }

  function start(settings: Settings): void {
    if (!modded) return;
    choose(game);
    setAttempts({ ...attempts, [game]: attempt(settings) });
  }

  const progress = experiment?.progress.value;
  const comparison = progress?.report;
  const running = progress?.state === 'running';
  const current = modded && contentFor(modded, game).packs;
  const stale = comparison && JSON.stringify(comparison.modded.packs) !== JSON.stringify(current);
  const values = { seeds: comparison?.runs.length ?? 0 };
  return (
    <>
      <SettingsForm
        games={games}
        game={game}
        mode={mode}
        content={modded ?? baseline}
        seeds={{ ...SEEDS, label: t('Seeds') }}
        optionsNote={t('These apply to both sides, except that the baseline never gets your new content.')}
        onGame={choose}
        onSubmit={start}
      >
        <button type="submit" class="primary" disabled={!modded}>
          {t('Compare')}
        </button>
        <button type="button" disabled={!running} onClick={() => experiment?.stop()}>
          {t('Stop')}
        </button>
        {progress && (
          <Status progress={progress}>
            {progress.state === 'finished' && t('Finished {seeds} seeds', values)}
            {progress.state === 'stopped' &&
              (values.seeds > 0 ? t('Stopped after {seeds} seeds', values) : t('Stopped'))}
          </Status>
        )}
        {comparison && !running && (
          <Exports
            name={`${bareName(game)}-balance`}
            formats={{
              HTML: () => comparisonHtml(comparison),
              CSV: () => comparisonCsv(comparison),
              JSON: () => JSON.stringify(comparison, null, 2),
            }}
          />
        )}
      </SettingsForm>
      <Problem
        message={modded ? (refusal ?? progress?.failure) : t("Fix your mod's errors to compare it.")}
      />
      {stale && (
        <p class="lab-stale">
          {t('Your mod has changed since these runs. Compare again to see its effect.')}
        </p>
      )}
      {comparison ? (
        <ComparisonView comparison={comparison} />
      ) : (
        <Introduction
          title={t('What does {mod} do to the balance?', { mod: project.packName(project.packId) })}
        >
          {t(
            'A bot plays the same seeds with and without your mod. You see how often it wins, where it loses and what carried it, as the runs come in.',
          )}
        </Introduction>
      )}
    </>
  );
}
