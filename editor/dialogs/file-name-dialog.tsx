import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../engine/stage/text.ts';
import { pointAt } from '../code/target.ts';
import { editText, type Files, freePath, isYaml } from '../draft/files.ts';
import { requiring } from '../model/manifest.ts';
import { renameFile } from '../model/rename-file.ts';
import { go } from '../shell/route.ts';
import { useProject } from '../ui/context.ts';
import { Confirm, closeModal, Modal } from '../ui/modal.tsx';
import { TextField } from '../ui/text-field.tsx';

const PORTABLE_PATH = /^([\p{L}\d][\p{L}\d_ -]*(?<! )\/)*[\p{L}\d][\p{L}\d_ .-]*\.\w+$/u;

/** Names a new YAML file or, with `old`, renames a file. */
export function FileNameDialog({ old }: { old?: string }): JSX.Element {
  const project = useProject();
  const { files } = project.checked.value;
  const [path, setPath] = useState(old ?? freePath(files, 'content.yaml'));
  const ending = old && !isYaml(old) ? old.slice(old.lastIndexOf('.')) : '.yaml';
  let fault: string | undefined;
  if (!(ending === '.yaml' ? isYaml(path) : path.endsWith(ending)))
    fault = t('The name must end in `{ending}`.', { ending });
  else if (!PORTABLE_PATH.test(path)) fault = t('Use letters, digits and hyphens, with `/` between folders.');
  else if (path !== old && freePath(files, path) !== path) fault = t('The mod already has this file.');

  const create = (all: Files): Files => {
    const started = editText(all, path, () => `# ${t('Ctrl+Space lists what can be written here.')}\n`);
    // Without a dependency, nothing that completion offers could be named.
    const hasNone = Object.keys(project.checked.value.status.manifest?.requires ?? {}).length === 0;
    return hasNone
      ? requiring(
          started,
          project.loaded,
          project.loaded.definitions('games').map(({ pack }) => pack),
        )
      : started;
  };
  const submit = (): void => {
    closeModal();
    const change = old ? (all: Files): Files => renameFile(all, project.packId, old, path) : create;
    if (!project.edit(t('Name {path}', { path }), change)) return;
    go({ name: 'file', path });
    if (!old) pointAt({ file: path, line: 2, column: 1, focus: true });
  };
  return (
    <Modal
      title={old ? t('Rename file') : t('New YAML file')}
      onSubmit={submit}
      footer={
        <Confirm label={old ? t('Rename') : t('Create')} disabled={fault !== undefined || path === old} />
      }
    >
      <TextField label={t('File name')} value={path} fault={fault} onInput={setPath} />
    </Modal>
  );
}
