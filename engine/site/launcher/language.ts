import { preference } from '../../stage/preferences.ts';

export const language = preference('language', 'en');
