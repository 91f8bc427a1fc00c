import { stringify } from 'yaml';

const scalar = (text: string): string => stringify(text, { lineWidth: 0 }).trimEnd();

/** A YAML file of a starter game, whose pack and game are both `my-game`, under the maker's own id and name. */
export const renamedStarter = (text: string, id: string, name: string): string =>
  text.replace(/\bmy-game\b|\bMy Game\b/g, (found) => scalar(found === 'my-game' ? id : name));
