import type { ExcaliburGraphicsContextWebGL, RendererPlugin, Shader } from 'excalibur';
import type { FrameSource } from '../../horde/frames/channel.ts';
import { FALLEN_WORDS, MOST_FALLEN } from '../../horde/frames/fallen.ts';
import type { Frame } from '../../horde/frames/frame.ts';
import { newPen, RIM, type SpriteArt } from '../art.ts';
import { isSoftware } from '../excalibur.ts';
import type { Atlas } from './atlas.ts';
import { shadersFor } from './shaders.ts';
import { TABLE_WIDTH, tableOf } from './table.ts';

interface CrowdOptions {
  atlas: Atlas;
  frames: FrameSource;
  sprites: readonly SpriteArt[];
  tints?: readonly (string | undefined)[];
  software?: boolean;
}

/** How the latest frame is to be shown. */
export interface Moment {
  /** In ticks. */
  lag: number;
  tickMs: number;
  liveliness: number;
}

/** One draw call: the living, or the fallen. */
interface Pass {
  shader: Shader;
  uniforms: Record<string, WebGLUniformLocation | null>;
  vertices: WebGLVertexArrayObject;
  buffers: WebGLBuffer[];
  /** The version of what the buffers hold. */
  uploaded: number;
}

/** How a shader reads one buffer. */
type Attribute = (location: number) => void;

/** At the last of them, a texel is as wide as the gap between two cells. */
const MIP_LEVELS = Math.log2(2 * RIM) + 1;
/** Each body costs a software rasteriser what it did alive. */
const MOST_FALLEN_IN_SOFTWARE = 1500;
const UNIFORMS = ['table', 'camera', 'now', 'lag', 'tickMs', 'liveliness', 'texel', 'origin', 'halfWidth'];

/**
 * Draws the living in one call, and the fallen in another. A frame's columns go to the graphics card as they came
 * from the simulation, once a tick, and the shaders interpolate and animate them: this thread does no work for a sprite.
 */
export class CrowdRenderer implements RendererPlugin {
  readonly type: string;
  priority = 0;
  readonly hasPendingDraws = false;
  private readonly options: CrowdOptions;
  private software = false;
  private gl!: WebGL2RenderingContext;
  private context!: ExcaliburGraphicsContextWebGL;
  private living!: Pass;
  /** Made at the first death, so that the first frame waits for only one shader. */
  private fallen: Pass | undefined;
  private atlas!: WebGLTexture;
  private table!: WebGLTexture;

  constructor(type: string, options: CrowdOptions) {
    this.type = type;
    this.options = options;
  }

  initialize(gl: WebGL2RenderingContext, context: ExcaliburGraphicsContextWebGL): void {
    const { width, height } = this.options.atlas;
    this.gl = gl;
    this.context = context;
    this.software = this.options.software ?? isSoftware(gl);
    this.living = this.createPass('living', [
      (location) => gl.vertexAttribPointer(location, 2, gl.UNSIGNED_SHORT, false, 0, 0),
      (location) => gl.vertexAttribIPointer(location, 1, gl.INT, 0, 0),
      (location) => gl.vertexAttribPointer(location, 2, gl.BYTE, false, 0, 0),
    ]);
    this.atlas = this.software
      ? this.createTexture(gl.NEAREST_MIPMAP_NEAREST, gl.NEAREST)
      : this.createTexture(gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR);
    gl.texStorage2D(gl.TEXTURE_2D, MIP_LEVELS, gl.RGBA8, width, height);
    this.table = this.createTexture(gl.NEAREST, gl.NEAREST);
    this.uploadTable(new Uint8Array());
  }

  /** Draws at once: Excalibur has flushed whatever lies beneath before it calls this. */
  draw(moment: Moment): void {
    const { gl } = this;
    const { atlas, frames } = this.options;
    const frame = frames.latest;
    if (!frame) return;
    const hasNewArt = atlas.fresh.length > 0;
    gl.activeTexture(gl.TEXTURE1);
    gl.bindTexture(gl.TEXTURE_2D, this.table);
    if (hasNewArt) this.uploadTable(frame.kinds);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, this.atlas);
    if (hasNewArt) this.uploadArt();
    if (frames.fallen.count > 0) this.drawFallen(frame, moment);
    if (frame.count > 0) this.drawLiving(frame, moment);
    gl.bindVertexArray(null);
  }

  flush(): void {}

  dispose(): void {
    for (const { shader, vertices, buffers } of this.fallen ? [this.living, this.fallen] : [this.living]) {
      shader.dispose();
      this.gl.deleteVertexArray(vertices);
      for (const buffer of buffers) this.gl.deleteBuffer(buffer);
    }
    for (const texture of [this.atlas, this.table]) this.gl.deleteTexture(texture);
  }

  private drawLiving(frame: Frame, moment: Moment): void {
    const { gl, living } = this;
    const { received } = this.options.frames;
    const { origin, count } = frame;
    if (living.uploaded !== received) {
      [frame.places, frame.looks, frame.steps].forEach((column, index) => {
        gl.bindBuffer(gl.ARRAY_BUFFER, living.buffers[index]);
        gl.bufferData(gl.ARRAY_BUFFER, column, gl.STREAM_DRAW, 0, count);
      });
    }
    living.uploaded = received;
    this.use(living, frame, moment);
    gl.uniform3f(living.uniforms.origin, origin[0], origin[1], 1 / origin[2]);
    this.drawSprites(count);
  }

  private drawFallen(frame: Frame, moment: Moment): void {
    const { gl } = this;
    const { bodies, count, version } = this.options.frames.fallen;
    const shown = Math.min(count, this.software ? MOST_FALLEN_IN_SOFTWARE : MOST_FALLEN);
    this.fallen ??= this.createPass('fallen', [
      (location) => gl.vertexAttribPointer(location, FALLEN_WORDS, gl.FLOAT, false, 0, 0),
    ]);
    if (this.fallen.uploaded !== version) {
      gl.bindBuffer(gl.ARRAY_BUFFER, this.fallen.buffers[0]);
      gl.bufferData(
        gl.ARRAY_BUFFER,
        bodies,
        gl.STREAM_DRAW,
        (count - shown) * FALLEN_WORDS,
        shown * FALLEN_WORDS,
      );
    }
    this.fallen.uploaded = version;
    this.use(this.fallen, frame, moment);
    this.drawSprites(shown);
  }

  private drawSprites(count: number): void {
    const { gl } = this;
    if (this.software) gl.drawArrays(gl.POINTS, 0, count);
    else gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
  }

  private use(
    { shader, uniforms, vertices }: Pass,
    { tick }: Frame,
    { lag, tickMs, liveliness }: Moment,
  ): void {
    const { gl, context } = this;
    const { width, height } = this.options.atlas;
    const toScreen = context.getTransform().data;
    const toClip = context.ortho.data;
    const x = toScreen[4] * toClip[0] + toClip[12];
    const y = toScreen[5] * toClip[5] + toClip[13];
    shader.use();
    gl.bindVertexArray(vertices);
    gl.uniform4f(uniforms.camera, toScreen[0] * toClip[0], toScreen[3] * toClip[5], x, y);
    gl.uniform1i(uniforms.table, 1);
    gl.uniform1f(uniforms.now, tick - lag);
    gl.uniform1f(uniforms.lag, lag);
    gl.uniform1f(uniforms.tickMs, tickMs);
    gl.uniform1f(uniforms.liveliness, liveliness);
    gl.uniform2f(uniforms.texel, 1 / width, 1 / height);
    gl.uniform1f(uniforms.halfWidth, context.width / 2);
  }

  private createPass(name: 'living' | 'fallen', attributes: Attribute[]): Pass {
    const { gl } = this;
    const shader = this.context.createShader({
      name: `${this.type}.${name}`,
      ...shadersFor(this.software)[name],
    });
    const uniforms = Object.fromEntries(
      UNIFORMS.map((key) => [key, gl.getUniformLocation(shader.program, key)]),
    );
    const vertices = gl.createVertexArray();
    gl.bindVertexArray(vertices);
    const buffers = attributes.map((point, location) => {
      const buffer = gl.createBuffer();
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      point(location);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribDivisor(location, this.software ? 0 : 1);
      return buffer;
    });
    gl.bindVertexArray(null);
    return { shader, uniforms, vertices, buffers, uploaded: -1 };
  }

  private createTexture(shrinking: GLenum, growing: GLenum): WebGLTexture {
    const { gl } = this;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, shrinking);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, growing);
    return texture;
  }

  /** Each block brings its own mipmaps, since making the whole atlas's again would stall a software rasteriser. */
  private uploadArt(): void {
    const { gl } = this;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    for (const { block, canvas } of this.options.atlas.fresh.splice(0)) {
      let image = canvas;
      for (let level = 0; level < MIP_LEVELS; level++) {
        if (level > 0) {
          const half = newPen(image.width / 2, image.height / 2);
          half.drawImage(image, 0, 0, image.width / 2, image.height / 2);
          image = half.canvas;
        }
        gl.texSubImage2D(
          gl.TEXTURE_2D,
          level,
          block.left >> level,
          block.top >> level,
          gl.RGBA,
          gl.UNSIGNED_BYTE,
          image,
        );
      }
    }
  }

  private uploadTable(kinds: Uint8Array): void {
    const { gl } = this;
    const { atlas, sprites, tints = [] } = this.options;
    const table = tableOf(atlas, sprites, kinds, tints);
    const height = table.length / 4 / TABLE_WIDTH;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32I, TABLE_WIDTH, height, 0, gl.RGBA_INTEGER, gl.INT, table);
  }
}
