import type { JSX, Ref } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../core/user-error.ts';
import { t } from '../../stage/text.ts';

interface FileDropProps {
  label: string;
  accept: string;
  /** Its error is shown under the box, and the other files still go in. */
  take(file: File): Promise<void>;
  input?: Ref<HTMLInputElement>;
}

export function FileDrop({ label, accept, take, input }: FileDropProps): JSX.Element {
  const [faults, setFaults] = useState<string[]>([]);
  const [hovered, setHovered] = useState(false);

  async function takeAll(files: File[]): Promise<void> {
    const refusals: string[] = [];
    for (const file of files) {
      await take(file).catch((error: unknown) => {
        const message = t(messageOf(error));
        refusals.push(message.includes(file.name) ? message : `${file.name}: ${message}`);
      });
    }
    setFaults(refusals);
  }

  const onDrag = (event: DragEvent): void => {
    event.preventDefault();
    setHovered(event.type === 'dragover');
    if (event.type === 'drop') void takeAll([...(event.dataTransfer?.files ?? [])]);
  };

  return (
    <>
      <label
        class="file-drop"
        data-hovered={hovered}
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
      >
        {label}
        <input
          ref={input}
          type="file"
          class="visually-hidden"
          accept={accept}
          multiple
          onChange={({ currentTarget }) => {
            void takeAll([...(currentTarget.files ?? [])]);
            // Otherwise choosing the same file again, once it is mended, would do nothing.
            currentTarget.value = '';
          }}
        />
      </label>
      {faults.map((fault) => (
        <p key={fault} class="launcher-fault" role="alert">
          {fault}
        </p>
      ))}
    </>
  );
}
