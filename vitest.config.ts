import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{engine,editor,server,tools,content-packs}/**/*.test.{ts,tsx}'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
  },
});
