import { wrap } from 'comlink';
import { UserError } from '../../engine/core/user-error.ts';
import type { Content } from '../../engine/packs/content.ts';
import type { Playable } from '../../engine/runs/pack-tests/load.ts';
import { t } from '../../engine/stage/text.ts';
import type { Player, Stage } from './player.ts';

export type Ask = <Result>(
  mode: string,
  content: Content,
  work: (player: Player, stage: Stage) => Promise<Result>,
) => Promise<Result>;

/** A test without what cannot cross to a worker. */
export const jobOf = ({ id, game, definition }: Playable): Omit<Playable, 'model'> => ({
  id,
  game,
  definition,
});

/** A player of tests in a worker, which starts with the first job. */
export class RemotePlayer {
  private readonly plugins: readonly string[];
  private open: { player: Player; ended: Promise<never>; end(): void; sent?: Content } | undefined;

  constructor(plugins: readonly string[]) {
    this.plugins = plugins;
  }

  readonly ask: Ask = (mode, content, work) => {
    this.open ??= this.start();
    const { player, ended, sent } = this.open;
    this.open.sent = content;
    return Promise.race([
      work(player, { mode, plugins: this.plugins, content: content === sent ? undefined : content }),
      ended,
    ]);
  };

  /** A job that is under way fails. */
  stop(): void {
    this.open?.end();
  }

  private start(): NonNullable<RemotePlayer['open']> {
    const worker = new Worker(new URL('./test-worker.ts', import.meta.url), { type: 'module' });
    let end = (): void => {};
    const ended = new Promise<never>((_, reject) => {
      end = () => {
        worker.terminate();
        this.open = undefined;
        reject(new UserError('simulation-stopped', t('The tests’ worker stopped.')));
      };
    });
    worker.onerror = end;
    return { player: wrap<Player>(worker) as Player, ended, end };
  }
}

/** Does one job in a worker of its own, so that it waits for no test. */
export function withPlayer<Result>(
  plugins: readonly string[],
  work: (ask: Ask) => Promise<Result>,
): Promise<Result> {
  const remote = new RemotePlayer(plugins);
  return work(remote.ask).finally(() => remote.stop());
}
