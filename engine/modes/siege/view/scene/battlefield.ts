import {
  type Actor,
  type CrowdLayer,
  type Painter,
  PaintLayer,
  reducedMotion,
  type Stage,
  type Tint,
} from 'rollforge/stage';
import { type Scene, TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { Play } from '../play-context.ts';
import type { RunContent } from '../session.ts';
import { gameSpeed } from '../settings.ts';
import type { Update } from '../worker/messages.ts';
import { bossesOf, drawBodies, drawBosses, drawPlayer, drawShadowsAndRings, drawShields } from './bodies.ts';
import { CameraRig, leanTowards } from './camera.ts';
import { drawDanger, drawDangerEdge } from './dangers.ts';
import { type DrawState, playerOf } from './draw-state.ts';
import { Effects } from './effects.ts';
import { drawGlyphs } from './glyphs.ts';
import { drawGround } from './ground.ts';
import { drawMarkers } from './markers.ts';
import { Motion } from './motion.ts';
import { type Art, Pictures } from './pictures.ts';
import { drawShots, TRAIL_TICKS } from './shots.ts';
import { drawBadges, drawLandmarks, drawObjects, drawPickups } from './things.ts';
import { TileMap } from './tile-map.ts';

const LOW_HEALTH = 0.35;
const FADE_IN_SECONDS = 0.7;

export interface BattlefieldOptions extends Play {
  stage: Stage;
  art: Art;
}

/** One run on one set of content, as three of Excalibur's actors: the ground, the horde, and all above them. */
export class Battlefield {
  private readonly options: BattlefieldOptions;
  private readonly state: DrawState;
  private readonly rig = new CameraRig();
  private readonly crowd: CrowdLayer;
  private readonly actors: Actor[];
  private readonly stopListening: () => void;
  private effects: Effects;
  private tick: number | undefined;
  private updatedAt = 0;
  private enteredAt = Number.NEGATIVE_INFINITY;

  constructor(options: BattlefieldOptions, { catalog }: RunContent, crowd: CrowdLayer, scene: Scene) {
    const { stage, session, controls } = options;
    this.options = options;
    this.state = {
      catalog,
      controls,
      scene,
      glyphs: drawGlyphs(),
      pictures: new Pictures(options.art, stage.software),
      tileMap: new TileMap(catalog.zones[scene.zone]),
      sight: { left: 0, top: 0, right: 0, bottom: 0 },
      figures: new Motion(),
      shots: new Motion(TRAIL_TICKS),
      objects: new Motion(),
      notables: new Motion(),
      reactions: new Map(),
      seconds: 0,
      liveliness: 1,
    };
    this.effects = new Effects(this.state);
    this.crowd = crowd;
    this.actors = [
      new PaintLayer((painter) => this.drawBelow(painter)),
      this.crowd,
      new PaintLayer((painter) => this.drawAbove(painter)),
    ];
    stage.add(...this.actors);
    this.take(scene);
    // Until the next battlefield is ready, updates may name content that this one lacks.
    this.stopListening = session.onUpdate(
      (update) => session.content.peek()?.catalog === catalog && this.receive(update),
    );
  }

  /** Before each frame. */
  advance(seconds: number): void {
    const { state, effects, crowd } = this;
    const { stage, session, controls } = this.options;
    const blend = Math.min(
      1,
      ((performance.now() - this.updatedAt) / 1000) * TICKS_PER_SECOND * gameSpeed.peek(),
    );
    for (const motion of [state.figures, state.shots, state.objects, state.notables]) motion.blend(blend);
    crowd.time = { tick: this.tick, blend };
    state.liveliness = Number(!reducedMotion.peek());
    effects.particles.density = stage.effects * (reducedMotion.peek() ? 0.3 : 1);
    const running = !controls.halted.peek() || controls.finale.peek();
    if (running) {
      state.seconds += seconds;
      effects.advance(seconds, session.frames.fallen.total);
    }
    const shake = running ? effects.shake * state.liveliness : 0;
    const boss = bossesOf(state.notables)[0];
    const framing = {
      target: leanTowards(playerOf(state), boss),
      extent: state.tileMap.extent,
      zoom: controls.zoom,
      enemies: session.hud.peek()?.enemies ?? 0,
      shake,
    };
    state.sight = this.rig.follow(stage, framing, seconds);
    session.lookAt(state.sight);
  }

  dispose(): void {
    this.stopListening();
    for (const actor of this.actors) actor.kill();
  }

  private receive({ tick, scene, events }: Update): void {
    for (const event of events) this.effects.showDeath(event);
    if (scene.figures[0].health <= 0 && this.state.scene.figures[0].health > 0)
      this.effects.showPlayersDeath();
    this.take(scene);
    if (tick !== this.tick) this.updatedAt = performance.now();
    this.tick = tick;
    for (const event of events) this.effects.show(event);
  }

  private take(scene: Scene): void {
    const { state } = this;
    if (scene.zone !== state.tileMap.zone.id) {
      state.tileMap = new TileMap(state.catalog.zones[scene.zone]);
      this.effects = new Effects(state);
      this.enteredAt = state.seconds;
    }
    state.scene = scene;
    state.figures.retarget(scene.figures);
    for (const key of state.reactions.keys())
      if (typeof key === 'number' && !state.figures.get(key)) state.reactions.delete(key);
    state.shots.retarget(scene.shots);
    state.objects.retarget(scene.objects);
    state.notables.retarget(scene.notables);
  }

  /** The ground reddens as the player weakens, and fades in when a zone is entered. */
  private mood(): Tint {
    const { seconds, liveliness, scene } = this.state;
    const peril =
      Math.max(0, 1 - scene.figures[0].health / LOW_HEALTH) *
      (0.5 + 0.12 * liveliness * Math.sin(seconds * 5));
    const light = Math.min(1, 0.2 + (seconds - this.enteredAt) / FADE_IN_SECONDS);
    return [light * (1 + peril), light * (1 - peril), light * (1 - peril)];
  }

  private drawBelow(painter: Painter): void {
    const { state } = this;
    const { tileMap, sight } = state;
    drawGround(
      painter,
      { tileMap, sight, torch: playerOf(state), mood: this.mood() },
      state.pictures,
      state.glyphs.solid,
    );
    this.effects.particles.ground.draw(painter);
    drawLandmarks(painter, state);
  }

  private drawAbove(painter: Painter): void {
    const { state } = this;
    for (const danger of state.scene.dangers) drawDanger(painter, danger, state.seconds);
    drawShadowsAndRings(painter, state);
    drawPickups(painter, state);
    drawObjects(painter, state);
    drawBodies(painter, state);
    drawShots(painter, state, 'friendly');
    this.effects.particles.foreground.draw(painter);
    this.effects.particles.air.draw(painter);
    drawBosses(painter, state);
    drawShots(painter, state, 'hostile');
    this.effects.numbers.draw(painter);
    for (const danger of state.scene.dangers) drawDangerEdge(painter, danger);
    drawPlayer(painter, state);
    drawShields(painter, state);
    drawBadges(painter, state);
    drawMarkers(painter, state);
  }
}
