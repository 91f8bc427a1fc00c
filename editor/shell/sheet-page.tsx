import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { grouped } from '../../engine/core/grouped.ts';
import { messageOf } from '../../engine/core/user-error.ts';
import { notify } from '../../engine/site/notices.tsx';
import type { Project } from '../model/project.ts';
import type { SheetProps } from '../sheet/sheet.tsx';
import { useProject } from '../ui/context.ts';
import { Missing } from './missing.tsx';
import type { Page } from './route.ts';

type SheetModule = typeof import('../sheet/sheet.tsx');

/** That of the definition on a page; or else of the kind that the mod, or failing that any pack, has most of. */
export function sheetFor(project: Project, page: Page | undefined): Page {
  const all = project.loaded.definitions().filter(({ mode }) => mode);
  const shown =
    page?.name === 'definition' ? all.filter(({ kind, id }) => kind === page.kind && id === page.id) : [];
  const records =
    [shown, all.filter((record) => project.owns(record)), all].find((some) => some.length > 0) ?? [];
  const [[{ kind = '', mode = '' } = {}] = []] = [
    ...grouped(records, (record) => `${record.mode} ${record.kind}`).values(),
  ].sort((a, b) => b.length - a.length);
  return { name: 'sheet', kind, mode };
}

/** The sheet's code, with its CSV library, loads on first sight. */
export function SheetPage({ kind, mode }: SheetProps): JSX.Element {
  const project = useProject();
  const [sheet, setSheet] = useState<SheetModule>();
  useEffect(() => {
    import('../sheet/sheet.tsx').then(setSheet, (error: unknown) => notify(messageOf(error)));
  }, []);
  if (project.modeOf({ kind, mode })?.id !== mode) return <Missing what={kind} />;
  return sheet ? <sheet.Sheet kind={kind} mode={mode} /> : <div class="ed-page" />;
}
