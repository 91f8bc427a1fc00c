import { ensureBuilt, run } from './checkout.js';

ensureBuilt();
run(process.execPath, ['--import', 'tsx', 'e2e/bench/main.ts', ...process.argv.slice(2)]);
