const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex]';

export function focusablesIn(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) =>
      element.tabIndex >= 0 && !element.matches(':disabled') && element.getClientRects().length > 0,
  );
}

/** True for a key that belongs to a text field or a list, not to the game. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches('textarea, select, input:not([type=checkbox], [type=radio])'))
  );
}

/** A tick box or a slider stands where its whole row does. */
const boxOf = (control: Element): DOMRect => (control.closest('label') ?? control).getBoundingClientRect();

/** Neighbours may overlap by this many pixels. */
const SLACK = 4;
const SIDEWAYS_COST = 3;
/** Of several that lie straight ahead, the one most in line wins. */
const OFF_CENTRE_COST = 0.05;

function distance(from: DOMRect, to: DOMRect, dx: number, dy: number): number {
  const [left, right] = [from.left - to.right, to.left - from.right];
  const [up, down] = [from.top - to.bottom, to.top - from.bottom];
  const ahead = dx === 0 ? (dy < 0 ? up : down) : dx < 0 ? left : right;
  const [before, after] = dx === 0 ? [left, right] : [up, down];
  if (ahead < -SLACK) return Number.POSITIVE_INFINITY;
  return ahead + SIDEWAYS_COST * Math.max(0, before, after) + OFF_CENTRE_COST * Math.abs(before - after);
}

function nearest(
  controls: HTMLElement[],
  from: HTMLElement,
  dx: number,
  dy: number,
): HTMLElement | undefined {
  const origin = boxOf(from);
  let [best, least]: [HTMLElement | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const control of controls) {
    const cost = control === from ? least : distance(origin, boxOf(control), dx, dy);
    if (cost < least) [best, least] = [control, cost];
  }
  return best;
}

const mainOf = (controls: HTMLElement[]): HTMLElement | undefined =>
  controls.find((control) => control.matches('.primary')) ??
  controls.find((control) => !control.matches('.stage-dialog-close')) ??
  controls[0];

/** Moves the focus to the nearest control in a direction, or onto the main one. False if there is none. */
export function moveFocus(scope: Element, dx: number, dy: number): boolean {
  const controls = focusablesIn(scope);
  const from = controls.find((control) => control === document.activeElement);
  const next = from ? nearest(controls, from, dx, dy) : mainOf(controls);
  next?.focus({ focusVisible: true } as FocusOptions);
  return next !== undefined;
}
