import { expose } from 'comlink';
import { builtInModes } from '../../engine/modes/index.ts';
import { type PlayerCall, playerServer } from '../../engine/runs/players.ts';
import { importPlugins, modesWith } from '../../engine/site/plugins.ts';

let serve: ReturnType<typeof playerServer>;

const worker = {
  async prepare(modeId: string, plugins: readonly string[]): Promise<void> {
    const [mode] = modesWith(builtInModes, await importPlugins(plugins)).filter(({ id }) => id === modeId);
    serve = playerServer(mode);
  },

  play: (call: PlayerCall) => serve(call),
};

export type LabWorker = typeof worker;

expose(worker);
