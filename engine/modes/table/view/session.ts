import {
  Random,
  type RuleReadout,
  type RunOpening,
  type Session as RunSession,
  type ViewHost,
} from 'rollforge';
import { batch, computed, type ReadonlySignal, type Speaker, signal, t } from 'rollforge/stage';
import { type Command, refusalOf } from '../play/commands.ts';
import type { TableEvent } from '../play/events.ts';
import { type Preview, previewScore, spareLives } from '../play/forecast.ts';
import type { TableGame } from '../play/game.ts';
import { nextRollOdds, type Odds } from '../play/odds.ts';
import { canReroll } from '../play/rolling.ts';
import { activeBoss, type Piece } from '../play/state.ts';
import { receiptOf } from '../play/tally.ts';
import { type Features, featuresOf } from './features.ts';
import { isActedOut, Playback } from './playback.ts';
import { Scene } from './scene.ts';

/** The box that is open over the table. */
export type Overlay =
  | { kind: 'pause' | 'hands' | 'concede' | 'arrange' | 'effects' }
  | { kind: 'choose' | 'die' | 'items' | 'consumables' | 'replace'; place: number };

/** Long enough for a lock to show before the odds, which can take a moment, are worked out. */
const ODDS_DELAY_MS = 120;

const ODDS_BUDGET_MS = 400;

export function startTimer(): () => boolean {
  const end = performance.now() + ODDS_BUDGET_MS;
  return () => performance.now() > end;
}

/** One run on screen. Each command is carried out and saved at once, and only then acted out. */
export class Session {
  readonly host: ViewHost;
  readonly scene: Scene;
  readonly openedAt = Date.now();
  readonly overlay = signal<Overlay>();
  readonly playback = signal<Playback>();
  readonly odds = signal<Odds>();
  /** What the dice would score now, while that is the player's to decide. */
  readonly preview: ReadonlySignal<Preview | undefined>;
  readonly run: RunSession<Command, TableGame>;
  /** The variables, modifiers, actions and offer on show. */
  readonly readout: ReadonlySignal<RuleReadout>;
  /** How many misses would be forgiven. It changes once a round has been acted out. */
  readonly spareLives = signal(0);
  private oddsTimer: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  constructor(host: ViewHost, speaker: Speaker, opening: RunOpening) {
    this.host = host;
    this.run = host.openSession(opening);
    this.run.onChange(({ type }) => type === 'edit' && this.follow());
    this.scene = new Scene(this.run.game.table, new Random(0, 'view'), speaker);
    this.preview = computed(() => {
      const table = this.scene.table.value;
      return table.state.phase === 'rolled' && !this.busy ? previewScore(table) : undefined;
    });
    this.readout = computed(() => this.scene.table.value.runtime.readout());
    this.showNotices();
    this.catchUp();
  }

  /** True while the screen is behind the game, when no command is taken. */
  get busy(): boolean {
    return this.playback.value !== undefined || this.scene.settled.value !== undefined;
  }

  get uses(): Features {
    const { catalog, state } = this.scene.table.value;
    return featuresOf(catalog, state.game.type);
  }

  /** The actions of one piece. */
  actionsOf({ key }: Piece): RuleReadout['actions'] {
    return this.readout.value.actions.filter(({ holder }) => holder === key);
  }

  allows(command: Command): boolean {
    return !this.busy && refusalOf(this.scene.table.value, command) === undefined;
  }

  send(command: Command): void {
    if (this.busy) return;
    const refusal = this.run.send(command);
    if (command.type !== 'move') this.overlay.value = undefined;
    if (refusal !== undefined) {
      this.host.notify(t(refusal));
      return;
    }
    this.showNotices();
    const { events, table } = this.run.game;
    // In the shop, and for a lock or a move, the result shows at once, and the few pops need not hold the player up.
    const atOnce = this.scene.state.phase === 'shop' || !events.some(isActedOut);
    if (atOnce) this.catchUp();
    this.acknowledge(command);
    const playback = new Playback(this.scene, table, atOnce);
    (atOnce ? playback.play(events) : this.actOut(playback)).catch(this.host.fail);
  }

  /** Skips to the end of a count. A roll is short, and skipping it would turn a stray press into a reroll. */
  hurry(): void {
    const playback = this.playback.peek();
    if (playback && this.scene.tally.peek()) playback.hurried = true;
  }

  /** Shows the game as it now is. */
  catchUp(): void {
    const { scene } = this;
    const { table } = this.run.game;
    batch(() => {
      scene.show(table);
      this.spareLives.value = spareLives(table);
      scene.settled.value = undefined;
      if (table.state.phase !== 'over') scene.tally.value = undefined;
      this.odds.value = undefined;
      if (table.state.memory.offers.length > 0) this.overlay.value = undefined;
    });
    clearTimeout(this.oddsTimer);
    if (!canReroll(table) || !this.uses.hands) return;
    this.oddsTimer = setTimeout(() => {
      if (!this.busy) this.odds.value = nextRollOdds(table, startTimer);
    }, ODDS_DELAY_MS);
  }

  private follow(): void {
    if (this.overlay.peek()?.kind === 'replace') this.overlay.value = undefined;
    if (!this.busy) this.catchUp();
  }

  close(): void {
    this.closed = true;
    this.run.close();
    this.hurry();
    clearTimeout(this.oddsTimer);
  }

  private showNotices(): void {
    for (const notice of this.run.game.notices) this.host.notify(notice);
  }

  private acknowledge(command: Command): void {
    const { scene } = this;
    if (/^(buy|sell|upgrade|reroll-shop)/.test(command.type)) scene.sound('money');
    if (/lock|choose|move|pick|use/.test(command.type))
      scene.sound('lock', command.type === 'unlock' ? 0.8 : 1);
    if (command.type === 'next-round' && activeBoss(scene.state)) scene.sound('boss');
    if (/choose|-die/.test(command.type) && 'die' in command)
      scene.tray?.move(command.die, { kind: 'flip', milliseconds: 300 });
  }

  private async actOut(playback: Playback): Promise<void> {
    const { events } = this.run.game;
    const before = this.scene.state.phase;
    batch(() => {
      this.playback.value = playback;
      this.odds.value = undefined;
    });
    await playback.play(events);
    if (this.closed) return;
    const { phase } = this.run.game.table.state;
    if (phase === 'won') this.scene.sound('victory');
    batch(() => {
      this.playback.value = undefined;
      if (phase === 'shop' && before !== 'won') this.showReceipt(events);
      else this.catchUp();
    });
  }

  private showReceipt(events: readonly TableEvent[]): void {
    const { money, forgiven } = this.run.game.table.state;
    this.scene.change((state) => Object.assign(state, { forgiven, money: money - receiptOf(events).total }));
    this.spareLives.value = spareLives(this.run.game.table);
    this.scene.settled.value = events;
  }
}
