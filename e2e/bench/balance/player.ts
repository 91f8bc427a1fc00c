// Plays one run, on a thread of the pool.
import { workerData } from 'node:worker_threads';
import { siege } from '../../../engine/modes/siege/mode.ts';
import type { Content } from '../../../engine/packs/content.ts';
import { playRun, type RunResult } from '../../../engine/runs/simulate.ts';
import type { Mod, Task } from './batches.ts';

// Tinypool puts its own data first.
const contents: Record<Mod, Content> = workerData[1];

export default function play({ mod, game, bot, difficulty, options, seed }: Task): RunResult {
  return playRun(siege, contents[mod], { setup: { game, difficulty, options }, bot }, seed).result;
}
