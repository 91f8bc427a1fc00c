// What the bot has lately done between rounds. Rehearsals repeat it, which shows the worth of discounts, and of pieces that grow by it.
import type { Command } from '../../play/commands.ts';
import { copyWare } from '../../play/copies.ts';
import { listPrice, priceOf, rerollPrice } from '../../play/shop.ts';
import { type Offer, pieceWith } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';

interface Deed {
  event: 'buy' | 'sell' | 'use' | 'shop_reroll' | 'round_skip';
  piece?: Offer;
}

const ROUNDS_KEPT = 8;
const MOST_A_ROUND = 10;

export class Habits {
  /** By round, the latest last. */
  private readonly past: Deed[][] = [];
  private present: Deed[] = [];
  private round = 0;

  /** Call it just before a command is given. */
  note({ state }: Table, command: Command): void {
    if (state.round !== this.round && this.round > 0) {
      const skipped = state.phase === 'ready' ? [{ event: 'round_skip' } as const] : [];
      if (this.past.push([...this.present, ...skipped]) > ROUNDS_KEPT) this.past.shift();
      this.present = [];
    }
    this.round = state.round;
    const did = (event: Deed['event'], piece: Offer | undefined): void => {
      if (piece && this.present.length < MOST_A_ROUND) this.present.push({ event, piece: copyWare(piece) });
    };
    if (command.type === 'reroll-shop') this.present.push({ event: 'shop_reroll' });
    else if (command.type === 'sell-item') did('sell', state.items[command.item]);
    else if (command.type === 'use') did('use', pieceWith(state, command.holder) as Offer | undefined);
    else if (command.type === 'buy') {
      const ware = state.offers[command.offer];
      if (ware?.kind === 'items') did('sell', state.items[command.replace ?? -1]);
      did('buy', ware);
    }
  }

  /** Has a fork's pieces hear one of the past rounds again, and tells how much less it would have cost there. */
  repeat(fork: Table, step: number): number {
    let saved = 0;
    if (this.past.length === 0) return saved;
    const { state } = fork;
    for (const { event, piece } of this.past[step % this.past.length]) {
      if (event === 'buy' && piece && fork.mayModify('price')) {
        // A held piece may carry a markup of its own, which a new ware would not.
        const ware = { ...piece, key: 0 };
        saved += listPrice(state, ware) - priceOf(fork, ware);
      }
      if (event === 'shop_reroll' && fork.mayModify('reroll_price'))
        saved += fork.count(state.game.type.shop.reroll_price) - rerollPrice(fork);
      if (!fork.hears(event)) continue;
      fork.piece = piece && copyWare(piece);
      fork.fire(event);
      fork.piece = undefined;
    }
    return saved;
  }
}
