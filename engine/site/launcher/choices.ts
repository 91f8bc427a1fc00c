// What the player chooses for all games.
import { isJsonObject } from '../../core/json.ts';
import { areSettingValues, type ChosenSettings } from '../../packs/settings.ts';
import { preference } from '../../stage/preferences.ts';

export const language = preference('language', 'en');

export const modSettings = preference<ChosenSettings>(
  'mod-settings',
  {},
  (stored) => isJsonObject(stored) && Object.values(stored).every(areSettingValues),
);
