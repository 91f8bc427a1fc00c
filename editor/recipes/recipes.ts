import { isJsonObject } from '../../engine/core/json.ts';
import { modeLoaders } from '../../engine/modes/loaders.ts';
import { labelOf } from '../model/names.ts';
import type { Project } from '../model/project.ts';
import { dataOf } from '../yaml/edit.ts';
import { valueAt } from '../yaml/path.ts';

export interface Part {
  kind: string;
  /** Bare. */
  id: string;
}

/** One file of a cookbook: a mechanic with its test. */
export interface Recipe {
  mode: string;
  file: string;
  title: string;
  /** The comment at its top. */
  summary: string;
  /** What its definitions tell players. */
  keywords: string;
  /** Its definitions, first those that its test is about. */
  parts: Part[];
  /** All the cookbook's files. */
  book: ReadonlyMap<string, string>;
}

function recipesIn(mode: string, book: ReadonlyMap<string, string>): Recipe[] {
  return [...book].flatMap(([file, text]) => {
    const data = dataOf(text);
    if (!isJsonObject(data) || !data.tests) return [];
    const { tests, patches: _patches, ...kinds } = data;
    const tested = JSON.stringify(Object.values(tests));
    const rank = ({ id }: Part): number =>
      tested.includes(`"${id}"`) ? tested.indexOf(`"${id}"`) : tested.length;
    const parts = Object.entries(kinds).flatMap(([kind, all]) =>
      Object.keys(all ?? {}).map((id) => ({ kind, id })),
    );
    const said = parts.flatMap(({ kind, id }) =>
      ['name', 'description'].map((field) => valueAt(kinds, [kind, id, field]) ?? ''),
    );
    return {
      mode,
      file,
      title: labelOf(file.replace(/^.*\/|\.yaml$/g, '')),
      summary: /^# (.*)/.exec(text)?.[1] ?? '',
      keywords: [file, ...said].join(' '),
      parts: parts.toReversed().sort((a, b) => rank(a) - rank(b)),
      book,
    };
  });
}

export const hasCookbook = (mode: string): boolean => Object.hasOwn(modeLoaders, mode);

const known = new Map<string, Recipe[]>();

/** None if the mode has no cookbook, or a pack that it builds on is not here. */
export async function recipesFor(project: Project, mode: string): Promise<Recipe[]> {
  const recipes = known.get(mode) ?? recipesIn(mode, (await import('./cookbooks.ts')).cookbookOf(mode));
  known.set(mode, recipes);
  const needed = Object.keys(valueAt(dataOf(recipes[0]?.book.get('pack.yaml') ?? ''), ['requires']) ?? {});
  const isPlayable =
    project.candidates(['games'], mode).length > 0 && needed.every((pack) => project.packOf(pack));
  return isPlayable ? recipes : [];
}
