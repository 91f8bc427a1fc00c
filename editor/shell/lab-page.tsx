import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../engine/core/user-error.ts';
import { notify } from '../../engine/site/notices.tsx';
import type { Site } from '../../engine/site/site.ts';
import { useProject } from '../ui/context.ts';
import type { Page } from './route.ts';

type LabModule = typeof import('../lab/lab.tsx');

/** Loads on first sight, and then stays mounted, so that its bots play on while the author edits. */
export function LabPage({
  site,
  shown,
  subject,
}: {
  site: Site;
  shown: boolean;
  subject: Page | undefined;
}): JSX.Element | null {
  const project = useProject();
  const [lab, setLab] = useState<LabModule>();
  useEffect(() => {
    if (shown) import('../lab/lab.tsx').then(setLab, (error: unknown) => notify(messageOf(error)));
  }, [shown]);
  if (!lab) return null;
  const record =
    subject?.name === 'definition' ? project.loaded.definition(subject.kind, subject.id) : undefined;
  return (
    <div class="ed-lab" hidden={!shown}>
      <lab.Lab site={site} shown={shown} subject={record} />
    </div>
  );
}
