// Spreads bots' runs over threads, alike in Node and in a page.
import type { Content } from '../packs/content.ts';
import type { AnyMode } from './mode.ts';
import type { RunRecord } from './record.ts';
import {
  notingFired,
  type Opening,
  playOpening,
  playRun,
  type RunResult,
  type Simulation,
} from './simulate.ts';

export interface Variant {
  content: Content;
  simulation: Simulation;
}

export interface Played {
  result: RunResult;
  replay?: RunRecord;
  /** The `ruleKey` of each rule that fired. */
  fired?: Set<string>;
}

/** What to bring back from a run besides its result. */
export interface Extras {
  replay?: boolean;
  fired?: boolean;
}

/** One thread, which plays one run at a time. */
export interface Player {
  run(variant: Variant, seed: number, extras?: Extras): Promise<Played>;
  opening(variant: Variant, seed: number, checkpoint: number): Promise<Opening>;
}

export const localPlayer = (mode: AnyMode): Player => ({
  async run({ content, simulation }, seed, extras = {}) {
    const fired = extras.fired ? new Set<string>() : undefined;
    const { result, replay } = playRun(mode, content, simulation, seed, fired && notingFired(fired));
    return { result, fired, replay: extras.replay ? replay : undefined };
  },
  opening: async ({ content, simulation }, seed, checkpoint) =>
    playOpening(mode, content, simulation, seed, checkpoint),
});

/** A call to a player on another thread. A variant is large, so it goes along only the first time. */
export type PlayerCall = { key: number; variant?: Variant; seed: number } & (
  | { extras?: Extras }
  | { checkpoint: number }
);

/** A player whose calls `send` takes to a `playerServer`. */
export function remotePlayer(send: (call: PlayerCall) => Promise<Played | Opening>): Player {
  const keys = new Map<Variant, number>();
  function named(variant: Variant): Pick<PlayerCall, 'key' | 'variant'> {
    const key = keys.get(variant);
    if (key !== undefined) return { key };
    keys.set(variant, keys.size);
    return { key: keys.size - 1, variant };
  }
  return {
    run: (variant, seed, extras) => send({ ...named(variant), seed, extras }) as Promise<Played>,
    opening: (variant, seed, checkpoint) => send({ ...named(variant), seed, checkpoint }) as Promise<Opening>,
  };
}

export function playerServer(mode: AnyMode): (call: PlayerCall) => Promise<Played | Opening> {
  const player = localPlayer(mode);
  const variants: Variant[] = [];
  return (call) => {
    if (call.variant) variants[call.key] = call.variant;
    return 'checkpoint' in call
      ? player.opening(variants[call.key], call.seed, call.checkpoint)
      : player.run(variants[call.key], call.seed, call.extras);
  };
}

export type Job = (player: Player) => Promise<void>;

/** Takes each job only as a player falls idle, so a million never wait in a queue, and `jobs` may end early. */
export async function shareOut(players: readonly Player[], jobs: Generator<Job>): Promise<void> {
  await Promise.all(
    players.map(async (player) => {
      for (const job of jobs) await job(player);
    }),
  );
}
