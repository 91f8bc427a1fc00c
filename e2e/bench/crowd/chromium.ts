import { type Browser, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../../tools/chromium.js';

export const VIEWPORT = { width: 1280, height: 720 };

const GPU_FLAGS = ['--enable-gpu', '--ignore-gpu-blocklist', '--enable-unsafe-swiftshader', '--disable-quic'];
/** Without a display, Chromium reaches a card only when it is told how. */
const GPU_BACKENDS = [
  [],
  ['--use-angle=vulkan', '--enable-features=Vulkan', '--disable-vulkan-surface'],
  ['--use-angle=gl-egl'],
];

const SOFTWARE_COMPOSITOR = '--disable-gpu-compositing';

/**
 * Gives `use` a Chromium with software WebGL, and closes it afterwards.
 * @param emulateCard Has the page itself composited through SwiftShader too, which a machine without a card does not do.
 */
export async function inSoftware<Result>(
  use: (browser: Browser) => Promise<Result>,
  emulateCard = false,
): Promise<Result> {
  const { args = [], ...options } = launchOptions();
  const others = args.filter((flag) => flag !== SOFTWARE_COMPOSITOR);
  const browser = await chromium.launch({
    ...options,
    args: emulateCard ? others : [...others, SOFTWARE_COMPOSITOR],
  });
  return use(browser).finally(() => browser.close());
}

async function rendererOf(browser: Browser): Promise<string | undefined> {
  const page = await browser.newPage();
  const name = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    const details = gl?.getExtension('WEBGL_debug_renderer_info');
    return gl?.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  });
  await page.close();
  return name;
}

/** Chromium on a graphics card, and the card's name, if it can find one. */
export async function launchOnCard(): Promise<{ browser: Browser; card: string } | undefined> {
  for (const backend of GPU_BACKENDS) {
    const browser = await chromium.launch({ ...launchOptions(), args: [...GPU_FLAGS, ...backend] });
    const card = await rendererOf(browser).catch(() => undefined);
    if (card && !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(card)) return { browser, card };
    await browser.close();
  }
  return undefined;
}

/** Gives `use` a page in a process of its own, and fails if the page throws. */
export async function withPage<Result>(
  browser: Browser,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const failure = new Promise<never>((_, reject) => page.once('pageerror', reject));
  try {
    // tsx wraps named functions in this helper, and a function sent to the page takes the call along.
    await page.addInitScript('globalThis.__name = (value) => value');
    return await Promise.race([use(page), failure]);
  } finally {
    await page.close();
  }
}

/** Runs in the page: WebGL goes on taking data and state, but draws nothing, which leaves the CPU's share of a frame. */
export function dropDrawCalls(): void {
  const calls = [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
    'blitFramebuffer',
    'clear',
  ];
  const { getExtension } = WebGLRenderingContext.prototype;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of calls) if (name in prototype) Reflect.set(prototype, name, () => {});
  }
  // WebGL 1 draws instances through an extension.
  Reflect.set(
    WebGLRenderingContext.prototype,
    'getExtension',
    function (this: WebGLRenderingContext, name: string) {
      const extension = Reflect.apply(getExtension, this, [name]);
      if (extension && name === 'ANGLE_instanced_arrays') {
        extension.drawArraysInstancedANGLE = extension.drawElementsInstancedANGLE = () => {};
      }
      return extension;
    },
  );
}
