import { type Content, type Definition, definitionsOf } from '../../../packs/content.ts';
import type { Finding } from '../../../packs/content-model.ts';
import { Catalog, MODE_ID } from '../catalog.ts';

type Path = NonNullable<Finding['path']>;

export const all = <Fields>(content: Content, kind: string): Definition<Fields>[] =>
  Object.values(definitionsOf<Fields>(content, MODE_ID, kind));

/** One for each game. */
export const catalogsOf = (content: Content): Catalog[] =>
  all(content, 'games').map(({ id }) => new Catalog(content, id));

/** Makes findings about one definition. */
export function about(kind: string, { id }: { id: string }) {
  const finding =
    (severity: Finding['severity']) =>
    (code: string, path: Path, message: string, hint?: string): Finding => ({
      severity,
      code,
      kind,
      id,
      path,
      message,
      hint,
    });
  return { error: finding('error'), warning: finding('warning') };
}

/** Whether following `next` from an id ever leads back to it. */
export function leadsBack(id: string, next: (id: string) => readonly string[]): boolean {
  const reached = new Set(next(id));
  for (const one of reached) for (const further of next(one)) reached.add(further);
  return reached.has(id);
}
