// The games that `rollforge new` also starts from.
import { renamedStarter } from '../../engine/packs/starter.ts';
import { encodeText } from '../../engine/packs/text.ts';
import type { Files } from '../draft/files.ts';

const TEXTS = import.meta.glob<string>('../../content-packs/templates/{siege,table}/**/*.{yaml,svg}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function starterGame(template: string, id: string, name: string): Files {
  const folder = `../../content-packs/templates/${template}/`;
  return new Map(
    Object.entries(TEXTS)
      .filter(([path]) => path.startsWith(folder))
      .map(([path, text]) => [path.slice(folder.length), encodeText(renamedStarter(text, id, name))]),
  );
}
