import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../engine/stage/text.ts';
import { anyIdIn } from '../model/operations.ts';
import { childShape, choicesOf, hasType, type Shape } from '../schema/shape.ts';
import { starterItem } from '../schema/starter.ts';
import { useProject } from '../ui/context.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { ConditionInput } from './condition.tsx';
import type { ControlProps } from './control.ts';
import { useForm } from './form-model.ts';
import { FormulaInput } from './formula.tsx';
import { ColorInput, CommittedText, NumberInput, RawInput, Select, Switch, TextInput } from './inputs.tsx';
import { MapSize } from './map-size.tsx';
import { AssetInput, chooseDefinition, ReferenceInput } from './pickers.tsx';

type Control = (props: ControlProps) => ComponentChildren;

function plainControlFor(shape: Shape): Control | undefined {
  const { schema } = shape;
  if (schema['x-formula']) return schema['x-formula'].type === 'boolean' ? ConditionInput : FormulaInput;
  if (schema.commits) return CommittedText;
  if (schema['x-ref']) return ReferenceInput;
  if (schema['x-asset']) return AssetInput;
  if (schema['x-color']) return ColorInput;
  if (choicesOf(shape).length > 0) return Select;
  if (hasType(schema, 'object') || hasType(schema, 'array')) return undefined;
  if (hasType(schema, 'number') || hasType(schema, 'integer')) return NumberInput;
  if (hasType(schema, 'boolean')) return Switch;
  return hasType(schema, 'string') ? TextInput : RawInput;
}

/** A list of plain values, side by side. */
function InlineList({ shape, path, value, label }: ControlProps): JSX.Element {
  const [project, form] = [useProject(), useForm()];
  const items = Array.isArray(value) ? value : [];
  const item = childShape(shape, 0, items) ?? shape;
  const Item = plainControlFor(item) ?? RawInput;
  const kinds = item.schema['x-ref'];
  const add = (): void => {
    if (kinds)
      chooseDefinition(project, {
        title: label,
        kinds,
        mode: form.mode,
        onChoose: (id) => form.set([...path, items.length], id),
      });
    else form.set([...path, items.length], starterItem(item, items, anyIdIn(project, form.mode)));
  };
  return (
    <fieldset class="ed-chips" aria-label={label}>
      {items.map((entry, index) => (
        <span class="ed-item" key={index}>
          {kinds && index > 0 && (
            <IconButton
              icon="back"
              label={t('Move {field} earlier', { field: `${label} ${index + 1}` })}
              onClick={() => form.swap(path, index - 1)}
            />
          )}
          <Item
            shape={item}
            path={[...path, index]}
            value={entry}
            label={`${label} ${index + 1}`}
            optional={false}
          />
          <IconButton
            icon="close"
            label={t('Remove {field}', { field: `${label} ${index + 1}` })}
            onClick={() => form.remove([...path, index])}
          />
        </span>
      ))}
      <button
        type="button"
        class="ed-chip"
        aria-label={t('Add to {field}', { field: label })}
        disabled={items.length >= (shape.schema.maxItems ?? Infinity)}
        onClick={add}
      >
        <Icon name="add" />
        {t('Add')}
      </button>
    </fieldset>
  );
}

/** The control for a value that fits in a row. Anything larger has none, and gets a section. */
export function controlFor(shape: Shape): Control | undefined {
  const { schema } = shape;
  if (schema['x-map']) return MapSize;
  if (!hasType(schema, 'array') || schema['x-effects'] || schema.calls) return plainControlFor(shape);
  if (Array.isArray(schema.items)) return RawInput;
  const item = childShape(shape, 0, []);
  return item && !item.schema.anyOf && plainControlFor(item) ? InlineList : undefined;
}

/** Whether an added field can wait for the author with nothing written, as an empty box does. */
export function startsEmpty(shape: Shape): boolean {
  const { type, examples, minItems = 0, 'x-implied': implied } = shape.schema;
  return controlFor(shape) !== undefined && type !== 'boolean' && !examples && !implied && minItems < 2;
}
