import { type Big, type BigJson, big } from 'rollforge';
import { type Harm, TICKS_PER_SECOND } from '../schema/readouts.ts';
import type { Update } from './worker/messages.ts';

export const RECENT_SECONDS = 5;

/** What has lately hurt the player, so that a defeat can say why. */
export class Wounds {
  private recent: { tick: number; by: Harm; amount: Big }[] = [];

  note({ tick, events }: Pick<Update, 'tick' | 'events'>): void {
    this.recent = this.recent.filter((wound) => tick - wound.tick <= RECENT_SECONDS * TICKS_PER_SECOND);
    for (const event of events) {
      if (event.type === 'drained' || (event.type === 'hurt' && event.key === 0))
        this.recent.push({ tick, by: event.by, amount: big.fromJson(event.amount) });
    }
  }

  /** The damage from each cause, worst first. */
  totals(): { by: Harm; amount: BigJson }[] {
    const totals = new Map<Harm, Big>();
    for (const { by, amount } of this.recent) totals.set(by, big.add(totals.get(by) ?? 0, amount));
    return [...totals]
      .sort(([, a], [, b]) => big.compare(b, a))
      .map(([by, amount]) => ({ by, amount: big.toJson(amount) }));
  }
}
