import { accessSync, constants, existsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { explainFileError } from './file-error.ts';
import { checkOutputPath } from './output-path.ts';

function writing(path: string | undefined, work: (path: string) => void): void {
  if (path === undefined) return;
  try {
    work(path);
  } catch (error) {
    throw explainFileError(error, 'write', path);
  }
}

/** A mistyped path is better found before the runs than after them. */
export function checkReportPaths(paths: readonly (string | undefined)[], inputs: readonly string[]): void {
  for (const path of paths) {
    writing(path, (at) => accessSync(existsSync(at) ? at : dirname(at), constants.W_OK));
    if (path !== undefined) checkOutputPath(path, inputs);
  }
}

/** Does nothing without a path. */
export const writeReport = (path: string | undefined, text: () => string): void =>
  writing(path, (at) => writeFileSync(at, text()));
