import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../engine/core/user-error.ts';
import { t } from '../../../engine/stage/text.ts';
import { labelOf, nameOf } from '../../model/names.ts';
import { freeId } from '../../model/operations.ts';
import { drawMap, picturesArrived } from '../../previews/map/drawing.ts';
import { type MapField, mapOf } from '../../previews/map/map-field.ts';
import { mapValues, type Paint, paintsOf } from '../../previews/map/paints.ts';
import { offeredFor } from '../../previews/offered.ts';
import { go, pageOf } from '../../shell/route.ts';
import { useProject } from '../../ui/context.ts';
import { Confirm, closeModal, Modal } from '../../ui/modal.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { checkSize, ImportDialog, Losses } from '../import-dialog.tsx';
import type { Destination } from '../open.tsx';
import { guessMeanings, isUsuallyDrawn, layOut } from './meanings.ts';
import { PaintSelect, PartTable, TileButtons } from './parts.tsx';
import { drawTiledMap, type Images, imagesOf, MOST_PIXELS, scaleOf } from './picture.ts';
import { type Part, readTiledMap, type TiledMap } from './read-map.ts';
import { writeMap } from './write.ts';

interface MeaningsProps {
  to: Destination;
  field: MapField;
  paints: readonly Paint[];
  map: TiledMap;
  images: Images;
}

async function pngOf(canvas: HTMLCanvasElement, name: string): Promise<Uint8Array> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error(t('This browser could not save the picture of the map.'));
  const bytes = new Uint8Array(await blob.arrayBuffer());
  checkSize({ name: t('The picture of {name}', { name }), bytes });
  return bytes;
}

function MeaningsDialog({ to, field, paints, map, images }: MeaningsProps): JSX.Element {
  const project = useProject();
  const [name, setName] = useState(to.record ? nameOf(to.record) : labelOf(map.name));
  const [meanings, setMeanings] = useState(() => guessMeanings(map, paints));
  const [shown, setShown] = useState<ReadonlyMap<Part, boolean>>(new Map());
  const [marking, setMarking] = useState(paints.find(({ type }) => type === 'wall') ?? paints[0]);
  const [state, setState] = useState<{ busy?: boolean; fault?: string }>({});
  const canvas = useRef<HTMLCanvasElement>(null);
  const hidden = new Set(
    map.parts.filter((part) => !(shown.get(part) ?? isUsuallyDrawn(part, meanings.get(part)))),
  );
  const hasPicture = map.placements.some(({ stamp }) => stamp);
  const picture = useMemo(
    () => (hasPicture && field.pictureField ? drawTiledMap(map, images, hidden) : undefined),
    [[...hidden].map(({ key }) => key).join()],
  );
  const { rows, notes, isSolid } = useMemo(() => layOut(map, meanings, paints), [meanings]);
  useLayoutEffect(() => {
    if (canvas.current) drawMap(canvas.current, rows, paints, picture);
  }, [rows, picture, picturesArrived.value]);

  const mean = (part: Part, paint: Paint | undefined): void => {
    const changed = new Map(meanings);
    if (paint) changed.set(part, paint);
    else changed.delete(part);
    setMeanings(changed);
  };
  const toggle = (part: Part): void => mean(part, meanings.get(part) === marking ? undefined : marking);
  const onMapClick = ({
    offsetX,
    offsetY,
    currentTarget,
  }: MouseEvent & { currentTarget: HTMLElement }): void => {
    const x = map.bounds.x + Math.floor((offsetX / currentTarget.clientWidth) * map.bounds.width);
    const y = map.bounds.y + Math.floor((offsetY / currentTarget.clientHeight) * map.bounds.height);
    const top = map.placements.findLast(
      ({ stamp, parts, area }) =>
        stamp && !hidden.has(parts[0]) && area.some((cell) => cell.x === x && cell.y === y),
    );
    const tile = top?.parts.find(({ type }) => type === 'tile');
    if (tile) toggle(tile);
  };
  const isReady = name.trim() !== '' && !isSolid && !state.busy;

  async function finish(): Promise<void> {
    if (!isReady) return;
    setState({ busy: true });
    try {
      const imported = {
        name: name.trim(),
        values: mapValues(field, rows, paints),
        picture: picture && { field: field.pictureField ?? '', bytes: await pngOf(picture, map.name) },
      };
      const id = to.record?.id ?? `${project.packId}:${freeId(project, to.kind, name)}`;
      closeModal();
      if (project.edit(t('Import {name}', { name }), (files) => writeMap(project, files, to, imported)))
        go(pageOf({ kind: to.kind, id }));
    } catch (error) {
      setState({ fault: messageOf(error) });
    }
  }

  const losses = [...map.notes, ...notes];
  if (hasPicture && !picture) losses.push(t("The tiles' pictures: this kind of map has no place for them."));
  if (picture && scaleOf(map) < 1)
    losses.push(t('Some sharpness: the picture is reduced to fit {most} pixels.', { most: MOST_PIXELS }));
  const tiles = map.parts.filter(({ type }) => type === 'tile');
  const lacksStart =
    paints.some(({ type }) => type === 'start') &&
    ![...meanings.values()].some(({ type }) => type === 'start');
  const fault = isSolid ? t('Every tile is a wall, so there is nowhere to stand.') : state.fault;
  const footer = (
    <>
      <span class="muted">{lacksStart && t('Nothing marks the start, so it is put near the middle.')}</span>
      <Confirm label={t('Import')} disabled={!isReady} />
    </>
  );
  return (
    <Modal
      title={to.record ? t('Replace the map of {name}', { name }) : t('Import a Tiled map')}
      wide
      onSubmit={finish}
      footer={footer}
    >
      {fault && (
        <p class="ed-problem" data-severity="error" role="alert">
          {fault}
        </p>
      )}
      <div class="ed-import">
        <div>
          {!to.record && <TextField label={t('Name')} value={name} onInput={setName} />}
          <canvas
            ref={canvas}
            class="ed-import-map"
            role="img"
            aria-label={t('The map, {width} x {height} tiles, with its walls in red', { ...map.bounds })}
            onClick={onMapClick}
          />
          {tiles.length > 0 && (
            <>
              <div class="ed-import-row">
                <strong>{t('Press a tile to make it')}</strong>
                <PaintSelect
                  label={t('Press a tile to make it')}
                  paints={paints}
                  value={marking}
                  onChange={(paint) => setMarking(paint ?? marking)}
                />
              </div>
              <TileButtons parts={tiles} meanings={meanings} images={images} onToggle={toggle} />
            </>
          )}
        </div>
        <div>
          <PartTable
            parts={map.parts.filter(({ type }) => type !== 'tile')}
            meanings={meanings}
            paints={paints}
            hidden={hidden}
            onMean={mean}
            onShow={(part, isShown) => setShown(new Map(shown).set(part, isShown))}
          />
          <Losses notes={losses} />
        </div>
      </div>
    </Modal>
  );
}

export function TiledDialog(to: Destination): JSX.Element | null {
  const project = useProject();
  const holder = to.record ?? { kind: to.kind, mode: to.mode, value: () => ({}) };
  const offered = offeredFor(project, holder);
  const field = useMemo(() => offered && mapOf(project, holder, offered), [!offered]);
  const paints = useMemo(() => offered && field && paintsOf(project, holder, offered, field), [field]);
  if (!field || !paints) return null;
  return (
    <ImportDialog
      title={t('Import a Tiled map')}
      help={t(
        'Choose a map (.tmx, .tmj or .json), with its tilesets and their pictures. They may come a few at a time.',
      )}
      read={async (uploads) => {
        const map = readTiledMap(uploads, field.mostSide);
        return { map, images: await imagesOf(map) };
      }}
    >
      {(read) => <MeaningsDialog to={to} field={field} paints={paints} {...read} />}
    </ImportDialog>
  );
}
