import { readFile, stat } from 'node:fs/promises';
import { UserError } from '../../engine/core/user-error.ts';
import { decodeText } from '../../engine/packs/text.ts';
import { checkRecordSize } from '../../engine/runs/record.ts';
import { explainFileError } from './file-error.ts';

/** Reads a file that an earlier command or a game wrote, however it has been saved since. Any refusal names the file. */
export async function readResultFile<T>(path: string, parse: (text: string) => T): Promise<T> {
  try {
    checkRecordSize((await stat(path)).size);
    return parse(decodeText(await readFile(path)));
  } catch (error) {
    if (error instanceof UserError) throw new UserError(error.code, `${path}: ${error.message}`);
    throw explainFileError(error, 'read', path);
  }
}
