import type { RuleMemory } from 'rollforge';
import { TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { State } from '../../schema/state.ts';

/** Tells when a wait or a duration may have run out, so that other ticks need not look through them all. */
export class Alarm {
  private readonly state: State;
  private tick = 0;
  /** As they were when it was set. The list is replaced whenever it changes, and the other clocks only go forward. */
  private timers: RuleMemory['timers'] | undefined = undefined;
  private clocks = 0;

  constructor(state: State) {
    this.state = state;
  }

  get rings(): boolean {
    const { tick, memory, wave, level } = this.state;
    return tick >= this.tick || memory.timers !== this.timers || wave + level !== this.clocks;
  }

  /** For when a duration has begun. */
  ring(): void {
    this.tick = 0;
  }

  /** It rings at the latest as the next second begins, which may reset variables. */
  set(): void {
    const { tick, memory, wave, level } = this.state;
    this.timers = memory.timers;
    this.clocks = wave + level;
    this.tick = tick - (tick % TICKS_PER_SECOND) + TICKS_PER_SECOND;
    for (const { due } of memory.timers) this.heed(due);
    for (const key in memory.attached)
      for (const { until } of memory.attached[key]) if (until) this.heed(until);
  }

  private heed({ clock, at }: RuleMemory['timers'][number]['due']): void {
    const { wave, level, zone } = this.state;
    const now = clock === 'waves' ? wave : clock === 'zones' ? zone.index : level;
    if (clock === 'seconds') this.tick = Math.min(this.tick, Math.floor(at * TICKS_PER_SECOND));
    else if (at < now + 0.001) this.tick = 0;
  }
}
