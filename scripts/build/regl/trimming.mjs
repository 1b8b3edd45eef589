// regl is one closure, so a bundler can drop none of it. These edits state how little of it src/render uses, and the
// bundler then removes what cannot be reached. To use more of regl, take the edit that concerns it out.
import { edit, functionSource } from './source.mjs';

/** Calling one of these throws its name. */
const UNUSED = (
  'initBufferFromData refreshTextures createTextureCube createCubeFBO createStream subdata subimage clear frame addListener ' +
  'handleRAF handleContextRestored restoreTextures restoreBuffers restoreFramebuffers restoreShaders'
).split(' ');

/** What is left of these does all that is asked of them. */
const REDUCED = {
  parseArgs: '(args) { return { gl: args.gl, pixelRatio: 1, onDone() {}, onDestroy() {} } }',
  TexFlags: '() { this.format = GL_RGBA$1; this.type = GL_UNSIGNED_BYTE$4 }',
  TexInfo: '() {}',
  createExtensionCache: '() { return { extensions: {} } }',
  wrapElementsState: '() { return { clear() {} } }',
  // Only the generated code read the name of a property, and it has been generated.
  toAccessorString: '() {}',
  // There are no vertex array objects, and each draw sets up its one attribute itself.
  wrapAttributeState:
    '() { return { state: Array.from({ length: 8 }, () => ({})), setVAO() {}, destroyBuffer() {}, clear() {} } }',
  // A new context already is in the state that regl would set, but for this.
  refresh: '() { gl.disable(gl.DITHER) }',
  // Its commands are only ever called with one set of properties.
  REGLCommand: '(args, body) { return body ? scope.call(this, args, body, 0) : draw.call(this, args) }',
  // The one buffer is a Float32Array.
  reglBuffer:
    '(data) { buffer.bind(); buffer.dtype = GL_FLOAT$3; gl.bufferData(buffer.type, data, GL_STATIC_DRAW); return reglBuffer }',
  // A texture is RGBA bytes with no mipmaps, from a typed array or an element.
  reglTexture2D: `({ width = 1, height = 1, data = null, min, premultiplyAlpha = false } = {}) {
    const { target, format, type } = Object.assign(texture, { width, height, mipmask: 1 })
    Object.assign(reglTexture2D, { width, height })
    tempBind(texture)
    gl.pixelStorei(GL_UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiplyAlpha)
    gl.texImage2D(target, 0, format, ...(data?.nodeName ? [] : [width, height, 0]), format, type, data)
    const filter = min === 'linear' ? GL_LINEAR : GL_NEAREST
    setTexInfo({ minFilter: filter, magFilter: filter, wrapS: GL_CLAMP_TO_EDGE, wrapT: GL_CLAMP_TO_EDGE }, target)
    tempRestore()
    return reglTexture2D
  }`,
  // A framebuffer is one texture, with no depth or stencil.
  reglFramebuffer: `({ color }) {
    framebuffer.colorAttachments = [new FramebufferAttachment(GL_TEXTURE_2D$2, color)]
    color._texture.refCount++
    framebuffer.width = color.width
    framebuffer.height = color.height
    updateFramebuffer(framebuffer)
  }`,
  flattenNestedOptions: '(options) { return options }',
};

/** The full set of limits takes some thirty questions, several of which wait for the GPU. */
const LIMITS = `{ maxTextureUnits: gl.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS), maxAttributes: 8, maxColorAttachments: 1,
  maxTextureSize: gl.getParameter(gl.MAX_TEXTURE_SIZE), extensions: [] }`;

export function trim(factory) {
  return edit(factory, [
    ...UNUSED.map((name) => [functionSource(factory, name), `function ${name}() { throw Error('${name}') }`]),
    ...Object.entries(REDUCED).map(([name, rest]) => [
      functionSource(factory, name),
      `function ${name}${rest}`,
    ]),
    // A lost context is thrown away, never restored.
    ['canvas.addEventListener(CONTEXT_LOST_EVENT, handleContextLoss, false)', ''],
    ['canvas.addEventListener(CONTEXT_RESTORED_EVENT, handleContextRestored, false)', ''],
    ['wrapLimits(gl, extensions)', LIMITS],
    ['wrapRenderbuffers(gl, extensions, limits, stats$$1, config)', '{ clear() {} }'],
    ['var pool = createPool()', 'var pool'],
    ['pool.zero = createPool()', ''],
    ['gl.getParameter(GL_COMPRESSED_TEXTURE_FORMATS)', '[]'],
    // Uniforms are looked up by name instead, which spares a round trip to the GPU for each.
    ['info = gl.getActiveUniform(program, i)', 'break'],
    ['gl.getProgramParameter(program, GL_ACTIVE_UNIFORMS)', '0'],
    // These wait for the GPU too, and WebGL guarantees the one kind of framebuffer that is used.
    ['// headless-gl\n    gl.getError()', ''],
    ['gl.checkFramebufferStatus(GL_FRAMEBUFFER$1)', 'GL_FRAMEBUFFER_COMPLETE$1'],
  ]);
}
