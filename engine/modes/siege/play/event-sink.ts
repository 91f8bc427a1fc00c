import type { SiegeEvent } from '../schema/readouts.ts';

/** The most hits, swarm kills and the like that one tick tells. */
const MINOR_EVENTS = 80;

/** Tells a view what happens, and keeps a crowded tick from flooding it. */
export class EventSink {
  private listener: ((event: SiegeEvent) => void) | undefined = undefined;
  private room = 0;
  private readonly noticed = new Set<string>();

  /** False in a headless run, which need not make any event. */
  get watched(): boolean {
    return this.listener !== undefined;
  }

  listen(listener: (event: SiegeEvent) => void): void {
    this.listener = listener;
  }

  beginTick(): void {
    this.room = this.watched ? MINOR_EVENTS : 0;
  }

  /** Ask before making a minor event. It takes one of this tick's places, if one is left. */
  admitsMinor(): boolean {
    return this.room-- > 0;
  }

  emit(event: SiegeEvent): void {
    this.listener?.(event);
  }

  noticeOnce(text: string): void {
    if (!this.noticed.has(text)) this.emit({ type: 'notice', text });
    this.noticed.add(text);
  }
}
