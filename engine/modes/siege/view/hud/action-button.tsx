import type { ComponentChildren, JSX } from 'rollforge/stage';
import { type Action, keys } from '../input/bindings.ts';
import { padLabel } from '../input/pad.ts';
import { usePlay } from '../play-context.ts';

interface Props {
  action: Action;
  label?: string;
  pressed?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** An action's key or button, for the device in use. */
export function KeyHint({ action }: { action: Action }): JSX.Element | null {
  const { device, panel } = usePlay().controls;
  // In a dialog, a gamepad's A presses whatever has the focus.
  const pad = panel.value && action === 'equip' ? undefined : padLabel(action);
  const hint = { keys: keys.label(action), pad, touch: undefined }[device.value];
  return hint ? (
    <span class="siege-key" aria-hidden="true">
      {hint}
    </span>
  ) : null;
}

/** A button for something that also has a key, which it shows. */
export function ActionButton({ action, label, pressed, children, ...rest }: Props): JSX.Element {
  const { controls } = usePlay();
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      data-press="once"
      onClick={() => controls.act(action)}
      {...rest}
    >
      {children}
      <KeyHint action={action} />
    </button>
  );
}
