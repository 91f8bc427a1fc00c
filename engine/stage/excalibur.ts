import {
  Color,
  DisplayMode,
  Engine,
  type EngineOptions,
  ExcaliburGraphicsContextWebGL,
  ScrollPreventionMode,
  vec,
} from 'excalibur';
import { UserError } from '../core/user-error.ts';
import type { Point } from '../horde/store/terrain.ts';
import { rgbaOf } from './color.ts';
import { RunningStage, type StageOptions } from './stage.ts';
import { t } from './text.ts';

/** What `openStage` returns. It lasts through lost graphics contexts. */
export interface StageCanvas {
  /** From CSS pixels within the container to the world's. */
  toWorld(point: Point): Point;
  close(): void;
}

const RETRY_MS = 400;
const MAX_RETRIES = 10;
const STABLE_MS = 30_000;
const LONGEST_SIDE = 4096;

const noWebGl = (): UserError =>
  new UserError(
    'no-webgl',
    t(
      'This game needs WebGL 2, which this browser does not offer. Turn on hardware acceleration, or try another browser.',
    ),
  );

/** Excalibur keeps a canvas within its limit only when it chooses the ratio itself. */
const sharpestRatio = (): number =>
  Math.min(devicePixelRatio, 2, Math.max(1, LONGEST_SIDE / Math.max(screen.width, screen.height)));

export function isSoftware(gl: WebGL2RenderingContext): boolean {
  const details = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

/**
 * Excalibur draws into a texture and then copies that to the canvas. In software the copy costs as much as
 * filling the screen with sprites, so this leaves it out, and post-processors with it.
 */
export function drawStraightToCanvas(engine: Engine): void {
  const context = webGlOf(engine);
  const gl = context.__gl;
  context.drawTarget.bind = () => {
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, context.width, context.height);
  };
  context.drawTarget.blitToScreen = () => {};
}

/** Excalibur compiles four renderers as it starts, and many games draw with none of them. Each now waits until it is used. */
function newEngine(options: EngineOptions): Engine {
  const { prototype } = ExcaliburGraphicsContextWebGL;
  const { register } = prototype;
  prototype.register = function (renderer) {
    this.lazyRegister(renderer.type, () => renderer);
  };
  try {
    return new Engine(options);
  } finally {
    prototype.register = register;
  }
}

/** One engine on one canvas. */
function startEngine(container: HTMLElement, options: StageOptions, onLost: () => void): StageCanvas {
  const canvas = document.createElement('canvas');
  // Asking first spares the player Excalibur's Canvas 2D fallback, in which renderer plugins cannot draw.
  const gl = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    premultipliedAlpha: false,
    powerPreference: 'high-performance',
  });
  if (!gl) throw noWebGl();
  // Where this property is missing, as in Firefox and WebKit, Excalibur assumes a canvas with alpha whatever
  // its options say. Its multisampled buffer then cannot be copied to this one, which stays blue.
  if (!('drawingBufferFormat' in gl)) Object.assign(gl, { drawingBufferFormat: gl.RGB8 });
  const software = isSoftware(gl);
  Object.assign(canvas.style, { position: 'absolute', inset: '0', touchAction: 'none' });
  canvas.setAttribute('aria-hidden', 'true');
  container.prepend(canvas);

  const [red, green, blue] = rgbaOf(options.background);
  let stopped = false;
  const engine = newEngine({
    canvasElement: canvas,
    displayMode: DisplayMode.FillContainer,
    backgroundColor: new Color(red, green, blue),
    pixelRatio: software ? 1 : sharpestRatio(),
    antialiasing: { multiSampleAntialiasing: !software },
    enableCanvasTransparency: false,
    physics: false,
    // Excalibur never removes its key listeners. On the canvas, they go when it does.
    global: canvas as unknown as EngineOptions['global'],
    grabWindowFocus: false,
    scrollPreventionMode: ScrollPreventionMode.None,
    // The play button and the fallback's notice add style tags, which the page's policy forbids.
    suppressPlayButton: true,
    configurePerformanceCanvas2DFallback: { allow: false },
    suppressConsoleBootMessage: true,
    suppressMinimumBrowserFeatureDetection: true,
    handleContextLost: () => {
      if (!stopped) onLost();
    },
    handleContextRestored: () => {},
  });
  engine.onFatalException = options.fail;
  if (software) drawStraightToCanvas(engine);

  const stage = new RunningStage(engine, software, options);
  let tearDown: (() => void) | undefined;
  const stop = (): void => {
    if (stopped) return;
    stopped = true;
    tearDown?.();
    stage.dispose();
    engine.dispose();
    engine.browser.clear();
    Reflect.deleteProperty(window, '___EXCALIBUR_DEVTOOL');
    canvas.remove();
    // Browsers allow only a few contexts at a time, and free them late.
    if (!gl.isContextLost()) gl.getExtension('WEBGL_lose_context')?.loseContext();
  };
  try {
    tearDown = options.setUp(stage) ?? undefined;
  } catch (error) {
    stop();
    throw error;
  }
  engine.start().catch((error: unknown) => {
    if (!stopped) options.fail(error);
  });
  // A plain point, since a Vector loses its x and y when it is spread or sent to a worker.
  const toWorld = (point: Point): Point => {
    const { x, y } = stopped ? point : engine.screenToWorldCoordinates(vec(point.x, point.y));
    return { x, y };
  };
  return { close: stop, toWorld };
}

/**
 * Runs an Excalibur engine on a canvas that fills `container`, behind its other children. Throws a
 * UserError without WebGL 2.
 *
 * @example
 * const canvas = openStage(box, {
 *   background: '#110e15',
 *   fail: host.fail,
 *   world: { width: 1280, height: 720 },
 *   setUp: (stage) => stage.add(new Actor({ x: 80, y: 80, radius: 20, color: Color.Red })),
 * });
 */
export function openStage(container: HTMLElement, options: StageOptions): StageCanvas {
  let retry: ReturnType<typeof setTimeout> | undefined;
  let retries = 0;
  let startedAt = performance.now();
  let current = startEngine(container, options, recover);

  // A lost context takes every texture and shader with it, and may never be restored: start on a new one.
  function recover(): void {
    current.close();
    if (performance.now() - startedAt > STABLE_MS) retries = 0;
    if (++retries > MAX_RETRIES) {
      const message = t(
        'The graphics card stopped responding. Reload the page to carry on from the last save.',
      );
      options.fail(new UserError('webgl-lost', message));
      return;
    }
    retry = setTimeout(() => {
      startedAt = performance.now();
      try {
        current = startEngine(container, options, recover);
      } catch {
        recover();
      }
    }, RETRY_MS);
  }

  return {
    toWorld: (point) => current.toWorld(point),
    close() {
      clearTimeout(retry);
      current.close();
    },
  };
}

export const webGlOf = (engine: Engine): ExcaliburGraphicsContextWebGL =>
  engine.graphicsContext as ExcaliburGraphicsContextWebGL;
