import { InvalidArgumentError, Option } from 'commander';
import type { ChosenSettings } from '../../engine/packs/settings.ts';

function addSetting(text: string, earlier: ChosenSettings = {}): ChosenSettings {
  const [, pack, name, written] = /^([\w-]+)[.:](\w+)=(.+)$/.exec(text) ?? [];
  if (!written)
    throw new InvalidArgumentError('Write it as pack.setting=value, such as my-mod.hardcore=true.');
  const value = /^(true|false|-?\d+(\.\d+)?)$/.test(written) ? JSON.parse(written) : written;
  return { ...earlier, [pack]: { ...earlier[pack], [name]: value } };
}

export const settingOption = (): Option =>
  new Option('--setting <pack.name=value>', "change one of a mod's settings (repeatable)").argParser(
    addSetting,
  );
