/**
 * Runs in the page: gives its scripts at most so many frames a second. Without a graphics card a game otherwise
 * takes every core for frames that nobody sees. Playwright's own waiting keeps the browser's full rate.
 */
export function limitFrameRate(rate: number): void {
  const nextFrame = requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let lastFrame = Number.NEGATIVE_INFINITY;
  let isAsked = false;
  const runFrame = (time: number): void => {
    isAsked = false;
    lastFrame = performance.now();
    for (const [id, callback] of [...waiting]) {
      try {
        if (waiting.delete(id)) callback(time);
      } catch (error) {
        reportError(error);
      }
    }
  };
  window.requestAnimationFrame = (callback) => {
    if (!isAsked) setTimeout(() => nextFrame(runFrame), lastFrame + 1000 / rate - performance.now());
    isAsked = true;
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
}
