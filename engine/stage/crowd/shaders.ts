import { FALLEN_TICKS } from '../../horde/frames/fallen.ts';
import * as look from '../../horde/frames/look.ts';
import { RIM } from '../art.ts';
import { BOBS, LOOPS, POSES, TABLE_WIDTH, TOPPLES } from './table.ts';

const pose = (name: (typeof POSES)[number]): string => `poseOf(kind, ${POSES.indexOf(name)})`;

const HEAD = `#version 300 es
precision highp float;
precision highp int;
uniform highp isampler2D table;
/** From the world to clip space: a scale, then an offset. */
uniform vec4 camera;
/** The tick on show, and how far that is behind the frame's. */
uniform float now;
uniform float lag;
uniform float tickMs;
uniform float liveliness;
uniform vec2 texel;
flat out vec4 wash;
flat out float opacity;

struct Sprite {
  /** In the world: the middle and side of its square, which is 0 if it is not drawn, and the way its x axis runs. */
  vec2 centre;
  float size;
  vec2 axis;
  float mirror;
  /** The same square in the atlas, in texels. */
  vec2 cell;
  float side;
};

ivec4 entry(int index) {
  return texelFetch(table, ivec2(index & ${TABLE_WIDTH - 1}, index >> ${Math.log2(TABLE_WIDTH)}), 0);
}

ivec4 poseOf(int kind, int pose) {
  return entry(${look.MAX_TINTS} + ${POSES.length} * kind + pose);
}

float lengthOf(ivec4 pose) {
  return intBitsToFloat(pose.z);
}

float stepsOf(ivec4 pose) {
  return float(pose.y & ${LOOPS - 1});
}

vec2 halves(int word) {
  return vec2((word << 16) >> 16, word >> 16);
}

/** The frame that is \`share\` of the way through a pose, with the middle of its body at \`body\`. */
Sprite posed(ivec4 pose, float share, vec2 body, vec2 axis, float mirror) {
  float steps = stepsOf(pose);
  ivec4 frame = entry(pose.x + int(clamp(share * steps, 0.0, max(steps - 1.0, 0.0))));
  float scale = intBitsToFloat(pose.w);
  vec2 offset = halves(frame.y) * vec2(mirror, 1.0) * scale;
  vec2 centre = body + axis * offset.x + vec2(-axis.y, axis.x) * offset.y;
  return Sprite(centre, float(frame.z) * scale, axis, mirror, halves(frame.x), float(frame.z));
}
`;

/** From a frame's columns. */
const LIVING = `
layout(location = 0) in vec2 place;
layout(location = 1) in int look;
layout(location = 2) in vec2 stride;
/** What places count from, and the pixels in one of their units. */
uniform vec3 origin;

Sprite sprite() {
  int kind = look & ${look.MAX_KINDS - 1};
  vec2 moved = stride / ${look.STEP_SCALE}.0;
  float pace = length(moved);
  float phase = float((look >> ${look.PHASE_SHIFT}) & 15) * 0.377;
  ivec4 pose = poseOf(kind, pace > 0.25 ? ${POSES.indexOf('walk')} : ${POSES.indexOf('idle')});
  float share = fract(now * tickMs / max(lengthOf(pose), 1.0) + phase) * liveliness;
  int struck = (look >> ${look.STRIKE_SHIFT}) & 31;
  if (struck > 0) {
    ivec4 strike = ${pose('strike')};
    float ms = max(float(${look.STRIKE_TICKS + 1} - struck) - lag, 0.0) * tickMs;
    if (ms < lengthOf(strike)) {
      pose = strike;
      share = ms / lengthOf(strike);
    }
  }

  float swing = abs(fract(now / 16.0 + phase) - 0.5) * 4.0 - 1.0;
  float bob = (pose.y & ${BOBS}) != 0 ? liveliness * min(0.35 + pace, 1.0) : 0.0;
  vec2 body = origin.xy + place * origin.z - moved * lag;
  float mirror = (look & ${look.MIRRORED}) != 0 ? -1.0 : 1.0;
  Sprite drawn = posed(pose, share, body, normalize(vec2(1.0, swing * bob * 0.07)), mirror);
  drawn.centre.y -= (1.0 - swing * swing) * bob * drawn.size * 0.057;
  if (place.x == 0.0) drawn.size = 0.0;

  int status = (look >> ${look.TINT_SHIFT}) & ${look.MAX_TINTS - 1};
  vec4 tint = vec4(0.0);
  if (status > 0) tint = vec4(entry(status)) * (0.4 / 255.0);
  float flash = float((look >> ${look.FLASH_SHIFT}) & 3) * (0.1 + 0.16 * liveliness);
  wash = mix(vec4(tint.rgb, 1.0 - tint.a), vec4(1.0, 1.0, 1.0, 0.0), flash);
  opacity = 1.0;
  return drawn;
}
`;

/** From `Fallen`'s bodies. Each flashes, falls, darkens so as not to be taken for the living, and fades. */
const FALLEN = `
layout(location = 0) in vec4 body;
const float LIE_MS = 900.0;
const float FADE_MS = 450.0;

Sprite sprite() {
  int kind = body.z < 0.0 ? ~int(body.z) : int(body.z);
  float mirror = body.z < 0.0 ? -1.0 : 1.0;
  ivec4 pose = ${pose('die')};
  float ms = max(now + 1.0 - body.w, 0.0) * tickMs;
  // Those who die together do not all fall and fade as one.
  float haste = 0.85 + 0.3 * fract(body.x * 0.731 + body.y * 0.377);
  float share = mix(1.0, min(ms * haste / max(lengthOf(pose), 1.0), 1.0), liveliness);
  float topple = (pose.y & ${TOPPLES}) != 0 ? share * share : 0.0;
  float angle = -1.5 * mirror * topple;
  Sprite drawn = posed(pose, share, body.xy, vec2(cos(angle), sin(angle)), mirror);
  drawn.centre += vec2(-0.15 * mirror, 0.22) * topple * drawn.size;

  float end = min((lengthOf(pose) + LIE_MS) / haste, ${FALLEN_TICKS}.0 * tickMs);
  opacity = clamp((end - ms) / FADE_MS, 0.0, 1.0);
  if (opacity == 0.0) drawn.size = 0.0;
  float flash = 0.7 * liveliness * max(1.0 - ms / 110.0, 0.0);
  wash = mix(mix(vec4(0.0, 0.0, 0.0, 1.0), vec4(0.1, 0.0, 0.01, 0.5), share), vec4(1.0, 1.0, 1.0, 0.0), flash) * opacity;
  return drawn;
}
`;

const fragment = (inputs: string, sample: string): string => `#version 300 es
precision highp float;
uniform mediump sampler2D atlas;
flat in vec4 wash;
flat in float opacity;
${inputs}
out vec4 color;
void main() {
  vec4 drawn = ${sample};
  color = vec4(drawn.rgb * wash.a + wash.rgb * drawn.a, drawn.a * opacity);
}`;

/** One instance of a quad for each sprite: the fastest way on a graphics card. */
const quads = (sprite: string) => ({
  vertexSource: `${HEAD}${sprite}
out vec2 uv;
void main() {
  Sprite it = sprite();
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
  // It takes in some of the clear rim, into which smoothing spreads the edge.
  corner *= 1.0 + ${RIM}.0 / max(it.side, 1.0);
  vec2 world = it.centre + (it.axis * corner.x + vec2(-it.axis.y, it.axis.x) * corner.y) * it.size;
  uv = (it.cell + vec2(corner.x * it.mirror, corner.y) * it.side) * texel;
  gl_Position = vec4(world * camera.xy + camera.zw, 0.0, 1.0);
}`,
  fragmentSource: fragment('in vec2 uv;', 'texture(atlas, uv, -0.4)'),
});

/**
 * One point for each sprite, since a software rasteriser runs each instance as a draw call of its own.
 * A point vanishes when its centre leaves the screen, so the centre stays on it and the art slides instead.
 */
const points = (sprite: string) => ({
  vertexSource: `${HEAD}${sprite}
uniform float halfWidth;
flat out vec4 turn;
flat out vec4 cell;
flat out vec3 detail;
void main() {
  Sprite it = sprite();
  vec2 clip = it.centre * camera.xy + camera.zw;
  vec2 held = clamp(clip, -0.999, 0.999);
  vec2 slide = (held - clip) / (camera.xy * max(it.size, 0.001));
  float pixels = max(it.size * camera.x * halfWidth, 0.001);
  turn = vec4(it.axis.x * it.mirror, -it.axis.y, it.axis.y * it.mirror, it.axis.x) * it.side * texel.xyxy;
  cell = vec4(it.cell * texel, mat2(turn) * (slide - 0.5));
  detail = vec3((it.side / 2.0 + ${RIM - 1}.0) * texel, log2(max(it.side, 1.0) / pixels) - 0.1);
  gl_PointSize = pixels;
  bool shown = it.size > 0.0 && max(abs(slide.x), abs(slide.y)) < 0.5;
  gl_Position = vec4(shown ? held : vec2(9.0), 0.0, 1.0);
}`,
  fragmentSource: fragment(
    'flat in vec4 turn;\nflat in vec4 cell;\nflat in vec3 detail;',
    'textureLod(atlas, cell.xy + clamp(mat2(turn) * gl_PointCoord + cell.zw, -detail.xy, detail.xy), detail.z)',
  ),
});

export const shadersFor = (software: boolean) => {
  const shape = software ? points : quads;
  return { living: shape(LIVING), fallen: shape(FALLEN) };
};
