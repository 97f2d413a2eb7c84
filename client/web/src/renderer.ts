// Draws a frame's shapes with WebGL2 and the shaders that the desktop client uses; see client/shaders/README.md.
import type { Core } from "./core";
import { Problem } from "./problem";
import type { Frame, Layer } from "./view";

const attributeCount = 5;
const attributeBytes = 16;
const shapeBytes = attributeCount * attributeBytes + 4; // The paint comes last.

interface Program {
  program: WebGLProgram;
  size: WebGLUniformLocation | null;
  pixel: WebGLUniformLocation | null;
  lamp: WebGLUniformLocation | null;
}

/** All that goes with a lost context. */
interface Resources {
  programs: Program[];
  scenery: WebGLFramebuffer;
  sceneryStore: WebGLRenderbuffer;
  largest: number;
}

export class Renderer {
  /** Called when the picture must be drawn again though the frame has not changed. */
  onStale: () => void = () => undefined;

  private readonly gl: WebGL2RenderingContext;
  private resources?: Resources;
  private source?: Core;
  private drawn = { scenery: "", pieces: -1 };

  constructor(private readonly canvas: HTMLCanvasElement) {
    const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
    if (!gl) {
      throw new Problem(
        "This browser cannot draw the table",
        "It has no WebGL2. Turn on graphics acceleration in its settings, or open this link in a current " +
          "Chrome, Firefox or Safari.",
      );
    }
    this.gl = gl;
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // This asks for it back.
      this.resources = undefined;
    });
    const stale = () => this.onStale();
    canvas.addEventListener("webglcontextrestored", stale);
    new ResizeObserver(stale).observe(canvas);
  }

  /** In CSS pixels. */
  get size(): [number, number] {
    const { width, height } = this.canvas.getBoundingClientRect();
    return [Math.max(1, width), Math.max(1, height)];
  }

  /** It does nothing if this picture is on the canvas already. */
  draw(core: Core, frame: Frame): void {
    const { gl, canvas } = this;
    if (gl.isContextLost()) return;
    if (!this.resources || core !== this.source) this.drawn.scenery = "";
    this.source = core;
    const resources = (this.resources ??= this.prepare(core));

    const scale = Math.min(devicePixelRatio, resources.largest / Math.max(frame.width, frame.height));
    const width = Math.max(1, Math.round(frame.width * scale));
    const height = Math.max(1, Math.round(frame.height * scale));
    const scenery = [frame.scenery.revision, width, height].join();
    if (scenery === this.drawn.scenery && frame.pieces.revision === this.drawn.pieces) return;

    gl.bindFramebuffer(gl.FRAMEBUFFER, resources.scenery);
    if (scenery !== this.drawn.scenery) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      gl.viewport(0, 0, width, height);
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, resources.sceneryStore);
      gl.clear(gl.COLOR_BUFFER_BIT);
      this.drawLayer(core, frame, frame.scenery, resources.programs);
    }
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    // Chromium puts off clearing a canvas that it has shown until the next clear or draw, which a blit is not.
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    this.drawLayer(core, frame, frame.pieces, resources.programs);
    this.drawn = { scenery, pieces: frame.pieces.revision };
  }

  private prepare(core: Core): Resources {
    const { gl } = this;
    const programs = core.paintNames().map((paint) => this.link(core, paint));
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    for (let attribute = 0; attribute < attributeCount; attribute++) {
      gl.enableVertexAttribArray(attribute);
      gl.vertexAttribDivisor(attribute, 1);
    }
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.clearColor(0, 0, 0, 1);
    const sceneryStore = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, sceneryStore);
    const largest = (gl.getParameter(gl.MAX_RENDERBUFFER_SIZE) as number | null) ?? 1;
    return { programs, scenery: gl.createFramebuffer(), sceneryStore, largest };
  }

  private link(core: Core, paint: string): Program {
    const { gl } = this;
    const program = gl.createProgram();
    const attach = (kind: GLenum, ...files: string[]) => {
      const shader = gl.createShader(kind);
      if (!shader) return;
      gl.shaderSource(shader, "#version 300 es\n" + files.map((file) => core.shader(file)).join(""));
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    };
    attach(gl.VERTEX_SHADER, "shape.vert");
    attach(gl.FRAGMENT_SHADER, "prelude.glsl", `${paint}.frag`);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      throw new Problem(
        "This browser cannot draw the table",
        `Its graphics driver refused a shader (${paint}: ${gl.getProgramInfoLog(program) ?? ""}). Try another browser.`,
      );
    }
    const uniform = (name: string) => gl.getUniformLocation(program, name);
    return { program, size: uniform("u_size"), pixel: uniform("u_pixel"), lamp: uniform("u_lamp") };
  }

  /** One call for each run of shapes with one paint. */
  private drawLayer(core: Core, frame: Frame, { address, count }: Layer, programs: Program[]): void {
    const { gl } = this;
    const shapes = new DataView(core.memory, address, count * shapeBytes);
    const paintOf = (shape: number) => shapes.getUint32(shape * shapeBytes + attributeCount * attributeBytes, true);
    gl.bufferData(gl.ARRAY_BUFFER, shapes, gl.STREAM_DRAW);
    for (let start = 0, end = 0; start < count; start = end) {
      while (end < count && paintOf(end) === paintOf(start)) end++;
      const paint = programs[paintOf(start)];
      if (!paint) continue;
      gl.useProgram(paint.program);
      gl.uniform2f(paint.size, frame.width, frame.height);
      gl.uniform1f(paint.pixel, frame.width / this.canvas.width);
      gl.uniform4fv(paint.lamp, frame.lamp);
      for (let attribute = 0; attribute < attributeCount; attribute++) {
        const offset = start * shapeBytes + attribute * attributeBytes;
        gl.vertexAttribPointer(attribute, 4, gl.FLOAT, false, shapeBytes, offset);
      }
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, end - start);
    }
  }
}
