import { type PadButton, topDialog, watchGamepad } from 'rollforge/stage';
import { type Controls, campTabsOf, isCampTab } from '../controls.ts';
import { featuresOf } from '../features.ts';
import type { Session } from '../session.ts';
import type { Action } from './bindings.ts';

const AIM_REACH = 320;

const ACTIONS: Partial<Record<PadButton, [action: Action, label: string]>> = {
  a: ['equip', 'A'],
  x: ['trash', 'X'],
  y: ['evolve', 'Y'],
  select: ['inventory', 'View'],
  start: ['pause', 'Menu'],
  leftBumper: ['formation', 'LB'],
  rightBumper: ['lock', 'RB'],
  leftTrigger: ['recall', 'LT'],
};

/** They press the first of the packs' actions. */
const RULE_BUTTONS: readonly PadButton[] = ['b', 'up', 'down'];

export const padLabel = (action: Action): string | undefined =>
  Object.values(ACTIONS).find(([bound]) => bound === action)?.[1];

/** The left stick walks, the right stick aims, and the right trigger sends the army there. */
export function watchPad(root: HTMLElement, session: Session, controls: Controls): () => void {
  let steering = false;

  function turnTab(by: number): boolean {
    const panel = controls.panel.value;
    const played = session.content.value;
    if (!played || !isCampTab(panel)) return false;
    const tabs = campTabsOf(featuresOf(played.catalog));
    controls.open(tabs.at((tabs.indexOf(panel) + by) % tabs.length) ?? panel);
    return true;
  }

  /** Steps the selection through the kinds of creature, and then to none. */
  function turnSelection(by: number): void {
    const army = session.holdings.value?.creatures ?? [];
    const kinds = [undefined, ...new Set(army.map(({ id }) => id))];
    const current = army.find(({ key }) => controls.selection.value.has(key))?.id;
    const next = kinds.at((kinds.indexOf(current) + by) % kinds.length);
    controls.select(army.filter(({ id }) => id === next).map(({ key }) => key));
  }

  function onPress(button: PadButton): void {
    controls.device.value = 'pad';
    const [action] = ACTIONS[button] ?? [];
    const player = session.scene?.figures[0];
    if (button.endsWith('Bumper') && turnTab(button === 'leftBumper' ? -1 : 1)) return;
    if (action) controls.act(action);
    else if (RULE_BUTTONS.includes(button) && !controls.halted.value)
      root.querySelectorAll<HTMLElement>('.rules-actions > button')[RULE_BUTTONS.indexOf(button)]?.click();
    else if (button === 'left' || button === 'right') turnSelection(button === 'left' ? -1 : 1);
    else if (button === 'rightTrigger' && player && !controls.halted.value)
      controls.order({ x: player.x + (controls.aim?.x ?? 0), y: player.y + (controls.aim?.y ?? 0) });
  }

  function onSticks([x, y, aimX, aimY]: readonly number[]): void {
    controls.aim = aimX || aimY ? { x: aimX * AIM_REACH, y: aimY * AIM_REACH } : undefined;
    const pushed = (x !== 0 || y !== 0) && !controls.halted.value;
    if (pushed) controls.device.value = 'pad';
    // A stick at rest must not cancel the keys.
    if (pushed || steering) controls.walk(pushed ? x : 0, pushed ? y : 0);
    steering = pushed;
  }

  return watchGamepad(root, { menu: () => topDialog(root), onPress, onSticks });
}
