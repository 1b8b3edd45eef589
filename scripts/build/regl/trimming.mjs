// regl is one closure, so a bundler can drop none of it. These edits state how little of it src/render uses, each by
// making some expression a constant, and the minifier then removes what cannot be reached.
import { edit, editAll, functionSource } from './source.mjs';

/** All that src/render ever passes to `regl.texture`, `regl.framebuffer` and `regl.read`. Others are ignored. */
const OPTIONS = 'width height data min mag premultiplyAlpha color depthStencil framebuffer'.split(' ');

/** Kinds of data that it never passes. It has only typed arrays, images, videos and canvases. */
const NEVER_TRUE = 'isNDArrayLike isNumericArray isRectArray isOffscreenCanvas isContext2D isBitmap'.split(
  ' ',
);

/** Calling one of these throws its name. */
const UNUSED = (
  'createTextureCube createCubeFBO createVAO createStream subdata subimage allocAttachment clear frame addListener ' +
  'handleRAF handleContextRestored restoreTextures restoreBuffers restoreFramebuffers restoreShaders'
).split(' ');

/** What is left of these does all that is asked of them. */
const REDUCED = {
  parseArgs: '(args) { return { gl: args.gl, pixelRatio: 1, onDone() {}, onDestroy() {} } }',
  createExtensionCache: '() { return { extensions: {} } }',
  wrapElementsState: '() { return { clear() {} } }',
  // Only the generated code read the name of a property, and it has been generated.
  toAccessorString: '() {}',
  flattenNestedOptions: '(options) { return options }',
};

/** The full set of limits takes some thirty questions, several of which wait for the GPU. */
const LIMITS = `{ maxTextureUnits: gl.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS), maxAttributes: 8, maxColorAttachments: 1,
  maxTextureSize: gl.getParameter(gl.MAX_TEXTURE_SIZE), extensions: [] }`;

export function trim(factory) {
  const edited = edit(factory, [
    ...UNUSED.map((name) => [functionSource(factory, name), `function ${name}() { throw Error('${name}') }`]),
    ...Object.entries(REDUCED).map(([name, rest]) => [
      functionSource(factory, name),
      `function ${name}${rest}`,
    ]),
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
  return editAll(edited, [
    [new RegExp(`'(?!(?:${OPTIONS.join('|')})')\\w+' in options`, 'g'), 'false'],
    [new RegExp(`\\b(?:${NEVER_TRUE.join('|')})\\(\\w+\\)`, 'g'), 'false'],
    [/Array\.isArray\((?:data|options|options\.mipmap|colorBuffer|args)\)/g, 'false'],
    [/\b(?:config\.profile|options\.copy|info\.compressed|info\.needsCopy|image\.needsFree(?=\)))/g, 'false'],
    // No extension is ever asked for.
    [/\bextensions\.(?!indexOf|length|push|slice|forEach)[a-z]+_\w+/g, '(void 0)'],
    // Nothing reads a texture's settings back by name.
    [/^ *(?:reglTexture2D\.\w+ = \w+Invert\[.*|var \w+Invert = \[\]\n(?:.*\n)+? *\}\))$/gm, ''],
  ]);
}
