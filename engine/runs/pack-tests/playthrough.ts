// One test's run, and the steps that every mode has.
import type { Json, JsonObject } from '../../core/json.ts';
import { Random } from '../../core/random.ts';
import { bareName, type Content, type Definition } from '../../packs/content.ts';
import { asSchema } from '../../packs/schema-node.ts';
import { asList } from '../../rules/formula/things.ts';
import { type Shown, shown, type Watched, watchFormula } from '../../rules/trace-formula.ts';
import { observed, observing, unobserved } from '../../rules/trace-hooks.ts';
import type { FormulaSource, RuleContext, Value, Variables } from '../../rules/vocabulary.ts';
import type { LanguageContext } from '../language/runtime/core.ts';
import type { RuleRuntime } from '../language/runtime/runtime.ts';
import type { Game } from '../mode.ts';
import { contentOfRun, planOf } from '../profile/plan.ts';
import { Tracker } from '../profile/tracker.ts';
import { StepFailure } from './failure.ts';
import type { Playable } from './load.ts';
import { type CommonSteps, MOST_SECONDS, MOST_TURNS } from './schema.ts';
import { firedIn, testVariables } from './variables.ts';

const isNamed = (id: string, name: string): boolean => id === name || bareName(id) === name;

/**
 * A wait or an offer goes on from its place in a definition, so the test must be one. Being a copy, the content also
 * gets its own compiled rules, which a test that is interrupted would leave in the middle of a chain.
 */
const withOwner = (content: Content, mode: string, owner: Definition): Content => ({
  ...content,
  modes: { ...content.modes, [mode]: { ...content.modes[mode], '@test': { [owner.id]: owner } } },
});

/** What a step does, by name. A bare word is a step that takes `true`, or else a command. */
export function partsOfStep(
  step: string | JsonObject,
  { steps = {} }: Playable['model']['support'],
): [string, Json][] {
  if (typeof step !== 'string') return Object.entries(step);
  const isFlag = Object.hasOwn(steps, step) && asSchema(steps[step].arguments).type === 'boolean';
  return [isFlag ? [step, true] : ['send', step]];
}

export class Playthrough {
  readonly game: Game<unknown>;
  private readonly test: Playable;
  /** Whose rules its `do` steps are. */
  private readonly owner: Definition;
  readonly variables: Variables<RuleContext>;
  /** For the dice in formulas, where the mode lends no context. */
  private readonly random: Random;
  private readonly botRandom: Random;
  private readonly tracker: Tracker | undefined;
  private readonly deadline = Date.now() + MOST_SECONDS * 1000;
  private readonly fired = new Map<string, Record<string, number>>();
  private turns = 0;

  constructor(test: Playable, content: Content) {
    const { mode, support } = test.model;
    const { seed, difficulty, scene, params, steps, unlocked } = test.definition;
    this.test = test;
    this.random = new Random(seed, 'test');
    this.botRandom = new Random(seed, 'bot');
    this.owner = { id: test.id, name: 'The test', params, steps } as Definition;
    const setup = { game: test.game, seed, difficulty, options: scene, unlocked };
    this.game = this.counting(() =>
      mode.start(withOwner(contentOfRun(content, setup), mode.id, this.owner), setup),
    );
    firedIn.set(this.game, this.fired);
    this.tracker = Tracker.of(this.game, planOf(content, test.game));
    const own = Object.entries(testVariables(mode, support)).map(([name, variable]) => [
      name,
      { ...variable, read: (_: unknown, ...args: Value[]) => variable.read(this.game, ...args) },
    ]);
    this.variables = { ...(support.rules && mode.vocabulary.variables), ...Object.fromEntries(own) };
  }

  /** Throws a StepFailure if the step fails. */
  take(name: string, args: Json): void {
    const { steps = {} } = this.test.model.support;
    const refusal = this.counting(() =>
      Object.hasOwn(steps, name)
        ? steps[name].run(this.game, args)
        : this[name as keyof CommonSteps](args as never),
    );
    if (typeof refusal === 'string') throw new StepFailure(`\`${name}\` cannot be done: ${refusal}`);
    this.tracker?.look();
  }

  read(source: FormulaSource): Shown {
    const { run, type } = this.compile(source);
    return shown(this.act(run), type);
  }

  do(calls: CommonSteps['do']): void {
    const book = this.test.model.support.rules?.book(this.game);
    if (book) this.act(book.actionOf(this.owner, '', calls));
  }

  send(written: Json): void {
    this.apply(this.commandOf(written), false);
  }

  refuse(written: Json): void {
    this.apply(this.commandOf(written), true);
  }

  ticks(count: number): void {
    if (!this.game.step) throw new StepFailure('this game takes turns, so no time passes in it');
    for (let left = count; left > 0 && !this.game.outcome().over; left--) {
      this.spendTurn();
      this.game.step();
    }
  }

  seconds(count: number): void {
    this.ticks(Math.round(count * (this.test.model.mode.ticksPerSecond ?? 30)));
  }

  play({ bot = 'greedy', until }: CommonSteps['play']): void {
    const { game } = this;
    const goal = this.compile(until);
    const decide = unobserved(() => this.test.model.mode.bots[bot].create(game, this.botRandom));
    const giveUp = (why: string): StepFailure => this.unmet(goal, `${why} before`, ['until']);
    while (!this.act(goal.run)) {
      if (game.outcome().over) throw giveUp('the run ended');
      if (this.turns >= MOST_TURNS) throw giveUp(`${MOST_TURNS} ticks or turns passed`);
      this.spendTurn();
      let acted = false;
      for (const command of unobserved(decide)) acted = game.apply(command) === undefined || acted;
      if (game.step) game.step();
      else if (!acted) throw giveUp('the bot had no move left');
    }
  }

  use(written: CommonSteps['use']): void {
    const {
      action: name,
      holder,
      targets,
      refused = false,
    } = typeof written === 'string' ? { action: written } : written;
    const runtime = this.runtime();
    const keysOf = (source: string | undefined): number[] | undefined =>
      source === undefined
        ? undefined
        : asList(this.act(this.compile(source).run)).map((piece) => runtime.host.keyOf(piece as object));
    const holders = keysOf(holder);
    const all = runtime.readout().actions.filter((one) => holders?.includes(one.holder) ?? true);
    const ownName = (action: string): string => action.slice(action.lastIndexOf('/') + 1);
    const named = all.filter(({ action }) => isNamed(action, name) || ownName(action) === name);
    const found = named.find(({ refusal }) => !refusal) ?? named[0];
    const there = all.map(({ action }) => ownName(action)).join(', ') || 'no action';
    if (!found) throw new StepFailure('nothing in play has that action', { expected: name, got: there });
    this.apply(
      { type: 'use', holder: found.holder, action: found.action, targets: keysOf(targets) },
      refused,
    );
  }

  pick(written: CommonSteps['pick']): void {
    const { option: name, refused = false } = typeof written === 'object' ? written : { option: written };
    const options = this.runtime().readout().offer?.options;
    if (!options) throw new StepFailure('no offer is open');
    const places = [...options.keys()].filter((at) => at + 1 === name || isNamed(options[at].id, `${name}`));
    const option = places.find((at) => !options[at].taken) ?? places[0];
    const there = options.map(({ id }) => bareName(id)).join(', ');
    if (option === undefined)
      throw new StepFailure('that is not on offer', { expected: `${name}`, got: there });
    this.apply({ type: 'pick', option }, refused);
  }

  expect(written: CommonSteps['expect']): void {
    for (const [index, source] of [written].flat().entries()) {
      const condition = this.compile(source);
      if (!this.act(condition.run)) throw this.unmet(condition, '', [index]);
    }
  }

  private counting<Result>(work: () => Result): Result {
    const outer = observing.observer;
    const fired = (owner: { id: string }, rule: string): void => {
      // A test often has the id of what it tests.
      if (owner === this.owner) return;
      const { id } = owner;
      const times = this.fired.get(id) ?? {};
      times[rule] = (times[rule] ?? 0) + 1;
      this.fired.set(id, times);
    };
    return observed({ fired, probes: outer?.probes, stopped: (runaway) => outer?.stopped?.(runaway) }, work);
  }

  private unmet(condition: Watched<RuleContext>, lead: string, path: (string | number)[]): StepFailure {
    const { formula, values, expected = 'true', got = 'false' } = condition.whyFalse();
    const message = lead ? `${lead} \`${formula}\` held` : `\`${formula}\` does not hold`;
    return new StepFailure(message, { expected, got, values, path });
  }

  private commandOf(written: Json): unknown {
    const { support } = this.test.model;
    return support.command ? support.command(written, this.game) : written;
  }

  private apply(command: unknown, isRefused: boolean): void {
    const refusal = this.game.apply(command);
    if (isRefused && refusal === undefined)
      throw new StepFailure('the game accepted it', { expected: 'refused', got: 'accepted' });
    if (!isRefused && refusal !== undefined)
      throw new StepFailure('the game refused it', { expected: 'accepted', got: `refused: ${refusal}` });
  }

  private compile(source: FormulaSource): Watched<RuleContext> {
    return watchFormula(source, { variables: this.variables, params: this.test.definition.params });
  }

  private act<Result>(work: (context: never) => Result): Result {
    const { rules } = this.test.model.support;
    return rules ? rules.act(this.game, work) : work({ random: this.random } as never);
  }

  private runtime(): RuleRuntime<LanguageContext, object> {
    return this.act((context: LanguageContext) => context.runtime) as RuleRuntime<LanguageContext, object>;
  }

  private spendTurn(): void {
    if (this.game.tick % Math.ceil(this.test.model.mode.ticksPerSecond ?? 30) === 0) this.tracker?.look();
    if (++this.turns > MOST_TURNS)
      throw new StepFailure(`a test may take at most ${MOST_TURNS} ticks or turns`);
    if (Date.now() > this.deadline) throw new StepFailure(`a test may take at most ${MOST_SECONDS} seconds`);
  }
}
