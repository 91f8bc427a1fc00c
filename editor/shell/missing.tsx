import type { JSX } from 'preact';
import { t } from '../../engine/stage/text.ts';
import { useProject } from '../ui/context.ts';
import { go } from './route.ts';
import { showLine } from './show.ts';

export function Missing({ what }: { what: string }): JSX.Element {
  const project = useProject();
  const [problem] = project.checked.value.problems;
  return (
    <div class="ed-empty">
      <h1>{t('{what} is not here', { what })}</h1>
      {problem?.severity === 'error' ? (
        <button type="button" class="primary" onClick={() => showLine(project, problem)}>
          {t('Show the error that may hide it')}
        </button>
      ) : (
        <button type="button" class="primary" onClick={() => go({ name: 'start' })}>
          {t('Make something new')}
        </button>
      )}
    </div>
  );
}
