import { builtInModes } from '../engine/modes/index.ts';
import type { AnyMode } from '../engine/runs/mode.ts';

export async function loadModes(_pluginPaths: readonly string[] = []): Promise<readonly AnyMode[]> {
  return builtInModes;
}
