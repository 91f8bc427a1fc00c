import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { DefinitionRecord } from '../../../engine/packs/loaded.ts';
import { assetUrl } from '../../../engine/site/asset-url.ts';
import type { KindPreview } from '../../../engine/stage/previews.ts';
import { t } from '../../../engine/stage/text.ts';
import { useForm } from '../../forms/form-model.ts';
import { importMap } from '../../imports/open.tsx';
import { setFields } from '../../model/set-fields.ts';
import { useProject } from '../../ui/context.ts';
import { IconButton } from '../../ui/icon.tsx';
import { valueAt } from '../../yaml/path.ts';
import { drawMap, pictureAt, picturesArrived } from './drawing.ts';
import { boxBetween, type Cell, lineBetween, painted, type Rows, regionAt, rowsOf } from './grid.ts';
import type { MapField } from './map-field.ts';
import { mapValues, paintsOf } from './paints.ts';
import { Palette } from './palette.tsx';

type Tool = 'pencil' | 'box' | 'fill';

const MOST_ZOOM = 5;
const BACKDROP_SIDE = 1200;
/** With more tiles across the view, the lines would hide them. */
const MOST_RULED = 80;
const ARROWS: Record<string, Cell> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The cells that a stroke through `trail` covers. */
function covered(tool: Tool, rows: Rows, trail: readonly Cell[]): Cell[] {
  const last = trail[trail.length - 1];
  if (tool === 'fill') return regionAt(rows, last);
  if (tool === 'box') return boxBetween(trail[0], last);
  return trail.flatMap((cell, index) => lineBetween(trail[index - 1] ?? cell, cell));
}

interface MapPainterProps {
  record: DefinitionRecord;
  offered: KindPreview<never>;
  map: MapField;
}

/** A map to paint on, by pointer or by keys. Each stroke is one undo step. */
export function MapPainter({ record, offered, map }: MapPainterProps): JSX.Element {
  const [project, form] = [useProject(), useForm()];
  const brushes = useMemo(() => paintsOf(project, record, offered, map), [map]);
  const [key, setKey] = useState(brushes.find(({ type }) => type === 'wall')?.key);
  const [tool, setTool] = useState<Tool>('pencil');
  const [zoom, setZoom] = useState(1);
  const [trail, setTrail] = useState<Cell[]>([]);
  const [cursor, setCursor] = useState<Cell>({ x: 0, y: 0 });
  const canvas = useRef<HTMLCanvasElement>(null);
  const marker = useRef<HTMLElement>(null);
  const brush = brushes.find((candidate) => candidate.key === key) ?? brushes[0];
  const rows = rowsOf(form.value[map.field]);
  const art = map.pictureField && valueAt(form.value, map.pictureField.split('.'));
  const backdrop = typeof art === 'string' ? assetUrl(project.loaded, art) : undefined;
  const [width, height] = [Math.max(1, ...rows.map((row) => row.length)), Math.max(1, rows.length)];

  const after = (stroke: readonly Cell[]): string[] => {
    if (stroke.length === 0) return rows;
    if (brush.type !== 'start') return painted(rows, covered(tool, rows, stroke), brush.character);
    // There is only one start, so painting it moves it.
    const cleared = rows.map((row) => row.replaceAll(brush.character, brushes[0].character));
    return painted(cleared, stroke.slice(-1), brush.character);
  };
  const finish = (stroke: readonly Cell[]): void => {
    setTrail([]);
    if (after(stroke).join() === rows.join()) return;
    const values = mapValues(map, after(stroke), brushes);
    project.edit(t('Paint {thing}', { thing: brush.label }), (files) =>
      setFields(project, files, record, values),
    );
  };
  const shown = after(trail);
  useLayoutEffect(() => {
    if (canvas.current)
      drawMap(canvas.current, shown, brushes, backdrop ? pictureAt(backdrop, BACKDROP_SIDE) : undefined);
  }, [shown.join(), brushes, backdrop, picturesArrived.value]);

  const within = (x: number, y: number): Cell => ({
    x: Math.min(Math.max(x, 0), width - 1),
    y: Math.min(Math.max(y, 0), height - 1),
  });
  const onPointer = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    const box = event.currentTarget.getBoundingClientRect();
    const cell = within(
      Math.floor(((event.clientX - box.left) / box.width) * width),
      Math.floor(((event.clientY - box.top) / box.height) * height),
    );
    const starts = event.type === 'pointerdown' && event.button === 0;
    if (starts) event.currentTarget.setPointerCapture(event.pointerId);
    if (!starts && cell.x === cursor.x && cell.y === cursor.y) return;
    setCursor(cell);
    if (starts || trail.length > 0) setTrail([...trail, cell]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step && event.key !== ' ') return;
    event.preventDefault();
    const next = step ? within(cursor.x + step.x, cursor.y + step.y) : cursor;
    setCursor(next);
    requestAnimationFrame(() => marker.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    if (!step) finish([next]);
    else if (event.shiftKey) setTrail([...(trail.length > 0 ? trail : [cursor]), next]);
  };

  const tools: Record<Tool, string> = { pencil: t('Pencil'), box: t('Box'), fill: t('Fill') };
  const under = brushes.find((candidate) => candidate.character === shown[cursor.y]?.[cursor.x]);
  return (
    <div class="ed-painter">
      <div class="ed-painter-bar">
        <fieldset class="ed-segments" aria-label={t('Tool')}>
          {Object.entries(tools).map(([name, label]) => (
            <button
              type="button"
              key={name}
              aria-pressed={name === tool}
              onClick={() => setTool(name as Tool)}
            >
              {label}
            </button>
          ))}
        </fieldset>
        <IconButton
          icon="minus"
          label={t('Zoom out')}
          disabled={zoom === 1}
          onClick={() => setZoom(zoom - 1)}
        />
        <IconButton
          icon="add"
          label={t('Zoom in')}
          disabled={zoom === MOST_ZOOM}
          onClick={() => setZoom(zoom + 1)}
        />
        <IconButton
          icon="upload"
          label={t('Replace it with a Tiled map')}
          onClick={() => importMap({ mode: project.modeOf(record)?.id ?? '', kind: record.kind, record })}
        />
        <span class="muted ed-ellipsis" aria-live="polite">
          {cursor.x + 1}, {cursor.y + 1}: {under?.label}
        </span>
      </div>
      <Palette paints={brushes} chosen={brush} onChoose={setKey} />
      <div class="ed-map-room">
        <div
          class="ed-map"
          role="application"
          data-ruled={Math.max(width, height) / zoom <= MOST_RULED}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is painted on with the keys
          tabIndex={0}
          aria-label={t('Map. The arrows move, Space paints, and Shift with the arrows draws.')}
          style={{ '--zoom': zoom, '--columns': width, '--rows': height, '--x': cursor.x, '--y': cursor.y }}
          onPointerDown={onPointer}
          onPointerMove={onPointer}
          onLostPointerCapture={() => finish(trail)}
          onKeyDown={onKeyDown}
          onKeyUp={(event) => event.key === 'Shift' && finish(trail)}
        >
          <canvas ref={canvas} />
          <i ref={marker} />
        </div>
      </div>
    </div>
  );
}
