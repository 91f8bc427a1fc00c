// Which cells are selected, and how keys move that.

export interface Point {
  /** -1 is the header. */
  row: number;
  column: number;
}

/** The rectangle between the active cell and a corner. */
export interface Selection {
  active: Point;
  corner: Point;
}

export interface Size {
  rows: number;
  columns: number;
}

export const single = (point: Point): Selection => ({ active: point, corner: point });

export const clamped = ({ row, column }: Point, size: Size, top = -1): Point => ({
  row: Math.min(Math.max(row, top), size.rows - 1),
  column: Math.min(Math.max(column, 0), size.columns - 1),
});

export function boundsOf({ active, corner }: Selection): Record<'top' | 'bottom' | 'left' | 'right', number> {
  return {
    top: Math.max(0, Math.min(active.row, corner.row)),
    bottom: Math.max(active.row, corner.row),
    left: Math.min(active.column, corner.column),
    right: Math.max(active.column, corner.column),
  };
}

export function pointsIn(selection: Selection): Point[] {
  const { top, bottom, left, right } = boundsOf(selection);
  const points: Point[] = [];
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++) points.push({ row, column });
  return points;
}

/** Nothing for a key that moves nothing. With Ctrl an arrow goes to the edge, and with Shift the corner moves. */
export function moved(
  selection: Selection,
  key: string,
  { ctrl, shift }: { ctrl: boolean; shift: boolean },
  size: Size,
  page: number,
): Selection | undefined {
  const { active, corner } = selection;
  if (key === ' ' && ctrl)
    return { active: { ...active, row: 0 }, corner: { ...corner, row: size.rows - 1 } };
  if (key === ' ' && shift)
    return { active: { ...active, column: 0 }, corner: { ...corner, column: size.columns - 1 } };
  const [step, far] = [ctrl ? Infinity : 1, ctrl ? Infinity : 0];
  const by: Record<string, number[]> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: [-page, 0],
    PageDown: [page, 0],
    Home: [-far, -Infinity],
    End: [far, Infinity],
  };
  if (!Object.hasOwn(by, key)) return undefined;
  const extending = shift && active.row >= 0;
  const from = extending ? corner : active;
  const [down, right] = by[key];
  const top = extending || (down < -1 && from.row >= 0) ? 0 : -1;
  const to = clamped({ row: from.row + down, column: from.column + right }, size, top);
  return extending ? { active, corner: to } : single(to);
}
