// Usage: node tools/test.js [unit] [e2e [brief]] [browsers] [arguments for the test runner]
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { ensureBuilt, ROOT, run } from './checkout.js';
import { findChromium, findProgram } from './chromium.js';

const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';

async function ensureBrowser() {
  const { chromium } = await import('@playwright/test');
  if (findChromium() || existsSync(chromium.executablePath())) return;
  console.error('No Chromium found; asking Playwright to download one…');
  const download = spawnSync(process.execPath, [PLAYWRIGHT, 'install', 'chromium'], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  if (download.status === 0) return;
  console.error(
    'The browser tests need Chromium, and the download failed. Install it (Debian: `sudo apt-get install chromium-headless-shell`),\n' +
      'or set CHROMIUM to the path of any Chrome or Chromium, then run the tests again.',
  );
  process.exit(1);
}

const words = process.argv.slice(2);
const runnerArguments = words.filter((word) => !['unit', 'e2e', 'brief', 'browsers'].includes(word));

ensureBuilt();
if (words.includes('unit'))
  run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...runnerArguments]);
if (words.includes('e2e')) {
  await ensureBrowser();
  const chosen = words.includes('brief') ? ['--grep-invert', '@long'] : [];
  run(process.execPath, [PLAYWRIGHT, 'test', ...chosen, ...runnerArguments]);
}
if (words.includes('browsers')) {
  await ensureBrowser();
  const command = [process.execPath, PLAYWRIGHT, 'test', '--config', 'e2e/browsers', ...runnerArguments];
  // Firefox and WebKit need a display for WebGL. A virtual one also keeps their windows off the desktop.
  if (findProgram(['xvfb-run'])) command.unshift('xvfb-run', '--auto-servernum');
  run(command[0], command.slice(1));
}
