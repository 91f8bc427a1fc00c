import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { messageOf } from '../core/user-error.ts';
import { t } from '../stage/text.ts';
import './notices.css';

const SHOWN_MS = 7000;
const UNDO_MS = 20_000;
const MOST_SHOWN = 4;

interface Action {
  label: string;
  run(): void;
}

interface Notice {
  id: number;
  message: string;
  action?: Action;
  /** Its action is the only way back, so passing messages do not push it out. */
  undoes?: boolean;
}

const notices = signal<readonly Notice[]>([]);
/** The mounted lists. Only the last shows, so that one inside a modal dialog takes over from the page's. */
const outlets = signal<readonly object[]>([]);
let lastId = 0;
/** Only a new notice takes the focus, and not one that has followed the player into a game. */
let lastShownId = 0;

function remove(unwanted: (notice: Notice) => boolean): void {
  notices.value = notices.peek().filter((notice) => !unwanted(notice));
}

function expire(id: number, delay: number): void {
  setTimeout(() => {
    const inUse = globalThis.document?.querySelector(
      `[data-notice="${id}"] button:is(:hover, :focus-visible)`,
    );
    if (inUse) expire(id, SHOWN_MS);
    else remove((notice) => notice.id === id);
  }, delay);
}

function show(notice: Omit<Notice, 'id'>, milliseconds: number): number {
  const id = ++lastId;
  const shown = notices.peek();
  const leaving = shown.length < MOST_SHOWN ? undefined : (shown.find(({ undoes }) => !undoes) ?? shown[0]);
  notices.value = [...shown.filter((each) => each !== leaving), { ...notice, id }];
  if (Number.isFinite(milliseconds)) expire(id, milliseconds);
  return id;
}

export function dismiss(message: string): void {
  remove((notice) => notice.message === message && !notice.undoes);
}

/** Shows a message, and never the same words twice at once. One with an action stays until it is dismissed. */
export function notify(message: string, action?: Action, milliseconds = action ? Infinity : SHOWN_MS): void {
  dismiss(message);
  show({ message, action }, milliseconds);
}

/** Says what was just deleted or replaced, with an Undo button. If `undo` fails, it says why and offers it again. */
export function offerUndo(message: string, undo: () => unknown): void {
  const run = async (): Promise<void> => {
    remove((notice) => notice.id === id);
    try {
      await undo();
    } catch (error) {
      notify(messageOf(error));
      offerUndo(message, undo);
    }
  };
  const id = show({ message, action: { label: t('Undo'), run }, undoes: true }, UNDO_MS);
}

function NoticeBox({ notice }: { notice: Notice }): JSX.Element {
  const { id, message, action, undoes } = notice;
  const button = useRef<HTMLButtonElement>(null);
  // The Delete button went with its row, which leaves a keyboard or a gamepad nowhere.
  useEffect(() => {
    if (id <= lastShownId) return;
    lastShownId = id;
    if (undoes && document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="notice" data-notice={id}>
      <span>{t(message)}</span>
      {action && (
        <button type="button" class="primary" ref={button} onClick={action.run}>
          {action.label}
        </button>
      )}
      <button type="button" aria-label={t('Dismiss')} onClick={() => remove((each) => each === notice)}>
        ✕
      </button>
    </div>
  );
}

export function Notices(): JSX.Element {
  const outlet = useRef(null);
  useLayoutEffect(() => {
    outlets.value = [...outlets.peek(), outlet];
    return () => {
      outlets.value = outlets.peek().filter((each) => each !== outlet);
    };
  }, []);
  const shown = outlets.value.at(-1) === outlet ? notices.value : [];
  return (
    <div class="notices" role="status">
      {shown.map((notice) => (
        <NoticeBox key={notice.id} notice={notice} />
      ))}
    </div>
  );
}
