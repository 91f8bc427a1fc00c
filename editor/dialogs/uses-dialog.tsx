import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { DefinitionRecord, Reference } from '../../engine/packs/loaded.ts';
import { asSchema, type Schema } from '../../engine/packs/schema-node.ts';
import { t } from '../../engine/stage/text.ts';
import { chooseDefinition, Mention } from '../forms/pickers.tsx';
import { labelOf, nameOf } from '../model/names.ts';
import { usesOf } from '../model/operations.ts';
import type { Project } from '../model/project.ts';
import { putInto } from '../model/put-into.ts';
import { kindsNamedBy } from '../schema/shape.ts';
import { go, pageOf } from '../shell/route.ts';
import { showLine } from '../shell/show.ts';
import { useProject } from '../ui/context.ts';
import { Icon } from '../ui/icon.tsx';
import { closeModal, Modal } from '../ui/modal.tsx';
import { Prose } from '../ui/prose.tsx';

const MOST_LISTED = 100;

export function UseList({ uses }: { uses: readonly Reference[] }): JSX.Element {
  const project = useProject();
  const show = ({ from, place }: Reference): void => {
    closeModal();
    if (from) go(pageOf(from));
    else showLine(project, { ...place, file: place.path });
  };
  return (
    <ul class="ed-list">
      {uses.slice(0, MOST_LISTED).map((use, index) => (
        <li key={index}>
          <button
            type="button"
            disabled={!use.from && use.place.pack !== project.packId}
            onClick={() => show(use)}
          >
            {use.from ? (
              <Mention kinds={[use.from.kind]} id={use.from.id} />
            ) : (
              <span class="ed-ellipsis">{t('A patch or a translation')}</span>
            )}
            <small>
              {use.place.pack}/{use.place.path}:{use.place.line}
            </small>
          </button>
        </li>
      ))}
      {uses.length > MOST_LISTED && (
        <li class="muted">{t('…and {count} more.', { count: uses.length - MOST_LISTED })}</li>
      )}
    </ul>
  );
}

interface Opening {
  kind: string;
  singular: string;
  field: string;
  schema: Schema;
}

/** The fields, of any kind in its mode, that can name this definition. */
function openingsFor(project: Project, record: DefinitionRecord): Opening[] {
  return Object.entries(project.modeOf(record)?.kinds ?? {}).flatMap(([kind, { singular, schema: whole }]) =>
    Object.entries(asSchema(whole).properties ?? {})
      .filter(([, schema]) =>
        project.kindsIn(schema['x-ref-keys'] ?? kindsNamedBy(schema)).includes(record.kind),
      )
      .map(([field, schema]) => ({ kind, singular, field, schema })),
  );
}

export function UsesDialog({ record }: { record: DefinitionRecord }): JSX.Element {
  const project = useProject();
  const uses = useMemo(() => usesOf(project, record), []);
  const openings = record.abstract ? [] : openingsFor(project, record);
  const choose = (opening: Opening): void => {
    closeModal();
    chooseDefinition(project, {
      title: t('Which {thing}?', { thing: opening.singular }),
      kinds: [opening.kind],
      mode: record.mode,
      onChoose(id) {
        const holder = project.loaded.definition(opening.kind, id);
        if (!holder) return;
        const label = t('Put in {name}', { name: nameOf(holder) });
        if (project.edit(label, (files) => putInto(project, files, holder, opening, record.id)))
          go(pageOf(holder));
      },
    });
  };
  return (
    <Modal title={t('Where {name} is used', { name: nameOf(record) })}>
      {uses.length === 0 && <p>{t('Nothing names it.')}</p>}
      <UseList uses={uses} />
      {openings.length > 0 && <h3>{t('Put it in')}</h3>}
      <ul class="ed-list">
        {openings.map((opening) => (
          <li key={`${opening.kind}.${opening.field}`}>
            <button type="button" onClick={() => choose(opening)}>
              <Icon name="add" />
              <span class="ed-opening">
                {labelOf(opening.singular)}: {labelOf(opening.field).toLowerCase()}
                <small>
                  <Prose text={opening.schema.description ?? ''} />
                </small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Modal>
  );
}
