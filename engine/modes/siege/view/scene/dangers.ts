import type { Area, Danger } from '../../surface.ts';
import { DANGER, inkOf, SHIELD } from './ink.ts';
import type { Painter, Picture } from './painter.ts';
import { line, type Sector, type Segment, sector, TURN } from './shapes.ts';

const EDGE = 3;

export function segmentOf({ x, y, angle, radius }: Area, share = 1): Segment {
  return { x, y, toX: x + Math.cos(angle) * radius * share, toY: y + Math.sin(angle) * radius * share };
}

export function sectorOf({ x, y, shape, radius, width, angle, arc }: Area): Sector {
  const inner = shape === 'ring' ? Math.max(0, radius - width) : 0;
  return { x, y, inner, outer: radius, angle, spread: shape === 'cone' ? arc : TURN };
}

/** `share` of the area, growing from where it begins. */
function fill(painter: Painter, solid: Picture, area: Area, share: number): void {
  if (area.shape === 'line') {
    line(painter, solid, segmentOf(area, share), area.width);
  } else {
    const whole = sectorOf(area);
    sector(painter, solid, { ...whole, outer: whole.inner + (whole.outer - whole.inner) * share });
  }
}

function outline(painter: Painter, solid: Picture, area: Area): void {
  if (area.shape === 'line') {
    for (const side of [-0.5, 0.5]) {
      const x = area.x - Math.sin(area.angle) * area.width * side;
      const y = area.y + Math.cos(area.angle) * area.width * side;
      line(painter, solid, segmentOf({ ...area, x, y }), EDGE);
    }
    return;
  }
  const whole = sectorOf(area);
  sector(painter, solid, { ...whole, inner: whole.outer - EDGE });
  if (whole.inner > 0) sector(painter, solid, { ...whole, outer: whole.inner + EDGE });
  if (area.shape !== 'cone') return;
  for (const side of [-0.5, 0.5])
    line(painter, solid, segmentOf({ ...area, angle: area.angle + area.arc * side }), EDGE);
}

/** A telegraph fills up until it lands. What can hurt the player always has a red edge. */
export function drawDanger(painter: Painter, solid: Picture, danger: Danger, seconds: number): void {
  const ink = inkOf(danger.color, danger.hostile ? DANGER : SHIELD);
  const strength = danger.hostile ? 1 : 0.45;
  if (danger.warning < 1) {
    if (danger.hostile) fill(painter.paint(DANGER, 0.14), solid, danger, 1);
    fill(painter.paint(ink, (0.16 + 0.24 * danger.warning) * strength), solid, danger, danger.warning);
  } else {
    fill(painter.paint(ink, (0.26 + 0.04 * Math.sin(seconds * 5 + danger.key)) * strength), solid, danger, 1);
  }
  outline(painter.paint(danger.hostile ? DANGER : ink, 0.85 * strength), solid, danger);
}
