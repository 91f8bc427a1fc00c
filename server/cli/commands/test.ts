import type { Command } from 'commander';
import { type Diagnostic, formatDiagnostic, isError } from '../../../engine/packs/diagnostic.ts';
import { PackCache } from '../../../engine/packs/load.ts';
import { formatTrace } from '../../../engine/rules/trace-text.ts';
import { formatFailure, runTest, type TestResult } from '../../../engine/runs/pack-tests/run.ts';
import { suitesOf } from '../../../engine/runs/pack-tests/suite.ts';
import { checkTraceable } from '../../../engine/runs/rule-places.ts';
import { testSetupFor, withinTimeLimit } from '../../pack-tests.ts';
import { loadModes } from '../../plugins/load.ts';
import { checkSettings, loadFrom, shippedPaths, sourcesAt, validatorsFor } from '../../workspace.ts';
import { type CommonOptions, printResult } from '../command.ts';
import { settingOption } from '../setting-option.ts';
import { addTraceOptions, type TraceFlags, tracedBy } from '../trace-options.ts';
import { reportOn } from '../watch.ts';

interface TestOptions extends CommonOptions, TraceFlags {
  watch?: boolean;
  name?: string;
}

interface Played {
  result: TestResult;
  progressName: string;
}

function describe({ result: { id, failure, trace }, progressName }: Played): string {
  const details = [trace && formatTrace(trace, progressName), failure && formatFailure(failure)].filter(
    Boolean,
  );
  return [`${failure ? 'FAIL' : 'ok  '}  ${id}`, ...details, ...(details.length > 0 ? [''] : [])].join('\n');
}

function summary(results: readonly TestResult[], diagnostics: readonly Diagnostic[], name?: string): string {
  const errors = diagnostics.filter(isError).length;
  const passed = results.filter((result) => result.passed).length;
  if (results.length + errors === 0)
    return name ? `No test has "${name}" in its id.` : 'There are no tests. Write some under `tests:`.';
  const unread = errors > 0 ? `, ${errors} error${errors === 1 ? '' : 's'} in the packs` : '';
  return `${passed} passed, ${results.length - passed} failed${unread}.`;
}

async function run(given: string[], options: TestOptions): Promise<void> {
  const { pack: mods = [], name = '' } = options;
  const paths = [...mods, ...given];
  const trace = tracedBy(options);
  const modes = await loadModes(options.plugin);
  const setup = {
    ...(await testSetupFor(modes, await validatorsFor(modes))),
    cache: new PackCache(),
    settings: options.setting,
  };
  await reportOn(paths, options, () => {
    const all = loadFrom(paths, given.length > 0 ? [] : undefined, { ...setup, models: modes });
    const sources = all.packs.map(({ source }) => source);
    if (all.ok) checkSettings(all, options.setting ?? {});
    if (trace) checkTraceable(all, trace);
    const suites = suitesOf(
      all,
      sourcesAt(sources, given.length > 0 ? given : [...shippedPaths(), ...mods]),
      setup,
    );
    const diagnostics = [...all.diagnostics.filter(isError), ...suites.flatMap((suite) => suite.diagnostics)];
    const played = suites.flatMap(({ tests, loaded }) =>
      tests
        .filter(({ id }) => id.includes(name.toLowerCase()))
        .map((test) => ({
          result: runTest(test, loaded, { trace, guard: withinTimeLimit }),
          progressName: test.model.mode.progressName,
        })),
    );
    const tests = played.map(({ result }) => result);
    const ok =
      !diagnostics.some(isError) && tests.every(({ passed }) => passed) && (!name || tests.length > 0);
    printResult(options, { ok, tests, ...(diagnostics.length > 0 && { diagnostics }) }, () =>
      [
        ...played.toSorted((a, b) => Number(b.result.passed) - Number(a.result.passed)).map(describe),
        ...diagnostics.map((diagnostic) => `${formatDiagnostic(diagnostic)}\n`),
        summary(tests, diagnostics, name),
      ].join('\n'),
    );
    return ok;
  });
}

export default function test(command: Command): void {
  addTraceOptions(command)
    .description("run packs' own tests")
    .argument('[paths...]', 'folders or zips (default: the shipped packs and the mods)')
    .option('--name <text>', 'run only the tests with this in their id')
    .option('--watch', 'run them again whenever a file is saved')
    .addOption(settingOption())
    .action(run);
}
