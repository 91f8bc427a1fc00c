// Moving a piece within its row, by a drag or by Shift and an arrow. The box in arrange.tsx does it by presses.
import type { JSX } from 'rollforge/stage';
import type { Row } from '../../play/state.ts';
import type { Session } from '../session.ts';

const DRAG_PIXELS = 12;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const middleOf = (piece: Element): [number, number] => {
  // The box round a piece stays in its place while the piece slides.
  const { left, top, width, height } = (piece.parentElement ?? piece).getBoundingClientRect();
  return [left + width / 2, top + height / 2];
};

/** Slides the others aside, to show where the piece would be dropped. */
function makeRoom(pieces: readonly HTMLElement[], from: number, to: number): void {
  for (const [at, piece] of pieces.entries()) {
    if (at === from) continue;
    const passed = at >= Math.min(from, to) && at <= Math.max(from, to);
    const [[x, y], [goalX, goalY]] = [piece, pieces[passed ? at + Math.sign(from - to) : at]].map(middleOf);
    piece.dataset.sliding = 'true';
    piece.style.translate = `${goalX - x}px ${goalY - y}px`;
  }
}

function drag(session: Session, start: PointerEvent, drop: (to: number) => void): void {
  const piece = start.currentTarget as HTMLElement;
  const pieces = [...(piece.closest('fieldset')?.querySelectorAll<HTMLElement>('[data-movable]') ?? [])];
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let to: number | undefined;
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    if (to === undefined && Math.hypot(x, y) <= DRAG_PIXELS) return;
    const distances = pieces.map(middleOf).map(([left, top]) => Math.hypot(left - clientX, top - clientY));
    to = distances.indexOf(Math.min(...distances));
    piece.dataset.dragged = 'true';
    piece.style.translate = `${x}px ${y}px`;
    makeRoom(pieces, pieces.indexOf(piece), to);
    session.scene.tray?.wake();
  };
  const end = (event: PointerEvent): void => {
    listening.abort();
    for (const each of pieces) {
      delete each.dataset.sliding;
      each.style.translate = '';
    }
    session.scene.tray?.wake();
    // The click that follows a drag comes first, and finds the mark.
    setTimeout(() => delete piece.dataset.dragged);
    if (to !== undefined && event.type === 'pointerup') drop(to);
  };
  addEventListener('pointermove', follow, options);
  addEventListener('pointerup', end, options);
  addEventListener('pointercancel', end, options);
}

/** The attributes of the button of the piece at `from`. */
export function movable(
  session: Session,
  row: Row,
  from: number,
): Pick<JSX.IntrinsicElements['button'], 'onPointerDown' | 'onKeyDownCapture'> & { 'data-movable': true } {
  const move = (to: number): void => {
    if (to !== from && session.scene.state[row][to]) session.send({ type: 'move', row, from, to });
  };
  return {
    'data-movable': true,
    onPointerDown(event) {
      if (event.isPrimary && event.button === 0 && !session.busy) drag(session, event, move);
    },
    onKeyDownCapture(event) {
      const { key, shiftKey, currentTarget } = event;
      if (!shiftKey || !STEPS[key]) return;
      event.preventDefault();
      move(from + STEPS[key]);
      requestAnimationFrame(() => currentTarget.focus());
    },
  };
}
