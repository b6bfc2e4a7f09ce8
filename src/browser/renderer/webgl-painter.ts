import type { Size } from 'oraksil';
import type { Page } from './page.ts';
import type { Painter } from './painter.ts';
import { type Quads, STRIDE } from './quads.ts';
import { TILE_SIDE } from './tiles.ts';

const INPUTS = { corner: 0, texel: 1, colour: 2, sizes: 3 };

// `sizes` is the canvas's and the page's. Finding a uniform would make the page wait until the shaders have compiled.
const VERTEX_SHADER = `#version 300 es
layout(location = ${INPUTS.corner}) in vec2 corner;
layout(location = ${INPUTS.texel}) in vec2 texel;
layout(location = ${INPUTS.colour}) in vec4 colour;
layout(location = ${INPUTS.sizes}) in vec4 sizes;
out vec2 place;
out vec4 tint;
void main() {
  gl_Position = vec4((corner / sizes.xy - 0.5) * vec2(2, -2), 0, 1);
  place = texel / sizes.zw;
  tint = vec4(colour.rgb * colour.a, colour.a);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D page;
in vec2 place;
in vec4 tint;
out vec4 result;
void main() {
  result = texture(page, place) * tint;
}`;

/** The corners of a quad's two triangles. */
const TRIANGLES = [0, 1, 2, 0, 2, 3];

interface TexturePage extends Page {
  readonly texture: WebGLTexture;
}

function useShaders(gl: WebGL2RenderingContext): void {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(kind);
    // A context that is already lost makes none.
    if (!shader) return;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
}

/** Paints with WebGL 2. A context that was lost and restored needs a new one. */
export class WebGlPainter implements Painter {
  readonly isCanvas2d = false;
  readonly longestSide: number;
  private readonly gl: WebGL2RenderingContext;
  private readonly corners: WebGLBuffer;
  private readonly looks: WebGLBuffer;
  /** How many numbers each buffer has room for. */
  private capacity = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    const sides: number[] = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((name) => gl.getParameter(name));
    // A context that is already lost answers null.
    this.longestSide = Math.max(Math.min(...sides), TILE_SIDE);
    useShaders(gl);
    gl.enable(gl.BLEND);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());

    this.corners = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.corners);
    gl.vertexAttribPointer(INPUTS.corner, 2, gl.FLOAT, false, 8, 0);
    this.looks = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.looks);
    gl.vertexAttribPointer(INPUTS.texel, 2, gl.UNSIGNED_SHORT, false, 8, 0);
    gl.vertexAttribPointer(INPUTS.colour, 4, gl.UNSIGNED_BYTE, true, 8, 4);
    for (const input of [INPUTS.corner, INPUTS.texel, INPUTS.colour]) gl.enableVertexAttribArray(input);
  }

  addPage({ width, height }: Size, smooth: boolean): TexturePage {
    const { gl } = this;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, name, smooth ? gl.LINEAR : gl.NEAREST);
    for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
    return {
      width,
      height,
      smooth,
      texture,
      put(image: ImageData, x: number, y: number): void {
        gl.bindTexture(gl.TEXTURE_2D, texture);
        gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, image);
      },
      destroy: () => gl.deleteTexture(texture),
    };
  }

  paint(quads: Quads, background: number): void {
    const { gl } = this;
    const { width, height } = gl.canvas;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clearColor((background >> 16) / 255, ((background >> 8) & 255) / 255, (background & 255) / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    if (quads.count === 0) return;
    this.send(quads);
    for (const [index, { page, additive, first }] of quads.batches.entries()) {
      const count = (quads.batches[index + 1]?.first ?? quads.count) - first;
      gl.bindTexture(gl.TEXTURE_2D, (page as TexturePage).texture);
      gl.blendFunc(gl.ONE, additive ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
      gl.vertexAttrib4f(INPUTS.sizes, width, height, page.width, page.height);
      const offset = first * TRIANGLES.length * Uint32Array.BYTES_PER_ELEMENT;
      gl.drawElements(gl.TRIANGLES, count * TRIANGLES.length, gl.UNSIGNED_INT, offset);
    }
  }

  /** A page may have only a few contexts at a time, and this is the one way to give one back. */
  destroy(): void {
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  private send(quads: Quads): void {
    const { gl } = this;
    if (this.capacity < quads.corners.length) this.grow(quads);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.corners);
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, quads.corners, 0, quads.count * STRIDE);
    if (quads.changedLooks === 0) return;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.looks);
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, quads.looks, 0, quads.changedLooks);
    quads.changedLooks = 0;
  }

  private grow({ corners, looks }: Quads): void {
    const { gl } = this;
    this.capacity = corners.length;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.corners);
    gl.bufferData(gl.ARRAY_BUFFER, corners.byteLength, gl.DYNAMIC_DRAW);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.looks);
    gl.bufferData(gl.ARRAY_BUFFER, looks, gl.DYNAMIC_DRAW);
    const indexes = new Uint32Array((this.capacity / STRIDE) * TRIANGLES.length).map(
      (_, at) => 4 * Math.floor(at / TRIANGLES.length) + (TRIANGLES[at % TRIANGLES.length] as number),
    );
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indexes, gl.STATIC_DRAW);
  }
}
