// The mod's `tests`. They are no definitions to the loader, so the editor finds them in the text.

import { type Signal, signal } from '@preact/signals';
import { isJsonObject, type Json, type JsonObject } from '../../engine/core/json.ts';
import type { Diagnostic } from '../../engine/packs/diagnostic.ts';
import type { LoadedPacks, Reference } from '../../engine/packs/loaded.ts';
import { TESTS } from '../../engine/packs/read/tests.ts';
import { asSchema, branchesOf, itemSchema } from '../../engine/packs/schema-node.ts';
import type { AnyMode } from '../../engine/runs/mode.ts';
import {
  hasTests,
  loadTests,
  type PackTest,
  referencesInTests,
  type TestSetup,
} from '../../engine/runs/pack-tests/load.ts';
import { type TestModel, testModels } from '../../engine/runs/pack-tests/schema.ts';
import { editText, type Files, freePath, isYaml, textOf } from '../draft/files.ts';
import { definitionShape } from '../schema/file-shape.ts';
import { interpretedValidators } from '../schema/interpreted-validators.ts';
import type { Callable, Shape } from '../schema/shape.ts';
import { dataOf, setAt } from '../yaml/edit.ts';
import { valueAt } from '../yaml/path.ts';
import { packsNamedIn, requiring } from './manifest.ts';
import { freeName, slugOf } from './names.ts';
import type { Project } from './project.ts';
import type { Subject } from './subject.ts';
import { directWriter } from './writer.ts';

const byModes = new WeakMap<
  object,
  { models: Signal<TestModel[] | undefined>; ready: Promise<TestModel[]> }
>();

function fetching(modes: readonly AnyMode[]) {
  const known = byModes.get(modes);
  if (known) return known;
  const fetched = { models: signal<TestModel[] | undefined>(undefined), ready: testModels(modes) };
  byModes.set(modes, fetched);
  fetched.ready.then((loaded) => {
    fetched.models.value = loaded;
  }, console.error);
  return fetched;
}

/** Nothing until the modes' test hooks, which the first call fetches, have come. */
export const testModelsOf = (modes: readonly AnyMode[]): TestModel[] | undefined =>
  fetching(modes).models.value;

export const testModelsReady = (modes: readonly AnyMode[]): Promise<TestModel[]> => fetching(modes).ready;

function setupFor(
  { modes, validators }: Project['site'],
  loaded: LoadedPacks,
  pack: string,
): TestSetup | undefined {
  const models = hasTests(loaded, pack) ? testModelsOf(modes) : undefined;
  return models && { models, validators, testValidators: interpretedValidators(models) };
}

/** Every mention of an id, with those in the mod's tests, which the loader does not see. */
export function allReferences({ site, loaded, packId }: Project): Reference[] {
  const setup = setupFor(site, loaded, packId);
  return [...loaded.references(), ...(setup ? referencesInTests(loaded, packId, setup) : [])];
}

export interface CheckedTests {
  tests: PackTest[];
  /** All are warnings, as a faulty test stops no game. */
  diagnostics: Diagnostic[];
}

export function checkTests(site: Project['site'], loaded: LoadedPacks, pack: string): CheckedTests {
  const setup = setupFor(site, loaded, pack);
  if (!setup) return { tests: [], diagnostics: [] };
  const { tests, diagnostics } = loadTests(loaded, [pack], setup);
  return { tests, diagnostics: diagnostics.map((found) => ({ ...found, severity: 'warning' })) };
}

export interface WrittenTest {
  file: string;
  id: string;
  value: JsonObject;
}

const byBytes = new WeakMap<object, [string, Json][]>();

export function testsIn(files: Files): WrittenTest[] {
  return [...files].flatMap(([file, bytes]) => {
    if (!isYaml(file)) return [];
    if (!byBytes.has(bytes)) {
      const text = textOf(bytes);
      const tests = /^\W?tests:/m.test(text) ? valueAt(dataOf(text), [TESTS]) : undefined;
      byBytes.set(bytes, isJsonObject(tests) ? Object.entries(tests) : []);
    }
    return (byBytes.get(bytes) ?? []).map(([id, value]) => ({
      file,
      id,
      value: isJsonObject(value) ? value : {},
    }));
  });
}

/** That of its game: the one that the loader chose, or that it names, or the first that the mod sees. */
export function modeOfTest(project: Project, id: string): string | undefined {
  const { tests, files, status } = project.checked.value;
  const linked = tests.find((test) => test.id === `${project.packId}:${id}`);
  const { mode, game } = testsIn(files).find((test) => test.id === id)?.value ?? {};
  const games = project.candidates(['games'], undefined);
  const seen =
    games.find((one) => project.owns(one)) ?? games.find(({ pack }) => status.manifest?.requires[pack]);
  return (
    linked?.model.id ?? (mode as string) ?? (project.named(['games'], String(game)) ?? seen ?? games[0])?.mode
  );
}

export function stepsOf({ kinds }: TestModel): Callable[] {
  const step = itemSchema(asSchema(kinds[TESTS].schema).properties?.steps ?? {});
  return Object.entries((branchesOf(step)?.[0] ?? step).properties ?? {}).map(([name, schema]) => ({
    name,
    description: schema.description ?? '',
    arguments: schema,
  }));
}

/** Its steps are chosen and shown as effects are. */
function testShape(model: TestModel, value: JsonObject): Shape {
  const shape = definitionShape({ ...model, vocabulary: model.mode.vocabulary }, TESTS, value);
  const { properties = {} } = shape.schema;
  const steps = asSchema({ ...properties.steps, calls: stepsOf(model) });
  return { ...shape, schema: { ...shape.schema, properties: { ...properties, steps } } };
}

export function testSubject(project: Project, { file, id, value }: WrittenTest): Subject | undefined {
  const mode = modeOfTest(project, id);
  const model = testModelsOf(project.site.modes)?.find((one) => one.id === mode);
  return (
    model && {
      shape: testShape(model, value),
      mode,
      value,
      writer: directWriter({ file, path: [TESTS, id] }, value, () => false),
      needs: [],
      originOf: () => undefined,
      hasFallback: () => false,
    }
  );
}

/** Where a new test goes. */
export function freeTest(files: Files, name: string): Pick<WrittenTest, 'file' | 'id'> {
  const id = freeName(slugOf(name, 'test'), (taken) => testsIn(files).some((test) => test.id === taken));
  return { id, file: freePath(files, `${TESTS}/${id}.yaml`) };
}

/** The mod's own ids are written bare, in formulas too, so that they outlive a change of its id. */
function inOwnWords(test: JsonObject, packId: string): Json {
  const text = JSON.stringify(test)
    .replaceAll(`"${packId}:`, '"')
    .replaceAll(`'${packId}:`, "'")
    .replace(/\bvar\('([a-z]\w*(?:-[a-z]\w*)*)'\)/g, 'vars.$1');
  return JSON.parse(text);
}

export function addTest(project: Project, files: Files, name: string, test: JsonObject): Files {
  const { id, file } = freeTest(files, name);
  const written = editText(files, file, (text) => setAt(text, [TESTS, id], inOwnWords(test, project.packId)));
  return requiring(written, project.loaded, packsNamedIn(test));
}

export function createTest(project: Project, files: Files, mode: string, name: string): Files {
  const games = project.candidates(['games'], mode);
  const game = games.find((one) => project.owns(one)) ?? games[0];
  return addTest(project, files, name, { game: game.id, scene: {}, steps: [{ expect: 'not over' }] });
}
