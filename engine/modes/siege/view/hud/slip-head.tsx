import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { Portrait } from '../cards/art.tsx';

interface SlipHeadProps {
  of: ComponentProps<typeof Portrait>['of'] & { name: string };
  /** The small line above the name. */
  label: string;
  /** Stands after the name. */
  mark?: JSX.Element;
  /** Stand below the name. */
  children?: ComponentChildren;
}

/** The picture and name with which each of the HUD's slips begins. */
export function SlipHead({ of, label, mark, children }: SlipHeadProps): JSX.Element {
  return (
    <>
      <Portrait of={of} />
      <div>
        <small>{label}</small>
        <h3>
          {of.name}
          {mark && <> {mark}</>}
        </h3>
        {children}
      </div>
    </>
  );
}
