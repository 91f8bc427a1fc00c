import { type ComponentChildren, type JSX, reducedMotion, useLayoutEffect, useRef } from 'rollforge/stage';
import type { Anchor, Scene } from '../scene.ts';

/** Gives its element the focus whenever nothing else has it. */
export function useDefaultFocus<Target extends HTMLElement>(leads = false): { current: Target | null } {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (leads && document.activeElement === document.body) target.current?.focus({ preventScroll: true });
  });
  return target;
}

interface ActionProps {
  onPress(): void;
  /** Called in its place while it cannot be used, to say why. */
  onRefused?(): void;
  enabled?: boolean;
  /** The key that does the same. */
  shortcut?: string;
  class?: string;
  title?: string | undefined;
  /** Takes the focus when nothing else has it, so that Enter moves the game on. */
  leads?: boolean;
  /** It spends nothing, so a double click may count twice. */
  repeats?: boolean;
  children: ComponentChildren;
}

/** A button that keeps the focus while it cannot be used, as between two rerolls. */
export function Action({
  onPress,
  onRefused,
  enabled = true,
  shortcut,
  leads,
  repeats,
  children,
  ...props
}: ActionProps): JSX.Element {
  return (
    <button
      ref={useDefaultFocus<HTMLButtonElement>(leads)}
      type="button"
      class={`table-action ${props.class ?? ''}`}
      title={props.title}
      aria-disabled={!enabled}
      aria-keyshortcuts={shortcut}
      data-autofocus={leads || undefined}
      data-press={repeats ? 'repeat' : 'once'}
      onClick={() => (enabled ? onPress() : onRefused?.())}
    >
      {children}
      {shortcut && (
        <span class="table-key" aria-hidden="true">
          {shortcut}
        </span>
      )}
    </button>
  );
}

/** Gives its element a jolt whenever `cause` changes. */
function useJolt<Target extends HTMLElement>(cause: unknown, strength = 1.2): { current: Target | null } {
  const target = useRef<Target>(null);
  const first = useRef(cause);
  useLayoutEffect(() => {
    if (cause === first.current || cause === undefined || reducedMotion.peek()) return;
    first.current = undefined;
    const frames = { scale: [strength, 1], rotate: [`${Math.random() * 10 - 5}deg`, '0deg'] };
    target.current?.animate(frames, { duration: 260, easing: 'ease-out' });
  }, [cause]);
  return target;
}

/** Wraps a piece: what the piece has just done floats up from it, and gives it a jolt. */
export function WithPopUps({
  scene,
  anchor,
  children,
}: {
  scene: Scene;
  anchor: Anchor;
  children?: ComponentChildren;
}): JSX.Element {
  const pop = scene.pops.value.find((each) => each.anchor === anchor);
  return (
    <span class="table-popping">
      <span ref={useJolt(pop?.key)}>{children}</span>
      {pop && (
        <span key={pop.key} class="table-pop" data-tone={pop.tone} aria-hidden="true">
          {pop.text}
        </span>
      )}
    </span>
  );
}

/** A figure that jumps when it changes. */
export function Figure({ text }: { text: string }): JSX.Element {
  return (
    <b ref={useJolt(text, 1.3)} class="table-figure" data-long={text.length > 6}>
      {text}
    </b>
  );
}
