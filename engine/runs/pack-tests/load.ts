// Checks and links the tests of packs that have loaded.
import { RuleLinker } from '../../packs/check/rule-linker.ts';
import { MOST_FOR_ONE_VALUE, schemaFaults } from '../../packs/check/schema-faults.ts';
import { hintAmong } from '../../packs/check/wording.ts';
import { bareName, packOf } from '../../packs/content.ts';
import type { Diagnostic } from '../../packs/diagnostic.ts';
import { PACK_LIMITS } from '../../packs/limits.ts';
import type { LoadedPacks, Reference } from '../../packs/loaded.ts';
import { readTests, type Written } from '../../packs/read/definitions.ts';
import { distinct, type Fault, nameOfPlace, placeOf, toDiagnostic } from '../../packs/read/fault.ts';
import { TESTS } from '../../packs/read/tests.ts';
import { childOf, isList, keyOf, merge, type Node, stringOf, wordOf } from '../../packs/read/tree.ts';
import type { Entry } from '../../packs/resolve/entry.ts';
import type { Mention, Names } from '../../packs/resolve/names.ts';
import { idSpan } from '../../packs/resolve/records.ts';
import { asSchema } from '../../packs/schema-node.ts';
import { kindKey, type Validators, validatorFor } from '../../packs/validators.ts';
import type { TestDefinition, TestModel } from './schema.ts';

/** All that it takes to play a test. */
export interface Playable {
  id: string;
  model: TestModel;
  game: string;
  definition: TestDefinition;
}

export interface PackTest extends Playable {
  /** Its fields, with where each was written. */
  root: Node;
}

export interface TestSetup {
  models: readonly TestModel[];
  /** Made from `models`. */
  testValidators: Validators;
  /** Those that the packs were loaded with. */
  validators: Validators;
}

const isGame = ({ kind, abstract, disabledBy }: Entry): boolean =>
  kind === 'games' && !abstract && !disabledBy;

const checksSomething = ({ steps }: TestDefinition): boolean =>
  /"(expect|refuse|refused|until)":/.test(JSON.stringify(steps));

class TestLinker {
  readonly faults: Fault[] = [];
  readonly mentions: Mention[] = [];
  private readonly byPack = new Map<string, Map<string, Written>>();
  private readonly names: Names;
  private readonly setup: TestSetup;

  constructor(names: Names, setup: TestSetup) {
    this.names = names;
    this.setup = setup;
  }

  /** By name. */
  testsOf(pack: string): Map<string, Written> {
    const known = this.byPack.get(pack);
    if (known) return known;
    const byName = new Map<string, Written>();
    this.byPack.set(pack, byName);
    for (const { withTests } of this.names.scopes.get(pack)?.pack.files ?? []) {
      const { tests = [], faults = [] } = withTests ? readTests(withTests, this.names.kinds) : {};
      this.faults.push(...faults.slice(0, MOST_FOR_ONE_VALUE));
      for (const test of tests) {
        const first = byName.get(test.name);
        const message =
          first && `\`${test.id}\` is defined twice: here and at ${nameOfPlace(keyOf(first.fields))}`;
        if (message) this.faults.push({ code: 'duplicate-id', message, span: keyOf(test.fields) });
        else byName.set(test.name, test);
      }
    }
    return byName;
  }

  /** Where several modes could be meant, it is the one in which the test makes sense. */
  link(written: Written): PackTest | undefined {
    const line = this.lineOf(written);
    if (!line) return undefined;
    const root = line.reduceRight(
      (inherited, { fields }) => merge(inherited, fields),
      line[line.length - 1].fields,
    );
    const [best, second] = this.gamesFor(root, line.find(({ mode }) => mode)?.mode)
      .map((game) => this.linkAs(written.id, root, game))
      .sort((a, b) => a.faults.length - b.faults.length);
    if (!best) return undefined;
    this.faults.push(...best.faults);
    this.mentions.push(...best.mentions);
    if (best.faults.some(({ severity }) => severity !== 'warning')) return undefined;
    const span = keyOf(root);
    if (second?.faults.length === best.faults.length) {
      const message = `this test could be for \`${best.test.game}\` or \`${second.test.game}\``;
      return void this.faults.push({ code: 'ambiguous-reference', message, hint: 'add `game:`', span });
    }
    if (checksSomething(best.test.definition)) return best.test;
    this.faults.push({
      code: 'invalid-test',
      message: 'this test expects nothing',
      hint: 'add an `expect` step',
      span,
    });
  }

  /** The test, and then its ancestors. */
  private lineOf(written: Written): Written[] | undefined {
    const line = [written];
    for (let span = written.extends; span; span = line[line.length - 1].extends) {
      const name = wordOf(span);
      const seen = this.names.seenFrom(span.file.pack).map(({ pack }) => pack.id);
      const among = seen.filter((pack) => (packOf(name) ?? pack) === pack).map((pack) => this.testsOf(pack));
      const parent = among.map((tests) => tests.get(bareName(name))).find(Boolean);
      if (!parent) {
        const hint = hintAmong(
          name,
          among.flatMap((tests) => [...tests.keys()]),
          'tests',
        );
        const message = `there is no \`${name}\` among the tests`;
        return void this.faults.push({ code: 'missing-reference', message, hint, span });
      }
      if (line.includes(parent) || line.length > PACK_LIMITS.ancestors) {
        const message = `\`extends\` goes round in a cycle, or past ${PACK_LIMITS.ancestors} ancestors`;
        return void this.faults.push({ code: 'extends-cycle', message, span });
      }
      line.push(parent);
    }
    return line.some(({ incomplete }) => incomplete) ? undefined : line;
  }

  /** The game that it names; or else, for each mode, the first game among the nearest packs that have any. */
  private gamesFor(root: Node, mode: Node | undefined): Entry[] {
    const { names } = this;
    const span = childOf(root, 'game');
    if (span && span.value !== null) {
      const { entry, fault } = names.find({ kinds: ['games'], name: wordOf(span), span }, []);
      if (!entry)
        this.faults.push({ code: 'missing-reference', message: 'there is no such game', ...fault, span });
      return entry ? [entry] : [];
    }
    const [own, ...dependencies] = names.seenFrom(root.file.pack);
    for (const scopes of [[own], dependencies.toReversed(), [...names.scopes.values()]]) {
      const games = scopes.flatMap(({ entries }) => entries.filter(isGame));
      const fitting = games.filter(({ model }) => !mode || model?.id === mode.value);
      if (fitting.length > 0)
        return fitting.filter((game) => game === fitting.find(({ model }) => model === game.model));
    }
    const message = `no loaded pack has a game${mode ? ` of the mode \`${mode.value}\`` : ''}`;
    this.faults.push({ code: 'missing-reference', message, span: mode ?? keyOf(root) });
    return [];
  }

  /** What is picked is looked up only among what is on offer, but a rename must still follow it. */
  private picksIn(root: Node, { model }: Entry): Mention[] {
    const steps = childOf(root, 'steps');
    return (steps && isList(steps) ? steps.value : []).flatMap((step) => {
      const pick = childOf(step, 'pick');
      const span = (pick && childOf(pick, 'option')) ?? pick;
      const name = span && stringOf(span);
      const found = name ? this.names.candidates({ kinds: this.names.kinds.names, name, span, model }) : [];
      return span && found.length === 1 ? { kind: found[0].kind, id: found[0].id, span } : [];
    });
  }

  private linkAs(
    id: string,
    root: Node,
    game: Entry,
  ): { test: PackTest; faults: Fault[]; mentions: Mention[] } {
    const { models, validators, testValidators } = this.setup;
    const model = models.find((one) => one.id === game.model?.id) as TestModel;
    const schema = asSchema(model.kinds[TESTS].schema);
    const linker = new RuleLinker(game.model ?? model.mode, { names: this.names, validators });
    const value = linker.shape(root, schema) as never;
    const validate = validatorFor(testValidators, kindKey(model.id, TESTS));
    const faults = [...linker.faults, ...schemaFaults(validate, { value, node: root, schema, path: [] })];
    return {
      test: { id, model, game: game.id, definition: value, root },
      mentions: [...linker.mentions, ...this.picksIn(root, game)],
      faults: faults
        .slice(0, MOST_FOR_ONE_VALUE)
        .map((fault) => ({ ...fault, about: { kind: TESTS, id, path: fault.path } })),
    };
  }
}

/** The sound tests of these packs, in written order, and what is wrong with the others. */
export function loadTests(
  loaded: LoadedPacks,
  packs: readonly string[],
  setup: TestSetup,
): { tests: PackTest[]; diagnostics: Diagnostic[] } {
  const linker = new TestLinker(loaded.names(), setup);
  const tests = packs
    .flatMap((pack) => [...linker.testsOf(pack).values()])
    .flatMap((written) => (written.abstract ? [] : (linker.link(written) ?? [])));
  return { tests, diagnostics: distinct(linker.faults).map(toDiagnostic) };
}

/** Each mention of a definition in a pack's tests, sound or not. */
export function referencesInTests(loaded: LoadedPacks, pack: string, setup: TestSetup): Reference[] {
  const names = loaded.names();
  const linker = new TestLinker(names, setup);
  for (const written of linker.testsOf(pack).values()) linker.link(written);
  return linker.mentions.flatMap((mention) => {
    const span = idSpan(mention, { names });
    return span ? { kind: mention.kind, id: mention.id, place: placeOf(span) } : [];
  });
}

/** Whether `loadTests` could find any. */
export const hasTests = (loaded: LoadedPacks, pack: string): boolean =>
  loaded
    .names()
    .scopes.get(pack)
    ?.pack.files.some(({ withTests }) => withTests) ?? false;
