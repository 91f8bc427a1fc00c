import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { messageOf } from '../../engine/core/user-error.ts';
import { bareName } from '../../engine/packs/content.ts';
import { notify } from '../../engine/site/notices.tsx';
import { t } from '../../engine/stage/text.ts';
import { useProject } from '../ui/context.ts';
import { Confirm, closeModal, Modal } from '../ui/modal.tsx';
import { Prose } from '../ui/prose.tsx';
import { type Entries, type Plan, planOf, type Remark } from './plan.ts';
import type { Table } from './table.ts';

const MOST_LISTED = 300;

function More({ count }: { count: number }): JSX.Element | null {
  return count > MOST_LISTED ? (
    <p class="muted">{t('And {count} more.', { count: count - MOST_LISTED })}</p>
  ) : null;
}

function Remarks({ remarks, bad }: { remarks: readonly Remark[]; bad?: boolean }): JSX.Element {
  return (
    <>
      {remarks.slice(0, MOST_LISTED).map(({ at, id, field, message }, index) => (
        <p key={index} class={bad ? 'ed-problem' : 'ed-note'} data-severity={bad ? 'error' : undefined}>
          <b>{[at, id && bareName(id), field].filter(Boolean).join(' · ')}</b> <Prose text={message} />
        </p>
      ))}
      <More count={remarks.length} />
    </>
  );
}

function Changes({ plan: { created, changes } }: { plan: Plan }): JSX.Element {
  const isNew = new Set(created);
  const all = [...created.map((id) => ({ id, field: '', from: '', to: '' })), ...changes];
  const rank = new Map(all.map(({ id }, index) => [id, index]));
  const listed = all.sort((a, b) => Number(rank.get(a.id)) - Number(rank.get(b.id))).slice(0, MOST_LISTED);
  return (
    <>
      <table class="ed-changes">
        <thead>
          <tr>
            {[t('Id'), t('Field'), t('From'), t('To')].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {listed.map(({ id, field, from, to }) => (
            <tr key={`${id} ${field}`}>
              <td>{bareName(id)}</td>
              <td>{field || <b>{t('new')}</b>}</td>
              <td>{from}</td>
              <td>
                {to} {from === to && !isNew.has(id) && <small>{t('kept, though its parent changes')}</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <More count={all.length} />
    </>
  );
}

/** Shows what some entries would change and which cells are bad, and then enters them as one undo step. */
export function PlanDialog({
  title,
  table,
  entries,
}: {
  title: string;
  table: Table;
  entries: Entries;
}): JSX.Element {
  const project = useProject();
  const { files } = project.checked.value;
  const plan = useMemo((): Plan => {
    try {
      return planOf(project, table, entries);
    } catch (error) {
      return { files, created: [], changes: [], remarks: [], faults: [{ message: messageOf(error) }] };
    }
  }, [files]);
  const { created, changes, faults, remarks } = plan;
  const isEmpty = plan.files === files;
  const counts = t('New definitions: {created}. Changed cells: {changed}.', {
    created: created.length,
    changed: changes.length,
  });
  const submit = (): void => {
    closeModal();
    if (project.edit(title, () => plan.files)) notify(counts);
  };
  const footer = (
    <>
      <span class="muted">{isEmpty ? t('Nothing would change.') : counts}</span>
      <Confirm label={faults.length > 0 ? t('Apply the rest') : t('Apply')} disabled={isEmpty} />
    </>
  );
  return (
    <Modal title={title} wide onSubmit={submit} footer={footer}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it */}
      <section class="ed-plan" tabIndex={0} data-autofocus aria-label={t('What would change')}>
        {faults.length > 0 && (
          <h3>{t('Bad cells, which are left out: {count}', { count: faults.length })}</h3>
        )}
        <Remarks remarks={faults} bad />
        <Remarks remarks={remarks} />
        {!isEmpty && <Changes plan={plan} />}
        {isEmpty && faults.length === 0 && <p>{t('Every cell is the same as in the mod.')}</p>}
      </section>
    </Modal>
  );
}
