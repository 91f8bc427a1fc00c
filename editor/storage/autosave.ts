import { signal } from '@preact/signals';
import { messageOf } from '../../engine/core/user-error.ts';
import { t } from '../../engine/stage/text.ts';
import { Draft } from '../draft/draft.ts';
import { digestOf, type Files, withFile } from '../draft/files.ts';
import { favouring, merged, type Versions } from '../draft/merge.ts';
import type { Home } from './home.ts';
import type { Journal, Unsaved } from './journal.ts';
import { combine, isSameVersion } from './recovery.ts';

/** A side's version of each clash, or the file as it was put together from the versions `of`. */
export type Settlement = 'mine' | 'theirs' | { bytes: Uint8Array | undefined; of: Versions };

const QUIET_MS = 250;
const RETRY_MS = 2000;
const MOST_ATTEMPTS = 3;

export type SaveState = { kind: 'saved' | 'saving' } | { kind: 'failed'; cause: string };

/**
 * Keeps a draft and its home alike, file by file. A file that changed on one side goes to the other, and changes
 * to different lines are joined. Any other is a conflict, and neither version is touched until the author chooses.
 */
export class Autosave {
  readonly draft: Draft;
  readonly home: Home;
  readonly state = signal<SaveState>({ kind: 'saved' });
  /** The other side's version of each file in conflict; undefined where it was deleted. */
  readonly conflicts = signal<ReadonlyMap<string, Uint8Array | undefined>>(new Map());
  /** Versions that other tabs left unsaved, of files that were also changed here. The journal holds them. */
  readonly rivals = signal<readonly Unsaved[]>([]);
  /** False while closing the page would lose something. */
  readonly safe = signal(true);

  private readonly journal: Journal;
  /** The digest of each file as the home last had it. */
  private readonly base = new Map<string, string | undefined>();
  /** Those files themselves, where they are known. */
  private readonly baseFiles = new Map<string, Uint8Array | undefined>();
  private readonly sent = new Map<string, string | undefined>();
  private mustRead = false;
  private queue = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly stops: (() => void)[];

  /** `stored` is what the home holds. If that is nothing, the draft starts as `starter`, saved once it is edited. */
  constructor(home: Home, journal: Journal, stored: Files, starter: Files = stored) {
    this.home = home;
    this.journal = journal;
    for (const [path, bytes] of stored) this.setBase(path, bytes);
    const { changes, rivals } = combine(journal.recover(), stored);
    this.rivals.value = rivals;
    let files = stored.size > 0 ? stored : starter;
    for (const { path, bytes, base, sent } of changes) {
      files = withFile(files, path, bytes);
      this.base.set(path, base);
      if (sent) this.sent.set(path, sent);
    }
    this.draft = new Draft(files);
    let seen = files;
    this.stops = [
      home.watch(() => void this.sync({ read: true })),
      journal.watch((left) => this.adopt(left)),
      this.draft.files.subscribe((latest) => {
        if (latest !== seen) this.saveSoon();
        seen = latest;
      }),
    ];
    if (changes.length > 0) void this.sync({ read: true });
  }

  /** False for a new mod that has never been edited. */
  get isStored(): boolean {
    return this.base.size > 0;
  }

  /** Saves now. It never rejects: `state` says how it went. */
  sync({ read = false } = {}): Promise<void> {
    clearTimeout(this.timer);
    this.queue = this.queue.then(async () => {
      this.mustRead ||= read;
      try {
        await this.exchange();
        this.state.value = { kind: this.writable().length > 0 ? 'saving' : 'saved' };
      } catch (error) {
        this.state.value = { kind: 'failed', cause: messageOf(error) };
        if (this.stops.length > 0) this.syncAfter(RETRY_MS);
      }
      this.note();
    });
    return this.queue;
  }

  /** Of a conflict, or of a rival. */
  versionsOf(path: string, rival?: Unsaved): Versions {
    const known = this.baseFiles.get(path);
    return {
      path,
      base: digestOf(known) === (rival ? rival.base : this.base.get(path)) ? known : undefined,
      mine: this.draft.files.peek().get(path),
      theirs: rival ? rival.bytes : this.conflicts.peek().get(path),
    };
  }

  resolve(path: string, settlement: Settlement): void {
    const versions = this.versionsOf(path);
    const conflicts = new Map(this.conflicts.peek());
    // If the other side has changed the file again since it was shown, the conflict stands.
    if (typeof settlement !== 'string' && digestOf(settlement.of.theirs) !== digestOf(versions.theirs))
      return;
    if (!conflicts.delete(path)) return;
    this.setBase(path, versions.theirs);
    this.conflicts.value = conflicts;
    this.settle(versions, settlement);
  }

  resolveRival(rival: Unsaved, settlement: Settlement): void {
    this.rivals.value = this.rivals.peek().filter((other) => other !== rival);
    this.settle(this.versionsOf(rival.path, rival), settlement);
  }

  /** Stops watching. What is still unsaved stays in the journal. */
  stop(): void {
    for (const stop of this.stops.splice(0)) stop();
    clearTimeout(this.timer);
  }

  private settle(versions: Versions, settlement: Settlement): void {
    const { path, mine } = versions;
    const bytes = typeof settlement === 'string' ? favouring(settlement, versions) : settlement.bytes;
    if (digestOf(bytes) !== digestOf(mine))
      this.draft.change(t('Take the other {path}', { path }), (files) => withFile(files, path, bytes));
    this.saveSoon();
  }

  private setBase(path: string, bytes: Uint8Array | undefined): void {
    this.base.set(path, digestOf(bytes));
    this.baseFiles.set(path, bytes);
  }

  /** Takes over what a tab that has closed could not save. */
  private adopt(left: readonly Unsaved[]): void {
    if (left.length === 0) return;
    let files = this.draft.files.peek();
    for (const change of left) {
      const { path, bytes, base, sent } = change;
      const mine = digestOf(files.get(path));
      const isKnown = this.rivals.peek().some((rival) => isSameVersion(rival, change));
      if (isKnown || mine === digestOf(bytes)) continue;
      const follows = mine === base || (sent !== undefined && mine === sent);
      const both = follows ? bytes : merged(path, this.versionsOf(path, change).base, files.get(path), bytes);
      if (follows || both) files = withFile(files, path, both);
      else this.rivals.value = [...this.rivals.peek(), change];
    }
    this.draft.change(t('Change made elsewhere'), () => files);
    this.saveSoon();
  }

  private saveSoon(): void {
    this.note();
    if (this.state.peek().kind === 'saved') this.state.value = { kind: 'saving' };
    this.syncAfter(QUIET_MS);
  }

  private syncAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.sync(), delay);
  }

  private note(): void {
    this.safe.value = this.journal.keep([...this.unsaved(), ...this.rivals.peek()]);
  }

  private unsaved(): Unsaved[] {
    const files = this.draft.files.peek();
    return [...new Set([...files.keys(), ...this.base.keys()])]
      .map((path) => ({ path, bytes: files.get(path), base: this.base.get(path), sent: this.sent.get(path) }))
      .filter(({ bytes, base }) => digestOf(bytes) !== base);
  }

  private writable(): Unsaved[] {
    return this.unsaved().filter(({ path }) => !this.conflicts.peek().has(path));
  }

  private async exchange(): Promise<void> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      if (this.mustRead) this.merge(await this.home.read(this.draft.files.peek()));
      const changes = this.writable();
      // Until a write is answered, only reading tells what the home holds.
      this.mustRead = changes.length > 0;
      if (changes.length === 0) return;
      for (const { path, bytes } of changes) this.sent.set(path, digestOf(bytes));
      this.note();
      if (!(await this.home.write(changes))) continue;
      for (const { path, bytes } of changes) this.setBase(path, bytes);
      this.sent.clear();
      this.mustRead = false;
      return;
    }
    throw new Error(t('Something else keeps changing the files in {place}.', { place: this.home.place }));
  }

  private merge(stored: Files): void {
    let files = this.draft.files.peek();
    const conflicts = new Map<string, Uint8Array | undefined>();
    for (const path of new Set([...stored.keys(), ...this.base.keys()])) {
      const [theirs, mine, base] = [
        digestOf(stored.get(path)),
        digestOf(files.get(path)),
        this.base.get(path),
      ];
      if (theirs === base) continue;
      const isOurs = theirs === mine || (this.sent.has(path) && theirs === this.sent.get(path));
      const isShared = !isOurs && mine !== base;
      const next = isShared
        ? merged(path, this.versionsOf(path).base, files.get(path), stored.get(path))
        : stored.get(path);
      if (isShared && !next) {
        conflicts.set(path, stored.get(path));
        continue;
      }
      this.setBase(path, stored.get(path));
      if (!isOurs) files = withFile(files, path, next);
    }
    this.sent.clear();
    this.conflicts.value = conflicts;
    const rivals = this.rivals
      .peek()
      .filter(({ path, bytes }) => digestOf(bytes) !== digestOf(stored.get(path)));
    // One may have clashed only because this tab had not yet read the version that it was made from.
    const follows = ({ path, base }: Unsaved): boolean =>
      digestOf(files.get(path)) === base && digestOf(stored.get(path)) === base;
    this.rivals.value = rivals.filter((rival) => !follows(rival));
    this.draft.change(t('Change made elsewhere'), () => files);
    this.adopt(rivals.filter(follows));
  }
}
