import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Prose } from './prose.tsx';

interface TextFieldProps {
  label: string;
  value: string;
  /** Why the text will not do. */
  fault?: string;
  onInput(text: string): void;
}

/** A dialog's main text box. */
export function TextField({ label, value, fault, onInput }: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="ed-text-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        data-autofocus
        autocomplete="off"
        aria-invalid={fault !== undefined}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {fault && (
        <p class="ed-problem" data-severity="error" role="alert">
          <Prose text={fault} />
        </p>
      )}
    </div>
  );
}
