import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { bareName, type Content, packOf } from '../../engine/packs/content.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import type { AnyMode } from '../../engine/runs/mode.ts';
import { type Range, rangeFor } from '../../engine/runs/tuning/range.ts';
import { t } from '../../engine/stage/text.ts';
import { labelOf } from '../model/names.ts';
import type { Target } from '../model/patch-writer.ts';
import type { Project } from '../model/project.ts';
import { numbersIn, schemaOf, type TunableNumber, type TuningRequest } from '../model/tuning.ts';
import { playtestOptionFor } from '../playtest/playtest.ts';
import { useProject } from '../ui/context.ts';

const RANGE_FIELDS = ['from', 'to', 'step'] as const;

export interface Tunable extends Target {
  name: string;
  group: string;
}

export const keyOf = ({ kind, id }: Target): string => `${kind} ${id}`;

/** The definitions of one game's content that have a number: the mod's own, and then the rest by kind. */
export function tunablesIn(content: Content, mode: AnyMode, game: string, pack: string): Tunable[] {
  const all = Object.entries(content.modes[mode.id] ?? {}).flatMap(([kind, definitions]) =>
    Object.values(definitions)
      .filter(
        (definition) => (kind !== 'games' || definition.id === game) && numbersIn(definition).length > 0,
      )
      .map(({ id, name }) => ({
        kind,
        id,
        name: typeof name === 'string' ? name : labelOf(bareName(id)),
        group: packOf(id) === pack ? t('In your mod') : labelOf(kind),
      }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  );
  return all.sort((a, b) => Number(packOf(b.id) === pack) - Number(packOf(a.id) === pack));
}

export function readNumberFields(data: FormData): Pick<TuningRequest, 'range' | 'target' | 'startWith'> {
  const given = RANGE_FIELDS.flatMap((name) => (data.get(name) ? [[name, Number(data.get(name))]] : []));
  return {
    range: Object.fromEntries(given),
    target: Number(data.get('target')) / 100,
    startWith: data.has('start-with'),
  };
}

function usualRange(project: Project, record: DefinitionRecord, number: TunableNumber): Partial<Range> {
  try {
    return rangeFor(number.value, schemaOf(project, record, number));
  } catch {
    // There is none, which starting says.
    return {};
  }
}

interface Props {
  mode: AnyMode;
  tunables: readonly Tunable[];
  record: DefinitionRecord;
  number: TunableNumber;
  onChoose(key: string, dotted?: string): void;
}

/** Which number to tune, over what range, and to what win rate. */
export function NumberFields({ mode, tunables, record, number, onChoose }: Props): JSX.Element {
  const project = useProject();
  const key = keyOf(record);
  const usual = usualRange(project, record, number);
  const labels = { from: t('From'), to: t('To'), step: t('Step') };
  const groups = useMemo(
    () =>
      [...new Set(tunables.map(({ group }) => group))].map((label) => (
        <optgroup key={label} label={label}>
          {tunables
            .filter(({ group }) => group === label)
            .map((tunable) => (
              <option key={keyOf(tunable)} value={keyOf(tunable)}>
                {tunable.name}
              </option>
            ))}
        </optgroup>
      )),
    [tunables],
  );
  return (
    <>
      <label>
        <span>{t('Definition')}</span>
        <select value={key} onChange={(event) => onChoose(event.currentTarget.value)}>
          {groups}
        </select>
      </label>
      <label>
        <span>{t('Number')}</span>
        <select value={number.dotted} onChange={(event) => onChoose(key, event.currentTarget.value)}>
          {numbersIn(record.value()).map(({ dotted, value }) => (
            <option key={dotted} value={dotted}>{`${dotted} = ${value}`}</option>
          ))}
        </select>
      </label>
      <label>
        <span>{t('Target win rate, %')}</span>
        <input name="target" type="number" required min={1} max={99} step="any" defaultValue="50" />
      </label>
      {RANGE_FIELDS.map((name) => (
        <label key={`${key} ${number.dotted} ${name}`}>
          <span>{labels[name]}</span>
          <input name={name} type="number" step="any" placeholder={String(usual[name] ?? '')} />
        </label>
      ))}
      {(record.kind === 'difficulties' || playtestOptionFor(project, mode, record.kind)) && (
        <label class="lab-check">
          <input name="start-with" type="checkbox" defaultChecked />
          {t('Start each run with it')}
        </label>
      )}
    </>
  );
}
