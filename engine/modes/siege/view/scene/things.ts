// The small things on the field: pickups, objects, low props, shrines and the way out.

import { maths } from 'rollforge';
import type { Painter, Tint } from 'rollforge/stage';
import type { Point } from '../../schema/readouts.ts';
import { drawProp } from './bodies.ts';
import { BLACK, DANGER, GOLD, HEALING, WHITE } from './colors.ts';
import { type DrawState, inSight, stampIdle } from './draw-state.ts';

const PICKUP_SIZE = 32;
const SITE_SIZE = 100;
const SITE_INKS: Record<string, Tint> = { shrine: [0.55, 0.95, 0.8], dungeon: [0.8, 0.55, 1] };

const OBJECT_SCALE = 2.6;
/** A pickup this large is a prize, and shines to be seen from afar. */
const PRIZE_RADIUS = 18;
const BADGE_SIZE = 15;

export function drawPickups(painter: Painter, state: DrawState): void {
  const { art } = state.catalog.rules.health_drop;
  for (const { x, y, key } of state.scene.pickups) {
    const float = Math.sin(state.seconds * 4 + key) * 3 * state.liveliness;
    painter.light(HEALING, 0.7).stamp(state.glyphs.glow, x, y, PICKUP_SIZE * 2.2);
    const place = { x, y: y + float, size: PICKUP_SIZE };
    if (art) stampIdle(painter.paint(WHITE), state, state.pictures.figure({ art }, PICKUP_SIZE), place);
    else painter.paint(HEALING).stamp(state.glyphs.cross, x, place.y, PICKUP_SIZE);
  }
}

/** Turning rays, a shaft of light and a ring that spreads on the ground. */
function drawHalo(
  painter: Painter,
  { glyphs, seconds, liveliness }: DrawState,
  { x, y }: Point,
  size: number,
  tint: Tint,
): void {
  const time = seconds * liveliness;
  painter.light(tint, 0.75).stamp(glyphs.glow, x, y - size * 1.2, size * 0.9, size * 4);
  for (let ray = 0; ray < 4; ray++)
    painter.stamp(glyphs.glow, x, y, size * 3, size * 0.3, time * 0.6 + (ray * Math.PI) / 4);
  const spread = (time * 0.8 + 0.4) % 1;
  const outer = size * (0.6 + 0.7 * spread);
  painter.light(tint, 1 - spread).sector({ x, y: y + size * 0.3, inner: outer - 5, outer, squash: 0.5 });
}

/** Each has a glow in its tint, which is red if it is harmful. A pickup bobs. */
export function drawObjects(painter: Painter, state: DrawState): void {
  const seen = [...state.objects.all].flatMap(({ x, y, thing: { key, id } }) => {
    const object = state.catalog.find('objects', id);
    return object && inSight(state, { x, y }, object.radius * OBJECT_SCALE) ? { x, y, key, object } : [];
  });
  for (const {
    x,
    y,
    object: { radius, color, harmful },
  } of seen)
    painter.light(harmful ? DANGER : color, 0.55).stamp(state.glyphs.glow, x, y, radius * OBJECT_SCALE * 1.7);
  for (const { x, y, key, object } of seen) {
    const { art, name, color, radius, touched_by, harmful } = object;
    const size = radius * (art ? OBJECT_SCALE : 2);
    const isPickup = touched_by === 'player' && !harmful;
    const float = isPickup ? Math.sin(state.seconds * 4 + key) * 3 * state.liveliness : 0;
    if (isPickup && radius >= PRIZE_RADIUS) drawHalo(painter, state, { x, y }, size, color);
    if (art) {
      const picture = state.pictures.figure({ art, name, tint: color }, Math.min(size, 512));
      stampIdle(painter.paint(WHITE), state, picture, { x, y: y + float, size });
      continue;
    }
    // Without art, it is a disc, which no fighter is. A pickup's has a star.
    painter.paint(BLACK, 0.7).stamp(state.glyphs.disc, x, y + float, size + 5);
    painter.paint(color).stamp(state.glyphs.disc, x, y + float, size);
    painter
      .paint(isPickup ? WHITE : BLACK, 0.8)
      .stamp(isPickup ? state.glyphs.star : state.glyphs.disc, x, y + float, size * (isPickup ? 0.8 : 0.4));
  }
}

/** A dot over an enemy for a modifier or a status with rules, and beside it the number of stacks. */
export function drawBadges(painter: Painter, { scene, glyphs }: DrawState): void {
  for (const { x, y, stacks, color = GOLD } of scene.badges) {
    const digits = stacks > 1 ? [...String(stacks)] : [];
    const left = x - (digits.length * BADGE_SIZE) / 4;
    painter.paint(color).stamp(glyphs.disc, left, y - BADGE_SIZE, BADGE_SIZE / 2);
    for (const [at, digit] of digits.entries())
      painter.stamp(
        glyphs.characters[digit],
        left + ((at + 1.2) * BADGE_SIZE) / 2,
        y - BADGE_SIZE,
        BADGE_SIZE,
      );
  }
}

function drawSites(painter: Painter, state: DrawState): void {
  const { glow } = state.glyphs;
  for (const { id, x, y, state: phase, progress } of state.scene.sites) {
    const site = state.catalog.sites[id];
    if (!site || !inSight(state, { x, y }, site.radius + SITE_SIZE)) continue;
    const tint = SITE_INKS[site.type];
    if (phase !== 'done') {
      const outer = site.radius;
      painter.light(tint, 0.3).sector({ x, y, inner: outer - 26, outer }, 0);
      const spread = maths.TAU * progress;
      const gauge = { x, y, inner: outer - 4, outer: outer + 10 };
      if (phase === 'active') painter.paint(BLACK, 0.6).sector(gauge);
      painter.paint(GOLD).sector({ ...gauge, spread, angle: (spread - Math.PI) / 2 });
      painter
        .light(tint, 0.5 + 0.15 * state.liveliness * Math.sin(state.seconds * 3))
        .stamp(glow, x, y, SITE_SIZE * 1.6);
    }
    painter.paint(phase === 'done' ? [0.55, 0.55, 0.55] : WHITE);
    stampIdle(painter, state, state.pictures.figure(site, SITE_SIZE), {
      x,
      y: y - SITE_SIZE * 0.15,
      size: SITE_SIZE,
    });
  }
}

function drawExits(painter: Painter, state: DrawState): void {
  const size = state.tileMap.zone.tile_size;
  for (const { x, y } of state.scene.exitOpen ? state.tileMap.exits : []) {
    const outer = size * (0.3 + 0.6 * ((state.seconds * state.liveliness + 0.7) % 1));
    painter.light(GOLD).stamp(state.glyphs.glow, x, y, size * 3);
    painter.light(GOLD, 0.6).sector({ x, y, inner: outer - 12, outer }, 0);
  }
}

/** What lies on the ground, beneath the horde. */
export function drawLandmarks(painter: Painter, state: DrawState): void {
  for (const prop of state.tileMap.props)
    if (!prop.blocks && inSight(state, prop, prop.size)) drawProp(painter, state, prop);
  drawSites(painter, state);
  drawExits(painter, state);
}
