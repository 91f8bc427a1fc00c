export interface Size {
  width: number;
  height: number;
}

export interface Rectangle extends Size {
  x: number;
  y: number;
}

/** A rectangle of the sheet's image, and where it lies in the whole frame that it was trimmed from. */
export interface SheetFrame extends Rectangle {
  left: number;
  top: number;
}

export interface Animation {
  /** In the order of play. */
  steps: readonly { frame: SheetFrame; ms: number }[];
  /** Of all the steps. */
  ms: number;
  loop: boolean;
}

/** One of a pack's `sprite_sheets`, ready to draw. Lengths are pixels of its image. */
export interface SpriteSheet {
  /** The address of the whole image. */
  url: string;
  size: Size;
  frame: Size;
  /** The part of a frame that takes the place of a plain picture. */
  body: Rectangle;
  smooth: boolean;
  /** What shows where there is no animation. */
  still: SheetFrame;
  animations: ReadonlyMap<string, Animation>;
}

/** What an animation shows, `ms` after it began. */
export function frameAt({ steps, ms: length, loop }: Animation, ms: number): SheetFrame {
  let left = loop ? ms % length : ms;
  for (const step of steps) {
    left -= step.ms;
    if (left < 0) return step.frame;
  }
  return steps[steps.length - 1].frame;
}
