import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { t } from '../../engine/stage/text.ts';
import { CodeView } from '../code/code-view.tsx';
import { currentTarget, type Position, pointAt } from '../code/target.ts';
import { spotAt } from '../model/problems.ts';
import { type Spot, writtenAt } from '../model/writer.ts';
import { useProject } from '../ui/context.ts';
import { go, type Page, pageOf, route } from './route.ts';
import { recordAt } from './show.ts';

const isWriting = (): boolean =>
  document.activeElement?.matches('.ed-code-view[data-writable=true]') ?? false;

/** The mod's own text for a definition and, for another pack's, the original to read. */
export function DefinitionText({
  record,
  mine,
  stale,
}: {
  record: DefinitionRecord;
  mine: Spot;
  stale: boolean;
}): JSX.Element {
  const project = useProject();
  const { files } = project.checked.value;
  const { page } = route.value;
  const owned = project.owns(record);
  // Any edit, or another page, brings the mod's own text back.
  const [originalFor, setOriginalFor] = useState<unknown[]>([]);
  const cursor = useSignal<Position | undefined>(undefined);
  const followedTo = useRef<Page>(undefined);
  const wasMine = useRef<Page>(undefined);
  // A patch that is half retyped selects nothing, and must not be taken from under the cursor.
  const hasMine =
    files.has(mine.file) &&
    (owned || stale || (isWriting() && wasMine.current === page) || writtenAt(files, mine) !== undefined);
  const showsOriginal = !owned && (!hasMine || (originalFor[0] === page && originalFor[1] === files));
  wasMine.current = showsOriginal ? undefined : page;
  const place = record.place();
  const file = showsOriginal ? place.path : mine.file;

  useLayoutEffect(() => {
    const asked = currentTarget();
    if (followedTo.current === page || (asked?.file === file && (asked.focus || !owned))) return;
    pointAt(showsOriginal || owned ? { file, line: place.line, column: 1 } : mine);
  }, [page, file]);

  // The form follows the cursor into another definition, or to this one's new id.
  useLayoutEffect(() => {
    const at = cursor.peek();
    if (!at || !isWriting() || files !== project.draft.files.peek()) return;
    const under = recordAt(project, spotAt(files, { file, ...at }));
    if (!under || (under.id === record.id && under.kind === record.kind)) return;
    followedTo.current = pageOf(under);
    go(followedTo.current, { replace: true });
  }, [cursor.value, files]);

  const tab = (original: boolean, label: string): JSX.Element => (
    <button
      type="button"
      aria-pressed={original === showsOriginal}
      onClick={() => setOriginalFor(original ? [page, files] : [])}
    >
      {label}
    </button>
  );
  return (
    <>
      <div class="ed-file-tabs">
        {hasMine && tab(false, mine.file)}
        {!owned && tab(true, `${record.pack}/${place.path}`)}
        <span>{showsOriginal ? t('Read-only') : t('Ctrl+Space completes')}</span>
      </div>
      <CodeView
        file={file}
        source={showsOriginal ? project.packOf(record.pack)?.source.files : undefined}
        onCursor={(at) => {
          cursor.value = at;
        }}
      />
    </>
  );
}
