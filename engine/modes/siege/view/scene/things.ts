// The small things on the field: shots, pickups, low props, shrines and the way out.
import { drawProp } from './bodies.ts';
import { type Easel, inSight } from './easel.ts';
import { BLACK, DANGER, GOLD, HEALING, type Ink, inkOf, WHITE } from './ink.ts';
import type { Painter } from './painter.ts';
import { sector, TURN } from './shapes.ts';

const SHOT_SIZE = 30;
const PICKUP_SIZE = 32;
const SITE_SIZE = 100;
const SITE_INKS: Record<string, Ink> = { shrine: [0.55, 0.95, 0.8], dungeon: [0.8, 0.55, 1] };

export function drawShots(painter: Painter, easel: Easel, side: 'friendly' | 'hostile'): void {
  const shots = [...easel.shots.all].filter(
    (shot) => shot.thing.hostile === (side === 'hostile') && inSight(easel, shot, SHOT_SIZE),
  );
  for (const { x, y, thing: shot } of shots) {
    const ink = shot.hostile ? DANGER : inkOf(shot.color, GOLD);
    const [tailX, tailY] = [x - Math.cos(shot.angle) * 10, y - Math.sin(shot.angle) * 10];
    painter.light(ink, 0.9).stamp(easel.glyphs.glow, tailX, tailY, 60, shot.hostile ? 34 : 24, shot.angle);
    if (!shot.art) painter.light(WHITE).stamp(easel.glyphs.disc, x, y, 13, 9, shot.angle);
  }
  // Shots with one picture draw in one batch.
  painter.paint(WHITE);
  for (const art of new Set(shots.map(({ thing }) => thing.art))) {
    const picture = art && easel.pictures.figure({ art }, SHOT_SIZE);
    for (const { x, y, thing } of shots)
      if (picture && thing.art === art) painter.stamp(picture, x, y, SHOT_SIZE, SHOT_SIZE, thing.angle);
  }
}

export function drawPickups(painter: Painter, easel: Easel): void {
  const { art } = easel.catalog.rules.health_drop;
  const picture = art ? easel.pictures.figure({ art }, PICKUP_SIZE) : easel.glyphs.cross;
  for (const { x, y, key } of easel.scene.pickups) {
    const float = Math.sin(easel.seconds * 4 + key) * 3 * easel.liveliness;
    painter.light(HEALING, 0.7).stamp(easel.glyphs.glow, x, y, PICKUP_SIZE * 2.2);
    if (picture) painter.paint(art ? WHITE : HEALING).stamp(picture, x, y + float, PICKUP_SIZE);
  }
}

function drawSites(painter: Painter, easel: Easel): void {
  const { solid, glow } = easel.glyphs;
  for (const { id, x, y, state, progress } of easel.scene.sites) {
    const site = easel.catalog.sites[id];
    if (!site || !inSight(easel, { x, y }, site.radius + SITE_SIZE)) continue;
    const ink = SITE_INKS[site.type];
    if (state !== 'done') {
      const outer = site.radius;
      sector(painter.light(ink, 0.3), solid, { x, y, inner: outer - 26, outer }, 0);
      const spread = TURN * progress;
      const gauge = { x, y, inner: outer - 4, outer: outer + 10 };
      if (state === 'active') sector(painter.paint(BLACK, 0.6), solid, gauge);
      sector(painter.paint(GOLD), solid, { ...gauge, spread, angle: (spread - Math.PI) / 2 });
      painter
        .light(ink, 0.5 + 0.15 * easel.liveliness * Math.sin(easel.seconds * 3))
        .stamp(glow, x, y, SITE_SIZE * 1.6);
    }
    const picture = easel.pictures.figure(site, SITE_SIZE);
    if (picture)
      painter
        .paint(state === 'done' ? [0.55, 0.55, 0.55] : WHITE)
        .stamp(picture, x, y - SITE_SIZE * 0.15, SITE_SIZE);
  }
}

function drawExits(painter: Painter, easel: Easel): void {
  const size = easel.plan.zone.tile_size;
  for (const { x, y } of easel.scene.exitOpen ? easel.plan.exits : []) {
    const outer = size * (0.3 + 0.6 * ((easel.seconds * easel.liveliness + 0.7) % 1));
    painter.light(GOLD).stamp(easel.glyphs.glow, x, y, size * 3);
    sector(painter.light(GOLD, 0.6), easel.glyphs.solid, { x, y, inner: outer - 12, outer }, 0);
  }
}

/** What lies on the ground, beneath the horde. */
export function drawLandmarks(painter: Painter, easel: Easel): void {
  for (const prop of easel.plan.props)
    if (!prop.blocks && inSight(easel, prop, prop.size)) drawProp(painter, easel, prop);
  drawSites(painter, easel);
  drawExits(painter, easel);
}
