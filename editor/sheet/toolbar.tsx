// The buttons that bring rows in and take them out.
import type { JSX } from 'preact';
import { messageOf } from '../../engine/core/user-error.ts';
import { download } from '../../engine/site/download.ts';
import { t } from '../../engine/stage/text.ts';
import { nameOf } from '../model/names.ts';
import { freeId } from '../model/operations.ts';
import { startingPoint } from '../model/starting-point.ts';
import { chooseFile } from '../ui/choose-file.ts';
import { Icon } from '../ui/icon.tsx';
import { closeModal, Modal, openModal } from '../ui/modal.tsx';
import { NameDialog } from '../ui/name-dialog.tsx';
import { BYTE_ORDER_MARK } from '../yaml/lines.ts';
import { enterAll, localMark, type View } from './actions.tsx';
import { checkCsvSize, readCsv, writeCsv } from './csv.ts';
import { PlanDialog } from './plan-dialog.tsx';

function ExportCsvDialog({ view: { table, rows, columns } }: { view: View }): JSX.Element {
  const option = (semicolons: boolean, label: string, sample: string): JSX.Element => {
    const save = (): void => {
      closeModal();
      // Without the mark, Excel takes the file for Windows-1252.
      download(`${table.kind}.csv`, BYTE_ORDER_MARK + writeCsv(rows, columns, semicolons));
    };
    return (
      <button type="button" data-autofocus={semicolons === (localMark() === ',') || undefined} onClick={save}>
        <strong>{label}</strong>
        <code>{sample}</code>
      </button>
    );
  };
  return (
    <Modal title={t('Export CSV')}>
      <p>
        {t('The rows on show ({count}), written as your spreadsheet expects them:', { count: rows.length })}
      </p>
      <div class="ed-csv-styles">
        {option(false, t('Commas'), 'imp,1.5,20')}
        {option(true, t('Semicolons'), 'imp;1,5;20')}
      </div>
    </Modal>
  );
}

export function Toolbar({ view, onCreated }: { view: View; onCreated(id: string): void }): JSX.Element {
  const { project, table, rows, selection, tell } = view;
  const importFile = async (): Promise<void> => {
    const file = await chooseFile('.csv,.tsv,.txt');
    try {
      checkCsvSize(file.size);
      const entries = readCsv(new Uint8Array(await file.arrayBuffer()), table);
      tell(undefined);
      openModal(
        <PlanDialog title={t('Import {file}', { file: file.name })} table={table} entries={entries} />,
      );
    } catch (error) {
      tell({ severity: 'error', message: `${file.name}: ${messageOf(error)}` });
    }
  };
  const addRow = (): void => {
    const parent = rows[selection.active.row]?.record ?? startingPoint(project, table.mode, table.kind);
    const create = (name: string): void => {
      const id = `${project.packId}:${freeId(project, table.kind, name)}`;
      const texts: Record<string, string> = { extends: parent?.id ?? '', name };
      const cells = table.columns.flatMap((column) =>
        texts[column.key] ? [{ column, text: texts[column.key] }] : [],
      );
      if (enterAll(view, { lines: [{ id, cells }], style: { decimal: '.' } }, t('Create {name}', { name })))
        onCreated(id);
    };
    openModal(
      <NameDialog title={t('New row')} label={t('Name')} faultOf={() => undefined} onName={create}>
        {parent && <p class="muted">{t('It starts out the same as {name}.', { name: nameOf(parent) })}</p>}
      </NameDialog>,
    );
  };
  return (
    <>
      <button type="button" onClick={addRow}>
        <Icon name="add" />
        {t('New row')}
      </button>
      <button type="button" onClick={importFile}>
        <Icon name="upload" />
        {t('Import CSV')}
      </button>
      <button type="button" onClick={() => openModal(<ExportCsvDialog view={view} />)}>
        <Icon name="download" />
        {t('Export CSV')}
      </button>
    </>
  );
}
