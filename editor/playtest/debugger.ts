// The page's end of the debugger: what it has heard of one playtest, and what it asks of it.
import { signal } from '@preact/signals';
import type { JsonObject } from '../../engine/core/json.ts';
import { type Content, definitionsOf } from '../../engine/packs/content.ts';
import type { RulePlace, TraceEntry } from '../../engine/rules/trace.ts';
import type { Scene } from '../../engine/runs/pack-tests/keep.ts';
import type { TestModel } from '../../engine/runs/pack-tests/schema.ts';
import {
  type DebugReport,
  type DebugRequest,
  DebugSession,
  type Watch,
} from '../../engine/site/sessions/debug-session.ts';
import type { DebugLink } from '../../engine/site/sessions/setting.ts';
import { sameValue } from '../yaml/path.ts';

const MOST_LOGGED = 100;
/** The fields whose change makes what a definition's rules have done so far no guide. */
const LOGIC = ['rules', 'params', 'actions', 'abilities', 'do'];

export interface Tally extends RulePlace {
  fired: number;
  skipped: number;
  last?: TraceEntry;
}

export type Logged = TraceEntry & { number: number };

const keyOf = ({ kind, id }: { kind: string; id: string }): string => `${kind} ${id}`;

export class Debugger implements DebugLink {
  readonly model: TestModel;
  readonly latest = signal<DebugReport | undefined>(undefined);
  /** The latest first. */
  readonly log = signal<readonly Logged[]>([]);
  /** The last request, if it came to nothing. */
  readonly inVain = signal<DebugReport['inVain']>(undefined);
  readonly stopped = signal<readonly string[]>([]);
  private readonly tallies = new Map<string, Map<string, Tally>>();
  private readonly edited = new Set<string>();
  private readonly awaitingScene: ((scene: Scene) => void)[] = [];
  private send: ((request: DebugRequest) => void) | undefined;
  private watching: Watch | undefined;
  private content: Content | undefined;
  private logged = 0;

  constructor(model: TestModel) {
    this.model = model;
  }

  open(...[mode, content, opening, owner]: Parameters<DebugLink['open']>): DebugSession {
    let tell: (report: DebugReport) => void = () => {};
    const session = new DebugSession(mode, content, opening, owner, {
      support: this.model.support,
      tell: (report) => tell(report),
    });
    tell = this.listen((request) => {
      try {
        session.ask(request);
      } catch (error) {
        owner.failed(error);
      }
    });
    // The view has yet to take the session.
    queueMicrotask(() => this.watch(this.watching));
    return session;
  }

  attach(send: (request: DebugRequest) => void): (report: DebugReport) => void {
    const tell = this.listen(send);
    this.watch(this.watching);
    return tell;
  }

  ask(request: DebugRequest): void {
    this.inVain.value = undefined;
    this.send?.(request);
  }

  watch(watch: Watch | undefined): void {
    this.watching = watch;
    if (watch) this.send?.({ type: 'watch', watch });
  }

  scene(): Promise<Scene> {
    return new Promise((resolve) => {
      this.awaitingScene.push(resolve);
      this.ask({ type: 'scene' });
    });
  }

  /** Forgets the counts of each definition whose rules the new content changes. */
  follow(content: Content): void {
    const before = this.content;
    this.content = content;
    const logic = (from: Content, { kind, id }: { kind: string; id: string }) =>
      LOGIC.map((field) => definitionsOf<JsonObject>(from, this.model.id, kind)[id]?.[field]);
    for (const [key, rules] of before ? this.tallies : []) {
      const [place] = rules.values();
      if (sameValue(logic(before ?? content, place), logic(content, place))) continue;
      this.tallies.delete(key);
      this.edited.add(key);
    }
    this.latest.value &&= { ...this.latest.value };
  }

  /** By rule, since the definition was last edited. */
  talliesOf(definition: { kind: string; id: string }): ReadonlyMap<string, Tally> {
    void this.latest.value;
    return this.tallies.get(keyOf(definition)) ?? new Map();
  }

  wasEdited(definition: { kind: string; id: string }): boolean {
    return this.edited.has(keyOf(definition));
  }

  /** A view may open one run after another. */
  private listen(send: (request: DebugRequest) => void): (report: DebugReport) => void {
    this.send = send;
    this.tallies.clear();
    this.edited.clear();
    this.log.value = [];
    this.stopped.value = [];
    return (report) => this.send === send && this.receive(report);
  }

  private receive(report: DebugReport): void {
    const { totals, entries, stopped } = report.trace;
    for (const total of totals) {
      const rules = this.tallies.get(keyOf(total)) ?? new Map<string, Tally>();
      const { fired = 0, skipped = 0, last } = rules.get(total.rule) ?? {};
      const newest = entries.findLast((entry) => keyOf(entry) === keyOf(total) && entry.rule === total.rule);
      rules.set(total.rule, {
        ...total,
        fired: fired + total.fired,
        skipped: skipped + total.skipped,
        last: newest ?? last,
      });
      this.tallies.set(keyOf(total), rules);
    }
    const fresh = entries.map((entry) => ({ ...entry, number: this.logged++ })).reverse();
    if (fresh.length > 0) this.log.value = [...fresh, ...this.log.peek()].slice(0, MOST_LOGGED);
    if (stopped.length > 0)
      this.stopped.value = [...new Set([...this.stopped.peek(), ...stopped.map(({ message }) => message)])];
    if (report.inVain) this.inVain.value = report.inVain;
    if (report.scene) this.awaitingScene.shift()?.(report.scene);
    this.latest.value = report;
  }
}
