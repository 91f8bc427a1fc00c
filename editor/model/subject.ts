import { isJsonObject, type Json, type JsonObject } from '../../engine/core/json.ts';
import { bareName } from '../../engine/packs/content.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { t } from '../../engine/stage/text.ts';
import { definitionShape } from '../schema/file-shape.ts';
import { manifestFormShape } from '../schema/manifest-shape.ts';
import { type Shape, shapeAt } from '../schema/shape.ts';
import { type Path, valueAt } from '../yaml/path.ts';
import { manifestPath, writtenManifest } from './manifest.ts';
import { type Note, notesOn } from './notes.ts';
import { isPatchedElsewhere } from './patch-steps.ts';
import { patchWriter, type Target } from './patch-writer.ts';
import type { Project } from './project.ts';
import { renameMod } from './rename-mod.ts';
import { directWriter, type Writer } from './writer.ts';

/** Who set a value. */
export interface Origin {
  label: string;
  detail: string;
  mine: boolean;
}

/** Something that a form edits: a definition, or the manifest. */
export interface Subject {
  /** Absent for the manifest. */
  target?: Target;
  shape: Shape;
  mode?: string;
  value: JsonObject;
  writer: Writer;
  /** The packs that the mod must depend on once it changes this. */
  needs: string[];
  originOf(path: Path): Origin | undefined;
  /** Whether another value would show if the mod said nothing here. */
  hasFallback(path: Path): boolean;
  /** Why values in the game differ from what is written. */
  notes?(): Note[];
}

function originIn(project: Project, record: DefinitionRecord, path: Path): Origin | undefined {
  const place = record.originOf(path);
  if (!place) {
    const isDefault = valueAt(record.value(), path) !== undefined;
    return isDefault ? { label: t('default'), detail: t('No pack sets this.'), mine: false } : undefined;
  }
  const pack = project.packName(place.pack);
  const detail = t('Set by {pack}, in {file} at line {line}.', { pack, file: place.path, line: place.line });
  return { label: pack, detail, mine: place.pack === project.packId };
}

export function definitionSubject(project: Project, record: DefinitionRecord): Subject {
  const { kind, id } = record;
  const value = record.value();
  const mode = project.modeOf(record);
  const shared = {
    target: { kind, id },
    shape: definitionShape(mode, kind, value),
    mode: mode?.id,
    value,
    needs: [record.pack],
    originOf: (path: Path) => originIn(project, record, path),
  };
  if (!project.owns(record)) {
    const original = project.baseline.value.definition(kind, id)?.value() ?? value;
    const hasFallback = (path: Path): boolean => valueAt(original, path) !== undefined;
    const writer = patchWriter({ kind, id }, original, value, (path) =>
      isPatchedElsewhere(project, record, path),
    );
    return { ...shared, hasFallback, writer, notes: () => notesOn(project, record, value, writer) };
  }
  const parent = record.parent === undefined ? undefined : project.loaded.definition(kind, record.parent);
  const hasFallback = (path: Path): boolean => parent?.originOf(path) !== undefined;
  const root = { file: record.place().path, path: [kind, bareName(id)] };
  const writer = directWriter(root, value, hasFallback, {
    inherited: parent?.value(),
    defaultAt: (path) => shapeAt(shared.shape, path, value)?.schema.default,
  });
  return { ...shared, hasFallback, writer, notes: () => notesOn(project, record, value, writer) };
}

export function manifestSubject(project: Project): Subject {
  const written: Json = writtenManifest(project.checked.value.files);
  const value = isJsonObject(written) ? written : {};
  const writer = directWriter(
    { file: manifestPath(project.checked.value.files), path: [] },
    value,
    () => false,
  );
  return {
    shape: manifestFormShape(),
    value,
    writer: {
      ...writer,
      set: (files, path, next) =>
        path.join() === 'id' ? renameMod(project, files, String(next)) : writer.set(files, path, next),
    },
    needs: [],
    originOf: () => undefined,
    hasFallback: () => false,
  };
}
