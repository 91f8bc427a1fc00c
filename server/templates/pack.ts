import { parseDocument } from 'yaml';
import type { ContentModel } from '../../engine/packs/content-model.ts';
import { roleOf } from '../../engine/packs/source.ts';
import { renamedStarter } from '../../engine/packs/starter.ts';
import { decodeText } from '../../engine/packs/text.ts';
import { EDITOR_SETTINGS, schemaComment, schemaFiles } from '../cli/schema-files.ts';
import { readFolder } from '../read-folder.ts';

/** By path from the new folder. */
export type Files = Record<string, string | Uint8Array>;

export const nameFor = (id: string): string =>
  id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

/** A copy of the pack in `folder` under another id, with the schemas that a text editor needs for it. */
export function packFiles(folder: string, id: string, models: readonly ContentModel[]): Files {
  const files = Array.from(readFolder(folder).files, ([path, bytes]) => {
    if (roleOf(path) === 'asset') return [path, bytes];
    if (roleOf(path) !== 'manifest')
      return [path, schemaComment(path) + renamedStarter(decodeText(bytes), id, nameFor(id))];
    const manifest = parseDocument(decodeText(bytes));
    manifest.set('id', id);
    manifest.set('name', nameFor(id));
    return [path, schemaComment(path) + manifest.toString()];
  });
  return { ...Object.fromEntries(files), ...schemaFiles(models), ...EDITOR_SETTINGS };
}
