import { maths } from 'rollforge';
import type { Animated, Painter, Tint } from 'rollforge/stage';
import { rgbOf } from 'rollforge/stage';
import type { Figure, Notable, Point } from '../../schema/readouts.ts';
import { BLACK, DANGER, GOLD, SHIELD, WHITE } from './colors.ts';
import { BODY_SCALE, type DrawState, inSight, playerOf, stampIdle, tintOf } from './draw-state.ts';
import type { Motion, Moving } from './motion.ts';
import { type Frame, type Look, SILHOUETTE_SCALE } from './pictures.ts';
import type { Prop } from './tile-map.ts';

const HERO_SCALE = 1.15;
/** Pixels of outline round the player and a boss. */
const RIM = 4;
const FLASH_SECONDS = 0.14;
const LUNGE_SECONDS = 0.18;
/** How far below a picture's middle its feet are, as a share of its height. */
const FEET = 0.42;
const SELECTED: Tint = [0.5, 1, 0.65];
const HURT: Tint = [2.2, 0.9, 0.9];

export const sizeOf = ({ key, radius }: Figure): number => radius * BODY_SCALE * (key === 0 ? HERO_SCALE : 1);

export const bossesOf = (notables: Motion<Notable>): Moving<Notable>[] =>
  [...notables.all].filter(({ thing }) => thing.rank === 'boss');

export function lookOf({ catalog }: DrawState, { key, id, was = '' }: Figure): Look {
  if (key === 0)
    return { art: catalog.find('heroes', id)?.art ?? catalog.rules.player.art, name: '★', tint: '#d81f40' };
  // One that has changed sides keeps its looks, unless it has a picture of its own.
  return {
    art: catalog.creatures[id]?.art ?? catalog.enemies[was]?.art,
    name: catalog.creatures[id]?.name,
    tint: tintOf(catalog, id),
  };
}

function tintFor(state: DrawState, { key, statuses }: Figure): Tint {
  const sinceHurt = state.seconds - (state.reactions.get(key)?.hurtAt ?? -1);
  if (sinceHurt < FLASH_SECONDS * state.liveliness) return HURT;
  const [red, green, blue] = rgbOf(state.catalog.statuses[statuses[0]]?.tint ?? WHITE);
  return statuses.length > 0 ? [0.65 + red / 2, 0.65 + green / 2, 0.65 + blue / 2] : WHITE;
}

/** Its strike if it is in the middle of one, and otherwise its walk or its rest. */
function frameOf(state: DrawState, art: Animated, key: number | string, walking: boolean): Frame {
  const since = state.seconds - (state.reactions.get(key)?.struckAt ?? Number.NEGATIVE_INFINITY);
  if (since < (art.secondsOf('strike') ?? 0)) return art.at('strike', since);
  const phase = typeof key === 'number' ? key * 0.377 : 0;
  return art.at(
    walking && art.secondsOf('walk') ? 'walk' : 'idle',
    (state.seconds + phase) * state.liveliness,
  );
}

type Placing = Point & { size: number; facing: number; height?: number; angle?: number };

/** With `rim`, it draws the frame's outline, so many pixels wide. */
export function stampFrame(
  painter: Painter,
  state: DrawState,
  frame: Frame,
  place: Placing,
  rim?: number,
): void {
  const { x, y, size, facing, height = 1, angle } = place;
  const picture = rim ? state.pictures.silhouette(frame, Math.min(0.1, rim / (size * frame.scale))) : frame;
  const width = size * frame.scale * (rim ? SILHOUETTE_SCALE : 1);
  painter.stamp(picture, x, y, width * facing, width * height, angle);
}

function drawFigure(painter: Painter, state: DrawState, { x, y, pace, thing: figure }: Moving<Figure>): void {
  const size = sizeOf(figure);
  const art = state.pictures.figure(lookOf(state, figure), size);
  if (!art) return;
  const { seconds, liveliness } = state;
  const { struckAt = -1, towards = 0 } = state.reactions.get(figure.key) ?? {};
  const walking = pace > 0.4;
  const frame = frameOf(state, art, figure.key, walking);
  // A lunge, a waddle and a breath stand in for the animations that it lacks.
  const lacks = (animation: string): number => (art.secondsOf(animation) ? 0 : liveliness);
  const lunge = 9 * lacks('strike') * Math.sin(Math.PI * Math.min(1, (seconds - struckAt) / LUNGE_SECONDS));
  const stride = walking ? Math.sin(seconds * 13 + figure.key) * lacks('walk') : 0;
  const isStriking = seconds - struckAt < (art.secondsOf('strike') ?? 0);
  const place = {
    x: x + Math.cos(towards) * lunge,
    y: y + Math.sin(towards) * lunge - Math.abs(stride) * 3,
    size,
    facing: isStriking && !walking ? Math.sign(Math.cos(towards)) : figure.facing,
    height: 1 + 0.02 * lacks('idle') * Math.sin(seconds * 3 + figure.key),
    angle: stride * 0.07,
  };
  if (figure.key === 0) stampFrame(painter.paint(WHITE), state, frame, place, RIM / 2);
  stampFrame(painter.paint(tintFor(state, figure), figure.summoned ? 0.8 : 1), state, frame, place);
}

/** Outlined, and over the army that mobs it and the sparks that it strikes. */
export function drawBosses(painter: Painter, state: DrawState): void {
  for (const { x, y, pace, thing: boss } of bossesOf(state.notables)) {
    const size = boss.radius * BODY_SCALE;
    const art = state.pictures.figure(state.catalog.bosses[boss.id] ?? {}, size);
    if (!art) continue;
    const walking = pace > 0.2;
    const frame = frameOf(state, art, boss.id, walking);
    const sway = art.secondsOf('walk') ? 0 : Math.sin(state.seconds * (walking ? 6 : 2)) * state.liveliness;
    const facing = playerOf(state).x < x ? -1 : 1;
    const place = { x, y: y - Math.abs(sway) * 4, size, facing, angle: sway * 0.03 };
    stampFrame(painter.paint(DANGER), state, frame, place, RIM);
    stampFrame(painter.paint(WHITE), state, frame, place);
  }
}

export function drawProp(painter: Painter, state: DrawState, prop: Prop): void {
  const player = playerOf(state);
  const y = prop.y + state.tileMap.zone.tile_size * 0.35 - prop.size * FEET;
  const hides =
    prop.blocks && player.y < prop.y && Math.hypot(player.x - prop.x, player.y - y) < prop.size / 2;
  painter.paint([0.85, 0.85, 0.85], hides ? 0.45 : 1);
  stampIdle(painter, state, state.pictures.figure(prop, prop.size), { ...prop, y });
}

/** Shadows, and the rings that pick out the player and the selection. */
export function drawShadowsAndRings(painter: Painter, state: DrawState): void {
  const { disc } = state.glyphs;
  const shadow = (x: number, y: number, size: number): void =>
    painter.paint(BLACK, 0.35).stamp(disc, x, y, size * 0.72, size * 0.26);
  for (const { x, y, thing } of bossesOf(state.notables))
    shadow(x, y + thing.radius * BODY_SCALE * FEET, thing.radius * BODY_SCALE);
  for (const { x, y, thing: figure } of state.figures.all) {
    const size = sizeOf(figure);
    shadow(x, y + size * FEET, size);
    const ring = figure.key === 0 ? GOLD : state.controls.selection.peek().has(figure.key) && SELECTED;
    if (ring)
      painter.paint(ring, 0.9).sector({
        x,
        y: y + size * FEET,
        inner: size * 0.46 - 4,
        outer: size * 0.46,
        squash: 0.45,
      });
  }
}

/** The army and tall props, back to front. */
export function drawBodies(painter: Painter, state: DrawState): void {
  const [, ...army] = state.figures.all;
  const standing = [
    ...state.tileMap.props
      .filter((prop) => prop.blocks && inSight(state, prop, prop.size))
      .map((prop) => ({ y: prop.y, draw: () => drawProp(painter, state, prop) })),
    ...army.map((figure) => ({ y: figure.y, draw: () => drawFigure(painter, state, figure) })),
  ];
  for (const { draw } of standing.sort((a, b) => a.y - b.y)) draw();
}

/** Drawn over the army, its shots and its sparks, so as never to be lost among them. */
export function drawPlayer(painter: Painter, state: DrawState): void {
  const [player] = state.figures.all;
  if (!player || player.thing.health <= 0) return;
  const size = sizeOf(player.thing);
  // A pool of shade parts the player from whatever presses round, friend or foe.
  painter.paint(BLACK, 0.9).stamp(state.glyphs.glow, player.x, player.y, size * 2.3);
  drawFigure(painter, state, player);
  const top = player.y - size * 0.72;
  painter.paint(BLACK, 0.8).stamp(state.glyphs.chevron, player.x, top, 38, 38, maths.TAU / 4);
  painter.paint(WHITE).stamp(state.glyphs.chevron, player.x, top, 28, 28, maths.TAU / 4);
}

export function drawShields(painter: Painter, state: DrawState): void {
  for (const { x, y, thing: figure } of state.figures.all) {
    if (figure.invincible) painter.light(GOLD, 0.9).stamp(state.glyphs.bubble, x, y, sizeOf(figure) * 1.35);
    else if (figure.shield > 0)
      painter.light(SHIELD, 0.3).stamp(state.glyphs.bubble, x, y, sizeOf(figure) * 1.15);
  }
}
