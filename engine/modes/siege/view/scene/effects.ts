import type { Point } from '../../schema/readouts.ts';
import { damageNumbers } from '../settings.ts';
import { wholeAmount } from '../words.ts';
import type { ViewEvent } from '../worker/messages.ts';
import { bossesOf, lookOf, sizeOf } from './bodies.ts';
import { BLOOD, DANGER, GOLD, HEALING, SHIELD, WHITE } from './colors.ts';
import { sectorOf, segmentOf } from './dangers.ts';
import { fall } from './deaths.ts';
import { BODY_SCALE, cardTint, type DrawState, inSight, playerOf, type Reaction } from './draw-state.ts';
import { Numbers, TIER_STYLES } from './numbers.ts';
import { between, Particles } from './particles.ts';
import { Slaughter } from './slaughter.ts';

type EventOf<Type extends ViewEvent['type']> = ViewEvent & { type: Type };

const HURT_STYLE = { tint: DANGER, size: 22, limit: 4, seconds: 0.7 };
const BLOCKED_STYLE = { tint: SHIELD, size: 15, limit: 6, seconds: 0.5 };
const TOLL_STYLE = { tint: [1, 0.3, 0.3] as const, size: 46, limit: 1, seconds: 1.2 };
/** The least seconds between two strikes that are shown: a quick weapon would leave no time to walk. */
const STRIKE_GAPS = { standing: 0.3, walking: 0.9 };
/** The least seconds between two grand effects of a crit tier, which late in a run land many times a second. */
const GRAND_GAPS = [0, 0, 0.22, 0.9];

/** Turns the simulation's events into things to see. */
export class Effects {
  readonly particles: Particles;
  readonly numbers: Numbers;
  /** How far the camera should tremble, in pixels. It dies away. */
  shake = 0;
  private readonly state: DrawState;
  private readonly slaughter = new Slaughter();
  private readonly grandAt = [0, 0, -1, -1];

  constructor(state: DrawState) {
    this.state = state;
    this.particles = new Particles(state.glyphs);
    this.numbers = new Numbers(state.glyphs);
  }

  /** `deaths` is how many of the horde have died in view so far. */
  advance(seconds: number, deaths: number): void {
    this.particles.advance(seconds);
    const toll = this.slaughter.advance(seconds, deaths);
    if (toll) this.bigKill(toll);
    this.numbers.advance(seconds);
    this.shake *= 0.001 ** seconds;
    this.showStatuses(seconds);
  }

  /** Call it while the state still has the figures of the tick before. */
  showDeath(event: ViewEvent): void {
    if (event.type === 'death') this.fell(event.key);
  }

  showPlayersDeath(): void {
    this.fell(0);
    this.tremble(14);
  }

  show(event: ViewEvent): void {
    if ('x' in event && !inSight(this.state, event, 'radius' in event ? event.radius : 120)) return;
    if (event.type === 'hit') this.hit(event);
    else if (event.type === 'kill') this.kill(event);
    else if (event.type === 'attack') this.attack(event);
    else if (event.type === 'blast') this.blast(event);
    else if (event.type === 'hurt') this.hurt(event);
    else this.milestone(event);
  }

  private tremble(pixels: number): void {
    this.shake = Math.max(this.shake, pixels);
  }

  private react(key: number | string, change: Partial<Reaction>): void {
    const { reactions } = this.state;
    reactions.set(key, { hurtAt: -1, struckAt: -1, towards: 0, ...reactions.get(key), ...change });
  }

  private strike(key: number | string, towards = 0, gap = STRIKE_GAPS.standing): void {
    const { seconds, reactions } = this.state;
    if (seconds - (reactions.get(key)?.struckAt ?? -gap) >= gap)
      this.react(key, { struckAt: seconds, towards });
  }

  private fell(key: number): void {
    const { state, particles } = this;
    const moving = state.figures.get(key);
    if (!moving) return;
    const body = { x: moving.x, y: moving.y, size: sizeOf(moving.thing), facing: moving.thing.facing };
    fall(
      key === 0 ? particles.foreground : particles.ground,
      state,
      lookOf(state, moving.thing),
      body,
      key === 0 ? 60 : 1,
    );
  }

  /** It is felt more, the more digits it has. */
  private bigKill(toll: number): void {
    const { particles, state } = this;
    const { x, y } = playerOf(state);
    const digits = Math.log10(toll);
    particles.wave({ x, y, outer: 180 * digits }, DANGER, 0.5, 0.5);
    particles.wave({ x, y, outer: 130 * digits }, GOLD, 0.4, 0.35);
    if (digits >= 2) particles.rays({ x, y }, GOLD, 170 * digits, 8, 0.5);
    this.numbers.replace({ x, y: y - 96 }, () => `×${wholeAmount(toll)}`, TOLL_STYLE);
    this.tremble(3.5 * digits);
  }

  /** It staggers among bursts of light, and falls in a last great one. */
  private bossDeath(kill: EventOf<'kill'>, size: number): void {
    const { particles, state } = this;
    const { x, y } = kill;
    const facing = playerOf(state).x < x ? -1 : 1;
    fall(particles.foreground, state, state.catalog.bosses[kill.id] ?? {}, { x, y, size, facing }, 1);
    particles.flash(kill, WHITE, size * 4, 0.3);
    for (let blow = 1; blow <= 6; blow++) {
      const at = { x: x + between(-0.5, 0.5) * size, y: y + between(-0.5, 0.4) * size };
      particles.after(blow * 0.11, () => {
        particles.flash(at, GOLD, size * 1.1, 0.3, state.glyphs.star);
        particles.burst(at, { tint: DANGER, count: 8, reach: size * 0.7, size: 24 });
      });
    }
    particles.after(0.9, () => {
      for (const reach of [2, 4]) particles.wave({ x, y, outer: size * reach }, GOLD, 0.25 * reach);
      particles.burst(kill, {
        tint: GOLD,
        count: 50,
        reach: size * 2.5,
        size: 26,
        picture: state.glyphs.star,
        seconds: 1,
      });
      this.tremble(20);
    });
  }

  /** Numbers stand over a boss's head, because most blows land on it and they would hide it. */
  private clearOfBosses(at: Point): Point {
    for (const { x, y, thing } of bossesOf(this.state.notables)) {
      const half = (thing.radius * BODY_SCALE) / 2;
      if (Math.hypot(at.x - x, at.y - y) < half) return { x: at.x + between(-half, half), y: y - half };
    }
    return at;
  }

  private hit(hit: EventOf<'hit'>): void {
    const { particles, state } = this;
    const style = hit.blocked && hit.tier === 0 ? BLOCKED_STYLE : TIER_STYLES[hit.tier];
    const { tint } = style;
    if (damageNumbers.peek()) this.numbers.add(this.clearOfBosses(hit), () => wholeAmount(hit.amount), style);
    if (particles.air.fullness < particles.density)
      particles.flash(hit, tint, hit.tier > 0 ? 54 : 30, 0.16, state.glyphs.star);
    if (hit.tier < 2 || state.seconds - this.grandAt[hit.tier] < GRAND_GAPS[hit.tier]) return;
    this.grandAt[hit.tier] = state.seconds;
    particles.wave({ x: hit.x, y: hit.y, outer: hit.tier === 2 ? 64 : 170 }, tint, 0.45);
    particles.burst(hit, {
      tint,
      count: 4 * hit.tier,
      reach: 45 * hit.tier,
      size: 20,
      picture: state.glyphs.star,
    });
    if (hit.tier < 3) return;
    particles.rays(hit, tint, 260, 6);
    this.tremble(6);
  }

  private kill(kill: EventOf<'kill'>): void {
    const { particles, state } = this;
    const foe = state.catalog.enemies[kill.id] ?? state.catalog.bosses[kill.id];
    const size = (foe?.stats.radius ?? 14) * BODY_SCALE;
    const small = kill.rank === 'swarm' || kill.rank === 'fodder';
    if (small && particles.air.fullness > particles.density * 0.7) return;
    particles.stain({ x: kill.x, y: kill.y + size * 0.3 }, BLOOD, size * between(0.7, 1.1));
    const drops = { tint: BLOOD, size: 9, picture: state.glyphs.disc, solid: true, rise: -14 };
    particles.burst(kill, { ...drops, count: small ? 4 : 14, reach: size * 0.9 });
    if (small) return;
    particles.wave({ x: kill.x, y: kill.y, outer: size * 1.2 }, DANGER);
    if (kill.rank === 'elite') return;
    particles.rays(kill, GOLD, size * 2.5, 8, 1);
    particles.burst(kill, { tint: GOLD, count: 30, reach: size * 2, size: 26, seconds: 1 });
    this.tremble(kill.rank === 'boss' ? 16 : 7);
    if (kill.rank === 'boss') this.bossDeath(kill, size);
  }

  private attack(attack: EventOf<'attack'>): void {
    const { particles, state } = this;
    const { x, y, to, look } = attack;
    const tint = attack.color ?? cardTint(state.catalog, attack.id);
    const [angle, distance] = [Math.atan2(to.y - y, to.x - x), Math.hypot(to.x - x, to.y - y)];
    // A weapon has no figure, so the player swings it.
    const striker = state.figures.get(state.catalog.weapons[attack.id] ? 0 : attack.key);
    if (striker)
      this.strike(striker.thing.key, angle, STRIKE_GAPS[striker.pace > 0.4 ? 'walking' : 'standing']);
    if (look === 'slash') particles.wave({ x, y, outer: distance + 14, angle, spread: 1.1 }, tint, 0.16);
    else if (look === 'lightning') particles.lightning({ x, y, toX: to.x, toY: to.y }, tint);
    else if (look === 'wave')
      particles.wave({ x, y, outer: Math.max(70, distance + 20), angle, spread: 2.2 }, tint, 0.26);
  }

  private blast(blast: EventOf<'blast'>): void {
    const { particles } = this;
    const tint = blast.color ?? (blast.hostile ? DANGER : GOLD);
    if (!blast.hostile && particles.air.fullness > particles.density) return;
    if (blast.shape === 'line') particles.beam(segmentOf(blast), tint, blast.width, 0.35);
    // The army's own blasts are faint, so that they are never taken for a threat.
    else particles.wave(sectorOf(blast), tint, 0.35, blast.hostile ? 1 : 0.45);
    if (blast.shape === 'circle')
      particles.burst(blast, {
        tint,
        count: Math.min(10, blast.radius / 14),
        reach: blast.radius,
        size: 24,
        rise: 20,
      });
    if (blast.hostile && blast.radius > 100) this.tremble(6);
  }

  private hurt(hurt: EventOf<'hurt' | 'heal'>): void {
    this.react(hurt.key, { hurtAt: this.state.seconds });
    if ('by' in hurt && this.state.catalog.bosses[hurt.by]) this.strike(hurt.by, 0, STRIKE_GAPS.walking);
    if (hurt.key !== 0) return;
    if (damageNumbers.peek())
      this.numbers.add({ x: hurt.x, y: hurt.y - 64 }, () => wholeAmount(hurt.amount), HURT_STYLE);
    this.tremble(3);
  }

  private milestone(event: ViewEvent): void {
    const { particles, state } = this;
    const { star, cross } = state.glyphs;
    const at: Point =
      'x' in event ? { x: event.x, y: event.y } : { x: playerOf(state).x, y: playerOf(state).y };
    const tint = 'id' in event ? cardTint(state.catalog, event.id) : WHITE;
    switch (event.type) {
      case 'pickup':
      case 'prevented':
        particles.burst(at, {
          tint: event.type === 'pickup' ? GOLD : WHITE,
          count: 5,
          reach: 30,
          size: 13,
          picture: star,
          seconds: 0.4,
        });
        break;
      case 'heal':
        particles.burst(at, {
          tint: HEALING,
          count: 1,
          reach: 26,
          size: 14,
          picture: cross,
          rise: 40,
          seconds: 0.7,
        });
        break;
      case 'spawn':
        particles.pillar(at, tint, 160, 0.5);
        break;
      case 'death':
        particles.burst(at, { tint, count: 10, reach: 34, size: 26, rise: 70, seconds: 0.9 });
        break;
      case 'promotion':
        particles.burst(at, {
          tint: GOLD,
          count: 5,
          reach: 24,
          size: 16,
          picture: star,
          rise: 50,
          seconds: 0.8,
        });
        break;
      case 'evolve':
        particles.pillar(at, tint, 520, 1.3);
        particles.rays(at, tint, 220, 6, 1.2);
        particles.wave({ ...at, outer: 170 }, tint, 0.8);
        particles.burst(at, {
          tint: GOLD,
          count: 26,
          reach: 130,
          size: 24,
          picture: star,
          rise: 50,
          seconds: 1.2,
        });
        this.tremble(5);
        break;
      case 'ability':
        if (state.catalog.bosses[event.id]) this.strike(event.id, 0, STRIKE_GAPS.walking);
        particles.flash(at, event.hostile ? DANGER : tint, 90, 0.3);
        break;
      case 'level_up':
        particles.wave({ ...at, outer: 110 }, GOLD, 0.5);
        particles.burst(at, {
          tint: GOLD,
          count: 10,
          reach: 70,
          size: 18,
          picture: star,
          rise: 40,
          seconds: 0.8,
        });
        break;
      case 'prophecy':
      case 'site_done':
        particles.rays(at, GOLD, 320, 8, 1.2);
        particles.wave({ ...at, outer: 420 }, GOLD, 0.9);
        break;
      case 'boss':
      case 'phase':
        this.tremble(12);
    }
  }

  /** Motes rise from a figure for each status that it has. */
  private showStatuses(seconds: number): void {
    for (const figure of this.state.figures.all) {
      for (const status of figure.thing.statuses) {
        const tint = this.state.catalog.statuses[status]?.tint ?? WHITE;
        this.particles.burst(figure, {
          tint,
          count: seconds * 3,
          reach: 20,
          size: 18,
          rise: 34,
          seconds: 0.7,
        });
      }
    }
  }
}
