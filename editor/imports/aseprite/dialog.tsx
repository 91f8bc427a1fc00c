import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Rectangle, SpriteSheet } from '../../../engine/packs/sheets/animation.ts';
import { SHEETS } from '../../../engine/packs/sheets/schema.ts';
import { sheetOf } from '../../../engine/packs/sheets/sheet.ts';
import { newPen } from '../../../engine/stage/art.ts';
import { t } from '../../../engine/stage/text.ts';
import { AnimationPreview } from '../../../engine/stage/ui/animation-preview.tsx';
import { labelOf, nameOf } from '../../model/names.ts';
import { freeId } from '../../model/operations.ts';
import { inReach } from '../../model/reach.ts';
import { animatedKinds } from '../../previews/offered.ts';
import { go, pageOf } from '../../shell/route.ts';
import { useProject } from '../../ui/context.ts';
import { Confirm, closeModal, Modal } from '../../ui/modal.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { checkSize, decodePicture, ImportDialog, Losses } from '../import-dialog.tsx';
import type { Destination } from '../open.tsx';
import { type AsepriteSheet, readAsepriteSheet, type Tag } from './read-sheet.ts';
import { guessRoles, ROLES, writeSheet } from './write.ts';

/** Each tag is an animation, named by its place in the list. */
function playable({ frame, frames, tags, image }: AsepriteSheet, url: string): SpriteSheet {
  const animations = Object.fromEntries(tags.map(({ animation }, index) => [index, animation]));
  const definition = { id: '', image: '', frame, frames, animations, smooth: false };
  return sheetOf(definition, { bytes: image.bytes, mediaType: 'image/png' }, url);
}

/** What the figure covers in one animation. Artists leave room round it, which would make it small in the game. */
function bodyIn(sheet: SpriteSheet, image: HTMLImageElement, animation: string): Rectangle | undefined {
  const { width, height } = sheet.frame;
  const pen = newPen(width, height);
  for (const { frame } of sheet.animations.get(animation)?.steps ?? [])
    pen.drawImage(
      image,
      frame.x,
      frame.y,
      frame.width,
      frame.height,
      frame.left,
      frame.top,
      frame.width,
      frame.height,
    );
  const { data } = pen.getImageData(0, 0, width, height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (data[4 * pixel + 3] === 0) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  const body = { x: left, y: top, width: right - left, height: bottom - top };
  return body.width > 0 && body.width * body.height < width * height ? body : undefined;
}

interface RolesProps {
  to: Destination;
  sheet: AsepriteSheet;
  image: HTMLImageElement;
}

function RolesDialog({ to: suggested, sheet, image }: RolesProps): JSX.Element {
  const project = useProject();
  const { mode } = suggested;
  const [name, setName] = useState(labelOf(sheet.name));
  const [roles, setRoles] = useState(() => guessRoles(sheet.tags));
  const [to, setTo] = useState(suggested);
  const shown = useMemo(() => playable(sheet, image.src), []);
  const groups = useMemo(
    () =>
      animatedKinds(project, mode).map((kind) => {
        const near = inReach(project, [kind], mode).filter(
          ({ abstract, disabled }) => !abstract && !disabled,
        );
        const given = suggested.record?.kind === kind ? [suggested.record] : [];
        const others = near.filter(({ id }) => id !== given[0]?.id);
        const records = [
          ...given,
          ...others.sort((a, b) => Number(project.owns(b)) - Number(project.owns(a))),
        ];
        return {
          kind,
          choices: [undefined, ...records].map((record): Destination => ({ mode, kind, record })),
        };
      }),
    [],
  );
  const keyOf = ({ kind, record }: Destination): string => (kind ? `${kind}/${record?.id ?? ''}` : '');
  const choose = (key: string): void =>
    setTo(
      groups.flatMap(({ choices }) => choices).find((choice) => keyOf(choice) === key) ?? { mode, kind: '' },
    );
  const cast = (tag: Tag, role: string): void =>
    setRoles({
      ...Object.fromEntries(Object.entries(roles).filter(([, other]) => other !== tag)),
      [role]: tag,
    });

  const finish = (): void => {
    if (name.trim() === '') return;
    const standing = roles.idle ?? roles.walk ?? sheet.tags[0];
    const imported = {
      name: name.trim(),
      sheet,
      roles,
      body: bodyIn(shown, image, String(sheet.tags.indexOf(standing))),
    };
    const kind = to.kind || SHEETS;
    const id = to.record?.id ?? `${project.packId}:${freeId(project, kind, name)}`;
    closeModal();
    if (project.edit(t('Import {name}', { name }), (files) => writeSheet(project, files, to, imported)))
      go(pageOf({ kind, id }));
  };
  const labels = { idle: t('Standing'), walk: t('Walking'), strike: t('Striking'), die: t('Dying') };
  const footer = (
    <>
      <span class="muted">{t('Figures should face right. Tags that are not played stay in the sheet.')}</span>
      <Confirm label={t('Import')} disabled={name.trim() === ''} />
    </>
  );
  return (
    <Modal title={t('Import an Aseprite sheet')} wide onSubmit={finish} footer={footer}>
      <div class="ed-import">
        <TextField label={t('Name')} value={name} onInput={setName} />
        <div class="ed-text-field">
          <label for="ed-sheet-owner">{t('Give it to')}</label>
          <select
            id="ed-sheet-owner"
            value={keyOf(to)}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            {groups.map(({ kind, choices }) => (
              <optgroup key={kind} label={labelOf(kind)}>
                {choices.map((choice) => (
                  <option key={keyOf(choice)} value={keyOf(choice)}>
                    {choice.record
                      ? nameOf(choice.record)
                      : t('A new {thing}', { thing: project.specOf(choice)?.singular ?? kind })}
                  </option>
                ))}
              </optgroup>
            ))}
            <option value="">{t('Nobody yet')}</option>
          </select>
        </div>
      </div>
      <h3>{t('Animations')}</h3>
      <div class="ed-animations">
        {sheet.tags.map((tag, index) => (
          <figure key={index}>
            <span aria-hidden="true">
              <AnimationPreview sheet={shown} animation={String(index)} size={96} />
            </span>
            <strong>{tag.name}</strong>
            <select
              aria-label={t('{name} plays when', { name: tag.name })}
              value={ROLES.find((role) => roles[role] === tag) ?? ''}
              onChange={({ currentTarget }) => cast(tag, currentTarget.value)}
            >
              <option value="">{t('Not played')}</option>
              {ROLES.map((role) => (
                <option key={role} value={role}>
                  {labels[role]}
                </option>
              ))}
            </select>
          </figure>
        ))}
      </div>
      <Losses notes={sheet.notes} />
    </Modal>
  );
}

export function AsepriteDialog(to: Destination): JSX.Element {
  return (
    <ImportDialog
      title={t('Import an Aseprite sheet')}
      help={t(
        'In Aseprite, use File > Export Sprite Sheet, with Output File, JSON Data and Tags. Choose both files.',
      )}
      read={async (uploads) => {
        const sheet = readAsepriteSheet(uploads);
        checkSize(sheet.image);
        return { sheet, image: await decodePicture(sheet.image) };
      }}
    >
      {(read) => <RolesDialog to={to} {...read} />}
    </ImportDialog>
  );
}
