import { Actor, CollisionType, Color, Engine, ImageSource, type TestClock, vec } from 'excalibur';
import { BACKGROUND, type CreateScene, ENEMY, type Field, SCREEN } from '../field.ts';
import { plainSwarm } from '../swarm.ts';

/** An engine that looks at the field, and runs a frame only when `frame` is called. */
export async function startExcalibur(field: Field): Promise<{ engine: Engine; frame(): void }> {
  const engine = new Engine({
    ...SCREEN,
    backgroundColor: Color.fromHex(BACKGROUND),
    antialiasing: { multiSampleAntialiasing: false },
    physics: false,
    suppressPlayButton: true,
    suppressConsoleBootMessage: true,
    configurePerformanceCanvas2DFallback: { allow: false },
  });
  await engine.start();
  const clock: TestClock = engine.debug.useTestClock();
  engine.currentScene.camera.pos = vec(field.width / 2, field.height / 2);
  engine.currentScene.camera.zoom = field.zoom;
  return { engine, frame: () => clock.step(1000 / 60) };
}

/** Stock actors that share one sprite, with physics and pointer events off. */
export const excaliburActors: CreateScene = async ({ field, art }) => {
  const { engine, frame } = await startExcalibur(field);
  const image = new ImageSource(art.toDataURL());
  await image.load();
  const sprite = image.toSprite({ destSize: { width: ENEMY.size, height: ENEMY.size } });
  const swarm = plainSwarm(field);
  const actors = Array.from({ length: field.count }, () => {
    const actor = new Actor({ collisionType: CollisionType.PreventCollision });
    actor.removeComponent(actor.pointer, true);
    actor.graphics.use(sprite);
    engine.add(actor);
    return actor;
  });
  return {
    canvas: engine.canvas,
    step: swarm.step,
    draw() {
      for (let id = 0; id < actors.length; id++) actors[id].pos.setTo(swarm.x[id], swarm.y[id]);
      frame();
    },
  };
};
