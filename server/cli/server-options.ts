import { type Command, InvalidArgumentError } from 'commander';
import type { ApiOptions } from '../api/app.ts';
import type { ListenOptions } from '../listen.ts';
import { type CommonOptions, wholeNumber } from './command.ts';
import { addLimitOptions } from './dice-options.ts';

const DEFAULT_PORT = 3000;

/** The parsed flags, which `createApi` and `listen` both take as they are. */
export type ServerOptions = CommonOptions & ApiOptions & ListenOptions;

function matching(pattern: RegExp, wanted: string): (text: string) => string {
  return (text) => {
    if (pattern.test(text)) return text;
    throw new InvalidArgumentError(`It must be ${wanted}.`);
  };
}

/** The flags of every command that listens. */
export function addServerOptions(command: Command): Command {
  // Node reads an empty host as every interface, which an unset shell variable must never cause.
  const host = matching(/^\S+$/, 'an address, such as 127.0.0.1');
  const header = matching(/^[\w-]+$/, "a header's name, such as x-forwarded-for");
  command
    .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65_535), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 opens it to others', host, '127.0.0.1');
  return addLimitOptions(command)
    .option('--rate-limit <n>', 'the most API requests a minute from one client', wholeNumber(1))
    .option('--client-header <name>', 'the header in which your proxy names the client', header);
}
