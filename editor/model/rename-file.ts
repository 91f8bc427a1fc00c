import { isScalar } from 'yaml';
import { packOf } from '../../engine/packs/content.ts';
import { assetPathOf } from '../../engine/packs/resolve/assets.ts';
import { editText, type Files, isYaml, textOf, withFile } from '../draft/files.ts';
import { dataOf, setAt } from '../yaml/edit.ts';
import { plainText } from '../yaml/lines.ts';
import { descendants, outlineOf, pathOf } from '../yaml/outline.ts';
import { mayHideReference } from './problems.ts';

/** Moves a file. Each value in the mod that is an asset's path follows it. */
export function renameFile(files: Files, packId: string, old: string, path: string): Files {
  const moved = withFile(withFile(files, old, undefined), path, files.get(old));
  if (isYaml(old)) return moved;
  const asset = old.normalize();
  const names = (written: unknown): written is string =>
    typeof written === 'string' && (packOf(written) ?? packId) === packId && assetPathOf(written) === asset;
  const fileName = asset.slice(asset.lastIndexOf('/') + 1);
  const users = [...files.keys()].filter(
    (file) => isYaml(file) && textOf(files.get(file)).normalize().includes(fileName),
  );
  const follow = (file: string, text: string): string => {
    if (dataOf(text) === undefined) throw mayHideReference(file);
    return descendants(outlineOf(plainText(text)).root).reduce((edited, slot) => {
      const written = isScalar(slot.node) && slot.node.value;
      return names(written)
        ? setAt(edited, pathOf(slot), packOf(written) ? `${packId}:${path}` : path)
        : edited;
    }, text);
  };
  return users.reduce((result, file) => editText(result, file, (text) => follow(file, text)), moved);
}
