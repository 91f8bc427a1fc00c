import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

export interface CliResult {
  status: number;
  stdout: string;
  stderr: string;
}

export function node(args: string[], cwd?: string): Promise<CliResult> {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd, maxBuffer: 1 << 26 }, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}

const PLAYING = ['simulate', 'compare', 'tune', 'replay'];

/** Runs the built command line, as a user would. A short command ends before optimised code could pay for its core. */
export const rollforge = (args: string[], cwd?: string): Promise<CliResult> =>
  node([...(PLAYING.some((name) => args.includes(name)) ? [] : ['--no-opt']), CLI, ...args], cwd);
