// A project over the shipped packs, for tests.
import type { Signal } from '@preact/signals';
import { builtInModes } from '../../engine/modes/index.ts';
import { compileValidators } from '../../engine/packs/compile-validators.ts';
import { type PackSource, roleOf } from '../../engine/packs/source.ts';
import { memoryPack, shippedPack } from '../../engine/packs/testing.ts';
import type { InstalledMod } from '../../engine/site/storage/database.ts';
import { type Files, textOf } from '../draft/files.ts';
import { draftForm, type FormModel } from '../forms/form-model.ts';
import { projectOver } from './headless.ts';
import type { Project } from './project.ts';
import { definitionSubject } from './subject.ts';

export const SHIPPED: readonly PackSource[] = ['bloodtide', 'high-roller']
  .map(shippedPack)
  .map(({ label, files }) => ({ label, files: new Map([...files].filter(([path]) => roleOf(path))) }));

const site = { modes: builtInModes, validators: compileValidators(builtInModes) };

export const projectOf = (files: Files, installed?: Signal<InstalledMod[]>): Project =>
  projectOver(site, SHIPPED, files, installed);

/** A mod called `mod`, with these files. */
export const projectWith = (
  files: Record<string, string | Uint8Array> = {},
  requires = ['bloodtide', 'high-roller'],
): Project => projectOf(memoryPack(files, { requires }).files);

export function formOf(project: Project, kind: string, id: string): FormModel {
  const record = project.loaded.definition(kind, id);
  if (!record) throw new Error(`There is no ${id} among the ${kind}.`);
  return draftForm(project, definitionSubject(project, record), id);
}

export const textIn = (project: Project, path: string): string => textOf(project.draft.files.value.get(path));

export const errorsOf = (project: Project): string[] =>
  project.checked.value.problems
    .filter(({ severity }) => severity === 'error')
    .map(({ file, message }) => `${file}: ${message}`);
