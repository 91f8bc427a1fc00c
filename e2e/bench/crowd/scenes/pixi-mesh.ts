import { Buffer, BufferUsage, Geometry, Mesh, Shader, Texture } from 'pixi.js';
import { type CreateScene, ENEMY } from '../field.ts';
import { plainSwarm } from '../swarm.ts';
import { startPixi } from './pixi.ts';

const FRAGMENT = `in vec2 uv;
uniform sampler2D picture;
void main() { gl_FragColor = texture2D(picture, uv); }`;

/** One instanced quad, whose two instance buffers are the swarm's own columns: nothing is copied in script. */
export const pixiMesh: CreateScene = async ({ field, art }) => {
  const renderer = await startPixi();
  const swarm = plainSwarm(field);
  const [x, y] = [swarm.x, swarm.y].map(
    (data) => new Buffer({ data, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST }),
  );
  const geometry = new Geometry({
    attributes: {
      aPosition: [0, 0, 1, 0, 1, 1, 0, 1],
      x: { buffer: x, format: 'float32', instance: true },
      y: { buffer: y, format: 'float32', instance: true },
    },
    indexBuffer: [0, 1, 2, 0, 2, 3],
    instanceCount: field.count,
  });
  const vertex = `in vec2 aPosition; in float x; in float y; out vec2 uv;
void main() {
  vec2 at = (vec2(x, y) + (aPosition - 0.5) * float(${ENEMY.size})) / vec2(${field.width}, ${field.height});
  gl_Position = vec4(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0);
  uv = aPosition;
}`;
  const shader = Shader.from({
    gl: { vertex, fragment: FRAGMENT },
    resources: { picture: Texture.from(art).source },
  });
  const mesh = new Mesh({ geometry, shader });
  return {
    canvas: renderer.canvas,
    step: swarm.step,
    draw() {
      x.update();
      y.update();
      renderer.render(mesh);
    },
  };
};
