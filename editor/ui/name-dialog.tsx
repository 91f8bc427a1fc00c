import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../engine/stage/text.ts';
import { Confirm, closeModal, Modal } from './modal.tsx';
import { TextField } from './text-field.tsx';

interface NameDialogProps {
  title: string;
  label: string;
  /** Why a name will not do. */
  faultOf(name: string): string | undefined;
  onName(name: string): void;
  children?: ComponentChildren;
}

/** Asks for the name of something that cannot start without one. */
export function NameDialog({ title, label, faultOf, onName, children }: NameDialogProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const fault = name === '' ? undefined : faultOf(name);
  const submit = (): void => {
    closeModal();
    onName(name);
  };
  return (
    <Modal
      title={title}
      onSubmit={submit}
      footer={<Confirm label={t('Add')} disabled={name === '' || fault !== undefined} />}
    >
      <TextField label={label} value={typed} fault={fault} onInput={setTyped} />
      {children}
    </Modal>
  );
}
