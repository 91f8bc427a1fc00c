import type { JSX } from 'preact';
import { isJsonObject } from '../../engine/core/json.ts';
import { branchesOf, type Schema } from '../../engine/packs/schema-node.ts';
import { t } from '../../engine/stage/text.ts';
import { labelOf } from '../model/names.ts';
import { anyIdIn } from '../model/operations.ts';
import { branchFor } from '../schema/shape.ts';
import { starterOf } from '../schema/starter.ts';
import { useProject } from '../ui/context.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import type { Path } from '../yaml/path.ts';
import { useForm } from './form-model.ts';
import type { FieldProps } from './frames.tsx';

export function AddButton({
  label,
  title,
  onClick,
}: {
  label: string;
  title?: string;
  onClick(): void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="ed-chip"
      aria-label={t('Add {field}', { field: label })}
      title={title}
      onClick={onClick}
    >
      <Icon name="add" />
      {label}
    </button>
  );
}

export function ItemActions({
  list,
  index,
  count,
}: {
  list: Path;
  index: number;
  count: number;
}): JSX.Element {
  const form = useForm();
  return (
    <>
      {count > 1 && (
        <IconButton
          icon="up"
          label={t('Move up')}
          disabled={index === 0}
          onClick={() => form.swap(list, index - 1)}
        />
      )}
      {count > 1 && (
        <IconButton
          icon="down"
          label={t('Move down')}
          disabled={index === count - 1}
          onClick={() => form.swap(list, index)}
        />
      )}
      <IconButton icon="close" label={t('Remove')} onClick={() => form.remove([...list, index])} />
    </>
  );
}

function branchName(branch: Schema): string {
  const own = branch.title ?? branch.const ?? branch['x-ref']?.[0] ?? branch.required?.[0];
  if (own !== undefined) return labelOf(String(own));
  const [type = ''] = [branch.type].flat();
  const plain: Record<string, string> = { string: t('Text'), array: t('List'), object: t('Fields') };
  return branch['x-formula'] ? t('Formula') : (plain[type] ?? labelOf(type));
}

/** For a field that may take several forms: its label, and the choice among them. */
export function BranchSelect({ shape, path, value, label, heading }: FieldProps): JSX.Element {
  const [project, form] = [useProject(), useForm()];
  const branches = branchesOf(shape.schema) ?? [];
  const choose = (schema: Schema): void => {
    const starter = starterOf({ ...shape, schema }, anyIdIn(project, form.mode));
    const { properties = {} } = branchFor(shape.schema, value);
    const shared = Object.entries(isJsonObject(value) ? value : {}).filter(
      ([key]) => properties[key] && properties[key] === schema.properties?.[key],
    );
    form.set(path, isJsonObject(starter) ? { ...starter, ...Object.fromEntries(shared) } : starter);
  };
  return (
    <span class="ed-branch">
      {heading ?? label}
      <select
        aria-label={t('Form of {field}', { field: label })}
        value={branches.indexOf(branchFor(shape.schema, value))}
        onChange={(event) => choose(branches[Number(event.currentTarget.value)])}
      >
        {branches.map((branch, index) => (
          <option key={index} value={index}>
            {branchName(branch)}
          </option>
        ))}
      </select>
    </span>
  );
}
