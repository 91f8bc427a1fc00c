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

function centreOf(element: Element): [x: number, y: number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** Moves the focus to the nearest control in a direction, as a gamepad's pad does. */
export function moveFocus(scope: Element, dx: number, dy: number): void {
  const controls = focusablesIn(scope);
  const from = controls.find((control) => control === document.activeElement);
  let best = from ?? controls[0];
  if (from) {
    const [fromX, fromY] = centreOf(from);
    let bestCost = Number.POSITIVE_INFINITY;
    for (const control of controls) {
      const [x, y] = centreOf(control);
      const ahead = (x - fromX) * dx + (y - fromY) * dy;
      const cost = ahead + 2 * Math.abs((x - fromX) * dy - (y - fromY) * dx);
      if (ahead > 4 && cost < bestCost) [best, bestCost] = [control, cost];
    }
  }
  best?.focus({ focusVisible: true } as FocusOptions);
}
