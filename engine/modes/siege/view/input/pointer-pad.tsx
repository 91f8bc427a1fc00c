import { type JSX, useSignal } from 'rollforge/stage';
import type { Point } from '../../schema/readouts.ts';
import type { Controls } from '../controls.ts';
import type { Session } from '../session.ts';
import { zoomAfter } from './zoom.ts';

const TAP_SLOP = 8;
const STICK_REACH = 44;
/** How far from a creature's middle a click still picks it, in map pixels. */
const PICK_MARGIN = 22;

interface Drag {
  pointer: number;
  touch: boolean;
  from: Point;
  to: Point;
}

interface Props {
  session: Session;
  controls: Controls;
  /** From this box's pixels to the map's. */
  toMap(point: Point): Point;
}

const lengthOf = ({ from, to }: Drag): number => Math.hypot(to.x - from.x, to.y - from.y);

function pointOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

function DragMark({ drag }: { drag: Drag }): JSX.Element {
  const { from, to } = drag;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (!drag.touch) {
    const box = {
      left: Math.min(from.x, to.x),
      top: Math.min(from.y, to.y),
      width: Math.abs(dx),
      height: Math.abs(dy),
    };
    return (
      <div
        class="siege-lasso"
        style={Object.fromEntries(Object.entries(box).map(([side, at]) => [side, `${at}px`]))}
      />
    );
  }
  const pull = Math.min(1, STICK_REACH / lengthOf(drag));
  return (
    <div class="siege-stick" style={{ left: `${from.x}px`, top: `${from.y}px` }}>
      <i style={{ translate: `${dx * pull}px ${dy * pull}px` }} />
    </div>
  );
}

/** The battlefield's surface. A mouse selects and gives orders; a finger steers, and taps to give orders. */
export function PointerPad({ session, controls, toMap }: Props): JSX.Element {
  const drag = useSignal<Drag | undefined>();

  function selectWithin({ from, to }: Drag, add: boolean): void {
    const [a, b] = [toMap(from), toMap(to)];
    const within = (at: number, one: number, other: number): boolean =>
      at > Math.min(one, other) - PICK_MARGIN && at < Math.max(one, other) + PICK_MARGIN;
    const army = session.scene?.figures.filter(({ key, summoned }) => key !== 0 && !summoned) ?? [];
    controls.select(
      army.filter(({ x, y }) => within(x, a.x, b.x) && within(y, a.y, b.y)).map(({ key }) => key),
      add,
    );
  }

  function onPointerDown(event: PointerEvent): void {
    const [at, touch] = [pointOf(event), event.pointerType === 'touch'];
    controls.device.value = touch ? 'touch' : 'keys';
    if (event.button === 2 || (touch && drag.value && controls.selection.value.size > 0))
      controls.order(toMap(at));
    if (event.button !== 0 || drag.value) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    drag.value = { pointer: event.pointerId, touch, from: at, to: at };
  }

  function onPointerMove(event: PointerEvent): void {
    if (drag.value?.pointer !== event.pointerId) return;
    drag.value = { ...drag.value, to: pointOf(event) };
    const { from, to, touch } = drag.value;
    if (touch) controls.walk((to.x - from.x) / STICK_REACH, (to.y - from.y) / STICK_REACH);
  }

  function onPointerUp(event: PointerEvent): void {
    const ended = drag.value;
    if (ended?.pointer !== event.pointerId) return;
    drag.value = undefined;
    if (ended.touch) controls.walk(0, 0);
    if (!ended.touch) selectWithin(ended, event.shiftKey);
    else if (lengthOf(ended) < TAP_SLOP && controls.selection.value.size > 0) controls.order(toMap(ended.to));
  }

  function onWheel(event: WheelEvent): void {
    if (event.ctrlKey) return;
    event.preventDefault();
    controls.zoom = zoomAfter(controls.zoom, event);
  }

  const listeners = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: onPointerUp, onWheel };
  return (
    <div class="siege-pad" tabIndex={-1} {...listeners}>
      {drag.value && lengthOf(drag.value) >= TAP_SLOP && (drag.value.touch || controls.uses('selectAll')) && (
        <DragMark drag={drag.value} />
      )}
    </div>
  );
}
