import type { ViewHost } from 'rollforge';
import { type Animated, drawPicture, loadAnimated, loadImage, type Picture } from 'rollforge/stage';

/** How much wider a silhouette's picture is than its figure's, which leaves room for the rim. */
export const SILHOUETTE_SCALE = 1.25;
const RIM_COPIES = 12;
/** The widest texture that every graphics card takes. */
const MOST_TEXELS = 4096;

export interface Look {
  art?: string;
  /** For the stand-in of art that is missing. */
  tint?: string;
  name?: string;
}

export type Art = Pick<ViewHost, 'assetUrl' | 'spriteSheet'>;
export type Frame = ReturnType<Animated['at']>;
type Drawing = (pen: CanvasRenderingContext2D, side: number) => void;

const speckled =
  (color: string, image?: HTMLImageElement): Drawing =>
  (pen, side) => {
    pen.fillStyle = color;
    pen.fillRect(0, 0, side, side);
    if (image) return pen.drawImage(image, 0, 0, side, side);
    for (let speck = 0; speck < side; speck++) {
      pen.fillStyle = speck % 2 ? '#0000001a' : '#ffffff0d';
      pen.fillRect(Math.random() * side, Math.random() * side, side / 24, side / 48);
    }
  };

/** A figure's shape in white, grown all round by `rim`, which is a share of its width. */
const grown =
  ({ canvas, left, top, right }: Picture, rim: number): Drawing =>
  (pen, side) => {
    const width = (right - left) * canvas.width;
    const [margin, reach] = [(side - width) / 2, rim * width];
    for (let copy = 0; copy < RIM_COPIES; copy++) {
      const angle = (2 * Math.PI * copy) / RIM_COPIES;
      const [x, y] = [
        Math.round(margin + reach * Math.cos(angle)),
        Math.round(margin + reach * Math.sin(angle)),
      ];
      pen.drawImage(canvas, left * canvas.width, top * canvas.height, width, width, x, y, width, width);
    }
    pen.globalCompositeOperation = 'source-in';
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, side, side);
  };

/** Undefined until it has loaded. */
function onceLoaded<Made>(
  made: Map<string, Made | undefined>,
  key: string,
  make: () => Promise<Made>,
): Made | undefined {
  if (!made.has(key)) {
    made.set(key, undefined);
    void make().then((loaded) => made.set(key, loaded));
  }
  return made.get(key);
}

/** Pack art as textures, each loaded when it is first drawn. */
export class Pictures {
  private readonly figures = new Map<string, Animated | undefined>();
  private readonly tiles = new Map<string, Picture | undefined>();
  private readonly silhouettes = new Map<Picture, Picture>();
  private readonly art: Art;
  private readonly software: boolean;
  /** Texels for each pixel of the map. */
  private readonly sharpness: number;
  /** Figures load one at a time, so that a whole army's arrival is no one long frame. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(art: Art, software: boolean) {
    this.software = software;
    this.sharpness = software ? 1 : 2;
    this.art = art;
  }

  /** Undefined while it loads. */
  figure({ art, tint, name }: Look, size: number): Animated | undefined {
    const side = Math.ceil((size * this.sharpness) / 16) * 16;
    return onceLoaded(this.figures, `${art ?? name} ${side}`, () => {
      const sheet = this.art.spriteSheet(art);
      const load = () =>
        loadAnimated({ url: this.art.assetUrl(art), sheet, size: side, color: tint, label: name }, 1);
      if (!sheet) return load();
      const loading = this.queue.then(load);
      this.queue = loading;
      return loading;
    });
  }

  /** Drawn behind its figure, `SILHOUETTE_SCALE` times as large, it outlines it. */
  silhouette(figure: Picture, rim: number): Picture {
    const side = Math.round((figure.right - figure.left) * figure.canvas.width * SILHOUETTE_SCALE);
    const silhouette = this.silhouettes.get(figure) ?? drawPicture(side, grown(figure, rim));
    this.silhouettes.set(figure, silhouette);
    return silhouette;
  }

  /** A picture that is stretched over `width` of the map. Enlarged twice or more, it is taken for pixel art. */
  backdrop(art: string, color: string, width: number): Picture | undefined {
    return onceLoaded(this.tiles, `backdrop ${art} ${color} ${width}`, async () => {
      const image = await loadImage(this.art.assetUrl(art));
      const isVector = /\.svg$/i.test(art);
      const [across, down] = [image?.naturalWidth || 1, image?.naturalHeight || 1];
      const scale = Math.min(isVector ? width / across : 1, MOST_TEXELS / Math.max(across, down));
      const picture = drawPicture(1, (pen) => {
        const size = { width: Math.ceil(across * scale), height: Math.ceil(down * scale) };
        Object.assign(pen.canvas, size);
        pen.fillStyle = color;
        pen.fillRect(0, 0, size.width, size.height);
        if (image) pen.drawImage(image, 0, 0, size.width, size.height);
      });
      return { ...picture, rough: this.software || 2 * picture.canvas.width <= width };
    });
  }

  /** A seamless picture, which repeats every `size` on the map. */
  tile(art: string | undefined, color: string, size: number): Picture | undefined {
    return onceLoaded(this.tiles, `${art} ${color} ${size}`, async () => ({
      ...drawPicture(size * this.sharpness, speckled(color, await loadImage(this.art.assetUrl(art)))),
      repeats: true,
      rough: this.software,
    }));
  }
}
