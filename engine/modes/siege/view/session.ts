import type { RunOpening, RunSetup, ViewHost, WorkerSession } from 'rollforge';
import { FrameReceiver, type ViewRect } from 'rollforge/horde';
import { batch, type Signal, signal } from 'rollforge/stage';
import { Catalog } from '../schema/catalog.ts';
import type { Command } from '../schema/commands.ts';
import type { Holdings, Hud, Scene, Summary } from '../schema/readouts.ts';
import type { Request, Roster, Update, ViewEvent } from './worker/messages.ts';
import { Wounds } from './wounds.ts';

const SIGHT_STEP = 48;

/** What the run is played with. It changes when a pack is edited. */
export interface RunContent {
  catalog: Catalog;
  roster: Roster;
  setup: RunSetup;
}

/** What the page knows of one run: all that its worker last reported. */
export class Session {
  readonly run: WorkerSession<Command, Request>;
  readonly content = signal<RunContent | undefined>();
  readonly hud = signal<Hud | undefined>();
  readonly holdings = signal<Holdings | undefined>();
  readonly summary = signal<Summary | undefined>();
  readonly timings: Signal<Record<string, number>> = signal({});
  /** True while the run can be seen. */
  readonly visible = signal(false);
  /** The horde's frames arrive here. */
  readonly frames: FrameReceiver;
  readonly wounds = new Wounds();
  scene: Scene | undefined;
  private readonly listeners = new Set<(update: Update) => void>();
  private sight = '';
  /** A save remembers which way the player was walking, but no key is held now. */
  private stillWalking: boolean;

  constructor(host: ViewHost, opening: RunOpening) {
    this.stillWalking = opening.kind === 'continue';
    this.run = host.openWorkerSession<Command, Update, Request>(opening, (update, opened) =>
      // The holdings name cards, so they and the catalog must change as one.
      batch(() => {
        if (opened && update.roster) {
          const { content, setup } = opened;
          this.content.value = { catalog: new Catalog(content, setup.game), roster: update.roster, setup };
        }
        this.update(update);
      }),
    );
    this.frames = new FrameReceiver(this.run.port);
  }

  send(command: Command, options?: { quiet?: boolean }): void {
    if (command.type === 'move') this.stillWalking = false;
    this.run.send(command, options);
  }

  setSpeed(speed: number): void {
    if (speed > 0 && this.stillWalking) this.send({ type: 'move', x: 0, y: 0 }, { quiet: true });
    this.run.setSpeed(speed);
  }

  /** Tells the worker which enemies to send: those on screen, and enough round it for the camera to move. */
  lookAt({ left, top, right, bottom }: ViewRect): void {
    const before = (at: number): number => (Math.floor(at / SIGHT_STEP) - 2) * SIGHT_STEP;
    const sight = { left: before(left), top: before(top), right: -before(-right), bottom: -before(-bottom) };
    if (JSON.stringify(sight) !== this.sight) this.run.request({ type: 'sight', sight });
    this.sight = JSON.stringify(sight);
  }

  /** Returns what stops listening. */
  onUpdate(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  onEvent(listener: (event: ViewEvent) => void): () => void {
    return this.onUpdate(({ events }) => {
      for (const event of events) listener(event);
    });
  }

  private update(update: Update): void {
    this.scene = update.scene;
    this.wounds.note(update);
    if (update.hud) this.hud.value = update.hud;
    if (update.holdings) this.holdings.value = update.holdings;
    if (update.summary) this.summary.value = update.summary;
    if (update.timings) this.timings.value = update.timings;
    for (const listener of this.listeners) listener(update);
  }
}
