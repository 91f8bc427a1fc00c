// Pictures of dice, items and bosses that need no run, so that the editor can show them too.

import type { ViewHost } from 'rollforge';
import { type JSX, useLayoutEffect, useRef } from 'rollforge/stage';
import { type DieStyle, FACE_PIXELS, facePicture, lookOf } from './paint.ts';
import './styles/faces.css';

export interface Card {
  name: string;
  color?: string | undefined;
  art?: string | undefined;
}

interface DieFaceProps {
  die: DieStyle;
  value: number;
  assetUrl?: ViewHost['assetUrl'];
}

/** One face of a die, as wide as `--face-size`. It is only a picture: name it in text nearby. */
export function DieFace({ die, value, assetUrl }: DieFaceProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const look = lookOf(die, assetUrl);
  const face = facePicture(look, value);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true });
    pen?.clearRect(0, 0, FACE_PIXELS, FACE_PIXELS);
    pen?.drawImage(face, 0, 0);
  }, [face]);
  return (
    <span
      class="table-face"
      style={{ '--glow': die.glow ?? 'transparent', borderRadius: `${50 * look.roundness}%` }}
      aria-hidden="true"
    >
      <canvas ref={canvas} width={FACE_PIXELS} height={FACE_PIXELS} />
    </span>
  );
}

interface CardFaceProps {
  card: Card;
  assetUrl: ViewHost['assetUrl'];
  /** Each kind has a shape of its own. */
  kind?: string;
  /** The colour of its frame. */
  frame?: string | undefined;
}

/** An item's or a boss's picture on its tint, as wide as `--face-size`. Without art it shows its initial. */
export function CardFace({ card, assetUrl, kind, frame }: CardFaceProps): JSX.Element {
  const url = assetUrl(card.art);
  return (
    <span
      class="table-face table-card-face"
      data-kind={kind}
      style={{ '--tint': card.color ?? '#8a6d2f', '--frame': frame }}
      aria-hidden="true"
    >
      {url ? <img src={url} alt="" draggable={false} /> : <b>{[...card.name][0]}</b>}
    </span>
  );
}
