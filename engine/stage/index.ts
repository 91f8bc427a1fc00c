// `rollforge/stage`: what a game's view is made of.
export {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  useSignal,
} from '@preact/signals';
export {
  Actor,
  AffineMatrix,
  Color,
  CoordPlane,
  type Engine,
  type ExcaliburGraphicsContext,
  Font,
  Label,
  type Vector,
  vec,
} from 'excalibur';
export { type ComponentChildren, type ComponentProps, createContext, type JSX, render } from 'preact';
export {
  useContext,
  useEffect,
  useErrorBoundary,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'preact/hooks';
export { type Animated, loadAnimated } from './animated.ts';
export { loadImage, type SpriteArt } from './art.ts';
export { type Rgba, rgbaOf, rgbOf, type Tint } from './color.ts';
export { CrowdLayer } from './crowd/layer.ts';
export { openStage, type StageCanvas } from './excalibur.ts';
export { KeyBindings } from './input/key-bindings.ts';
export { type Painter, PaintLayer, type Sector, type Segment } from './painter.ts';
export { drawPicture, loadPicture, type Picture } from './picture.ts';
export { preference, reducedMotion } from './preferences.ts';
export { LockNote } from './profile/lock-note.tsx';
export { ProgressGoals } from './profile/progress-goals.tsx';
export { ProgressMenu } from './profile/progress-menu.tsx';
export { ActionBar } from './rules/action-bar.tsx';
export { MarkList } from './rules/marks.tsx';
export { OfferDialog } from './rules/offer-dialog.tsx';
export { Speaker } from './sound/speaker.ts';
export type { FrameStats, Stage } from './stage.ts';
export { t } from './text.ts';
export { bitmapOf } from './ui/bitmaps.ts';
export { Curve, type Series } from './ui/curve.tsx';
export { Dialog } from './ui/dialog.tsx';
export { isTyping } from './ui/focus.ts';
export { Form } from './ui/form.tsx';
export { type PadButton, topDialog, watchGamepad } from './ui/gamepad.ts';
export { HudParts } from './ui/hud-parts.tsx';
export { Settings, Slider, Toggle } from './ui/settings.tsx';
export { shortcutOf } from './ui/shortcut.ts';
