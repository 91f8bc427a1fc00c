import type { Command } from 'commander';
import { type Diagnostic, formatDiagnostic, isError } from '../../../engine/packs/diagnostic.ts';
import { type LoadOptions, loadPacks, PackCache } from '../../../engine/packs/load.ts';
import type { LoadedPacks } from '../../../engine/packs/loaded.ts';
import { otherValuesOf } from '../../../engine/packs/settings.ts';
import { testsIn } from '../../pack-tests.ts';
import { loadModes } from '../../plugins/load.ts';
import { loadFrom, packsAt, shippedPaths, validatorsFor } from '../../workspace.ts';
import { type CommonOptions, printResult } from '../command.ts';
import { reportOn } from '../watch.ts';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function summary({ diagnostics, packs, definitions }: LoadedPacks, paths: readonly string[]): string {
  const errors = diagnostics.filter(isError).length;
  if (diagnostics.length > 0)
    return `${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}.`;
  const named = packs.filter(({ source }) => paths.includes(source.label));
  const ids = (named.length > 0 ? named : packs).map(({ manifest }) => manifest?.id);
  const count = definitions().filter(({ pack }) => ids.includes(pack)).length;
  return `No problems in ${ids.join(', ')} (${counted(count, 'definition')}).`;
}

const publicPart = ({ severity, code, message, file, line, column, hint }: Diagnostic): Diagnostic => ({
  severity,
  code,
  message,
  file,
  line,
  column,
  hint,
});

/** The errors that a player would meet by moving one setting to an end of its range, or to another option. */
function* errorsWithOtherSettings({ packs, ok }: LoadedPacks, setup: LoadOptions): Generator<Diagnostic> {
  if (!ok) return;
  const sources = packs.map(({ source }) => source);
  for (const { id, settings = {} } of packs.flatMap(({ manifest }) => manifest ?? [])) {
    for (const [name, setting] of Object.entries(settings)) {
      for (const value of otherValuesOf(setting)) {
        const { diagnostics } = loadPacks(sources, { ...setup, settings: { [id]: { [name]: value } } });
        for (const error of diagnostics.filter(isError))
          yield { ...error, message: `with ${name} set to ${value}, ${error.message}` };
      }
    }
  }
}

async function run(given: string[], options: CommonOptions & { watch?: boolean }): Promise<void> {
  const paths = [...(options.pack ?? []), ...given];
  const models = await loadModes(options.plugin);
  const setup = { models, validators: await validatorsFor(models), cache: new PackCache() };
  await reportOn(paths, options, async () => {
    const loaded = loadFrom(paths, paths.length > 0 ? [] : undefined, setup);
    const tested = packsAt(loaded, paths.length > 0 ? paths : shippedPaths());
    const diagnostics = [
      ...loaded.diagnostics,
      ...errorsWithOtherSettings(loaded, setup),
      ...(await testsIn(loaded, tested, models, setup.validators)).diagnostics,
    ];
    const ok = !diagnostics.some(isError);
    printResult(options, { ok, diagnostics: diagnostics.map(publicPart) }, () =>
      [...diagnostics.map(formatDiagnostic), summary({ ...loaded, diagnostics }, paths)].join('\n\n'),
    );
    return ok;
  });
}

export default function check(command: Command): void {
  command
    .description('find every mistake in packs')
    .argument('[paths...]', 'folders or zips (default: the shipped packs)')
    .option('--watch', 'check again whenever a file is saved')
    .action(run);
}
