import { workerData } from 'node:worker_threads';
import { playerServer } from '../../engine/runs/players.ts';
import { modesWith } from '../plugins/load.ts';
import type { WorkerSetup } from './pool.ts';

// Tinypool puts its own data first.
const setup: WorkerSetup = workerData[1];
const [mode] = (await modesWith(setup.plugins)).filter(({ id }) => id === setup.mode);

export default playerServer(mode);
