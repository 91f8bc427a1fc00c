import { defineConfig } from 'vitest/config';
import { ENTRY_ALIASES } from './tools/entries.js';

export default defineConfig({
  resolve: { alias: ENTRY_ALIASES },
  test: {
    include: ['{engine,editor,server,tools,content-packs}/**/*.test.{ts,tsx}'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    maxWorkers: '100%',
  },
});
