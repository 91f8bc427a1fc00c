// A run under the editor's debugger, in the page or in a worker. It acts and reads as a pack's test does.
import type { Json } from '../../core/json.ts';
import { Random } from '../../core/random.ts';
import { type Content, contentFor, definitionsOf, packOf } from '../../packs/content.ts';
import { asList, isPropertyKey, isThing } from '../../rules/formula/things.ts';
import type { RuleOwner } from '../../rules/rule-book.ts';
import { type RulePlace, type Trace, Tracer } from '../../rules/trace.ts';
import { type Gauges, readGauges } from '../../rules/trace-changes.ts';
import type { Shown } from '../../rules/trace-formula.ts';
import { observed, observing } from '../../rules/trace-hooks.ts';
import type { EffectCall } from '../../rules/vocabulary.ts';
import { ask, type LanguageContext } from '../../runs/language/runtime/core.ts';
import type { AnyMode, Game } from '../../runs/mode.ts';
import { type Scene, type SceneStep, type Subject, withDefaults } from '../../runs/pack-tests/keep.ts';
import type { TestSupport } from '../../runs/pack-tests/support.ts';
import type { RunOpening, RunState } from '../../runs/run.ts';
import { gaugesOf } from '../../runs/run-tracer.ts';
import { RunSession, type SessionOwner } from '../../runs/session.ts';

const REPORT_MS = 200;
/** How far a step looks for the next rule. */
const LOOK_AHEAD = { seconds: 10, turns: 40 };
const DEBUGGER = { id: '@debugger', name: 'The debugger' };

export interface Watch {
  /** The rules of this pack and of the subject are traced. All others are only counted. */
  pack: string;
  subject?: Subject;
  /** Whether reports hold the variables. */
  values: boolean;
}

export type DebugRequest =
  | { type: 'watch'; watch: Watch }
  | { type: 'hold'; held: boolean }
  /** One tick or one turn of a bot's; or as many as it takes for a watched rule to hear its event. */
  | { type: 'step'; toRule: boolean }
  | { type: 'do'; call: EffectCall }
  | { type: 'scene' };

export interface DebugReport {
  /** Since the last report. */
  trace: Trace;
  realTime: boolean;
  held: boolean;
  at: { tick: number; progress: number };
  values?: [formula: string, value: Shown][];
  /** Whether a piece of the subject's is in play or in sight, where the mode can tell. */
  inPlay?: boolean;
  /** The request that this answers came to nothing. */
  inVain?: DebugRequest['type'];
  scene?: Scene;
}

interface Debugging {
  support: TestSupport<Game<unknown>>;
  tell(report: DebugReport): void;
}

/** What the tracer follows. It is made before the session, since rules fire as a run starts. */
class Watcher {
  readonly tracer: Tracer;
  readonly gauges: Gauges;
  content: Content;
  game: Game<unknown> | undefined;
  watch: Watch | undefined;
  /** How often a watched rule has heard its event. */
  heard = 0;
  private readonly mode: AnyMode;

  constructor(mode: AnyMode, content: Content) {
    this.mode = mode;
    this.content = content;
    this.gauges = gaugesOf(undefined, () => ({
      game: this.game,
      declared: Object.keys(definitionsOf(this.content, mode.id, 'variables')),
    }));
    this.tracer = new Tracer({
      gauges: this.gauges,
      now: () => this.game && { tick: this.game.tick, progress: this.game.outcome().progress },
      placeOf: (owner, path) => this.placeOf(owner, path),
      keeps: (place) => this.keeps(place),
    });
  }

  /** Its runs have their own compiled rules, as what is compiled for the content itself tells no tracer. */
  get tracedMode(): AnyMode {
    const open = (content: Content, game: string, make: (copy: Content) => Game<unknown>): Game<unknown> => {
      const copy = { ...contentFor(content, game) };
      const before = this.content;
      this.content = copy;
      try {
        this.game = observed(this.tracer, () => make(copy));
      } catch (error) {
        this.content = before;
        throw error;
      }
      return this.game;
    };
    return {
      ...this.mode,
      start: (content, setup) => open(content, setup.game, (copy) => this.mode.start(copy, setup)),
      restore: (content, setup, snapshot) =>
        open(content, setup.game, (copy) => this.mode.restore(copy, setup, snapshot)),
    };
  }

  private placeOf({ id, name }: RuleOwner, path: readonly string[]): RulePlace | undefined {
    // Two kinds may share an id.
    const kinds = Object.entries(this.content.modes[this.mode.id]).filter(([, all]) =>
      Object.hasOwn(all, id),
    );
    const [kind] = kinds.find(([, all]) => all[id].name === name) ?? kinds[0] ?? [];
    const rule = path.slice(path[0] === 'rules' ? 1 : 0).join('.') || 'do';
    return kind === undefined ? undefined : { kind, id, rule, file: '', line: 0 };
  }

  private keeps({ id }: RulePlace): boolean {
    if (!this.watch) return true;
    const { pack, subject } = this.watch;
    if (subject ? id === subject.id : packOf(id) === pack) this.heard++;
    return id === subject?.id || packOf(id) === pack;
  }
}

export class DebugSession extends RunSession<unknown> {
  private readonly watcher: Watcher;
  private readonly debugging: Debugging;
  private readonly plain: { mode: AnyMode; owner: SessionOwner<unknown> };
  private readonly steps: SceneStep[] = [];
  private readonly botRandom: Random;
  private content: Content;
  private recordedTick = 0;
  private speed = 0;
  private held = false;
  private meddled = false;
  private reportTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    mode: AnyMode,
    content: Content,
    opening: RunOpening,
    owner: SessionOwner<unknown>,
    debugging: Debugging,
  ) {
    const watcher = new Watcher(mode, content);
    super(watcher.tracedMode, content, opening, owner);
    this.watcher = watcher;
    this.debugging = debugging;
    this.plain = { mode, owner };
    this.content = content;
    this.botRandom = new Random(this.run.setup.seed, 'bot');
    // A view's preview may be the first to compile a rule that the run then uses.
    observing.probes = watcher.tracer;
  }

  ask(request: DebugRequest): void {
    let worked = true;
    if (request.type === 'watch') this.watcher.watch = request.watch;
    else if (request.type === 'hold') this.hold(request.held);
    else if (request.type === 'step') worked = this.step(request.toRule);
    else if (request.type === 'do') worked = this.do(request.call);
    else this.record();
    this.report({
      ...(!worked && { inVain: request.type }),
      ...(request.type === 'scene' && {
        scene: structuredClone({ setup: this.run.setup, steps: this.steps }),
      }),
    });
  }

  /** The first save comes before this class has its fields. */
  override state(): RunState {
    return { ...super.state(), ...(this.meddled && { altered: true }) };
  }

  override send(command: unknown): string | undefined {
    const refusal = this.traced(() => super.send(command));
    if (refusal === undefined) this.record(['send', JSON.parse(JSON.stringify(command))]);
    return refusal;
  }

  override setSpeed(speed: number): void {
    this.speed = speed;
    super.setSpeed(this.held ? 0 : speed);
  }

  override follow(content: Content): void {
    // What the rules did as they were must be told before they change.
    this.report();
    const { run } = this;
    super.follow(content);
    if (this.run !== run) this.content = content;
    this.reportSoon();
  }

  override abandon(): void {
    super.abandon();
    clearTimeout(this.reportTimer);
    if (observing.probes === this.watcher.tracer) observing.probes = undefined;
  }

  protected override playTicks(ticks: number, isEnough?: () => boolean): void {
    this.traced(() => super.playTicks(ticks, isEnough));
  }

  private traced<Result>(work: () => Result): Result {
    this.reportSoon();
    return observed(this.watcher.tracer, work);
  }

  private record(...steps: SceneStep[]): void {
    const { tick } = this.run.game;
    if (tick > this.recordedTick) this.steps.push(['ticks', tick - this.recordedTick]);
    this.recordedTick = tick;
    this.steps.push(...steps);
  }

  private hold(held: boolean): void {
    this.held = held;
    this.setSpeed(this.speed);
  }

  private step(toRule: boolean): boolean {
    const { mode, owner } = this.plain;
    const { game } = this.run;
    const [{ heard }, { tick }, { length }] = [this.watcher, game, this.steps];
    const isThere = (): boolean => this.watcher.heard > heard;
    if (game.step) {
      this.hold(true);
      this.playTicks(toRule ? LOOK_AHEAD.seconds * (mode.ticksPerSecond ?? 30) : 1, isThere);
      owner.changed({ type: 'pause' });
    } else {
      const decide = mode.bots.greedy.create(game, this.botRandom);
      for (let left = toRule ? LOOK_AHEAD.turns : 1; left > 0 && !isThere() && !game.outcome().over; left--)
        for (const command of decide()) this.send(command);
      this.showAnew();
    }
    return toRule ? isThere() : game.tick > tick || this.steps.length > length;
  }

  private do(call: EffectCall): boolean {
    const { game } = this.run;
    const { rules } = this.debugging.support;
    if (!rules) return false;
    const before = JSON.stringify(game.snapshot());
    const calls = [withDefaults(this.plain.mode, call)];
    this.traced(() => rules.act(game, rules.book(game).actionOf(DEBUGGER, '', calls)));
    if (JSON.stringify(game.snapshot()) === before) return false;
    this.meddled = true;
    this.record(['do', [call as Json]]);
    this.showAnew();
    return true;
  }

  /** A view expects only its own commands, but takes any change as an edit. */
  private showAnew(): void {
    super.follow(this.content);
  }

  private reportSoon(): void {
    this.reportTimer ??= setTimeout(() => this.report(), REPORT_MS);
  }

  private report(answer: Partial<DebugReport> = {}): void {
    clearTimeout(this.reportTimer);
    this.reportTimer = undefined;
    const { game } = this.run;
    this.debugging.tell({
      trace: this.watcher.tracer.drain(),
      realTime: game.step !== undefined,
      held: this.held,
      at: { tick: game.tick, progress: game.outcome().progress },
      ...(this.watcher.watch?.values && this.look()),
      ...answer,
    });
  }

  /** Reads as the subject's piece would, without moving the game's generator. */
  private look(): Pick<DebugReport, 'values' | 'inPlay'> {
    const { game } = this.run;
    const { runtime } = game;
    if (!runtime) return { values: Object.entries(game.report().figures) };
    const { host } = runtime;
    const id = this.watcher.watch?.subject?.id;
    const { variables } = host.book.vocabulary;
    const isSubject = (piece: unknown): boolean => host.entryOf(piece as object).definition.id === id;
    const listed = (context: LanguageContext): unknown[] =>
      Object.entries(variables).flatMap(([name, { type, parameters, read }]) =>
        type === 'list:piece' && !parameters && !isPropertyKey(name) ? asList(read(context)) : [],
      );
    const piece =
      id && ([...host.holders()].find(isSubject) ?? ask(runtime, host.run, listed).find(isSubject));
    const values = ask(runtime, (piece || host.run) as object, (context) => {
      // Outside an event there is no die and no target, and their zeros would mislead.
      const isOfNothing = (name: string): boolean => {
        const thing = variables[name.split('.')[0]];
        return isThing(thing?.type) && thing.read(context) === undefined;
      };
      return [...readGauges(variables, context, this.watcher.gauges)].flatMap(
        ([name, value]): [string, Shown][] =>
          value === undefined || isOfNothing(name) ? [] : [[name, value]],
      );
    });
    const isElsewhere =
      [...(host.inSight?.() ?? [])].some(({ definition }) => definition.id === id) ||
      Object.values(host.memory.attached).some((all) => all.some(({ modifier }) => modifier === id));
    return { values, inPlay: Boolean(piece) || isElsewhere };
  }
}
