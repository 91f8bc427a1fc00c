import { ensureBuilt } from './checkout.js';

ensureBuilt();
// npm moves to the package's folder, but the user's paths are relative to where they typed the command.
if (process.env.npm_lifecycle_event === 'rollforge' && process.env.INIT_CWD)
  process.chdir(process.env.INIT_CWD);
await import(new URL('../dist/node/cli.js', import.meta.url).href);
