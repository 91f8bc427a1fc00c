// Plays one run in a worker, and notes what a report of it leaves out.
import { workerData } from 'node:worker_threads';
import { tableMode } from '../../../engine/modes/table/mode.ts';
import type { TableGame } from '../../../engine/modes/table/play/game.ts';
import type { Content } from '../../../engine/packs/content.ts';
import type { RunSetup } from '../../../engine/runs/mode.ts';
import { playRun } from '../../../engine/runs/simulate.ts';

export type Task = RunSetup & { bot: string };

export interface Played {
  won: boolean;
  /** The last round reached. */
  progress: number;
  build: string | undefined;
  /** The items held at the end. */
  items: string[];
  /** The wares that it bought, and what it picked from packs. */
  bought: string[];
  /** The first round in which it rerolled, or 0. */
  firstReroll: number;
}

const content: Content = (workerData as [unknown, Content])[1];

export default function play({ bot, seed, ...setup }: Task): Played {
  const bought = new Set<string>();
  let firstReroll = 0;
  let held = (): string[] => [];
  const follow = (game: TableGame): void => {
    const { state } = game.table;
    const apply = game.apply.bind(game);
    held = () => state.items.map(({ type }) => type.id);
    game.apply = (command) => {
      const { round, offers, memory } = state;
      const ware = command.type === 'buy' ? offers[command.offer]?.type : undefined;
      const pick =
        command.type === 'pick' ? memory.offers[0]?.options[command.option]?.value.entry : undefined;
      const refusal = apply(command);
      if (refusal !== undefined)
        throw new Error(`${bot}, seed ${seed}: ${JSON.stringify(command)}: ${refusal}`);
      const taken = ware ?? pick;
      if (taken) bought.add(taken.id);
      if (command.type === 'reroll') firstReroll ||= round;
      return refusal;
    };
  };
  const { result } = playRun(tableMode, content, { setup, bot }, seed, { follow });
  const { won, progress, style: build } = result;
  return { won, progress, build, items: held(), bought: [...bought], firstReroll };
}
