import { test as base, expect } from '@playwright/test';
import { limitFrameRate } from './frame-rate.ts';

/** Playwright's `test`, failing on any console error, uncaught exception or request that leaves this machine. */
export const test = base.extend<{ expectedErrors: RegExp[]; frameRate: number }>({
  frameRate: [12, { option: true }],
  context: async ({ context, frameRate }, use) => {
    await context.addInitScript(limitFrameRate, frameRate);
    await use(context);
  },
  // A test that provokes an error on purpose pushes a pattern for it here.
  expectedErrors: [
    async ({ context }, use) => {
      const expected: RegExp[] = [];
      const errors: string[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(message.text());
      });
      context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
      context.on('request', (request) => {
        const url = request.url();
        if (!/^(data:|blob:|http:\/\/(127\.0\.0\.1|localhost):)/.test(url)) errors.push(`Fetched ${url}`);
      });
      await use(expected);
      expect(errors.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
