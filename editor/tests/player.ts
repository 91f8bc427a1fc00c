// What is done with a mod's tests away from the page's thread.
import type { Content } from '../../engine/packs/content.ts';
import type { AnyMode } from '../../engine/runs/mode.ts';
import { misfitsOf } from '../../engine/runs/pack-tests/expectations.ts';
import { keepScene, type Scene } from '../../engine/runs/pack-tests/keep.ts';
import type { Playable } from '../../engine/runs/pack-tests/load.ts';
import { playTest } from '../../engine/runs/pack-tests/run.ts';
import { type TestModel, testModels } from '../../engine/runs/pack-tests/schema.ts';
import { importPlugins, loadMode } from '../../engine/site/plugins.ts';

export interface Stage {
  mode: string;
  plugins: readonly string[];
  /** One game's. Left out, it is that of the job before. */
  content?: Content;
}

type Job = Omit<Playable, 'model'>;

const models = new Map<string, Promise<TestModel[]>>();
let latest: Content;

async function enter({ mode, plugins, content = latest }: Stage): Promise<[TestModel, Content]> {
  latest = content;
  const loading =
    models.get(mode) ?? loadMode(mode, importPlugins(plugins)).then((one) => testModels([one as AnyMode]));
  models.set(mode, loading);
  return [(await loading)[0], content];
}

export const player = {
  async play(stage: Stage, job: Job) {
    const [model, content] = await enter(stage);
    return playTest({ ...job, model }, content);
  },

  async misfits(stage: Stage, job: Job, subject: string) {
    const [model, content] = await enter(stage);
    return misfitsOf({ ...job, model }, content, subject);
  },

  keep: async (stage: Stage, scene: Scene, about: Parameters<typeof keepScene>[3]) =>
    keepScene(...(await enter(stage)), scene, about),
};

export type Player = typeof player;
