import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Files } from './files.ts';

const MOST_STEPS = 500;
/** Typing in one place joins one undo step until it pauses this long. */
const PAUSE_MS = 1500;

interface Step {
  label: string;
  /** What undoing, or redoing, this step brings back. */
  files: Files;
}

/** The mod being written. Forms, the YAML view and uploads all change it here, so they share one history. */
export class Draft {
  private readonly current;
  private readonly done = signal<readonly Step[]>([]);
  private readonly undone = signal<readonly Step[]>([]);
  private typing: { place: string; at: number } | undefined;

  readonly files: ReadonlySignal<Files>;
  readonly undoLabel = computed(() => this.done.value.at(-1)?.label);
  readonly redoLabel = computed(() => this.undone.value.at(-1)?.label);

  constructor(files: Files) {
    this.current = signal(files);
    this.files = this.current;
  }

  /** One undo step. If `edit` throws, nothing has changed. Quick changes that name one `place` join. */
  change(label: string, edit: (files: Files) => Files, place?: string): void {
    const before = this.current.peek();
    const after = edit(before);
    if (after === before) return;
    const joins =
      place !== undefined && this.typing?.place === place && Date.now() - this.typing.at < PAUSE_MS;
    this.typing = place === undefined ? undefined : { place, at: Date.now() };
    batch(() => {
      if (!joins) this.done.value = [...this.done.peek().slice(1 - MOST_STEPS), { label, files: before }];
      this.undone.value = [];
      this.current.value = after;
    });
  }

  /** Where the last change was typed, if it was typing. */
  get typingPlace(): string | undefined {
    return this.typing?.place;
  }

  undo(): void {
    this.travel(this.done, this.undone);
  }

  redo(): void {
    this.travel(this.undone, this.done);
  }

  private travel(from: typeof this.done, to: typeof this.done): void {
    const step = from.peek().at(-1);
    if (!step) return;
    this.typing = undefined;
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), { label: step.label, files: this.current.peek() }];
      this.current.value = step.files;
    });
  }
}
