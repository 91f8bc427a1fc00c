// The controls for one plain value.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Json } from '../../engine/core/json.ts';
import type { Schema } from '../../engine/packs/schema-node.ts';
import { hexOf, rgbaOf } from '../../engine/stage/color.ts';
import { t } from '../../engine/stage/text.ts';
import { labelOf } from '../model/names.ts';
import { choicesOf, hasType } from '../schema/shape.ts';
import { dataOf } from '../yaml/edit.ts';
import { flowText } from '../yaml/render.ts';
import type { ControlProps } from './control.ts';
import { useForm } from './form-model.ts';

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** A number where the text is one. Anything else goes in as typed, for the loader to judge. */
export function numberOrText(text: string): Json {
  return NUMBER.test(text.trim()) && Number.isFinite(Number(text)) ? Number(text) : text;
}

export const shownText = (value: Json | undefined): string =>
  typeof value === 'object' && value !== null ? flowText(value) : String(value ?? '');

/** The attributes of a text box that writes on every key, yet keeps half-typed text such as `1.` as it is. */
export function useTextBox(
  { path, value, label, optional, attributes }: ControlProps,
  parse: (text: string) => Json,
) {
  const form = useForm();
  const [typed, setTyped] = useState<string>();
  const enter = (text: string): void => {
    setTyped(text);
    form.type(path, text === '' && optional ? undefined : parse(text));
  };
  const showsTyped = typed !== undefined && (form.isTyping(path) || typed === '' || parse(typed) === value);
  const box = {
    ...attributes,
    'aria-label': label,
    autocomplete: 'off',
    value: showsTyped ? typed : shownText(value),
    placeholder: shownText(value),
    onInput: (event: { currentTarget: { value: string } }) => enter(event.currentTarget.value),
    onBlur: () => setTyped(undefined),
  };
  return { box, enter };
}

export function TextInput(props: ControlProps): JSX.Element {
  const { box } = useTextBox(props, String);
  const isProse = props.shape.schema['x-text'] && props.path.at(-1) !== 'name';
  return isProse || box.value.includes('\n') ? (
    <textarea rows={1} {...box} />
  ) : (
    <input type="text" {...box} />
  );
}

function stepped(text: string, direction: number, schema: Schema): string {
  const isFine = !hasType(schema, 'integer') && (text.includes('.') || (schema.maximum ?? Infinity) <= 1);
  const next = Number((Number(text) + direction * (isFine ? 0.05 : 1)).toPrecision(12));
  return String(Math.min(Math.max(next, schema.minimum ?? -Infinity), schema.maximum ?? Infinity));
}

export function NumberInput(props: ControlProps): JSX.Element {
  const { box, enter } = useTextBox(props, numberOrText);
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (direction === undefined || !Number.isFinite(Number(box.value))) return;
    event.preventDefault();
    enter(stepped(box.value, direction * (event.shiftKey ? 10 : 1), props.shape.schema));
  };
  return <input type="text" inputMode="decimal" class="ed-number" {...box} onKeyDown={onKeyDown} />;
}

/** For a value that no other control fits: one line of YAML. */
export function RawInput(props: ControlProps): JSX.Element {
  const { box } = useTextBox(props, (text) => dataOf(text) ?? text);
  return <input type="text" class="ed-code" spellcheck={false} {...box} />;
}

export function Switch({ path, value, label, attributes }: ControlProps): JSX.Element {
  const form = useForm();
  return (
    <input
      type="checkbox"
      {...attributes}
      aria-label={label}
      checked={value === true}
      onChange={(event) => form.set(path, event.currentTarget.checked)}
    />
  );
}

export function Select({ shape, path, value, label, attributes }: ControlProps): JSX.Element {
  const form = useForm();
  const choices = choicesOf(shape);
  const chosen = choices.findIndex((choice) => choice.value === value);
  return (
    <select
      {...attributes}
      aria-label={label}
      value={chosen}
      onChange={(event) => form.set(path, choices[Number(event.currentTarget.value)].value)}
    >
      {chosen < 0 && (
        <option value={-1} disabled>
          {shownText(value) || t('Choose…')}
        </option>
      )}
      {choices.map((choice, index) => (
        <option key={index} value={index} title={choice.description}>
          {labelOf(String(choice.value))}
        </option>
      ))}
    </select>
  );
}

export function ColorInput(props: ControlProps): JSX.Element {
  const { box, enter } = useTextBox(props, String);
  // The browser's picker knows no alpha, so the one that is there stays.
  const [, , , alpha] = rgbaOf(box.value);
  const suffix = alpha % 255 === 0 ? '' : alpha.toString(16).padStart(2, '0');
  return (
    <span class="ed-color">
      <input
        type="color"
        aria-label={t('Pick {field}', { field: props.label.toLowerCase() })}
        value={hexOf(box.value)}
        onInput={(event) => enter(event.currentTarget.value + suffix)}
        onBlur={box.onBlur}
      />
      <input type="text" class="ed-code" spellcheck={false} {...box} />
    </span>
  );
}

interface CommitInputProps {
  label: string;
  value: string;
  class?: string;
  attributes?: ControlProps['attributes'];
  onCommit(text: string): void;
}

/** A box whose text counts only once it is left, for what cannot be changed key by key. */
export function CommitInput({
  label,
  value,
  onCommit,
  attributes,
  class: extra,
}: CommitInputProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    setTyped(undefined);
    if (typed?.trim() && typed.trim() !== value) onCommit(typed.trim());
  };
  return (
    <input
      type="text"
      {...attributes}
      class={extra}
      aria-label={label}
      spellcheck={false}
      value={typed ?? value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onBlur={commit}
      onKeyDown={(event) => event.key === 'Enter' && commit()}
    />
  );
}

export function CommittedText({ path, value, label, attributes }: ControlProps): JSX.Element {
  const form = useForm();
  return (
    <CommitInput
      label={label}
      value={shownText(value)}
      attributes={attributes}
      onCommit={(text) => form.set(path, text)}
    />
  );
}
