import * as Phaser from 'phaser';
import { BACKGROUND, type CreateScene, ENEMY, SCREEN, type SceneOptions } from '../field.ts';
import { plainSwarm } from '../swarm.ts';

/** Adds the enemies to a scene, and returns what moves them to the swarm's positions. */
type Populate = (scene: Phaser.Scene, options: SceneOptions, x: Float32Array, y: Float32Array) => () => void;

const phaserScene =
  (populate: Populate): CreateScene =>
  async (options) => {
    const { field, art } = options;
    const scene = await new Promise<Phaser.Scene>((resolve) => {
      function create(this: Phaser.Scene): void {
        resolve(this);
      }
      const render = { antialiasGL: false };
      new Phaser.Game({
        ...SCREEN,
        type: Phaser.WEBGL,
        backgroundColor: BACKGROUND,
        banner: false,
        audio: { noAudio: true },
        render,
        scene: { create },
      });
    });
    await new Promise((resolve) => setTimeout(resolve));
    const { game } = scene;
    game.loop.stop();
    scene.textures.addCanvas('enemy', art);
    scene.cameras.main.setZoom(field.zoom).centerOn(field.width / 2, field.height / 2);
    const swarm = plainSwarm(field);
    const place = populate(scene, options, swarm.x, swarm.y);
    return {
      canvas: game.canvas,
      step: swarm.step,
      draw() {
        place();
        game.step(performance.now(), 1000 / 60);
      },
    };
  };

/** Phaser's batch for many moving images. Bobs cannot be scaled, so they show at the art's own size. */
export const phaserBlitter = phaserScene((scene, { field }, x, y) => {
  const blitter = scene.add.blitter(0, 0, 'enemy');
  const bobs = Array.from({ length: field.count }, () => blitter.create(0, 0));
  return () => {
    for (let id = 0; id < bobs.length; id++) bobs[id].setPosition(x[id], y[id]);
  };
});

/** Where a member's y starts, in floats: x comes first, with three more for its animation. */
const MEMBER_Y = 4;

/** Phaser's instanced layer. Positions go straight into its buffer, which is quicker than `patchMember`. */
export const phaserGpuLayer = phaserScene((scene, { field, art }, x, y) => {
  const layer = scene.add.spriteGPULayer('enemy', field.count);
  const member = { scaleX: ENEMY.size / art.width, scaleY: ENEMY.size / art.width };
  for (let id = 0; id < field.count; id++) layer.addMember(member);
  const floats = layer.submitterNode.instanceBufferLayout.buffer.viewF32 as Float32Array;
  const stride = layer.getDataByteSize() / Float32Array.BYTES_PER_ELEMENT;
  return () => {
    for (let id = 0; id < field.count; id++) {
      floats[id * stride] = x[id];
      floats[id * stride + MEMBER_Y] = y[id];
    }
    layer.setAllSegmentsNeedUpdate();
  };
});
