// What a mode may add to packs' tests.
import type { Static, TSchema } from 'typebox';
import type { Json, JsonObject } from '../../core/json.ts';
import type { RuleBook } from '../../rules/rule-book.ts';
import type { Signature, Value } from '../../rules/vocabulary.ts';

export interface TestStep<Running, Arguments extends TSchema = TSchema> {
  /** With the step's description. A step that takes a boolean may be written bare, for `true`. */
  arguments: Arguments;
  /** If it cannot be done it gives the reason as a string, which fails the test. */
  run(game: Running, args: Static<Arguments>): unknown;
}

export interface TestVariable<Running> extends Signature {
  read(game: Running, ...args: Value[]): Value | object | undefined;
}

export interface TestSupport<Running> {
  /** With these two, a test runs the mode's effects, and its formulas read the mode's variables. */
  rules?: {
    book(game: Running): Pick<RuleBook<never>, 'actionOf'>;
    /** Runs `work` as a rule of the run itself, outside any event. */
    act<Result>(game: Running, work: (context: never) => Result): Result;
  };
  steps?: Readonly<Record<string, TestStep<Running>>>;
  /** What only tests read. A trace shows how each effect changed them. */
  variables?: Readonly<Record<string, TestVariable<Running>>>;
  /** The command that a test means, such as `{ type: 'roll' }` for `roll`. */
  command?(written: Json, game: Running): unknown;
  /** One of its `steps` that says more plainly what a command has just done, for a test kept from a playtest. */
  stepFor?(command: unknown, game: Running): JsonObject | undefined;
}

/**
 * Infers a step's arguments from their schema.
 *
 * @example
 * testStep(Type.Integer({ description: 'Fills the pot.' }), (pig: Pig, points) => void (pig.state.pot = points));
 */
export const testStep = <Running, Arguments extends TSchema>(
  schema: Arguments,
  run: TestStep<Running, Arguments>['run'],
): TestStep<Running> => ({ arguments: schema, run }) as TestStep<Running>;
