import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../engine/stage/text.ts';
import { type Problem, wordsOf } from '../model/problems.ts';
import type { Autosave } from '../storage/autosave.ts';
import { TestStatus } from '../tests/test-status.tsx';
import { useProject } from '../ui/context.ts';
import { Icon } from '../ui/icon.tsx';
import { Prose } from '../ui/prose.tsx';
import { showLine } from './show.ts';

const MOST_LISTED = 100;

export const problemsOpen = signal(false);

function ProblemButton({ problem }: { problem: Problem }): JSX.Element {
  const project = useProject();
  return (
    <button
      type="button"
      class="ed-problem-link"
      data-severity={problem.severity}
      onClick={() => showLine(project, problem)}
    >
      <Icon name="alert" />
      <span class="ed-ellipsis">
        <Prose text={wordsOf(problem)} />
      </span>
      <small>
        {problem.file}:{problem.line}
      </small>
    </button>
  );
}

function summaryOf(problems: readonly Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  const counts = [
    errors > 0 && (errors === 1 ? t('1 error') : t('{errors} errors', { errors })),
    warnings > 0 && (warnings === 1 ? t('1 warning') : t('{warnings} warnings', { warnings })),
  ];
  return counts.filter(Boolean).join(', ') || t('No problems');
}

function saveWords({ state, conflicts, rivals, home, isStored }: Autosave): string {
  if (state.value.kind === 'failed' || conflicts.value.size + rivals.value.length > 0) return t('Not saved');
  if (state.value.kind === 'saving') return t('Saving…');
  return isStored ? t('Saved to {place}', { place: home.place }) : t('Saves as you go');
}

export function StatusBar({ autosave }: { autosave: Autosave }): JSX.Element {
  const { problems } = useProject().checked.value;
  const isOpen = problemsOpen.value && problems.length > 0;
  return (
    <footer class="ed-status">
      {isOpen && (
        <ul class="ed-problem-list" aria-label={t('Problems')}>
          {problems.slice(0, MOST_LISTED).map((problem, index) => (
            <li key={index}>
              <ProblemButton problem={problem} />
            </li>
          ))}
          {problems.length > MOST_LISTED && (
            <li class="muted">{t('…and {count} more.', { count: problems.length - MOST_LISTED })}</li>
          )}
        </ul>
      )}
      <div class="ed-status-line">
        <button
          type="button"
          class="ed-verdict"
          data-severity={problems[0]?.severity}
          aria-label={summaryOf(problems)}
          aria-expanded={isOpen}
          onClick={() => {
            problemsOpen.value = !isOpen;
          }}
        >
          <Icon name={problems.length === 0 ? 'check' : isOpen ? 'down' : 'up'} />
          <span role="status">{summaryOf(problems)}</span>
        </button>
        <TestStatus />
        {!isOpen && problems[0] && <ProblemButton problem={problems[0]} />}
        <span class="ed-save-state">{saveWords(autosave)}</span>
      </div>
    </footer>
  );
}
