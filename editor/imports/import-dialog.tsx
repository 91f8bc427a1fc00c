// What the import dialogs share: gathering files until they can be read, and naming what is left behind.
import './imports.css';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../engine/core/user-error.ts';
import { inMebibytes, PACK_LIMITS } from '../../engine/packs/limits.ts';
import { mediaTypeOf } from '../../engine/packs/resolve/assets.ts';
import { toBase64 } from '../../engine/site/base64.ts';
import { loadImage } from '../../engine/stage/art.ts';
import { t } from '../../engine/stage/text.ts';
import { LARGEST_MIB } from '../model/assets.ts';
import { chooseFiles } from '../ui/choose-file.ts';
import { Icon } from '../ui/icon.tsx';
import { Modal } from '../ui/modal.tsx';
import { badFile, MissingFiles, type Upload } from './uploads.ts';

export async function decodePicture({ name, bytes }: Upload): Promise<HTMLImageElement> {
  const image = await loadImage(`data:${mediaTypeOf(name)};base64,${toBase64(bytes)}`);
  if (!image) throw badFile(t('{name} is not a picture that can be read.', { name }));
  return image;
}

/** Throws unless a pack may keep it. */
export function checkSize({ name, bytes }: Upload): void {
  if (bytes.length > LARGEST_MIB * 2 ** 20)
    throw badFile(t('{name} is larger than the limit of {limit} MiB.', { name, limit: LARGEST_MIB }));
}

async function uploadsOf(files: readonly File[]): Promise<Upload[]> {
  if (files.reduce((sum, { size }) => sum + size, 0) > PACK_LIMITS.packBytes)
    throw badFile(t('These files are larger than {limit}.', { limit: inMebibytes(PACK_LIMITS.packBytes) }));
  return Promise.all(
    files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
}

interface ImportDialogProps<Read> {
  title: string;
  /** Which files to choose. */
  help: string;
  /** Throws `MissingFiles` to ask for more. */
  read(uploads: readonly Upload[]): Promise<Read>;
  /** The dialog that takes over once they are read. */
  children(read: Read): JSX.Element;
}

export function ImportDialog<Read>({ title, help, read, children }: ImportDialogProps<Read>): JSX.Element {
  const uploads = useRef<Upload[]>([]);
  const [state, setState] = useState<{ read?: Read; fault?: unknown; busy?: boolean }>({});
  if (state.read) return children(state.read);

  async function add(files: readonly File[]): Promise<void> {
    setState({ busy: true });
    try {
      const added = await uploadsOf(files);
      const earlier = uploads.current.filter(({ name }) => !added.some((upload) => upload.name === name));
      uploads.current = [...earlier, ...added];
      setState({ read: await read(uploads.current) });
    } catch (fault) {
      setState({ fault });
    }
  }

  const needsMore = state.fault instanceof MissingFiles;
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    void add([...(event.dataTransfer?.files ?? [])]);
  };
  return (
    <Modal title={title}>
      <p>{help}</p>
      <button
        type="button"
        class="ed-drop"
        data-autofocus
        aria-busy={state.busy}
        onClick={() => chooseFiles().then(add)}
        onDragOver={(event) => event.preventDefault()}
        onDrop={onDrop}
      >
        <Icon name="upload" />
        {uploads.current.length > 0 ? t('Add files') : t('Choose files')}
        <small>{uploads.current.map(({ name }) => name).join(', ') || t('or drop them here')}</small>
      </button>
      {state.fault !== undefined && (
        <p class="ed-problem" role="alert" data-severity={needsMore ? 'warning' : 'error'}>
          {messageOf(state.fault)}
        </p>
      )}
    </Modal>
  );
}

export function Losses({ notes }: { notes: readonly string[] }): ComponentChildren {
  return (
    notes.length > 0 && (
      <section class="ed-losses" aria-label={t('Not carried over')}>
        <h3>{t('Not carried over')}</h3>
        <ul>
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      </section>
    )
  );
}
