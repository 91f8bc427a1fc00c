import type { Change, Feed } from 'rollforge';
import { HordeSender, type ViewRect } from 'rollforge/horde';
import { EnemyAccess } from '../../play/access/enemy.ts';
import type { SiegeGame } from '../../play/game.ts';
import type { Command } from '../../schema/commands.ts';
import type { Request, Update, ViewEvent } from './messages.ts';
import { NewEnemies } from './new-enemies.ts';
import { Stopwatch } from './stopwatch.ts';

const HUD_MS = 150;
const HOLDINGS_MS = 400;
/** After these, the menus' figures are sent at once. */
const NEWS = new Set<ViewEvent['type']>(['card', 'evolve', 'zone', 'level_up']);

/** Runs beside the game in its worker, and tells the page what to show. */
class SiegeFeed implements Feed<Command, Update, Request> {
  private readonly game: () => SiegeGame;
  private readonly sender: HordeSender;
  private readonly newEnemies = new NewEnemies();
  private readonly due = { hud: 0, holdings: 0 };
  private stopwatch: Stopwatch | undefined;
  private sight: ViewRect = { left: 0, top: 0, right: 0, bottom: 0 };
  private events: ViewEvent[] = [];
  private running = false;

  constructor(game: () => SiegeGame, port: MessagePort) {
    this.game = game;
    this.sender = new HordeSender(port);
  }

  beforeTick(): void {
    const game = this.game();
    this.running = true;
    game.timer = this.stopwatch?.lap;
    this.stopwatch?.start();
  }

  report(change: Change<Command>): Update | undefined {
    if (change.type === 'open' || change.type === 'edit') return this.watch();
    if (change.type === 'command' && change.command.type === 'move') return undefined;
    if (change.type === 'pause') this.running = false;
    if (change.type !== 'tick') return this.update(true);
    const game = this.game();
    const isHeldUp = game.outcome().over || game.world.runtime.waiting;
    const update = this.update(isHeldUp || this.events.some(({ type }) => NEWS.has(type)));
    this.stopwatch?.lap('report');
    return update;
  }

  receive(request: Request): void {
    if (request.type === 'profile') this.stopwatch = request.on ? new Stopwatch() : undefined;
    else {
      this.sight = request.sight;
      if (!this.running) this.sendFrame();
    }
  }

  private watch(): Update {
    const game = this.game();
    const { enemyTypes, statusTypes } = game;
    this.events = [];
    game.listen((event) => this.events.push(event));
    const roster = { enemies: enemyTypes.map(({ id }) => id), statuses: statusTypes.map(({ id }) => id) };
    return { ...this.update(true), roster };
  }

  private sendFrame(): void {
    const { horde, tick, world } = this.game();
    const carried = world.state.courses.flatMap(({ piece, dx, dy }) => {
      const found = world.pieces.find(piece);
      return found instanceof EnemyAccess && found.alive ? { row: found.row, dx, dy } : [];
    });
    this.sender.send(horde, { view: this.sight, tick, carried });
  }

  private update(inFull: boolean): Update {
    const game = this.game();
    const now = performance.now();
    this.sendFrame();
    const update: Update = { tick: game.tick, scene: game.scene(), events: this.events };
    this.events = [];
    if (inFull || now >= this.due.hud) {
      update.hud = game.hud();
      this.due.hud = now + HUD_MS;
    }
    if (inFull || now >= this.due.holdings) {
      update.holdings = game.holdings();
      // Until the run moves, the HUD that would show them may not be there yet.
      if (this.running) update.events.push(...this.newEnemies.among(game));
      this.due.holdings = now + HOLDINGS_MS;
      if (!inFull) update.timings = this.stopwatch?.read();
    }
    if (game.outcome().over) update.summary = game.summary();
    return update;
  }
}

export const create = (game: () => SiegeGame, port: MessagePort): Feed<Command, Update, Request> =>
  new SiegeFeed(game, port);
