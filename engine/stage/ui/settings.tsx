import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { musicVolume, reducedMotion, soundVolume } from '../preferences.ts';
import { t } from '../text.ts';
import './ui.css';

interface SettingProps<Value> {
  label: string;
  setting: Signal<Value>;
}

export function Toggle({ label, setting }: SettingProps<boolean>): JSX.Element {
  return (
    <label class="stage-setting">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={setting.value}
        onChange={(event) => {
          setting.value = event.currentTarget.checked;
        }}
      />
    </label>
  );
}

interface SliderProps extends SettingProps<number> {
  min?: number;
  max?: number;
  step?: number;
}

/** Its value shows as a percentage. */
export function Slider({ label, setting, min = 0, max = 1, step = 0.05 }: SliderProps): JSX.Element {
  return (
    <label class="stage-setting">
      <span>{label}</span>
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={setting.value}
        onInput={(event) => {
          setting.value = event.currentTarget.valueAsNumber;
        }}
      />
      <span class="stage-setting-value" aria-hidden="true">
        {Math.round(setting.value * 100)}%
      </span>
    </label>
  );
}

/** The settings that every game has, followed by a game's own. */
export function Settings({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="stage-settings">
      <Slider label={t('Sound')} setting={soundVolume} />
      <Slider label={t('Music')} setting={musicVolume} />
      <Toggle label={t('Reduced motion')} setting={reducedMotion} />
      {children}
    </div>
  );
}
