// What we know of each engine. No other file asks which browser this is. Where no bug is named, we know of none.
//
// These workarounds do no harm elsewhere, so every engine gets them. They stand where they act, most in hosts/browser:
// - Chromium lets an SVG with <foreignObject> be read only from `data:`: sources/readable.ts, https://crbug.com/294129
// - Chromium's WebGL refuses a file that has lost its end: surfaces/gpu/surface.ts
// - Chromium leaves custom properties out of a CSS animation's keyframes: page/animations.ts
// - Firefox counts a block that overflows when it balances columns: components/parts.css
// - Firefox hands out each decoded frame once: sources/image-frames.ts
// - Firefox will not send a captured canvas to a worker, so none is captured before it has a picture: sources/canvas.ts
// - WebKit counts a lost context until it is collected: runtime/context-pool.ts, https://webkit.org/b/218305
// - WebKit breaks a line at a float, and paints a GPU canvas over a plain one: components/parts.css
// - WebKit cuts the overlay in two at the foot of a column: page/aligner.ts
// - WebKit keeps an animation that has a timeline, and misses a change of keyframes: page/style-override.ts
// - WebKit starts a filter's coordinates at the nearest box with a transform: components/html.css
// - WebKitGTK spoils a framebuffer that is left bound: surfaces/gpu/layer.ts
// - iOS gives no canvas past 4096×4096 pixels: dom/canvas.ts

/** `safari` is every browser on an iPhone too. `gtk` is WebKit on any system but Apple's. */
type Engine = 'chromium' | 'android' | 'firefox' | 'safari' | 'gtk';

const CHROMIUM: Engine[] = ['chromium', 'android'];
const WEBKIT: Engine[] = ['safari', 'gtk'];

const QUIRKS = {
  /** Its compositor ignores `image-rendering` on a canvas. Safari's honours it. https://webkit.org/b/323260 */
  blursEnlargedCanvas: ['gtk'],
  /** A video frame that takes too long to convert is clear, with no error. https://webkit.org/b/309377 */
  givesClearVideoFrames: ['gtk'],
  /** `requestVideoFrameCallback` may never fire. */
  withholdsFrameCallbacks: ['gtk'],
  /** A canvas goes to WebGL through the CPU, while a video stays on the GPU. https://webkit.org/b/315417 */
  uploadsCanvasByCpu: ['safari'],
  /** A file that has lost its end draws nothing, and crashes WebGL. */
  givesUpOnCutFiles: WEBKIT,
  /** A canvas draws nothing of a picture while another thread decodes it. https://github.com/WebKit/WebKit/pull/29074 */
  skipsDecodingPictures: WEBKIT,
  /** When an element inherits a new colour or visibility, its animated values pass for the author's. */
  mistakesAnimatedStyles: WEBKIT,
  /** Before Safari 18.2, an unregistered property's transition starts again without end. https://webkit.org/b/279012 */
  loopedTransitions: WEBKIT,
  /** A Media Source goes idle, as a file does. https://github.com/WebKit/WebKit/pull/11860 */
  idlesMediaSource: WEBKIT,
  /** A filter is worked out for all of its region, painted or not. */
  fillsFilterRegion: WEBKIT,
  /** In a filter, an area that ends within a pixel is blurred, where others round it. */
  blursPartPixels: WEBKIT,
  /** A change within a filter does not repaint the HTML that uses it. */
  missesFilterChanges: WEBKIT,

  /** Every animation of a timeline is visited in every frame, finished or not. */
  visitsFinishedAnimations: CHROMIUM,
  /** A single background image is stretched from a box's true size to whole pixels, which makes some cells uneven. */
  stretchesBackgrounds: CHROMIUM,
  /** The software compositor cuts a hole in a WebGL canvas, in the wrong place, for anything opaque in front of it. */
  cutsHolesInSoftware: CHROMIUM,
  /** WebGL keeps its picture while an animation gives it `opacity: 0`. https://github.com/KhronosGroup/WebGL/issues/3615 */
  keepsVeiledPicture: CHROMIUM,
  /** `getContext()` reads its options even if there is a context already. https://github.com/whatwg/html/issues/3395 */
  alwaysReadsContextOptions: CHROMIUM,
  /** An HDR picture reaches WebGL with no tone mapping. https://github.com/KhronosGroup/WebGL/issues/3735 */
  uploadsHdrUnmapped: CHROMIUM,
  /** A playing video whose frames were read lately is paused when its page comes back from the cache. */
  pausesReadVideoOnBack: CHROMIUM,
  /** Without a GPU, up to 400 MB of the video frames that were drawn are kept. */
  keepsDrawnFrames: CHROMIUM,
  /** The area that `feTile` repeats is rounded inward to whole pixels, and every other area outward. */
  roundsTilesInward: CHROMIUM,
  /** Under a zoom or a transform, a filter's tiles and radii are rounded apart, which leaves gaps between cells. */
  leavesGapsWhenScaled: CHROMIUM,
  /** A page has eight WebGL contexts, where others have sixteen: `max_active_webgl_contexts` in its source. */
  hasEightContexts: ['android'],

  /** WebGL ignores a video's rotation. https://bugzil.la/1593790 is the same fault in bitmaps. */
  uploadsVideoUnrotated: ['firefox'],
  /** A picture's colour times its alpha is rounded up on a 2D canvas, and down for WebGL. */
  premultipliesTwoWays: ['firefox'],
  /** It prints a copy of the page, and tells no script of that layout. https://bugzil.la/774398 */
  printsUnseenCopy: ['firefox'],
  /** A kernel of `feConvolveMatrix` steps by CSS pixels, where others step by the device's. */
  convolvesCssPixels: ['firefox'],
  /** The radius of `feMorphology` is rounded up to whole pixels. */
  roundsRadiusUp: ['firefox'],
  /** A WebGL canvas's stream may begin with a blank frame. https://github.com/w3c/mediacapture-fromelement/pull/11 */
  startsStreamBlank: ['firefox', 'gtk'],
} satisfies Record<string, Engine[]>;

function engine(): Engine {
  const { vendor, platform, userAgent } = navigator;
  if (vendor.startsWith('Apple') || userAgent.includes('CriOS'))
    return /^(Mac|iP)/.test(platform) ? 'safari' : 'gtk';
  // A phone that asks for the desktop site names only its processor.
  if (vendor.startsWith('Google'))
    return /Android|Linux a/.test(userAgent + platform) ? 'android' : 'chromium';
  return 'firefox';
}

export const hasQuirk = (name: keyof typeof QUIRKS): boolean => (QUIRKS[name] as Engine[]).includes(engine());
