import type { Signature } from '../../../rules/vocabulary.ts';

export const RUN_VARIABLES: Record<string, Signature> = {};
export const VARIABLES: Record<string, Signature> = {};
