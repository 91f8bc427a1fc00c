import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { frameAt, type SheetFrame, type SpriteSheet } from '../../packs/sheets/animation.ts';
import { loadImage } from '../art.ts';
import { reducedMotion } from '../preferences.ts';

/** How long an animation that does not loop rests on its last frame. */
const REST_MS = 700;

interface Props {
  sheet: SpriteSheet;
  animation: string;
  /** Its longer side, in CSS pixels. */
  size?: number;
  /** It stays on its first frame. By default it does so for those who ask for less motion. */
  paused?: boolean;
}

/**
 * Plays one animation over and over, in the whole of its frame.
 *
 * @example <AnimationPreview sheet={spriteSheetFor(loaded, definition.image)} animation="walk" />
 */
export function AnimationPreview(props: Props): JSX.Element {
  const { sheet, animation: name, size = 128, paused = reducedMotion.value } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const fit = size / Math.max(sheet.frame.width, sheet.frame.height);
  const scale = fit * devicePixelRatio;
  const [width, height] = [Math.ceil(sheet.frame.width * scale), Math.ceil(sheet.frame.height * scale)];

  useEffect(() => {
    const animation = sheet.animations.get(name);
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    let request: number | undefined = 0;
    let shown: SheetFrame | undefined;
    const show = (image: HTMLImageElement, frame: SheetFrame): void => {
      if (frame === shown) return;
      shown = frame;
      pen.clearRect(0, 0, width, height);
      pen.save();
      pen.scale(scale, scale);
      pen.imageSmoothingEnabled = sheet.smooth;
      pen.beginPath();
      pen.rect(frame.left, frame.top, frame.width, frame.height);
      pen.clip();
      pen.drawImage(image, frame.left - frame.x, frame.top - frame.y, sheet.size.width, sheet.size.height);
      pen.restore();
    };
    void loadImage(sheet.url).then((image) => {
      const start = performance.now();
      const play = (): void => {
        if (!image || request === undefined) return;
        const round = animation ? animation.ms + (animation.loop ? 0 : REST_MS) : 1;
        show(
          image,
          animation ? frameAt(animation, paused ? 0 : (performance.now() - start) % round) : sheet.still,
        );
        if (!paused) request = requestAnimationFrame(play);
      };
      play();
    });
    return () => {
      cancelAnimationFrame(request ?? 0);
      request = undefined;
    };
  }, [sheet, name, scale, paused]);

  const style = { width: `${sheet.frame.width * fit}px`, height: `${sheet.frame.height * fit}px` };
  return <canvas ref={canvas} role="img" aria-label={name} width={width} height={height} style={style} />;
}
