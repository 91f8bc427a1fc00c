import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from '../../server/cli/testing.ts';

export interface TestServer {
  /** Without a final slash. */
  url: string;
  stop(): Promise<void>;
}

/** Starts the built command line on a free port, and resolves once it listens. */
export function startServer(
  args: readonly string[] = [],
  command = ['play', '--no-open'],
  cli = CLI,
): Promise<TestServer> {
  const child = spawn(process.execPath, [cli, ...command, '--port', '0', '--json', ...args]);
  const exited = once(child, 'exit');
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
  };
  let printed = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (data) => {
      printed += data;
    });
    child.stdout.once('data', (data) => {
      const { url, error } = JSON.parse(String(data));
      if (url) resolve({ url, stop });
      else reject(new Error(error?.message ?? String(data)));
    });
    exited.then(() => reject(new Error(`The server stopped:\n${printed}`)));
  });
}
