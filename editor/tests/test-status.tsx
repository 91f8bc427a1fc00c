import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../engine/stage/text.ts';
import { go } from '../shell/route.ts';
import { useMods, useProject } from '../ui/context.ts';
import { Icon, type IconName } from '../ui/icon.tsx';
import { RemotePlayer } from './remote.ts';
import { keepTesting, standingOf, standingsOf, type TestState } from './runner.ts';

const ICONS: Record<TestState, IconName> = {
  passed: 'check',
  failed: 'close',
  running: 'reset',
  blocked: 'alert',
};
const WORST_FIRST = ['failed', 'blocked', 'running', 'passed'] as const;

/** Without an id, it stands for the worst of all the tests. */
export function TestMark({ id }: { id?: string }): JSX.Element {
  const project = useProject();
  const states = (id === undefined ? standingsOf(project) : [standingOf(project, id)]).map(
    ({ state }) => state,
  );
  const state = WORST_FIRST.find((one) => states.includes(one)) ?? 'passed';
  const words = { passed: t('passes'), failed: t('fails'), running: t('running'), blocked: t('cannot run') };
  return (
    <span class="ed-test-mark" data-state={state} role="img" aria-label={words[state]} title={words[state]}>
      <Icon name={ICONS[state]} />
    </span>
  );
}

/** The tests' part of the status bar. It keeps them running, and leads to the first that fails. */
export function TestStatus(): JSX.Element | null {
  const [project, { site }] = [useProject(), useMods()];
  useEffect(() => keepTesting(project, new RemotePlayer(site.plugins)), [project]);
  const all = standingsOf(project);
  const worst = WORST_FIRST.map((state) => all.filter((one) => one.state === state)).find(
    ({ length }) => length > 0,
  );
  if (!worst) return null;
  const [{ state, file, id }] = worst;
  const counts = { count: worst.length, all: all.length };
  const words = {
    passed: t('Tests: {count} of {all} pass', counts),
    failed: t('Tests: {count} of {all} fail', counts),
    blocked: t('Tests: {count} of {all} cannot run', counts),
    running: t('Tests: running…'),
  };
  return (
    <button
      type="button"
      class="ed-test-mark"
      data-state={state}
      onClick={() => go({ name: 'test', file, id })}
    >
      <Icon name={ICONS[state]} />
      {words[state]}
    </button>
  );
}
