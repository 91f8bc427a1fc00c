import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isError } from '../../../packs/diagnostic.ts';
import type { Manifest } from '../../../packs/loaded.ts';
import { type Setting, type SettingValue, wantedBy } from '../../../packs/settings.ts';
import { t } from '../../../stage/text.ts';
import { modSettings } from '../choices.ts';
import type { Library } from '../library.ts';

interface ControlProps {
  id: string;
  setting: Setting;
  value: SettingValue;
  choose(value: SettingValue): void;
}

function Control({ id, setting: { min, max, step, options }, value, choose }: ControlProps): JSX.Element {
  if (typeof value === 'boolean')
    return <input id={id} type="checkbox" checked={value} onChange={() => choose(!value)} />;
  if (typeof value === 'number') {
    const limits = { min, max, step: step ?? 'any' };
    return (
      <input
        id={id}
        type="number"
        {...limits}
        value={value}
        onChange={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
      />
    );
  }
  return (
    <select id={id} value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
      {options?.map((option) => (
        <option key={option} value={option}>
          {t(option)}
        </option>
      ))}
    </select>
  );
}

/** A value that is out of range, or with which a pack would stop loading, is refused with the reason. */
export function SettingsForm({
  library,
  manifest,
}: {
  library: Library;
  manifest: Manifest;
}): JSX.Element | null {
  const [refusal, setRefusal] = useState<{ text: string }>();
  const { id, settings = {} } = manifest;
  if (Object.keys(settings).length === 0) return null;
  const { [id]: chosen = {}, ...others } = modSettings.value;

  function choose(name: string, value: SettingValue): void {
    const setting = settings[name];
    const wanted = wantedBy(setting, value);
    if (wanted) {
      setRefusal({ text: t('{name} must be {wanted}.', { name: t(setting.name), wanted }) });
      return;
    }
    const { [name]: _, ...rest } = chosen;
    // A default is not stored, so that it follows the mod's updates.
    const next = { ...others, [id]: value === setting.default ? rest : { ...rest, [name]: value } };
    const before = library.checked.peek().diagnostics.map(({ message }) => message);
    const { diagnostics } = library.load(library.mods.peek(), next);
    const fault = diagnostics.find((each) => isError(each) && !before.includes(each.message));
    setRefusal(
      fault && { text: t('The mod does not work with that value: {cause}.', { cause: fault.message }) },
    );
    if (!fault) modSettings.value = next;
  }

  function reset(): void {
    modSettings.value = others;
    setRefusal(undefined);
  }

  return (
    <fieldset class="mod-settings">
      <legend>{t('Settings')}</legend>
      {Object.entries(settings).map(([name, setting]) => (
        <div key={name} class="mod-setting">
          <label for={`${id}.${name}`}>
            {t(setting.name)}
            {setting.description && <small class="muted">{t(setting.description)}</small>}
          </label>
          <Control
            id={`${id}.${name}`}
            setting={setting}
            value={wantedBy(setting, chosen[name]) ? setting.default : chosen[name]}
            choose={(value) => choose(name, value)}
          />
        </div>
      ))}
      {refusal && (
        <p class="launcher-fault" role="alert">
          {refusal.text}
        </p>
      )}
      <p class="muted">
        {t('These hold for new runs. A saved run keeps those that it began with.')}{' '}
        <button type="button" disabled={Object.keys(chosen).length === 0} onClick={reset}>
          {t('Use the defaults')}
        </button>
      </p>
    </fieldset>
  );
}
