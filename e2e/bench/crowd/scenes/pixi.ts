import { addComponent, addEntity, createWorld, query } from 'bitecs';
import { autoDetectRenderer, Particle, ParticleContainer, type Renderer, Texture } from 'pixi.js';
import { BACKGROUND, type CreateScene, ENEMY, SCREEN } from '../field.ts';
import { Swarm } from '../swarm.ts';

export async function startPixi(): Promise<Renderer> {
  const renderer = await autoDetectRenderer({
    ...SCREEN,
    preference: 'webgl',
    background: BACKGROUND,
    antialias: false,
  });
  document.body.append(renderer.canvas);
  return renderer;
}

/** bitECS components as typed arrays, drawn by a ParticleContainer in which only positions are dynamic. */
export const bitecsPixi: CreateScene = async ({ field, art }) => {
  const renderer = await startPixi();
  const texture = Texture.from(art);
  const container = new ParticleContainer({
    texture,
    dynamicProperties: { position: true, vertex: false, rotation: false, uvs: false, color: false },
  });
  container.scale.set(field.zoom);

  const world = createWorld();
  const ids = Array.from({ length: field.count }, () => addEntity(world));
  const swarm = new Swarm(field, ids);
  const components = [swarm.position, swarm.velocity];
  const scale = ENEMY.size / art.width;
  const particles = ids.map((id) => {
    for (const component of components) addComponent(world, id, component);
    return container.addParticle(
      new Particle({ texture, scaleX: scale, scaleY: scale, anchorX: 0.5, anchorY: 0.5 }),
    );
  });
  return {
    canvas: renderer.canvas,
    step: () => swarm.step(query(world, components)),
    draw() {
      const { x, y } = swarm.position;
      for (let index = 0; index < ids.length; index++) {
        particles[index].x = x[ids[index]];
        particles[index].y = y[ids[index]];
      }
      renderer.render(container);
    },
  };
};
