import type { ErrorObject } from 'ajv';

/** Ajv's validation function for one schema. */
export interface Validate {
  (data: unknown): boolean;
  errors?: ErrorObject[] | null;
}

/** Validation functions, made ahead so that the loader itself never needs `eval`. */
export interface Validators {
  get(key: string): Validate | undefined;
}

export const kindKey = (mode: string, kind: string): string => `${mode}/kinds/${kind}`;
export const effectKey = (mode: string, effect: string): string => `${mode}/effects/${effect}`;
export const MANIFEST_KEY = 'manifest';
export const PATCH_KEY = 'patch';

export function validatorFor(validators: Validators, key: string): Validate {
  const validate = validators.get(key);
  if (!validate) throw new Error(`The validators were made for other modes: they lack ${key}.`);
  return validate;
}
