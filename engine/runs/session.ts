import type { Json } from '../core/json.ts';
import { UserError } from '../core/user-error.ts';
import type { Content } from '../packs/content.ts';
import type { Change, Game, Mode } from './mode.ts';
import { Pacer } from './pacer.ts';
import type { RunStanding } from './profile/credit.ts';
import { planOf } from './profile/plan.ts';
import { Tracker } from './profile/tracker.ts';
import { Run, type RunOpening, type RunState } from './run.ts';

const TICKS_PER_SECOND = 30;
const AUTOSAVE_MS = 15_000;
/** A huge state is saved less often, so that saving takes at most this share of the time. */
const SAVING_SHARE = 0.005;

/** Whoever holds a session: the page, or a worker that passes all this on to the page. */
export interface SessionOwner<Command> {
  changed(change: Change<Command>): void;
  beforeTick?(): void;
  save(run: RunState): void;
  /** The run has done more toward the profile, between two saves. */
  tallied?(run: RunStanding): void;
  editRefused(cause: string): void;
  /** A tick has thrown. The state cannot be trusted, so nothing more is played or saved. */
  failed(error: unknown): void;
}

/** One run being played: it keeps the pace, takes commands, saves itself and follows edits to the packs. */
export class RunSession<Command, Running extends Game<Command> = Game<Command>> {
  run: Run<Command, Running>;
  private readonly mode: Mode<Command, Running>;
  private readonly owner: SessionOwner<Command>;
  private readonly pacer = new Pacer();
  private tracker: Tracker | undefined = undefined;
  private timer: ReturnType<typeof setTimeout> | undefined = undefined;
  private saveDue = performance.now() + AUTOSAVE_MS;
  private unsaved = false;
  private neverSaved: boolean;
  private closed = false;

  constructor(
    mode: Mode<Command, Running>,
    content: Content,
    opening: RunOpening,
    owner: SessionOwner<Command>,
  ) {
    this.mode = mode;
    this.owner = owner;
    this.run =
      opening.kind === 'new'
        ? Run.start(mode, content, opening.setup)
        : Run.resume(mode, content, opening.run);
    const earlier = opening.kind === 'new' ? undefined : opening.run.tally;
    this.tracker = Tracker.of(this.run.game, planOf(content, this.run.setup.game), earlier);
    if (opening.kind === 'new' && !this.run.game.step) owner.save(this.state());
    this.neverSaved = opening.kind === 'new' && Boolean(this.run.game.step);
  }

  state(): RunState {
    return { ...this.run.state(), ...(this.tracker && { tally: this.tracker.tally() }) };
  }

  send(command: Command): string | undefined {
    const refusal = this.run.apply(command);
    if (refusal !== undefined) return refusal;
    this.unsaved = true;
    const { game } = this.run;
    this.tracker?.look();
    if (!game.step || game.outcome().over) this.save();
    this.owner.changed({ type: 'command', command });
    // The command may have carried a finished run on.
    this.schedule();
    return undefined;
  }

  setSpeed(speed: number): void {
    this.pacer.setRate(speed * (this.mode.ticksPerSecond ?? TICKS_PER_SECOND), performance.now());
    this.schedule();
    if (speed > 0) return;
    this.owner.changed({ type: 'pause' });
    this.save();
  }

  /** Carries the run on under edited packs, or keeps the old ones if it needs something that is gone. */
  follow(content: Content): void {
    const state = this.state();
    try {
      this.run = Run.resume(this.mode, content, state);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.owner.editRefused(error.message);
      return;
    }
    this.tracker = Tracker.of(this.run.game, planOf(content, this.run.setup.game), state.tally);
    this.owner.changed({ type: 'edit' });
  }

  /** What each extension's HUD part is shown, by the extension's id. */
  readouts(): Record<string, Json> {
    const { extensions = [] } = this.mode;
    return Object.fromEntries(
      extensions.flatMap(({ id, readout }) => (readout ? [[id, readout(this.run.game)]] : [])),
    );
  }

  close(): void {
    this.unsaved ||= this.neverSaved;
    this.save();
    this.abandon();
  }

  /** Stops without saving. */
  abandon(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const { game } = this.run;
    const wait = this.pacer.msUntilDue(performance.now());
    if (this.closed || !game.step || !Number.isFinite(wait) || game.outcome().over) return;
    this.timer = setTimeout(this.advance, Math.ceil(wait));
  }

  private readonly advance = (): void => {
    try {
      this.playTicks(this.pacer.takeDue(performance.now()));
      this.schedule();
    } catch (error) {
      this.abandon();
      this.owner.failed(error);
    }
  };

  protected playTicks(ticks: number, isEnough?: () => boolean): void {
    const { game } = this.run;
    if (ticks === 0) return;
    const perSecond = Math.ceil(this.mode.ticksPerSecond ?? TICKS_PER_SECOND);
    for (let tick = 0; tick < ticks && !game.outcome().over && !isEnough?.(); tick++) {
      this.owner.beforeTick?.();
      game.step?.();
      if (game.tick % perSecond === 0 || game.outcome().over) this.track();
    }
    this.unsaved = true;
    this.owner.changed({ type: 'tick' });
    if (game.outcome().over || performance.now() > this.saveDue) this.save();
  }

  private track(): void {
    const { tracker, run } = this;
    tracker?.look();
    if (!tracker?.changed) return;
    tracker.changed = false;
    this.owner.tallied?.({
      id: run.id,
      setup: run.setup,
      outcome: run.game.outcome(),
      tally: tracker.tally(),
    });
  }

  private save(): void {
    if (!this.unsaved || this.closed) return;
    const started = performance.now();
    this.owner.save(this.state());
    const now = performance.now();
    this.saveDue = now + Math.max(AUTOSAVE_MS, (now - started) / SAVING_SHARE);
    this.unsaved = false;
    this.neverSaved = false;
  }
}
