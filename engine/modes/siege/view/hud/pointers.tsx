import { type JSX, t, useRef } from 'rollforge/stage';
import type { Point } from '../../schema/readouts.ts';
import { Art } from '../cards/art.tsx';
import { useContent } from '../content-context.ts';
import { useHud, usePlay } from '../play-context.ts';

const MOST_POINTERS = 3;
/** The pointers lie on an ellipse this far across the screen, clear of most of the HUD. */
const REACH = { x: 0.3, y: 0.24 };
/** An object that is further out than this share of the screen may be under the HUD. */
const IN_SIGHT = { x: 0.47, y: 0.42 };

/** Points to the nearest `marked` objects that are out of sight, such as chests. */
export function Pointers({ toMap }: { toMap(point: Point): Point }): JSX.Element {
  // The scene is no signal, so it is read afresh with each HUD.
  useHud();
  const { scene, visible } = usePlay().session;
  const { catalog } = useContent();
  const box = useRef<HTMLDivElement>(null);
  const marked = (scene?.objects ?? []).filter(({ id }) => catalog.find('objects', id)?.marked);
  if (!box.current || !visible.value || marked.length === 0) return <div ref={box} class="siege-pointers" />;

  const { clientWidth: width, clientHeight: height } = box.current;
  const [from, to] = [toMap({ x: 0, y: 0 }), toMap({ x: width, y: height })];
  const unseen = marked
    .map(({ x, y, ...rest }) => ({
      ...rest,
      x: (x - from.x) / (to.x - from.x) - 0.5,
      y: (y - from.y) / (to.y - from.y) - 0.5,
    }))
    .filter(({ x, y }) => Math.abs(x) > IN_SIGHT.x || Math.abs(y) > IN_SIGHT.y)
    .sort((a, b) => Math.hypot(a.x * width, a.y * height) - Math.hypot(b.x * width, b.y * height));
  return (
    <div ref={box} class="siege-pointers">
      {unseen.slice(0, MOST_POINTERS).map(({ key, id, x, y }) => {
        const { name, art } = catalog.get('objects', id);
        const beyond = Math.hypot(x / REACH.x, y / REACH.y);
        return (
          <span
            key={key}
            role="img"
            aria-label={t('This way: {name}', { name })}
            style={{ translate: `${(width * x) / beyond}px ${(height * y) / beyond}px` }}
          >
            <i style={{ rotate: `${Math.atan2(y * height, x * width)}rad` }} />
            <Art of={{ name, art }} small />
          </span>
        );
      })}
    </div>
  );
}
