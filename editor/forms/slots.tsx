// The controls that stand inside an effect's sentence.
import type { JSX } from 'preact';
import { isJsonObject, type Json } from '../../engine/core/json.ts';
import { t } from '../../engine/stage/text.ts';
import { labelOf } from '../model/names.ts';
import { branchFor, childShape, choicesOf, type Shape } from '../schema/shape.ts';
import { useProject } from '../ui/context.ts';
import { spaced } from '../words/wording.ts';
import { type Path, valueAt } from '../yaml/path.ts';
import { controlFor } from './controls.tsx';
import { useForm } from './form-model.ts';
import { FormulaSlot } from './formula.tsx';
import { chooseDefinition, Mention } from './pickers.tsx';

export interface Spot {
  shape: Shape;
  path: Path;
  value: Json | undefined;
}

export const within = ({ shape, path, value }: Spot, step: string | number): Spot => ({
  shape: childShape(shape, step, value) ?? { schema: {} },
  path: [...path, step],
  value: valueAt(value, [step]),
});

/** With a union narrowed to the form that its value has. */
export const narrowed = (spot: Spot): Spot =>
  choicesOf(spot.shape).length > 0
    ? spot
    : { ...spot, shape: { ...spot.shape, schema: branchFor(spot.shape.schema, spot.value) } };

/** Which of an object's rival fields is set. */
export const chosenField = ({ shape, value }: Spot): string | undefined =>
  shape.schema['x-one-of']?.find((key) => valueAt(value, [key]) !== undefined);

export function fitsSlot(spot: Spot): boolean {
  const { shape } = narrowed(spot);
  const isOneField = Object.keys(shape.schema.properties ?? {}).length === shape.schema['x-one-of']?.length;
  return controlFor(shape) !== undefined || (isOneField && chosenField(spot) !== undefined);
}

/** An amount and its unit, such as 2 rounds. */
export function UnitSlot(spot: Spot): JSX.Element | null {
  const form = useForm();
  const unit = chosenField(spot);
  if (unit === undefined) return null;
  return (
    <>
      <ValueSlot {...within(spot, unit)} label={labelOf(unit)} optional={false} />{' '}
      <select
        aria-label={t('Unit')}
        value={unit}
        onChange={(event) => form.rename([...spot.path, unit], event.currentTarget.value)}
      >
        {spot.shape.schema['x-one-of']?.map((key) => (
          <option key={key} value={key}>
            {spaced(key)}
          </option>
        ))}
      </select>
    </>
  );
}

interface KeySlotProps extends Spot {
  /** The key of this entry of the map, if it has one yet. */
  entry?: string;
  label: string;
  /** Words for when nothing is chosen. */
  absent?: string;
  onChoose(id: string): void;
}

export function PickSlot({ shape, entry, label, absent, onChoose }: KeySlotProps): JSX.Element {
  const [project, { mode }] = [useProject(), useForm()];
  const kinds = shape.schema['x-ref-keys'] ?? shape.schema['x-ref'] ?? [];
  const choose = (): void =>
    chooseDefinition(project, { title: label, kinds, mode, chosen: entry, onChoose });
  return (
    <button type="button" class="ed-picker" title={label} aria-haspopup="dialog" onClick={choose}>
      {entry ? <Mention kinds={kinds} id={entry} /> : (absent ?? t('Choose…'))}
    </button>
  );
}

interface ValueSlotProps extends Spot {
  label: string;
  optional: boolean;
  absent?: string;
}

export function ValueSlot({ label, optional, absent, ...given }: ValueSlotProps): JSX.Element {
  const form = useForm();
  const spot = narrowed(given);
  const { schema } = spot.shape;
  const Control = controlFor(spot.shape);
  // An effect that stands bare has `{}` for its argument.
  const value = schema['x-formula'] && isJsonObject(spot.value) ? undefined : spot.value;
  const props = { ...spot, value, label, optional };
  const control = (): JSX.Element => {
    if (schema['x-formula'] && schema['x-formula'].type !== 'boolean')
      return <FormulaSlot {...props} absent={absent} />;
    if (schema['x-ref']) {
      const entry = value === undefined ? undefined : String(value);
      return (
        <PickSlot
          {...spot}
          entry={entry}
          label={label}
          absent={absent}
          onChoose={(id) => form.set(spot.path, id)}
        />
      );
    }
    return Control ? <Control {...props} /> : <UnitSlot {...spot} />;
  };
  return (
    <span
      class="ed-slot"
      data-path={JSON.stringify(spot.path)}
      title={schema.description?.replaceAll('`', '')}
    >
      {control()}
    </span>
  );
}
