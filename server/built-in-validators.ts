// The build puts `asCode()` in place of this file, so that a command starts without Ajv.
import { builtInModes } from '../engine/modes/index.ts';
import { compileValidators, standaloneValidators } from '../engine/packs/compile-validators.ts';

export const asCode = (): string => standaloneValidators(builtInModes);

export default compileValidators(builtInModes);
