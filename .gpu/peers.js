// bench/node_modules/@paper-design/shaders/dist/vertex-shader.js
var vertexShaderSource = `#version 300 es
precision mediump float;

layout(location = 0) in vec4 a_position;

uniform vec2 u_resolution;
uniform float u_pixelRatio;
uniform float u_imageAspectRatio;
uniform float u_originX;
uniform float u_originY;
uniform float u_worldWidth;
uniform float u_worldHeight;
uniform float u_fit;
uniform float u_scale;
uniform float u_rotation;
uniform float u_offsetX;
uniform float u_offsetY;

out vec2 v_objectUV;
out vec2 v_objectBoxSize;
out vec2 v_responsiveUV;
out vec2 v_responsiveBoxGivenSize;
out vec2 v_patternUV;
out vec2 v_patternBoxSize;
out vec2 v_imageUV;

vec3 getBoxSize(float boxRatio, vec2 givenBoxSize) {
  vec2 box = vec2(0.);
  // fit = none
  box.x = boxRatio * min(givenBoxSize.x / boxRatio, givenBoxSize.y);
  float noFitBoxWidth = box.x;
  if (u_fit == 1.) { // fit = contain
    box.x = boxRatio * min(u_resolution.x / boxRatio, u_resolution.y);
  } else if (u_fit == 2.) { // fit = cover
    box.x = boxRatio * max(u_resolution.x / boxRatio, u_resolution.y);
  }
  box.y = box.x / boxRatio;
  return vec3(box, noFitBoxWidth);
}

void main() {
  gl_Position = a_position;

  vec2 uv = gl_Position.xy * .5;
  vec2 boxOrigin = vec2(.5 - u_originX, u_originY - .5);
  vec2 givenBoxSize = vec2(u_worldWidth, u_worldHeight);
  givenBoxSize = max(givenBoxSize, vec2(1.)) * u_pixelRatio;
  float r = u_rotation * 3.14159265358979323846 / 180.;
  mat2 graphicRotation = mat2(cos(r), sin(r), -sin(r), cos(r));
  vec2 graphicOffset = vec2(-u_offsetX, u_offsetY);


  // ===================================================

  float fixedRatio = 1.;
  vec2 fixedRatioBoxGivenSize = vec2(
  (u_worldWidth == 0.) ? u_resolution.x : givenBoxSize.x,
  (u_worldHeight == 0.) ? u_resolution.y : givenBoxSize.y
  );

  v_objectBoxSize = getBoxSize(fixedRatio, fixedRatioBoxGivenSize).xy;
  vec2 objectWorldScale = u_resolution.xy / v_objectBoxSize;

  v_objectUV = uv;
  v_objectUV *= objectWorldScale;
  v_objectUV += boxOrigin * (objectWorldScale - 1.);
  v_objectUV += graphicOffset;
  v_objectUV /= u_scale;
  v_objectUV = graphicRotation * v_objectUV;

  // ===================================================

  v_responsiveBoxGivenSize = vec2(
  (u_worldWidth == 0.) ? u_resolution.x : givenBoxSize.x,
  (u_worldHeight == 0.) ? u_resolution.y : givenBoxSize.y
  );
  float responsiveRatio = v_responsiveBoxGivenSize.x / v_responsiveBoxGivenSize.y;
  vec2 responsiveBoxSize = getBoxSize(responsiveRatio, v_responsiveBoxGivenSize).xy;
  vec2 responsiveBoxScale = u_resolution.xy / responsiveBoxSize;

  #ifdef ADD_HELPERS
  v_responsiveHelperBox = uv;
  v_responsiveHelperBox *= responsiveBoxScale;
  v_responsiveHelperBox += boxOrigin * (responsiveBoxScale - 1.);
  #endif

  v_responsiveUV = uv;
  v_responsiveUV *= responsiveBoxScale;
  v_responsiveUV += boxOrigin * (responsiveBoxScale - 1.);
  v_responsiveUV += graphicOffset;
  v_responsiveUV /= u_scale;
  v_responsiveUV.x *= responsiveRatio;
  v_responsiveUV = graphicRotation * v_responsiveUV;
  v_responsiveUV.x /= responsiveRatio;

  // ===================================================

  float patternBoxRatio = givenBoxSize.x / givenBoxSize.y;
  vec2 patternBoxGivenSize = vec2(
  (u_worldWidth == 0.) ? u_resolution.x : givenBoxSize.x,
  (u_worldHeight == 0.) ? u_resolution.y : givenBoxSize.y
  );
  patternBoxRatio = patternBoxGivenSize.x / patternBoxGivenSize.y;

  vec3 boxSizeData = getBoxSize(patternBoxRatio, patternBoxGivenSize);
  v_patternBoxSize = boxSizeData.xy;
  float patternBoxNoFitBoxWidth = boxSizeData.z;
  vec2 patternBoxScale = u_resolution.xy / v_patternBoxSize;

  v_patternUV = uv;
  v_patternUV += graphicOffset / patternBoxScale;
  v_patternUV += boxOrigin;
  v_patternUV -= boxOrigin / patternBoxScale;
  v_patternUV *= u_resolution.xy;
  v_patternUV /= u_pixelRatio;
  if (u_fit > 0.) {
    v_patternUV *= (patternBoxNoFitBoxWidth / v_patternBoxSize.x);
  }
  v_patternUV /= u_scale;
  v_patternUV = graphicRotation * v_patternUV;
  v_patternUV += boxOrigin / patternBoxScale;
  v_patternUV -= boxOrigin;
  // x100 is a default multiplier between vertex and fragmant shaders
  // we use it to avoid UV presision issues
  v_patternUV *= .01;

  // ===================================================

  vec2 imageBoxSize;
  if (u_fit == 1.) { // contain
    imageBoxSize.x = min(u_resolution.x / u_imageAspectRatio, u_resolution.y) * u_imageAspectRatio;
  } else if (u_fit == 2.) { // cover
    imageBoxSize.x = max(u_resolution.x / u_imageAspectRatio, u_resolution.y) * u_imageAspectRatio;
  } else {
    imageBoxSize.x = min(10.0, 10.0 / u_imageAspectRatio * u_imageAspectRatio);
  }
  imageBoxSize.y = imageBoxSize.x / u_imageAspectRatio;
  vec2 imageBoxScale = u_resolution.xy / imageBoxSize;

  v_imageUV = uv;
  v_imageUV *= imageBoxScale;
  v_imageUV += boxOrigin * (imageBoxScale - 1.);
  v_imageUV += graphicOffset;
  v_imageUV /= u_scale;
  v_imageUV.x *= u_imageAspectRatio;
  v_imageUV = graphicRotation * v_imageUV;
  v_imageUV.x /= u_imageAspectRatio;

  v_imageUV += .5;
  v_imageUV.y = 1. - v_imageUV.y;
}`;

// bench/node_modules/@paper-design/shaders/dist/shader-mount.js
var DEFAULT_MAX_PIXEL_COUNT = 1920 * 1080 * 4;
var ShaderMount = class {
  parentElement;
  canvasElement;
  gl;
  program = null;
  uniformLocations = {};
  /** The fragment shader that we are using */
  fragmentShader;
  /** Stores the RAF for the render loop */
  rafId = null;
  /** Time of the last rendered frame */
  lastRenderTime = 0;
  /** Total time that we have played any animation, passed as a uniform to the shader for time-based VFX */
  currentFrame = 0;
  /** The speed that we progress through animation time (multiplies by delta time every update). Allows negatives to play in reverse. If set to 0, rAF will stop entirely so static shaders have no recurring performance costs */
  speed = 0;
  /** Actual speed used that accounts for visibility: we pause the shader if the tab is hidden or the element out of the viewport */
  currentSpeed = 0;
  /** Uniforms that are provided by the user for the specific shader being mounted (not including uniforms that this Mount adds, like time and resolution) */
  providedUniforms;
  /** Names of the uniforms that should have mipmaps generated for them */
  mipmaps = [];
  /** Just a sanity check to make sure frames don't run after we're disposed */
  hasBeenDisposed = false;
  /** If the resolution of the canvas has changed since the last render */
  resolutionChanged = true;
  /** Store textures that are provided by the user */
  textures = /* @__PURE__ */ new Map();
  minPixelRatio;
  maxPixelCount;
  isSafari = isSafari();
  uniformCache = {};
  textureUnitMap = /* @__PURE__ */ new Map();
  ownerDocument;
  constructor(parentElement, fragmentShader, uniforms, webGlContextAttributes, speed = 0, frame = 0, minPixelRatio = 2, maxPixelCount = DEFAULT_MAX_PIXEL_COUNT, mipmaps = []) {
    if (parentElement?.nodeType === 1) {
      this.parentElement = parentElement;
    } else {
      throw new Error("Paper Shaders: parent element must be an HTMLElement");
    }
    this.ownerDocument = parentElement.ownerDocument;
    if (!this.ownerDocument.querySelector("style[data-paper-shader]")) {
      const styleElement = this.ownerDocument.createElement("style");
      styleElement.innerHTML = defaultStyle;
      styleElement.setAttribute("data-paper-shader", "");
      this.ownerDocument.head.prepend(styleElement);
    }
    const canvasElement = this.ownerDocument.createElement("canvas");
    this.canvasElement = canvasElement;
    this.parentElement.prepend(canvasElement);
    this.fragmentShader = fragmentShader;
    this.providedUniforms = uniforms;
    this.mipmaps = mipmaps;
    this.currentFrame = frame;
    this.minPixelRatio = minPixelRatio;
    this.maxPixelCount = maxPixelCount;
    const gl = canvasElement.getContext("webgl2", webGlContextAttributes);
    if (!gl) {
      throw new Error("Paper Shaders: WebGL is not supported in this browser");
    }
    this.gl = gl;
    this.initProgram();
    this.setupPositionAttribute();
    this.setupUniforms();
    this.setUniformValues(this.providedUniforms);
    this.setupResizeObserver();
    visualViewport?.addEventListener("resize", this.handleVisualViewportChange);
    this.setupIntersectionObserver();
    this.setSpeed(speed);
    this.parentElement.setAttribute("data-paper-shader", "");
    this.parentElement.paperShaderMount = this;
    this.ownerDocument.addEventListener("visibilitychange", this.handleDocumentVisibilityChange);
  }
  initProgram = () => {
    const program = createProgram(this.gl, vertexShaderSource, this.fragmentShader);
    if (!program) return;
    this.program = program;
  };
  setupPositionAttribute = () => {
    const positionAttributeLocation = this.gl.getAttribLocation(this.program, "a_position");
    const positionBuffer = this.gl.createBuffer();
    this.gl.bindBuffer(this.gl.ARRAY_BUFFER, positionBuffer);
    const positions = [-1, -1, 1, -1, -1, 1, -1, 1, 1, -1, 1, 1];
    this.gl.bufferData(this.gl.ARRAY_BUFFER, new Float32Array(positions), this.gl.STATIC_DRAW);
    this.gl.enableVertexAttribArray(positionAttributeLocation);
    this.gl.vertexAttribPointer(positionAttributeLocation, 2, this.gl.FLOAT, false, 0, 0);
  };
  setupUniforms = () => {
    const uniformLocations = {
      u_time: this.gl.getUniformLocation(this.program, "u_time"),
      u_pixelRatio: this.gl.getUniformLocation(this.program, "u_pixelRatio"),
      u_resolution: this.gl.getUniformLocation(this.program, "u_resolution")
    };
    Object.entries(this.providedUniforms).forEach(([key, value]) => {
      uniformLocations[key] = this.gl.getUniformLocation(this.program, key);
      if (value instanceof HTMLImageElement) {
        const aspectRatioUniformName = `${key}AspectRatio`;
        uniformLocations[aspectRatioUniformName] = this.gl.getUniformLocation(this.program, aspectRatioUniformName);
      }
    });
    this.uniformLocations = uniformLocations;
  };
  /**
   * The scale that we should render at.
   * - Used to target 2x rendering even on 1x screens for better antialiasing
   * - Prevents the virtual resolution from going beyond the maximum resolution
   * - Accounts for the page zoom level so we render in physical device pixels rather than CSS pixels
   */
  renderScale = 1;
  parentWidth = 0;
  parentHeight = 0;
  parentDevicePixelWidth = 0;
  parentDevicePixelHeight = 0;
  devicePixelsSupported = false;
  intersectionObserver = null;
  isInViewport = true;
  resizeObserver = null;
  setupResizeObserver = () => {
    this.resizeObserver = new ResizeObserver(([entry]) => {
      if (entry?.borderBoxSize[0]) {
        const physicalPixelSize = entry.devicePixelContentBoxSize?.[0];
        if (physicalPixelSize !== void 0) {
          this.devicePixelsSupported = true;
          this.parentDevicePixelWidth = physicalPixelSize.inlineSize;
          this.parentDevicePixelHeight = physicalPixelSize.blockSize;
        }
        this.parentWidth = entry.borderBoxSize[0].inlineSize;
        this.parentHeight = entry.borderBoxSize[0].blockSize;
      }
      this.handleResize();
    });
    this.resizeObserver.observe(this.parentElement);
  };
  setupIntersectionObserver = () => {
    const view = this.ownerDocument.defaultView;
    if (!view?.IntersectionObserver) return;
    this.intersectionObserver = new view.IntersectionObserver(([entry]) => {
      this.isInViewport = entry?.isIntersecting ?? true;
      this.updateCurrentSpeed();
    });
    this.intersectionObserver.observe(this.parentElement);
  };
  // Visual viewport resize handler, mainly used to react to browser zoom changes.
  // Resize observer by itself does not react to pinch zoom, and although it usually
  // reacts to classic browser zoom, it's not guaranteed in edge cases.
  // Since timing between visual viewport changes and resize observer is complex
  // and because we'd like to know the device pixel sizes of elements, we just restart
  // the observer to get a guaranteed fresh callback regardless if it would have triggered or not.
  handleVisualViewportChange = () => {
    this.resizeObserver?.disconnect();
    this.setupResizeObserver();
  };
  /** Resize handler for when the container div changes size or the max pixel count changes and we want to resize our canvas to match */
  handleResize = () => {
    let targetPixelWidth = 0;
    let targetPixelHeight = 0;
    const dpr = Math.max(1, window.devicePixelRatio);
    const pinchZoom = visualViewport?.scale ?? 1;
    if (this.devicePixelsSupported) {
      const scaleToMeetMinPixelRatio = Math.max(1, this.minPixelRatio / dpr);
      targetPixelWidth = this.parentDevicePixelWidth * scaleToMeetMinPixelRatio * pinchZoom;
      targetPixelHeight = this.parentDevicePixelHeight * scaleToMeetMinPixelRatio * pinchZoom;
    } else {
      let targetRenderScale = Math.max(dpr, this.minPixelRatio) * pinchZoom;
      if (this.isSafari) {
        const zoomLevel = bestGuessBrowserZoom(this.ownerDocument);
        targetRenderScale *= Math.max(1, zoomLevel);
      }
      targetPixelWidth = Math.round(this.parentWidth) * targetRenderScale;
      targetPixelHeight = Math.round(this.parentHeight) * targetRenderScale;
    }
    const maxPixelCountHeadroom = Math.sqrt(this.maxPixelCount) / Math.sqrt(targetPixelWidth * targetPixelHeight);
    const scaleToMeetMaxPixelCount = Math.min(1, maxPixelCountHeadroom);
    const newWidth = Math.round(targetPixelWidth * scaleToMeetMaxPixelCount);
    const newHeight = Math.round(targetPixelHeight * scaleToMeetMaxPixelCount);
    const newRenderScale = newWidth / Math.round(this.parentWidth);
    if (this.canvasElement.width !== newWidth || this.canvasElement.height !== newHeight || this.renderScale !== newRenderScale) {
      this.renderScale = newRenderScale;
      this.canvasElement.width = newWidth;
      this.canvasElement.height = newHeight;
      this.resolutionChanged = true;
      this.gl.viewport(0, 0, this.gl.canvas.width, this.gl.canvas.height);
      this.render(performance.now());
    }
  };
  render = (currentTime) => {
    if (this.hasBeenDisposed) return;
    if (this.program === null) {
      console.warn("Tried to render before program or gl was initialized");
      return;
    }
    const dt = currentTime - this.lastRenderTime;
    this.lastRenderTime = currentTime;
    if (this.currentSpeed !== 0) {
      this.currentFrame += dt * this.currentSpeed;
    }
    this.gl.clear(this.gl.COLOR_BUFFER_BIT);
    this.gl.useProgram(this.program);
    this.gl.uniform1f(this.uniformLocations.u_time, this.currentFrame * 1e-3);
    if (this.resolutionChanged) {
      this.gl.uniform2f(this.uniformLocations.u_resolution, this.gl.canvas.width, this.gl.canvas.height);
      this.gl.uniform1f(this.uniformLocations.u_pixelRatio, this.renderScale);
      this.resolutionChanged = false;
    }
    this.gl.drawArrays(this.gl.TRIANGLES, 0, 6);
    if (this.currentSpeed !== 0) {
      this.requestRender();
    } else {
      this.rafId = null;
    }
  };
  requestRender = () => {
    if (this.rafId !== null) {
      cancelAnimationFrame(this.rafId);
    }
    this.rafId = requestAnimationFrame(this.render);
  };
  /** Creates a texture from an image and sets it into a uniform value */
  setTextureUniform = (uniformName, image2) => {
    if (!image2.complete || image2.naturalWidth === 0) {
      throw new Error(`Paper Shaders: image for uniform ${uniformName} must be fully loaded`);
    }
    const existingTexture = this.textures.get(uniformName);
    if (existingTexture) {
      this.gl.deleteTexture(existingTexture);
    }
    if (!this.textureUnitMap.has(uniformName)) {
      this.textureUnitMap.set(uniformName, this.textureUnitMap.size);
    }
    const textureUnit = this.textureUnitMap.get(uniformName);
    this.gl.activeTexture(this.gl.TEXTURE0 + textureUnit);
    const texture = this.gl.createTexture();
    this.gl.bindTexture(this.gl.TEXTURE_2D, texture);
    this.gl.texParameteri(this.gl.TEXTURE_2D, this.gl.TEXTURE_WRAP_S, this.gl.CLAMP_TO_EDGE);
    this.gl.texParameteri(this.gl.TEXTURE_2D, this.gl.TEXTURE_WRAP_T, this.gl.CLAMP_TO_EDGE);
    this.gl.texParameteri(this.gl.TEXTURE_2D, this.gl.TEXTURE_MIN_FILTER, this.gl.LINEAR);
    this.gl.texParameteri(this.gl.TEXTURE_2D, this.gl.TEXTURE_MAG_FILTER, this.gl.LINEAR);
    this.gl.texImage2D(this.gl.TEXTURE_2D, 0, this.gl.RGBA, this.gl.RGBA, this.gl.UNSIGNED_BYTE, image2);
    if (this.mipmaps.includes(uniformName)) {
      this.gl.generateMipmap(this.gl.TEXTURE_2D);
      this.gl.texParameteri(this.gl.TEXTURE_2D, this.gl.TEXTURE_MIN_FILTER, this.gl.LINEAR_MIPMAP_LINEAR);
    }
    const error = this.gl.getError();
    if (error !== this.gl.NO_ERROR || texture === null) {
      console.error("Paper Shaders: WebGL error when uploading texture:", error);
      return;
    }
    this.textures.set(uniformName, texture);
    const location2 = this.uniformLocations[uniformName];
    if (location2) {
      this.gl.uniform1i(location2, textureUnit);
      const aspectRatioUniformName = `${uniformName}AspectRatio`;
      const aspectRatioLocation = this.uniformLocations[aspectRatioUniformName];
      if (aspectRatioLocation) {
        const aspectRatio = image2.naturalWidth / image2.naturalHeight;
        this.gl.uniform1f(aspectRatioLocation, aspectRatio);
      }
    }
  };
  /** Utility: recursive equality test for all the uniforms */
  areUniformValuesEqual = (a, b) => {
    if (a === b) return true;
    if (Array.isArray(a) && Array.isArray(b) && a.length === b.length) {
      return a.every((val, i) => this.areUniformValuesEqual(val, b[i]));
    }
    return false;
  };
  /** Sets the provided uniform values into the WebGL program, can be a partial list of uniforms that have changed */
  setUniformValues = (updatedUniforms) => {
    this.gl.useProgram(this.program);
    Object.entries(updatedUniforms).forEach(([key, value]) => {
      let cacheValue = value;
      if (value instanceof HTMLImageElement) {
        cacheValue = `${value.src.slice(0, 200)}|${value.naturalWidth}x${value.naturalHeight}`;
      }
      if (this.areUniformValuesEqual(this.uniformCache[key], cacheValue)) return;
      this.uniformCache[key] = cacheValue;
      const location2 = this.uniformLocations[key];
      if (!location2) {
        console.warn(`Uniform location for ${key} not found`);
        return;
      }
      if (value instanceof HTMLImageElement) {
        this.setTextureUniform(key, value);
      } else if (Array.isArray(value)) {
        let flatArray = null;
        let valueLength = null;
        if (value[0] !== void 0 && Array.isArray(value[0])) {
          const firstChildLength = value[0].length;
          if (value.every((arr) => arr.length === firstChildLength)) {
            flatArray = value.flat();
            valueLength = firstChildLength;
          } else {
            console.warn(`All child arrays must be the same length for ${key}`);
            return;
          }
        } else {
          flatArray = value;
          valueLength = flatArray.length;
        }
        switch (valueLength) {
          case 2:
            this.gl.uniform2fv(location2, flatArray);
            break;
          case 3:
            this.gl.uniform3fv(location2, flatArray);
            break;
          case 4:
            this.gl.uniform4fv(location2, flatArray);
            break;
          case 9:
            this.gl.uniformMatrix3fv(location2, false, flatArray);
            break;
          case 16:
            this.gl.uniformMatrix4fv(location2, false, flatArray);
            break;
          default:
            console.warn(`Unsupported uniform array length: ${valueLength}`);
        }
      } else if (typeof value === "number") {
        this.gl.uniform1f(location2, value);
      } else if (typeof value === "boolean") {
        this.gl.uniform1i(location2, value ? 1 : 0);
      } else {
        console.warn(`Unsupported uniform type for ${key}: ${typeof value}`);
      }
    });
  };
  /** Gets the current total animation time from 0ms */
  getCurrentFrame = () => {
    return this.currentFrame;
  };
  /** Set a frame to get a deterministic result, frames are literally just milliseconds from zero since the animation started */
  setFrame = (newFrame) => {
    this.currentFrame = newFrame;
    this.lastRenderTime = performance.now();
    this.render(performance.now());
  };
  /** Set an animation speed (or 0 to stop animation) */
  setSpeed = (newSpeed = 1) => {
    this.speed = newSpeed;
    this.updateCurrentSpeed();
  };
  /** Apply the target speed, pausing (0) while the tab is hidden or the element is out of the viewport */
  updateCurrentSpeed = () => {
    this.setCurrentSpeed(this.ownerDocument.hidden || !this.isInViewport ? 0 : this.speed);
  };
  setCurrentSpeed = (newSpeed) => {
    this.currentSpeed = newSpeed;
    if (this.rafId === null && newSpeed !== 0) {
      this.lastRenderTime = performance.now();
      this.rafId = requestAnimationFrame(this.render);
    }
    if (this.rafId !== null && newSpeed === 0) {
      cancelAnimationFrame(this.rafId);
      this.rafId = null;
    }
  };
  /** Set the maximum pixel count for the shader, this will limit the number of pixels that will be rendered */
  setMaxPixelCount = (newMaxPixelCount = DEFAULT_MAX_PIXEL_COUNT) => {
    this.maxPixelCount = newMaxPixelCount;
    this.handleResize();
  };
  /** Set the minimum pixel ratio for the shader */
  setMinPixelRatio = (newMinPixelRatio = 2) => {
    this.minPixelRatio = newMinPixelRatio;
    this.handleResize();
  };
  /** Update the uniforms that are provided by the outside shader, can be a partial set with only the uniforms that have changed */
  setUniforms = (newUniforms) => {
    this.setUniformValues(newUniforms);
    this.providedUniforms = { ...this.providedUniforms, ...newUniforms };
    this.render(performance.now());
  };
  handleDocumentVisibilityChange = () => {
    this.updateCurrentSpeed();
  };
  /** Dispose of the shader mount, cleaning up all of the WebGL resources */
  dispose = () => {
    this.hasBeenDisposed = true;
    if (this.rafId !== null) {
      cancelAnimationFrame(this.rafId);
      this.rafId = null;
    }
    if (this.gl && this.program) {
      this.textures.forEach((texture) => {
        this.gl.deleteTexture(texture);
      });
      this.textures.clear();
      this.gl.deleteProgram(this.program);
      this.program = null;
      this.gl.bindBuffer(this.gl.ARRAY_BUFFER, null);
      this.gl.bindBuffer(this.gl.ELEMENT_ARRAY_BUFFER, null);
      this.gl.bindRenderbuffer(this.gl.RENDERBUFFER, null);
      this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, null);
      this.gl.getError();
    }
    if (this.resizeObserver) {
      this.resizeObserver.disconnect();
      this.resizeObserver = null;
    }
    if (this.intersectionObserver) {
      this.intersectionObserver.disconnect();
      this.intersectionObserver = null;
    }
    visualViewport?.removeEventListener("resize", this.handleVisualViewportChange);
    this.ownerDocument.removeEventListener("visibilitychange", this.handleDocumentVisibilityChange);
    this.uniformLocations = {};
    this.canvasElement.remove();
    delete this.parentElement.paperShaderMount;
  };
};
function createShader(gl, type, source) {
  const shader = gl.createShader(type);
  if (!shader) return null;
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) {
    console.error("An error occurred compiling the shaders: " + gl.getShaderInfoLog(shader));
    gl.deleteShader(shader);
    return null;
  }
  return shader;
}
function createProgram(gl, vertexShaderSource2, fragmentShaderSource) {
  const format = gl.getShaderPrecisionFormat(gl.FRAGMENT_SHADER, gl.MEDIUM_FLOAT);
  const precision = format ? format.precision : null;
  if (precision && precision < 23) {
    vertexShaderSource2 = vertexShaderSource2.replace(/precision\s+(lowp|mediump)\s+float;/g, "precision highp float;");
    fragmentShaderSource = fragmentShaderSource.replace(/precision\s+(lowp|mediump)\s+float/g, "precision highp float").replace(/\b(uniform|varying|attribute)\s+(lowp|mediump)\s+(\w+)/g, "$1 highp $3");
  }
  const vertexShader = createShader(gl, gl.VERTEX_SHADER, vertexShaderSource2);
  const fragmentShader = createShader(gl, gl.FRAGMENT_SHADER, fragmentShaderSource);
  if (!vertexShader || !fragmentShader) return null;
  const program = gl.createProgram();
  if (!program) return null;
  gl.attachShader(program, vertexShader);
  gl.attachShader(program, fragmentShader);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    console.error("Unable to initialize the shader program: " + gl.getProgramInfoLog(program));
    gl.deleteProgram(program);
    gl.deleteShader(vertexShader);
    gl.deleteShader(fragmentShader);
    return null;
  }
  gl.detachShader(program, vertexShader);
  gl.detachShader(program, fragmentShader);
  gl.deleteShader(vertexShader);
  gl.deleteShader(fragmentShader);
  return program;
}
var defaultStyle = `@layer paper-shaders {
  :where([data-paper-shader]) {
    isolation: isolate;
    position: relative;

    & canvas {
      contain: strict;
      display: block;
      position: absolute;
      inset: 0;
      z-index: -1;
      width: 100%;
      height: 100%;
      border-radius: inherit;
      corner-shape: inherit;
    }
  }
}`;
function isPaperShaderElement(element) {
  return "paperShaderMount" in element;
}
function isSafari() {
  const ua = navigator.userAgent.toLowerCase();
  return ua.includes("safari") && !ua.includes("chrome") && !ua.includes("android");
}
function bestGuessBrowserZoom(doc) {
  const viewportScale = visualViewport?.scale ?? 1;
  const viewportWidth = visualViewport?.width ?? window.innerWidth;
  const scrollbarWidth = window.innerWidth - doc.documentElement.clientWidth;
  const innerWidth = viewportScale * viewportWidth + scrollbarWidth;
  const ratio = outerWidth / innerWidth;
  const zoomPercentageRounded = Math.round(100 * ratio);
  if (zoomPercentageRounded % 5 === 0) {
    return zoomPercentageRounded / 100;
  }
  if (zoomPercentageRounded === 33) {
    return 1 / 3;
  }
  if (zoomPercentageRounded === 67) {
    return 2 / 3;
  }
  if (zoomPercentageRounded === 133) {
    return 4 / 3;
  }
  return ratio;
}

// bench/node_modules/@paper-design/shaders/dist/shader-sizing.js
var defaultObjectSizing = {
  fit: "contain",
  scale: 1,
  rotation: 0,
  offsetX: 0,
  offsetY: 0,
  originX: 0.5,
  originY: 0.5,
  worldWidth: 0,
  worldHeight: 0
};
var defaultPatternSizing = {
  fit: "none",
  scale: 1,
  rotation: 0,
  offsetX: 0,
  offsetY: 0,
  originX: 0.5,
  originY: 0.5,
  worldWidth: 0,
  worldHeight: 0
};
var ShaderFitOptions = {
  none: 0,
  contain: 1,
  cover: 2
};

// bench/node_modules/@paper-design/shaders/dist/shader-utils.js
var declarePI = `
#define TWO_PI 6.28318530718
#define PI 3.14159265358979323846
`;
var rotation2 = `
vec2 rotate(vec2 uv, float th) {
  return mat2(cos(th), sin(th), -sin(th), cos(th)) * uv;
}
`;
var proceduralHash11 = `
  float hash11(float p) {
    p = fract(p * 0.3183099) + 0.1;
    p *= p + 19.19;
    return fract(p * p);
  }
`;
var proceduralHash21 = `
  float hash21(vec2 p) {
    p = fract(p * vec2(0.3183099, 0.3678794)) + 0.1;
    p += dot(p, p + 19.19);
    return fract(p.x * p.y);
  }
`;
var textureRandomizerR = `
  float randomR(vec2 p) {
    vec2 uv = floor(p) / 100. + .5;
    return texture(u_noiseTexture, fract(uv)).r;
  }
`;
var textureRandomizerGB = `
  vec2 randomGB(vec2 p) {
    vec2 uv = floor(p) / 100. + .5;
    return texture(u_noiseTexture, fract(uv)).gb;
  }
`;
var colorBandingFix = `
  color += 1. / 256. * (fract(sin(dot(.014 * gl_FragCoord.xy, vec2(12.9898, 78.233))) * 43758.5453123) - .5);
`;
var simplexNoise = `
vec3 permute(vec3 x) { return mod(((x * 34.0) + 1.0) * x, 289.0); }
float snoise(vec2 v) {
  const vec4 C = vec4(0.211324865405187, 0.366025403784439,
    -0.577350269189626, 0.024390243902439);
  vec2 i = floor(v + dot(v, C.yy));
  vec2 x0 = v - i + dot(i, C.xx);
  vec2 i1;
  i1 = (x0.x > x0.y) ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
  vec4 x12 = x0.xyxy + C.xxzz;
  x12.xy -= i1;
  i = mod(i, 289.0);
  vec3 p = permute(permute(i.y + vec3(0.0, i1.y, 1.0))
    + i.x + vec3(0.0, i1.x, 1.0));
  vec3 m = max(0.5 - vec3(dot(x0, x0), dot(x12.xy, x12.xy),
      dot(x12.zw, x12.zw)), 0.0);
  m = m * m;
  m = m * m;
  vec3 x = 2.0 * fract(p * C.www) - 1.0;
  vec3 h = abs(x) - 0.5;
  vec3 ox = floor(x + 0.5);
  vec3 a0 = x - ox;
  m *= 1.79284291400159 - 0.85373472095314 * (a0 * a0 + h * h);
  vec3 g;
  g.x = a0.x * x0.x + h.x * x0.y;
  g.yz = a0.yz * x12.xz + h.yz * x12.yw;
  return 130.0 * dot(m, g);
}
`;
var fiberNoise = `
float fiberRandom(vec2 p) {
  vec2 uv = floor(p) / 100.;
  return texture(u_noiseTexture, fract(uv)).b;
}

float fiberValueNoise(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  float a = fiberRandom(i);
  float b = fiberRandom(i + vec2(1.0, 0.0));
  float c = fiberRandom(i + vec2(0.0, 1.0));
  float d = fiberRandom(i + vec2(1.0, 1.0));
  vec2 u = f * f * (3.0 - 2.0 * f);
  float x1 = mix(a, b, u.x);
  float x2 = mix(c, d, u.x);
  return mix(x1, x2, u.y);
}

float fiberNoiseFbm(in vec2 n, vec2 seedOffset) {
  float total = 0.0, amplitude = 1.;
  for (int i = 0; i < 4; i++) {
    n = rotate(n, .7);
    total += fiberValueNoise(n + seedOffset) * amplitude;
    n *= 2.;
    amplitude *= 0.6;
  }
  return total;
}

float fiberNoise(vec2 uv, vec2 seedOffset) {
  float epsilon = 0.001;
  float n1 = fiberNoiseFbm(uv + vec2(epsilon, 0.0), seedOffset);
  float n2 = fiberNoiseFbm(uv - vec2(epsilon, 0.0), seedOffset);
  float n3 = fiberNoiseFbm(uv + vec2(0.0, epsilon), seedOffset);
  float n4 = fiberNoiseFbm(uv - vec2(0.0, epsilon), seedOffset);
  return length(vec2(n1 - n2, n3 - n4)) / (2.0 * epsilon);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/mesh-gradient.js
var meshGradientMeta = {
  maxColorCount: 10
};
var meshGradientFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;

uniform vec4 u_colors[${meshGradientMeta.maxColorCount}];
uniform float u_colorsCount;

uniform float u_distortion;
uniform float u_swirl;
uniform float u_grainMixer;
uniform float u_grainOverlay;

in vec2 v_objectUV;
out vec4 fragColor;

${declarePI}
${rotation2}
${proceduralHash21}

float valueNoise(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  float a = hash21(i);
  float b = hash21(i + vec2(1.0, 0.0));
  float c = hash21(i + vec2(0.0, 1.0));
  float d = hash21(i + vec2(1.0, 1.0));
  vec2 u = f * f * (3.0 - 2.0 * f);
  float x1 = mix(a, b, u.x);
  float x2 = mix(c, d, u.x);
  return mix(x1, x2, u.y);
}

float noise(vec2 n, vec2 seedOffset) {
  return valueNoise(n + seedOffset);
}

vec2 getPosition(int i, float t) {
  float a = float(i) * .37;
  float b = .6 + fract(float(i) / 3.) * .9;
  float c = .8 + fract(float(i + 1) / 4.);

  float x = sin(t * b + a);
  float y = cos(t * c + a * 1.5);

  return .5 + .5 * vec2(x, y);
}

void main() {
  vec2 uv = v_objectUV;
  uv += .5;
  vec2 grainUV = uv * 1000.;

  float grain = noise(grainUV, vec2(0.));
  float mixerGrain = .4 * u_grainMixer * (grain - .5);

  const float firstFrameOffset = 41.5;
  float t = .5 * (u_time + firstFrameOffset);

  float radius = smoothstep(0., 1., length(uv - .5));
  float center = 1. - radius;
  for (float i = 1.; i <= 2.; i++) {
    uv.x += u_distortion * center / i * sin(t + i * .4 * smoothstep(.0, 1., uv.y)) * cos(.2 * t + i * 2.4 * smoothstep(.0, 1., uv.y));
    uv.y += u_distortion * center / i * cos(t + i * 2. * smoothstep(.0, 1., uv.x));
  }

  vec2 uvRotated = uv;
  uvRotated -= vec2(.5);
  float angle = 3. * u_swirl * radius;
  uvRotated = rotate(uvRotated, -angle);
  uvRotated += vec2(.5);

  vec3 color = vec3(0.);
  float opacity = 0.;
  float totalWeight = 0.;

  for (int i = 0; i < ${meshGradientMeta.maxColorCount}; i++) {
    if (i >= int(u_colorsCount)) break;

    vec2 pos = getPosition(i, t) + mixerGrain;
    vec3 colorFraction = u_colors[i].rgb * u_colors[i].a;
    float opacityFraction = u_colors[i].a;

    float dist = length(uvRotated - pos);

    dist = pow(dist, 3.5);
    float weight = 1. / (dist + 1e-3);
    color += colorFraction * weight;
    opacity += opacityFraction * weight;
    totalWeight += weight;
  }

  color /= max(1e-4, totalWeight);
  opacity /= max(1e-4, totalWeight);

  float grainOverlay = valueNoise(rotate(grainUV, 1.) + vec2(3.));
  grainOverlay = mix(grainOverlay, valueNoise(rotate(grainUV, 2.) + vec2(-1.)), .5);
  grainOverlay = pow(grainOverlay, 1.3);

  float grainOverlayV = grainOverlay * 2. - 1.;
  vec3 grainOverlayColor = vec3(step(0., grainOverlayV));
  float grainOverlayStrength = u_grainOverlay * abs(grainOverlayV);
  grainOverlayStrength = pow(grainOverlayStrength, .8);
  color = mix(color, grainOverlayColor, .35 * grainOverlayStrength);

  opacity += .5 * grainOverlayStrength;
  opacity = clamp(opacity, 0., 1.);

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/smoke-ring.js
var smokeRingMeta = {
  maxColorCount: 10,
  maxNoiseIterations: 8
};
var smokeRingFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;

uniform sampler2D u_noiseTexture;

uniform vec4 u_colorBack;
uniform vec4 u_colors[${smokeRingMeta.maxColorCount}];
uniform float u_colorsCount;

uniform float u_thickness;
uniform float u_radius;
uniform float u_innerShape;
uniform float u_noiseScale;
uniform float u_noiseIterations;

in vec2 v_objectUV;

out vec4 fragColor;

${declarePI}
${textureRandomizerR}
float valueNoise(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  float a = randomR(i);
  float b = randomR(i + vec2(1.0, 0.0));
  float c = randomR(i + vec2(0.0, 1.0));
  float d = randomR(i + vec2(1.0, 1.0));
  vec2 u = f * f * (3.0 - 2.0 * f);
  float x1 = mix(a, b, u.x);
  float x2 = mix(c, d, u.x);
  return mix(x1, x2, u.y);
}
vec2 fbm(vec2 n0, vec2 n1) {
  vec2 total = vec2(0.0);
  float amplitude = .4;
  for (int i = 0; i < ${smokeRingMeta.maxNoiseIterations}; i++) {
    if (i >= int(u_noiseIterations)) break;
    total.x += valueNoise(n0) * amplitude;
    total.y += valueNoise(n1) * amplitude;
    n0 *= 1.99;
    n1 *= 1.99;
    amplitude *= 0.65;
  }
  return total;
}

float getNoise(vec2 uv, vec2 pUv, float t) {
  vec2 pUvLeft = pUv + .03 * t;
  float period = max(abs(u_noiseScale * TWO_PI), 1e-6);
  vec2 pUvRight = vec2(fract(pUv.x / period) * period, pUv.y) + .03 * t;
  vec2 noise = fbm(pUvLeft, pUvRight);
  return mix(noise.y, noise.x, smoothstep(-.25, .25, uv.x));
}

float getRingShape(vec2 uv) {
  float radius = u_radius;
  float thickness = u_thickness;

  float distance = length(uv);
  float ringValue = 1. - smoothstep(radius, radius + thickness, distance);
  ringValue *= smoothstep(radius - pow(u_innerShape, 3.) * thickness, radius, distance);

  return ringValue;
}

void main() {
  vec2 shape_uv = v_objectUV;

  float t = u_time;

  float cycleDuration = 3.;
  float period2 = 2.0 * cycleDuration;
  float localTime1 = fract((0.1 * t + cycleDuration) / period2) * period2;
  float localTime2 = fract((0.1 * t) / period2) * period2;
  float timeBlend = .5 + .5 * sin(.1 * t * PI / cycleDuration - .5 * PI);

  float atg = atan(shape_uv.y, shape_uv.x) + .001;
  float l = length(shape_uv);
  float radialOffset = .5 * l - inversesqrt(max(1e-4, l));
  vec2 polar_uv1 = vec2(atg, localTime1 - radialOffset) * u_noiseScale;
  vec2 polar_uv2 = vec2(atg, localTime2 - radialOffset) * u_noiseScale;
  
  float noise1 = getNoise(shape_uv, polar_uv1, t);
  float noise2 = getNoise(shape_uv, polar_uv2, t);

  float noise = mix(noise1, noise2, timeBlend);

  shape_uv *= (.8 + 1.2 * noise);

  float ringShape = getRingShape(shape_uv);

  float mixer = ringShape * ringShape * (u_colorsCount - 1.);
  int idxLast = int(u_colorsCount) - 1;
  vec4 gradient = u_colors[idxLast];
  gradient.rgb *= gradient.a;
  for (int i = ${smokeRingMeta.maxColorCount} - 2; i >= 0; i--) {
    float localT = clamp(mixer - float(idxLast - i - 1), 0., 1.);
    vec4 c = u_colors[i];
    c.rgb *= c.a;
    gradient = mix(gradient, c, localT);
  }

  vec3 color = gradient.rgb * ringShape;
  float opacity = gradient.a * ringShape;

  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  color = color + bgColor * (1. - opacity);
  opacity = opacity + u_colorBack.a * (1. - opacity);

  ${colorBandingFix}

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/neuro-noise.js
var neuroNoiseFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;
uniform vec2 u_resolution;
uniform float u_pixelRatio;

uniform vec4 u_colorFront;
uniform vec4 u_colorMid;
uniform vec4 u_colorBack;
uniform float u_brightness;
uniform float u_contrast;

in vec2 v_patternUV;

out vec4 fragColor;

${rotation2}

float neuroShape(vec2 uv, float t) {
  vec2 sine_acc = vec2(0.);
  vec2 res = vec2(0.);
  float scale = 8.;

  for (int j = 0; j < 15; j++) {
    uv = rotate(uv, 1.);
    sine_acc = rotate(sine_acc, 1.);
    vec2 layer = uv * scale + float(j) + sine_acc - t;
    sine_acc += sin(layer);
    res += (.5 + .5 * cos(layer)) / scale;
    scale *= (1.2);
  }
  return res.x + res.y;
}

void main() {
  vec2 shape_uv = v_patternUV;
  shape_uv *= .13;

  float t = .5 * u_time;

  float noise = neuroShape(shape_uv, t);

  noise = (1. + u_brightness) * noise * noise;
  noise = pow(noise, .7 + 6. * u_contrast);
  noise = min(1.4, noise);

  float blend = smoothstep(0.7, 1.4, noise);

  vec4 frontC = u_colorFront;
  frontC.rgb *= frontC.a;
  vec4 midC = u_colorMid;
  midC.rgb *= midC.a;
  vec4 blendFront = mix(midC, frontC, blend);

  float safeNoise = max(noise, 0.0);
  vec3 color = blendFront.rgb * safeNoise;
  float opacity = clamp(blendFront.a * safeNoise, 0., 1.);

  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  color = color + bgColor * (1. - opacity);
  opacity = opacity + u_colorBack.a * (1. - opacity);

  ${colorBandingFix}

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/dot-orbit.js
var dotOrbitMeta = {
  maxColorCount: 10
};
var dotOrbitFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;

uniform sampler2D u_noiseTexture;

uniform vec4 u_colorBack;
uniform vec4 u_colors[${dotOrbitMeta.maxColorCount}];
uniform float u_colorsCount;
uniform float u_stepsPerColor;
uniform float u_size;
uniform float u_sizeRange;
uniform float u_spreading;

in vec2 v_patternUV;

out vec4 fragColor;

${declarePI}
${rotation2}
${textureRandomizerR}
${textureRandomizerGB}


vec3 voronoiShape(vec2 uv, float time) {
  vec2 i_uv = floor(uv);
  vec2 f_uv = fract(uv);

  float spreading = .25 * clamp(u_spreading, 0., 1.);

  float minDist = 1.;
  vec2 randomizer = vec2(0.);
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      vec2 tileOffset = vec2(float(x), float(y));
      vec2 rand = randomGB(i_uv + tileOffset);
      vec2 cellCenter = vec2(.5 + 1e-4);
      cellCenter += spreading * cos(time + TWO_PI * rand);
      cellCenter -= .5;
      cellCenter = rotate(cellCenter, randomR(vec2(rand.x, rand.y)) + .1 * time);
      cellCenter += .5;
      float dist = length(tileOffset + cellCenter - f_uv);
      if (dist < minDist) {
        minDist = dist;
        randomizer = rand;
      }
    }
  }

  return vec3(minDist, randomizer);
}

void main() {

  vec2 shape_uv = v_patternUV;
  shape_uv *= 1.5;

  const float firstFrameOffset = -10.;
  float t = u_time + firstFrameOffset;

  vec3 voronoi = voronoiShape(shape_uv, t) + 1e-4;

  float radius = .25 * clamp(u_size, 0., 1.) - .5 * clamp(u_sizeRange, 0., 1.) * voronoi[2];
  float dist = voronoi[0];
  float edgeWidth = fwidth(dist);
  float dots = 1. - smoothstep(radius - edgeWidth, radius + edgeWidth, dist);

  float shape = voronoi[1];

  float mixer = shape * (u_colorsCount - 1.);
  mixer = (shape - .5 / u_colorsCount) * u_colorsCount;
  float steps = max(1., u_stepsPerColor);

  vec4 gradient = u_colors[0];
  gradient.rgb *= gradient.a;
  for (int i = 1; i < ${dotOrbitMeta.maxColorCount}; i++) {
    if (i >= int(u_colorsCount)) break;
    float localT = clamp(mixer - float(i - 1), 0.0, 1.0);
    localT = round(localT * steps) / steps;
    vec4 c = u_colors[i];
    c.rgb *= c.a;
    gradient = mix(gradient, c, localT);
  }

  if ((mixer < 0.) || (mixer > (u_colorsCount - 1.))) {
    float localT = mixer + 1.;
    if (mixer > (u_colorsCount - 1.)) {
      localT = mixer - (u_colorsCount - 1.);
    }
    localT = round(localT * steps) / steps;
    vec4 cFst = u_colors[0];
    cFst.rgb *= cFst.a;
    vec4 cLast = u_colors[int(u_colorsCount - 1.)];
    cLast.rgb *= cLast.a;
    gradient = mix(cLast, cFst, localT);
  }

  vec3 color = gradient.rgb * dots;
  float opacity = gradient.a * dots;

  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  color = color + bgColor * (1. - opacity);
  opacity = opacity + u_colorBack.a * (1. - opacity);

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/dot-grid.js
var dotGridFragmentShader = `#version 300 es
precision mediump float;

uniform vec4 u_colorBack;
uniform vec4 u_colorFill;
uniform vec4 u_colorStroke;
uniform float u_dotSize;
uniform float u_gapX;
uniform float u_gapY;
uniform float u_strokeWidth;
uniform float u_sizeRange;
uniform float u_opacityRange;
uniform float u_shape;

in vec2 v_patternUV;

out vec4 fragColor;

${declarePI}
${simplexNoise}

float polygon(vec2 p, float N, float rot) {
  float a = atan(p.x, p.y) + rot;
  float r = TWO_PI / float(N);

  return cos(floor(.5 + a / r) * r - a) * length(p);
}

void main() {

  // x100 is a default multiplier between vertex and fragmant shaders
  // we use it to avoid UV presision issues
  vec2 shape_uv = 100. * v_patternUV;

  vec2 gap = max(abs(vec2(u_gapX, u_gapY)), vec2(1e-6));
  vec2 grid = fract(shape_uv / gap) + 1e-4;
  vec2 grid_idx = floor(shape_uv / gap);
  float sizeRandomizer = .5 + .8 * snoise(2. * vec2(grid_idx.x * 100., grid_idx.y));
  float opacity_randomizer = .5 + .7 * snoise(2. * vec2(grid_idx.y, grid_idx.x));

  vec2 center = vec2(0.5) - 1e-3;
  vec2 p = (grid - center) * vec2(u_gapX, u_gapY);

  float baseSize = u_dotSize * (1. - sizeRandomizer * u_sizeRange);
  float strokeWidth = u_strokeWidth * (1. - sizeRandomizer * u_sizeRange);

  float dist;
  if (u_shape < 0.5) {
    // Circle
    dist = length(p);
  } else if (u_shape < 1.5) {
    // Diamond
    strokeWidth *= 1.5;
    dist = polygon(1.5 * p, 4., .25 * PI);
  } else if (u_shape < 2.5) {
    // Square
    dist = polygon(1.03 * p, 4., 1e-3);
  } else {
    // Triangle
    strokeWidth *= 1.5;
    p = p * 2. - 1.;
    p *= .9;
    p.y = 1. - p.y;
    p.y -= .75 * baseSize;
    dist = polygon(p, 3., 1e-3);
  }

  float edgeWidth = fwidth(dist);
  float shapeOuter = 1. - smoothstep(baseSize - edgeWidth, baseSize + edgeWidth, dist - strokeWidth);
  float shapeInner = 1. - smoothstep(baseSize - edgeWidth, baseSize + edgeWidth, dist);
  float stroke = shapeOuter - shapeInner;

  float dotOpacity = max(0., 1. - opacity_randomizer * u_opacityRange);
  stroke *= dotOpacity;
  shapeInner *= dotOpacity;

  stroke *= u_colorStroke.a;
  shapeInner *= u_colorFill.a;

  vec3 color = vec3(0.);
  color += stroke * u_colorStroke.rgb;
  color += shapeInner * u_colorFill.rgb;
  color += (1. - shapeInner - stroke) * u_colorBack.rgb * u_colorBack.a;

  float opacity = 0.;
  opacity += stroke;
  opacity += shapeInner;
  opacity += (1. - opacity) * u_colorBack.a;

  fragColor = vec4(color, opacity);
}
`;
var DotGridShapes = {
  circle: 0,
  diamond: 1,
  square: 2,
  triangle: 3
};

// bench/node_modules/@paper-design/shaders/dist/shaders/simplex-noise.js
var simplexNoiseMeta = {
  maxColorCount: 10
};
var simplexNoiseFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;
uniform float u_scale;

uniform vec4 u_colors[${simplexNoiseMeta.maxColorCount}];
uniform float u_colorsCount;
uniform float u_stepsPerColor;
uniform float u_softness;

in vec2 v_patternUV;

out vec4 fragColor;

${simplexNoise}

float getNoise(vec2 uv, float t) {
  float noise = .5 * snoise(uv - vec2(0., .3 * t));
  noise += .5 * snoise(2. * uv + vec2(0., .32 * t));

  return noise;
}

float steppedSmooth(float m, float steps, float softness) {
  float stepT = floor(m * steps) / steps;
  float f = m * steps - floor(m * steps);
  float fw = steps * fwidth(m);
  float smoothed = smoothstep(.5 - softness, min(1., .5 + softness + fw), f);
  return stepT + smoothed / steps;
}

void main() {
  vec2 shape_uv = v_patternUV;
  shape_uv *= .1;

  float t = .2 * u_time;

  float shape = .5 + .5 * getNoise(shape_uv, t);

  bool u_extraSides = true;

  float mixer = shape * (u_colorsCount - 1.);
  if (u_extraSides == true) {
    mixer = (shape - .5 / u_colorsCount) * u_colorsCount;
  }

  float steps = max(1., u_stepsPerColor);

  vec4 gradient = u_colors[0];
  gradient.rgb *= gradient.a;
  for (int i = 1; i < ${simplexNoiseMeta.maxColorCount}; i++) {
    if (i >= int(u_colorsCount)) break;

    float localM = clamp(mixer - float(i - 1), 0., 1.);
    localM = steppedSmooth(localM, steps, .5 * u_softness);

    vec4 c = u_colors[i];
    c.rgb *= c.a;
    gradient = mix(gradient, c, localM);
  }

  if (u_extraSides == true) {
    if ((mixer < 0.) || (mixer > (u_colorsCount - 1.))) {
      float localM = mixer + 1.;
      if (mixer > (u_colorsCount - 1.)) {
        localM = mixer - (u_colorsCount - 1.);
      }
      localM = steppedSmooth(localM, steps, .5 * u_softness);
      vec4 cFst = u_colors[0];
      cFst.rgb *= cFst.a;
      vec4 cLast = u_colors[int(u_colorsCount - 1.)];
      cLast.rgb *= cLast.a;
      gradient = mix(cLast, cFst, localM);
    }
  }

  vec3 color = gradient.rgb;
  float opacity = gradient.a;

  ${colorBandingFix}

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/metaballs.js
var metaballsMeta = {
  maxColorCount: 8,
  maxBallsCount: 20
};
var metaballsFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;

uniform sampler2D u_noiseTexture;

uniform vec4 u_colorBack;
uniform vec4 u_colors[${metaballsMeta.maxColorCount}];
uniform float u_colorsCount;
uniform float u_size;
uniform float u_sizeRange;
uniform float u_count;

in vec2 v_objectUV;

out vec4 fragColor;

${declarePI}
${textureRandomizerR}
float noise(float x) {
  float i = floor(x);
  float f = fract(x);
  float u = f * f * (3.0 - 2.0 * f);
  vec2 p0 = vec2(i, 0.0);
  vec2 p1 = vec2(i + 1.0, 0.0);
  return mix(randomR(p0), randomR(p1), u);
}

float getBallShape(vec2 uv, vec2 c, float p) {
  float s = .5 * length(uv - c);
  s = 1. - clamp(s, 0., 1.);
  s = pow(s, p);
  return s;
}

void main() {
  vec2 shape_uv = v_objectUV;

  shape_uv += .5;

  const float firstFrameOffset = 2503.4;
  float t = .2 * (u_time + firstFrameOffset);

  vec3 totalColor = vec3(0.);
  float totalShape = 0.;
  float totalOpacity = 0.;

  for (int i = 0; i < ${metaballsMeta.maxBallsCount}; i++) {
    if (i >= int(ceil(u_count))) break;

    float idxFract = float(i) / float(${metaballsMeta.maxBallsCount});
    float angle = TWO_PI * idxFract;

    float speed = 1. - .2 * idxFract;
    float noiseX = noise(angle * 10. + float(i) + t * speed);
    float noiseY = noise(angle * 20. + float(i) - t * speed);

    vec2 pos = vec2(.5) + 1e-4 + .9 * (vec2(noiseX, noiseY) - .5);

    int safeIndex = i % int(u_colorsCount + 0.5);
    vec4 ballColor = u_colors[safeIndex];
    ballColor.rgb *= ballColor.a;

    float sizeFrac = 1.;
    if (float(i) > floor(u_count - 1.)) {
      sizeFrac *= fract(u_count);
    }

    float shape = getBallShape(shape_uv, pos, 45. - 30. * u_size * sizeFrac);
    shape *= pow(u_size, .2);
    shape = smoothstep(0., 1., shape);

    totalColor += ballColor.rgb * shape;
    totalShape += shape;
    totalOpacity += ballColor.a * shape;
  }

  totalColor /= max(totalShape, 1e-4);
  totalOpacity /= max(totalShape, 1e-4);

  float edge_width = fwidth(totalShape);
  float finalShape = smoothstep(.4, .4 + edge_width, totalShape);

  vec3 color = totalColor * finalShape;
  float opacity = totalOpacity * finalShape;

  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  color = color + bgColor * (1. - opacity);
  opacity = opacity + u_colorBack.a * (1. - opacity);

  ${colorBandingFix}

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/perlin-noise.js
var perlinNoiseFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;

uniform vec4 u_colorFront;
uniform vec4 u_colorBack;
uniform float u_proportion;
uniform float u_softness;
uniform float u_octaveCount;
uniform float u_persistence;
uniform float u_lacunarity;

in vec2 v_patternUV;

out vec4 fragColor;

${declarePI}
${proceduralHash11}
${proceduralHash21}

float hash31(vec3 p) {
  p = fract(p * 0.3183099) + 0.1;
  p += dot(p, p.yzx + 19.19);
  return fract(p.x * (p.y + p.z));
}

vec3 gradientPredefined(float hash) {
  int idx = int(hash * 12.0) % 12;

  if (idx == 0) return vec3(1, 1, 0);
  if (idx == 1) return vec3(-1, 1, 0);
  if (idx == 2) return vec3(1, -1, 0);
  if (idx == 3) return vec3(-1, -1, 0);
  if (idx == 4) return vec3(1, 0, 1);
  if (idx == 5) return vec3(-1, 0, 1);
  if (idx == 6) return vec3(1, 0, -1);
  if (idx == 7) return vec3(-1, 0, -1);
  if (idx == 8) return vec3(0, 1, 1);
  if (idx == 9) return vec3(0, -1, 1);
  if (idx == 10) return vec3(0, 1, -1);
  return vec3(0, -1, -1);// idx == 11
}

float interpolateSafe(float v000, float v001, float v010, float v011,
float v100, float v101, float v110, float v111, vec3 t) {
  t = clamp(t, 0.0, 1.0);

  float v00 = mix(v000, v100, t.x);
  float v01 = mix(v001, v101, t.x);
  float v10 = mix(v010, v110, t.x);
  float v11 = mix(v011, v111, t.x);

  float v0 = mix(v00, v10, t.y);
  float v1 = mix(v01, v11, t.y);

  return mix(v0, v1, t.z);
}

vec3 fade(vec3 t) {
  return t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
}

float perlinNoise(vec3 position, float seed) {
  position += vec3(seed * 127.1, seed * 311.7, seed * 74.7);

  vec3 i = floor(position);
  vec3 f = fract(position);
  float h000 = hash31(i);
  float h001 = hash31(i + vec3(0, 0, 1));
  float h010 = hash31(i + vec3(0, 1, 0));
  float h011 = hash31(i + vec3(0, 1, 1));
  float h100 = hash31(i + vec3(1, 0, 0));
  float h101 = hash31(i + vec3(1, 0, 1));
  float h110 = hash31(i + vec3(1, 1, 0));
  float h111 = hash31(i + vec3(1, 1, 1));
  vec3 g000 = gradientPredefined(h000);
  vec3 g001 = gradientPredefined(h001);
  vec3 g010 = gradientPredefined(h010);
  vec3 g011 = gradientPredefined(h011);
  vec3 g100 = gradientPredefined(h100);
  vec3 g101 = gradientPredefined(h101);
  vec3 g110 = gradientPredefined(h110);
  vec3 g111 = gradientPredefined(h111);
  float v000 = dot(g000, f - vec3(0, 0, 0));
  float v001 = dot(g001, f - vec3(0, 0, 1));
  float v010 = dot(g010, f - vec3(0, 1, 0));
  float v011 = dot(g011, f - vec3(0, 1, 1));
  float v100 = dot(g100, f - vec3(1, 0, 0));
  float v101 = dot(g101, f - vec3(1, 0, 1));
  float v110 = dot(g110, f - vec3(1, 1, 0));
  float v111 = dot(g111, f - vec3(1, 1, 1));

  vec3 u = fade(f);
  return interpolateSafe(v000, v001, v010, v011, v100, v101, v110, v111, u);
}

float p_noise(vec3 position, int octaveCount, float persistence, float lacunarity) {
  float value = 0.0;
  float amplitude = 1.0;
  float frequency = 10.0;
  float maxValue = 0.0;
  octaveCount = clamp(octaveCount, 1, 8);

  for (int i = 0; i < octaveCount; i++) {
    float seed = float(i) * 0.7319;
    value += perlinNoise(position * frequency, seed) * amplitude;
    maxValue += amplitude;
    amplitude *= persistence;
    frequency *= lacunarity;
  }
  return value;
}

float get_max_amp(float persistence, float octaveCount) {
  persistence = clamp(persistence * 0.999, 0.0, 0.999);
  octaveCount = clamp(octaveCount, 1.0, 8.0);

  if (abs(persistence - 1.0) < 0.001) {
    return octaveCount;
  }

  return (1.0 - pow(persistence, octaveCount)) / max(1e-4, (1.0 - persistence));
}

void main() {
  vec2 uv = v_patternUV;
  uv *= .5;

  float t = .2 * u_time;

  vec3 p = vec3(uv, t);

  float octCount = floor(u_octaveCount);
  float noise = p_noise(p, int(octCount), u_persistence, u_lacunarity);

  float max_amp = get_max_amp(u_persistence, octCount);
  float noise_normalized = clamp((noise + max_amp) / max(1e-4, (2. * max_amp)) + (u_proportion - .5), 0.0, 1.0);
  float sharpness = clamp(u_softness, 0., 1.);
  float smooth_w = 0.5 * max(fwidth(noise_normalized), 0.001);
  float res = smoothstep(
  .5 - .5 * sharpness - smooth_w,
  .5 + .5 * sharpness + smooth_w,
  noise_normalized
  );

  vec3 fgColor = u_colorFront.rgb * u_colorFront.a;
  float fgOpacity = u_colorFront.a;
  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  float bgOpacity = u_colorBack.a;

  vec3 color = fgColor * res;
  float opacity = fgOpacity * res;

  color += bgColor * (1. - opacity);
  opacity += bgOpacity * (1. - opacity);

  ${colorBandingFix}

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/voronoi.js
var voronoiMeta = {
  maxColorCount: 5
};
var voronoiFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;

uniform float u_scale;

uniform sampler2D u_noiseTexture;

uniform vec4 u_colors[${voronoiMeta.maxColorCount}];
uniform float u_colorsCount;

uniform float u_stepsPerColor;
uniform vec4 u_colorGlow;
uniform vec4 u_colorGap;
uniform float u_distortion;
uniform float u_gap;
uniform float u_glow;

in vec2 v_patternUV;

out vec4 fragColor;

${declarePI}
${textureRandomizerGB}

vec4 voronoi(vec2 x, float t) {
  vec2 ip = floor(x);
  vec2 fp = fract(x);

  vec2 mg, mr;
  float md = 8.;
  float rand = 0.;

  for (int j = -1; j <= 1; j++) {
    for (int i = -1; i <= 1; i++) {
      vec2 g = vec2(float(i), float(j));
      vec2 o = randomGB(ip + g);
      float raw_hash = o.x;
      o = .5 + u_distortion * sin(t + TWO_PI * o);
      vec2 r = g + o - fp;
      float d = dot(r, r);

      if (d < md) {
        md = d;
        mr = r;
        mg = g;
        rand = raw_hash;
      }
    }
  }

  md = 8.;
  for (int j = -2; j <= 2; j++) {
    for (int i = -2; i <= 2; i++) {
      vec2 g = mg + vec2(float(i), float(j));
      vec2 o = randomGB(ip + g);
      o = .5 + u_distortion * sin(t + TWO_PI * o);
      vec2 r = g + o - fp;
      if (dot(mr - r, mr - r) > .00001) {
        md = min(md, dot(.5 * (mr + r), normalize(r - mr)));
      }
    }
  }

  return vec4(md, mr, rand);
}

void main() {
  vec2 shape_uv = v_patternUV;
  shape_uv *= 1.25;

  float t = u_time;

  vec4 voronoiRes = voronoi(shape_uv, t);

  float shape = clamp(voronoiRes.w, 0., 1.);
  float mixer = shape * (u_colorsCount - 1.);
  mixer = (shape - .5 / u_colorsCount) * u_colorsCount;
  float steps = max(1., u_stepsPerColor);

  vec4 gradient = u_colors[0];
  gradient.rgb *= gradient.a;
  for (int i = 1; i < ${voronoiMeta.maxColorCount}; i++) {
    if (i >= int(u_colorsCount)) break;
    float localT = clamp(mixer - float(i - 1), 0.0, 1.0);
    localT = round(localT * steps) / steps;
    vec4 c = u_colors[i];
    c.rgb *= c.a;
    gradient = mix(gradient, c, localT);
  }

  if ((mixer < 0.) || (mixer > (u_colorsCount - 1.))) {
    float localT = mixer + 1.;
    if (mixer > (u_colorsCount - 1.)) {
      localT = mixer - (u_colorsCount - 1.);
    }
    localT = round(localT * steps) / steps;
    vec4 cFst = u_colors[0];
    cFst.rgb *= cFst.a;
    vec4 cLast = u_colors[int(u_colorsCount - 1.)];
    cLast.rgb *= cLast.a;
    gradient = mix(cLast, cFst, localT);
  }

  vec3 cellColor = gradient.rgb;
  float cellOpacity = gradient.a;

  float glows = length(voronoiRes.yz * u_glow);
  glows = pow(glows, 1.5);

  vec3 color = mix(cellColor, u_colorGlow.rgb * u_colorGlow.a, u_colorGlow.a * glows);
  float opacity = cellOpacity + u_colorGlow.a * glows;

  float edge = voronoiRes.x;
  float smoothEdge = .02 / (2. * u_scale) * (1. + .5 * u_gap);
  edge = smoothstep(u_gap - smoothEdge, u_gap + smoothEdge, edge);

  color = mix(u_colorGap.rgb * u_colorGap.a, color, edge);
  opacity = mix(u_colorGap.a, opacity, edge);

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/waves.js
var wavesFragmentShader = `#version 300 es
precision mediump float;

uniform vec4 u_colorFront;
uniform vec4 u_colorBack;
uniform float u_shape;
uniform float u_frequency;
uniform float u_amplitude;
uniform float u_spacing;
uniform float u_proportion;
uniform float u_softness;

in vec2 v_patternUV;

out vec4 fragColor;

${declarePI}

void main() {
  vec2 shape_uv = v_patternUV;
  shape_uv *= 4.;

  float wave = .5 * cos(shape_uv.x * u_frequency * TWO_PI);
  float zigzag = 2. * abs(fract(shape_uv.x * u_frequency) - .5);
  float irregular = sin(shape_uv.x * .25 * u_frequency * TWO_PI) * cos(shape_uv.x * u_frequency * TWO_PI);
  float irregular2 = .75 * (sin(shape_uv.x * u_frequency * TWO_PI) + .5 * cos(shape_uv.x * .5 * u_frequency * TWO_PI));

  float offset = mix(zigzag, wave, smoothstep(0., 1., u_shape));
  offset = mix(offset, irregular, smoothstep(1., 2., u_shape));
  offset = mix(offset, irregular2, smoothstep(2., 3., u_shape));
  offset *= 2. * u_amplitude;

  float spacing = (.001 + u_spacing);
  float shape = .5 + .5 * sin((shape_uv.y + offset) * PI / spacing);

  float aa = .0001 + fwidth(shape);
  float dc = 1. - clamp(u_proportion, 0., 1.);
  float e0 = dc - u_softness - aa;
  float e1 = dc + u_softness + aa;
  float res = smoothstep(min(e0, e1), max(e0, e1), shape);

  vec3 fgColor = u_colorFront.rgb * u_colorFront.a;
  float fgOpacity = u_colorFront.a;
  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  float bgOpacity = u_colorBack.a;

  vec3 color = fgColor * res;
  float opacity = fgOpacity * res;

  color += bgColor * (1. - opacity);
  opacity += bgOpacity * (1. - opacity);

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/warp.js
var warpMeta = {
  maxColorCount: 10
};
var warpFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;
uniform float u_scale;

uniform sampler2D u_noiseTexture;

uniform vec4 u_colors[${warpMeta.maxColorCount}];
uniform float u_colorsCount;
uniform float u_proportion;
uniform float u_softness;
uniform float u_shape;
uniform float u_shapeScale;
uniform float u_distortion;
uniform float u_swirl;
uniform float u_swirlIterations;

in vec2 v_patternUV;

out vec4 fragColor;

${declarePI}
${rotation2}
float randomG(vec2 p) {
  vec2 uv = floor(p) / 100. + .5;
  return texture(u_noiseTexture, fract(uv)).g;
}
float valueNoise(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  float a = randomG(i);
  float b = randomG(i + vec2(1.0, 0.0));
  float c = randomG(i + vec2(0.0, 1.0));
  float d = randomG(i + vec2(1.0, 1.0));
  vec2 u = f * f * (3.0 - 2.0 * f);
  float x1 = mix(a, b, u.x);
  float x2 = mix(c, d, u.x);
  return mix(x1, x2, u.y);
}


void main() {
  vec2 uv = v_patternUV;
  uv *= .5;

  const float firstFrameOffset = 118.;
  float t = 0.0625 * (u_time + firstFrameOffset);

  float n1 = valueNoise(uv * 1. + t);
  float n2 = valueNoise(uv * 2. - t);
  float angle = n1 * TWO_PI;
  uv.x += 4. * u_distortion * n2 * cos(angle);
  uv.y += 4. * u_distortion * n2 * sin(angle);

  float swirl = u_swirl;
  for (int i = 1; i <= 20; i++) {
    if (i >= int(u_swirlIterations)) break;
    float iFloat = float(i);
    //    swirl *= (1. - smoothstep(.0, .25, length(fwidth(uv))));
    uv.x += swirl / iFloat * cos(t + iFloat * 1.5 * uv.y);
    uv.y += swirl / iFloat * cos(t + iFloat * 1. * uv.x);
  }

  float proportion = clamp(u_proportion, 0., 1.);

  float shape = 0.;
  if (u_shape < .5) {
    vec2 checksShape_uv = uv * (.5 + 3.5 * u_shapeScale);
    shape = .5 + .5 * sin(checksShape_uv.x) * cos(checksShape_uv.y);
    shape += .48 * sign(proportion - .5) * pow(abs(proportion - .5), .5);
  } else if (u_shape < 1.5) {
    vec2 stripesShape_uv = uv * (2. * u_shapeScale);
    float f = fract(stripesShape_uv.y);
    shape = smoothstep(.0, .55, f) * (1.0 - smoothstep(.45, 1., f));
    shape += .48 * sign(proportion - .5) * pow(abs(proportion - .5), .5);
  } else {
    float shapeScaling = 5. * (1. - u_shapeScale);
    float e0 = 0.45 - shapeScaling;
    float e1 = 0.55 + shapeScaling;
    shape = smoothstep(min(e0, e1), max(e0, e1), 1.0 - uv.y + 0.3 * (proportion - 0.5));
  }

  float mixer = shape * (u_colorsCount - 1.);
  vec4 gradient = u_colors[0];
  gradient.rgb *= gradient.a;
  float aa = fwidth(shape);
  for (int i = 1; i < ${warpMeta.maxColorCount}; i++) {
    if (i >= int(u_colorsCount)) break;
    float m = clamp(mixer - float(i - 1), 0.0, 1.0);

    float localMixerStart = floor(m);
    float softness = .5 * u_softness + fwidth(m);
    float smoothed = smoothstep(max(0., .5 - softness - aa), min(1., .5 + softness + aa), m - localMixerStart);
    float stepped = localMixerStart + smoothed;

    m = mix(stepped, m, u_softness);

    vec4 c = u_colors[i];
    c.rgb *= c.a;
    gradient = mix(gradient, c, m);
  }

  vec3 color = gradient.rgb;
  float opacity = gradient.a;

  ${colorBandingFix}

  fragColor = vec4(color, opacity);
}
`;
var WarpPatterns = {
  checks: 0,
  stripes: 1,
  edge: 2
};

// bench/node_modules/@paper-design/shaders/dist/shaders/god-rays.js
var godRaysMeta = {
  maxColorCount: 5
};
var godRaysFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;

uniform sampler2D u_noiseTexture;

uniform vec4 u_colorBack;
uniform vec4 u_colorBloom;
uniform vec4 u_colors[${godRaysMeta.maxColorCount}];
uniform float u_colorsCount;

uniform float u_density;
uniform float u_spotty;
uniform float u_midSize;
uniform float u_midIntensity;
uniform float u_intensity;
uniform float u_bloom;

in vec2 v_objectUV;

out vec4 fragColor;

${declarePI}
${rotation2}
${textureRandomizerR}
float valueNoise(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  float a = randomR(i);
  float b = randomR(i + vec2(1.0, 0.0));
  float c = randomR(i + vec2(0.0, 1.0));
  float d = randomR(i + vec2(1.0, 1.0));
  vec2 u = f * f * (3.0 - 2.0 * f);
  float x1 = mix(a, b, u.x);
  float x2 = mix(c, d, u.x);
  return mix(x1, x2, u.y);
}

${proceduralHash11}

float raysShape(vec2 uv, float r, float freq, float intensity, float radius) {
  float a = atan(uv.y, uv.x);
  vec2 left = vec2(a * freq, r);
  vec2 right = vec2(fract(a / TWO_PI) * TWO_PI * freq, r);
  float n_left = pow(valueNoise(left), intensity);
  float n_right = pow(valueNoise(right), intensity);
  float shape = mix(n_right, n_left, smoothstep(-.15, .15, uv.x));
  return shape;
}

void main() {
  vec2 shape_uv = v_objectUV;

  float t = .2 * u_time;

  float radius = length(shape_uv);
  float spots = 6.5 * abs(u_spotty);

  float intensity = 4. - 3. * clamp(u_intensity, 0., 1.);

  float delta = 1. - smoothstep(0., 1., radius);

  float midSize = 10. * abs(u_midSize);
  float ms_lo = 0.02 * midSize;
  float ms_hi = max(midSize, 1e-6);
  float middleShape = pow(u_midIntensity, 0.3) * (1. - smoothstep(ms_lo, ms_hi, 3.0 * radius));
  middleShape = pow(middleShape, 5.0);

  vec3 accumColor = vec3(0.0);
  float accumAlpha = 0.0;

  for (int i = 0; i < ${godRaysMeta.maxColorCount}; i++) {
    if (i >= int(u_colorsCount)) break;

    vec2 rotatedUV = rotate(shape_uv, float(i) + 1.0);

    float r1 = radius * (1.0 + 0.4 * float(i)) - 3.0 * t;
    float r2 = 0.5 * radius * (1.0 + spots) - 2.0 * t;
    float density = 6. * u_density + step(.5, u_density) * pow(4.5 * (u_density - .5), 4.);
    float f = mix(1.0, 3.0 + 0.5 * float(i), hash11(float(i) * 15.)) * density;

    float ray = raysShape(rotatedUV, r1, 5.0 * f, intensity, radius);
    ray *= raysShape(rotatedUV, r2, 4.0 * f, intensity, radius);
    ray += (1. + 4. * ray) * middleShape;
    ray = clamp(ray, 0.0, 1.0);

    float srcAlpha = u_colors[i].a * ray;
    vec3 srcColor = u_colors[i].rgb * srcAlpha;

    vec3 alphaBlendColor = accumColor + (1.0 - accumAlpha) * srcColor;
    float alphaBlendAlpha = accumAlpha + (1.0 - accumAlpha) * srcAlpha;

    vec3 addBlendColor = accumColor + srcColor;
    float addBlendAlpha = accumAlpha + srcAlpha;

    accumColor = mix(alphaBlendColor, addBlendColor, u_bloom);
    accumAlpha = mix(alphaBlendAlpha, addBlendAlpha, u_bloom);
  }

  float overlayAlpha = u_colorBloom.a;
  vec3 overlayColor = u_colorBloom.rgb * overlayAlpha;

  vec3 colorWithOverlay = accumColor + accumAlpha * overlayColor;
  accumColor = mix(accumColor, colorWithOverlay, u_bloom);

  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;

  vec3 color = accumColor + (1. - accumAlpha) * bgColor;
  float opacity = accumAlpha + (1. - accumAlpha) * u_colorBack.a;
  color = clamp(color, 0., 1.);
  opacity = clamp(opacity, 0., 1.);

  ${colorBandingFix}

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/spiral.js
var spiralFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;

uniform vec4 u_colorBack;
uniform vec4 u_colorFront;
uniform float u_density;
uniform float u_distortion;
uniform float u_strokeWidth;
uniform float u_strokeCap;
uniform float u_strokeTaper;
uniform float u_noise;
uniform float u_noiseFrequency;
uniform float u_softness;

in vec2 v_patternUV;

out vec4 fragColor;

${declarePI}
${simplexNoise}

void main() {
  vec2 uv = 2. * v_patternUV;

  float t = u_time;
  float l = length(uv);
  float density = clamp(u_density, 0., 1.);
  l = pow(max(l, 1e-6), density);
  float angle = atan(uv.y, uv.x) - t;
  float angleNormalised = angle / TWO_PI;

  angleNormalised += .125 * u_noise * snoise(16. * pow(u_noiseFrequency, 3.) * uv);

  float offset = l + angleNormalised;
  offset -= u_distortion * (sin(4. * l - .5 * t) * cos(PI + l + .5 * t));
  float stripe = fract(offset);

  float shape = 2. * abs(stripe - .5);
  float width = 1. - clamp(u_strokeWidth, .005 * u_strokeTaper, 1.);


  float wCap = mix(width, (1. - stripe) * (1. - step(.5, stripe)), (1. - clamp(l, 0., 1.)));
  width = mix(width, wCap, u_strokeCap);
  width *= (1. - clamp(u_strokeTaper, 0., 1.) * l);

  float fw = fwidth(offset);
  float fwMult = 4. - 3. * (smoothstep(.05, .4, 2. * u_strokeWidth) * smoothstep(.05, .4, 2. * (1. - u_strokeWidth)));
  float pixelSize = mix(fwMult * fw, fwidth(shape), clamp(fw, 0., 1.));
  pixelSize = mix(pixelSize, .002, u_strokeCap * (1. - clamp(l, 0., 1.)));

  float res = smoothstep(width - pixelSize - u_softness, width + pixelSize + u_softness, shape);

  vec3 fgColor = u_colorFront.rgb * u_colorFront.a;
  float fgOpacity = u_colorFront.a;
  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  float bgOpacity = u_colorBack.a;

  vec3 color = fgColor * res;
  float opacity = fgOpacity * res;

  color += bgColor * (1. - opacity);
  opacity += bgOpacity * (1. - opacity);

  ${colorBandingFix}

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/swirl.js
var swirlMeta = {
  maxColorCount: 10
};
var swirlFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;

uniform vec4 u_colorBack;
uniform vec4 u_colors[${swirlMeta.maxColorCount}];
uniform float u_colorsCount;
uniform float u_bandCount;
uniform float u_twist;
uniform float u_center;
uniform float u_proportion;
uniform float u_softness;
uniform float u_noise;
uniform float u_noiseFrequency;

in vec2 v_objectUV;

out vec4 fragColor;

${declarePI}
${simplexNoise}
${rotation2}

void main() {
  vec2 shape_uv = v_objectUV;

  float l = length(shape_uv);
  l = max(1e-4, l);

  float t = u_time;

  float angle = ceil(u_bandCount) * atan(shape_uv.y, shape_uv.x) + t;
  float angle_norm = angle / TWO_PI;

  float twist = 3. * clamp(u_twist, 0., 1.);
  float offset = pow(l, -twist) + angle_norm;

  float shape = fract(offset);
  shape = 1. - abs(2. * shape - 1.);
  shape += u_noise * snoise(15. * pow(u_noiseFrequency, 2.) * shape_uv);

  float mid = smoothstep(.2, .2 + .8 * u_center, pow(l, twist));
  shape = mix(0., shape, mid);

  float proportion = clamp(u_proportion, 0., 1.);
  float exponent = mix(.25, 1., proportion * 2.);
  exponent = mix(exponent, 10., max(0., proportion * 2. - 1.));
  shape = pow(shape, exponent);

  float mixer = shape * u_colorsCount;
  vec4 gradient = u_colors[0];
  gradient.rgb *= gradient.a;

  float outerShape = 0.;
  for (int i = 1; i < ${swirlMeta.maxColorCount + 1}; i++) {
    if (i > int(u_colorsCount)) break;

    float m = clamp(mixer - float(i - 1), 0., 1.);
    float aa = fwidth(m);
    m = smoothstep(.5 - .5 * u_softness - aa, .5 + .5 * u_softness + aa, m);

    if (i == 1) {
      outerShape = m;
    }

    vec4 c = u_colors[i - 1];
    c.rgb *= c.a;
    gradient = mix(gradient, c, m);
  }

  float midAA = .1 * fwidth(pow(l, -twist));
  float outerMid = smoothstep(.2, .2 + midAA, pow(l, twist));
  outerShape = mix(0., outerShape, outerMid);

  vec3 color = gradient.rgb * outerShape;
  float opacity = gradient.a * outerShape;

  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  color = color + bgColor * (1.0 - opacity);
  opacity = opacity + u_colorBack.a * (1.0 - opacity);

  ${colorBandingFix}

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/dithering.js
var ditheringFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;

uniform vec2 u_resolution;
uniform float u_pixelRatio;
uniform float u_originX;
uniform float u_originY;
uniform float u_worldWidth;
uniform float u_worldHeight;
uniform float u_fit;
uniform float u_scale;
uniform float u_rotation;
uniform float u_offsetX;
uniform float u_offsetY;

uniform float u_pxSize;
uniform vec4 u_colorBack;
uniform vec4 u_colorFront;
uniform float u_shape;
uniform float u_type;

out vec4 fragColor;

${simplexNoise}
${declarePI}
${proceduralHash11}
${proceduralHash21}

float getSimplexNoise(vec2 uv, float t) {
  float noise = .5 * snoise(uv - vec2(0., .3 * t));
  noise += .5 * snoise(2. * uv + vec2(0., .32 * t));

  return noise;
}

const int bayer2x2[4] = int[4](0, 2, 3, 1);
const int bayer4x4[16] = int[16](
0, 8, 2, 10,
12, 4, 14, 6,
3, 11, 1, 9,
15, 7, 13, 5
);

const int bayer8x8[64] = int[64](
0, 32, 8, 40, 2, 34, 10, 42,
48, 16, 56, 24, 50, 18, 58, 26,
12, 44, 4, 36, 14, 46, 6, 38,
60, 28, 52, 20, 62, 30, 54, 22,
3, 35, 11, 43, 1, 33, 9, 41,
51, 19, 59, 27, 49, 17, 57, 25,
15, 47, 7, 39, 13, 45, 5, 37,
63, 31, 55, 23, 61, 29, 53, 21
);

float getBayerValue(vec2 uv, int size) {
  ivec2 pos = ivec2(fract(uv / float(size)) * float(size));
  int index = pos.y * size + pos.x;

  if (size == 2) {
    return float(bayer2x2[index]) / 4.0;
  } else if (size == 4) {
    return float(bayer4x4[index]) / 16.0;
  } else if (size == 8) {
    return float(bayer8x8[index]) / 64.0;
  }
  return 0.0;
}


void main() {
  float t = .5 * u_time;

  float pxSize = u_pxSize * u_pixelRatio;
  vec2 pxSizeUV = gl_FragCoord.xy - .5 * u_resolution;
  pxSizeUV /= pxSize;
  vec2 canvasPixelizedUV = (floor(pxSizeUV) + .5) * pxSize;
  vec2 normalizedUV = canvasPixelizedUV / u_resolution;

  vec2 ditheringNoiseUV = canvasPixelizedUV;
  vec2 shapeUV = normalizedUV;

  vec2 boxOrigin = vec2(.5 - u_originX, u_originY - .5);
  vec2 givenBoxSize = vec2(u_worldWidth, u_worldHeight);
  givenBoxSize = max(givenBoxSize, vec2(1.)) * u_pixelRatio;
  float r = u_rotation * PI / 180.;
  mat2 graphicRotation = mat2(cos(r), sin(r), -sin(r), cos(r));
  vec2 graphicOffset = vec2(-u_offsetX, u_offsetY);

  float patternBoxRatio = givenBoxSize.x / givenBoxSize.y;
  vec2 boxSize = vec2(
  (u_worldWidth == 0.) ? u_resolution.x : givenBoxSize.x,
  (u_worldHeight == 0.) ? u_resolution.y : givenBoxSize.y
  );
  
  if (u_shape > 3.5) {
    vec2 objectBoxSize = vec2(0.);
    // fit = none
    objectBoxSize.x = min(boxSize.x, boxSize.y);
    if (u_fit == 1.) { // fit = contain
      objectBoxSize.x = min(u_resolution.x, u_resolution.y);
    } else if (u_fit == 2.) { // fit = cover
      objectBoxSize.x = max(u_resolution.x, u_resolution.y);
    }
    objectBoxSize.y = objectBoxSize.x;
    vec2 objectWorldScale = u_resolution.xy / objectBoxSize;

    shapeUV *= objectWorldScale;
    shapeUV += boxOrigin * (objectWorldScale - 1.);
    shapeUV += vec2(-u_offsetX, u_offsetY);
    shapeUV /= u_scale;
    shapeUV = graphicRotation * shapeUV;
  } else {
    vec2 patternBoxSize = vec2(0.);
    // fit = none
    patternBoxSize.x = patternBoxRatio * min(boxSize.x / patternBoxRatio, boxSize.y);
    float patternWorldNoFitBoxWidth = patternBoxSize.x;
    if (u_fit == 1.) { // fit = contain
      patternBoxSize.x = patternBoxRatio * min(u_resolution.x / patternBoxRatio, u_resolution.y);
    } else if (u_fit == 2.) { // fit = cover
      patternBoxSize.x = patternBoxRatio * max(u_resolution.x / patternBoxRatio, u_resolution.y);
    }
    patternBoxSize.y = patternBoxSize.x / patternBoxRatio;
    vec2 patternWorldScale = u_resolution.xy / patternBoxSize;

    shapeUV += vec2(-u_offsetX, u_offsetY) / patternWorldScale;
    shapeUV += boxOrigin;
    shapeUV -= boxOrigin / patternWorldScale;
    shapeUV *= u_resolution.xy;
    shapeUV /= u_pixelRatio;
    if (u_fit > 0.) {
      shapeUV *= (patternWorldNoFitBoxWidth / patternBoxSize.x);
    }
    shapeUV /= u_scale;
    shapeUV = graphicRotation * shapeUV;
    shapeUV += boxOrigin / patternWorldScale;
    shapeUV -= boxOrigin;
    shapeUV += .5;
  }

  float shape = 0.;
  if (u_shape < 1.5) {
    // Simplex noise
    shapeUV *= .001;

    shape = 0.5 + 0.5 * getSimplexNoise(shapeUV, t);
    shape = smoothstep(0.3, 0.9, shape);

  } else if (u_shape < 2.5) {
    // Warp
    shapeUV *= .003;

    for (float i = 1.0; i < 6.0; i++) {
      shapeUV.x += 0.6 / i * cos(i * 2.5 * shapeUV.y + t);
      shapeUV.y += 0.6 / i * cos(i * 1.5 * shapeUV.x + t);
    }

    shape = .15 / max(0.001, abs(sin(t - shapeUV.y - shapeUV.x)));
    shape = smoothstep(0.02, 1., shape);

  } else if (u_shape < 3.5) {
    // Dots
    shapeUV *= .05;

    float stripeIdx = floor(2. * shapeUV.x / TWO_PI);
    float rand = hash11(stripeIdx * 10.);
    rand = sign(rand - .5) * pow(.1 + abs(rand), .4);
    shape = sin(shapeUV.x) * cos(shapeUV.y - 5. * rand * t);
    shape = pow(abs(shape), 6.);

  } else if (u_shape < 4.5) {
    // Sine wave
    shapeUV *= 4.;

    float wave = cos(.5 * shapeUV.x - 2. * t) * sin(1.5 * shapeUV.x + t) * (.75 + .25 * cos(3. * t));
    shape = 1. - smoothstep(-1., 1., shapeUV.y + wave);

  } else if (u_shape < 5.5) {
    // Ripple

    float dist = length(shapeUV);
    float waves = sin(pow(dist, 1.7) * 7. - 3. * t) * .5 + .5;
    shape = waves;

  } else if (u_shape < 6.5) {
    // Swirl

    float l = length(shapeUV);
    float angle = 6. * atan(shapeUV.y, shapeUV.x) + 4. * t;
    float twist = 1.2;
    float offset = 1. / pow(max(l, 1e-6), twist) + angle / TWO_PI;
    float mid = smoothstep(0., 1., pow(l, twist));
    shape = mix(0., fract(offset), mid);

  } else {
    // Sphere
    shapeUV *= 2.;

    float d = 1. - pow(length(shapeUV), 2.);
    vec3 pos = vec3(shapeUV, sqrt(max(0., d)));
    vec3 lightPos = normalize(vec3(cos(1.5 * t), .8, sin(1.25 * t)));
    shape = .5 + .5 * dot(lightPos, pos);
    shape *= step(0., d);
  }


  int type = int(floor(u_type));
  float dithering = 0.0;

  switch (type) {
    case 1: {
      dithering = step(hash21(ditheringNoiseUV), shape);
    } break;
    case 2:
    dithering = getBayerValue(pxSizeUV, 2);
    break;
    case 3:
    dithering = getBayerValue(pxSizeUV, 4);
    break;
    default :
    dithering = getBayerValue(pxSizeUV, 8);
    break;
  }

  dithering -= .5;
  float res = step(.5, shape + dithering);

  vec3 fgColor = u_colorFront.rgb * u_colorFront.a;
  float fgOpacity = u_colorFront.a;
  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  float bgOpacity = u_colorBack.a;

  vec3 color = fgColor * res;
  float opacity = fgOpacity * res;

  color += bgColor * (1. - opacity);
  opacity += bgOpacity * (1. - opacity);

  fragColor = vec4(color, opacity);
}
`;
var DitheringShapes = {
  simplex: 1,
  warp: 2,
  dots: 3,
  wave: 4,
  ripple: 5,
  swirl: 6,
  sphere: 7
};
var DitheringTypes = {
  "random": 1,
  "2x2": 2,
  "4x4": 3,
  "8x8": 4
};

// bench/node_modules/@paper-design/shaders/dist/shaders/grain-gradient.js
var grainGradientMeta = {
  maxColorCount: 7
};
var grainGradientFragmentShader = `#version 300 es
precision lowp float;

uniform mediump float u_time;
uniform mediump vec2 u_resolution;
uniform mediump float u_pixelRatio;

uniform sampler2D u_noiseTexture;

uniform vec4 u_colorBack;
uniform vec4 u_colors[${grainGradientMeta.maxColorCount}];
uniform float u_colorsCount;
uniform float u_softness;
uniform float u_intensity;
uniform float u_noise;
uniform float u_shape;

uniform mediump float u_originX;
uniform mediump float u_originY;
uniform mediump float u_worldWidth;
uniform mediump float u_worldHeight;
uniform mediump float u_fit;

uniform mediump float u_scale;
uniform mediump float u_rotation;
uniform mediump float u_offsetX;
uniform mediump float u_offsetY;

in vec2 v_objectUV;
in vec2 v_patternUV;
in vec2 v_objectBoxSize;
in vec2 v_patternBoxSize;

out vec4 fragColor;

${declarePI}
${simplexNoise}
${rotation2}
${textureRandomizerR}

float valueNoiseR(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  float a = randomR(i);
  float b = randomR(i + vec2(1.0, 0.0));
  float c = randomR(i + vec2(0.0, 1.0));
  float d = randomR(i + vec2(1.0, 1.0));
  vec2 u = f * f * (3.0 - 2.0 * f);
  float x1 = mix(a, b, u.x);
  float x2 = mix(c, d, u.x);
  return mix(x1, x2, u.y);
}
vec4 fbmR(vec2 n0, vec2 n1, vec2 n2, vec2 n3) {
  float amplitude = 0.2;
  vec4 total = vec4(0.);
  for (int i = 0; i < 3; i++) {
    n0 = rotate(n0, 0.3);
    n1 = rotate(n1, 0.3);
    n2 = rotate(n2, 0.3);
    n3 = rotate(n3, 0.3);
    total.x += valueNoiseR(n0) * amplitude;
    total.y += valueNoiseR(n1) * amplitude;
    total.z += valueNoiseR(n2) * amplitude;
    total.z += valueNoiseR(n3) * amplitude;
    n0 *= 1.99;
    n1 *= 1.99;
    n2 *= 1.99;
    n3 *= 1.99;
    amplitude *= 0.6;
  }
  return total;
}

${proceduralHash11}

vec2 truchet(vec2 uv, float idx){
  idx = fract(((idx - .5) * 2.));
  if (idx > 0.75) {
    uv = vec2(1.0) - uv;
  } else if (idx > 0.5) {
    uv = vec2(1.0 - uv.x, uv.y);
  } else if (idx > 0.25) {
    uv = 1.0 - vec2(1.0 - uv.x, uv.y);
  }
  return uv;
}

void main() {

  const float firstFrameOffset = 7.;
  float t = .1 * (u_time + firstFrameOffset);

  vec2 shape_uv = vec2(0.);
  vec2 grain_uv = vec2(0.);

  float r = u_rotation * PI / 180.;
  float cr = cos(r);
  float sr = sin(r);
  mat2 graphicRotation = mat2(cr, sr, -sr, cr);
  vec2 graphicOffset = vec2(-u_offsetX, u_offsetY);

  if (u_shape > 3.5) {
    shape_uv = v_objectUV;
    grain_uv = shape_uv;

    // apply inverse transform to grain_uv so it respects the originXY
    grain_uv = transpose(graphicRotation) * grain_uv;
    grain_uv *= u_scale;
    grain_uv -= graphicOffset;
    grain_uv *= v_objectBoxSize;
    grain_uv *= .7;
  } else {
    shape_uv = .5 * v_patternUV;
    grain_uv = 100. * v_patternUV;

    // apply inverse transform to grain_uv so it respects the originXY
    grain_uv = transpose(graphicRotation) * grain_uv;
    grain_uv *= u_scale;
    if (u_fit > 0.) {
      vec2 givenBoxSize = vec2(u_worldWidth, u_worldHeight);
      givenBoxSize = max(givenBoxSize, vec2(1.)) * u_pixelRatio;
      float patternBoxRatio = givenBoxSize.x / givenBoxSize.y;
      vec2 patternBoxGivenSize = vec2(
      (u_worldWidth == 0.) ? u_resolution.x : givenBoxSize.x,
      (u_worldHeight == 0.) ? u_resolution.y : givenBoxSize.y
      );
      patternBoxRatio = patternBoxGivenSize.x / patternBoxGivenSize.y;
      float patternBoxNoFitBoxWidth = patternBoxRatio * min(patternBoxGivenSize.x / patternBoxRatio, patternBoxGivenSize.y);
      grain_uv /= (patternBoxNoFitBoxWidth / v_patternBoxSize.x);
    }
    vec2 patternBoxScale = u_resolution.xy / v_patternBoxSize;
    grain_uv -= graphicOffset / patternBoxScale;
    grain_uv *= 1.6;
  }


  float shape = 0.;

  if (u_shape < 1.5) {
    // Sine wave

    float wave = cos(.5 * shape_uv.x - 4. * t) * sin(1.5 * shape_uv.x + 2. * t) * (.75 + .25 * cos(6. * t));
    shape = 1. - smoothstep(-1., 1., shape_uv.y + wave);

  } else if (u_shape < 2.5) {
    // Grid (dots)

    float stripeIdx = floor(2. * shape_uv.x / TWO_PI);
    float rand = hash11(stripeIdx * 100.);
    rand = sign(rand - .5) * pow(4. * abs(rand), .3);
    shape = sin(shape_uv.x) * cos(shape_uv.y - 5. * rand * t);
    shape = pow(abs(shape), 4.);

  } else if (u_shape < 3.5) {
    // Truchet pattern

    float n2 = valueNoiseR(shape_uv * .4 - 3.75 * t);
    shape_uv.x += 10.;
    shape_uv *= .6;

    vec2 tile = truchet(fract(shape_uv), randomR(floor(shape_uv)));

    float distance1 = length(tile);
    float distance2 = length(tile - vec2(1.));

    n2 -= .5;
    n2 *= .1;
    shape = smoothstep(.2, .55, distance1 + n2) * (1. - smoothstep(.45, .8, distance1 - n2));
    shape += smoothstep(.2, .55, distance2 + n2) * (1. - smoothstep(.45, .8, distance2 - n2));

    shape = pow(shape, 1.5);

  } else if (u_shape < 4.5) {
    // Corners

    shape_uv *= .6;
    vec2 outer = vec2(.5);

    vec2 bl = smoothstep(vec2(0.), outer, shape_uv + vec2(.1 + .1 * sin(3. * t), .2 - .1 * sin(5.25 * t)));
    vec2 tr = smoothstep(vec2(0.), outer, 1. - shape_uv);
    shape = 1. - bl.x * bl.y * tr.x * tr.y;

    shape_uv = -shape_uv;
    bl = smoothstep(vec2(0.), outer, shape_uv + vec2(.1 + .1 * sin(3. * t), .2 - .1 * cos(5.25 * t)));
    tr = smoothstep(vec2(0.), outer, 1. - shape_uv);
    shape -= bl.x * bl.y * tr.x * tr.y;

    shape = 1. - smoothstep(0., 1., shape);

  } else if (u_shape < 5.5) {
    // Ripple

    shape_uv *= 2.;
    float dist = length(.4 * shape_uv);
    float waves = sin(pow(dist, 1.2) * 5. - 3. * t) * .5 + .5;
    shape = waves;

  } else if (u_shape < 6.5) {
    // Blob

    t *= 2.;

    vec2 f1_traj = .25 * vec2(1.3 * sin(t), .2 + 1.3 * cos(.6 * t + 4.));
    vec2 f2_traj = .2 * vec2(1.2 * sin(-t), 1.3 * sin(1.6 * t));
    vec2 f3_traj = .25 * vec2(1.7 * cos(-.6 * t), cos(-1.6 * t));
    vec2 f4_traj = .3 * vec2(1.4 * cos(.8 * t), 1.2 * sin(-.6 * t - 3.));

    shape = .5 * pow(1. - clamp(0., 1., length(shape_uv + f1_traj)), 5.);
    shape += .5 * pow(1. - clamp(0., 1., length(shape_uv + f2_traj)), 5.);
    shape += .5 * pow(1. - clamp(0., 1., length(shape_uv + f3_traj)), 5.);
    shape += .5 * pow(1. - clamp(0., 1., length(shape_uv + f4_traj)), 5.);

    shape = smoothstep(.0, .9, shape);
    float edge = smoothstep(.25, .3, shape);
    shape = mix(.0, shape, edge);

  } else {
    // Sphere

    shape_uv *= 2.;
    float d = 1. - pow(length(shape_uv), 2.);
    vec3 pos = vec3(shape_uv, sqrt(max(d, 0.)));
    vec3 lightPos = normalize(vec3(cos(1.5 * t), .8, sin(1.25 * t)));
    shape = .5 + .5 * dot(lightPos, pos);
    shape *= step(0., d);
  }

  float baseNoise = snoise(grain_uv * .5);
  vec4 fbmVals = fbmR(
  .002 * grain_uv + 10.,
  .003 * grain_uv,
  .001 * grain_uv,
  rotate(.4 * grain_uv, 2.)
  );
  float grainDist = baseNoise * snoise(grain_uv * .2) - fbmVals.x - fbmVals.y;
  float rawNoise = .75 * baseNoise - fbmVals.w - fbmVals.z;
  float noise = clamp(rawNoise, 0., 1.);

  shape += u_intensity * 2. / u_colorsCount * (grainDist + .5);
  shape += u_noise * 10. / u_colorsCount * noise;

  float aa = fwidth(shape);

  shape = clamp(shape - .5 / u_colorsCount, 0., 1.);
  float totalShape = smoothstep(0., u_softness + 2. * aa, clamp(shape * u_colorsCount, 0., 1.));
  float mixer = shape * (u_colorsCount - 1.);

  int cntStop = int(u_colorsCount) - 1;
  vec4 gradient = u_colors[0];
  gradient.rgb *= gradient.a;
  for (int i = 1; i < ${grainGradientMeta.maxColorCount}; i++) {
    if (i > cntStop) break;

    float localT = clamp(mixer - float(i - 1), 0., 1.);
    localT = smoothstep(.5 - .5 * u_softness - aa, .5 + .5 * u_softness + aa, localT);

    vec4 c = u_colors[i];
    c.rgb *= c.a;
    gradient = mix(gradient, c, localT);
  }

  vec3 color = gradient.rgb * totalShape;
  float opacity = gradient.a * totalShape;

  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  color = color + bgColor * (1.0 - opacity);
  opacity = opacity + u_colorBack.a * (1.0 - opacity);

  fragColor = vec4(color, opacity);
}
`;
var GrainGradientShapes = {
  wave: 1,
  dots: 2,
  truchet: 3,
  corners: 4,
  ripple: 5,
  blob: 6,
  sphere: 7
};

// bench/node_modules/@paper-design/shaders/dist/shaders/pulsing-border.js
var pulsingBorderMeta = {
  maxColorCount: 5,
  maxSpots: 4
};
var pulsingBorderFragmentShader = `#version 300 es
precision lowp float;

uniform float u_time;

uniform vec4 u_colorBack;
uniform vec4 u_colors[${pulsingBorderMeta.maxColorCount}];
uniform float u_colorsCount;
uniform float u_roundness;
uniform float u_thickness;
uniform float u_marginLeft;
uniform float u_marginRight;
uniform float u_marginTop;
uniform float u_marginBottom;
uniform float u_aspectRatio;
uniform float u_softness;
uniform float u_intensity;
uniform float u_bloom;
uniform float u_spotSize;
uniform float u_spots;
uniform float u_pulse;
uniform float u_smoke;
uniform float u_smokeSize;

uniform sampler2D u_noiseTexture;

in vec2 v_responsiveUV;
in vec2 v_responsiveBoxGivenSize;
in vec2 v_patternUV;

out vec4 fragColor;

${declarePI}

float beat(float time) {
  float first = pow(abs(sin(time * TWO_PI)), 10.);
  float second = pow(abs(sin((time - .15) * TWO_PI)), 10.);

  return clamp(first + 0.6 * second, 0.0, 1.0);
}

float sst(float edge0, float edge1, float x) {
  return smoothstep(edge0, edge1, x);
}

float roundedBox(vec2 uv, vec2 halfSize, float distance, float cornerDistance, float thickness, float softness) {
  float borderDistance = abs(distance);
  float aa = 2. * fwidth(distance);
  float border = 1. - sst(min(mix(thickness, -thickness, softness), thickness + aa), max(mix(thickness, -thickness, softness), thickness + aa), borderDistance);
  float cornerFadeCircles = 0.;
  cornerFadeCircles = mix(1., cornerFadeCircles, sst(0., 1., length((uv + halfSize) / thickness)));
  cornerFadeCircles = mix(1., cornerFadeCircles, sst(0., 1., length((uv - vec2(-halfSize.x, halfSize.y)) / thickness)));
  cornerFadeCircles = mix(1., cornerFadeCircles, sst(0., 1., length((uv - vec2(halfSize.x, -halfSize.y)) / thickness)));
  cornerFadeCircles = mix(1., cornerFadeCircles, sst(0., 1., length((uv - halfSize) / thickness)));
  aa = fwidth(cornerDistance);
  float cornerFade = sst(0., mix(aa, thickness, softness), cornerDistance);
  cornerFade *= cornerFadeCircles;
  border += cornerFade;
  return border;
}

${textureRandomizerGB}

float randomG(vec2 p) {
  vec2 uv = floor(p) / 100. + .5;
  return texture(u_noiseTexture, fract(uv)).g;
}
float valueNoise(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  float a = randomG(i);
  float b = randomG(i + vec2(1.0, 0.0));
  float c = randomG(i + vec2(0.0, 1.0));
  float d = randomG(i + vec2(1.0, 1.0));
  vec2 u = f * f * (3.0 - 2.0 * f);
  float x1 = mix(a, b, u.x);
  float x2 = mix(c, d, u.x);
  return mix(x1, x2, u.y);
}

void main() {
  const float firstFrameOffset = 109.;
  float t = 1.2 * (u_time + firstFrameOffset);

  vec2 borderUV = v_responsiveUV;
  float pulse = u_pulse * beat(.18 * u_time);

  float canvasRatio = v_responsiveBoxGivenSize.x / v_responsiveBoxGivenSize.y;
  vec2 halfSize = vec2(.5);
  borderUV.x *= max(canvasRatio, 1.);
  borderUV.y /= min(canvasRatio, 1.);
  halfSize.x *= max(canvasRatio, 1.);
  halfSize.y /= min(canvasRatio, 1.);

  float mL = u_marginLeft;
  float mR = u_marginRight;
  float mT = u_marginTop;
  float mB = u_marginBottom;
  float mX = mL + mR;
  float mY = mT + mB;

  if (u_aspectRatio > 0.) {
    float shapeRatio = canvasRatio * (1. - mX) / max(1. - mY, 1e-6);
    float freeX = shapeRatio > 1. ? (1. - mX) * (1. - 1. / max(abs(shapeRatio), 1e-6)) : 0.;
    float freeY = shapeRatio < 1. ? (1. - mY) * (1. - shapeRatio) : 0.;
    mL += freeX * 0.5;
    mR += freeX * 0.5;
    mT += freeY * 0.5;
    mB += freeY * 0.5;
    mX = mL + mR;
    mY = mT + mB;
  }

  float thickness = .5 * u_thickness * min(halfSize.x, halfSize.y);

  halfSize.x *= (1. - mX);
  halfSize.y *= (1. - mY);

  vec2 centerShift = vec2(
  (mL - mR) * max(canvasRatio, 1.) * 0.5,
  (mB - mT) / min(canvasRatio, 1.) * 0.5
  );

  borderUV -= centerShift;
  halfSize -= mix(thickness, 0., u_softness);

  float radius = mix(0., min(halfSize.x, halfSize.y), u_roundness);
  vec2 d = abs(borderUV) - halfSize + radius;
  float outsideDistance = length(max(d, .0001)) - radius;
  float insideDistance = min(max(d.x, d.y), .0001);
  float cornerDistance = abs(min(max(d.x, d.y) - .45 * radius, .0));
  float distance = outsideDistance + insideDistance;

  float borderThickness = mix(thickness, 3. * thickness, u_softness);
  float border = roundedBox(borderUV, halfSize, distance, cornerDistance, borderThickness, u_softness);
  border = pow(border, 1. + u_softness);

  vec2 smokeUV = .3 * u_smokeSize * v_patternUV;
  float smoke = clamp(3. * valueNoise(2.7 * smokeUV + .5 * t), 0., 1.);
  smoke -= valueNoise(3.4 * smokeUV - .5 * t);
  float smokeThickness = thickness + .2;
  smokeThickness = min(.4, max(smokeThickness, .1));
  smoke *= roundedBox(borderUV, halfSize, distance, cornerDistance, smokeThickness, 1.);
  smoke = 30. * smoke * smoke;
  smoke *= mix(0., .5, pow(u_smoke, 2.));
  smoke *= mix(1., pulse, u_pulse);
  smoke = clamp(smoke, 0., 1.);
  border += smoke;

  border = clamp(border, 0., 1.);

  vec3 blendColor = vec3(0.);
  float blendAlpha = 0.;
  vec3 addColor = vec3(0.);
  float addAlpha = 0.;

  float bloom = 4. * u_bloom;
  float intensity = 1. + (1. + 4. * u_softness) * u_intensity;

  float angle = atan(borderUV.y, borderUV.x) / TWO_PI;

  for (int colorIdx = 0; colorIdx < ${pulsingBorderMeta.maxColorCount}; colorIdx++) {
    if (colorIdx >= int(u_colorsCount)) break;
    float colorIdxF = float(colorIdx);

    vec3 c = u_colors[colorIdx].rgb * u_colors[colorIdx].a;
    float a = u_colors[colorIdx].a;

    for (int spotIdx = 0; spotIdx < ${pulsingBorderMeta.maxSpots}; spotIdx++) {
      if (spotIdx >= int(u_spots)) break;
      float spotIdxF = float(spotIdx);

      vec2 randVal = randomGB(vec2(spotIdxF * 10. + 2., 40. + colorIdxF));

      float time = (.1 + .15 * abs(sin(spotIdxF * (2. + colorIdxF)) * cos(spotIdxF * (2. + 2.5 * colorIdxF)))) * t + randVal.x * 3.;
      time *= mix(1., -1., step(.5, randVal.y));

      float mask = .5 + .5 * mix(
      sin(t + spotIdxF * (5. - 1.5 * colorIdxF)),
      cos(t + spotIdxF * (3. + 1.3 * colorIdxF)),
      step(mod(colorIdxF, 2.), .5)
      );

      float p = clamp(2. * u_pulse - randVal.x, 0., 1.);
      mask = mix(mask, pulse, p);

      float atg1 = fract(angle + time);
      float spotSize = .05 + .6 * pow(u_spotSize, 2.) + .05 * randVal.x;
      spotSize = mix(spotSize, .1, p);
      float sector = sst(.5 - spotSize, .5, atg1) * (1. - sst(.5, .5 + spotSize, atg1));

      sector *= mask;
      sector *= border;
      sector *= intensity;
      sector = clamp(sector, 0., 1.);

      vec3 srcColor = c * sector;
      float srcAlpha = a * sector;

      blendColor += ((1. - blendAlpha) * srcColor);
      blendAlpha = blendAlpha + (1. - blendAlpha) * srcAlpha;
      addColor += srcColor;
      addAlpha += srcAlpha;
    }
  }

  vec3 accumColor = mix(blendColor, addColor, bloom);
  float accumAlpha = mix(blendAlpha, addAlpha, bloom);
  accumAlpha = clamp(accumAlpha, 0., 1.);

  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  vec3 color = accumColor + (1. - accumAlpha) * bgColor;
  float opacity = accumAlpha + (1. - accumAlpha) * u_colorBack.a;

  ${colorBandingFix}

  fragColor = vec4(color, opacity);
}`;
var PulsingBorderAspectRatios = {
  auto: 0,
  square: 1
};

// bench/node_modules/@paper-design/shaders/dist/shaders/color-panels.js
var colorPanelsMeta = {
  maxColorCount: 7
};
var colorPanelsFragmentShader = `#version 300 es
precision lowp float;

uniform float u_time;
uniform mediump float u_scale;

uniform vec4 u_colors[${colorPanelsMeta.maxColorCount}];
uniform float u_colorsCount;
uniform vec4 u_colorBack;
uniform float u_density;
uniform float u_angle1;
uniform float u_angle2;
uniform float u_length;
uniform bool u_edges;
uniform float u_blur;
uniform float u_fadeIn;
uniform float u_fadeOut;
uniform float u_gradient;

in vec2 v_objectUV;

out vec4 fragColor;

${declarePI}

const float zLimit = .5;

vec2 getPanel(float angle, vec2 uv, float invLength, float aa) {
  float sinA = sin(angle);
  float cosA = cos(angle);

  float denom = sinA - uv.y * cosA;
  if (abs(denom) < .01) return vec2(0.);

  float z = uv.y / denom;

  if (z <= 0. || z > zLimit) return vec2(0.);

  float zRatio = z / zLimit;
  float panelMap = 1. - zRatio;
  float x = uv.x * (cosA * z + 1.) * invLength;

  float zOffset = zRatio - .5;
  float left = -.5 + zOffset * u_angle1;
  float right = .5 - zOffset * u_angle2;
  float blurX = aa + 2. * panelMap * u_blur;

  float leftEdge1 = left - blurX;
  float leftEdge2 = left + .25 * blurX;
  float rightEdge1 = right - .25 * blurX;
  float rightEdge2 = right + blurX;

  float panel = smoothstep(leftEdge1, leftEdge2, x) * (1.0 - smoothstep(rightEdge1, rightEdge2, x));
  panel *= mix(0., panel, smoothstep(0., .01 / max(u_scale, 1e-6), panelMap));

  float midScreen = abs(sinA);
  if (u_edges == true) {
    panelMap = mix(.99, panelMap, panel * clamp(panelMap / (.15 * (1. - pow(midScreen, .1))), 0.0, 1.0));
  } else if (midScreen < .07) {
    panel *= (midScreen * 15.);
  }

  return vec2(panel, panelMap);
}

vec4 blendColor(vec4 colorA, float panelMask, float panelMap) {
  float fade = 1. - smoothstep(.97 - .97 * u_fadeIn, 1., panelMap);

  fade *= smoothstep(-.2 * (1. - u_fadeOut), u_fadeOut, panelMap);

  vec3 blendedRGB = mix(vec3(0.), colorA.rgb, fade);
  float blendedAlpha = mix(0., colorA.a, fade);

  return vec4(blendedRGB, blendedAlpha) * panelMask;
}

void main() {
  vec2 uv = v_objectUV;
  uv *= 1.25;

  float t = .02 * u_time;
  t = fract(t);
  bool reverseTime = (t < 0.5);

  vec3 color = vec3(0.);
  float opacity = 0.;

  float aa = .005 / u_scale;
  int colorsCount = int(u_colorsCount);

  vec4 premultipliedColors[${colorPanelsMeta.maxColorCount}];
  for (int i = 0; i < ${colorPanelsMeta.maxColorCount}; i++) {
    if (i >= colorsCount) break;
    vec4 c = u_colors[i];
    c.rgb *= c.a;
    premultipliedColors[i] = c;
  }

  float invLength = 1.5 / max(u_length, .001);

  float totalColorWeight = 0.;
  int panelsNumber = 12;

  float densityNormalizer = 1.;
  if (colorsCount == 4) {
    panelsNumber = 16;
    densityNormalizer = 1.34;
  } else if (colorsCount == 5) {
    panelsNumber = 20;
    densityNormalizer = 1.67;
  } else if (colorsCount == 7) {
    panelsNumber = 14;
    densityNormalizer = 1.17;
  }

  float fPanelsNumber = float(panelsNumber);

  float totalPanelsShape = 0.;
  float panelGrad = 1. - clamp(u_gradient, 0., 1.);

  for (int set = 0; set < 2; set++) {
    bool isForward = (set == 0 && !reverseTime) || (set == 1 && reverseTime);
    if (!isForward) continue;

    for (int i = 0; i <= 20; i++) {
      if (i >= panelsNumber) break;

      int idx = panelsNumber - 1 - i;

      float offset = float(idx) / fPanelsNumber;
      if (set == 1) {
        offset += .5;
      }

      float densityFract = densityNormalizer * fract(t + offset);
      float angleNorm = densityFract / u_density;
      if (densityFract >= .5 || angleNorm >= .3) continue;

      float smoothDensity = clamp((.5 - densityFract) / .1, 0., 1.) * clamp(densityFract / .01, 0., 1.);
      float smoothAngle = clamp((.3 - angleNorm) / .05, 0., 1.);
      if (smoothDensity * smoothAngle < .001) continue;

      if (angleNorm > .5) {
        angleNorm = 0.5;
      }
      vec2 panel = getPanel(angleNorm * TWO_PI + PI, uv, invLength, aa);
      if (panel[0] <= .001) continue;
      float panelMask = panel[0] * smoothDensity * smoothAngle;
      float panelMap = panel[1];

      int colorIdx = idx % colorsCount;
      int nextColorIdx = (idx + 1) % colorsCount;

      vec4 colorA = premultipliedColors[colorIdx];
      vec4 colorB = premultipliedColors[nextColorIdx];

      colorA = mix(colorA, colorB, max(0., smoothstep(.0, .45, panelMap) - panelGrad));
      vec4 blended = blendColor(colorA, panelMask, panelMap);
      color = blended.rgb + color * (1. - blended.a);
      opacity = blended.a + opacity * (1. - blended.a);
    }


    for (int i = 0; i <= 20; i++) {
      if (i >= panelsNumber) break;

      int idx = panelsNumber - 1 - i;

      float offset = float(idx) / fPanelsNumber;
      if (set == 0) {
        offset += .5;
      }

      float densityFract = densityNormalizer * fract(-t + offset);
      float angleNorm = -densityFract / u_density;
      if (densityFract >= .5 || angleNorm < -.3) continue;

      float smoothDensity = clamp((.5 - densityFract) / .1, 0., 1.) * clamp(densityFract / .01, 0., 1.);
      float smoothAngle = clamp((angleNorm + .3) / .05, 0., 1.);
      if (smoothDensity * smoothAngle < .001) continue;

      vec2 panel = getPanel(angleNorm * TWO_PI + PI, uv, invLength, aa);
      float panelMask = panel[0] * smoothDensity * smoothAngle;
      if (panelMask <= .001) continue;
      float panelMap = panel[1];

      int colorIdx = (colorsCount - (idx % colorsCount)) % colorsCount;
      if (colorIdx < 0) colorIdx += colorsCount;
      int nextColorIdx = (colorIdx + 1) % colorsCount;

      vec4 colorA = premultipliedColors[colorIdx];
      vec4 colorB = premultipliedColors[nextColorIdx];

      colorA = mix(colorA, colorB, max(0., smoothstep(.0, .45, panelMap) - panelGrad));
      vec4 blended = blendColor(colorA, panelMask, panelMap);
      color = blended.rgb + color * (1. - blended.a);
      opacity = blended.a + opacity * (1. - blended.a);
    }
  }

  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  color = color + bgColor * (1.0 - opacity);
  opacity = opacity + u_colorBack.a * (1.0 - opacity);

  ${colorBandingFix}

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/static-mesh-gradient.js
var staticMeshGradientMeta = {
  maxColorCount: 10
};
var staticMeshGradientFragmentShader = `#version 300 es
precision mediump float;

uniform vec4 u_colors[${staticMeshGradientMeta.maxColorCount}];
uniform float u_colorsCount;

uniform float u_positions;
uniform float u_waveX;
uniform float u_waveXShift;
uniform float u_waveY;
uniform float u_waveYShift;
uniform float u_mixing;
uniform float u_grainMixer;
uniform float u_grainOverlay;

in vec2 v_objectUV;
out vec4 fragColor;

${declarePI}
${rotation2}
${proceduralHash21}

float valueNoise(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  float a = hash21(i);
  float b = hash21(i + vec2(1.0, 0.0));
  float c = hash21(i + vec2(0.0, 1.0));
  float d = hash21(i + vec2(1.0, 1.0));
  vec2 u = f * f * (3.0 - 2.0 * f);
  float x1 = mix(a, b, u.x);
  float x2 = mix(c, d, u.x);
  return mix(x1, x2, u.y);
}

float noise(vec2 n, vec2 seedOffset) {
  return valueNoise(n + seedOffset);
}

vec2 getPosition(int i, float t) {
  float a = float(i) * .37;
  float b = .6 + mod(float(i), 3.) * .3;
  float c = .8 + mod(float(i + 1), 4.) * 0.25;

  float x = sin(t * b + a);
  float y = cos(t * c + a * 1.5);

  return .5 + .5 * vec2(x, y);
}

void main() {
  vec2 uv = v_objectUV;
  uv += .5;
  vec2 grainUV = uv * 1000.;

  float grain = noise(grainUV, vec2(0.));
  float mixerGrain = .4 * u_grainMixer * (grain - .5);

  float radius = smoothstep(0., 1., length(uv - .5));
  float center = 1. - radius;
  for (float i = 1.; i <= 2.; i++) {
    uv.x += u_waveX * center / i * cos(TWO_PI * u_waveXShift + i * 2. * smoothstep(.0, 1., uv.y));
    uv.y += u_waveY * center / i * cos(TWO_PI * u_waveYShift + i * 2. * smoothstep(.0, 1., uv.x));
  }

  vec3 color = vec3(0.);
  float opacity = 0.;
  float totalWeight = 0.;
  float positionSeed = 25. + .33 * u_positions;

  for (int i = 0; i < ${staticMeshGradientMeta.maxColorCount}; i++) {
    if (i >= int(u_colorsCount)) break;

    vec2 pos = getPosition(i, positionSeed) + mixerGrain;
    float dist = length(uv - pos);
    dist = length(uv - pos);

    vec3 colorFraction = u_colors[i].rgb * u_colors[i].a;
    float opacityFraction = u_colors[i].a;

    float mixing = pow(u_mixing, .7);
    float power = mix(2., 1., mixing);
    dist = pow(dist, power);

    float w = 1. / (dist + 1e-3);
    float baseSharpness = mix(.0, 8., clamp(w, 0., 1.));
    float sharpness = mix(baseSharpness, 1., mixing);
    w = pow(w, sharpness);
    color += colorFraction * w;
    opacity += opacityFraction * w;
    totalWeight += w;
  }

  color /= max(1e-4, totalWeight);
  opacity /= max(1e-4, totalWeight);

  float grainOverlay = valueNoise(rotate(grainUV, 1.) + vec2(3.));
  grainOverlay = mix(grainOverlay, valueNoise(rotate(grainUV, 2.) + vec2(-1.)), .5);
  grainOverlay = pow(grainOverlay, 1.3);

  float grainOverlayV = grainOverlay * 2. - 1.;
  vec3 grainOverlayColor = vec3(step(0., grainOverlayV));
  float grainOverlayStrength = u_grainOverlay * abs(grainOverlayV);
  grainOverlayStrength = pow(grainOverlayStrength, .8);
  color = mix(color, grainOverlayColor, .35 * grainOverlayStrength);

  opacity += .5 * grainOverlayStrength;
  opacity = clamp(opacity, 0., 1.);

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/static-radial-gradient.js
var staticRadialGradientMeta = {
  maxColorCount: 10
};
var staticRadialGradientFragmentShader = `#version 300 es
precision mediump float;

uniform vec4 u_colorBack;
uniform vec4 u_colors[${staticRadialGradientMeta.maxColorCount}];
uniform float u_colorsCount;

uniform float u_radius;
uniform float u_focalDistance;
uniform float u_focalAngle;
uniform float u_falloff;
uniform float u_mixing;
uniform float u_distortion;
uniform float u_distortionShift;
uniform float u_distortionFreq;
uniform float u_grainMixer;
uniform float u_grainOverlay;

in vec2 v_objectUV;
out vec4 fragColor;

${declarePI}
${rotation2}
${proceduralHash21}

float valueNoise(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  float a = hash21(i);
  float b = hash21(i + vec2(1.0, 0.0));
  float c = hash21(i + vec2(0.0, 1.0));
  float d = hash21(i + vec2(1.0, 1.0));
  vec2 u = f * f * (3.0 - 2.0 * f);
  float x1 = mix(a, b, u.x);
  float x2 = mix(c, d, u.x);
  return mix(x1, x2, u.y);
}

float noise(vec2 n, vec2 seedOffset) {
  return valueNoise(n + seedOffset);
}

vec2 getPosition(int i, float t) {
  float a = float(i) * .37;
  float b = .6 + mod(float(i), 3.) * .3;
  float c = .8 + mod(float(i + 1), 4.) * 0.25;

  float x = sin(t * b + a);
  float y = cos(t * c + a * 1.5);

  return .5 + .5 * vec2(x, y);
}

void main() {
  vec2 uv = 2. * v_objectUV;
  vec2 grainUV = uv * 1000.;

  vec2 center = vec2(0.);
  float angleRad = -radians(u_focalAngle + 90.);
  vec2 focalPoint = vec2(cos(angleRad), sin(angleRad)) * u_focalDistance;
  float radius = u_radius;

  vec2 c_to_uv = uv - center;
  vec2 f_to_uv = uv - focalPoint;
  vec2 f_to_c = center - focalPoint;
  float r = length(c_to_uv);

  float fragAngle = atan(c_to_uv.y, c_to_uv.x);
  float angleDiff = fract((fragAngle - angleRad + PI) / TWO_PI) * TWO_PI - PI;

  float halfAngle = acos(clamp(radius / max(u_focalDistance, 1e-4), 0.0, 1.0));
  float e0 = 0.6 * PI, e1 = halfAngle;
  float lo = min(e0, e1), hi = max(e0, e1);
  float s  = smoothstep(lo, hi, abs(angleDiff));
  float isInSector = (e1 >= e0) ? (1.0 - s) : s;

  float a = dot(f_to_uv, f_to_uv);
  float b = -2.0 * dot(f_to_uv, f_to_c);
  float c = dot(f_to_c, f_to_c) - radius * radius;

  float discriminant = b * b - 4.0 * a * c;
  float t = 1.0;

  if (discriminant >= 0.0) {
    float sqrtD = sqrt(discriminant);
    float div = max(1e-4, 2.0 * a);
    float t0 = (-b - sqrtD) / div;
    float t1 = (-b + sqrtD) / div;
    t = max(t0, t1);
    if (t < 0.0) t = 0.0;
  }

  float dist = length(f_to_uv);
  float normalized = dist / max(1e-4, length(f_to_uv * t));
  float shape = clamp(normalized, 0.0, 1.0);

  float falloffMapped = mix(.2 + .8 * max(0., u_falloff + 1.), mix(1., 15., u_falloff * u_falloff), step(.0, u_falloff));

  float falloffExp = mix(falloffMapped, 1., shape);
  shape = pow(shape, falloffExp);
  shape = 1. - clamp(shape, 0., 1.);


  float outerMask = .002;
  float outer = 1.0 - smoothstep(radius - outerMask, radius + outerMask, r);
  outer = mix(outer, 1., isInSector);

  shape = mix(0., shape, outer);
  shape *= 1. - smoothstep(radius - .01, radius, r);

  float angle = atan(f_to_uv.y, f_to_uv.x);
  shape -= pow(u_distortion, 2.) * shape * pow(abs(sin(PI * clamp(length(f_to_uv) - 0.2 + u_distortionShift, 0.0, 1.0))), 4.0) * (sin(u_distortionFreq * angle) + cos(floor(0.65 * u_distortionFreq) * angle));

  float grain = noise(grainUV, vec2(0.));
  float mixerGrain = .4 * u_grainMixer * (grain - .5);

  float mixer = shape * u_colorsCount + mixerGrain;
  vec4 gradient = u_colors[0];
  gradient.rgb *= gradient.a;

  float outerShape = 0.;
  for (int i = 1; i < ${staticRadialGradientMeta.maxColorCount + 1}; i++) {
    if (i > int(u_colorsCount)) break;
    float mLinear = clamp(mixer - float(i - 1), 0.0, 1.0);

    float aa = fwidth(mLinear);
    float width = min(u_mixing, 0.5);
    float t = clamp((mLinear - (0.5 - width - aa)) / (2. * width + 2. * aa), 0., 1.);
    float p = mix(2., 1., clamp((u_mixing - 0.5) * 2., 0., 1.));
    float m = t < 0.5
      ? 0.5 * pow(2. * t, p)
      : 1. - 0.5 * pow(2. * (1. - t), p);

    float quadBlend = clamp((u_mixing - 0.5) * 2., 0., 1.);
    m = mix(m, m * m, 0.5 * quadBlend);
    
    if (i == 1) {
      outerShape = m;
    }

    vec4 c = u_colors[i - 1];
    c.rgb *= c.a;
    gradient = mix(gradient, c, m);
  }

  vec3 color = gradient.rgb * outerShape;
  float opacity = gradient.a * outerShape;

  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  color = color + bgColor * (1.0 - opacity);
  opacity = opacity + u_colorBack.a * (1.0 - opacity);

  float grainOverlay = valueNoise(rotate(grainUV, 1.) + vec2(3.));
  grainOverlay = mix(grainOverlay, valueNoise(rotate(grainUV, 2.) + vec2(-1.)), .5);
  grainOverlay = pow(grainOverlay, 1.3);

  float grainOverlayV = grainOverlay * 2. - 1.;
  vec3 grainOverlayColor = vec3(step(0., grainOverlayV));
  float grainOverlayStrength = u_grainOverlay * abs(grainOverlayV);
  grainOverlayStrength = pow(grainOverlayStrength, .8);
  color = mix(color, grainOverlayColor, .35 * grainOverlayStrength);

  opacity += .5 * grainOverlayStrength;
  opacity = clamp(opacity, 0., 1.);

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/paper-texture.js
var paperTextureFragmentShader = `#version 300 es
precision mediump float;

uniform vec2 u_resolution;
uniform float u_pixelRatio;

uniform vec4 u_colorFront;
uniform vec4 u_colorBack;

uniform sampler2D u_image;
uniform float u_imageAspectRatio;

uniform float u_contrast;
uniform float u_roughness;
uniform float u_fiber;
uniform float u_fiberSize;
uniform float u_crumples;
uniform float u_crumpleSize;
uniform float u_folds;
uniform float u_foldCount;
uniform float u_drops;
uniform float u_seed;
uniform float u_fade;

uniform sampler2D u_noiseTexture;

in vec2 v_imageUV;

out vec4 fragColor;

float getUvFrame(vec2 uv) {
  float aax = 2. * fwidth(uv.x);
  float aay = 2. * fwidth(uv.y);

  float left   = smoothstep(0., aax, uv.x);
  float right = 1. - smoothstep(1. - aax, 1., uv.x);
  float bottom = smoothstep(0., aay, uv.y);
  float top = 1. - smoothstep(1. - aay, 1., uv.y);

  return left * right * bottom * top;
}

${declarePI}
${rotation2}
${textureRandomizerR}
float valueNoise(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  float a = randomR(i);
  float b = randomR(i + vec2(1.0, 0.0));
  float c = randomR(i + vec2(0.0, 1.0));
  float d = randomR(i + vec2(1.0, 1.0));
  vec2 u = f * f * (3.0 - 2.0 * f);
  float x1 = mix(a, b, u.x);
  float x2 = mix(c, d, u.x);
  return mix(x1, x2, u.y);
}
float fbm(vec2 n) {
  float total = 0.0, amplitude = .4;
  for (int i = 0; i < 3; i++) {
    total += valueNoise(n) * amplitude;
    n *= 1.99;
    amplitude *= 0.65;
  }
  return total;
}


float randomG(vec2 p) {
  vec2 uv = floor(p) / 50. + .5;
  return texture(u_noiseTexture, fract(uv)).g;
}
float roughness(vec2 p) {
  p *= .1;
  float o = 0.;
  for (float i = 0.; ++i < 4.; p *= 2.1) {
    vec4 w = vec4(floor(p), ceil(p));
    vec2 f = fract(p);
    o += mix(
    mix(randomG(w.xy), randomG(w.xw), f.y),
    mix(randomG(w.zy), randomG(w.zw), f.y),
    f.x);
    o += .2 / exp(2. * abs(sin(.2 * p.x + .5 * p.y)));
  }
  return o / 3.;
}

${fiberNoise}

vec2 randomGB(vec2 p) {
  vec2 uv = floor(p) / 50. + .5;
  return texture(u_noiseTexture, fract(uv)).gb;
}
float crumpledNoise(vec2 t, float pw) {
  vec2 p = floor(t);
  float wsum = 0.;
  float cl = 0.;
  for (int y = -1; y < 2; y += 1) {
    for (int x = -1; x < 2; x += 1) {
      vec2 b = vec2(float(x), float(y));
      vec2 q = b + p;
      vec2 q2 = q - floor(q / 8.) * 8.;
      vec2 c = q + randomGB(q2);
      vec2 r = c - t;
      float w = pow(smoothstep(0., 1., 1. - abs(r.x)), pw) * pow(smoothstep(0., 1., 1. - abs(r.y)), pw);
      cl += (.5 + .5 * sin((q2.x + q2.y * 5.) * 8.)) * w;
      wsum += w;
    }
  }
  return pow(wsum != 0.0 ? cl / wsum : 0.0, .5) * 2.;
}
float crumplesShape(vec2 uv) {
  return crumpledNoise(uv * .25, 16.) * crumpledNoise(uv * .5, 2.);
}


vec2 folds(vec2 uv) {
  vec3 pp = vec3(0.);
  float l = 9.;
  for (float i = 0.; i < 15.; i++) {
    if (i >= u_foldCount) break;
    vec2 rand = randomGB(vec2(i, i * u_seed));
    float an = rand.x * TWO_PI;
    vec2 p = vec2(cos(an), sin(an)) * rand.y;
    float dist = distance(uv, p);
    l = min(l, dist);

    if (l == dist) {
      pp.xy = (uv - p.xy);
      pp.z = dist;
    }
  }
  return mix(pp.xy, vec2(0.), pow(pp.z, .25));
}

float drops(vec2 uv) {
  vec2 iDropsUV = floor(uv);
  vec2 fDropsUV = fract(uv);
  float dropsMinDist = 1.;
  for (int j = -1; j <= 1; j++) {
    for (int i = -1; i <= 1; i++) {
      vec2 neighbor = vec2(float(i), float(j));
      vec2 offset = randomGB(iDropsUV + neighbor);
      offset = .5 + .5 * sin(10. * u_seed + TWO_PI * offset);
      vec2 pos = neighbor + offset - fDropsUV;
      float dist = length(pos);
      dropsMinDist = min(dropsMinDist, dropsMinDist*dist);
    }
  }
  return 1. - smoothstep(.05, .09, pow(dropsMinDist, .5));
}

float lst(float edge0, float edge1, float x) {
  return clamp((x - edge0) / (edge1 - edge0), 0.0, 1.0);
}

void main() {

  vec2 imageUV = v_imageUV;
  vec2 patternUV = v_imageUV - .5;
  patternUV = 5. * (patternUV * vec2(u_imageAspectRatio, 1.));

  vec2 roughnessUv = 1.5 * (gl_FragCoord.xy - .5 * u_resolution) / u_pixelRatio;
  float roughness = roughness(roughnessUv + vec2(1., 0.)) - roughness(roughnessUv - vec2(1., 0.));

  vec2 crumplesUV = fract(patternUV * .02 / u_crumpleSize - u_seed) * 32.;
  float crumples = u_crumples * (crumplesShape(crumplesUV + vec2(.05, 0.)) - crumplesShape(crumplesUV));

  vec2 fiberUV = 2. / u_fiberSize * patternUV;
  float fiber = fiberNoise(fiberUV, vec2(0.));
  fiber = .5 * u_fiber * (fiber - 1.);

  vec2 normal = vec2(0.);
  vec2 normalImage = vec2(0.);

  vec2 foldsUV = patternUV * .12;
  foldsUV = rotate(foldsUV, 4. * u_seed);
  vec2 w = folds(foldsUV);
  foldsUV = rotate(foldsUV + .007 * cos(u_seed), .01 * sin(u_seed));
  vec2 w2 = folds(foldsUV);

  float drops = u_drops * drops(patternUV * 2.);

  float fade = u_fade * fbm(.17 * patternUV + 10. * u_seed);
  fade = clamp(8. * fade * fade * fade, 0., 1.);

  w = mix(w, vec2(0.), fade);
  w2 = mix(w2, vec2(0.), fade);
  crumples = mix(crumples, 0., fade);
  drops = mix(drops, 0., fade);
  fiber *= mix(1., .5, fade);
  roughness *= mix(1., .5, fade);

  normal.xy += u_folds * min(5. * u_contrast, 1.) * 4. * max(vec2(0.), w + w2);
  normalImage.xy += u_folds * 2. * w;

  normal.xy += crumples;
  normalImage.xy += 1.5 * crumples;

  normal.xy += 3. * drops;
  normalImage.xy += .2 * drops;

  normal.xy += u_roughness * 1.5 * roughness;
  normal.xy += fiber;

  normalImage += u_roughness * .75 * roughness;
  normalImage += .2 * fiber;

  vec3 lightPos = vec3(1., 2., 1.);
  float res = dot(normalize(vec3(normal, 9.5 - 9. * pow(u_contrast, .1))), normalize(lightPos));

  vec3 fgColor = u_colorFront.rgb * u_colorFront.a;
  float fgOpacity = u_colorFront.a;
  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  float bgOpacity = u_colorBack.a;

  imageUV += .02 * normalImage;
  float frame = getUvFrame(imageUV);
  vec4 image = texture(u_image, imageUV);
  image.rgb += .6 * pow(u_contrast, .4) * (res - .7);

  frame *= image.a;

  vec3 color = fgColor * res;
  float opacity = fgOpacity * res;

  color += bgColor * (1. - opacity);
  opacity += bgOpacity * (1. - opacity);
  opacity = mix(opacity, 1., frame);

  color -= .007 * drops;

  color.rgb = mix(color, image.rgb, frame);

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/water.js
var waterFragmentShader = `#version 300 es
precision mediump float;

uniform float u_time;

uniform vec4 u_colorBack;
uniform vec4 u_colorHighlight;

uniform sampler2D u_image;
uniform float u_imageAspectRatio;

uniform float u_size;
uniform float u_highlights;
uniform float u_layering;
uniform float u_edges;
uniform float u_caustic;
uniform float u_waves;

in vec2 v_imageUV;

out vec4 fragColor;

${declarePI}
${rotation2}
${simplexNoise}

float getUvFrame(vec2 uv) {
  float aax = 2. * fwidth(uv.x);
  float aay = 2. * fwidth(uv.y);

  float left   = smoothstep(0., aax, uv.x);
  float right = 1.0 - smoothstep(1. - aax, 1., uv.x);
  float bottom = smoothstep(0., aay, uv.y);
  float top = 1.0 - smoothstep(1. - aay, 1., uv.y);

  return left * right * bottom * top;
}

mat2 rotate2D(float r) {
  return mat2(cos(r), sin(r), -sin(r), cos(r));
}

float getCausticNoise(vec2 uv, float t, float scale) {
  vec2 n = vec2(.1);
  vec2 N = vec2(.1);
  mat2 m = rotate2D(.5);
  for (int j = 0; j < 6; j++) {
    uv *= m;
    n *= m;
    vec2 q = uv * scale + float(j) + n + (.5 + .5 * float(j)) * (mod(float(j), 2.) - 1.) * t;
    n += sin(q);
    N += cos(q) / scale;
    scale *= 1.1;
  }
  return (N.x + N.y + 1.);
}

void main() {
  vec2 imageUV = v_imageUV;
  vec2 patternUV = v_imageUV - .5;
  patternUV = (patternUV * vec2(u_imageAspectRatio, 1.));
  patternUV /= (.01 + .09 * u_size);

  float t = u_time;

  float wavesNoise = snoise((.3 + .1 * sin(t)) * .1 * patternUV + vec2(0., .4 * t));

  float causticNoise = getCausticNoise(patternUV + u_waves * vec2(1., -1.) * wavesNoise, 2. * t, 1.5);

  causticNoise += u_layering * getCausticNoise(patternUV + 2. * u_waves * vec2(1., -1.) * wavesNoise, 1.5 * t, 2.);
  causticNoise = causticNoise * causticNoise;

  float edgesDistortion = smoothstep(0., .1, imageUV.x);
  edgesDistortion *= smoothstep(0., .1, imageUV.y);
  edgesDistortion *= (smoothstep(1., 1.1, imageUV.x) + (1.0 - smoothstep(.8, .95, imageUV.x)));
  edgesDistortion *= (1.0 - smoothstep(.9, 1., imageUV.y));
  edgesDistortion = mix(edgesDistortion, 1., u_edges);

  float causticNoiseDistortion = .02 * causticNoise * edgesDistortion;

  float wavesDistortion = .1 * u_waves * wavesNoise;

  imageUV += vec2(wavesDistortion, -wavesDistortion);
  imageUV += (u_caustic * causticNoiseDistortion);

  float frame = getUvFrame(imageUV);

  vec4 image = texture(u_image, imageUV);
  vec4 backColor = u_colorBack;
  backColor.rgb *= backColor.a;

  vec3 color = mix(backColor.rgb, image.rgb, image.a * frame);
  float opacity = backColor.a + image.a * frame;

  causticNoise = max(-.2, causticNoise);

  float hightlight = .025 * u_highlights * causticNoise;
  hightlight *= u_colorHighlight.a;
  color = mix(color, u_colorHighlight.rgb, .05 * u_highlights * causticNoise);
  opacity += hightlight;

  color += hightlight * (.5 + .5 * wavesNoise);
  opacity += hightlight * (.5 + .5 * wavesNoise);

  opacity = clamp(opacity, 0., 1.);

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/fluted-glass.js
var flutedGlassFragmentShader = `#version 300 es
precision mediump float;

uniform vec2 u_resolution;
uniform float u_pixelRatio;
uniform float u_rotation;

uniform vec4 u_colorBack;
uniform vec4 u_colorShadow;
uniform vec4 u_colorHighlight;

uniform sampler2D u_image;
uniform float u_imageAspectRatio;

uniform float u_size;
uniform float u_shadows;
uniform float u_angle;
uniform float u_stretch;
uniform float u_shape;
uniform float u_distortion;
uniform float u_highlights;
uniform float u_distortionShape;
uniform float u_shift;
uniform float u_blur;
uniform float u_edges;
uniform float u_marginLeft;
uniform float u_marginRight;
uniform float u_marginTop;
uniform float u_marginBottom;
uniform float u_grainMixer;
uniform float u_grainOverlay;

in vec2 v_imageUV;

out vec4 fragColor;

${declarePI}
${rotation2}
${proceduralHash21}

float valueNoise(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  float a = hash21(i);
  float b = hash21(i + vec2(1.0, 0.0));
  float c = hash21(i + vec2(0.0, 1.0));
  float d = hash21(i + vec2(1.0, 1.0));
  vec2 u = f * f * (3.0 - 2.0 * f);
  float x1 = mix(a, b, u.x);
  float x2 = mix(c, d, u.x);
  return mix(x1, x2, u.y);
}

float getUvFrame(vec2 uv, float softness) {
  float aax = 2. * fwidth(uv.x);
  float aay = 2. * fwidth(uv.y);
  float left   = smoothstep(0., aax + softness, uv.x);
  float right  = 1. - smoothstep(1. - softness - aax, 1., uv.x);
  float bottom = smoothstep(0., aay + softness, uv.y);
  float top    = 1. - smoothstep(1. - softness - aay, 1., uv.y);
  return left * right * bottom * top;
}

const int MAX_RADIUS = 50;
vec4 samplePremultiplied(sampler2D tex, vec2 uv) {
  vec4 c = texture(tex, uv);
  c.rgb *= c.a;
  return c;
}
vec4 getBlur(sampler2D tex, vec2 uv, vec2 texelSize, vec2 dir, float sigma) {
  if (sigma <= .5) return texture(tex, uv);
  int radius = int(min(float(MAX_RADIUS), ceil(3.0 * sigma)));

  float twoSigma2 = 2.0 * sigma * sigma;
  float gaussianNorm = 1.0 / sqrt(TWO_PI * sigma * sigma);

  vec4 sum = samplePremultiplied(tex, uv) * gaussianNorm;
  float weightSum = gaussianNorm;

  for (int i = 1; i <= MAX_RADIUS; i++) {
    if (i > radius) break;

    float x = float(i);
    float w = exp(-(x * x) / twoSigma2) * gaussianNorm;

    vec2 offset = dir * texelSize * x;
    vec4 s1 = samplePremultiplied(tex, uv + offset);
    vec4 s2 = samplePremultiplied(tex, uv - offset);

    sum += (s1 + s2) * w;
    weightSum += 2.0 * w;
  }

  vec4 result = sum / weightSum;
  if (result.a > 0.) {
    result.rgb /= result.a;
  }

  return result;
}

vec2 rotateAspect(vec2 p, float a, float aspect) {
  p.x *= aspect;
  p = rotate(p, a);
  p.x /= aspect;
  return p;
}

float smoothFract(float x) {
  float f = fract(x);
  float w = fwidth(x);

  float edge = abs(f - 0.5) - 0.5;
  float band = smoothstep(-w, w, edge);

  return mix(f, 1.0 - f, band);
}

void main() {

  float patternRotation = -u_angle * PI / 180.;
  float patternSize = mix(200., 5., u_size);

  vec2 uv = v_imageUV;

  vec2 uvMask = gl_FragCoord.xy / u_resolution.xy;
  vec2 sw = vec2(.005);
  vec4 margins = vec4(u_marginLeft, u_marginTop, u_marginRight, u_marginBottom);
  float mask =
  smoothstep(margins[0], margins[0] + sw.x, uvMask.x + sw.x) *
  smoothstep(margins[2], margins[2] + sw.x, 1.0 - uvMask.x + sw.x) *
  smoothstep(margins[1], margins[1] + sw.y, uvMask.y + sw.y) *
  smoothstep(margins[3], margins[3] + sw.y, 1.0 - uvMask.y + sw.y);
  float maskOuter =
  smoothstep(margins[0] - sw.x, margins[0], uvMask.x + sw.x) *
  smoothstep(margins[2] - sw.x, margins[2], 1.0 - uvMask.x + sw.x) *
  smoothstep(margins[1] - sw.y, margins[1], uvMask.y + sw.y) *
  smoothstep(margins[3] - sw.y, margins[3], 1.0 - uvMask.y + sw.y);
  float maskStroke = maskOuter - mask;
  float maskInner =
  smoothstep(margins[0] - 2. * sw.x, margins[0], uvMask.x) *
  smoothstep(margins[2] - 2. * sw.x, margins[2], 1.0 - uvMask.x) *
  smoothstep(margins[1] - 2. * sw.y, margins[1], uvMask.y) *
  smoothstep(margins[3] - 2. * sw.y, margins[3], 1.0 - uvMask.y);
  float maskStrokeInner = maskInner - mask;

  uv -= .5;
  uv *= patternSize;
  uv = rotateAspect(uv, patternRotation, u_imageAspectRatio);

  float curve = 0.;
  float patternY = uv.y / u_imageAspectRatio;
  if (u_shape > 4.5) {
    // pattern
    curve = .5 + .5 * sin(.5 * PI * uv.x) * cos(.5 * PI * patternY);
  } else if (u_shape > 3.5) {
    // zigzag
    curve = 10. * abs(fract(.1 * patternY) - .5);
  } else if (u_shape > 2.5) {
    // wave
    curve = 4. * sin(.23 * patternY);
  } else if (u_shape > 1.5) {
    // lines irregular
    curve = .5 + .5 * sin(.5 * uv.x) * sin(1.7 * uv.x);
  } else {
    // lines
  }

  vec2 UvToFract = uv + curve;
  vec2 fractOrigUV = fract(uv);
  vec2 floorOrigUV = floor(uv);

  float x = smoothFract(UvToFract.x);
  float xNonSmooth = fract(UvToFract.x) + .0001;

  float highlightsWidth = 2. * max(.001, fwidth(UvToFract.x));
  highlightsWidth += 2. * maskStrokeInner;
  float highlights = smoothstep(0., highlightsWidth, xNonSmooth);
  highlights *= smoothstep(1., 1. - highlightsWidth, xNonSmooth);
  highlights = 1. - highlights;
  highlights *= u_highlights;
  highlights = clamp(highlights, 0., 1.);
  highlights *= mask;

  float shadows = pow(x, 1.3);
  float distortion = 0.;
  float fadeX = 1.;
  float frameFade = 0.;

  float aa = fwidth(xNonSmooth);
  aa = max(aa, fwidth(uv.x));
  aa = max(aa, fwidth(UvToFract.x));
  aa = max(aa, .0001);

  if (u_distortionShape == 1.) {
    distortion = -pow(1.5 * x, 3.);
    distortion += (.5 - u_shift);

    frameFade = pow(1.5 * x, 3.);
    aa = max(.2, aa);
    aa += mix(.2, 0., u_size);
    fadeX = smoothstep(0., aa, xNonSmooth) * smoothstep(1., 1. - aa, xNonSmooth);
    distortion = mix(.5, distortion, fadeX);
  } else if (u_distortionShape == 2.) {
    distortion = 2. * pow(x, 2.);
    distortion -= (.5 + u_shift);

    frameFade = pow(abs(x - .5), 4.);
    aa = max(.2, aa);
    aa += mix(.2, 0., u_size);
    fadeX = smoothstep(0., aa, xNonSmooth) * smoothstep(1., 1. - aa, xNonSmooth);
    distortion = mix(.5, distortion, fadeX);
    frameFade = mix(1., frameFade, .5 * fadeX);
  } else if (u_distortionShape == 3.) {
    distortion = pow(2. * (xNonSmooth - .5), 6.);
    distortion -= .25;
    distortion -= u_shift;

    frameFade = 1. - 2. * pow(abs(x - .4), 2.);
    aa = .15;
    aa += mix(.1, 0., u_size);
    fadeX = smoothstep(0., aa, xNonSmooth) * smoothstep(1., 1. - aa, xNonSmooth);
    frameFade = mix(1., frameFade, fadeX);

  } else if (u_distortionShape == 4.) {
    x = xNonSmooth;
    distortion = sin((x + .25) * TWO_PI);
    shadows = .5 + .5 * asin(distortion) / (.5 * PI);
    distortion *= .5;
    distortion -= u_shift;
    frameFade = .5 + .5 * sin(x * TWO_PI);
  } else if (u_distortionShape == 5.) {
    distortion -= pow(abs(x), .2) * x;
    distortion += .33;
    distortion -= 3. * u_shift;
    distortion *= .33;

    frameFade = .3 * (smoothstep(.0, 1., x));
    shadows = pow(x, 2.5);

    aa = max(.1, aa);
    aa += mix(.1, 0., u_size);
    fadeX = smoothstep(0., aa, xNonSmooth) * smoothstep(1., 1. - aa, xNonSmooth);
    distortion *= fadeX;
  }

  vec2 dudx = dFdx(v_imageUV);
  vec2 dudy = dFdy(v_imageUV);
  vec2 grainUV = v_imageUV - .5;
  grainUV *= (.8 / vec2(length(dudx), length(dudy)));
  grainUV += .5;
  float grain = valueNoise(grainUV);
  grain = smoothstep(.4, .7, grain);
  grain *= u_grainMixer;
  distortion = mix(distortion, 0., grain);

  shadows = min(shadows, 1.);
  shadows += maskStrokeInner;
  shadows *= mask;
  shadows = min(shadows, 1.);
  shadows *= pow(u_shadows, 2.);
  shadows = clamp(shadows, 0., 1.);

  distortion *= 3. * u_distortion;
  frameFade *= u_distortion;

  fractOrigUV.x += distortion;
  floorOrigUV = rotateAspect(floorOrigUV, -patternRotation, u_imageAspectRatio);
  fractOrigUV = rotateAspect(fractOrigUV, -patternRotation, u_imageAspectRatio);

  uv = (floorOrigUV + fractOrigUV) / patternSize;
  uv += pow(maskStroke, 4.);

  uv += vec2(.5);

  uv = mix(v_imageUV, uv, smoothstep(0., .7, mask));
  float blur = mix(0., 50., u_blur);
  blur = mix(0., blur, smoothstep(.5, 1., mask));

  float edgeDistortion = mix(.0, .04, u_edges);
  edgeDistortion += .06 * frameFade * u_edges;
  edgeDistortion *= mask;
  float frame = getUvFrame(uv, edgeDistortion);

  float stretch = 1. - smoothstep(0., .5, xNonSmooth) * smoothstep(1., 1. - .5, xNonSmooth);
  stretch = pow(stretch, 2.);
  stretch *= mask;
  stretch *= getUvFrame(uv, .1 + .05 * mask * frameFade);
  uv.y = mix(uv.y, .5, u_stretch * stretch);

  vec4 image = getBlur(u_image, uv, 1. / u_resolution / u_pixelRatio, vec2(0., 1.), blur);
  image.rgb *= image.a;
  vec4 backColor = u_colorBack;
  backColor.rgb *= backColor.a;
  vec4 highlightColor = u_colorHighlight;
  highlightColor.rgb *= highlightColor.a;
  vec4 shadowColor = u_colorShadow;

  vec3 color = highlightColor.rgb * highlights;
  float opacity = highlightColor.a * highlights;

  shadows = mix(shadows * shadowColor.a, 0., highlights);
  color = mix(color, shadowColor.rgb * shadowColor.a, .5 * shadows);
  color += .5 * pow(shadows, .5) * shadowColor.rgb;
  opacity += shadows;
  color = clamp(color, vec3(0.), vec3(1.));
  opacity = clamp(opacity, 0., 1.);

  color += image.rgb * (1. - opacity) * frame;
  opacity += image.a * (1. - opacity) * frame;

  color += backColor.rgb * (1. - opacity);
  opacity += backColor.a * (1. - opacity);

  float grainOverlay = valueNoise(rotate(grainUV, 1.) + vec2(3.));
  grainOverlay = mix(grainOverlay, valueNoise(rotate(grainUV, 2.) + vec2(-1.)), .5);
  grainOverlay = pow(grainOverlay, 1.3);

  float grainOverlayV = grainOverlay * 2. - 1.;
  vec3 grainOverlayColor = vec3(step(0., grainOverlayV));
  float grainOverlayStrength = u_grainOverlay * abs(grainOverlayV);
  grainOverlayStrength = pow(grainOverlayStrength, .8);
  grainOverlayStrength *= mask;
  color = mix(color, grainOverlayColor, .35 * grainOverlayStrength);

  opacity += .5 * grainOverlayStrength;
  opacity = clamp(opacity, 0., 1.);

  fragColor = vec4(color, opacity);
}
`;
var GlassGridShapes = {
  lines: 1,
  linesIrregular: 2,
  wave: 3,
  zigzag: 4,
  pattern: 5
};
var GlassDistortionShapes = {
  prism: 1,
  lens: 2,
  contour: 3,
  cascade: 4,
  flat: 5
};

// bench/node_modules/@paper-design/shaders/dist/shaders/image-dithering.js
var imageDitheringFragmentShader = `#version 300 es
precision mediump float;

uniform vec2 u_resolution;
uniform float u_pixelRatio;
uniform float u_originX;
uniform float u_originY;
uniform float u_worldWidth;
uniform float u_worldHeight;
uniform float u_fit;

uniform float u_scale;
uniform float u_rotation;
uniform float u_offsetX;
uniform float u_offsetY;

uniform vec4 u_colorFront;
uniform vec4 u_colorBack;
uniform vec4 u_colorHighlight;

uniform sampler2D u_image;
uniform float u_imageAspectRatio;

uniform float u_type;
uniform float u_pxSize;
uniform bool u_originalColors;
uniform bool u_inverted;
uniform float u_colorSteps;

out vec4 fragColor;


${proceduralHash21}
${declarePI}

float getUvFrame(vec2 uv, vec2 pad) {
  float aa = 0.0001;

  float left   = smoothstep(-pad.x, -pad.x + aa, uv.x);
  float right  = smoothstep(1.0 + pad.x, 1.0 + pad.x - aa, uv.x);
  float bottom = smoothstep(-pad.y, -pad.y + aa, uv.y);
  float top    = smoothstep(1.0 + pad.y, 1.0 + pad.y - aa, uv.y);

  return left * right * bottom * top;
}

vec2 getImageUV(vec2 uv) {
  vec2 boxOrigin = vec2(.5 - u_originX, u_originY - .5);
  float r = u_rotation * PI / 180.;
  mat2 graphicRotation = mat2(cos(r), sin(r), -sin(r), cos(r));
  vec2 graphicOffset = vec2(-u_offsetX, u_offsetY);

  vec2 imageBoxSize;
  if (u_fit == 1.) { // contain
    imageBoxSize.x = min(u_resolution.x / u_imageAspectRatio, u_resolution.y) * u_imageAspectRatio;
  } else if (u_fit == 2.) { // cover
    imageBoxSize.x = max(u_resolution.x / u_imageAspectRatio, u_resolution.y) * u_imageAspectRatio;
  } else {
    imageBoxSize.x = min(10.0, 10.0 / u_imageAspectRatio * u_imageAspectRatio);
  }
  imageBoxSize.y = imageBoxSize.x / u_imageAspectRatio;
  vec2 imageBoxScale = u_resolution.xy / imageBoxSize;

  vec2 imageUV = uv;
  imageUV *= imageBoxScale;
  imageUV += boxOrigin * (imageBoxScale - 1.);
  imageUV += graphicOffset;
  imageUV /= u_scale;
  imageUV.x *= u_imageAspectRatio;
  imageUV = graphicRotation * imageUV;
  imageUV.x /= u_imageAspectRatio;

  imageUV += .5;
  imageUV.y = 1. - imageUV.y;

  return imageUV;
}

const int bayer2x2[4] = int[4](0, 2, 3, 1);
const int bayer4x4[16] = int[16](
0, 8, 2, 10,
12, 4, 14, 6,
3, 11, 1, 9,
15, 7, 13, 5
);

const int bayer8x8[64] = int[64](
0, 32, 8, 40, 2, 34, 10, 42,
48, 16, 56, 24, 50, 18, 58, 26,
12, 44, 4, 36, 14, 46, 6, 38,
60, 28, 52, 20, 62, 30, 54, 22,
3, 35, 11, 43, 1, 33, 9, 41,
51, 19, 59, 27, 49, 17, 57, 25,
15, 47, 7, 39, 13, 45, 5, 37,
63, 31, 55, 23, 61, 29, 53, 21
);

float getBayerValue(vec2 uv, int size) {
  ivec2 pos = ivec2(fract(uv / float(size)) * float(size));
  int index = pos.y * size + pos.x;

  if (size == 2) {
    return float(bayer2x2[index]) / 4.0;
  } else if (size == 4) {
    return float(bayer4x4[index]) / 16.0;
  } else if (size == 8) {
    return float(bayer8x8[index]) / 64.0;
  }
  return 0.0;
}


void main() {

  float pxSize = u_pxSize * u_pixelRatio;
  vec2 pxSizeUV = gl_FragCoord.xy - .5 * u_resolution;
  pxSizeUV /= pxSize;
  vec2 canvasPixelizedUV = (floor(pxSizeUV) + .5) * pxSize;
  vec2 normalizedUV = canvasPixelizedUV / u_resolution;

  vec2 imageUV = getImageUV(normalizedUV);
  vec2 ditheringNoiseUV = canvasPixelizedUV;
  vec4 image = texture(u_image, imageUV);
  float frame = getUvFrame(imageUV, pxSize / u_resolution);

  int type = int(floor(u_type));
  float dithering = 0.0;

  float lum = dot(vec3(.2126, .7152, .0722), image.rgb);
  lum = u_inverted ? (1. - lum) : lum;

  switch (type) {
    case 1: {
      dithering = step(hash21(ditheringNoiseUV), lum);
    } break;
    case 2:
    dithering = getBayerValue(pxSizeUV, 2);
    break;
    case 3:
    dithering = getBayerValue(pxSizeUV, 4);
    break;
    default :
    dithering = getBayerValue(pxSizeUV, 8);
    break;
  }

  float colorSteps = max(floor(u_colorSteps), 1.);
  vec3 color = vec3(0.0);
  float opacity = 1.;

  dithering -= .5;
  float brightness = clamp(lum + dithering / colorSteps, 0.0, 1.0);
  brightness = mix(0.0, brightness, frame);
  brightness = mix(0.0, brightness, image.a);
  float quantLum = floor(brightness * colorSteps + 0.5) / colorSteps;
  quantLum = mix(0.0, quantLum, frame);

  if (u_originalColors == true) {
    vec3 normColor = image.rgb / max(lum, 0.001);
    color = normColor * quantLum;

    float quantAlpha = floor(image.a * colorSteps + 0.5) / colorSteps;
    opacity = mix(quantLum, 1., quantAlpha);
  } else {
    vec3 fgColor = u_colorFront.rgb * u_colorFront.a;
    float fgOpacity = u_colorFront.a;
    vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
    float bgOpacity = u_colorBack.a;
    vec3 hlColor = u_colorHighlight.rgb * u_colorHighlight.a;
    float hlOpacity = u_colorHighlight.a;

    fgColor = mix(fgColor, hlColor, step(1.02 - .02 * u_colorSteps, brightness));
    fgOpacity = mix(fgOpacity, hlOpacity, step(1.02 - .02 * u_colorSteps, brightness));

    color = fgColor * quantLum;
    opacity = fgOpacity * quantLum;
    color += bgColor * (1.0 - opacity);
    opacity += bgOpacity * (1.0 - opacity);
  }

  fragColor = vec4(color, opacity);
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/lens-distortion.js
var lensDistortionMeta = {
  maxSamples: 50
};
var lensDistortionFragmentShader = `#version 300 es
precision mediump float;

uniform sampler2D u_image;
uniform float u_imageAspectRatio;
uniform float u_spread;
uniform float u_bias;
uniform float u_angle;
uniform float u_perspective;
uniform float u_count;
uniform float u_dispersion;
uniform float u_dispersionShift;
uniform float u_dispersionColor;
uniform float u_focusCenter;
uniform float u_focusEdges;
uniform float u_swirl;
uniform float u_noise;
uniform float u_noiseFrequency;
uniform float u_noiseOffset;
uniform float u_lensBulge;
uniform float u_lensCircle;
uniform float u_grainMixer;
uniform float u_grainOverlay;
uniform float u_imageX;
uniform float u_imageY;

in vec2 v_imageUV;

out vec4 fragColor;

${declarePI}
${proceduralHash21}
${rotation2}

float valueNoise(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  float a = hash21(i);
  float b = hash21(i + vec2(1., 0.));
  float c = hash21(i + vec2(0., 1.));
  float d = hash21(i + vec2(1., 1.));
  vec2 u = f * f * (3. - 2. * f);
  return mix(mix(a, b, u.x), mix(c, d, u.x), u.y);
}

float getUvFrame(vec2 uv) {
  vec2 invAA = 1. / clamp(fwidth(uv), 1e-5, .02);
  vec2 lo = clamp(uv * invAA + .5, 0., 1.);
  vec2 hi = clamp((1. - uv) * invAA + .5, 0., 1.);
  return lo.x * hi.x * lo.y * hi.y;
}

vec4 sampleOverWhite(vec2 uv) {
  vec4 img = texture(u_image, uv);
  float cover = img.a * getUvFrame(uv);
  vec3 colorOverWhite = mix(vec3(1.), img.rgb, cover);
  return vec4(colorOverWhite, cover);
}

vec3 hueColor(float hue) {
  vec3 rgb = clamp(abs(mod(hue * 6. + vec3(0., 4., 2.), 6.) - 3.) - 1., 0., 1.);
  rgb = rgb * rgb * (3. - 2. * rgb);
  return rgb;
}
                                            
float boxInradius() {
  return .5 * min(u_imageAspectRatio, 1.);
}

float boxOutradius() {
  return .5 * length(vec2(u_imageAspectRatio, 1.));
}

float spreadReach() {
  return .7 * pow(u_spread, 1.3 + 2.7 * u_spread);
}

float innerCircleMask(float radius, float inradius) {
  return 1. - smoothstep(.5 * inradius, 1.1 * inradius, radius);
}

float dispersionCurve(float t, float biasPow) {
  float mirroredT = u_bias < 0. ? 1. - t : t;
  float curved = pow(mirroredT, biasPow);
  return u_bias < 0. ? 1. - curved : curved;
}

vec2 getSpread(vec2 fromCenter, float radius, vec2 warpedUV, float edgeAA, float inradius, float outradius, float reach, out float outStrength) {
  float angleRad = radians(u_angle);
  vec2 uniformDir = vec2(cos(angleRad), sin(angleRad));

  float invInradius = 1. / inradius;
  vec2 radialDir = fromCenter * invInradius;
  float maxLen = (outradius + reach) * invInradius;
  float radialLen = radius * invInradius;
  if (radialLen > maxLen) radialDir *= maxLen / radialLen;
  vec2 spreadDir = mix(uniformDir, radialDir, u_perspective);

  float bandProximity = smoothstep(inradius * .8, inradius, radius);
  float lensCircleMaxing = bandProximity * u_lensCircle * u_lensCircle * u_lensCircle;
  spreadDir = mix(spreadDir, radialDir, lensCircleMaxing);

  vec2 warpedAbs = abs(warpedUV - .5);
  float inner = mix(1., smoothstep(0., mix(inradius, outradius, u_focusCenter), radius), u_focusCenter);
  float boxDist = max(warpedAbs.x, warpedAbs.y) * 2.;
  float outer = mix(1., 1. - min(boxDist, 1.), u_focusEdges);
  float strength = inner * outer;

  strength *= mix(1., mix(.15, .03, max(-u_lensBulge, 0.)), lensCircleMaxing);

  vec2 outside = max(warpedAbs - .5, 0.);
  float margin = max(reach * length(spreadDir) * (1. - u_lensCircle), edgeAA);
  strength *= 1. - smoothstep(0., margin, length(outside));

  outStrength = strength;
  vec2 axis = spreadDir * (reach * strength);

  if (u_noise > 0.) {
    float turn = (valueNoise(fromCenter * u_noiseFrequency * 18. + u_noiseOffset * 30.) - .5) * 2. * u_noise;
    float cs = cos(turn), sn = sin(turn);
    axis = mat2(cs, -sn, sn, cs) * axis;
  }

  axis.x /= u_imageAspectRatio;
  return axis;
}

vec2 lensWarp(vec2 fromCenter, float radius, float inradius, out float bulgeFade) {
  bulgeFade = 1.;
  if (u_lensBulge == 0. && u_lensCircle <= 0.) return fromCenter;
  if (radius < 1e-5) return fromCenter;
  
  float r = radius;

  if (u_lensBulge != 0.) {
    float rn = radius / inradius;
    float bulge = abs(u_lensBulge) * (u_lensBulge > 0. ? 1.4 : 1.2);
    if (u_lensBulge > 0.) bulgeFade = 1. - smoothstep(1.45, 1.53, rn * bulge);
    float map = u_lensBulge > 0.
      ? tan(min(rn * bulge, 1.53)) / tan(bulge)
      : atan(rn * tan(bulge)) / bulge;
    float bulgeScale = map / rn;
    fromCenter *= bulgeScale;
    r *= bulgeScale;
  }

  if (u_lensCircle > 0.) {
    vec2 dir = fromCenter / max(r, 1e-5);
    vec2 halfBox = vec2(u_imageAspectRatio, 1.) * .5;
    float rBox = min(halfBox.x / max(abs(dir.x), 1e-4), halfBox.y / max(abs(dir.y), 1e-4));
    float band = inradius * mix(.03, .2, .5 * (u_lensBulge + 1.));
    float innerEdge = inradius - band;
    float over = smoothstep(0., 1., (r - innerEdge) / band);
    float g = r + (rBox - inradius) * pow(over, 14.);
    fromCenter = dir * mix(r, g, u_lensCircle);
  }

  return fromCenter;
}

void main() {
  vec2 uv = v_imageUV;

  float invAspect = 1. / u_imageAspectRatio;
  float inradius = boxInradius();
  float outradius = boxOutradius();
  float reach = spreadReach();

  vec2 fromCenter = uv - .5;
  fromCenter.x *= u_imageAspectRatio;
  float radius = length(fromCenter);

  float bulgeFade;
  vec2 warpedFromCenter = lensWarp(fromCenter, radius, inradius, bulgeFade);
  vec2 baseUV = vec2(warpedFromCenter.x * invAspect, warpedFromCenter.y) + .5;

  vec2 baseDerivative = fwidth(baseUV);
  float edgeAA = clamp(2. * max(baseDerivative.x, baseDerivative.y), .001, .02);

  float spreadStrength;
  vec2 spreadAxis = getSpread(fromCenter, radius, baseUV, edgeAA, inradius, outradius, reach, spreadStrength);

  vec2 grainUV = vec2(0.);
  if (u_grainMixer > 0. || u_grainOverlay > 0.) {
    vec2 dudx = dFdx(v_imageUV);
    vec2 dudy = dFdy(v_imageUV);
    grainUV = (v_imageUV - .5) * (.8 / vec2(length(dudx), length(dudy))) + .5;
  }

  if (u_grainMixer > 0.) {
    float grainSeed = valueNoise(grainUV);
    vec2 jit = fract(grainSeed * vec2(157.31, 113.57)) * 2. - 1.;
    spreadAxis += jit * .3 * u_grainMixer * length(spreadAxis);
  }

  float count = floor(u_count);
  int countInteger = int(count);

  float invCount = 1. / count;
  float invSpan = 1. / max(count - 1., 1.);
  float hueBase = u_dispersionColor + .5;
  float biasPower = 1. + 2. * abs(u_bias);
  vec2 tapBias = .5 - vec2(u_imageX, u_imageY);

  float centerAmount = clamp(1. - u_dispersionShift, 0., 1.);
  float edgesAmount = clamp(1. + u_dispersionShift, 0., 1.);
  float dispersion = u_dispersion * mix(edgesAmount, centerAmount, innerCircleMask(radius, inradius));
  float dispersionPower = pow(dispersion, .8);

  float warpedRadius = length(warpedFromCenter);
  float swirlAngle = u_swirl * .4 * PI * spreadStrength * u_spread * min(1., inradius / max(warpedRadius, 1e-4));

  vec3 colorSum = vec3(0.);
  vec3 weightSum = vec3(0.);
  float coverSum = 0.;

  for (int i = 0; i < ${lensDistortionMeta.maxSamples}; i++) {
    if (i >= countInteger) break;

    float layer = float(i);
    float hue = hueBase + layer * invCount;

    float spread = layer * invSpan;
    if (u_bias != 0.) spread = dispersionCurve(spread, biasPower);

    // mix(axis, -axis, spread) is axis scaled by the signed position along the fan
    float fanPos = 1. - 2. * spread;
    vec2 tapUV = baseUV + spreadAxis * fanPos - .5;

    if (u_swirl != 0.) {
      tapUV.x *= u_imageAspectRatio;
      tapUV = rotate(tapUV, swirlAngle * fanPos);
      tapUV.x *= invAspect;
    }

    vec4 tap = sampleOverWhite(tapUV + tapBias);
    vec3 weight = 1. - dispersionPower * hueColor(hue);

    colorSum += tap.rgb * weight;
    weightSum += weight;
    coverSum += tap.a;
  }

  vec3 color = colorSum / max(weightSum, 1e-4);
  float coverAvg = coverSum * invCount;

  float ground = min(color.r, min(color.g, color.b));
  float alpha = max(coverAvg, 1. - ground);
  vec3 premult = max(color - (1. - alpha), 0.);
  fragColor = vec4(premult, alpha) * bulgeFade;

  if (u_grainOverlay > 0.) {
    float grain = valueNoise(rotate(grainUV, 1.) + vec2(3.));
    grain = mix(grain, valueNoise(rotate(grainUV, 2.) + vec2(-1.)), .5);
    grain = pow(grain, 1.3);
    float grainV = grain * 2. - 1.;
    float grainStrength = pow(u_grainOverlay * abs(grainV), .8) * fragColor.a;
    fragColor.rgb = mix(fragColor.rgb, vec3(step(0., grainV)) * fragColor.a, .35 * grainStrength);
  }
}
`;

// bench/node_modules/@paper-design/shaders/dist/shaders/heatmap.js
var heatmapMeta = {
  maxColorCount: 10
};
var heatmapFragmentShader = `#version 300 es
precision highp float;

in mediump vec2 v_imageUV;
in mediump vec2 v_objectUV;
out vec4 fragColor;

uniform sampler2D u_image;
uniform float u_time;
uniform mediump float u_imageAspectRatio;

uniform vec4 u_colorBack;
uniform vec4 u_colors[${heatmapMeta.maxColorCount}];
uniform float u_colorsCount;

uniform float u_angle;
uniform float u_noise;
uniform float u_innerGlow;
uniform float u_outerGlow;
uniform float u_contour;

#define TWO_PI 6.28318530718
#define PI 3.14159265358979323846

float getImgFrame(vec2 uv, float th) {
  float frame = 1.;
  frame *= smoothstep(0., th, uv.y);
  frame *= 1. - smoothstep(1. - th, 1., uv.y);
  frame *= smoothstep(0., th, uv.x);
  frame *= 1. - smoothstep(1. - th, 1., uv.x);
  return frame;
}

float circle(vec2 uv, vec2 c, vec2 r) {
  return 1. - smoothstep(r[0], r[1], length(uv - c));
}

float lst(float edge0, float edge1, float x) {
  return clamp((x - edge0) / (edge1 - edge0), 0.0, 1.0);
}

float sst(float edge0, float edge1, float x) {
  return smoothstep(edge0, edge1, x);
}

float shadowShape(vec2 uv, float t, float contour) {
  vec2 scaledUV = uv;

  // base shape tranjectory
  float posY = mix(-1., 2., t);

  // scaleX when it's moving down
  scaledUV.y -= .5;
  float mainCircleScale = sst(0., .8, posY) * lst(1.4, .9, posY);
  scaledUV *= vec2(1., 1. + 1.5 * mainCircleScale);
  scaledUV.y += .5;

  // base shape
  float innerR = .4;
  float outerR = 1. - .3 * (sst(.1, .2, t) * (1. - sst(.2, .5, t)));
  float s = circle(scaledUV, vec2(.5, posY - .2), vec2(innerR, outerR));
  float shapeSizing = sst(.2, .3, t) * sst(.6, .3, t);
  s = pow(s, 1.4);
  s *= 1.2;

  // flat gradient to take over the shadow shape
  float topFlattener = 0.;
  {
    float pos = posY - uv.y;
    float edge = 1.2;
    topFlattener = lst(-.4, 0., pos) * (1. - sst(.0, edge, pos));
    topFlattener = pow(topFlattener, 3.);
    float topFlattenerMixer = (1. - sst(.0, .3, pos));
    s = mix(topFlattener, s, topFlattenerMixer);
  }

  // apple right circle
  {
    float visibility = sst(.6, .7, t) * (1. - sst(.8, .9, t));
    float angle = -2. -t * TWO_PI;
    float rightCircle = circle(uv, vec2(.95 - .2 * cos(angle), .4 - .1 * sin(angle)), vec2(.15, .3));
    rightCircle *= visibility;
    s = mix(s, 0., rightCircle);
  }

  // apple top circle
  {
    float topCircle = circle(uv, vec2(.5, .19), vec2(.05, .25));
    topCircle += 2. * contour * circle(uv, vec2(.5, .19), vec2(.2, .5));
    float visibility = .55 * sst(.2, .3, t) * (1. - sst(.3, .45, t));
    topCircle *= visibility;
    s = mix(s, 0., topCircle);
  }

  float leafMask = circle(uv, vec2(.53, .13), vec2(.08, .19));
  leafMask = mix(leafMask, 0., 1. - sst(.4, .54, uv.x));
  leafMask = mix(0., leafMask, sst(.0, .2, uv.y));
  leafMask *= (sst(.5, 1.1, posY) * sst(1.5, 1.3, posY));
  s += leafMask;

  // apple bottom circle
  {
    float visibility = sst(.0, .4, t) * (1. - sst(.6, .8, t));
    s = mix(s, 0., visibility * circle(uv, vec2(.52, .92), vec2(.09, .25)));
  }

  // random balls that are invisible if apple logo is selected
  {
    float pos = sst(.0, .6, t) * (1. - sst(.6, 1., t));
    s = mix(s, .5, circle(uv, vec2(.0, 1.2 - .5 * pos), vec2(.1, .3)));
    s = mix(s, .0, circle(uv, vec2(1., .5 + .5 * pos), vec2(.1, .3)));

    s = mix(s, 1., circle(uv, vec2(.95, .2 + .2 * sst(.3, .4, t) * sst(.7, .5, t)), vec2(.07, .22)));
    s = mix(s, 1., circle(uv, vec2(.95, .2 + .2 * sst(.3, .4, t) * (1. - sst(.5, .7, t))), vec2(.07, .22)));
    s /= max(1e-4, sst(1., .85, uv.y));
  }

  s = clamp(0., 1., s);
  return s;
}

float blurEdge3x3(sampler2D tex, vec2 uv, vec2 dudx, vec2 dudy, float radius, float centerSample) {
  vec2 texel = 1.0 / vec2(textureSize(tex, 0));
  vec2 r = radius * texel;

  float w1 = 1.0, w2 = 2.0, w4 = 4.0;
  float norm = 16.0;
  float sum = w4 * centerSample;

  sum += w2 * textureGrad(tex, uv + vec2(0.0, -r.y), dudx, dudy).g;
  sum += w2 * textureGrad(tex, uv + vec2(0.0, r.y), dudx, dudy).g;
  sum += w2 * textureGrad(tex, uv + vec2(-r.x, 0.0), dudx, dudy).g;
  sum += w2 * textureGrad(tex, uv + vec2(r.x, 0.0), dudx, dudy).g;

  sum += w1 * textureGrad(tex, uv + vec2(-r.x, -r.y), dudx, dudy).g;
  sum += w1 * textureGrad(tex, uv + vec2(r.x, -r.y), dudx, dudy).g;
  sum += w1 * textureGrad(tex, uv + vec2(-r.x, r.y), dudx, dudy).g;
  sum += w1 * textureGrad(tex, uv + vec2(r.x, r.y), dudx, dudy).g;

  return sum / norm;
}

void main() {
  vec2 uv = v_objectUV + .5;
  uv.y = 1. - uv.y;

  vec2 imgUV = v_imageUV;
  imgUV -= .5;
  imgUV *= 0.5714285714285714;
  imgUV += .5;
  float imgSoftFrame = getImgFrame(imgUV, .03);

  vec4 img = texture(u_image, imgUV);
  vec2 dudx = dFdx(imgUV);
  vec2 dudy = dFdy(imgUV);

  if (img.a == 0.) {
    fragColor = u_colorBack;
    return;
  }

  float t = .1 * u_time;
  t -= .3;

  float tCopy = t + 1. / 3.;
  float tCopy2 = t + 2. / 3.;

  t = mod(t, 1.);
  tCopy = mod(tCopy, 1.);
  tCopy2 = mod(tCopy2, 1.);

  vec2 animationUV = imgUV - vec2(.5);
  float angle = -u_angle * PI / 180.;
  float cosA = cos(angle);
  float sinA = sin(angle);
  animationUV = vec2(
  animationUV.x * cosA - animationUV.y * sinA,
  animationUV.x * sinA + animationUV.y * cosA
  ) + vec2(.5);

  float shape = img[0];

  img[1] = blurEdge3x3(u_image, imgUV, dudx, dudy, 8., img[1]);

  float outerBlur = 1. - mix(1., img[1], shape);
  float innerBlur = mix(img[1], 0., shape);
  float contour = mix(img[2], 0., shape);

  outerBlur *= imgSoftFrame;

  float shadow = shadowShape(animationUV, t, innerBlur);
  float shadowCopy = shadowShape(animationUV, tCopy, innerBlur);
  float shadowCopy2 = shadowShape(animationUV, tCopy2, innerBlur);

  float inner = .8 + .8 * innerBlur;
  inner = mix(inner, 0., shadow);
  inner = mix(inner, 0., shadowCopy);
  inner = mix(inner, 0., shadowCopy2);

  inner *= mix(0., 2., u_innerGlow);

  inner += (u_contour * 2.) * contour;
  inner = min(1., inner);
  inner *= (1. - shape);

  float outer = 0.;
  {
    t *= 3.;
    t = mod(t - .1, 1.);

    outer = .9 * pow(outerBlur, .8);
    float y = mod(animationUV.y - t, 1.);
    float animatedMask = sst(.3, .65, y) * (1. - sst(.65, 1., y));
    animatedMask = .5 + animatedMask;
    outer *= animatedMask;
    outer *= mix(0., 5., pow(u_outerGlow, 2.));
    outer *= imgSoftFrame;
  }

  inner = pow(inner, 1.2);
  float heat = clamp(inner + outer, 0., 1.);

  heat += (.005 + .35 * u_noise) * (fract(sin(dot(uv, vec2(12.9898, 78.233))) * 43758.5453123) - .5);

  float mixer = heat * u_colorsCount;
  vec4 gradient = u_colors[0];
  gradient.rgb *= gradient.a;
  float outerShape = 0.;
  for (int i = 1; i < ${heatmapMeta.maxColorCount + 1}; i++) {
    if (i > int(u_colorsCount)) break;
    float m = clamp(mixer - float(i - 1), 0., 1.);
    if (i == 1) {
      outerShape = m;
    }
    vec4 c = u_colors[i - 1];
    c.rgb *= c.a;
    gradient = mix(gradient, c, m);
  }

  vec3 color = gradient.rgb * outerShape;
  float opacity = gradient.a * outerShape;

  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  color = color + bgColor * (1.0 - opacity);
  opacity = opacity + u_colorBack.a * (1.0 - opacity);

  color += .02 * (fract(sin(dot(uv + 1., vec2(12.9898, 78.233))) * 43758.5453123) - .5);

  fragColor = vec4(color, opacity);
}
`;
function toProcessedHeatmap(file) {
  const canvas = document.createElement("canvas");
  const canvasSize = 1e3;
  return new Promise((resolve, reject) => {
    const image2 = new Image();
    image2.crossOrigin = "anonymous";
    image2.addEventListener("load", () => {
      if (typeof file === "string" ? file.endsWith(".svg") : file.type === "image/svg+xml") {
        image2.width = canvasSize;
        image2.height = canvasSize;
      }
      const ratio = image2.naturalWidth / image2.naturalHeight;
      const maxBlur = Math.floor(canvasSize * 0.15);
      const padding = Math.ceil(maxBlur * 2.5);
      let imgWidth = canvasSize;
      let imgHeight = canvasSize;
      if (ratio > 1) {
        imgHeight = Math.floor(canvasSize / ratio);
      } else {
        imgWidth = Math.floor(canvasSize * ratio);
      }
      canvas.width = imgWidth + 2 * padding;
      canvas.height = imgHeight + 2 * padding;
      const ctx = canvas.getContext("2d", { willReadFrequently: true });
      if (!ctx) {
        throw new Error("Failed to get canvas 2d context");
      }
      ctx.fillStyle = "white";
      ctx.fillRect(0, 0, canvas.width, canvas.height);
      ctx.drawImage(image2, padding, padding, imgWidth, imgHeight);
      const { width, height } = canvas;
      const srcImageData = ctx.getImageData(0, 0, width, height);
      const src = srcImageData.data;
      const totalPixels = width * height;
      const gray = new Uint8ClampedArray(totalPixels);
      for (let i = 0; i < totalPixels; i++) {
        const px = i * 4;
        const r = src[px] ?? 0;
        const g = src[px + 1] ?? 0;
        const b = src[px + 2] ?? 0;
        gray[i] = 0.299 * r + 0.587 * g + 0.114 * b | 0;
      }
      const bigBlurRadius = maxBlur;
      const innerBlurRadius = Math.max(1, Math.round(0.12 * maxBlur));
      const contourRadius = 5;
      const bigBlurGray = multiPassBlurGray(gray, width, height, bigBlurRadius, 3);
      const innerBlurGray = multiPassBlurGray(gray, width, height, innerBlurRadius, 3);
      const contourGray = multiPassBlurGray(gray, width, height, contourRadius, 1);
      const processedImageData = ctx.createImageData(width, height);
      const dst = processedImageData.data;
      for (let i = 0; i < totalPixels; i++) {
        const px = i * 4;
        dst[px] = contourGray[i] ?? 0;
        dst[px + 1] = bigBlurGray[i] ?? 0;
        dst[px + 2] = innerBlurGray[i] ?? 0;
        dst[px + 3] = 255;
      }
      ctx.putImageData(processedImageData, 0, 0);
      canvas.toBlob((blob) => {
        if (!blob) {
          reject(new Error("Failed to create PNG blob"));
          return;
        }
        resolve({ blob });
      }, "image/png");
    });
    image2.addEventListener("error", () => {
      reject(new Error("Failed to load image"));
    });
    image2.src = typeof file === "string" ? file : URL.createObjectURL(file);
  });
}
function blurGray(gray, width, height, radius) {
  if (radius <= 0) {
    return gray.slice();
  }
  const out = new Uint8ClampedArray(width * height);
  const integral = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    let rowSum = 0;
    for (let x = 0; x < width; x++) {
      const idx = y * width + x;
      const v = gray[idx] ?? 0;
      rowSum += v;
      integral[idx] = rowSum + (y > 0 ? integral[idx - width] ?? 0 : 0);
    }
  }
  for (let y = 0; y < height; y++) {
    const y1 = Math.max(0, y - radius);
    const y2 = Math.min(height - 1, y + radius);
    for (let x = 0; x < width; x++) {
      const x1 = Math.max(0, x - radius);
      const x2 = Math.min(width - 1, x + radius);
      const idxA = y2 * width + x2;
      const idxB = y2 * width + (x1 - 1);
      const idxC = (y1 - 1) * width + x2;
      const idxD = (y1 - 1) * width + (x1 - 1);
      const A = integral[idxA] ?? 0;
      const B = x1 > 0 ? integral[idxB] ?? 0 : 0;
      const C = y1 > 0 ? integral[idxC] ?? 0 : 0;
      const D = x1 > 0 && y1 > 0 ? integral[idxD] ?? 0 : 0;
      const sum = A - B - C + D;
      const area = (x2 - x1 + 1) * (y2 - y1 + 1);
      out[y * width + x] = Math.round(sum / area);
    }
  }
  return out;
}
function multiPassBlurGray(gray, width, height, radius, passes) {
  if (radius <= 0 || passes <= 1) {
    return blurGray(gray, width, height, radius);
  }
  let input = gray;
  let tmp = gray;
  for (let p = 0; p < passes; p++) {
    tmp = blurGray(input, width, height, radius);
    input = tmp;
  }
  return tmp;
}

// bench/node_modules/@paper-design/shaders/dist/shaders/liquid-metal.js
var liquidMetalFragmentShader = `#version 300 es
precision mediump float;

uniform sampler2D u_image;
uniform float u_imageAspectRatio;

uniform vec2 u_resolution;
uniform float u_time;

uniform vec4 u_colorBack;
uniform vec4 u_colorTint;

uniform float u_softness;
uniform float u_repetition;
uniform float u_shiftRed;
uniform float u_shiftBlue;
uniform float u_distortion;
uniform float u_contour;
uniform float u_angle;

uniform float u_shape;
uniform bool u_isImage;

in vec2 v_objectUV;
in vec2 v_responsiveUV;
in vec2 v_responsiveBoxGivenSize;
in vec2 v_imageUV;

out vec4 fragColor;

${declarePI}
${rotation2}
${simplexNoise}

float getColorChanges(float c1, float c2, float stripe_p, vec3 w, float blur, float bump, float tint) {

  float ch = mix(c2, c1, smoothstep(.0, 2. * blur, stripe_p));

  float border = w[0];
  ch = mix(ch, c2, smoothstep(border, border + 2. * blur, stripe_p));

  if (u_isImage == true) {
    bump = smoothstep(.2, .8, bump);
  }
  border = w[0] + .4 * (1. - bump) * w[1];
  ch = mix(ch, c1, smoothstep(border, border + 2. * blur, stripe_p));

  border = w[0] + .5 * (1. - bump) * w[1];
  ch = mix(ch, c2, smoothstep(border, border + 2. * blur, stripe_p));

  border = w[0] + w[1];
  ch = mix(ch, c1, smoothstep(border, border + 2. * blur, stripe_p));

  float gradient_t = (stripe_p - w[0] - w[1]) / w[2];
  float gradient = mix(c1, c2, smoothstep(0., 1., gradient_t));
  ch = mix(ch, gradient, smoothstep(border, border + .5 * blur, stripe_p));

  // Tint color is applied with color burn blending
  ch = mix(ch, 1. - min(1., (1. - ch) / max(tint, 0.0001)), u_colorTint.a);
  return ch;
}

float getImgFrame(vec2 uv, float th) {
  float frame = 1.;
  frame *= smoothstep(0., th, uv.y);
  frame *= 1.0 - smoothstep(1. - th, 1., uv.y);
  frame *= smoothstep(0., th, uv.x);
  frame *= 1.0 - smoothstep(1. - th, 1., uv.x);
  return frame;
}

float blurEdge3x3(sampler2D tex, vec2 uv, vec2 dudx, vec2 dudy, float radius, float centerSample) {
  vec2 texel = 1.0 / vec2(textureSize(tex, 0));
  vec2 r = radius * texel;

  float w1 = 1.0, w2 = 2.0, w4 = 4.0;
  float norm = 16.0;
  float sum = w4 * centerSample;

  sum += w2 * textureGrad(tex, uv + vec2(0.0, -r.y), dudx, dudy).r;
  sum += w2 * textureGrad(tex, uv + vec2(0.0, r.y), dudx, dudy).r;
  sum += w2 * textureGrad(tex, uv + vec2(-r.x, 0.0), dudx, dudy).r;
  sum += w2 * textureGrad(tex, uv + vec2(r.x, 0.0), dudx, dudy).r;

  sum += w1 * textureGrad(tex, uv + vec2(-r.x, -r.y), dudx, dudy).r;
  sum += w1 * textureGrad(tex, uv + vec2(r.x, -r.y), dudx, dudy).r;
  sum += w1 * textureGrad(tex, uv + vec2(-r.x, r.y), dudx, dudy).r;
  sum += w1 * textureGrad(tex, uv + vec2(r.x, r.y), dudx, dudy).r;

  return sum / norm;
}

float lst(float edge0, float edge1, float x) {
  return clamp((x - edge0) / (edge1 - edge0), 0.0, 1.0);
}

void main() {

  const float firstFrameOffset = 2.8;
  float t = .3 * (u_time + firstFrameOffset);

  vec2 uv = v_imageUV;
  vec2 dudx = dFdx(v_imageUV);
  vec2 dudy = dFdy(v_imageUV);
  vec4 img = textureGrad(u_image, uv, dudx, dudy);

  if (u_isImage == false) {
    uv = v_objectUV + .5;
    uv.y = 1. - uv.y;
  }

  float cycleWidth = u_repetition;
  float edge = 0.;
  float contOffset = 1.;

  vec2 rotatedUV = uv - vec2(.5);
  float angle = (-u_angle + 70.) * PI / 180.;
  float cosA = cos(angle);
  float sinA = sin(angle);
  rotatedUV = vec2(
  rotatedUV.x * cosA - rotatedUV.y * sinA,
  rotatedUV.x * sinA + rotatedUV.y * cosA
  ) + vec2(.5);

  if (u_isImage == true) {
    float edgeRaw = img.r;
    edge = blurEdge3x3(u_image, uv, dudx, dudy, 6., edgeRaw);
    edge = pow(edge, 1.6);
    edge *= mix(0.0, 1.0, smoothstep(0.0, 0.4, u_contour));
  } else {
    if (u_shape < 1.) {
      // full-fill on canvas
      vec2 borderUV = v_responsiveUV + .5;
      float ratio = v_responsiveBoxGivenSize.x / v_responsiveBoxGivenSize.y;
      vec2 mask = min(borderUV, 1. - borderUV);
      vec2 pixel_thickness = min(250. / v_responsiveBoxGivenSize, vec2(.5));
      float maskX = smoothstep(0.0, pixel_thickness.x, mask.x);
      float maskY = smoothstep(0.0, pixel_thickness.y, mask.y);
      maskX = pow(maskX, .25);
      maskY = pow(maskY, .25);
      edge = clamp(1. - maskX * maskY, 0., 1.);

      uv = v_responsiveUV;
      if (ratio > 1.) {
        uv.y /= ratio;
      } else {
        uv.x *= ratio;
      }
      uv += .5;
      uv.y = 1. - uv.y;

      cycleWidth *= 2.;
      contOffset = 1.5;

    } else if (u_shape < 2.) {
      // circle
      vec2 shapeUV = uv - .5;
      shapeUV *= .67;
      edge = pow(clamp(3. * length(shapeUV), 0., 1.), 18.);
    } else if (u_shape < 3.) {
      // daisy
      vec2 shapeUV = uv - .5;
      shapeUV *= 1.68;

      float r = length(shapeUV) * 2.;
      float a = atan(shapeUV.y, shapeUV.x) + .2;
      r *= (1. + .05 * sin(3. * a + 2. * t));
      float f = abs(cos(a * 3.));
      edge = smoothstep(f, f + .7, r);
      edge *= edge;

      uv *= .8;
      cycleWidth *= 1.6;

    } else if (u_shape < 4.) {
      // diamond
      vec2 shapeUV = uv - .5;
      shapeUV = rotate(shapeUV, .25 * PI);
      shapeUV *= 1.42;
      shapeUV += .5;
      vec2 mask = min(shapeUV, 1. - shapeUV);
      vec2 pixel_thickness = vec2(.15);
      float maskX = smoothstep(0.0, pixel_thickness.x, mask.x);
      float maskY = smoothstep(0.0, pixel_thickness.y, mask.y);
      maskX = pow(maskX, .25);
      maskY = pow(maskY, .25);
      edge = clamp(1. - maskX * maskY, 0., 1.);
    } else if (u_shape < 5.) {
      // metaballs
      vec2 shapeUV = uv - .5;
      shapeUV *= 1.3;
      edge = 0.;
      for (int i = 0; i < 5; i++) {
        float fi = float(i);
        float speed = 1.5 + 2./3. * sin(fi * 12.345);
        float angle = -fi * 1.5;
        vec2 dir1 = vec2(cos(angle), sin(angle));
        vec2 dir2 = vec2(cos(angle + 1.57), sin(angle + 1.));
        vec2 traj = .4 * (dir1 * sin(t * speed + fi * 1.23) + dir2 * cos(t * (speed * 0.7) + fi * 2.17));
        float d = length(shapeUV + traj);
        edge += pow(1.0 - clamp(d, 0.0, 1.0), 4.0);
      }
      edge = 1. - smoothstep(.65, .9, edge);
      edge = pow(edge, 4.);
    }

    edge = mix(smoothstep(.9 - 2. * fwidth(edge), .9, edge), edge, smoothstep(0.0, 0.4, u_contour));

  }

  float opacity = 0.;
  if (u_isImage == true) {
    opacity = img.g;
    float frame = getImgFrame(v_imageUV, 0.);
    opacity *= frame;
  } else {
    opacity = 1. - smoothstep(.9 - 2. * fwidth(edge), .9, edge);
    if (u_shape < 2.) {
      edge = 1.2 * edge;
    } else if (u_shape < 5.) {
      edge = 1.8 * pow(edge, 1.5);
    }
  }

  float diagBLtoTR = rotatedUV.x - rotatedUV.y;
  float diagTLtoBR = rotatedUV.x + rotatedUV.y;

  vec3 color = vec3(0.);
  vec3 color1 = vec3(.98, 0.98, 1.);
  vec3 color2 = vec3(.1, .1, .1 + .1 * smoothstep(.7, 1.3, diagTLtoBR));

  vec2 grad_uv = uv - .5;

  float dist = length(grad_uv + vec2(0., .2 * diagBLtoTR));
  grad_uv = rotate(grad_uv, (.25 - .2 * diagBLtoTR) * PI);
  float direction = grad_uv.x;

  float bump = pow(1.8 * dist, 1.2);
  bump = 1. - bump;
  bump *= pow(uv.y, .3);


  float thin_strip_1_ratio = .12 / cycleWidth * (1. - .4 * bump);
  float thin_strip_2_ratio = .07 / cycleWidth * (1. + .4 * bump);
  float wide_strip_ratio = (1. - thin_strip_1_ratio - thin_strip_2_ratio);

  float thin_strip_1_width = cycleWidth * thin_strip_1_ratio;
  float thin_strip_2_width = cycleWidth * thin_strip_2_ratio;

  float noise = snoise(uv - t);

  edge += (1. - edge) * u_distortion * noise;

  direction += diagBLtoTR;
  float contour = 0.;
  direction -= 2. * noise * diagBLtoTR * (smoothstep(0., 1., edge) * (1.0 - smoothstep(0., 1., edge)));
  direction *= mix(1., 1. - edge, smoothstep(.5, 1., u_contour));
  direction -= 1.7 * edge * smoothstep(.5, 1., u_contour);
  direction += .2 * pow(u_contour, 4.) * (1.0 - smoothstep(0., 1., edge));

  bump *= clamp(pow(uv.y, .1), .3, 1.);
  direction *= (.1 + (1.1 - edge) * bump);

  direction *= (.4 + .6 * (1.0 - smoothstep(.5, 1., edge)));
  direction += .18 * (smoothstep(.1, .2, uv.y) * (1.0 - smoothstep(.2, .4, uv.y)));
  direction += .03 * (smoothstep(.1, .2, 1. - uv.y) * (1.0 - smoothstep(.2, .4, 1. - uv.y)));

  direction *= (.5 + .5 * pow(uv.y, 2.));
  direction *= cycleWidth;
  direction -= t;


  float colorDispersion = (1. - bump);
  colorDispersion = clamp(colorDispersion, 0., 1.);
  float dispersionRed = colorDispersion;
  dispersionRed += .03 * bump * noise;
  dispersionRed += 5. * (smoothstep(-.1, .2, uv.y) * (1.0 - smoothstep(.1, .5, uv.y))) * (smoothstep(.4, .6, bump) * (1.0 - smoothstep(.4, 1., bump)));
  dispersionRed -= diagBLtoTR;

  float dispersionBlue = colorDispersion;
  dispersionBlue *= 1.3;
  dispersionBlue += (smoothstep(0., .4, uv.y) * (1.0 - smoothstep(.1, .8, uv.y))) * (smoothstep(.4, .6, bump) * (1.0 - smoothstep(.4, .8, bump)));
  dispersionBlue -= .2 * edge;

  dispersionRed *= (u_shiftRed / 20.);
  dispersionBlue *= (u_shiftBlue / 20.);

  float blur = 0.;
  float rExtraBlur = 0.;
  float gExtraBlur = 0.;
  if (u_isImage == true) {
    float softness = 0.05 * u_softness;
    blur = softness + .5 * smoothstep(1., 10., u_repetition) * smoothstep(.0, 1., edge);
    float smallCanvasT = 1.0 - smoothstep(100., 500., min(u_resolution.x, u_resolution.y));
    blur += smallCanvasT * smoothstep(.0, 1., edge);
    rExtraBlur = softness * (0.05 + .1 * (u_shiftRed / 20.) * bump);
    gExtraBlur = softness * 0.05 / max(0.001, abs(1. - diagBLtoTR));
  } else {
    blur = u_softness / 15. + .3 * contour;
  }

  vec3 w = vec3(thin_strip_1_width, thin_strip_2_width, wide_strip_ratio);
  w[1] -= .02 * smoothstep(.0, 1., edge + bump);
  float stripe_r = fract(direction + dispersionRed);
  float r = getColorChanges(color1.r, color2.r, stripe_r, w, blur + fwidth(stripe_r) + rExtraBlur, bump, u_colorTint.r);
  float stripe_g = fract(direction);
  float g = getColorChanges(color1.g, color2.g, stripe_g, w, blur + fwidth(stripe_g) + gExtraBlur, bump, u_colorTint.g);
  float stripe_b = fract(direction - dispersionBlue);
  float b = getColorChanges(color1.b, color2.b, stripe_b, w, blur + fwidth(stripe_b), bump, u_colorTint.b);

  color = vec3(r, g, b);
  color *= opacity;

  vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
  color = color + bgColor * (1. - opacity);
  opacity = opacity + u_colorBack.a * (1. - opacity);

  ${colorBandingFix}

  fragColor = vec4(color, opacity);
}
`;
var POISSON_CONFIG_OPTIMIZED = {
  measurePerformance: false,
  // Set to true to see performance metrics
  workingSize: 512,
  // Size to solve Poisson at (will upscale to original size)
  iterations: 40
  // SOR converges ~2-20x faster than standard Gauss-Seidel
};
function toProcessedLiquidMetal(file) {
  const canvas = document.createElement("canvas");
  const ctx = canvas.getContext("2d");
  const isBlob = typeof file === "string" && file.startsWith("blob:");
  return new Promise((resolve, reject) => {
    if (!file || !ctx) {
      reject(new Error("Invalid file or canvas context"));
      return;
    }
    const blobContentTypePromise = isBlob && fetch(file).then((res) => res.headers.get("Content-Type"));
    const img = new Image();
    img.crossOrigin = "anonymous";
    const totalStartTime = performance.now();
    img.onload = async () => {
      let isSVG;
      const blobContentType = await blobContentTypePromise;
      if (blobContentType) {
        isSVG = blobContentType === "image/svg+xml";
      } else if (typeof file === "string") {
        isSVG = file.endsWith(".svg") || file.startsWith("data:image/svg+xml");
      } else {
        isSVG = file.type === "image/svg+xml";
      }
      let originalWidth = img.width || img.naturalWidth;
      let originalHeight = img.height || img.naturalHeight;
      if (isSVG) {
        const svgMaxSize = 4096;
        const aspectRatio = originalWidth / originalHeight;
        if (originalWidth > originalHeight) {
          originalWidth = svgMaxSize;
          originalHeight = svgMaxSize / aspectRatio;
        } else {
          originalHeight = svgMaxSize;
          originalWidth = svgMaxSize * aspectRatio;
        }
        img.width = originalWidth;
        img.height = originalHeight;
      }
      const minDimension = Math.min(originalWidth, originalHeight);
      const targetSize = POISSON_CONFIG_OPTIMIZED.workingSize;
      const scaleFactor = targetSize / minDimension;
      const width = Math.round(originalWidth * scaleFactor);
      const height = Math.round(originalHeight * scaleFactor);
      if (POISSON_CONFIG_OPTIMIZED.measurePerformance) {
        console.log(`[Processing Mode]`);
        console.log(`  Original: ${originalWidth}\xD7${originalHeight}`);
        console.log(`  Working: ${width}\xD7${height} (${(scaleFactor * 100).toFixed(1)}% scale)`);
        if (scaleFactor < 1) {
          console.log(`  Speedup: ~${Math.round(1 / (scaleFactor * scaleFactor))}\xD7`);
        }
      }
      canvas.width = originalWidth;
      canvas.height = originalHeight;
      const shapeCanvas = document.createElement("canvas");
      shapeCanvas.width = width;
      shapeCanvas.height = height;
      const shapeCtx = shapeCanvas.getContext("2d");
      shapeCtx.drawImage(img, 0, 0, width, height);
      const startMask = performance.now();
      const shapeImageData = shapeCtx.getImageData(0, 0, width, height);
      const data = shapeImageData.data;
      const shapeMask = new Uint8Array(width * height);
      const boundaryMask = new Uint8Array(width * height);
      let shapePixelCount = 0;
      for (let i = 0, idx = 0; i < data.length; i += 4, idx++) {
        const a = data[i + 3];
        const isShape = a === 0 ? 0 : 1;
        shapeMask[idx] = isShape;
        shapePixelCount += isShape;
      }
      const boundaryIndices = [];
      const interiorIndices = [];
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const idx = y * width + x;
          if (!shapeMask[idx]) continue;
          let isBoundary = false;
          if (x === 0 || x === width - 1 || y === 0 || y === height - 1) {
            isBoundary = true;
          } else {
            isBoundary = !shapeMask[idx - 1] || // left
            !shapeMask[idx + 1] || // right
            !shapeMask[idx - width] || // top
            !shapeMask[idx + width] || // bottom
            !shapeMask[idx - width - 1] || // top-left
            !shapeMask[idx - width + 1] || // top-right
            !shapeMask[idx + width - 1] || // bottom-left
            !shapeMask[idx + width + 1];
          }
          if (isBoundary) {
            boundaryMask[idx] = 1;
            boundaryIndices.push(idx);
          } else {
            interiorIndices.push(idx);
          }
        }
      }
      if (POISSON_CONFIG_OPTIMIZED.measurePerformance) {
        console.log(`[Mask Building] Time: ${(performance.now() - startMask).toFixed(2)}ms`);
        console.log(
          `  Shape pixels: ${shapePixelCount} / ${width * height} (${(shapePixelCount / (width * height) * 100).toFixed(1)}%)`
        );
        console.log(`  Interior pixels: ${interiorIndices.length}`);
        console.log(`  Boundary pixels: ${boundaryIndices.length}`);
      }
      const sparseData = buildSparseData(
        shapeMask,
        boundaryMask,
        new Uint32Array(interiorIndices),
        new Uint32Array(boundaryIndices),
        width,
        height
      );
      const startSolve = performance.now();
      const u = solvePoissonSparse(sparseData, shapeMask, boundaryMask, width, height);
      if (POISSON_CONFIG_OPTIMIZED.measurePerformance) {
        console.log(`[Poisson Solve] Time: ${(performance.now() - startSolve).toFixed(2)}ms`);
      }
      let maxVal = 0;
      let finalImageData;
      for (let i = 0; i < interiorIndices.length; i++) {
        const idx = interiorIndices[i];
        if (u[idx] > maxVal) maxVal = u[idx];
      }
      const tempCanvas = document.createElement("canvas");
      tempCanvas.width = width;
      tempCanvas.height = height;
      const tempCtx = tempCanvas.getContext("2d");
      const tempImg = tempCtx.createImageData(width, height);
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const idx = y * width + x;
          const px = idx * 4;
          if (!shapeMask[idx]) {
            tempImg.data[px] = 255;
            tempImg.data[px + 1] = 255;
            tempImg.data[px + 2] = 255;
            tempImg.data[px + 3] = 0;
          } else {
            const poissonRatio = u[idx] / maxVal;
            const gray = 255 * (1 - poissonRatio);
            tempImg.data[px] = gray;
            tempImg.data[px + 1] = gray;
            tempImg.data[px + 2] = gray;
            tempImg.data[px + 3] = 255;
          }
        }
      }
      tempCtx.putImageData(tempImg, 0, 0);
      ctx.imageSmoothingEnabled = true;
      ctx.imageSmoothingQuality = "high";
      ctx.drawImage(tempCanvas, 0, 0, width, height, 0, 0, originalWidth, originalHeight);
      const outImg = ctx.getImageData(0, 0, originalWidth, originalHeight);
      const originalCanvas = document.createElement("canvas");
      originalCanvas.width = originalWidth;
      originalCanvas.height = originalHeight;
      const originalCtx = originalCanvas.getContext("2d");
      originalCtx.drawImage(img, 0, 0, originalWidth, originalHeight);
      const originalData = originalCtx.getImageData(0, 0, originalWidth, originalHeight);
      for (let i = 0; i < outImg.data.length; i += 4) {
        const a = originalData.data[i + 3];
        const upscaledAlpha = outImg.data[i + 3];
        if (a === 0) {
          outImg.data[i] = 255;
          outImg.data[i + 1] = 0;
        } else {
          outImg.data[i] = upscaledAlpha === 0 ? 0 : outImg.data[i];
          outImg.data[i + 1] = a;
        }
        outImg.data[i + 2] = 255;
        outImg.data[i + 3] = 255;
      }
      ctx.putImageData(outImg, 0, 0);
      finalImageData = outImg;
      canvas.toBlob((blob) => {
        if (!blob) {
          reject(new Error("Failed to create PNG blob"));
          return;
        }
        if (POISSON_CONFIG_OPTIMIZED.measurePerformance) {
          const totalTime = performance.now() - totalStartTime;
          console.log(`[Total Processing Time] ${totalTime.toFixed(2)}ms`);
          if (scaleFactor < 1) {
            const estimatedFullResTime = totalTime * Math.pow(originalWidth * originalHeight / (width * height), 1.5);
            console.log(`[Estimated time at full resolution] ~${estimatedFullResTime.toFixed(0)}ms`);
            console.log(
              `[Time saved] ~${(estimatedFullResTime - totalTime).toFixed(0)}ms (${Math.round(estimatedFullResTime / totalTime)}\xD7 faster)`
            );
          }
        }
        resolve({
          imageData: finalImageData,
          pngBlob: blob
        });
      }, "image/png");
    };
    img.onerror = () => reject(new Error("Failed to load image"));
    img.src = typeof file === "string" ? file : URL.createObjectURL(file);
  });
}
function buildSparseData(shapeMask, boundaryMask, interiorPixels, boundaryPixels, width, height) {
  const pixelCount = interiorPixels.length;
  const neighborIndices = new Int32Array(pixelCount * 4);
  for (let i = 0; i < pixelCount; i++) {
    const idx = interiorPixels[i];
    const x = idx % width;
    const y = Math.floor(idx / width);
    neighborIndices[i * 4 + 0] = x < width - 1 && shapeMask[idx + 1] ? idx + 1 : -1;
    neighborIndices[i * 4 + 1] = x > 0 && shapeMask[idx - 1] ? idx - 1 : -1;
    neighborIndices[i * 4 + 2] = y > 0 && shapeMask[idx - width] ? idx - width : -1;
    neighborIndices[i * 4 + 3] = y < height - 1 && shapeMask[idx + width] ? idx + width : -1;
  }
  return {
    interiorPixels,
    boundaryPixels,
    pixelCount,
    neighborIndices
  };
}
function solvePoissonSparse(sparseData, shapeMask, boundaryMask, width, height) {
  const ITERATIONS = POISSON_CONFIG_OPTIMIZED.iterations;
  const C = 0.01;
  const u = new Float32Array(width * height);
  const { interiorPixels, neighborIndices, pixelCount } = sparseData;
  const startTime = performance.now();
  const omega = 1.9;
  const redPixels = [];
  const blackPixels = [];
  for (let i = 0; i < pixelCount; i++) {
    const idx = interiorPixels[i];
    const x = idx % width;
    const y = Math.floor(idx / width);
    if ((x + y) % 2 === 0) {
      redPixels.push(i);
    } else {
      blackPixels.push(i);
    }
  }
  for (let iter = 0; iter < ITERATIONS; iter++) {
    for (const i of redPixels) {
      const idx = interiorPixels[i];
      const eastIdx = neighborIndices[i * 4 + 0];
      const westIdx = neighborIndices[i * 4 + 1];
      const northIdx = neighborIndices[i * 4 + 2];
      const southIdx = neighborIndices[i * 4 + 3];
      let sumN = 0;
      if (eastIdx >= 0) sumN += u[eastIdx];
      if (westIdx >= 0) sumN += u[westIdx];
      if (northIdx >= 0) sumN += u[northIdx];
      if (southIdx >= 0) sumN += u[southIdx];
      const newValue = (C + sumN) / 4;
      u[idx] = omega * newValue + (1 - omega) * u[idx];
    }
    for (const i of blackPixels) {
      const idx = interiorPixels[i];
      const eastIdx = neighborIndices[i * 4 + 0];
      const westIdx = neighborIndices[i * 4 + 1];
      const northIdx = neighborIndices[i * 4 + 2];
      const southIdx = neighborIndices[i * 4 + 3];
      let sumN = 0;
      if (eastIdx >= 0) sumN += u[eastIdx];
      if (westIdx >= 0) sumN += u[westIdx];
      if (northIdx >= 0) sumN += u[northIdx];
      if (southIdx >= 0) sumN += u[southIdx];
      const newValue = (C + sumN) / 4;
      u[idx] = omega * newValue + (1 - omega) * u[idx];
    }
  }
  if (POISSON_CONFIG_OPTIMIZED.measurePerformance) {
    const elapsed = performance.now() - startTime;
    console.log(`[Optimized Poisson Solver (SOR \u03C9=${omega})]`);
    console.log(`  Working size: ${width}\xD7${height}`);
    console.log(`  Iterations: ${ITERATIONS}`);
    console.log(`  Time: ${elapsed.toFixed(2)}ms`);
    console.log(`  Interior pixels processed: ${pixelCount}`);
    console.log(`  Speed: ${(ITERATIONS * pixelCount / (elapsed * 1e3)).toFixed(2)} Mpixels/sec`);
  }
  return u;
}
var LiquidMetalShapes = {
  none: 0,
  circle: 1,
  daisy: 2,
  diamond: 3,
  metaballs: 4
};

// bench/node_modules/@paper-design/shaders/dist/shaders/halftone-dots.js
var halftoneDotsFragmentShader = `#version 300 es
precision mediump float;

uniform float u_rotation;

uniform float u_time;

uniform vec4 u_colorFront;
uniform vec4 u_colorBack;
uniform float u_radius;
uniform float u_contrast;

uniform sampler2D u_image;
uniform float u_imageAspectRatio;

uniform float u_size;
uniform float u_grainMixer;
uniform float u_grainOverlay;
uniform float u_grainSize;
uniform float u_grid;
uniform bool u_originalColors;
uniform bool u_inverted;
uniform float u_type;

in vec2 v_imageUV;

out vec4 fragColor;

${declarePI}
${rotation2}
${proceduralHash21}

float valueNoise(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  float a = hash21(i);
  float b = hash21(i + vec2(1.0, 0.0));
  float c = hash21(i + vec2(0.0, 1.0));
  float d = hash21(i + vec2(1.0, 1.0));
  vec2 u = f * f * (3.0 - 2.0 * f);
  float x1 = mix(a, b, u.x);
  float x2 = mix(c, d, u.x);
  return mix(x1, x2, u.y);
}

float lst(float edge0, float edge1, float x) {
  return clamp((x - edge0) / (edge1 - edge0), 0.0, 1.0);
}

float sst(float edge0, float edge1, float x) {
  return smoothstep(edge0, edge1, x);
}

float getCircle(vec2 uv, float r, float baseR) {
  r = mix(.25 * baseR, 0., r);
  float d = length(uv - .5);
  float aa = fwidth(d);
  return 1. - smoothstep(r - aa, r + aa, d);
}

float getCell(vec2 uv) {
  float insideX = step(0.0, uv.x) * (1.0 - step(1.0, uv.x));
  float insideY = step(0.0, uv.y) * (1.0 - step(1.0, uv.y));
  return insideX * insideY;
}

float getCircleWithHole(vec2 uv, float r, float baseR) {
  float cell = getCell(uv);

  r = mix(.75 * baseR, 0., r);
  float rMod = mod(r, .5);

  float d = length(uv - .5);
  float aa = fwidth(d);
  float circle = 1. - smoothstep(rMod - aa, rMod + aa, d);
  if (r < .5) {
    return circle;
  } else {
    return cell - circle;
  }
}

float getGooeyBall(vec2 uv, float r, float baseR) {
  float d = length(uv - .5);
  float sizeRadius = .3;
  if (u_grid == 1.) {
    sizeRadius = .42;
  }
  sizeRadius = mix(sizeRadius * baseR, 0., r);
  d = 1. - sst(0., sizeRadius, d);

  d = pow(d, 2. + baseR);
  return d;
}

float getSoftBall(vec2 uv, float r, float baseR) {
  float d = length(uv - .5);
  float sizeRadius = clamp(baseR, 0., 1.);
  sizeRadius = mix(.5 * sizeRadius, 0., r);
  d = 1. - lst(0., sizeRadius, d);
  float powRadius = 1. - lst(0., 2., baseR);
  d = pow(d, 4. + 3. * powRadius);
  return d;
}

float getUvFrame(vec2 uv, vec2 pad) {
  float aa = 0.0001;

  float left   = smoothstep(-pad.x, -pad.x + aa, uv.x);
  float right  = smoothstep(1.0 + pad.x, 1.0 + pad.x - aa, uv.x);
  float bottom = smoothstep(-pad.y, -pad.y + aa, uv.y);
  float top    = smoothstep(1.0 + pad.y, 1.0 + pad.y - aa, uv.y);

  return left * right * bottom * top;
}

float sigmoid(float x, float k) {
  return 1.0 / (1.0 + exp(-k * (x - 0.5)));
}

float getLumAtPx(vec2 uv, float contrast) {
  vec4 tex = texture(u_image, uv);
  vec3 color = vec3(
  sigmoid(tex.r, contrast),
  sigmoid(tex.g, contrast),
  sigmoid(tex.b, contrast)
  );
  float lum = dot(vec3(0.2126, 0.7152, 0.0722), color);
  lum = mix(1., lum, tex.a);
  lum = u_inverted ? (1. - lum) : lum;
  return lum;
}

float getLumBall(vec2 p, vec2 pad, vec2 inCellOffset, float contrast, float baseR, float stepSize, out vec4 ballColor) {
  p += inCellOffset;
  vec2 uv_i = floor(p);
  vec2 uv_f = fract(p);
  vec2 samplingUV = (uv_i + .5 - inCellOffset) * pad + vec2(.5);
  float outOfFrame = getUvFrame(samplingUV, pad * stepSize);

  float lum = getLumAtPx(samplingUV, contrast);
  ballColor = texture(u_image, samplingUV);
  ballColor.rgb *= ballColor.a;
  ballColor *= outOfFrame;

  float ball = 0.;
  if (u_type == 0.) {
    // classic
    ball = getCircle(uv_f, lum, baseR);
  } else if (u_type == 1.) {
    // gooey
    ball = getGooeyBall(uv_f, lum, baseR);
  } else if (u_type == 2.) {
    // holes
    ball = getCircleWithHole(uv_f, lum, baseR);
  } else if (u_type == 3.) {
    // soft
    ball = getSoftBall(uv_f, lum, baseR);
  }

  return ball * outOfFrame;
}


void main() {

  float stepMultiplier = 1.;
  if (u_type == 0.) {
    // classic
    stepMultiplier = 2.;
  } else if (u_type == 1. || u_type == 3.) {
    // gooey & soft
    stepMultiplier = 6.;
  }

  float cellsPerSide = mix(300., 7., pow(u_size, .7));
  cellsPerSide /= stepMultiplier;
  float cellSizeY = 1. / cellsPerSide;
  vec2 pad = cellSizeY * vec2(1. / u_imageAspectRatio, 1.);
  if (u_type == 1. && u_grid == 1.) {
    // gooey diagonal grid works differently
    pad *= .7;
  }

  vec2 uv = v_imageUV;
  uv -= vec2(.5);
  uv /= pad;

  float contrast = mix(0., 15., pow(u_contrast, 1.5));
  float baseRadius = u_radius;
  if (u_originalColors == true) {
    contrast = mix(.1, 4., pow(u_contrast, 2.));
    baseRadius = 2. * pow(.5 * u_radius, .3);
  }

  float totalShape = 0.;
  vec3 totalColor = vec3(0.);
  float totalOpacity = 0.;

  vec4 ballColor;
  float shape;
  float stepSize = 1. / stepMultiplier;
  for (float x = -0.5; x < 0.5; x += stepSize) {
    for (float y = -0.5; y < 0.5; y += stepSize) {
      vec2 offset = vec2(x, y);

      if (u_grid == 1.) {
        float rowIndex = floor((y + .5) / stepSize);
        float colIndex = floor((x + .5) / stepSize);
        if (stepSize == 1.) {
          rowIndex = floor(uv.y + y + 1.);
          if (u_type == 1.) {
            colIndex = floor(uv.x + x + 1.);
          }
        }
        if (u_type == 1.) {
          if (mod(rowIndex + colIndex, 2.) == 1.) {
            continue;
          }
        } else {
          if (mod(rowIndex, 2.) == 1.) {
            offset.x += .5 * stepSize;
          }
        }
      }

      shape = getLumBall(uv, pad, offset, contrast, baseRadius, stepSize, ballColor);
      totalColor   += ballColor.rgb * shape;
      totalShape   += shape;
      totalOpacity += shape;
    }
  }

  const float eps = 1e-4;

  totalColor /= max(totalShape, eps);
  totalOpacity /= max(totalShape, eps);

  float finalShape = 0.;
  if (u_type == 0.) {
    finalShape = min(1., totalShape);
  } else if (u_type == 1.) {
    float aa = fwidth(totalShape);
    float th = .5;
    finalShape = smoothstep(th - aa, th + aa, totalShape);
  } else if (u_type == 2.) {
    finalShape = min(1., totalShape);
  } else if (u_type == 3.) {
    finalShape = totalShape;
  }

  vec2 grainSize = mix(2000., 200., u_grainSize) * vec2(1., 1. / u_imageAspectRatio);
  vec2 grainUV = v_imageUV - .5;
  grainUV *= grainSize;
  grainUV += .5;
  float grain = valueNoise(grainUV);
  grain = smoothstep(.55, .7 + .2 * u_grainMixer, grain);
  grain *= u_grainMixer;
  finalShape = mix(finalShape, 0., grain);

  vec3 color = vec3(0.);
  float opacity = 0.;

  if (u_originalColors == true) {
    color = totalColor * finalShape;
    opacity = totalOpacity * finalShape;

    vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
    color = color + bgColor * (1. - opacity);
    opacity = opacity + u_colorBack.a * (1. - opacity);
  } else {
    vec3 fgColor = u_colorFront.rgb * u_colorFront.a;
    float fgOpacity = u_colorFront.a;
    vec3 bgColor = u_colorBack.rgb * u_colorBack.a;
    float bgOpacity = u_colorBack.a;

    color = fgColor * finalShape;
    opacity = fgOpacity * finalShape;
    color += bgColor * (1. - opacity);
    opacity += bgOpacity * (1. - opacity);
  }

  float grainOverlay = valueNoise(rotate(grainUV, 1.) + vec2(3.));
  grainOverlay = mix(grainOverlay, valueNoise(rotate(grainUV, 2.) + vec2(-1.)), .5);
  grainOverlay = pow(grainOverlay, 1.3);

  float grainOverlayV = grainOverlay * 2. - 1.;
  vec3 grainOverlayColor = vec3(step(0., grainOverlayV));
  float grainOverlayStrength = u_grainOverlay * abs(grainOverlayV);
  grainOverlayStrength = pow(grainOverlayStrength, .8);
  color = mix(color, grainOverlayColor, .5 * grainOverlayStrength);

  opacity += .5 * grainOverlayStrength;
  opacity = clamp(opacity, 0., 1.);

  fragColor = vec4(color, opacity);
}
`;
var HalftoneDotsTypes = {
  classic: 0,
  gooey: 1,
  holes: 2,
  soft: 3
};
var HalftoneDotsGrids = {
  square: 0,
  hex: 1
};

// bench/node_modules/@paper-design/shaders/dist/shaders/halftone-cmyk.js
var halftoneCmykFragmentShader = `#version 300 es
precision mediump float;

uniform sampler2D u_image;
uniform float u_imageAspectRatio;

uniform vec4 u_colorBack;
uniform vec4 u_colorC;
uniform vec4 u_colorM;
uniform vec4 u_colorY;
uniform vec4 u_colorK;
uniform float u_size;
uniform float u_minDot;
uniform float u_contrast;
uniform float u_grainSize;
uniform float u_grainMixer;
uniform float u_grainOverlay;
uniform float u_gridNoise;
uniform float u_softness;
uniform float u_floodC;
uniform float u_floodM;
uniform float u_floodY;
uniform float u_floodK;
uniform float u_gainC;
uniform float u_gainM;
uniform float u_gainY;
uniform float u_gainK;
uniform float u_type;
uniform sampler2D u_noiseTexture;

in vec2 v_imageUV;
out vec4 fragColor;

const float shiftC = -.5;
const float shiftM = -.25;
const float shiftY = .2;
const float shiftK = 0.;

// Precomputed sin/cos for rotation angles (15\xB0, 75\xB0, 0\xB0, 45\xB0)
const float cosC = 0.9659258;  const float sinC = 0.2588190;   // 15\xB0
const float cosM = 0.2588190;  const float sinM = 0.9659258;   // 75\xB0
const float cosY = 1.0;        const float sinY = 0.0;         // 0\xB0
const float cosK = 0.7071068;  const float sinK = 0.7071068;   // 45\xB0

${declarePI}

vec2 randomRG(vec2 p) {
  vec2 uv = floor(p) / 100. + .5;
  return texture(u_noiseTexture, fract(uv)).rg;
}
vec3 hash23(vec2 p) {
  vec3 p3 = fract(vec3(p.xyx) * vec3(0.3183099, 0.3678794, 0.3141592)) + 0.1;
  p3 += dot(p3, p3.yzx + 19.19);
  return fract(vec3(p3.x * p3.y, p3.y * p3.z, p3.z * p3.x));
}

float sst(float edge0, float edge1, float x) {
  return smoothstep(edge0, edge1, x);
}

vec3 valueNoise3(vec2 st) {
  vec2 i = floor(st);
  vec2 f = fract(st);
  vec3 a = hash23(i);
  vec3 b = hash23(i + vec2(1.0, 0.0));
  vec3 c = hash23(i + vec2(0.0, 1.0));
  vec3 d = hash23(i + vec2(1.0, 1.0));
  vec2 u = f * f * (3.0 - 2.0 * f);
  vec3 x1 = mix(a, b, u.x);
  vec3 x2 = mix(c, d, u.x);
  return mix(x1, x2, u.y);
}

float getUvFrame(vec2 uv, vec2 pad) {
  float left   = smoothstep(-pad.x, 0., uv.x);
  float right  = smoothstep(1. + pad.x, 1., uv.x);
  float bottom = smoothstep(-pad.y, 0., uv.y);
  float top    = smoothstep(1. + pad.y, 1., uv.y);

  return left * right * bottom * top;
}

vec4 RGBAtoCMYK(vec4 rgba) {
  float k = 1. - max(max(rgba.r, rgba.g), rgba.b);
  float denom = 1. - k;
  vec3 cmy = vec3(0.);
  if (denom > 1e-5) {
    cmy = (1. - rgba.rgb - vec3(k)) / denom;
  }
  return vec4(cmy, k) * rgba.a;
}

vec3 applyContrast(vec3 rgb) {
  return clamp((rgb - 0.5) * u_contrast + 0.5, 0.0, 1.0);
}

// Single-component CMYK extractors with contrast built-in, alpha-aware
float getCyan(vec4 rgba) {
  vec3 c = clamp((rgba.rgb - 0.5) * u_contrast + 0.5, 0.0, 1.0);
  float maxRGB = max(max(c.r, c.g), c.b);
  return (maxRGB > 1e-5 ? (maxRGB - c.r) / maxRGB : 0.) * rgba.a;
}
float getMagenta(vec4 rgba) {
  vec3 c = clamp((rgba.rgb - 0.5) * u_contrast + 0.5, 0.0, 1.0);
  float maxRGB = max(max(c.r, c.g), c.b);
  return (maxRGB > 1e-5 ? (maxRGB - c.g) / maxRGB : 0.) * rgba.a;
}
float getYellow(vec4 rgba) {
  vec3 c = clamp((rgba.rgb - 0.5) * u_contrast + 0.5, 0.0, 1.0);
  float maxRGB = max(max(c.r, c.g), c.b);
  return (maxRGB > 1e-5 ? (maxRGB - c.b) / maxRGB : 0.) * rgba.a;
}
float getBlack(vec4 rgba) {
  vec3 c = clamp((rgba.rgb - 0.5) * u_contrast + 0.5, 0.0, 1.0);
  return (1. - max(max(c.r, c.g), c.b)) * rgba.a;
}

vec2 cellCenterPos(vec2 uv, vec2 cellOffset, float channelIdx) {
  vec2 cellCenter = floor(uv) + .5 + cellOffset;
  return cellCenter + (randomRG(cellCenter + channelIdx * 50.) - .5) * u_gridNoise;
}

vec2 gridToImageUV(vec2 cellCenter, float cosA, float sinA, float shift, vec2 pad) {
  vec2 uvGrid = mat2(cosA, -sinA, sinA, cosA) * (cellCenter - shift);
  return uvGrid * pad + 0.5;
}

void colorMask(vec2 pos, vec2 cellCenter, float rad, float transparency, float grain, float channelAddon, float channelgain, float generalComp, bool isJoined, inout float outMask) {
  float dist = length(pos - cellCenter);

  float radius = rad;
  radius *= (1. + generalComp);
  radius += (.15 + channelgain * radius);
  radius = max(0., radius);
  radius = mix(0., radius, transparency);
  radius += channelAddon;
  radius *= (1. - grain);

  float mask = 1. - sst(0., radius, dist);
  if (isJoined) {
    // ink or sharp (joined)
    mask = pow(mask, 1.2);
  } else {
    // dots (separate)
    mask = sst(.5 - .5 * u_softness, .51 + .49 * u_softness, mask);
  }

  mask *= mix(1., mix(.5, 1., 1.5 * radius), u_softness);
  outMask += mask;
}

vec3 applyInk(vec3 paper, vec3 inkColor, float cov) {
  vec3 inkEffect = mix(vec3(1.0), inkColor, clamp(cov, 0.0, 1.0));
  return paper * inkEffect;
}

void main() {
  vec2 uv = v_imageUV;

  float cellsPerSide = mix(400.0, 7.0, pow(u_size, 0.7));
  float cellSizeY = 1.0 / cellsPerSide;
  vec2 pad = cellSizeY * vec2(1.0 / u_imageAspectRatio, 1.0);
  vec2 uvGrid = (uv - .5) / pad;
  float insideImageBox = getUvFrame(uv, pad);

  float generalComp = .1 * u_softness + .1 * u_gridNoise + .1 * (1. - step(0.5, u_type)) * (1.5 - u_softness);

  vec2 uvC = mat2(cosC, sinC, -sinC, cosC) * uvGrid + shiftC;
  vec2 uvM = mat2(cosM, sinM, -sinM, cosM) * uvGrid + shiftM;
  vec2 uvY = mat2(cosY, sinY, -sinY, cosY) * uvGrid + shiftY;
  vec2 uvK = mat2(cosK, sinK, -sinK, cosK) * uvGrid + shiftK;

  vec2 grainSize = mix(2000., 200., u_grainSize) * vec2(1., 1. / u_imageAspectRatio);
  vec2 grainUV = (v_imageUV - .5) * grainSize + .5;
  vec3 noiseValues = valueNoise3(grainUV);
  float grain = sst(.55, 1., noiseValues.r);
  grain *= u_grainMixer;

  vec4 outMask = vec4(0.);
  bool isJoined = u_type > 0.5;

  if (u_type < 1.5) {
    // dots or ink: per-cell color sampling
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        vec2 cellOffset = vec2(float(dx), float(dy));

        vec2 cellCenterC = cellCenterPos(uvC, cellOffset, 0.);
        vec4 texC = texture(u_image, gridToImageUV(cellCenterC, cosC, sinC, shiftC, pad));
        colorMask(uvC, cellCenterC, getCyan(texC), insideImageBox * texC.a, grain, u_floodC, u_gainC, generalComp, isJoined, outMask[0]);

        vec2 cellCenterM = cellCenterPos(uvM, cellOffset, 1.);
        vec4 texM = texture(u_image, gridToImageUV(cellCenterM, cosM, sinM, shiftM, pad));
        colorMask(uvM, cellCenterM, getMagenta(texM), insideImageBox * texM.a, grain, u_floodM, u_gainM, generalComp, isJoined, outMask[1]);

        vec2 cellCenterY = cellCenterPos(uvY, cellOffset, 2.);
        vec4 texY = texture(u_image, gridToImageUV(cellCenterY, cosY, sinY, shiftY, pad));
        colorMask(uvY, cellCenterY, getYellow(texY), insideImageBox * texY.a, grain, u_floodY, u_gainY, generalComp, isJoined, outMask[2]);

        vec2 cellCenterK = cellCenterPos(uvK, cellOffset, 3.);
        vec4 texK = texture(u_image, gridToImageUV(cellCenterK, cosK, sinK, shiftK, pad));
        colorMask(uvK, cellCenterK, getBlack(texK), insideImageBox * texK.a, grain, u_floodK, u_gainK, generalComp, isJoined, outMask[3]);
      }
    }
  } else {
    // sharp: direct px color sampling
    vec4 tex = texture(u_image, uv);
    tex.rgb = applyContrast(tex.rgb);
    insideImageBox *= tex.a;
    vec4 cmykOriginal = RGBAtoCMYK(tex);
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        vec2 cellOffset = vec2(float(dx), float(dy));

        colorMask(uvC, cellCenterPos(uvC, cellOffset, 0.), cmykOriginal.x, insideImageBox, grain, u_floodC, u_gainC, generalComp, isJoined, outMask[0]);
        colorMask(uvM, cellCenterPos(uvM, cellOffset, 1.), cmykOriginal.y, insideImageBox, grain, u_floodM, u_gainM, generalComp, isJoined, outMask[1]);
        colorMask(uvY, cellCenterPos(uvY, cellOffset, 2.), cmykOriginal.z, insideImageBox, grain, u_floodY, u_gainY, generalComp, isJoined, outMask[2]);
        colorMask(uvK, cellCenterPos(uvK, cellOffset, 3.), cmykOriginal.w, insideImageBox, grain, u_floodK, u_gainK, generalComp, isJoined, outMask[3]);
      }
    }
  }

  float shape;

  float C = outMask[0];
  float M = outMask[1];
  float Y = outMask[2];
  float K = outMask[3];

  if (isJoined) {
    // ink or sharp: apply threshold for joined dots
    float th = .5;
    float sLeft = th * u_softness;
    float sRight = (1. - th) * u_softness + .01;
    C = smoothstep(th - sLeft - fwidth(C), th + sRight, C);
    M = smoothstep(th - sLeft - fwidth(M), th + sRight, M);
    Y = smoothstep(th - sLeft - fwidth(Y), th + sRight, Y);
    K = smoothstep(th - sLeft - fwidth(K), th + sRight, K);
  }

  C *= u_colorC.a;
  M *= u_colorM.a;
  Y *= u_colorY.a;
  K *= u_colorK.a;

  vec3 ink = vec3(1.);
  ink = applyInk(ink, u_colorK.rgb, K);
  ink = applyInk(ink, u_colorC.rgb, C);
  ink = applyInk(ink, u_colorM.rgb, M);
  ink = applyInk(ink, u_colorY.rgb, Y);

  shape = clamp(max(max(C, M), max(Y, K)), 0., 1.);

  vec3 color = u_colorBack.rgb * u_colorBack.a;

  float opacity = u_colorBack.a;
  color = mix(color, ink, shape);
  opacity += shape;
  opacity = clamp(opacity, 0., 1.);

  float grainOverlay = mix(noiseValues.g, noiseValues.b, .5);
  grainOverlay = pow(grainOverlay, 1.3);

  float grainOverlayV = grainOverlay * 2. - 1.;
  vec3 grainOverlayColor = vec3(step(0., grainOverlayV));
  float grainOverlayStrength = u_grainOverlay * abs(grainOverlayV);
  grainOverlayStrength = pow(grainOverlayStrength, .8);
  color = mix(color, grainOverlayColor, .5 * grainOverlayStrength);

  opacity += .5 * grainOverlayStrength;
  opacity = clamp(opacity, 0., 1.);

  fragColor = vec4(color, opacity);
}
`;
var HalftoneCmykTypes = {
  dots: 0,
  ink: 1,
  sharp: 2
};

// bench/node_modules/@paper-design/shaders/dist/shaders/gem-smoke.js
var gemSmokeMeta = {
  maxColorCount: 6
};
var gemSmokeFragmentShader = `#version 300 es
precision mediump float;

in mediump vec2 v_imageUV;
in mediump vec2 v_objectUV;
in mediump vec2 v_responsiveUV;
in mediump vec2 v_responsiveBoxGivenSize;
out vec4 fragColor;

// Image
uniform sampler2D u_image;
uniform float u_imageAspectRatio;

// Canvas
uniform vec2 u_resolution;
uniform float u_time;

// Colors
uniform vec4 u_colors[${gemSmokeMeta.maxColorCount}];
uniform float u_colorsCount;
uniform vec4 u_colorBack;
uniform vec4 u_colorInner;

// Effect controls
uniform float u_innerDistortion;
uniform float u_outerDistortion;
uniform float u_outerGlow;
uniform float u_innerGlow;
uniform float u_offset;
uniform float u_angle;
uniform float u_size;

// Shape controls
uniform float u_shape;
uniform bool u_isImage;

${declarePI}
${rotation2}

// 9x9 Gaussian blur on R and G channels
vec2 gaussBlur9x9RG(sampler2D tex, vec2 uv, vec2 dudx, vec2 dudy, float radius) {
  vec2 texel = 1.0 / vec2(textureSize(tex, 0));
  vec2 r = max(radius, 0.0) * texel;
  // Pascal's row 8: sum = 256, 2D norm = 65536
  const float k[9] = float[9](1.0, 8.0, 28.0, 56.0, 70.0, 56.0, 28.0, 8.0, 1.0);
  vec2 sum = vec2(0.0);

  for (int j = -4; j <= 4; ++j) {
    float wy = k[j + 4];
    for (int i = -4; i <= 4; ++i) {
      float w = k[i + 4] * wy;
      vec2 off = vec2(float(i) * r.x, float(j) * r.y);
      sum += w * texture(tex, uv + off).rg;
    }
  }

  return sum / 65536.0;
}

float sst(float a, float b, float x) {
  return smoothstep(a, b, x);
}

void main() {
  float time = u_time;

  float roundness = 0.;
  float imgAlpha = 0.;

  if (u_isImage == true) {
    // Image sampling (UV scaled inward to account for padding)
    vec2 imageUV = v_imageUV;
    imageUV -= .5;
    imageUV *= .95;
    imageUV += .5;

    vec2 dudx = dFdx(v_imageUV);
    vec2 dudy = dFdy(v_imageUV);

    // Blurred image: x = roundness, y = alpha
    vec2 blurred = gaussBlur9x9RG(u_image, imageUV, dudx, dudy, 10.);
    roundness = 1. - blurred.x;
    vec2 texelA = 1.0 / vec2(textureSize(u_image, 0));
    const float k3[3] = float[3](1.0, 2.0, 1.0);
    for (int j = -1; j <= 1; ++j) {
      for (int i = -1; i <= 1; ++i) {
        imgAlpha += k3[i + 1] * k3[j + 1] * texture(u_image, imageUV + vec2(float(i) * texelA.x, float(j) * texelA.y)).g;
      }
    }
    imgAlpha /= 16.0;
  } else {
    vec2 uv = v_objectUV + .5;
    uv.y = 1. - uv.y;
    float edge = 0.;

    if (u_shape < 1.) {
      // full-fill on canvas
      vec2 borderUV = v_responsiveUV + .5;
      vec2 mask = min(borderUV, 1. - borderUV);
      vec2 pixel_thickness = min(250. / v_responsiveBoxGivenSize, vec2(.5));
      float maskX = smoothstep(0.0, pixel_thickness.x, mask.x);
      float maskY = smoothstep(0.0, pixel_thickness.y, mask.y);
      maskX = pow(maskX, .25);
      maskY = pow(maskY, .25);
      edge = clamp(1. - maskX * maskY, 0., 1.);
    } else if (u_shape < 2.) {
      // circle
      vec2 shapeUV = uv - .5;
      shapeUV *= .67;
      edge = pow(clamp(3. * length(shapeUV), 0., 1.), 18.);
    } else if (u_shape < 3.) {
      // daisy
      vec2 shapeUV = uv - .5;
      shapeUV *= 1.68;

      float r = length(shapeUV) * 2.;
      float a = atan(shapeUV.y, shapeUV.x) + .2;
      r *= (1. + .05 * sin(3. * a + 2. * time));
      float f = abs(cos(a * 3.));
      edge = smoothstep(f, f + .7, r);
      edge *= edge;
    } else if (u_shape < 4.) {
      // diamond
      vec2 shapeUV = uv - .5;
      shapeUV = rotate(shapeUV, .25 * PI);
      shapeUV *= 1.42;
      shapeUV += .5;
      vec2 mask = min(shapeUV, 1. - shapeUV);
      vec2 pixel_thickness = vec2(.15);
      float maskX = smoothstep(0.0, pixel_thickness.x, mask.x);
      float maskY = smoothstep(0.0, pixel_thickness.y, mask.y);
      maskX = pow(maskX, .25);
      maskY = pow(maskY, .25);
      edge = clamp(1. - maskX * maskY, 0., 1.);
    } else if (u_shape < 5.) {
      // metaballs
      vec2 shapeUV = uv - .5;
      shapeUV *= 1.3;
      edge = 0.;
      for (int i = 0; i < 5; i++) {
        float fi = float(i);
        float speed = 1.5 + 2./3. * sin(fi * 12.345);
        float angle = -fi * 1.5;
        vec2 dir1 = vec2(cos(angle), sin(angle));
        vec2 dir2 = vec2(cos(angle + 1.57), sin(angle + 1.));
        vec2 traj = .4 * (dir1 * sin(time * speed + fi * 1.23) + dir2 * cos(time * (speed * 0.7) + fi * 2.17));
        float d = length(shapeUV + traj);
        edge += pow(1.0 - clamp(d, 0.0, 1.0), 4.0);
      }
      edge = 1. - smoothstep(.65, .9, edge);
      edge = pow(edge, 4.);
    }

    imgAlpha = 1. - smoothstep(.9 - 2. * fwidth(edge), .9, edge);
    roundness = 1. - edge;
  }

// Smoke UV setup
  vec2 smokeUV = v_objectUV;
  smokeUV = rotate(smokeUV, u_angle * PI / 180.);
  smokeUV *= mix(4., 1., u_size);

  // Two swirl paths: inner (shape-masked) and outer (free), each with independent distortion
  vec2 innerUV = smokeUV;
  vec2 outerUV = smokeUV;

  // Vertical displacement \u2014 applied independently to inner and outer
  innerUV.y += u_innerDistortion * (1. - sst(0., 1., length(.4 * innerUV)));
  innerUV.y -= .4 * u_innerDistortion;
  innerUV.y += .7 * u_offset * roundness;

  outerUV.y += u_outerDistortion * (1. - sst(0., 1., length(.4 * outerUV)));
  outerUV.y -= .4 * u_outerDistortion;

  float innerSwirl = u_innerDistortion * roundness;
  float outerSwirl = u_outerDistortion;

  for (int i = 1; i < 5; i++) {
    float fi = float(i);

    float stretchIn = max(length(dFdx(innerUV)), length(dFdy(innerUV)));
    float dampenIn = 1. / (1. + stretchIn * 8.);
    float sIn = innerSwirl * dampenIn;
    innerUV.x += sIn / fi * cos(time + fi * 2.9 * innerUV.y);
    innerUV.y += sIn / fi * cos(time + fi * 1.5 * innerUV.x);

    float stretchOut = max(length(dFdx(outerUV)), length(dFdy(outerUV)));
    float dampenOut = 1. / (1. + stretchOut * 8.);
    float sOut = outerSwirl * dampenOut;
    outerUV.x += sOut / fi * cos(time + fi * 2.9 * outerUV.y);
    outerUV.y += sOut / fi * cos(time + fi * 1.5 * outerUV.x);
  }

  // Smoke shapes from swirl fields
  float innerShape = exp(-1.5 * dot(innerUV, innerUV));
  float outerShape = exp(-1.5 * dot(outerUV, outerUV));

  // Visibility masks
  float outerMask = pow(u_outerGlow, 2.) * (1. - imgAlpha);
  float innerMask = (.01 + .99 * u_innerGlow) * imgAlpha;

  innerShape *= innerMask;
  outerShape *= outerMask;

  // Color gradient
  float mixer = (innerShape + outerShape) * u_colorsCount;
  vec4 gradient = u_colors[0];
  gradient.rgb *= gradient.a;

  float smokeMask = 0.;
  for (int i = 1; i < ${gemSmokeMeta.maxColorCount + 1}; i++) {
    if (i > int(u_colorsCount)) break;

    float m = sst(0., 1., clamp(mixer - float(i - 1), 0., 1.));
    if (i == 1) smokeMask = m;

    vec4 c = u_colors[i - 1];
    c.rgb *= c.a;
    gradient = mix(gradient, c, m);
  }

  // Compositing (premultiplied alpha, front-to-back)
  vec3 color = gradient.rgb * smokeMask;
  float opacity = gradient.a * smokeMask;

  float innerOpacity = u_colorInner.a * imgAlpha;
  vec3 innerColor = u_colorInner.rgb * innerOpacity;
  color += innerColor * (1.0 - opacity);
  opacity += innerOpacity * (1.0 - opacity);

  vec3 backColor = u_colorBack.rgb * u_colorBack.a;
  color += backColor * (1.0 - opacity);
  opacity += u_colorBack.a * (1.0 - opacity);

  fragColor = vec4(color, opacity);
}
`;
var POISSON_CONFIG_OPTIMIZED2 = {
  measurePerformance: false,
  // Set to true to see performance metrics
  workingSize: 512,
  // Size to solve Poisson at (will upscale to original size)
  iterations: 32
  // SOR converges ~2-20x faster than standard Gauss-Seidel
};
function toProcessedGemSmoke(file) {
  const canvas = document.createElement("canvas");
  const ctx = canvas.getContext("2d");
  const isBlob = typeof file === "string" && file.startsWith("blob:");
  return new Promise((resolve, reject) => {
    if (!file || !ctx) {
      reject(new Error("Invalid file or canvas context"));
      return;
    }
    const blobContentTypePromise = isBlob && fetch(file).then((res) => res.headers.get("Content-Type"));
    const img = new Image();
    img.crossOrigin = "anonymous";
    const totalStartTime = performance.now();
    img.onload = async () => {
      let isSVG;
      const blobContentType = await blobContentTypePromise;
      if (blobContentType) {
        isSVG = blobContentType === "image/svg+xml";
      } else if (typeof file === "string") {
        isSVG = file.endsWith(".svg") || file.startsWith("data:image/svg+xml");
      } else {
        isSVG = file.type === "image/svg+xml";
      }
      let originalWidth = img.width || img.naturalWidth;
      let originalHeight = img.height || img.naturalHeight;
      if (isSVG) {
        const svgMaxSize = 4096;
        const aspectRatio = originalWidth / originalHeight;
        if (originalWidth > originalHeight) {
          originalWidth = svgMaxSize;
          originalHeight = svgMaxSize / aspectRatio;
        } else {
          originalHeight = svgMaxSize;
          originalWidth = svgMaxSize * aspectRatio;
        }
        img.width = originalWidth;
        img.height = originalHeight;
      }
      const minDimension = Math.min(originalWidth, originalHeight);
      const targetSize = POISSON_CONFIG_OPTIMIZED2.workingSize;
      const scaleFactor = targetSize / minDimension;
      const width = Math.round(originalWidth * scaleFactor);
      const height = Math.round(originalHeight * scaleFactor);
      if (POISSON_CONFIG_OPTIMIZED2.measurePerformance) {
        console.log(`[Processing Mode]`);
        console.log(`  Original: ${originalWidth}\xD7${originalHeight}`);
        console.log(`  Working: ${width}\xD7${height} (${(scaleFactor * 100).toFixed(1)}% scale)`);
        if (scaleFactor < 1) {
          console.log(`  Speedup: ~${Math.round(1 / (scaleFactor * scaleFactor))}\xD7`);
        }
      }
      canvas.width = originalWidth;
      canvas.height = originalHeight;
      const paddingSize = 0.025;
      const padX = Math.ceil(width * paddingSize);
      const padY = Math.ceil(height * paddingSize);
      const imgW = width - 2 * padX;
      const imgH = height - 2 * padY;
      const shapeCanvas = document.createElement("canvas");
      shapeCanvas.width = width;
      shapeCanvas.height = height;
      const shapeCtx = shapeCanvas.getContext("2d");
      shapeCtx.drawImage(img, padX, padY, imgW, imgH);
      const startMask = performance.now();
      const shapeImageData = shapeCtx.getImageData(0, 0, width, height);
      const data = shapeImageData.data;
      const shapeMask = new Uint8Array(width * height);
      const boundaryMask = new Uint8Array(width * height);
      let shapePixelCount = 0;
      for (let i = 0, idx = 0; i < data.length; i += 4, idx++) {
        const a = data[i + 3];
        const isShape = a === 0 ? 0 : 1;
        shapeMask[idx] = isShape;
        shapePixelCount += isShape;
      }
      const boundaryIndices = [];
      const interiorIndices = [];
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const idx = y * width + x;
          if (!shapeMask[idx]) continue;
          let isBoundary = false;
          if (x === 0 || x === width - 1 || y === 0 || y === height - 1) {
            isBoundary = true;
          } else {
            isBoundary = !shapeMask[idx - 1] || // left
            !shapeMask[idx + 1] || // right
            !shapeMask[idx - width] || // top
            !shapeMask[idx + width] || // bottom
            !shapeMask[idx - width - 1] || // top-left
            !shapeMask[idx - width + 1] || // top-right
            !shapeMask[idx + width - 1] || // bottom-left
            !shapeMask[idx + width + 1];
          }
          if (isBoundary) {
            boundaryMask[idx] = 1;
            boundaryIndices.push(idx);
          } else {
            interiorIndices.push(idx);
          }
        }
      }
      if (POISSON_CONFIG_OPTIMIZED2.measurePerformance) {
        console.log(`[Mask Building] Time: ${(performance.now() - startMask).toFixed(2)}ms`);
        console.log(
          `  Shape pixels: ${shapePixelCount} / ${width * height} (${(shapePixelCount / (width * height) * 100).toFixed(1)}%)`
        );
        console.log(`  Interior pixels: ${interiorIndices.length}`);
        console.log(`  Boundary pixels: ${boundaryIndices.length}`);
      }
      const sparseData = buildSparseData2(
        shapeMask,
        boundaryMask,
        new Uint32Array(interiorIndices),
        new Uint32Array(boundaryIndices),
        width,
        height
      );
      const startSolve = performance.now();
      const u = solvePoissonSparse2(sparseData, shapeMask, boundaryMask, width, height);
      if (POISSON_CONFIG_OPTIMIZED2.measurePerformance) {
        console.log(`[Poisson Solve] Time: ${(performance.now() - startSolve).toFixed(2)}ms`);
      }
      let maxVal = 0;
      let finalImageData;
      for (let i = 0; i < interiorIndices.length; i++) {
        const idx = interiorIndices[i];
        if (u[idx] > maxVal) maxVal = u[idx];
      }
      const tempCanvas = document.createElement("canvas");
      tempCanvas.width = width;
      tempCanvas.height = height;
      const tempCtx = tempCanvas.getContext("2d");
      const tempImg = tempCtx.createImageData(width, height);
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const idx = y * width + x;
          const px = idx * 4;
          if (!shapeMask[idx]) {
            tempImg.data[px] = 255;
            tempImg.data[px + 1] = 255;
            tempImg.data[px + 2] = 255;
            tempImg.data[px + 3] = 0;
          } else {
            const poissonRatio = u[idx] / maxVal;
            let gray = 255 * (1 - poissonRatio);
            tempImg.data[px] = gray;
            tempImg.data[px + 1] = gray;
            tempImg.data[px + 2] = gray;
            tempImg.data[px + 3] = 255;
          }
        }
      }
      tempCtx.putImageData(tempImg, 0, 0);
      ctx.imageSmoothingEnabled = true;
      ctx.imageSmoothingQuality = "high";
      ctx.drawImage(tempCanvas, 0, 0, width, height, 0, 0, originalWidth, originalHeight);
      const outImg = ctx.getImageData(0, 0, originalWidth, originalHeight);
      const origPadX = Math.ceil(originalWidth * paddingSize);
      const origPadY = Math.ceil(originalHeight * paddingSize);
      const originalCanvas = document.createElement("canvas");
      originalCanvas.width = originalWidth;
      originalCanvas.height = originalHeight;
      const originalCtx = originalCanvas.getContext("2d");
      originalCtx.drawImage(img, origPadX, origPadY, originalWidth - 2 * origPadX, originalHeight - 2 * origPadY);
      const originalData = originalCtx.getImageData(0, 0, originalWidth, originalHeight);
      for (let i = 0; i < outImg.data.length; i += 4) {
        const a = originalData.data[i + 3];
        const upscaledAlpha = outImg.data[i + 3];
        if (a === 0) {
          outImg.data[i] = 255;
          outImg.data[i + 1] = 0;
        } else {
          outImg.data[i] = upscaledAlpha === 0 ? 0 : outImg.data[i];
          outImg.data[i + 1] = a;
        }
        outImg.data[i + 2] = 255;
        outImg.data[i + 3] = 255;
      }
      ctx.putImageData(outImg, 0, 0);
      finalImageData = outImg;
      canvas.toBlob((blob) => {
        if (!blob) {
          reject(new Error("Failed to create PNG blob"));
          return;
        }
        if (POISSON_CONFIG_OPTIMIZED2.measurePerformance) {
          const totalTime = performance.now() - totalStartTime;
          console.log(`[Total Processing Time] ${totalTime.toFixed(2)}ms`);
          if (scaleFactor < 1) {
            const estimatedFullResTime = totalTime * Math.pow(originalWidth * originalHeight / (width * height), 1.5);
            console.log(`[Estimated time at full resolution] ~${estimatedFullResTime.toFixed(0)}ms`);
            console.log(
              `[Time saved] ~${(estimatedFullResTime - totalTime).toFixed(0)}ms (${Math.round(estimatedFullResTime / totalTime)}\xD7 faster)`
            );
          }
        }
        resolve({
          imageData: finalImageData,
          pngBlob: blob
        });
      }, "image/png");
    };
    img.onerror = () => reject(new Error("Failed to load image"));
    img.src = typeof file === "string" ? file : URL.createObjectURL(file);
  });
}
function buildSparseData2(shapeMask, boundaryMask, interiorPixels, boundaryPixels, width, height) {
  const pixelCount = interiorPixels.length;
  const neighborIndices = new Int32Array(pixelCount * 4);
  for (let i = 0; i < pixelCount; i++) {
    const idx = interiorPixels[i];
    const x = idx % width;
    const y = Math.floor(idx / width);
    neighborIndices[i * 4 + 0] = x < width - 1 && shapeMask[idx + 1] ? idx + 1 : -1;
    neighborIndices[i * 4 + 1] = x > 0 && shapeMask[idx - 1] ? idx - 1 : -1;
    neighborIndices[i * 4 + 2] = y > 0 && shapeMask[idx - width] ? idx - width : -1;
    neighborIndices[i * 4 + 3] = y < height - 1 && shapeMask[idx + width] ? idx + width : -1;
  }
  return {
    interiorPixels,
    boundaryPixels,
    pixelCount,
    neighborIndices
  };
}
function solvePoissonSparse2(sparseData, shapeMask, boundaryMask, width, height) {
  const ITERATIONS = POISSON_CONFIG_OPTIMIZED2.iterations;
  const C = 0.01;
  const u = new Float32Array(width * height);
  const { interiorPixels, neighborIndices, pixelCount } = sparseData;
  const startTime = performance.now();
  const omega = 1.9;
  const redPixels = [];
  const blackPixels = [];
  for (let i = 0; i < pixelCount; i++) {
    const idx = interiorPixels[i];
    const x = idx % width;
    const y = Math.floor(idx / width);
    if ((x + y) % 2 === 0) {
      redPixels.push(i);
    } else {
      blackPixels.push(i);
    }
  }
  for (let iter = 0; iter < ITERATIONS; iter++) {
    for (const i of redPixels) {
      const idx = interiorPixels[i];
      const eastIdx = neighborIndices[i * 4 + 0];
      const westIdx = neighborIndices[i * 4 + 1];
      const northIdx = neighborIndices[i * 4 + 2];
      const southIdx = neighborIndices[i * 4 + 3];
      let sumN = 0;
      if (eastIdx >= 0) sumN += u[eastIdx];
      if (westIdx >= 0) sumN += u[westIdx];
      if (northIdx >= 0) sumN += u[northIdx];
      if (southIdx >= 0) sumN += u[southIdx];
      const newValue = (C + sumN) / 4;
      u[idx] = omega * newValue + (1 - omega) * u[idx];
    }
    for (const i of blackPixels) {
      const idx = interiorPixels[i];
      const eastIdx = neighborIndices[i * 4 + 0];
      const westIdx = neighborIndices[i * 4 + 1];
      const northIdx = neighborIndices[i * 4 + 2];
      const southIdx = neighborIndices[i * 4 + 3];
      let sumN = 0;
      if (eastIdx >= 0) sumN += u[eastIdx];
      if (westIdx >= 0) sumN += u[westIdx];
      if (northIdx >= 0) sumN += u[northIdx];
      if (southIdx >= 0) sumN += u[southIdx];
      const newValue = (C + sumN) / 4;
      u[idx] = omega * newValue + (1 - omega) * u[idx];
    }
  }
  const tmp = new Float32Array(width * height);
  for (let smooth = 0; smooth < 3; smooth++) {
    tmp.set(u);
    for (let i = 0; i < pixelCount; i++) {
      const idx = interiorPixels[i];
      const eastIdx = neighborIndices[i * 4 + 0];
      const westIdx = neighborIndices[i * 4 + 1];
      const northIdx = neighborIndices[i * 4 + 2];
      const southIdx = neighborIndices[i * 4 + 3];
      let sum = 0;
      let count = 0;
      if (eastIdx >= 0) {
        sum += tmp[eastIdx];
        count++;
      }
      if (westIdx >= 0) {
        sum += tmp[westIdx];
        count++;
      }
      if (northIdx >= 0) {
        sum += tmp[northIdx];
        count++;
      }
      if (southIdx >= 0) {
        sum += tmp[southIdx];
        count++;
      }
      u[idx] = count > 0 ? (tmp[idx] + sum / count) * 0.5 : tmp[idx];
    }
  }
  if (POISSON_CONFIG_OPTIMIZED2.measurePerformance) {
    const elapsed = performance.now() - startTime;
    console.log(`[Optimized Poisson Solver (SOR \u03C9=${omega})]`);
    console.log(`  Working size: ${width}\xD7${height}`);
    console.log(`  Iterations: ${ITERATIONS}`);
    console.log(`  Time: ${elapsed.toFixed(2)}ms`);
    console.log(`  Interior pixels processed: ${pixelCount}`);
    console.log(`  Speed: ${(ITERATIONS * pixelCount / (elapsed * 1e3)).toFixed(2)} Mpixels/sec`);
  }
  return u;
}
var GemSmokeShapes = {
  none: 0,
  circle: 1,
  daisy: 2,
  diamond: 3,
  metaballs: 4
};

// bench/node_modules/@paper-design/shaders/dist/get-shader-color-from-string.js
function getShaderColorFromString(colorString) {
  if (Array.isArray(colorString)) {
    if (colorString.length === 4) return colorString;
    if (colorString.length === 3) return [...colorString, 1];
    return fallbackColor;
  }
  if (typeof colorString !== "string") {
    return fallbackColor;
  }
  let r, g, b, a = 1;
  if (colorString.startsWith("#")) {
    [r, g, b, a] = hexToRgba(colorString);
  } else if (colorString.startsWith("rgb")) {
    const rgba = parseRgba(colorString);
    if (rgba === null) return fallbackColor;
    [r, g, b, a] = rgba;
  } else if (colorString.startsWith("hsl")) {
    const hsla = parseHsla(colorString);
    if (hsla === null) return fallbackColor;
    [r, g, b, a] = hslaToRgba(hsla);
  } else {
    console.error("Unsupported color format", colorString);
    return fallbackColor;
  }
  return [clamp(r, 0, 1), clamp(g, 0, 1), clamp(b, 0, 1), clamp(a, 0, 1)];
}
function hexToRgba(hex) {
  hex = hex.replace(/^#/, "");
  if (hex.length === 3 || hex.length === 4) {
    hex = hex.split("").map((char) => char + char).join("");
  }
  if (hex.length === 6) {
    hex = hex + "ff";
  }
  if (!/^[0-9a-f]{8}$/i.test(hex)) {
    console.warn("Invalid hex color");
    return fallbackColor;
  }
  const r = parseInt(hex.slice(0, 2), 16) / 255;
  const g = parseInt(hex.slice(2, 4), 16) / 255;
  const b = parseInt(hex.slice(4, 6), 16) / 255;
  const a = parseInt(hex.slice(6, 8), 16) / 255;
  return [r, g, b, a];
}
function parseRgba(rgba) {
  const match = rgba.match(/^rgba?\s*\(\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*([0-9.]+))?\s*\)$/i);
  if (!match) return null;
  return [
    parseInt(match[1] ?? "0") / 255,
    parseInt(match[2] ?? "0") / 255,
    parseInt(match[3] ?? "0") / 255,
    match[4] === void 0 ? 1 : parseFloat(match[4])
  ];
}
function parseHsla(hsla) {
  const match = hsla.match(/^hsla?\s*\(\s*(\d+)\s*,\s*(\d+)%\s*,\s*(\d+)%\s*(?:,\s*([0-9.]+))?\s*\)$/i);
  if (!match) return null;
  return [
    parseInt(match[1] ?? "0"),
    parseInt(match[2] ?? "0"),
    parseInt(match[3] ?? "0"),
    match[4] === void 0 ? 1 : parseFloat(match[4])
  ];
}
function hslaToRgba(hsla) {
  const [h, s, l, a] = hsla;
  const hDecimal = h / 360;
  const sDecimal = s / 100;
  const lDecimal = l / 100;
  let r, g, b;
  if (s === 0) {
    r = g = b = lDecimal;
  } else {
    const hue2rgb = (p2, q2, t) => {
      if (t < 0) t += 1;
      if (t > 1) t -= 1;
      if (t < 1 / 6) return p2 + (q2 - p2) * 6 * t;
      if (t < 1 / 2) return q2;
      if (t < 2 / 3) return p2 + (q2 - p2) * (2 / 3 - t) * 6;
      return p2;
    };
    const q = lDecimal < 0.5 ? lDecimal * (1 + sDecimal) : lDecimal + sDecimal - lDecimal * sDecimal;
    const p = 2 * lDecimal - q;
    r = hue2rgb(p, q, hDecimal + 1 / 3);
    g = hue2rgb(p, q, hDecimal);
    b = hue2rgb(p, q, hDecimal - 1 / 3);
  }
  return [r, g, b, a];
}
var clamp = (n, min, max) => Math.min(Math.max(n, min), max);
var fallbackColor = [0.5, 0.5, 0.5, 1];

// bench/node_modules/@paper-design/shaders/dist/get-shader-noise-texture.js
function getShaderNoiseTexture() {
  if (typeof window === "undefined") {
    return void 0;
  }
  const img = new Image();
  img.src = noiseSrc;
  return img;
}
var noiseSrc = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAACACAMAAAD04JH5AAADAFBMVEUCAQMBAf7/AgMD/wID//7+/wT+A/4FAmYIAqIKnw7+//4EAisEAUgGBIYIewkFVhEJjAoFAuEFA8GWAv6T/gz+AzER/25z/wu1/w1nAggL/049BQUC/y39BrckAQQp/wr+AZYNOvx9AQkN/pELUvMFaAZTBAgIRgsO/7cJNQT+YgkLwRELIf5O/wlP/v79/q4IGAYLK4+kAQ1tAv4IdMpc/4xNMBF2/lQN2vTFAws9BLf9/3kJJgsMRF3+HwkLxfv9BVL8BHEN/9gMsg7cA/13/vv9OAqWA0sOofP9TAsIe/4FQqoF4Q/aAgsQwnKQAwa5BP0JW21NqgmY/f3Z/wkI7whGjAr7oAkLrGGf/JH8jg4zAj4R0Qr+xQ8VZv1Y/8O6//wfA/5bAT79/lQ1AGn8egkKdom0BgYOsfjtBAVDBoz9/zG0A238P/tsbQ/+A9rIig/HCEtvIgrM/1lwBWgIlmr62Q5qA5FndnEIXa+PthUMrqiRfw6SAodE/0cQm6UOirP5swuMCrEOjvo/dBVSA/79KvCgSBL9M1E/TwjUag/e//2WdPZ2TQ9ZMvfPxRD7aPpmOFqXSPu3pww5B/wR00wTgVf3y6dXW137ffv3c7GNj/icJG+4xvYQ61++CZOVll8p//uXzgyTKg6m/1L47w3cAY8EI1T7xvgKbkr7UsGBJPNsB7xL2wuvd5z3svmDmgipcGT8jez8oP0R6bNYuVpUxRn9LZVkqIijYxK7K/dZBtjH/71ZT/1myfz52fVm2WBfk0vxUFj+Vfv9/9plbfz3yl6VUl+flbNijrpfpfz5TZSGRKAI15X14pSt4vwQKMHOTQlKifz1sKW6A9u2A7R65waprffGcfeY/8iyUsFh3rn4lGERMUHJolveAs+PBdb5iZFuX8S8SH7Ekfe8Lwy0t5cLwsD3s2TzbHXa/478nLtNQ6NtstW15QvaKgr25FJm4vyXwFlPInIPId79dUr77fmr18BGdLHIS/mGx6dKw64L7v6k32XMJrWl8ELA3C70AAAgAElEQVR42gTBCTyUeQMA4P97zIx3ZjDvHGaMYQxjhhm33BGTY8h95sodkaNkXVGhKGdUri+SIxQ6nG36VUhS0rnZ6tsVfR2ibKlta7/d5wH7kMaTxlOVozEoHgU29/ayNC9YlrZdyVT+Lf/dAsDDc/xfzX+MLBa2LK23goK0aXhCxZ8qIAdXYj+c8zviDOtRkhEtRxNajHWLuCtdcfQqV2mgRlpDD6wJpKpBrGON27qa4nNeQOU8ViU0pZ2eCMN5mWO7bfR17Q9ItpsqgZJNJcJSq6cSWiV4q1zIDMmkqzAdpqT8gI5G3qm3YEyliPPG9kiwF7P99ghNn7zLs9EXFvFdLmlOdKBAp2ZyGTcI4JuBPYrWyGCYwgFwOhTmHeYC0zEDSp1iX3W71cqoW332M++OAYJUrEySVX0c5lzmDgLcAQ1yFVVOgQ5l+j1k6TEBidTUek7OF4T2kDYo2eVGwOrglKyGBXYyBrxFv9ptR16B+BJ0IFCsryJve0ZEuzNjLeEcw/0aK/kyku6JW0BiicnCBFptKAQRRNRrtmUV/YOn6GNMHXddsFf1YZCHMnFWgcyp2gnLOWTTBcVQVvM/FTgJAHl0NWHHzL0eqzuRXTDCEO03DoThV3kezhrtpNqKW0Bb3MSSAJMmmVnLEpexS8JrmYOr4KXz1cUmByty3N/sbEzBSP8tfGSCJ3caYDhymsPdGbwO4HAl/+PYDCZNf+H6kofkNk4N4Zn6NM4y1lJD7Tt2gyklnrR48dgbfHXgd9uzHvpamm3wKhcaLcawXWxL5T97dL7MeW3aZ7NDWksVZyZv8VQyjm94CDU7UjtbedqOCvB2DdE+wFC6a5JcEIgkKRJ8cfTGmW/2jMS5LEWWKiGY0BFaDNQ++2+sOifPMQ7CcHeFx+PPpcbzRoy4IKmVwHg/1842BwoGc2qlRVoNjCF59oXsrcBgVEP4u1GIX7jshIMqqPdbGTRJzMXcyyyiNG5fr5qFrUVntrktt4QdJugkr1kzNJCK1roWpTraix9JVMpZcsxGYsJlGiSyEgOFZzHy6YVlilnicmxUVkdX/PetzMBk92PNJNkIaLhmA30XPCrMuncWxOZK9kpLnqpYOOsLFFmaf2Mk8OH+BbwPH7HBX2KGI0Ns80gleH+Y6k0YZcF0sWgpoJA30BBbG59XaKyBHoxFtc2p9sFvyXqo2v2aRKN+1HLPshCibfZESAESYsLXmz3tT4wNMp0Wali+VPN93JIJaQ0AcXGrNMnSS0YASPcaNh32NhO0sWHKPhrNVpCBzyk4EWR/PnmKE+3s2cDO+YF6OddPNx7G4AIrZBPldw6tcss4bqzb6hBy6ccf3YaBSNRBFELueRFp7DXWNMFVAT9J1LNTntEyEI2gJS64oyKMKvSRrbpPQGE0rEEmHyqCl2oQravq51FwJXG0m/pPdRA6Xp3sSLdwGwNytaLg3g3VEE2eFESy/GijQPwmYPjwJT+bH/ax0dNT0NZAFQxyIqKzET00vUDuJ+T25QGCclaGZiJBxsjtz3YMZ0PPsq751h0ldwbZstMgHfnauk/7n1eZxEmYIPf5wPt0KJvg2V9bcYWGgua/Lvn/xG5q98tPLcGzHaac2+Cbs3niyPtGgfYgBT2OHgxvhGxzApoPxPoCOtUNCXX+ojW0ug7DOuyrOOG5GkWhaAzx6ZyGE8qbCPS1oxzPjcWSrG/ICNaNMKsra8bIlQVvmRQ/FY4WiHhnrVz/VfdOiOu6u66gG3NKogJ/0rGdbC+iPN1pbZ4HQAZODS+mC2z9dNBqSzd6mTQWKq+EI3fXgJQdqfqz6jY6Fbs4sWT/QkaLUOBnMhWRmSdrpTy769BcCql1UOmaqtFbDA9d7qEox8Lpa+TPXX+xm40jrB7EBK1lwu6IMud9xh7NBZCbq6PNN/QdTu0BVa2neF+s8b1dGns5tMGxQIP/+fiY60jZNp9n5D9MLm4NLWO2gXVG4xwDXHeHXMFEAITOVUGJRoBUwOV3miiTEPPzLrwDm74zFsW9zkfCASQvPi2RaF9qJ2HHWMJNxCHzDym6tNfXiEe28ZnjmHVGwlSvfgBo4afqcoTh4NNq7QQ1KrPJW+1uHEK1VvTghGa0DAePo8D6D1NCYgEPY239D/RQSUMxWJsAIi5KEp/3/9LH1wSTwl8/mfekwWyIhAwMPErzWxVSL7sFnFT1NqJ+Zb8hX4cqwyucXdUVkaqNeVL7abNtJV++aASn/d+Fw9qlVwplz4SqpVw5CBK7nq483nxbZ8p/8TtFwr8oD5uhq+lxfovd0x4+MHo1Wv14SJzqBo9Un1KCZ8NWfbA7jLeoMjnCcS8bjtKuxii0+0RPZlLS6NdhNKHeN2NSdCswa+K+aGFUTD9MLW9R7mhPT5i88TZvV5rWtuek07W/vBev9eJznPGkM8FrCZ53AB8+Ig7vKms99yRb5fpyoQssijTwz0i22O+HvjsjyGXpqseb4t4j6YW86PfJF2cnjmy8EKVF8sIomGUdVGBquOIDIlHsrgPkJEzw7KovqHB/kS+NPgs9nG9FkG1MJiA0GNwTyj5dRS0uiWTfSLf7jpL0ioLExajL/OJPkUbA6CIdKjpU6XrSY/6mE5Z1IDBoHX7tGx9fFkJZQPrPIW49pj9oUEykkiolzaein8mBh/C/0eAzYoFXHWJxYZWrv/ayPmcWsjfWyDy8ndnmPTldcJ05MaxOoIHWPcND2SOan44Wc1Oxyk59KHbiXwbrxB3qvAEA+Pd3zc3MkDFmxjG3K4ZxjHHfFXKNI691kyRLjmRCUmTQWnQo6XS8JNFBsTkqiRQpijalraTe1VPbpa1394/4PM+naUIl5jb9OQw4tXHsFyAoD/x8vmlYJu23hfowcTnJOXSMUdKum4IqKUd4HJguRiprd/Etw9K/NJ+UKE+T2v39ms2JRGhtNDxShw6kmZEdsr6fwVSzZUCgj/xK8CaD46MMqjtVmEE0DTPS7yo7so402lkAAr5A9TA8YbapYO+4tLHK+uBAqCsdrmkNB/tSNQxgrZRiBjhVSt904TQbBmEDW36UhZEwZN9TbWh1vtrLVYdkQKayJHgjO5aVftyaOhbtIVFjq0gImWcFJbXqPp+aGTaOzHzPptvWbli/tEz5BHs2WdU4y01sOWIdG+CPWbxSDnQ/KbYgddG1ggtPPUFvXeLdNH2EoslAveJl8GUVaLs6WWsoo3G2Q8KnvSkrNV13rJm4fF2jG2NKE3FMgjWPyCyVVZXDxk0WKQyzIcdGvhovfXwvS237WZN3PvX9Dh50V1CMuemc5AkPWBJzzlg8giqz/M3mICBajNsO3PSuByw3zV51gCTybHlfu/R+zXwVekhzN1C0gZCgqc3x8EUR5Mt8LndPRv3AbLnf2ZMLJ2TZBapthY8hSsIET5/vpH1T7/l1IKZl4pTp2eMVFT8J+1JyElnizM32GmBQTaTDJOwuvPCV3QDonD/6xjwgR6SA92MF+v+Xlo/BDyOZJpkM7QFh73uKxzX9hlDol/x5HVESyPM/HNyF6MwCg866UWXm9Jd2xsjrXyEKgjl11K41nEwzFzjyP0V9T87dStAustB/MkOwBaQoOCNG0+6dfSw2YIL2d+aAFbtewoPIATWJC+6il2nDFDx8Vlxg2a22oZG4My48gnrQEcDxOuE71wz51mkfvC3B8gjF04baNRpg6SGoHIAc+zB2Qqqn9yEzCXfpmpdN2kxdkiMQ/W/X7iT/RzkpBGvlGrx2Bs4pl3s8Akl3mRTsubk3x+CQH47r1ZNgECzf7IP0nV8lRUj1XqsW9+wNI0+oAx/lOGVsHcmalqdAqT/Rb+rp3wthEPxjXI6irxhTZc9U20OHSbYAJCX6MKHYW/P8XRlyam7KHfk5VTu8Tmebd889NmQ7hiuPb6bQu8inM/FOXkO7iEWd9hgyBVEErR+8P+Om2lFcXGp8DGe734LHfS2Pk7/pzSwPvdrkd7/NgVo0V8s5ir4NYME0CzGbOVoiygQKh+vexBN5PkUBa1bYInKhFqBi7f3FP9xdy5wmH5ByEL6YmlsN4H+lvQJBG8TSvwBmhcGUafV9uPlIYlkx7S81YuG+rzfC3Eb07PGLSnvKO1ujlkiGMoliWkYJ6XYpHzhP4z5odeImZqKxZT1hFN+arPz5Dw2e00ODXsBCGrf4jB+45ZT7UrN7VBRUYgrUJx0WkxNyMCSxRCIYwgyqxP8Zv9VC+6aiUgB0eIt08YI0fh2ZFRqSilUuRRvmt5jejdoSCjfaRFSca6RXh9kVAjX/OeC8Fbgdo+Ffx9K0zF8p4sLEk27kG2vWNThL82M/h1BScI2Kr8fOKkYdh+WXxAYVPhsD11sx5SDIEyx5CGwE1cQ3osdYdlEP3/AZPwvH8oc1WdqXU/OM6fdPELtY9JRSNHEepmC3ZWgsLZss2H2qwq00xxA81SAexVdwbL1ektQlJeVMZAGObIMXLK5lkb95dhjMzkc/Lq17iiAPa1uAovfIZZLe/kaNzRCUCr39gjN5YW18DwBEKdQkVriaJc5BKEHi5s3DEMukQIe9bStXDHyciJ0Xv84FSgb6OW6WuhFqtyjdjWTw/jt87MnpqzC9LTP5d6vqhMo3Y4u6dwfNAzL++6ah0G8ahltlcWiZPeGtcG104UJ67f4QMwOqq/jMIFw8leQ9VsbOhuOtjYqx9cXIaiBcng3fueAQPIz7hl+NJ2ltWAECQIyl81LAaRwlbECUyuuxtH/i/nb25kFilIsdm9q0qzIVxbO2/dyBPwsOdwI/A1NIhXctIgDDfKCMOLIhEHXE0TYiDRDEMkzWtQ9aBbO3WRIhTdI8MGpPh+xE3SEvZM3TsaSkSwo8aIp7vcBPSpNIUWc9dx2ihGIUfcCMA6h6H0sgzlYo2LzwzsSBG/vPLUKBRAIDClNo2hylJMPNHUF6/FyCi7vsPpUBU5f1Zryco/9dyqeIEYzdzRL4fhRqyDTW1lv0jlQjuBtfaUaKBPI7Hr/G7RcawKWd8xytCCHq0tGrABFlLf+tFnXvcFRUS9SdsaU+DOI67yy47KiS86yVHnkbvbnhw7R5+QMX6efQ0ueOVdVkKZ5o+0GzRYPc72WXnZ220/EEPvQ2mJs9umccvaJ9JQDlWujkWdH+bCuOl6OBriPwtt/6D57aofIHy0JVbraWRZDo7xiUeThF4JL+APjur4ftrBDOoDbMmJGGRvnl0iv71YPgcPgMSa8PT1ZvFkRgx3zPM6BFff0dTJbRNIHNd92hlQTTuYNVd2W6Pu7Myx+NgVOiFPeih7aHHc/Dn2tVtPIQZTLWhr1BSVJzNpZo72uzoDQW1D6KG7aCPz+193FdMxFtZ/hYE8idJqfsq7jHo6USnTep5tp8D4LWtSPqIJS9+U4cc8Ym8lJ94wuv8uj5DlIsflhtItJUoeNhAnkdEmUMIsLbGt6thjaw5suLGIwXg96aII8ttrigpcKpcdmqmOegLraj5h8AAQj+90zF3YhqscELTAFaWZuUAQMThYiUb/FNHAlDUttdbQAyP0iCmwvBlXj3bwwGkEZxh7Y8fY1TB+UUdVfjDXKAaoLYaWGWCmVzzxQxUQK7wSFq7btNyjcmKx2vXgKNSocDI3W0q3gacABoST1YfO0NC0OZ3VJ2PUAwXIcsOj7fJ6GGGw3hkT0GAMOIASUuHGB1NI2BNAAuhQtFj2vT4FWOBwA8AZQCJQw8v+fPYq97G8tFNng/7Ieg+y8KHAcI5wACkQOUMBG9bgUsiYNGzPHqgpWonRw8Fzw7aDForw4oGUkSvQQ4H18ev2sHhEVc+aMCAykFFh8LmGKQVJKhIlOdALmkAKIDBkf5txoCxwKdUAz0ToWOJaUGAeneA3pOjwFyZwApO7V3akpwjkl8oyOFoQqEjYfUC0cBHVCoAzuMMH42EggBKSJqxhsQWwBEu1doBqQKAktnbzMzwTSck8w4yPZwGjYeKiAjDxSHIz0HE3EjHAUOAk5RLXQHqIsOrysqUAHM8BmGZRVNw6Mi1QOeAQRaLLABABIkQAM0yABTbYCxYAC+HWBJ00xdN0r3YZU7ubbjAi0CrjFHxLMzaNEjFLz+4ScStCg4r358a5kbAtifbaHcTY18qVrMIdEEISdanHgWFdkBnM8/SEkTKfoHaS1aNTmZvNwAflsqqgZLAjBXyAMFyrIpbAVGV6oAKrCcPqAr45KYS/sfi9mObGiSlB0D+wALckOOCGOriDK83ywNfxUfTw5tHzwDGiJaJ4SU9holF5fx3X6qZhsRAQeNjT8E/kvHIKvUY1sAUZAea4Onlj9sE68EoEUB458HLCDmAB8MIw6JSiQAN73SPLEOfGU31KMYEYrTousmiyRtBTQ7ClaT3ANP6uFYKL84ahsIP6ssogAAK2ks+AYESgB6V3UYAypGWgKVqngClwwJ4MMim9fqCAHJWh0U5DQ7OVAdSk8dtdOMDCrNkgSBo/c0qyIuBDEFbkh0SUHxE+47GQEo0sga4YD6zesDkgAXwjKzLArVShiyFFWSYXkS3iSlNQsBUb4kAQKUESNv4bFLCMoBtfxJAAAACsmEpW4PjIM0DDK2ZbpZmBCz6FoZBgXsbtnLKab9EAxgAVmSeUimBgihp8IvMSfWAwTyz2AE0IhEJxVzmmrwNT0PncoCGQXQtXwua50xk3uPDI1DfqKHdklTBVYAioGcInu/CGIX1GcrkE1cTAHQHxBAprY2Ib/AxT4WBxZveQAd5CwBQsaMPgkdmgYbVQpqCW6JAP29BmFQDW+aDAMuXCMvfT9WrGXn00cmaaaXZvgDOV/4nwXQKgfTiEmisC6eemBCMrpfiElpnHRef3auBiVEA0qLWeFLEAUBBa5BCblqmQV/CgAZ1UEFS2EgCvpyuAMpGyc9BVooZsCBADmIoACXkboDAEwGNNmnABevAQcGNhceIVFDux3uWIIEPQAsjr5l1g8ClQpMAwJsOVsOFi0Uvq4cDl8PEVl0AAdaC6mFaVQiDNeeA9ECv47hpTZ7Qk1VRRwbdRax8vFXryTiYolAIwprBlZ0pa+KKl5wBU1lQRMCjFIw0l0YdXYDC6i9MgDUC6kp3+A48fLH86hBDQILLQBhZJ5hWwInm3QIHgYZEWvbV70xWqoFLAPERDLK4HM5/cWVKbX8bAMEE7o/Am2aue5ZF6OcLqqvVu8EC6f8aJbYBZOWXW5xKyBANEqjA6AskyIoAf5MBQGnKBpoPTABR+0/oFUHAU1VAKsOqV5NYgBBHwZZh1rUncwDCp7sSWwDQTYKBQdpCzmIrMgNN5QDEbEvW2QFgmmkKFOns0WDQamWLPHDNVGTniIfRQ5HqfKsg8Uue/ER8pZHd+ebUSOm7KgF63WiTIhrWg6oJYgEMYc0LhWELTvncXdcgScC3S+BnrjLYYsZK1PXQ4GJZugCuQAClGncjGcMCJwGMHx8c7mRwoVCQAMJPQO/MQBbcs68Zz2lDQgs/R85PVvPAzRJwGkC7MYIF/UDBRoHd1GhwYuAEoXDO6sFqIIUr3wOHGmZFK1zH11Bh8iGFWc8HgEoQwXvQRxHJDEUBTF/AplEfWUmWSMJpiEUvAcghlFGEQtETwA/BxQAeDBBt1IYKa4cADo6WpUuAAMg0w4DBroB1hgTiAJ/RN9REX0qcIM3Fb7b2AEEm+mOawIEXgFg1ne8ByE6fvMKVpI3IjdsAQETBiWUmjZGDQhjQTF8FgldAgNRNiACM16kCBXhkWoUp+4SP+hEEghL9k9wZjlmc6scT6cUqAASj5U5aTAbAwOEl3ICCG25JR4ffsEKYfUNKIkoY2UMcAkXDqEhrGQ2b2RrqaXjAx81CAUWeXVrAI4mGDm6bXtoAwYVMi4GSk5PUVtclscH8gIhvXQ9UiUA1unQH3gHBwkwq/5SRAaUD0GYbE0QL2MAiQbzlasuGxcYAwE0vhmvfgAe3CW/9BQfAiZ8Tnxx5COM3BRtf6U+K/tpYA+lJQO+LQPteW4WmCHRYyCQALcpWAIX8w0S5CQPI1seMBmCcEAegczCb/8FJpCzbAWD3H5NorMaMENXbcyM+SqnzMa1KAA9KRESUQB+C5mbhqFe5lVYhRtCGAK/a7AxcRIgu2O0PwDuLixjUViaEgz3FA0zqDci2tBRCSARPgRBM/NkGRlZeCFnHlEiyaQrgIgQyl66REcXNJslVzwimlyANCOKfrhClEyKOdFL7hiibMlFBQQg1jaLPAADCPz3BFXbRsbE1+oiTTkKCl8XnvRMQbUbRUgqR+ICSw/lJnACx3kIAhaIfB8W/BnkAGo4MoPAYEEA7RTnB5Sg3RinVnQRBQYS8wR+CaYzXT07BdYMDs8Gu44ABtULIyJHDl9wejIEAGo6jg0VoCpEOI0/YewzCgIzcEmGYDY8+rhtRfEyZQblSwUeDSI/X7sFhPM8FQbc4nCqKe0BtEIkeVqJcscyajxYOUfpyk2ANDYfAOmZD6zJTRSBDpgL/N5wnUqyClKcYB05MI1UBooALCvUhuAcyf9sJiv8GyJRzX/IQQCyC3ZBSzwcO9sXB4AIlRE2vh0HBpcF5grsAQPnqAA7obcALildiZ92TM224bdMmAwPQINWrPd+RCgHJxgDfwMv0YKRlEBHJnpxkJytDXXpANUtIEdWWmUSBAcJCSPkZZ0GEy8MDKof72cdh+oTQjqaLH0McSmDa3cQnJ6lQ0N/+aitLGabIwgrEzCvmmp/o49p5V0GNlRLPRbu2UehI31oa8rgCQhEB6mYuZpU0KMCA2URBW47L4EFCEEgFz8IC8xlQBN3t0iRJY+oxFKsIMEPAMBxbQZ5ChYjF24zfKVBA5UGcHmAAsQ3Zgwn9mMueQ53L9/rahkcB2PJEpl5AIasYhP/UBsSETYp00xgawArAIQDBEgPegICAY7xP353eEuT/Ty9fCWnKMRFNQQACMlLA661MINMsM2jlS7bJr8GyFo0bmasanYGCDqsgIONKQqkAGeBYAkHowDYzhhEM59lCAFQLOH9SCzwQAl9AQZI8AdUPFsoFXJbAAEoFp1vvyL6CQ8nDsdymYQNX0B+FM0EBi+IBmIX5R0i5ed+S0/eRBB2EQBmGBUDWLTLNyEHJKJOPiJaTmkSDpwQNgYCGQqA1LUHqtAwOYMi/of0CMIHTBipAIYEO2MKkkC1BQPDFD4Ax8nmll9bNkZ7bmwv1wIH6qkQQndEHQYPeXxUrLUnE28cVsctUWoZGjYVKWe9VAI7RFHZnmsoBWVmYD4xTWNtGZ9wFawr+wAASdAIf6sAjAbfucWuRAx4jNliQHDSAII30QYUYqZ4xSGTct2+WT1bCnw+AJcbNXKKSE8ZFR+fPATWLFkeHQcVH4CxT9sDtA1cAFADBk8ZBBaRRpJovyFHBAEoMwPaXYvvOh8bfQxDvxShtHKe4KQeeg/AXhcIJKBkjxwgXgB+PCAtPifdTwusJGdXJibqGQzCPyySkBZJpz9En7iGYiCX83wDeQbt1TdkV6IAAGxhL0wERTmBBzESBRUdFRMctnmVblQLazgBAsJXtHhcHCclXRoeywgpDynhVqyFWAZBYTWCEviIXzaHwMxdN05xDT5FAwDkBC0TbBYFo2ssKCNOTQkodAEG0uYMXix5sMvSBZxfQ3Egc5k+AjwvJQOEN9rFpuYXv4oFPCULWRr5AKprOYWuCATtAAlKBrcGkIICAd6cnwxqtl0lfz/5+hUR6q/mHdbFA68Qz8syO8Gibp8LetHFNF8tRAV0bEYORkJhTRQFxAMdPwUJMicmXlQKBmMsZwKoAMA1DGAAEQEnMhcBtQZgNggLxcHiAoCFFYEMAd91E7K+4vHKXBbOfJrOAG1E1YEkqxGsNwUr0w0pR2MitIQ5BlqXAA1atwMCSgBYnTuUtAxxNg0ApC4fgrhL7D5sQQM+pLcGg2RmHwIZNZPGC/cI+3Dbb8WlBSCJ/uO2txmjCBULLyHgqeRjEBLnACxYAkBvBQE2owNsMXy0kzWqADm6Oh7HbSK2kQ53AIoKAFWwN02IAuhiBIQgP30OBTUCcpQr5T2fJjB+bUd/2g5Go9sMv5CrnFlpfAWsi+mamCLtIz5VFsBrbb4AM42rGna4cyoQ2eMO3z8NN8BeNKCKBQp3jFrOL+zqP9WWCQukQGBjmPsTAChybv4zgnVctaQ+ynQlaFQJtTPSxEAsRLwRAK0pStgs2M0EBQtIBmKomNWHKHU1uDIsAg2kEHvlUc5/AgICJ34VcpskFZHSgGFydLhFCo6nCXFfWXgIGgY6R9CKIkFdswK6euK1SRkYAxdXV1Z+9UWpQQOzIqloZy0FIoAZfxX7FAEasEKHC04pAAbnGP4CkFFkEZniWC3xBD13ADNArAFjkW8nICQKAOvmzBI8y+QwMBUgcrY0WJdtSxl0hFiiptgP3hDTlmpdVwDTCwZ0BDrZS0eTQt5GALQLQQJcPsQNOkguZZwCIMTEeadTAyR+ijoz4Qo4VzZZAAAlkSVs6VUcZJepUq0Svzx14BNIbWLpMC7XFJGvfVpoWr+cAI4twmWi2I9wqgwAaiwDPtB9E7z2SlYSA4hvaKQ1nAZ/MnZ2kRZ5P60FIq16lCYDVwVsKAx1BqPRgzsOZvKTPIoBn9kCKTDuDtMFqtp2nRYWNRw6ZBc0MvZ2DYu0CLhiWBeCK9jSZwBQ2CySAafnVwKo3rdJXGWGUQv5gHlWsQQUAFUmWXi4AQNX/oqvEnkEUKG6tlZ9QkzDT1jLpmR9fWCg4wByAi0AWeNCBgYJ12ItvmMCNwrVZkYzcU5GBs8aT0XcqZ04IN6FTgQuL9dZDbIa1W0ER64dUb07oB0eE80fZ8/do84xBFGBcwGbppkJq530TW9GuGMsjLJLNAWrBU0KAKYedUoDH3QB0iGTAE7OOxuOVL8BIAMPUxKLA7HUBjHBHEQvFD87HYE40ZqAAXEF3+EI/FQAACAASURBVAA5VAcYSqwlTR4TFY8AFHwtHQXQhYMABwj490xjbrxCQRY1FA0MBmQdfy8KK5JQK5jIhiNb0AgjOAP7zB0TqcsihQUwRXSdVE4CD0RhWQx6EEYLhhYAeoE3P05iEwbgIiTEHEUiq1SOJcmGFl7Xv0dlavCgAliw5QDiemOUAuaucf5lhTXGhc5AoiqoZFu0WZDr+oQYAoJy3YAB2FsNETiWuCXLoc1tIQasfWYAMgQUTgYARFslHwpiRDUs1hBRoB0bQ7+s0NKTRd1E/RCeHiCeUK9JN5EAdJfznAEq8htHb5ADuUQCf8tY/UgQKaRCDSYrhAiA7UateS9WPksK2cYTfUrVpCTmA0SUrFBkXh0Am/veTf7P7Lb4DU8aKbKXz0zdwW3XchzRimAwkx59hHaKO2GnMbYaFW0YBYkNxWp1SEXiNNCm5g3DNIMgtw+ShZNpOpYq/Q8AswmkIiOEHX99N+JMMAC+JKYI7yrXvJWhZgcNbtz2wQA+bk7APAHTMxnOjSWcrcbzX+OZWahITJEaSlVq6X0QGs2kD7jsDlU8ixd3KQOKAgHdAVMANmNMOIuMjEusSjd7Aw4HHBUmlmJgCkxWYk4Veq5jVQ9CFDiuddoVjHF4dDYARDwtTkEhkSROFdWSdDsWaCj4BExuaA8OTiCxBNJIORyAAoMOTk1iT5wDLiZJBrs7VV4uAKKQCxESEKAfymPGhzOP0pVhBGA8ol5iCxpyOoZZFCJJRRXFTm8sA7PfEnuAEgFx0kBskwNQZhyzMLaesB4SdgBuQAKmhMetRhYAICQAP7EL9S9J8rk7xDAYgIxMIlDWBG0DAW8BYAdGkayHGwwrAi4b/r5sA0rCezgdXjtnijaFR5eSBAz/aVQ+mggCDxmYem6hDQtN369pqjuUEgAYD0BSUCT2CaA0BkkSSiDM6jOEQDOFjTDiIQAVX1TPI7bMwK6hF1sFT16bBoFTnVAAFcgndTYODzc/52xpHRZyNxDDkQBPhGMNhklGAbYDJLs3NFGGnC8lCpbuAl06ZWbRM0QQJgfnBAVVCyqR6L9SLIHQDAVNGpYiAIc1AJk8AIAA0TfDOzNArLrhf7hEtVMnMAEBCT81VCmAL7wJ+AKFpQS0Xx0tbQDcQgEJZzcdBW4AOQB2yAAFEeGWwhWAatIHABBbsCfCPlQAikYBjxdYEHgjNAUNL8OWdGkAXgMfOQDJ05gDZyTItT4pIibKF7+xXSp4Shfkxy9Vylsra8P4h50uKHAGw0KZJbkH2GZs1xvMPI3ddzg1sNxcsWHdA6IsCN0GeRJtVDCuDUWwaQAlQj0Ad2Ca6wMJA8+cfEoKOwP0EoXGHg6EdQUZaed7cUveOVMeswMfGy++GDwFsSsb6S9ehSIqVZF71JbZh6LBFLIRDiAACUrQGh3yN1sIIYIkUOeTKl1MTeQYCiMBFATQgh+ynTsCSAOav9AxNUF/AClE0gY7BIsUJiVNABBFJRT2FwgAslkF4mtM9lMDI6AGHrsDBEMhcPQBAnwmdg8o7YkIzxJYkJ77A35vQ2M8AOfeGivv6N1CumQj+RUGPQOXLeEAqgIp1Ig6o3nGdRl8PTUJyQFDEAJ/KNdr3gkIBywcNHDoiAfNW0CHClyw+AbbsU+ruOwbBAncmpU0WePmFgtJd4UAHD+zLgBSQQAugirUKWA8ERwyAjfDPLchDh3EdJRQgbHANWS4bDX2QWzJ2mJZh18YFTBxVgJsBe9gFSoE7VZXKLlzBo5G6q7l1hLxmQMMA6MLWH9PJUb3QgGZC4SBAx0BINreFj822QBjNwMgk00EK/kAtPUvcwxhc8cPRQBSsLgAbRwSGiMBLa5gDN0OekNWCnc1aV9sqeReuiznCC+PLMjJAh4xhq9iAwgOI3IvvyBg2TibaC5IlpM0Lkp8BdcGL9/LB3D9u3oJVwBZDSkkPQIITsjVS5NtqzukBoSUItLaLUeGQlRph9bxmRwAOCK8upGsTd/aP9AhFkwjBnErDQYAAT28k+5LG8IaPTLcvCciEHIbDW8PS3F7ZABuCV2xjgQ+9MHk5jktIvwbTCddCpWOGVBD4QIOfa+MURkdX70FKoRNAA08ttApUKfTq7tHm6YZAJYNRtEWHxgn4AKWIzQrKipAgSK8tk9aOQpky24DUkQGZnVQoRUBP0NDRI/UwgIAMfAoEBSLZDEgLRO1Br6SV38EF7rXIx/JAQ8E3EALBQcSgN0AFFDXMM+Lcw4EFpWDb2knRW/mRYYdfAUdfQLwWhkUCJQyms1ksgTMpHhbAHil+gEBS7anHDTwiRpCrmULHlgkaWl2VL1GDsrg1apysgeLQcKytiGpZUOcDMqz7zAAQwIiuAc+MjjuBK+JmoanK95NcXD4JyZd2Nh5dmU8IRLLDQdeCTYLvtBn6g+P6dw9JTYeVpoGi4ogu1N/K1HYkQC/YBpZAtrEZABeIfY1qIPPzFLFqQ4DDANRwxLNOQFjDca2WfiWsYh/pDePNz8H8AwduiJsSFkTWQRoen8WGw4Ahh81nyQBP5AGhR0E26ZwQ6DHcrwHTrJhA8yogTgLH9PiAFsgFGUJZgB2SLsyWzN9ASa5CB0yXwEJCam2WKEPNT54YlMBn+0OZwAdDwgEA9SnqxNDFoEDQT0NGaOFEHRADFm8F23JWUQQGhMCArWvLhNCfHChBBcNC6QNK40boQEAO+lRHA2CUxLhZyStpJ7pkDc/Cj5S9VMYHgC1PkR/KyVZmwEdKqJACDEcjSYbdxq+AKHVJUhxUMLPdHUdbAACCP33H9UAA8AELkYySGs1NZFvoAsnLu86CBTGMDtrpS3xOIHVHOVVSwUjxA3XFS3diDMPLbOzB9k7Wc9QwVJ5rhsB6E8S1AAGLXom2BIGMhblrl1bFXIYjQSmRiUtBVEKRbNsx4GKS0NiJC+HPpi9LQ76mjyf6OVwqBcGUmYEXgMTd2A6HWqzv7eGEQxBjkcBU/NVLCeshKpDLHJlq2tKGXeSSwFCJS0yAwEd0QEQYULiWW5o1uMgCv2UbVQVInoFKCv7FzYEEgB+31t4HjUs6mheCcGtRwxkMsMlBBHf1b0ADh8dZLtXOJM2kDUSjgxbWZmpAjISVgRbC4sCJugEjdR31gAp7hMAnkgTM5YXSQOZPGsHOAKwefkwknwPEBMqfn0NhJUI15ICbM0TWmmseAWuYeBQiaoWCRAA1AKbxAo92wPXEUQw7wDfnSIrnG4CGV3YXaBnPavwW4OXApQBfZxDwQ1iC6MENCEJAOKZqDFUARg48iFDTDLhNwWjqH4WHAE7PALJFQV7EwMBmYl4Mx4WDqsCAVgA3AQC/Ncp2LMA2aotBnxeNApPDKe9EVSiGS9JMEtKwJUIlwMUDac5oIEPRnapEikLMwAhzQUgJ3QiA/CiOgqWe23hYA0ZAglKDSQZOAEOC72KBJoavjfOPF3IWRciaEYtEzhLKwC2bklkNZgpRwI6WBtPAw+npsDsD6wU0TJ18JCbBy4aNIHPCstFAhRbFzkDOiYSlyULWoWJuUmHMaMPQhe5B3kbXkVL5bZfW0cOMzb+WAAAkGLfDwBkZAAVpGI4umrpsOchSIGKAzcBIjSXoBNokAlDLAFxFpsCbPTQTw5xswgtiyR9QVUGBDzWTAaVDqEAbCsATiO9za1IUezkU2NfcW/LHFaJ0Z8ACSpJVAV9AnL57hOjBs+jBFaPVyvne8dqLUfbF8GOEKVCDVsBLgxdJgBoClkAqUMmZS9cZrUUCgko/DTSHhYGPC75Dm1CIhnzGV44TgJ57DncEMTOEBWMAIEzFCASqi8BMQDtz2WwAChwVFEFYF5qEVJU837Uyx7fUGxE1YBGgu1N0nEsGiYBARCJGiv7nw4CCctmfyoGrnruhwzdwJUyHQMCWypq8T6caAAE20uVHZAlymbvOgSEAwDthEIcfAVjEQBvBRkXkhxrAm2ikI8RNt45FNuOoFokRRdegaaQOtexKJK1HiUAJWEDJgZz22IINjqFaReWG/QEzfsCRBPGyDdYRgcCrzIksE9ZRSXiAdKtH2VYAuzuqgMa3rADi5QGUH9vDzLeOQIEWwAJV4ubXVPDh5EkEzIVBjBkdMcxmAdVxQcDjxzkZr7HeTUzAQ3p9AaLaZGNHWb007EKkvOzc+9NfzgpIllL5myLFbQLygM4XgYF1J2Tvk0uFwIOEtlkSmFFA/yLJ80NAoMAXcbeHgxwl1jcouxbixCh2lPHTFx3qtaG2fp20wrwOgAL5yMrCgRJvQQtg38vXwf6doIW284PZBpHpsBJPzedw5AHCAEMS7YabRQzbkW6L7ndADPqNCkhAZiLdAMYfiZIPOYjGAwGD9Y6vGuiItqzLShPPJ6nT1V7ZoqepyOwL/dvFVxifBwAiHaMARYTQUxgAgACKxRvBh4kjk4AAwUq3gAAEeZC8yAMw5i22C0+GDtgBDwBXg98AwkROUA8S8YCBF903leViZjUa90cdTEOBrwDXHw1Bg8SIAD9EsSgIQwFDEcasGfBcl/3AGhtMD6YjLVaO7gLSl0BA32wU8o5AecqKYOtbh4BdQNIjo0geknWgXWS7wGzHxZ0A3NqHQEBcwCtNqlyt+c0AOkASngGAApBSYNSsGARwxoqz0NA/ggLh2AmkXEAlkauySUDu3QbBNpQUzkdYm+uYokbAjUmTZkCjHh5Zg4uAQ1OY2Z3mUl9vCwNoKYnFjSlbmiP4RmPUKK7eZ0DPgnn0ZqDmJDuA98yAQ+aL1PCSm9NBjcyE3BMmwCmEOyvBOilD8z03gZJS04dEK5yxwBKUnLULgA795xy0+1MXWEPe0MSTWdOSllnH4JfHofxViJmgMVAnbIMYSY+wAUMGScQ1g8AYqARnwEBAwBI5pMFeFOj84MHBNMeuweIjvkDExPKh9omslGCSVgAiN7YEB44Qpp2LiBjPdarEADOBIQdaOdMeA1XMJ8TpvwQ2tGMe61kiAcdEAoCrtBNJ2/Rhs5WfILCBiM/lIG64B5EVH5MfuQS8x03Za2ACu7cEw7NMQ8fIgA9EhYzJYmjV4svwhdqDI+guRTTWvBAXB1UdpDG1QI4DIY3NMjq48cHAg/PbAeQEFlY8rE5ClIACwBx5RxSJp0jQxFhGENVSjUQBQw2iMOKTHxkGjWS9SnbArELcrY0rwyMZT8ShykQV+FwUJMuUgaIWSeyRBZdbRACRCCiiSAml2AEGGImDUh7HGwsHG5KaxaGKsADQ18qC6KJsaYtDUsAATMPnDFfNa8EAH09YH2HsN5GykhFWAxNkwAGCSh0Vh/nMSOlhmUY7RVMBADQmDc6QPpXOVQoBbAMOyECuunUyxPgsQ0ETnBwRXQBAD4Z9IYX3tRMpbUBBbEOtydiCAIYue+9ssJjHgR/2AeVIIGbAmlLYUymQyRwZQTXBlCWmgNl48hVM7QSIL0CdJNSu2lFnk8fiZUZPRFODQCEH0ExjxJKSHJHTWlhSvJmIZZqczI+ADBfRQ6D4Q78UtkAAwsBw2I4MWsZlxhDLwD/BwD4WAUGCne4shiGGyeronSUAQXP5UkAOZ+BfwIRRANQS2eyNSEDcP67cPQAAA5dPwTl5Eg5FHSFGiQZF6BZBxttv2GoyEQFB0xSNBUW/EssG1aRABX0L0oXTk9w9P/nm+ZVMmhBQhcIGxhYOHHoHwNzJldxFQB0KHapYgBDkY+WKIQBBS3cJQYOvmYAR0qKAE8GApuhVQDTKawrE0mPBQG0gt28GoU0YHBDwfqHHhjbkDpoSWVWA6kEs0e1jAIvmkyegpM6G1IBXUzELwUOM2kAISwmADRsQ0MwYxeYL/A6RQABzliwKBgSK4MIxgogDTzGA86dDMa+XUMCLkazOuVDGApvbCfg4CQac2iJU8SvkQMoMrD+PQICV+oinEEdBm0iJT4MyAhTZgFYEnkWnG9xn0y74ilvXe25Jbli4UIJQAJDDjXiA4QDDSiVdiMi/rXIbh7VAPAPxA4UU/bFj9kDQwQKkZtHAlmRGwAt1n4c5uKmg4kORgd5WBq/V17bNiFuAu4AXIauVmwyb1tJ3gLMkljMvYJpCGEM79RBkhofAX06o1gaLwLwTDaMDQEFuzw6UlE9ASVc4VhyijlwMBC8q5TXBwY+MsgHe0VJoAJjlgAUvh8zAAcyNgUYl0e7u2JdGR5GbEOPBQRZBIQBZnrZAvJGzYKVQg8nTwskXgRp1hvgBRwEizz0V35fMqtosBADNwJ5EsGJBAriES8rADV+1ohgBwcBL3YBFAiISgIAAaiaHtpdDgh2Oj1Dg8G1gzdxdGkYQwW7CQCTNDW1GGtT5qJptqfhAAM2bhqP/YwZCWvDU8wVZmt9qQ2yMo6+KHLZ/dslAgWy5BanAIcBnb5hcjI7WBZ6AqTuASP9LHZRiHh0WQ1dJzgqMXGNqSWF7duSohXEqt3EAck4ZwUVVX45ChZEIBYeFnpOC5wPIwA/Gt0cIcKsoqTJPZ1UTRMBWA9OMqWcK8/YAIvfnzBhEwXifwgthgYgEecXBAsQZSVfVQ0ER3w4TgE8iE6ZEIwoFTYzUwGwt2El03Wp4Q2IALsOJnVYBGZdKCUBwQAqAFqlQEZJRbtrwqcgXlIIUx2NcEShuvIBbgq0XVCNBAKhUT4JQB/OBgqIf3FzY6V7OyKAOAoBASg2GU9GAA4AfSMKojG0m5gyqAe3MXWTUgDAAgxFtBcbx3gCmAYBRCEIaWdBmXYDgQdPhQMSeVkjt+IFTuC6Ij8N8+cIOhMxFvN0DJU7rf6eCTpJ9QNR1LoQQQMgEY26fApxVC5HOGr9sKU9GORpdSRjAW4rUEs3GgRFo9IJvYmKIxn3EuAwADMMjc+dCqyePSGpQbkhEXoVHwb9SJ5eMR3zbXZ4JW2BqZVw2l7pIXRrAhSAEAVRS84yK4rNO2l2wNVcCFW7FQwbADpohDhH+ALV5AgD4rQpGReMQ9tkmLIzbxPPHStlIdXCbS1hCEj4yktcH8cO9QspuSFFc2sfFMjhw8WBfwH4AL00SwUDOthSQB54xEsG0i0ACE7WuddaHtLJZxcCSUEYrDRF7xRceFE3AC2x0k8HnShj+8mn1AICDQvHh7yrNLLpdSMBOF7XG0MIKTpg3XePZSgxj4EUDQW6ERczAmkHACMqRzp7jwLBHE1J+9rgGE0jMKR9eAC3iUeONakBJAvMALJ5jyVnHDpo4HcqIQQqJDKFNBhoGQpAAb6m34tpMCwA0p2et1pv9wIkr2yOkSgpxQLKc1IqDDsWJgQWiFnICOdG5B2pQ1FQEqBk2k0FSQ8oLkFGe38tCE61lDAABt0AMaACES7m5uDMWkOQJp0/Hg41dp5mhRNyv+xrYjkRExpXAACXB7ToUYIOVBcRGpltVbe8OYgfXFsByY4hGhkpkyoB7hcF6K0uvEqfZ3griUwBA1c/lD66CQFPcuK8UwRxQHrjeyZEa4w1vRQqYTgxzxgQEhpdGRUUHRNnf4vqR4ObYGCWlrtDMwhWI0ZhExohPDYcfbYDowruYrcukRU+j0IGABZOTatOWA6DbwRHWnODFRc4PImVa24k7ATGb0kbQpcSsL4YFbkgARWhBHl6vFpBPRSyVmOdTmIXefPQCLgLUWUpNV+MAwdW3p10p0eu5BxC504BVIXy9c4JWFeJA2BjBxPZAnIBVQAZhQU1ADH4DjnMGeNHLOhzGY0L6yQtbYoXAJyb6u1PF7UZ5yAt4JwGYldYBd0VembYLQBnVTpvhSA/ckID5KwqDCHKBp0YAiR0oOcfXFD5GQY+oUJH5JqHAR8UBB9QqIcTPwQDE/cukJsaOVIbAuUBaxEVKvd3i2+Q8BAfV8nGOwKY/DtMAgkLMOnoHpCTARcGXgIUhPyYDnVrAExDQSJ1gGIMGgtYAytm5mAuUxtoB58TXTtv6wUAa0NdRSmbkMUEc15QPzEmWRQCSiw5cA1VoRQfWtxc+T0F03kr1T9b7QirrbwAXiw9TpIQLwMRz1BPIlLVz2C9KLQez0US9jMGnUkwCDWWKKWkjQlmXDZjQFxL7nsoey5VQwonAARTHV+7T2o2FlIjAghKc4pLVFWlP5YBH+iWBrccMUpWvxfLgF2Uc3GlpxBgKSA1C26DD6lECOuPBZ1vBhzxaoJkOfOGBXEfH4SpqLmcqQgHLqpA2FJvoLGFBTTtEVwPgIAWD5czgF1YKwbKK0omhid9pnsG3sdBFgMCnWEwrAt/AAxsDcl3PWYuBXYZt/VAEHZFRyu9ERMlZA7aGdcCBgAJCPb3D2AtAxKrHCcRQEh3PMxxSgZzhpKkABTYngRSabRPLwAEwOdIZ7q4CXUDSQBW4y0NAs3GAJEzApI+A3ch8L5wJxDHl31utHwtomsfuOkYFHczQFQ9YpEkspI90XQaQREGQDYArfYUTT1n+WnEVRlkMK0YFEehewNFXB9Qf7NnPPRJozTB8ggFWhokACEeqsVTFD4NFOtfQSlGkYutE1BndA5zBjM1zCAsKWfDYBYCKsZanqqU8mgF3ANrEAI/HOsHDjgi8oycUYmlahbDEym+E2RZoJ7CuZQvFIZ+Jo+CNsk+dvgAXSsCovgCRS0tyH+aFYaA2V8ApQLIFAW2ZfgiAlIEuwIO4Ap2I1xnL9wAdig3UgIGf6YE6DbBBHsBdxUYPHjSAHNWkIRV4yToTJo9fHKeIa32X0luKS0KMxP3Ko1eRBJCWkIMxCT0QmGFVau4JCE8fyjMBrtGXRFQD0ey3ylvRggAFQMds0jrARM9SsnGPBPwES6Nxm00yQBywllTABaqCdwPMUoO5Qd85Skqddq+OgvwnB0cAXVO92EWHA4IdbRkNjHKtgz1P9igRVKWJTcjwZrR8wLfBG0HCOFOoHq8bxdTQkAxKg8nE1DGHtA3kQgro0sY9PUYwjnZqgN5FQeHiEMAFRkElNIELGVYpCzs7psuagceOx6VnFMNPy/MDQe9BwEqPVUNBAhc0tpXAFewAxZ+AKsGSriss+52JIsIOj6JVHuNtiQnblFpaV8ED8LHvw4EmBgHL1UP5gNrBQ0SQdz+AxUBqnMDNuBtmgbCMweoGxIq9AbOQIyvOd0DVEUOXzQAcJCuFF52j5Jz5aHRQ5YwMny8QQJcFYgAF1sGkRMQBTDDzDdfK4SKytaorCm44gSOswA1lc1IVWqFuh+6x3LnBSUAE2QIWigFHb3YC1BVDwWdb4eIFzrNRimjqSKpwzltIIWEdI49Mh06XQYKBw41oWjUAHwgEoKXEKItKQEDAAsANWhxAN8K2QR2g1UjAts3mDkh2jA/LHK7BM5OEQ6oBqLLHj0aA3U3MX2Kb1wEBNIHNul/ogAnOGEERQWVVxvZA01dshtiBA9sUJqjJEs0APzrxA5TLhld+ImbOIIBSAJ5CsWQ9nwDE4EAmwYAFsoF28p6D1uFMYMFfgYtE6qkNwAATiwqvE9QADoAAQBqF4wG3QAumBeeN0klpFMCJGmFA9QrBAiYUiAsAFvNnm/HCXOBHKIZXyFlQikDC34xeT4IqQES+kh8NAMYAUEAvgB0HiVoCiMIbI4DGSYNQndiOymW01MRHDwWzs/FkmNBosBbZlMJj0LSAQJUiguvPQAHSxcATgAEbkceKlAmA966PQGGvYaul2NcZG64cOS55stIjxIVAZyuYlwBAVoJLrV6cSQeOwLpDQQb3gMFBUOMOKCAHgTAJd/0fsZGRCZz9eoBhQZ9Lx+BmQgjUNWgNZEbkzIzJz7Kn22XMHV5p49UihqXk6EAeqS6kDqzQcAcjElhAwsAIw4bkjXuBXHmkwJFAT8NLgCQSA9fAmoWAII8yBinKIFM5qNFDVITCBY3q1P2BKNnIPIJoA1wSGtOVkMVL0wuW3qGmRItFEJdIwMNRwI4VlZyFA5ntqYu3bk8FuzvX73m+0e8MiSObrkfXIS3PqwgW30csgKb+sNWNAqkAUAHHBcAHisPF8KyNVwdjib4CQEEqB8BBk3RmxoOcAYqEdnBQnikHk+GCzazSTmuSQXIjV1IPVWWBJEz61wSEA0AQA89r+DVIWexHfEtWzwaxWhXkAxh4jFolqsEVsMROEk9ijfAAR5jTmj6exsBtYRyIiMoZ/4tVhPlPMTKWBfLMQIxUwEAmQxJGCMFSwPjJwj2GUxYFhcWg5u0ntEASB9dCwNnhlcp7wADVo2t9ZEqG8wJWw3bW4IBpoWxDiGWcPxTjgYaN78JGGW0oA4BFsFpqTAKAAQ80REueg8DlcPFnx1jXTAK5NnxwgEb60cNmUb1gDo4IDUGyQgCAW8uBE8AClg+kQEACiJyVT5uW8RBG87AFApFlOwHAicmhoIYJ5YKAQzVZCfCeuuSnEUSeZckEiordDgJUX3LlPazKnfNjiIeqMxVZAZZADTEEkZ8EXGL+gFGwrjaTHyCEb//H6AY7NQKJgsWLAEZPFuLZnZGRnQtp1EuJRVuJTGdca2pHwCthB51+ZgAuXp+lRMyJ2SAgrYB6m0Q+/4YDM6aKGi/fSuVCQVuWtMBKztbqWEoa85PVdo7zihmsFxiXjnaYQAUn5bbKOh6s08RBhjdaU82QD8htgUalV8OGmIHAFTgUJyiMgTgxg8fON4ZAaBIgnxJeaqd1gRvBBMITAdGJWRKWx0lAVHR0j4AdvYAdQNaQJUDRHlHml5cSLMjaYxAqHmbAaTZAZcZ5s6JLJGip7sCXaw2LCRnK1YMO4sFRAgVWgfXMfc+zt038JeI6lkCDQU5yCGeZRBOA9aMG3e0AZ7cmQmKjgeCWvmJnn7yAwY8uoEEL1wLBADizps1VFIzm5UYtBHFT5Qy46UAsQTBZCwPgljNPekNGEwdic0FR1JmP5AAhShTl4MCWwq2By1NKlUqzQQGAidkywDoSgYGtQ8JRdefJLqPjw5YsD85GiBWlRsDZ2GzVDkCvRSyUzIq16YUXEBLd2kGn+rLIwAAAK1JREFUf54DD3C0WwmGPi9OSjpCA0A7fFwUZTm0ktDZLl5VXmbFDDQACl7+QSry5QCM2bfNC+WAFj1LAzLsiwEBaQCW/1EGcMN/tG8OViQtylulBUxRADYm5SEBRAcAARkeMC5iRNgZhOoxnz4oHApa6gD3ASdbmF188wxpDZVKUL4RUhTSSRvrQAZLDcgauImabgJzkXIaALePAXot1j6Bdwe3AXoQAnXMFVuCApGWbjuRvTu7AAAAAElFTkSuQmCC";

// bench/node_modules/@paper-design/shaders/dist/empty-pixel.js
var emptyPixel = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";

// bench/node_modules/@vfx-js/core/lib/esm/constants.js
var DEFAULT_VERTEX_SHADER = `
precision highp float;
in vec3 position;
void main() {
    gl_Position = vec4(position, 1.0);
}
`;
var DEFAULT_VERTEX_SHADER_100 = `
precision highp float;
attribute vec3 position;
void main() {
    gl_Position = vec4(position, 1.0);
}
`;
var COPY_FRAGMENT_SHADER = `
precision highp float;
uniform vec2 offset;
uniform vec2 resolution;
uniform sampler2D src;
out vec4 outColor;
void main() {
    vec2 uv = (gl_FragCoord.xy - offset) / resolution;
    if (uv.x < 0. || uv.x > 1. || uv.y < 0. || uv.y > 1.) {
        discard;
    }
    outColor = texture(src, uv);
}
`;
var COMMON_HEADER = `precision highp float;
uniform vec2 resolution;
uniform vec2 offset;
uniform float time;
uniform bool autoCrop;
uniform sampler2D src;
out vec4 outColor;
`;
var READ_TEX = `vec4 readTex(sampler2D tex, vec2 uv) {
    if (autoCrop && (uv.x < 0. || uv.x > 1. || uv.y < 0. || uv.y > 1.)) {
        return vec4(0);
    }
    return texture(tex, uv);
}`;
var shaders = {
  none: COPY_FRAGMENT_SHADER,
  uvGradient: `
    ${COMMON_HEADER}
    ${READ_TEX}

    void main() {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        outColor = vec4(uv, sin(time) * .5 + .5, 1);

        vec4 img = readTex(src, uv);
        outColor *= smoothstep(0., 1., img.a);
    }
    `,
  rainbow: `
    ${COMMON_HEADER}
    ${READ_TEX}

    vec3 hsv2rgb(vec3 c) {
        vec4 K = vec4(1.0, 2.0 / 3.0, 1.0 / 3.0, 3.0);
        vec3 p = abs(fract(c.xxx + K.xyz) * 6.0 - K.www);
        return c.z * mix(K.xxx, clamp(p - K.xxx, 0.0, 1.0), c.y);
    }

    vec3 rgb2hsv(vec3 c) {
        vec4 K = vec4(0.0, -1.0 / 3.0, 2.0 / 3.0, -1.0);
        vec4 p = mix(vec4(c.bg, K.wz), vec4(c.gb, K.xy), step(c.b, c.g));
        vec4 q = mix(vec4(p.xyw, c.r), vec4(c.r, p.yzx), step(p.x, c.r));

        float d = q.x - min(q.w, q.y);
        float e = 1.0e-10;
        return vec3(abs(q.z + (q.w - q.y) / (6.0 * d + e)), d / (q.x + e), q.x);
    }

    vec3 hueShift(vec3 rgb, float t) {
        vec3 hsv = rgb2hsv(rgb);
        hsv.x = fract(hsv.x + t);
        return hsv2rgb(hsv);
    }

    void main() {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        vec2 uv2 = uv;
        uv2.x *= resolution.x / resolution.y;

        float x = (uv2.x - uv2.y) - fract(time);

        vec4 img = readTex(src, uv);
        float gray = length(img.rgb);

        img.rgb = vec3(hueShift(vec3(1,0,0), x) * gray);

        outColor = img;
    }
    `,
  glitch: `
    ${COMMON_HEADER}
    ${READ_TEX}

    float nn(float y, float t) {
        float n = (
            sin(y * .07 + t * 8. + sin(y * .5 + t * 10.)) +
            sin(y * .7 + t * 2. + sin(y * .3 + t * 8.)) * .7 +
            sin(y * 1.1 + t * 2.8) * .4
        );

        n += sin(y * 124. + t * 100.7) * sin(y * 877. - t * 38.8) * .3;

        return n;
    }

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        vec4 color = readTex(src, uv);

        float t = mod(time, 3.14 * 10.);

        // Seed value
        float v = fract(sin(t * 2.) * 700.);

        if (abs(nn(uv.y, t)) < 1.2) {
            v *= 0.01;
        }

        // Prepare for chromatic Abbreveation
        vec2 focus = vec2(0.5);
        float d = v * 0.6;
        vec2 ruv = focus + (uv - focus) * (1. - d);
        vec2 guv = focus + (uv - focus) * (1. - 2. * d);
        vec2 buv = focus + (uv - focus) * (1. - 3. * d);

        // Random Glitch
        if (v > 0.1) {
            // Randomize y
            float y = floor(uv.y * 13. * sin(35. * t)) + 1.;
            if (sin(36. * y * v) > 0.9) {
                ruv.x = uv.x + sin(76. * y) * 0.1;
                guv.x = uv.x + sin(34. * y) * 0.1;
                buv.x = uv.x + sin(59. * y) * 0.1;
            }

            // RGB Shift
            v = pow(v * 1.5, 2.) * 0.15;
            color.rgb *= 0.3;
            color.r += readTex(src, vec2(uv.x + sin(t * 123.45) * v, uv.y)).r;
            color.g += readTex(src, vec2(uv.x + sin(t * 157.67) * v, uv.y)).g;
            color.b += readTex(src, vec2(uv.x + sin(t * 143.67) * v, uv.y)).b;
        }

        // Compose Chromatic Abbreveation
        if (abs(nn(uv.y, t)) > 1.1) {
            color.r = color.r * 0.5 + color.r * texture(src, ruv).r;
            color.g = color.g * 0.5 + color.g * texture(src, guv).g;
            color.b = color.b * 0.5 + color.b * texture(src, buv).b;
            color *= 2.;
        }

        outColor = color;
        outColor.a = smoothstep(0.0, 0.8, max(color.r, max(color.g, color.b)));
    }
    `,
  pixelate: `
    ${COMMON_HEADER}
    ${READ_TEX}

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;

        float b = sin(time * 2.) * 32. + 48.;
        uv = floor(uv * b) / b;
        outColor = readTex(src, uv);
    }
    `,
  rgbGlitch: `
    ${COMMON_HEADER}
    ${READ_TEX}

    float random(vec2 st) {
        return fract(sin(dot(st, vec2(948.,824.))) * 30284.);
    }

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        vec2 uvr = uv, uvg = uv, uvb = uv;

        float tt = mod(time, 17.);

        if (fract(tt * 0.73) > .8 || fract(tt * 0.91) > .8) {
            float t = floor(tt * 11.);

            float n = random(vec2(t, floor(uv.y * 17.7)));
            if (n > .7) {
                uvr.x += random(vec2(t, 1.)) * .1 - 0.05;
                uvg.x += random(vec2(t, 2.)) * .1 - 0.05;
                uvb.x += random(vec2(t, 3.)) * .1 - 0.05;
            }

            float ny = random(vec2(t * 17. + floor(uv * 19.7)));
            if (ny > .7) {
                uvr.x += random(vec2(t, 4.)) * .1 - 0.05;
                uvg.x += random(vec2(t, 5.)) * .1 - 0.05;
                uvb.x += random(vec2(t, 6.)) * .1 - 0.05;
            }
        }

        vec4 cr = readTex(src, uvr);
        vec4 cg = readTex(src, uvg);
        vec4 cb = readTex(src, uvb);

        outColor = vec4(
            cr.r,
            cg.g,
            cb.b,
            step(.1, cr.a + cg.a + cb.a)
        );
    }
    `,
  rgbShift: `
    ${COMMON_HEADER}
    ${READ_TEX}

    float nn(float y, float t) {
        float n = (
            sin(y * .07 + t * 8. + sin(y * .5 + t * 10.)) +
            sin(y * .7 + t * 2. + sin(y * .3 + t * 8.)) * .7 +
            sin(y * 1.1 + t * 2.8) * .4
        );

        n += sin(y * 124. + t * 100.7) * sin(y * 877. - t * 38.8) * .3;

        return n;
    }

    float step2(float t, vec2 uv) {
        return step(t, uv.x) * step(t, uv.y);
    }

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        vec2 uvr = uv, uvg = uv, uvb = uv;

        float t = mod(time, 30.);

        float amp = 10. / resolution.x;

        if (abs(nn(uv.y, t)) > 1.) {
            uvr.x += nn(uv.y, t) * amp;
            uvg.x += nn(uv.y, t + 10.) * amp;
            uvb.x += nn(uv.y, t + 20.) * amp;
        }

        vec4 cr = readTex(src, uvr);
        vec4 cg = readTex(src, uvg);
        vec4 cb = readTex(src, uvb);

        outColor = vec4(
            cr.r,
            cg.g,
            cb.b,
            smoothstep(.0, 1., cr.a + cg.a + cb.a)
        );
    }
    `,
  halftone: `
    // Halftone Effect by zoidberg
    // https://www.interactiveshaderformat.com/sketches/234

    ${COMMON_HEADER}
    ${READ_TEX}

    // TODO: uniform
    #define gridSize 10.0
    #define dotSize 0.7
    #define smoothing 0.15
    #define speed 1.0

    #define IMG_PIXEL(x, y) readTex(x, (y - offset) / resolution);

    vec4 gridRot = vec4(15.0, 45.0, 75.0, 0.0);

    // during calculation we find the closest dot to a frag, determine its size, and then determine the size of the four dots above/below/right/left of it. this array of offsets move "one left", "one up", "one right", and "one down"...
    vec2 originOffsets[4];

    void main() {
        vec2 fragCoord = gl_FragCoord.xy - offset;

        // a halftone is an overlapping series of grids of dots
        // each grid of dots is rotated by a different amount
        // the size of the dots determines the colors. the shape of the dot should never change (always be a dot with regular edges)
        originOffsets[0] = vec2(-1.0, 0.0);
        originOffsets[1] = vec2(0.0, 1.0);
        originOffsets[2] = vec2(1.0, 0.0);
        originOffsets[3] = vec2(0.0, -1.0);

        vec3 rgbAmounts = vec3(0.0);

        // for each of the channels (i) of RGB...
        for (float i=0.0; i<3.0; ++i) {
            // figure out the rotation of the grid in radians
            float rotRad = radians(gridRot[int(i)]);

            // the grids are rotated counter-clockwise- to find the nearest dot, take the fragment pixel loc,
            // rotate it clockwise, and split by the grid to find the center of the dot. then rotate this
            // coord counter-clockwise to yield the location of the center of the dot in pixel coords local to the render space
            mat2 ccTrans = mat2(vec2(cos(rotRad), sin(rotRad)), vec2(-1.0*sin(rotRad), cos(rotRad)));
            mat2 cTrans = mat2(vec2(cos(rotRad), -1.0*sin(rotRad)), vec2(sin(rotRad), cos(rotRad)));

            // find the location of the frag in the grid (prior to rotating it)
            vec2 gridFragLoc = cTrans * fragCoord.xy;

            // find the center of the dot closest to the frag- there's no "round" in GLSL 1.2, so do a "floor" to find the dot to the bottom-left of the frag, then figure out if the frag would be in the top and right halves of that square to find the closest dot to the frag
            vec2 gridOriginLoc = vec2(floor(gridFragLoc.x/gridSize), floor(gridFragLoc.y/gridSize));

            vec2 tmpGridCoords = gridFragLoc/vec2(gridSize);
            bool fragAtTopOfGrid = ((tmpGridCoords.y-floor(tmpGridCoords.y)) > (gridSize/2.0)) ? true : false;
            bool fragAtRightOfGrid = ((tmpGridCoords.x-floor(tmpGridCoords.x)) > (gridSize/2.0)) ? true : false;
            if (fragAtTopOfGrid)
                gridOriginLoc.y = gridOriginLoc.y + 1.0;
            if (fragAtRightOfGrid)
                gridOriginLoc.x = gridOriginLoc.x + 1.0;

            // ...at this point, "gridOriginLoc" contains the grid coords of the nearest dot to the fragment being rendered
            // convert the location of the center of the dot from grid coords to pixel coords
            vec2 gridDotLoc = vec2(gridOriginLoc.x*gridSize, gridOriginLoc.y*gridSize) + vec2(gridSize/2.0);

            // rotate the pixel coords of the center of the dot so they become relative to the rendering space
            vec2 renderDotLoc = ccTrans * gridDotLoc;

            // get the color of the pixel of the input image under this dot (the color will ultimately determine the size of the dot)
            vec4 renderDotImageColorRGB = IMG_PIXEL(src, renderDotLoc + offset);

            // the amount of this channel is taken from the same channel of the color of the pixel of the input image under this halftone dot
            float imageChannelAmount = renderDotImageColorRGB[int(i)];

            // the size of the dot is determined by the value of the channel
            float dotRadius = imageChannelAmount * (gridSize * dotSize);
            float fragDistanceToDotCenter = distance(fragCoord.xy, renderDotLoc);
            if (fragDistanceToDotCenter < dotRadius) {
                rgbAmounts[int(i)] += smoothstep(dotRadius, dotRadius-(dotRadius*smoothing), fragDistanceToDotCenter);
            }

            // calcluate the size of the dots abov/below/to the left/right to see if they're overlapping
            for (float j=0.0; j<4.0; ++j) {
                gridDotLoc = vec2((gridOriginLoc.x+originOffsets[int(j)].x)*gridSize, (gridOriginLoc.y+originOffsets[int(j)].y)*gridSize) + vec2(gridSize/2.0);

                renderDotLoc = ccTrans * gridDotLoc;
                renderDotImageColorRGB = IMG_PIXEL(src, renderDotLoc + offset);

                imageChannelAmount = renderDotImageColorRGB[int(i)];
                dotRadius = imageChannelAmount * (gridSize*1.50/2.0);
                fragDistanceToDotCenter = distance(fragCoord.xy, renderDotLoc);
                if (fragDistanceToDotCenter < dotRadius) {
                    rgbAmounts[int(i)] += smoothstep(dotRadius, dotRadius-(dotRadius*smoothing), fragDistanceToDotCenter);
                }
            }
        }

        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        vec4 original = readTex(src, uv);
        float alpha = step(.1, rgbAmounts[0] + rgbAmounts[1] + rgbAmounts[2] + original.a);

        outColor = vec4(rgbAmounts[0], rgbAmounts[1], rgbAmounts[2], alpha);
    }
    `,
  sinewave: `
    ${COMMON_HEADER}
    ${READ_TEX}

    vec4 draw(vec2 uv) {
        vec2 uvr = uv, uvg = uv, uvb = uv;

        float amp = 20. / resolution.x;

        uvr.x += sin(uv.y * 7. + time * 3.) * amp;
        uvg.x += sin(uv.y * 7. + time * 3. + .4) * amp;
        uvb.x += sin(uv.y * 7. + time * 3. + .8) * amp;

        vec4 cr = readTex(src, uvr);
        vec4 cg = readTex(src, uvg);
        vec4 cb = readTex(src, uvb);

        return vec4(
            cr.r,
            cg.g,
            cb.b,
            cr.a + cg.a + cb.a
        );
    }

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;

        // x blur
        vec2 dx = vec2(2, 0) / resolution.x;
        outColor = (draw(uv) * 2. + draw(uv + dx) + draw(uv - dx)) / 4.;
    }
    `,
  shine: `
    ${COMMON_HEADER}
    ${READ_TEX}

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;

        vec2 p = uv * 2. - 1.;
        float a = atan(p.y, p.x);

        vec4 col = readTex(src, uv);
        float gray = length(col.rgb);

        float level = 1. + sin(a * 10. + time * 3.) * 0.2;

        outColor = vec4(1, 1, .5, col.a) * level;
    }
    `,
  blink: `
    ${COMMON_HEADER}
    ${READ_TEX}

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;

        outColor = readTex(src, uv) * (sin(time * 5.) * 0.2 + 0.8);
    }

    `,
  spring: `
    ${COMMON_HEADER}
    ${READ_TEX}

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        uv = (uv - .5) * (1.05 + sin(time * 5.) * 0.05) + .5;
        outColor = readTex(src, uv);
    }
    `,
  duotone: `
    ${COMMON_HEADER}
    ${READ_TEX}

    uniform vec4 color1;
    uniform vec4 color2;
    uniform float speed;

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        vec4 color = readTex(src, uv);

        float gray = dot(color.rgb, vec3(0.2, 0.7, 0.08));
        float t = mod(gray * 2.0 + time * speed, 2.0);

        if (t < 1.) {
            outColor = mix(color1, color2, fract(t));
        } else {
            outColor = mix(color2, color1, fract(t));
        }

        outColor.a *= color.a;
    }
    `,
  tritone: `
    ${COMMON_HEADER}
    ${READ_TEX}

    uniform vec4 color1;
    uniform vec4 color2;
    uniform vec4 color3;
    uniform float speed;

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        vec4 color = readTex(src, uv);

        float gray = dot(color.rgb, vec3(0.2, 0.7, 0.08));
        float t = mod(gray * 3.0 + time * speed, 3.0);

        if (t < 1.) {
            outColor = mix(color1, color2, fract(t));
        } else if (t < 2.) {
            outColor = mix(color2, color3, fract(t));
        } else {
            outColor = mix(color3, color1, fract(t));
        }

        outColor.a *= color.a;
    }
    `,
  hueShift: `
    ${COMMON_HEADER}
    ${READ_TEX}

    uniform float shift;

    vec3 hsv2rgb(vec3 c) {
        vec4 K = vec4(1.0, 2.0 / 3.0, 1.0 / 3.0, 3.0);
        vec3 p = abs(fract(c.xxx + K.xyz) * 6.0 - K.www);
        return c.z * mix(K.xxx, clamp(p - K.xxx, 0.0, 1.0), c.y);
    }

    vec3 rgb2hsv(vec3 c) {
        vec4 K = vec4(0.0, -1.0 / 3.0, 2.0 / 3.0, -1.0);
        vec4 p = mix(vec4(c.bg, K.wz), vec4(c.gb, K.xy), step(c.b, c.g));
        vec4 q = mix(vec4(p.xyw, c.r), vec4(c.r, p.yzx), step(p.x, c.r));

        float d = q.x - min(q.w, q.y);
        float e = 1.0e-10;
        return vec3(abs(q.z + (q.w - q.y) / (6.0 * d + e)), d / (q.x + e), q.x);
    }

    vec3 hueShift(vec3 rgb, float t) {
        vec3 hsv = rgb2hsv(rgb);
        hsv.x = fract(hsv.x + t);
        return hsv2rgb(hsv);
    }

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        vec4 color = readTex(src, uv);
        color.rgb = hueShift(color.rgb, shift);
        outColor = color;
    }
    `,
  warpTransition: `
    ${COMMON_HEADER}
    uniform float enterTime;
    uniform float leaveTime;

    ${READ_TEX}

    #define DURATION 1.0

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;

        float t1 = enterTime / DURATION;
        float t2 = leaveTime / DURATION;
        float t = clamp(min(t1, 1. - t2), 0., 1.);

        if (t == 0.) {
            discard;
        }

        if (t < 1.) {
            uv.x += sin(floor(uv.y * 300.)) * 3. * exp(t * -10.);
        }

        outColor = readTex(src, uv);
    }
    `,
  slitScanTransition: `
    ${COMMON_HEADER}
    ${READ_TEX}

    uniform float enterTime;
    uniform float leaveTime;

    #define DURATION 1.0

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;

        float t1 = enterTime / DURATION;
        float t2 = leaveTime / DURATION;

        // Do not render before enter or after leave
        if (t1 < 0. || 1. < t2) {
            discard;
        }

        if (0. < t2) {
            // Leaving
            float t = 1. - t2;
            uv.y = uv.y < t ? uv.y : t;
        } else if (t1 < 1.) {
            // Entering
            float t = 1. - t1;
            uv.y = uv.y < t ? t : uv.y;
        }

        outColor = readTex(src, uv);
    }
    `,
  pixelateTransition: `
    ${COMMON_HEADER}
    ${READ_TEX}

    uniform float enterTime;
    uniform float leaveTime;

    #define DURATION 1.0

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;

        float t1 = enterTime / DURATION;
        float t2 = leaveTime / DURATION;
        float t = clamp(min(t1, 1. - t2), 0., 1.);

        if (t == 0.) {
            discard;
        } else if (t < 1.) {
            float b = floor(t * 64.);
            uv = (floor(uv * b) + .5) / b;
        }

        outColor = readTex(src, uv);
    }
    `,
  focusTransition: `
    ${COMMON_HEADER}
    ${READ_TEX}

    uniform float intersection;

    void main (void) {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        float t = smoothstep(0., 1., intersection);

        outColor = mix(
            readTex(src, uv + vec2(1. - t, 0)),
            readTex(src, uv + vec2(-(1. - t), 0)),
            0.5
        ) * intersection;
    }
    `,
  invert: `
    ${COMMON_HEADER}
    ${READ_TEX}

    void main() {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        vec4 color = readTex(src, uv);
        outColor = vec4(1.0 - color.rgb, color.a);
    }
    `,
  grayscale: `
    ${COMMON_HEADER}
    ${READ_TEX}

    void main() {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        vec4 color = readTex(src, uv);
        float gray = dot(color.rgb, vec3(0.299, 0.587, 0.114));
        outColor = vec4(vec3(gray), color.a);
    }
    `,
  vignette: `
    ${COMMON_HEADER}
    ${READ_TEX}

    uniform float intensity;
    uniform float radius;
    uniform float power;

    void main() {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;
        outColor = readTex(src, uv);

        vec2 p = uv * 2.0 - 1.0;
        p.x *= resolution.x / resolution.y;

        float l = max(length(p) - radius, 0.);
        outColor *= 1. - pow(l, power) * intensity;
    }
    `,
  chromatic: `
    ${COMMON_HEADER}
    ${READ_TEX}

    uniform float intensity;
    uniform float radius;
    uniform float power;


    vec4 mirrorTex(sampler2D tex, vec2 uv) {
        vec2 uv2 = 1. - abs(1. - mod(uv, 2.0));
        return texture(tex, uv2);
    }

    void main() {
        vec2 uv = (gl_FragCoord.xy - offset) / resolution;

        vec2 p = uv * 2.0 - 1.0;
        p.x *= resolution.x / resolution.y;

        float l = max(length(p) - radius, 0.);
        float d = pow(l, power) * (intensity * 0.1);

        vec2 uvR = (uv - .5) / (1.0 + d * 1.) + 0.5;
        vec2 uvG = (uv - .5) / (1.0 + d * 2.) + 0.5;
        vec2 uvB = (uv - .5) / (1.0 + d * 3.) + 0.5;

        vec4 cr = mirrorTex(src, uvR);
        vec4 cg = mirrorTex(src, uvG);
        vec4 cb = mirrorTex(src, uvB);

        outColor = vec4(cr.r, cg.g, cb.b, (cr.a + cg.a + cb.a) / 3.0);
    }
    `
};

// bench/node_modules/@vfx-js/core/lib/esm/html-in-canvas.js
function isCrossOrigin(img) {
  if (!img.src || img.src.startsWith("data:")) {
    return false;
  }
  try {
    const imgUrl = new URL(img.src, location.href);
    return imgUrl.origin !== location.origin;
  } catch {
    return false;
  }
}
async function toBlobUrl(url) {
  const res = await fetch(url);
  const blob = await res.blob();
  return URL.createObjectURL(blob);
}
async function inlineCrossOriginImages(root) {
  const imgs = Array.from(root.querySelectorAll("img"));
  const crossOriginImgs = imgs.filter((img) => img.complete && img.naturalWidth > 0 && isCrossOrigin(img));
  if (crossOriginImgs.length === 0) {
    return () => {
    };
  }
  const originals = /* @__PURE__ */ new Map();
  const blobUrls = [];
  await Promise.all(crossOriginImgs.map(async (img) => {
    try {
      const blobUrl = await toBlobUrl(img.src);
      originals.set(img, img.src);
      blobUrls.push(blobUrl);
      await new Promise((resolve) => {
        img.addEventListener("load", () => resolve(), {
          once: true
        });
        img.src = blobUrl;
      });
    } catch {
    }
  }));
  return () => {
    for (const [img, src] of originals) {
      img.src = src;
    }
    for (const url of blobUrls) {
      URL.revokeObjectURL(url);
    }
  };
}
var MARGIN_PROPS = [
  "margin-top",
  "margin-right",
  "margin-bottom",
  "margin-left"
];
var POSITION_FLOW_STYLES = [
  "position",
  "top",
  "right",
  "bottom",
  "left",
  "float",
  "flex",
  "flex-grow",
  "flex-shrink",
  "flex-basis",
  "align-self",
  "justify-self",
  "place-self",
  "order",
  "grid-column",
  "grid-column-start",
  "grid-column-end",
  "grid-row",
  "grid-row-start",
  "grid-row-end",
  "grid-area"
];
var canvasResizeObservers = /* @__PURE__ */ new WeakMap();
var childResizeObservers = /* @__PURE__ */ new WeakMap();
var savedMargins = /* @__PURE__ */ new WeakMap();
var savedWidths = /* @__PURE__ */ new WeakMap();
var savedBoxSizing = /* @__PURE__ */ new WeakMap();
var imageRestorers = /* @__PURE__ */ new WeakMap();
async function setupCapture(canvas, opts) {
  const ctx = canvas.getContext("2d");
  if (!ctx) {
    throw new Error("Failed to get 2d context from layoutsubtree canvas");
  }
  const { onCapture, maxSize } = opts;
  let offscreen = null;
  let resolveFirst = null;
  const firstCapture = new Promise((resolve) => {
    resolveFirst = resolve;
  });
  canvas.onpaint = () => {
    const child2 = canvas.firstElementChild;
    if (!child2 || canvas.width === 0 || canvas.height === 0) {
      return;
    }
    ctx.clearRect(0, 0, canvas.width, canvas.height);
    ctx.drawElementImage(child2, 0, 0);
    let w = canvas.width;
    let h = canvas.height;
    if (maxSize && (w > maxSize || h > maxSize)) {
      const s = Math.min(maxSize / w, maxSize / h);
      w = Math.floor(w * s);
      h = Math.floor(h * s);
    }
    if (!offscreen || offscreen.width !== w || offscreen.height !== h) {
      offscreen = new OffscreenCanvas(w, h);
    }
    const offCtx = offscreen.getContext("2d");
    if (!offCtx) {
      return;
    }
    offCtx.clearRect(0, 0, w, h);
    offCtx.drawImage(canvas, 0, 0, w, h);
    ctx.clearRect(0, 0, canvas.width, canvas.height);
    if (resolveFirst) {
      resolveFirst(offscreen);
      resolveFirst = null;
      return;
    }
    onCapture(offscreen);
  };
  const canvasRO = new ResizeObserver((entries) => {
    for (const entry of entries) {
      const dpSize = entry.devicePixelContentBoxSize?.[0];
      if (dpSize) {
        canvas.width = dpSize.inlineSize;
        canvas.height = dpSize.blockSize;
      } else {
        const box = entry.borderBoxSize?.[0];
        if (box) {
          const dpr = window.devicePixelRatio;
          canvas.width = Math.round(box.inlineSize * dpr);
          canvas.height = Math.round(box.blockSize * dpr);
        }
      }
    }
    canvas.requestPaint();
  });
  canvasRO.observe(canvas, { box: "device-pixel-content-box" });
  canvasResizeObservers.set(canvas, canvasRO);
  const child = canvas.firstElementChild;
  let lastChildHeight = "";
  if (child) {
    const childRO = new ResizeObserver((entries) => {
      const box = entries[0].borderBoxSize?.[0];
      if (!box) {
        return;
      }
      const h = `${Math.round(box.blockSize)}px`;
      if (h !== lastChildHeight) {
        lastChildHeight = h;
        canvas.style.setProperty("height", h);
      }
    });
    childRO.observe(child);
    childResizeObservers.set(canvas, childRO);
  }
  return firstCapture;
}
function teardownCapture(canvas) {
  canvas.onpaint = null;
  const canvasRO = canvasResizeObservers.get(canvas);
  if (canvasRO) {
    canvasRO.disconnect();
    canvasResizeObservers.delete(canvas);
  }
  const childRO = childResizeObservers.get(canvas);
  if (childRO) {
    childRO.disconnect();
    childResizeObservers.delete(canvas);
  }
}
async function wrapElement(element, opts) {
  const rect = element.getBoundingClientRect();
  const canvas = document.createElement("canvas");
  canvas.setAttribute("layoutsubtree", "");
  canvas.className = element.className;
  const styleAttr = element.getAttribute("style");
  if (styleAttr) {
    canvas.setAttribute("style", styleAttr);
  }
  canvas.style.setProperty("padding", "0");
  canvas.style.setProperty("border", "none");
  canvas.style.setProperty("box-sizing", "content-box");
  canvas.style.setProperty("background", "transparent");
  const cs = getComputedStyle(element);
  const display = cs.display === "inline" ? "block" : cs.display;
  canvas.style.setProperty("display", display);
  for (const prop of MARGIN_PROPS) {
    canvas.style.setProperty(prop, cs.getPropertyValue(prop));
  }
  for (const prop of POSITION_FLOW_STYLES) {
    canvas.style.setProperty(prop, cs.getPropertyValue(prop));
  }
  if (element.style.width.endsWith("px")) {
    canvas.style.setProperty("width", `${rect.width}px`);
  } else {
    canvas.style.setProperty("width", "100%");
  }
  if (!canvas.style.height) {
    canvas.style.setProperty("height", `${rect.height}px`);
  }
  const dpr = window.devicePixelRatio;
  canvas.width = Math.round(rect.width * dpr);
  canvas.height = Math.round(rect.height * dpr);
  savedMargins.set(element, element.style.margin);
  savedWidths.set(element, element.style.width);
  savedBoxSizing.set(element, element.style.boxSizing);
  element.parentNode?.insertBefore(canvas, element);
  canvas.appendChild(element);
  element.style.setProperty("margin", "0");
  element.style.setProperty("width", "100%");
  element.style.setProperty("box-sizing", "border-box");
  const restore = await inlineCrossOriginImages(element);
  imageRestorers.set(canvas, restore);
  const initialCapture = await setupCapture(canvas, opts);
  return { canvas, initialCapture };
}
function unwrapElement(canvas, element) {
  teardownCapture(canvas);
  const restoreImages = imageRestorers.get(canvas);
  if (restoreImages) {
    restoreImages();
    imageRestorers.delete(canvas);
  }
  canvas.parentNode?.insertBefore(element, canvas);
  canvas.remove();
  const savedMargin = savedMargins.get(element);
  if (savedMargin !== void 0) {
    element.style.margin = savedMargin;
    savedMargins.delete(element);
  }
  const savedWidth = savedWidths.get(element);
  if (savedWidth !== void 0) {
    element.style.width = savedWidth;
    savedWidths.delete(element);
  }
  const savedBS = savedBoxSizing.get(element);
  if (savedBS !== void 0) {
    element.style.boxSizing = savedBS;
    savedBoxSizing.delete(element);
  }
}

// bench/node_modules/@vfx-js/core/lib/esm/html-in-canvas-support.js
var supported;
function supportsHtmlInCanvas() {
  if (supported !== void 0) {
    return supported;
  }
  try {
    const canvas = document.createElement("canvas");
    const ctx = canvas.getContext("2d");
    supported = ctx !== null && typeof ctx.drawElementImage === "function" && typeof canvas.requestPaint === "function";
  } catch {
    supported = false;
  }
  return supported;
}

// bench/node_modules/@vfx-js/core/lib/esm/types.js
function getVFXOpts(opts) {
  const defaultPixelRatio = typeof window !== "undefined" ? window.devicePixelRatio : 1;
  let scrollPadding;
  if (opts.scrollPadding === void 0) {
    scrollPadding = [0.1, 0.1];
  } else if (opts.scrollPadding === false) {
    scrollPadding = [0, 0];
  } else if (Array.isArray(opts.scrollPadding)) {
    scrollPadding = [
      opts.scrollPadding[0] ?? 0.1,
      opts.scrollPadding[1] ?? 0.1
    ];
  } else {
    scrollPadding = [opts.scrollPadding, opts.scrollPadding];
  }
  let postEffects;
  if (opts.postEffect === void 0) {
    postEffects = [];
  } else if (Array.isArray(opts.postEffect)) {
    postEffects = opts.postEffect;
  } else {
    postEffects = [opts.postEffect];
  }
  return {
    pixelRatio: opts.pixelRatio ?? defaultPixelRatio,
    zIndex: opts.zIndex ?? void 0,
    autoplay: opts.autoplay ?? true,
    fixedCanvas: opts.scrollPadding === false,
    scrollPadding,
    wrapper: opts.wrapper,
    postEffects
  };
}

// bench/node_modules/@vfx-js/core/lib/esm/gl/texture.js
var __classPrivateFieldSet = function(receiver, state, value, kind, f) {
  if (kind === "m") throw new TypeError("Private method is not writable");
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
  return kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value), value;
};
var __classPrivateFieldGet = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var _Texture_instances;
var _Texture_ctx;
var _Texture_uploaded;
var _Texture_registered;
var _Texture_external;
var _Texture_create;
var _Texture_upload;
var _Texture_applyParams;
var Texture = class {
  constructor(ctx, source, opts) {
    _Texture_instances.add(this);
    this.wrapS = "clamp";
    this.wrapT = "clamp";
    this.minFilter = "linear";
    this.magFilter = "linear";
    this.needsUpdate = true;
    this.source = null;
    _Texture_ctx.set(this, void 0);
    _Texture_uploaded.set(this, false);
    _Texture_registered.set(this, void 0);
    _Texture_external.set(this, void 0);
    __classPrivateFieldSet(this, _Texture_ctx, ctx, "f");
    this.gl = ctx.gl;
    const external = opts?.externalHandle;
    __classPrivateFieldSet(this, _Texture_external, external !== void 0, "f");
    if (external !== void 0) {
      this.texture = external;
      __classPrivateFieldSet(this, _Texture_uploaded, true, "f");
      this.needsUpdate = false;
    } else {
      __classPrivateFieldGet(this, _Texture_instances, "m", _Texture_create).call(this);
    }
    if (source) {
      this.source = source;
    }
    __classPrivateFieldSet(this, _Texture_registered, opts?.autoRegister !== false && !__classPrivateFieldGet(this, _Texture_external, "f"), "f");
    if (__classPrivateFieldGet(this, _Texture_registered, "f")) {
      ctx.addResource(this);
    }
  }
  restore() {
    if (__classPrivateFieldGet(this, _Texture_external, "f")) {
      return;
    }
    __classPrivateFieldGet(this, _Texture_instances, "m", _Texture_create).call(this);
    __classPrivateFieldSet(this, _Texture_uploaded, false, "f");
    this.needsUpdate = true;
  }
  bind(unit) {
    const gl = this.gl;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    if (this.needsUpdate) {
      __classPrivateFieldGet(this, _Texture_instances, "m", _Texture_upload).call(this);
      this.needsUpdate = false;
    }
  }
  dispose() {
    if (__classPrivateFieldGet(this, _Texture_registered, "f")) {
      __classPrivateFieldGet(this, _Texture_ctx, "f").removeResource(this);
    }
    if (!__classPrivateFieldGet(this, _Texture_external, "f")) {
      this.gl.deleteTexture(this.texture);
    }
  }
};
_Texture_ctx = /* @__PURE__ */ new WeakMap(), _Texture_uploaded = /* @__PURE__ */ new WeakMap(), _Texture_registered = /* @__PURE__ */ new WeakMap(), _Texture_external = /* @__PURE__ */ new WeakMap(), _Texture_instances = /* @__PURE__ */ new WeakSet(), _Texture_create = function _Texture_create2() {
  const tex = this.gl.createTexture();
  if (!tex) {
    throw new Error("[VFX-JS] Failed to create texture");
  }
  this.texture = tex;
}, _Texture_upload = function _Texture_upload2() {
  const gl = this.gl;
  const src = this.source;
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 4);
  if (src) {
    try {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, src);
    } catch (e) {
      console.error(e);
    }
  } else if (!__classPrivateFieldGet(this, _Texture_uploaded, "f")) {
    const pixel = new Uint8Array([0, 0, 0, 0]);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  }
  __classPrivateFieldGet(this, _Texture_instances, "m", _Texture_applyParams).call(this);
  __classPrivateFieldSet(this, _Texture_uploaded, true, "f");
}, _Texture_applyParams = function _Texture_applyParams2() {
  const gl = this.gl;
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrapEnum(gl, this.wrapS));
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrapEnum(gl, this.wrapT));
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filterEnum(gl, this.minFilter));
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filterEnum(gl, this.magFilter));
};
function wrapEnum(gl, w) {
  if (w === "repeat") {
    return gl.REPEAT;
  }
  if (w === "mirror") {
    return gl.MIRRORED_REPEAT;
  }
  return gl.CLAMP_TO_EDGE;
}
function filterEnum(gl, f) {
  return f === "nearest" ? gl.NEAREST : gl.LINEAR;
}
function loadImage(url) {
  return new Promise((resolve, reject) => {
    const img = new Image();
    img.crossOrigin = "anonymous";
    img.onload = () => resolve(img);
    img.onerror = reject;
    img.src = url;
  });
}

// bench/node_modules/@vfx-js/core/lib/esm/gl/framebuffer.js
var __classPrivateFieldSet2 = function(receiver, state, value, kind, f) {
  if (kind === "m") throw new TypeError("Private method is not writable");
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
  return kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value), value;
};
var __classPrivateFieldGet2 = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var _Framebuffer_instances;
var _Framebuffer_ctx;
var _Framebuffer_allocate;
var Framebuffer = class {
  constructor(ctx, width, height, opts = {}) {
    _Framebuffer_instances.add(this);
    _Framebuffer_ctx.set(this, void 0);
    __classPrivateFieldSet2(this, _Framebuffer_ctx, ctx, "f");
    this.gl = ctx.gl;
    this.width = Math.max(1, Math.floor(width));
    this.height = Math.max(1, Math.floor(height));
    this.float = opts.float ?? false;
    this.mipmap = opts.mipmap ?? false;
    this.texture = new Texture(ctx, void 0, { autoRegister: false });
    const w = opts.wrap;
    if (w !== void 0) {
      if (typeof w === "string") {
        this.texture.wrapS = w;
        this.texture.wrapT = w;
      } else {
        this.texture.wrapS = w[0];
        this.texture.wrapT = w[1];
      }
    }
    if (opts.filter !== void 0) {
      this.texture.minFilter = opts.filter;
      this.texture.magFilter = opts.filter;
    }
    __classPrivateFieldGet2(this, _Framebuffer_instances, "m", _Framebuffer_allocate).call(this);
    ctx.addResource(this);
  }
  setSize(width, height) {
    const w = Math.max(1, Math.floor(width));
    const h = Math.max(1, Math.floor(height));
    if (w === this.width && h === this.height) {
      return;
    }
    this.width = w;
    this.height = h;
    __classPrivateFieldGet2(this, _Framebuffer_instances, "m", _Framebuffer_allocate).call(this);
  }
  restore() {
    this.texture.restore();
    __classPrivateFieldGet2(this, _Framebuffer_instances, "m", _Framebuffer_allocate).call(this);
  }
  dispose() {
    __classPrivateFieldGet2(this, _Framebuffer_ctx, "f").removeResource(this);
    this.gl.deleteFramebuffer(this.fbo);
    this.texture.dispose();
  }
  /**
   * Regenerate mips from level 0. No-op when this FB was not created
   * with `mipmap: true`.
   */
  generateMipmaps() {
    if (!this.mipmap) {
      return;
    }
    const gl = this.gl;
    gl.bindTexture(gl.TEXTURE_2D, this.texture.texture);
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.bindTexture(gl.TEXTURE_2D, null);
  }
};
_Framebuffer_ctx = /* @__PURE__ */ new WeakMap(), _Framebuffer_instances = /* @__PURE__ */ new WeakSet(), _Framebuffer_allocate = function _Framebuffer_allocate2() {
  const gl = this.gl;
  const oldFbo = this.fbo;
  const fbo = gl.createFramebuffer();
  if (!fbo) {
    throw new Error("[VFX-JS] Failed to create framebuffer");
  }
  this.fbo = fbo;
  const tex = this.texture.texture;
  gl.bindTexture(gl.TEXTURE_2D, tex);
  const floatLinear = __classPrivateFieldGet2(this, _Framebuffer_ctx, "f").floatLinearFilter;
  const internalFormat = this.float ? floatLinear ? gl.RGBA32F : gl.RGBA16F : gl.RGBA8;
  const type = this.float ? floatLinear ? gl.FLOAT : gl.HALF_FLOAT : gl.UNSIGNED_BYTE;
  if (this.mipmap) {
    const levels = Math.floor(Math.log2(Math.max(this.width, this.height))) + 1;
    let w = this.width;
    let h = this.height;
    for (let level = 0; level < levels; level++) {
      gl.texImage2D(gl.TEXTURE_2D, level, internalFormat, w, h, 0, gl.RGBA, type, null);
      w = Math.max(1, w >> 1);
      h = Math.max(1, h >> 1);
    }
  } else {
    gl.texImage2D(gl.TEXTURE_2D, 0, internalFormat, this.width, this.height, 0, gl.RGBA, type, null);
  }
  const baseMin = this.texture.minFilter === "nearest" ? gl.NEAREST : gl.LINEAR;
  const magF = this.texture.magFilter === "nearest" ? gl.NEAREST : gl.LINEAR;
  const minF = this.mipmap ? this.texture.minFilter === "nearest" ? gl.NEAREST_MIPMAP_NEAREST : gl.LINEAR_MIPMAP_LINEAR : baseMin;
  const wrapS = wrapEnum2(gl, this.texture.wrapS);
  const wrapT = wrapEnum2(gl, this.texture.wrapT);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, minF);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, magF);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrapS);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrapT);
  gl.bindFramebuffer(gl.FRAMEBUFFER, fbo);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, tex, 0);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.bindTexture(gl.TEXTURE_2D, null);
  this.texture.needsUpdate = false;
  this.texture.source = null;
  if (oldFbo) {
    gl.deleteFramebuffer(oldFbo);
  }
};
function wrapEnum2(gl, w) {
  if (w === "repeat") {
    return gl.REPEAT;
  }
  if (w === "mirror") {
    return gl.MIRRORED_REPEAT;
  }
  return gl.CLAMP_TO_EDGE;
}

// bench/node_modules/@vfx-js/core/lib/esm/gl-rect.js
function rectToGLRect(rect, containerHeight, paddingX, paddingY) {
  return {
    x: rect.left + paddingX,
    y: containerHeight - paddingY - rect.bottom,
    w: rect.right - rect.left,
    h: rect.bottom - rect.top
  };
}
function getGLRect(x, y, w, h) {
  return { x, y, w, h };
}

// bench/node_modules/@vfx-js/core/lib/esm/backbuffer.js
var __classPrivateFieldSet3 = function(receiver, state, value, kind, f) {
  if (kind === "m") throw new TypeError("Private method is not writable");
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
  return kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value), value;
};
var __classPrivateFieldGet3 = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var _Backbuffer_width;
var _Backbuffer_height;
var _Backbuffer_pixelRatio;
var _Backbuffer_buffers;
var Backbuffer = class {
  constructor(ctx, width, height, pixelRatio, float, opts = {}) {
    _Backbuffer_width.set(this, void 0);
    _Backbuffer_height.set(this, void 0);
    _Backbuffer_pixelRatio.set(this, void 0);
    _Backbuffer_buffers.set(this, void 0);
    __classPrivateFieldSet3(this, _Backbuffer_width, width, "f");
    __classPrivateFieldSet3(this, _Backbuffer_height, height, "f");
    __classPrivateFieldSet3(this, _Backbuffer_pixelRatio, pixelRatio, "f");
    const pwidth = width * pixelRatio;
    const pheight = height * pixelRatio;
    const fbOpts = {
      float,
      wrap: opts.wrap,
      filter: opts.filter,
      mipmap: opts.mipmap
    };
    __classPrivateFieldSet3(this, _Backbuffer_buffers, [
      new Framebuffer(ctx, pwidth, pheight, fbOpts),
      new Framebuffer(ctx, pwidth, pheight, fbOpts)
    ], "f");
  }
  /** Read texture (the previous frame's output). */
  get texture() {
    return __classPrivateFieldGet3(this, _Backbuffer_buffers, "f")[0].texture;
  }
  /** Write target for the current frame. */
  get target() {
    return __classPrivateFieldGet3(this, _Backbuffer_buffers, "f")[1];
  }
  resize(width, height) {
    if (width === __classPrivateFieldGet3(this, _Backbuffer_width, "f") && height === __classPrivateFieldGet3(this, _Backbuffer_height, "f")) {
      return;
    }
    __classPrivateFieldSet3(this, _Backbuffer_width, width, "f");
    __classPrivateFieldSet3(this, _Backbuffer_height, height, "f");
    const pw = width * __classPrivateFieldGet3(this, _Backbuffer_pixelRatio, "f");
    const ph = height * __classPrivateFieldGet3(this, _Backbuffer_pixelRatio, "f");
    __classPrivateFieldGet3(this, _Backbuffer_buffers, "f")[0].setSize(pw, ph);
    __classPrivateFieldGet3(this, _Backbuffer_buffers, "f")[1].setSize(pw, ph);
  }
  /** Rotate the double-buffers. Call after rendering to `target`. */
  swap() {
    __classPrivateFieldSet3(this, _Backbuffer_buffers, [__classPrivateFieldGet3(this, _Backbuffer_buffers, "f")[1], __classPrivateFieldGet3(this, _Backbuffer_buffers, "f")[0]], "f");
  }
  getViewport() {
    return getGLRect(0, 0, __classPrivateFieldGet3(this, _Backbuffer_width, "f"), __classPrivateFieldGet3(this, _Backbuffer_height, "f"));
  }
  dispose() {
    __classPrivateFieldGet3(this, _Backbuffer_buffers, "f")[0].dispose();
    __classPrivateFieldGet3(this, _Backbuffer_buffers, "f")[1].dispose();
  }
};
_Backbuffer_width = /* @__PURE__ */ new WeakMap(), _Backbuffer_height = /* @__PURE__ */ new WeakMap(), _Backbuffer_pixelRatio = /* @__PURE__ */ new WeakMap(), _Backbuffer_buffers = /* @__PURE__ */ new WeakMap();

// bench/node_modules/@vfx-js/core/lib/esm/gl/vec.js
var Vec2 = class {
  constructor(x = 0, y = 0) {
    this.x = 0;
    this.y = 0;
    this.x = x;
    this.y = y;
  }
  set(x, y) {
    this.x = x;
    this.y = y;
    return this;
  }
};
var Vec4 = class {
  constructor(x = 0, y = 0, z = 0, w = 0) {
    this.x = 0;
    this.y = 0;
    this.z = 0;
    this.w = 0;
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
  }
  set(x, y, z, w) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
    return this;
  }
};

// bench/node_modules/@vfx-js/core/lib/esm/gl/program.js
var __classPrivateFieldSet4 = function(receiver, state, value, kind, f) {
  if (kind === "m") throw new TypeError("Private method is not writable");
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
  return kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value), value;
};
var __classPrivateFieldGet4 = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var _Program_instances;
var _Program_ctx;
var _Program_vertSrc;
var _Program_fragSrc;
var _Program_glslVersion;
var _Program_uniforms;
var _Program_compile;
function detectGlslVersion(src) {
  if (/#version\s+300\s+es\b/.test(src)) {
    return "300 es";
  }
  if (/#version\s+100\b/.test(src)) {
    return "100";
  }
  if (/\bgl_FragColor\b|\btexture2D\b|\bvarying\b|\battribute\b/.test(src)) {
    return "100";
  }
  return "300 es";
}
var Program = class {
  constructor(ctx, vertSrc, fragSrc, glslVersion) {
    _Program_instances.add(this);
    _Program_ctx.set(this, void 0);
    _Program_vertSrc.set(this, void 0);
    _Program_fragSrc.set(this, void 0);
    _Program_glslVersion.set(this, void 0);
    _Program_uniforms.set(this, /* @__PURE__ */ new Map());
    __classPrivateFieldSet4(this, _Program_ctx, ctx, "f");
    this.gl = ctx.gl;
    __classPrivateFieldSet4(this, _Program_vertSrc, vertSrc, "f");
    __classPrivateFieldSet4(this, _Program_fragSrc, fragSrc, "f");
    __classPrivateFieldSet4(this, _Program_glslVersion, glslVersion ?? detectGlslVersion(fragSrc), "f");
    __classPrivateFieldGet4(this, _Program_instances, "m", _Program_compile).call(this);
    ctx.addResource(this);
  }
  restore() {
    __classPrivateFieldGet4(this, _Program_instances, "m", _Program_compile).call(this);
  }
  use() {
    this.gl.useProgram(this.program);
  }
  hasUniform(name) {
    return __classPrivateFieldGet4(this, _Program_uniforms, "f").has(name);
  }
  /** Upload a set of uniforms. Samplers auto-allocate texture units. */
  uploadUniforms(uniforms) {
    const gl = this.gl;
    let textureUnit = 0;
    for (const [name, info] of __classPrivateFieldGet4(this, _Program_uniforms, "f")) {
      const entry = uniforms[name];
      if (!entry) {
        continue;
      }
      const value = entry.value;
      if (value === null || value === void 0) {
        continue;
      }
      if (isSamplerType(info.type)) {
        if (value instanceof Texture) {
          value.bind(textureUnit);
          gl.uniform1i(info.location, textureUnit);
          textureUnit++;
        }
        continue;
      }
      if (value instanceof Texture) {
        continue;
      }
      uploadScalarUniform(gl, info, value);
    }
  }
  dispose() {
    __classPrivateFieldGet4(this, _Program_ctx, "f").removeResource(this);
    this.gl.deleteProgram(this.program);
  }
};
_Program_ctx = /* @__PURE__ */ new WeakMap(), _Program_vertSrc = /* @__PURE__ */ new WeakMap(), _Program_fragSrc = /* @__PURE__ */ new WeakMap(), _Program_glslVersion = /* @__PURE__ */ new WeakMap(), _Program_uniforms = /* @__PURE__ */ new WeakMap(), _Program_instances = /* @__PURE__ */ new WeakSet(), _Program_compile = function _Program_compile2() {
  const gl = this.gl;
  const vs = compileShader(gl, gl.VERTEX_SHADER, ensureVersion(__classPrivateFieldGet4(this, _Program_vertSrc, "f"), __classPrivateFieldGet4(this, _Program_glslVersion, "f")));
  const fs = compileShader(gl, gl.FRAGMENT_SHADER, ensureVersion(__classPrivateFieldGet4(this, _Program_fragSrc, "f"), __classPrivateFieldGet4(this, _Program_glslVersion, "f")));
  const program = gl.createProgram();
  if (!program) {
    throw new Error("[VFX-JS] Failed to create program");
  }
  gl.attachShader(program, vs);
  gl.attachShader(program, fs);
  gl.bindAttribLocation(program, 0, "position");
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    const log = gl.getProgramInfoLog(program) ?? "";
    gl.deleteShader(vs);
    gl.deleteShader(fs);
    gl.deleteProgram(program);
    throw new Error(`[VFX-JS] Program link failed: ${log}`);
  }
  gl.detachShader(program, vs);
  gl.detachShader(program, fs);
  gl.deleteShader(vs);
  gl.deleteShader(fs);
  this.program = program;
  __classPrivateFieldGet4(this, _Program_uniforms, "f").clear();
  const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
  for (let i = 0; i < count; i++) {
    const info = gl.getActiveUniform(program, i);
    if (!info) {
      continue;
    }
    const name = info.name.replace(/\[0\]$/, "");
    const location2 = gl.getUniformLocation(program, info.name);
    if (!location2) {
      continue;
    }
    __classPrivateFieldGet4(this, _Program_uniforms, "f").set(name, {
      location: location2,
      type: info.type,
      size: info.size
    });
  }
};
function compileShader(gl, type, src) {
  const sh = gl.createShader(type);
  if (!sh) {
    throw new Error("[VFX-JS] Failed to create shader");
  }
  gl.shaderSource(sh, src);
  gl.compileShader(sh);
  if (!gl.getShaderParameter(sh, gl.COMPILE_STATUS)) {
    const log = gl.getShaderInfoLog(sh) ?? "";
    gl.deleteShader(sh);
    throw new Error(`[VFX-JS] Shader compile failed: ${log}

${src}`);
  }
  return sh;
}
function ensureVersion(src, version) {
  const trimmed = src.replace(/^\s+/, "");
  if (trimmed.startsWith("#version")) {
    return src;
  }
  if (version === "100") {
    return src;
  }
  return `#version 300 es
${src}`;
}
function isSamplerType(type) {
  return type === 35678 || // SAMPLER_2D
  type === 36298 || // INT_SAMPLER_2D
  type === 36306 || // UNSIGNED_INT_SAMPLER_2D
  type === 35682;
}
var warnedUnsupportedTypes = /* @__PURE__ */ new Set();
function uploadScalarUniform(gl, info, value) {
  const loc = info.location;
  const isArray = info.size > 1;
  const fv = value;
  const iv = value;
  const uv = value;
  switch (info.type) {
    case gl.FLOAT:
      if (isArray) {
        gl.uniform1fv(loc, fv);
      } else {
        gl.uniform1f(loc, value);
      }
      return;
    case gl.FLOAT_VEC2:
      if (isArray) {
        gl.uniform2fv(loc, fv);
      } else if (value instanceof Vec2) {
        gl.uniform2f(loc, value.x, value.y);
      } else {
        const v = value;
        gl.uniform2f(loc, v[0], v[1]);
      }
      return;
    case gl.FLOAT_VEC3:
      if (isArray) {
        gl.uniform3fv(loc, fv);
      } else {
        const v = value;
        gl.uniform3f(loc, v[0], v[1], v[2]);
      }
      return;
    case gl.FLOAT_VEC4:
      if (isArray) {
        gl.uniform4fv(loc, fv);
      } else if (value instanceof Vec4) {
        gl.uniform4f(loc, value.x, value.y, value.z, value.w);
      } else {
        const v = value;
        gl.uniform4f(loc, v[0], v[1], v[2], v[3]);
      }
      return;
    case gl.INT:
      if (isArray) {
        gl.uniform1iv(loc, iv);
      } else {
        gl.uniform1i(loc, value);
      }
      return;
    case gl.INT_VEC2:
      if (isArray) {
        gl.uniform2iv(loc, iv);
      } else {
        const v = value;
        gl.uniform2i(loc, v[0], v[1]);
      }
      return;
    case gl.INT_VEC3:
      if (isArray) {
        gl.uniform3iv(loc, iv);
      } else {
        const v = value;
        gl.uniform3i(loc, v[0], v[1], v[2]);
      }
      return;
    case gl.INT_VEC4:
      if (isArray) {
        gl.uniform4iv(loc, iv);
      } else {
        const v = value;
        gl.uniform4i(loc, v[0], v[1], v[2], v[3]);
      }
      return;
    case gl.BOOL:
      if (isArray) {
        gl.uniform1iv(loc, iv);
      } else {
        gl.uniform1i(loc, value ? 1 : 0);
      }
      return;
    case gl.BOOL_VEC2:
      if (isArray) {
        gl.uniform2iv(loc, iv);
      } else {
        const v = value;
        gl.uniform2i(loc, v[0] ? 1 : 0, v[1] ? 1 : 0);
      }
      return;
    case gl.BOOL_VEC3:
      if (isArray) {
        gl.uniform3iv(loc, iv);
      } else {
        const v = value;
        gl.uniform3i(loc, v[0] ? 1 : 0, v[1] ? 1 : 0, v[2] ? 1 : 0);
      }
      return;
    case gl.BOOL_VEC4:
      if (isArray) {
        gl.uniform4iv(loc, iv);
      } else {
        const v = value;
        gl.uniform4i(loc, v[0] ? 1 : 0, v[1] ? 1 : 0, v[2] ? 1 : 0, v[3] ? 1 : 0);
      }
      return;
    case gl.FLOAT_MAT2:
      gl.uniformMatrix2fv(loc, false, fv);
      return;
    case gl.FLOAT_MAT3:
      gl.uniformMatrix3fv(loc, false, fv);
      return;
    case gl.FLOAT_MAT4:
      gl.uniformMatrix4fv(loc, false, fv);
      return;
    case gl.UNSIGNED_INT:
      if (isArray) {
        gl.uniform1uiv(loc, uv);
      } else {
        gl.uniform1ui(loc, value);
      }
      return;
    case gl.UNSIGNED_INT_VEC2:
      if (isArray) {
        gl.uniform2uiv(loc, uv);
      } else {
        const v = value;
        gl.uniform2ui(loc, v[0], v[1]);
      }
      return;
    case gl.UNSIGNED_INT_VEC3:
      if (isArray) {
        gl.uniform3uiv(loc, uv);
      } else {
        const v = value;
        gl.uniform3ui(loc, v[0], v[1], v[2]);
      }
      return;
    case gl.UNSIGNED_INT_VEC4:
      if (isArray) {
        gl.uniform4uiv(loc, uv);
      } else {
        const v = value;
        gl.uniform4ui(loc, v[0], v[1], v[2], v[3]);
      }
      return;
    default:
      if (!warnedUnsupportedTypes.has(info.type)) {
        warnedUnsupportedTypes.add(info.type);
        console.warn(`[VFX-JS] Unsupported uniform type 0x${info.type.toString(16)}; skipping upload.`);
      }
      return;
  }
}

// bench/node_modules/@vfx-js/core/lib/esm/gl/pass.js
var Pass = class {
  constructor(ctx, vertSrc, fragSrc, uniforms, blend, glslVersion) {
    this.gl = ctx.gl;
    this.program = new Program(ctx, vertSrc, fragSrc, glslVersion);
    this.uniforms = uniforms;
    this.blend = blend;
  }
  dispose() {
    this.program.dispose();
  }
};
function renderPass(gl, quad, pass, target, viewport, canvasW, canvasH, pixelRatio) {
  const targetCssW = target ? target.width / pixelRatio : canvasW;
  const targetCssH = target ? target.height / pixelRatio : canvasH;
  const cx1 = Math.max(0, viewport.x);
  const cy1 = Math.max(0, viewport.y);
  const cx2 = Math.min(targetCssW, viewport.x + viewport.w);
  const cy2 = Math.min(targetCssH, viewport.y + viewport.h);
  const cw = cx2 - cx1;
  const ch = cy2 - cy1;
  if (cw <= 0 || ch <= 0) {
    return;
  }
  gl.bindFramebuffer(gl.FRAMEBUFFER, target ? target.fbo : null);
  gl.viewport(Math.round(cx1 * pixelRatio), Math.round(cy1 * pixelRatio), Math.round(cw * pixelRatio), Math.round(ch * pixelRatio));
  applyBlend(gl, pass.blend);
  pass.program.use();
  pass.program.uploadUniforms(pass.uniforms);
  quad.draw();
}
function applyBlend(gl, mode) {
  if (mode === "none") {
    gl.disable(gl.BLEND);
    return;
  }
  gl.enable(gl.BLEND);
  gl.blendEquation(gl.FUNC_ADD);
  if (mode === "premultiplied") {
    gl.blendFuncSeparate(gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  } else if (mode === "additive") {
    gl.blendFuncSeparate(gl.ONE, gl.ONE, gl.ONE, gl.ONE);
  } else {
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }
}

// bench/node_modules/@vfx-js/core/lib/esm/copy-pass.js
var CopyPass = class {
  constructor(ctx) {
    this.uniforms = {
      src: { value: null },
      offset: { value: new Vec2() },
      resolution: { value: new Vec2() },
      viewport: { value: new Vec4() }
    };
    this.pass = new Pass(ctx, DEFAULT_VERTEX_SHADER, COPY_FRAGMENT_SHADER, this.uniforms, "premultiplied");
  }
  setUniforms(tex, pixelRatio, xywh) {
    this.uniforms.src.value = tex;
    this.uniforms.resolution.value.set(xywh.w * pixelRatio, xywh.h * pixelRatio);
    this.uniforms.offset.value.set(xywh.x * pixelRatio, xywh.y * pixelRatio);
  }
  dispose() {
    this.pass.dispose();
  }
};

// bench/node_modules/@vfx-js/core/lib/esm/dom-to-canvas.js
var convertHtmlToXml = (html) => {
  const doc = document.implementation.createHTMLDocument("test");
  const range = doc.createRange();
  range.selectNodeContents(doc.documentElement);
  range.deleteContents();
  const h = document.createElement("head");
  doc.documentElement.appendChild(h);
  doc.documentElement.appendChild(range.createContextualFragment(html));
  doc.documentElement.setAttribute(
    "xmlns",
    // biome-ignore lint/style/noNonNullAssertion: ok
    doc.documentElement.namespaceURI
  );
  const wfHtml = new XMLSerializer().serializeToString(doc);
  return wfHtml.replace(/<!DOCTYPE html>/, "");
};
async function getCanvasFromElement(element, originalOpacity, oldCanvas, maxSize) {
  const rect = element.getBoundingClientRect();
  const ratio = window.devicePixelRatio;
  const ceilW = Math.ceil(rect.width);
  const ceilH = Math.ceil(rect.height);
  const fullW = ceilW * ratio;
  const fullH = ceilH * ratio;
  let clampScale = 1;
  let canvasW = fullW;
  let canvasH = fullH;
  if (maxSize && (canvasW > maxSize || canvasH > maxSize)) {
    clampScale = Math.min(maxSize / canvasW, maxSize / canvasH);
    canvasW = Math.floor(canvasW * clampScale);
    canvasH = Math.floor(canvasH * clampScale);
  }
  const canvas = oldCanvas && oldCanvas.width === canvasW && oldCanvas.height === canvasH ? oldCanvas : new OffscreenCanvas(canvasW, canvasH);
  const newElement = element.cloneNode(true);
  await syncStylesOfTree(element, newElement);
  restoreAutoMargins(element, newElement);
  newElement.style.setProperty("opacity", originalOpacity.toString());
  newElement.style.setProperty("margin", "0px");
  zeroCollapsingMargins(newElement);
  newElement.style.setProperty("box-sizing", "border-box");
  newElement.style.setProperty("width", `${ceilW}px`);
  newElement.style.setProperty("height", `${ceilH}px`);
  const html = newElement.outerHTML;
  const xml = convertHtmlToXml(html);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${fullW}" height="${fullH}"><foreignObject width="100%" height="100%">${xml}</foreignObject></svg>`;
  return new Promise((resolve, reject) => {
    const img = new Image();
    img.onload = () => {
      const ctx = canvas.getContext("2d");
      if (ctx === null) {
        return reject();
      }
      ctx.clearRect(0, 0, canvasW, canvasH);
      const drawScale = ratio * clampScale;
      ctx.scale(drawScale, drawScale);
      ctx.drawImage(img, 0, 0, fullW, fullH);
      ctx.setTransform(1, 0, 0, 1, 0, 0);
      resolve(canvas);
    };
    img.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  });
}
async function syncStylesOfTree(el1, el2) {
  const styles = window.getComputedStyle(el1);
  for (const key of Array.from(styles)) {
    if (/(-inline-|-block-|^inline-|^block-)/.test(key) || /^-webkit-.*(start|end|before|after|logical)/.test(key)) {
      continue;
    }
    el2.style.setProperty(key, styles.getPropertyValue(key), styles.getPropertyPriority(key));
  }
  if (el2.tagName === "INPUT") {
    el2.setAttribute("value", el2.value);
  } else if (el2.tagName === "TEXTAREA") {
    el2.innerHTML = el2.value;
  } else if (el2.tagName === "IMG") {
    try {
      el2.src = await toObjectUrl(el1.src);
    } catch {
    }
  }
  for (let i = 0; i < el1.children.length; i++) {
    const c1 = el1.children[i];
    const c2 = el2.children[i];
    await syncStylesOfTree(c1, c2);
  }
}
function restoreAutoMargins(original, clone) {
  if (typeof original.computedStyleMap === "function") {
    try {
      const map = original.computedStyleMap();
      for (const prop of [
        "margin-top",
        "margin-right",
        "margin-bottom",
        "margin-left"
      ]) {
        const val = map.get(prop);
        if (val instanceof CSSKeywordValue && val.value === "auto") {
          clone.style.setProperty(prop, "auto");
        }
      }
    } catch {
    }
  }
  for (let i = 0; i < original.children.length; i++) {
    const c1 = original.children[i];
    const c2 = clone.children[i];
    if (c1 instanceof HTMLElement && c2 instanceof HTMLElement) {
      restoreAutoMargins(c1, c2);
    }
  }
}
function zeroCollapsingMargins(root) {
  let el = root;
  for (; ; ) {
    const s = el.style;
    if (Number.parseFloat(s.paddingTop) > 0 || Number.parseFloat(s.borderTopWidth) > 0 || s.getPropertyValue("overflow-x") && s.getPropertyValue("overflow-x") !== "visible" || s.getPropertyValue("overflow-y") && s.getPropertyValue("overflow-y") !== "visible" || s.display === "flex" || s.display === "grid" || s.display === "flow-root" || s.display === "inline-block") {
      break;
    }
    const child = el.firstElementChild;
    if (!child) {
      break;
    }
    child.style.setProperty("margin-top", "0px");
    el = child;
  }
  el = root;
  for (; ; ) {
    const s = el.style;
    if (Number.parseFloat(s.paddingBottom) > 0 || Number.parseFloat(s.borderBottomWidth) > 0 || s.getPropertyValue("overflow-x") && s.getPropertyValue("overflow-x") !== "visible" || s.getPropertyValue("overflow-y") && s.getPropertyValue("overflow-y") !== "visible" || s.display === "flex" || s.display === "grid" || s.display === "flow-root" || s.display === "inline-block") {
      break;
    }
    const child = el.lastElementChild;
    if (!child) {
      break;
    }
    child.style.setProperty("margin-bottom", "0px");
    el = child;
  }
}
async function toObjectUrl(url) {
  const blob = await fetch(url).then((response) => response.blob());
  return new Promise((callback) => {
    const reader = new FileReader();
    reader.onload = function() {
      callback(this.result);
    };
    reader.readAsDataURL(blob);
  });
}

// bench/node_modules/@vfx-js/core/lib/esm/effect-geometry.js
var __classPrivateFieldSet5 = function(receiver, state, value, kind, f) {
  if (kind === "m") throw new TypeError("Private method is not writable");
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
  return kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value), value;
};
var __classPrivateFieldGet5 = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var _CompiledGeometry_instances;
var _CompiledGeometry_ctx;
var _CompiledGeometry_geo;
var _CompiledGeometry_program;
var _CompiledGeometry_vbos;
var _CompiledGeometry_ibo;
var _CompiledGeometry_registered;
var _CompiledGeometry_allocate;
var _EffectGeometryCache_ctx;
var _EffectGeometryCache_quad;
var _EffectGeometryCache_map;
var _EffectGeometryCache_all;
var EFFECT_QUAD_TOKEN = Object.freeze({
  __brand: "EffectQuad"
});
function isEffectQuad(g) {
  return g === EFFECT_QUAD_TOKEN;
}
function modeEnum(gl, mode) {
  switch (mode) {
    case "lines":
      return gl.LINES;
    case "lineStrip":
      return gl.LINE_STRIP;
    case "points":
      return gl.POINTS;
    default:
      return gl.TRIANGLES;
  }
}
function attribTypeEnum(gl, data) {
  if (data instanceof Float32Array) {
    return gl.FLOAT;
  }
  if (data instanceof Uint8Array) {
    return gl.UNSIGNED_BYTE;
  }
  if (data instanceof Uint16Array) {
    return gl.UNSIGNED_SHORT;
  }
  if (data instanceof Uint32Array) {
    return gl.UNSIGNED_INT;
  }
  if (data instanceof Int8Array) {
    return gl.BYTE;
  }
  if (data instanceof Int16Array) {
    return gl.SHORT;
  }
  if (data instanceof Int32Array) {
    return gl.INT;
  }
  throw new Error("[VFX-JS] Unsupported attribute typed array");
}
function normalizeAttribute(name, desc) {
  if (ArrayBuffer.isView(desc) && !(desc instanceof DataView)) {
    return {
      name,
      data: desc,
      itemSize: 2,
      normalized: false,
      perInstance: false
    };
  }
  const d = desc;
  return {
    name,
    data: d.data,
    itemSize: d.itemSize,
    normalized: d.normalized ?? false,
    perInstance: d.perInstance ?? false
  };
}
var CompiledGeometry = class {
  constructor(ctx, geo, program) {
    _CompiledGeometry_instances.add(this);
    _CompiledGeometry_ctx.set(this, void 0);
    _CompiledGeometry_geo.set(this, void 0);
    _CompiledGeometry_program.set(this, void 0);
    _CompiledGeometry_vbos.set(this, []);
    _CompiledGeometry_ibo.set(this, null);
    this.indexType = 0;
    this.hasIndices = false;
    this.drawCount = 0;
    this.drawStart = 0;
    _CompiledGeometry_registered.set(this, false);
    __classPrivateFieldSet5(this, _CompiledGeometry_ctx, ctx, "f");
    this.gl = ctx.gl;
    __classPrivateFieldSet5(this, _CompiledGeometry_geo, geo, "f");
    __classPrivateFieldSet5(this, _CompiledGeometry_program, program, "f");
    this.mode = modeEnum(this.gl, geo.mode);
    this.instanceCount = geo.instanceCount ?? 0;
    __classPrivateFieldGet5(this, _CompiledGeometry_instances, "m", _CompiledGeometry_allocate).call(this);
    ctx.addResource(this);
    __classPrivateFieldSet5(this, _CompiledGeometry_registered, true, "f");
  }
  restore() {
    __classPrivateFieldSet5(this, _CompiledGeometry_vbos, [], "f");
    __classPrivateFieldSet5(this, _CompiledGeometry_ibo, null, "f");
    __classPrivateFieldGet5(this, _CompiledGeometry_instances, "m", _CompiledGeometry_allocate).call(this);
  }
  draw() {
    const gl = this.gl;
    gl.bindVertexArray(this.vao);
    if (this.hasIndices) {
      if (this.instanceCount > 0) {
        gl.drawElementsInstanced(this.mode, this.drawCount, this.indexType, this.drawStart * (this.indexType === gl.UNSIGNED_INT ? 4 : 2), this.instanceCount);
      } else {
        gl.drawElements(this.mode, this.drawCount, this.indexType, this.drawStart * (this.indexType === gl.UNSIGNED_INT ? 4 : 2));
      }
    } else if (this.instanceCount > 0) {
      gl.drawArraysInstanced(this.mode, this.drawStart, this.drawCount, this.instanceCount);
    } else {
      gl.drawArrays(this.mode, this.drawStart, this.drawCount);
    }
  }
  dispose() {
    if (__classPrivateFieldGet5(this, _CompiledGeometry_registered, "f")) {
      __classPrivateFieldGet5(this, _CompiledGeometry_ctx, "f").removeResource(this);
      __classPrivateFieldSet5(this, _CompiledGeometry_registered, false, "f");
    }
    const gl = this.gl;
    gl.deleteVertexArray(this.vao);
    for (const b of __classPrivateFieldGet5(this, _CompiledGeometry_vbos, "f")) {
      gl.deleteBuffer(b);
    }
    if (__classPrivateFieldGet5(this, _CompiledGeometry_ibo, "f")) {
      gl.deleteBuffer(__classPrivateFieldGet5(this, _CompiledGeometry_ibo, "f"));
    }
    __classPrivateFieldSet5(this, _CompiledGeometry_vbos, [], "f");
    __classPrivateFieldSet5(this, _CompiledGeometry_ibo, null, "f");
  }
};
_CompiledGeometry_ctx = /* @__PURE__ */ new WeakMap(), _CompiledGeometry_geo = /* @__PURE__ */ new WeakMap(), _CompiledGeometry_program = /* @__PURE__ */ new WeakMap(), _CompiledGeometry_vbos = /* @__PURE__ */ new WeakMap(), _CompiledGeometry_ibo = /* @__PURE__ */ new WeakMap(), _CompiledGeometry_registered = /* @__PURE__ */ new WeakMap(), _CompiledGeometry_instances = /* @__PURE__ */ new WeakSet(), _CompiledGeometry_allocate = function _CompiledGeometry_allocate2() {
  const gl = this.gl;
  const vao = gl.createVertexArray();
  if (!vao) {
    throw new Error("[VFX-JS] Failed to create VAO");
  }
  this.vao = vao;
  gl.bindVertexArray(vao);
  const programHandle = __classPrivateFieldGet5(this, _CompiledGeometry_program, "f").program;
  let vertexCountFromPosition = null;
  for (const [name, descriptor] of Object.entries(__classPrivateFieldGet5(this, _CompiledGeometry_geo, "f").attributes)) {
    const attr = normalizeAttribute(name, descriptor);
    const loc = gl.getAttribLocation(programHandle, attr.name);
    if (loc < 0) {
      continue;
    }
    const buffer = gl.createBuffer();
    if (!buffer) {
      throw new Error(`[VFX-JS] Failed to create VBO for "${attr.name}"`);
    }
    __classPrivateFieldGet5(this, _CompiledGeometry_vbos, "f").push(buffer);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, attr.data, gl.STATIC_DRAW);
    const type = attribTypeEnum(gl, attr.data);
    gl.enableVertexAttribArray(loc);
    if (type === gl.FLOAT || type === gl.HALF_FLOAT || attr.normalized) {
      gl.vertexAttribPointer(loc, attr.itemSize, type, attr.normalized, 0, 0);
    } else {
      gl.vertexAttribIPointer(loc, attr.itemSize, type, 0, 0);
    }
    if (attr.perInstance) {
      gl.vertexAttribDivisor(loc, 1);
    }
    if (name === "position" && vertexCountFromPosition === null) {
      vertexCountFromPosition = attr.data.length / attr.itemSize;
    }
  }
  let indexCount = 0;
  const indices = __classPrivateFieldGet5(this, _CompiledGeometry_geo, "f").indices;
  if (indices) {
    const ibo = gl.createBuffer();
    if (!ibo) {
      throw new Error("[VFX-JS] Failed to create IBO");
    }
    __classPrivateFieldSet5(this, _CompiledGeometry_ibo, ibo, "f");
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, ibo);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    this.hasIndices = true;
    this.indexType = indices instanceof Uint32Array ? gl.UNSIGNED_INT : gl.UNSIGNED_SHORT;
    indexCount = indices.length;
  } else {
    this.hasIndices = false;
  }
  gl.bindVertexArray(null);
  gl.bindBuffer(gl.ARRAY_BUFFER, null);
  if (__classPrivateFieldGet5(this, _CompiledGeometry_ibo, "f")) {
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, null);
  }
  const totalCount = this.hasIndices ? indexCount : vertexCountFromPosition ?? 0;
  const range = __classPrivateFieldGet5(this, _CompiledGeometry_geo, "f").drawRange;
  this.drawStart = range?.start ?? 0;
  this.drawCount = range?.count !== void 0 ? range.count : Math.max(0, totalCount - this.drawStart);
};
var EffectGeometryCache = class {
  constructor(ctx, quad) {
    _EffectGeometryCache_ctx.set(this, void 0);
    _EffectGeometryCache_quad.set(this, void 0);
    _EffectGeometryCache_map.set(this, /* @__PURE__ */ new WeakMap());
    _EffectGeometryCache_all.set(this, /* @__PURE__ */ new Set());
    __classPrivateFieldSet5(this, _EffectGeometryCache_ctx, ctx, "f");
    __classPrivateFieldSet5(this, _EffectGeometryCache_quad, quad, "f");
  }
  /** The shared fullscreen {@link Quad} (resolves {@link EFFECT_QUAD_TOKEN}). */
  get quad() {
    return __classPrivateFieldGet5(this, _EffectGeometryCache_quad, "f");
  }
  resolve(geo, program) {
    let byProgram = __classPrivateFieldGet5(this, _EffectGeometryCache_map, "f").get(geo);
    if (!byProgram) {
      byProgram = /* @__PURE__ */ new Map();
      __classPrivateFieldGet5(this, _EffectGeometryCache_map, "f").set(geo, byProgram);
    }
    let compiled = byProgram.get(program);
    if (!compiled) {
      compiled = new CompiledGeometry(__classPrivateFieldGet5(this, _EffectGeometryCache_ctx, "f"), geo, program);
      byProgram.set(program, compiled);
      __classPrivateFieldGet5(this, _EffectGeometryCache_all, "f").add(compiled);
    }
    return compiled;
  }
  dispose() {
    for (const c of __classPrivateFieldGet5(this, _EffectGeometryCache_all, "f")) {
      c.dispose();
    }
    __classPrivateFieldGet5(this, _EffectGeometryCache_all, "f").clear();
  }
};
_EffectGeometryCache_ctx = /* @__PURE__ */ new WeakMap(), _EffectGeometryCache_quad = /* @__PURE__ */ new WeakMap(), _EffectGeometryCache_map = /* @__PURE__ */ new WeakMap(), _EffectGeometryCache_all = /* @__PURE__ */ new WeakMap();

// bench/node_modules/@vfx-js/core/lib/esm/effect-host.js
var __classPrivateFieldSet6 = function(receiver, state, value, kind, f) {
  if (kind === "m") throw new TypeError("Private method is not writable");
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
  return kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value), value;
};
var __classPrivateFieldGet6 = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var _EffectHost_instances;
var _EffectHost_glCtx;
var _EffectHost_gl;
var _EffectHost_pixelRatio;
var _EffectHost_programCache;
var _EffectHost_geometries;
var _EffectHost_ownedTextures;
var _EffectHost_ownedRTs;
var _EffectHost_autoResizeRTs;
var _EffectHost_restoredUnsubs;
var _EffectHost_phase;
var _EffectHost_warnedDrawInUpdate;
var _EffectHost_dims;
var _EffectHost_mutCtx;
var _EffectHost_createRenderTarget;
var _EffectHost_disposeOwnedRT;
var _EffectHost_wrapTexture;
var _EffectHost_perFrameAutoUpdate;
var _EffectHost_draw;
var _EffectHost_blit;
var _EffectHost_doDraw;
var _EffectHost_buildUniforms;
var RESOLVE_TEXTURE = /* @__PURE__ */ Symbol.for("@vfx-js/effect.resolve-texture");
var RESOLVE_RT = /* @__PURE__ */ Symbol.for("@vfx-js/effect.resolve-rt");
function resolveTexture(h) {
  return h[RESOLVE_TEXTURE]();
}
function resolveRt(h) {
  return h[RESOLVE_RT];
}
var DEFAULT_VERT_300 = `#version 300 es
precision highp float;
in vec3 position;
out vec2 uv;
out vec2 uvContent;
out vec2 uvSrc;
uniform vec4 contentRectUv;
uniform vec4 srcRectUv;
void main() {
    vec2 bufferUV = position.xy * 0.5 + 0.5;
    uv = bufferUV;
    uvContent = (bufferUV - contentRectUv.xy) / contentRectUv.zw;
    uvSrc = srcRectUv.xy + uvContent * srcRectUv.zw;
    gl_Position = vec4(position, 1.0);
}
`;
var DEFAULT_VERT_100 = `
precision highp float;
attribute vec3 position;
varying vec2 uv;
varying vec2 uvContent;
varying vec2 uvSrc;
uniform vec4 contentRectUv;
uniform vec4 srcRectUv;
void main() {
    vec2 bufferUV = position.xy * 0.5 + 0.5;
    uv = bufferUV;
    uvContent = (bufferUV - contentRectUv.xy) / contentRectUv.zw;
    uvSrc = srcRectUv.xy + uvContent * srcRectUv.zw;
    gl_Position = vec4(position, 1.0);
}
`;
var PASSTHROUGH_FRAG_300 = `#version 300 es
precision highp float;
in vec2 uv;
out vec4 outColor;
uniform sampler2D src;
void main() {
    outColor = texture(src, uv);
}
`;
var PASSTHROUGH_FRAG_100 = `
precision highp float;
varying vec2 uv;
uniform sampler2D src;
void main() {
    gl_FragColor = texture2D(src, uv);
}
`;
var BLIT_FRAG_300 = `#version 300 es
precision highp float;
in vec2 uvSrc;
out vec4 outColor;
uniform sampler2D src;
void main() {
    outColor = texture(src, uvSrc);
}
`;
var BLIT_FRAG_100 = `
precision highp float;
varying vec2 uvSrc;
uniform sampler2D src;
void main() {
    gl_FragColor = texture2D(src, uvSrc);
}
`;
var EffectHost = class {
  constructor(glCtx, quad, pixelRatio, initialSrc, initialVfxProps, programCache) {
    _EffectHost_instances.add(this);
    _EffectHost_glCtx.set(this, void 0);
    _EffectHost_gl.set(this, void 0);
    _EffectHost_pixelRatio.set(this, void 0);
    _EffectHost_programCache.set(this, void 0);
    _EffectHost_geometries.set(this, void 0);
    _EffectHost_ownedTextures.set(this, []);
    _EffectHost_ownedRTs.set(this, []);
    _EffectHost_autoResizeRTs.set(this, []);
    _EffectHost_restoredUnsubs.set(this, []);
    _EffectHost_phase.set(this, "init");
    _EffectHost_warnedDrawInUpdate.set(this, false);
    _EffectHost_dims.set(this, void 0);
    _EffectHost_mutCtx.set(this, void 0);
    _EffectHost_perFrameAutoUpdate.set(this, []);
    __classPrivateFieldSet6(this, _EffectHost_glCtx, glCtx, "f");
    __classPrivateFieldSet6(this, _EffectHost_gl, glCtx.gl, "f");
    __classPrivateFieldSet6(this, _EffectHost_pixelRatio, pixelRatio, "f");
    __classPrivateFieldSet6(this, _EffectHost_programCache, programCache, "f");
    __classPrivateFieldSet6(this, _EffectHost_geometries, new EffectGeometryCache(glCtx, quad), "f");
    __classPrivateFieldSet6(this, _EffectHost_dims, {
      outputBufferW: 1,
      outputBufferH: 1,
      canvasBufferSize: [1, 1],
      outputViewport: { x: 0, y: 0, w: 1, h: 1 },
      elementBufferW: 1,
      elementBufferH: 1,
      contentRectUv: [0, 0, 1, 1],
      srcRectUv: [0, 0, 1, 1]
    }, "f");
    const initialDims = {
      element: [1, 1],
      elementPixel: [1, 1],
      canvas: [1, 1],
      canvasPixel: [1, 1],
      pixelRatio,
      contentRect: [0, 0, 1, 1],
      srcRect: [0, 0, 1, 1],
      canvasRect: [0, 0, 1, 1]
    };
    const ctx = {
      time: 0,
      deltaTime: 0,
      pixelRatio,
      resolution: [1, 1],
      mouse: [0, 0],
      mouseViewport: [0, 0],
      intersection: 0,
      enterTime: 0,
      leaveTime: 0,
      src: initialSrc,
      target: null,
      uniforms: {},
      vfxProps: initialVfxProps,
      dims: initialDims,
      quad: EFFECT_QUAD_TOKEN,
      gl: __classPrivateFieldGet6(this, _EffectHost_gl, "f"),
      createRenderTarget: (opts) => __classPrivateFieldGet6(this, _EffectHost_instances, "m", _EffectHost_createRenderTarget).call(this, opts),
      wrapTexture: (source, opts) => __classPrivateFieldGet6(this, _EffectHost_instances, "m", _EffectHost_wrapTexture).call(this, source, opts),
      draw: (opts) => __classPrivateFieldGet6(this, _EffectHost_instances, "m", _EffectHost_draw).call(this, opts),
      blit: (source, target, opts) => __classPrivateFieldGet6(this, _EffectHost_instances, "m", _EffectHost_blit).call(this, source, target, opts),
      onContextRestored: (cb) => {
        const unsub = __classPrivateFieldGet6(this, _EffectHost_glCtx, "f").onContextRestored(cb);
        __classPrivateFieldGet6(this, _EffectHost_restoredUnsubs, "f").push(unsub);
        return unsub;
      }
    };
    __classPrivateFieldSet6(this, _EffectHost_mutCtx, ctx, "f");
  }
  get ctx() {
    return __classPrivateFieldGet6(this, _EffectHost_mutCtx, "f");
  }
  // -- orchestrator-facing API --------------------------------------------
  setPhase(p) {
    __classPrivateFieldSet6(this, _EffectHost_phase, p, "f");
  }
  setFrameDims(dims) {
    __classPrivateFieldSet6(this, _EffectHost_dims, dims, "f");
    __classPrivateFieldGet6(this, _EffectHost_mutCtx, "f").resolution = [
      dims.canvasBufferSize[0],
      dims.canvasBufferSize[1]
    ];
    for (const rt of __classPrivateFieldGet6(this, _EffectHost_autoResizeRTs, "f")) {
      rt.resolver.resize?.(dims.outputBufferW, dims.outputBufferH);
    }
  }
  setEffectDims(dims) {
    __classPrivateFieldGet6(this, _EffectHost_mutCtx, "f").dims = dims;
  }
  setFrameState(state) {
    const c = __classPrivateFieldGet6(this, _EffectHost_mutCtx, "f");
    c.time = state.time;
    c.deltaTime = state.deltaTime;
    c.mouse = state.mouse;
    c.mouseViewport = state.mouseViewport;
    c.intersection = state.intersection;
    c.enterTime = state.enterTime;
    c.leaveTime = state.leaveTime;
    c.uniforms = state.uniforms;
  }
  setSrc(src) {
    __classPrivateFieldGet6(this, _EffectHost_mutCtx, "f").src = src;
  }
  setOutput(output) {
    __classPrivateFieldGet6(this, _EffectHost_mutCtx, "f").target = output;
  }
  // -- internal passthrough pass (used by chain for stageCount=0 / fallback)
  /**
   * Draws a passthrough copy of `src` into `target` using the host's
   * own program cache. The viewport passed in is device-px.
   */
  passthroughCopy(src, target, viewport) {
    const prevPhase = __classPrivateFieldGet6(this, _EffectHost_phase, "f");
    __classPrivateFieldSet6(this, _EffectHost_phase, "render", "f");
    const prevOutput = __classPrivateFieldGet6(this, _EffectHost_mutCtx, "f").target;
    __classPrivateFieldGet6(this, _EffectHost_mutCtx, "f").target = target;
    try {
      const prevVp = __classPrivateFieldGet6(this, _EffectHost_dims, "f").outputViewport;
      __classPrivateFieldGet6(this, _EffectHost_dims, "f").outputViewport = { ...viewport };
      const glslVersion = __classPrivateFieldGet6(this, _EffectHost_mutCtx, "f").vfxProps.glslVersion;
      const frag = glslVersion === "100" ? PASSTHROUGH_FRAG_100 : PASSTHROUGH_FRAG_300;
      __classPrivateFieldGet6(this, _EffectHost_instances, "m", _EffectHost_doDraw).call(this, {
        frag,
        uniforms: { src },
        target
      });
      __classPrivateFieldGet6(this, _EffectHost_dims, "f").outputViewport = prevVp;
    } finally {
      __classPrivateFieldGet6(this, _EffectHost_mutCtx, "f").target = prevOutput;
      __classPrivateFieldSet6(this, _EffectHost_phase, prevPhase, "f");
    }
  }
  /** Clears the given RT with `(0, 0, 0, 0)`. Device-px target. */
  clearRt(rt) {
    const gl = __classPrivateFieldGet6(this, _EffectHost_gl, "f");
    const resolver = resolveRt(rt);
    gl.bindFramebuffer(gl.FRAMEBUFFER, resolver.getWriteFbo().fbo);
    gl.viewport(0, 0, rt.width, rt.height);
    gl.clearColor(0, 0, 0, 0);
    gl.disable(gl.SCISSOR_TEST);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }
  /** Called by the chain at the start of the render phase. */
  tickAutoUpdates() {
    for (const fn of __classPrivateFieldGet6(this, _EffectHost_perFrameAutoUpdate, "f")) {
      fn();
    }
  }
  // -- dispose ------------------------------------------------------------
  dispose() {
    __classPrivateFieldSet6(this, _EffectHost_phase, "disposed", "f");
    for (const unsub of __classPrivateFieldGet6(this, _EffectHost_restoredUnsubs, "f")) {
      unsub();
    }
    __classPrivateFieldSet6(this, _EffectHost_restoredUnsubs, [], "f");
    for (const rt of __classPrivateFieldGet6(this, _EffectHost_ownedRTs, "f")) {
      rt.resolver.dispose?.();
    }
    __classPrivateFieldSet6(this, _EffectHost_ownedRTs, [], "f");
    __classPrivateFieldSet6(this, _EffectHost_autoResizeRTs, [], "f");
    for (const t of __classPrivateFieldGet6(this, _EffectHost_ownedTextures, "f")) {
      t.dispose();
    }
    __classPrivateFieldSet6(this, _EffectHost_ownedTextures, [], "f");
    __classPrivateFieldGet6(this, _EffectHost_geometries, "f").dispose();
    __classPrivateFieldSet6(this, _EffectHost_perFrameAutoUpdate, [], "f");
  }
};
_EffectHost_glCtx = /* @__PURE__ */ new WeakMap(), _EffectHost_gl = /* @__PURE__ */ new WeakMap(), _EffectHost_pixelRatio = /* @__PURE__ */ new WeakMap(), _EffectHost_programCache = /* @__PURE__ */ new WeakMap(), _EffectHost_geometries = /* @__PURE__ */ new WeakMap(), _EffectHost_ownedTextures = /* @__PURE__ */ new WeakMap(), _EffectHost_ownedRTs = /* @__PURE__ */ new WeakMap(), _EffectHost_autoResizeRTs = /* @__PURE__ */ new WeakMap(), _EffectHost_restoredUnsubs = /* @__PURE__ */ new WeakMap(), _EffectHost_phase = /* @__PURE__ */ new WeakMap(), _EffectHost_warnedDrawInUpdate = /* @__PURE__ */ new WeakMap(), _EffectHost_dims = /* @__PURE__ */ new WeakMap(), _EffectHost_mutCtx = /* @__PURE__ */ new WeakMap(), _EffectHost_perFrameAutoUpdate = /* @__PURE__ */ new WeakMap(), _EffectHost_instances = /* @__PURE__ */ new WeakSet(), _EffectHost_createRenderTarget = function _EffectHost_createRenderTarget2(opts) {
  const persistent = opts?.persistent ?? false;
  const float = opts?.float ?? false;
  const wrap = normalizeWrap(opts?.wrap);
  const filter = opts?.filter;
  const mipmapOpt = opts?.mipmap ?? false;
  const mipmap = mipmapOpt !== false;
  const mipmapAutoRegen = mipmapOpt === true;
  const explicitSize = opts?.size;
  const sizeW = explicitSize ? explicitSize[0] : __classPrivateFieldGet6(this, _EffectHost_dims, "f").outputBufferW;
  const sizeH = explicitSize ? explicitSize[1] : __classPrivateFieldGet6(this, _EffectHost_dims, "f").outputBufferH;
  let resolver;
  let getW;
  let getH;
  if (persistent) {
    const pr = explicitSize ? 1 : __classPrivateFieldGet6(this, _EffectHost_pixelRatio, "f");
    const cssW = explicitSize ? sizeW : sizeW / pr;
    const cssH = explicitSize ? sizeH : sizeH / pr;
    const bb = new Backbuffer(__classPrivateFieldGet6(this, _EffectHost_glCtx, "f"), cssW, cssH, pr, float, {
      wrap,
      filter,
      mipmap
    });
    resolver = {
      getReadTexture: () => bb.texture,
      getWriteFbo: () => bb.target,
      swap: () => bb.swap(),
      resize: explicitSize ? void 0 : (bufferW, bufferH) => {
        bb.resize(bufferW / __classPrivateFieldGet6(this, _EffectHost_pixelRatio, "f"), bufferH / __classPrivateFieldGet6(this, _EffectHost_pixelRatio, "f"));
      },
      dispose: () => bb.dispose()
    };
    if (mipmap) {
      resolver.regenerateMipmaps = () => bb.target.generateMipmaps();
      resolver.mipmapAutoRegen = mipmapAutoRegen;
    }
    getW = () => bb.target.width;
    getH = () => bb.target.height;
  } else {
    const fb = new Framebuffer(__classPrivateFieldGet6(this, _EffectHost_glCtx, "f"), sizeW, sizeH, {
      float,
      wrap,
      filter,
      mipmap
    });
    resolver = {
      getReadTexture: () => fb.texture,
      getWriteFbo: () => fb,
      resize: explicitSize ? void 0 : (bufferW, bufferH) => fb.setSize(bufferW, bufferH),
      dispose: () => fb.dispose()
    };
    if (mipmap) {
      resolver.regenerateMipmaps = () => fb.generateMipmaps();
      resolver.mipmapAutoRegen = mipmapAutoRegen;
    }
    getW = () => fb.width;
    getH = () => fb.height;
  }
  let owned;
  const dispose = () => __classPrivateFieldGet6(this, _EffectHost_instances, "m", _EffectHost_disposeOwnedRT).call(this, owned);
  const handle = makeEffectRenderTarget(resolver, getW, getH, dispose);
  owned = { handle, resolver };
  __classPrivateFieldGet6(this, _EffectHost_ownedRTs, "f").push(owned);
  if (!explicitSize) {
    __classPrivateFieldGet6(this, _EffectHost_autoResizeRTs, "f").push(owned);
  }
  return handle;
}, _EffectHost_disposeOwnedRT = function _EffectHost_disposeOwnedRT2(owned) {
  const idx = __classPrivateFieldGet6(this, _EffectHost_ownedRTs, "f").indexOf(owned);
  if (idx < 0) {
    return;
  }
  __classPrivateFieldGet6(this, _EffectHost_ownedRTs, "f").splice(idx, 1);
  const aIdx = __classPrivateFieldGet6(this, _EffectHost_autoResizeRTs, "f").indexOf(owned);
  if (aIdx >= 0) {
    __classPrivateFieldGet6(this, _EffectHost_autoResizeRTs, "f").splice(aIdx, 1);
  }
  owned.resolver.dispose?.();
}, _EffectHost_wrapTexture = function _EffectHost_wrapTexture2(source, opts) {
  const wrap = normalizeWrap(opts?.wrap);
  const filter = opts?.filter;
  let texture;
  let getW;
  let getH;
  let autoUpdateFn = null;
  const isRawHandle = isWebGLTextureHandle(source);
  if (isRawHandle) {
    if (!opts?.size) {
      throw new Error("[VFX-JS] wrapTexture(WebGLTexture) requires opts.size");
    }
    const [sw, sh] = opts.size;
    texture = new Texture(__classPrivateFieldGet6(this, _EffectHost_glCtx, "f"), void 0, {
      autoRegister: false,
      externalHandle: source
    });
    getW = () => sw;
    getH = () => sh;
  } else {
    const domSource = source;
    texture = new Texture(__classPrivateFieldGet6(this, _EffectHost_glCtx, "f"), domSource);
    const explicitSize = opts?.size;
    const readDim = (axis) => {
      if (explicitSize) {
        return axis === "w" ? explicitSize[0] : explicitSize[1];
      }
      if (typeof HTMLImageElement !== "undefined" && domSource instanceof HTMLImageElement) {
        return axis === "w" ? domSource.naturalWidth : domSource.naturalHeight;
      }
      if (typeof HTMLVideoElement !== "undefined" && domSource instanceof HTMLVideoElement) {
        return axis === "w" ? domSource.videoWidth : domSource.videoHeight;
      }
      const wc = domSource;
      return axis === "w" ? wc.width : wc.height;
    };
    getW = () => readDim("w");
    getH = () => readDim("h");
    const videoLike = typeof HTMLVideoElement !== "undefined" && domSource instanceof HTMLVideoElement || typeof HTMLCanvasElement !== "undefined" && domSource instanceof HTMLCanvasElement || typeof OffscreenCanvas !== "undefined" && domSource instanceof OffscreenCanvas;
    const autoUpdate = opts?.autoUpdate ?? videoLike;
    if (autoUpdate) {
      autoUpdateFn = () => {
        texture.needsUpdate = true;
      };
    }
  }
  texture.wrapS = wrap[0];
  texture.wrapT = wrap[1];
  if (filter !== void 0) {
    texture.minFilter = filter;
    texture.magFilter = filter;
  }
  __classPrivateFieldGet6(this, _EffectHost_ownedTextures, "f").push(texture);
  if (autoUpdateFn) {
    __classPrivateFieldGet6(this, _EffectHost_perFrameAutoUpdate, "f").push(autoUpdateFn);
  }
  return makeEffectTexture(() => texture, getW, getH);
}, _EffectHost_draw = function _EffectHost_draw2(opts) {
  if (__classPrivateFieldGet6(this, _EffectHost_phase, "f") !== "render") {
    if (__classPrivateFieldGet6(this, _EffectHost_phase, "f") === "update" && !__classPrivateFieldGet6(this, _EffectHost_warnedDrawInUpdate, "f")) {
      __classPrivateFieldSet6(this, _EffectHost_warnedDrawInUpdate, true, "f");
      console.warn("[VFX-JS] ctx.draw() called in update(); ignored. Move draws to render().");
    }
    return;
  }
  __classPrivateFieldGet6(this, _EffectHost_instances, "m", _EffectHost_doDraw).call(this, opts);
}, _EffectHost_blit = function _EffectHost_blit2(source, target, opts) {
  if (__classPrivateFieldGet6(this, _EffectHost_phase, "f") !== "render") {
    if (__classPrivateFieldGet6(this, _EffectHost_phase, "f") === "update" && !__classPrivateFieldGet6(this, _EffectHost_warnedDrawInUpdate, "f")) {
      __classPrivateFieldSet6(this, _EffectHost_warnedDrawInUpdate, true, "f");
      console.warn("[VFX-JS] ctx.blit() called in update(); ignored. Move draws to render().");
    }
    return;
  }
  const frag = __classPrivateFieldGet6(this, _EffectHost_mutCtx, "f").vfxProps.glslVersion === "100" ? BLIT_FRAG_100 : BLIT_FRAG_300;
  __classPrivateFieldGet6(this, _EffectHost_instances, "m", _EffectHost_doDraw).call(this, {
    frag,
    uniforms: { src: source },
    target,
    blend: opts?.blend,
    swap: opts?.swap
  });
}, _EffectHost_doDraw = function _EffectHost_doDraw2(opts) {
  const gl = __classPrivateFieldGet6(this, _EffectHost_gl, "f");
  const vert = opts.vert ?? (__classPrivateFieldGet6(this, _EffectHost_mutCtx, "f").vfxProps.glslVersion === "100" ? DEFAULT_VERT_100 : DEFAULT_VERT_300);
  const program = __classPrivateFieldGet6(this, _EffectHost_programCache, "f").get(vert, opts.frag, __classPrivateFieldGet6(this, _EffectHost_mutCtx, "f").vfxProps.glslVersion);
  const ctxOutput = __classPrivateFieldGet6(this, _EffectHost_mutCtx, "f").target;
  const rawTarget = opts.target === void 0 || opts.target === null ? ctxOutput : opts.target;
  const isStageOutput = rawTarget === null || rawTarget === ctxOutput;
  let fbo;
  let vpX;
  let vpY;
  let vpW;
  let vpH;
  let swap;
  let regenerateMipmaps;
  if (rawTarget === null) {
    fbo = null;
    vpX = __classPrivateFieldGet6(this, _EffectHost_dims, "f").outputViewport.x;
    vpY = __classPrivateFieldGet6(this, _EffectHost_dims, "f").outputViewport.y;
    vpW = __classPrivateFieldGet6(this, _EffectHost_dims, "f").outputViewport.w;
    vpH = __classPrivateFieldGet6(this, _EffectHost_dims, "f").outputViewport.h;
  } else {
    const resolver = resolveRt(rawTarget);
    fbo = resolver.getWriteFbo().fbo;
    if (isStageOutput) {
      vpX = __classPrivateFieldGet6(this, _EffectHost_dims, "f").outputViewport.x;
      vpY = __classPrivateFieldGet6(this, _EffectHost_dims, "f").outputViewport.y;
      vpW = __classPrivateFieldGet6(this, _EffectHost_dims, "f").outputViewport.w;
      vpH = __classPrivateFieldGet6(this, _EffectHost_dims, "f").outputViewport.h;
    } else {
      vpX = 0;
      vpY = 0;
      vpW = rawTarget.width;
      vpH = rawTarget.height;
    }
    swap = resolver.swap;
    if (resolver.mipmapAutoRegen) {
      regenerateMipmaps = resolver.regenerateMipmaps;
    }
  }
  gl.bindFramebuffer(gl.FRAMEBUFFER, fbo);
  gl.viewport(vpX, vpY, vpW, vpH);
  gl.disable(gl.SCISSOR_TEST);
  const blend = opts.blend ?? (rawTarget === null ? "premultiplied" : "none");
  applyBlend(gl, blend);
  program.use();
  const uniforms = __classPrivateFieldGet6(this, _EffectHost_instances, "m", _EffectHost_buildUniforms).call(this, opts.uniforms);
  program.uploadUniforms(uniforms);
  const geometry = opts.geometry ?? EFFECT_QUAD_TOKEN;
  if (isEffectQuad(geometry)) {
    __classPrivateFieldGet6(this, _EffectHost_geometries, "f").quad.draw();
  } else {
    const compiled = __classPrivateFieldGet6(this, _EffectHost_geometries, "f").resolve(geometry, program);
    compiled.draw();
  }
  regenerateMipmaps?.();
  if (swap && opts.swap !== false) {
    swap();
  }
}, _EffectHost_buildUniforms = function _EffectHost_buildUniforms2(userUniforms) {
  const out = {};
  out["contentRectUv"] = { value: __classPrivateFieldGet6(this, _EffectHost_dims, "f").contentRectUv };
  out["srcRectUv"] = { value: __classPrivateFieldGet6(this, _EffectHost_dims, "f").srcRectUv };
  if (!userUniforms) {
    return out;
  }
  for (const [name, value] of Object.entries(userUniforms)) {
    out[name] = toInternalUniform(value);
  }
  return out;
};
function isWebGLTextureHandle(source) {
  const globalWebGLTexture = globalThis.WebGLTexture;
  if (globalWebGLTexture && typeof globalWebGLTexture === "function" && source instanceof globalWebGLTexture) {
    return true;
  }
  const s = source;
  return s.width === void 0 && s.naturalWidth === void 0 && s.videoWidth === void 0;
}
function normalizeWrap(w) {
  if (w === void 0) {
    return ["clamp", "clamp"];
  }
  if (typeof w === "string") {
    return [w, w];
  }
  return [w[0], w[1]];
}
function toInternalUniform(value) {
  if (typeof value === "object" && value !== null && "__brand" in value) {
    if (value.__brand === "EffectRenderTarget") {
      return { value: resolveRt(value).getReadTexture() };
    }
    return { value: resolveTexture(value) };
  }
  return { value };
}
function makeEffectTexture(resolve, width, height) {
  const handle = {
    __brand: "EffectTexture",
    get width() {
      return width();
    },
    get height() {
      return height();
    }
  };
  Object.defineProperty(handle, RESOLVE_TEXTURE, { value: resolve });
  return handle;
}
function makeEffectRenderTarget(resolver, width, height, dispose) {
  const handle = {
    __brand: "EffectRenderTarget",
    get width() {
      return width();
    },
    get height() {
      return height();
    },
    // Framework-owned RTs pass no dispose; the no-op makes
    // `rt.dispose()` always safe to call.
    dispose: dispose ?? (() => {
    }),
    // No-op when the underlying RT has no mip storage.
    generateMipmaps: () => resolver.regenerateMipmaps?.()
  };
  Object.defineProperty(handle, RESOLVE_RT, { value: resolver });
  return handle;
}
function makeEffectRenderTargetFromFb(fb) {
  const resolver = {
    getReadTexture: () => fb.texture,
    getWriteFbo: () => fb
  };
  return makeEffectRenderTarget(resolver, () => fb.width, () => fb.height);
}

// bench/node_modules/@vfx-js/core/lib/esm/rect.js
function createTetra(r) {
  if (typeof r === "number") {
    return {
      top: r,
      right: r,
      bottom: r,
      left: r
    };
  }
  if (Array.isArray(r)) {
    return {
      top: r[0],
      right: r[1],
      bottom: r[2],
      left: r[3]
    };
  }
  return {
    top: r.top ?? 0,
    right: r.right ?? 0,
    bottom: r.bottom ?? 0,
    left: r.left ?? 0
  };
}
function createMargin(r) {
  return createTetra(r);
}
var MARGIN_ZERO = {
  top: 0,
  right: 0,
  bottom: 0,
  left: 0
};
function createRect(r) {
  return createTetra(r);
}
function toRect(r) {
  return {
    top: r.top,
    right: r.right,
    bottom: r.bottom,
    left: r.left
  };
}
function toCeiledRect(r) {
  return {
    top: r.top,
    left: r.left,
    right: r.left + Math.ceil(r.right - r.left),
    bottom: r.top + Math.ceil(r.bottom - r.top)
  };
}
function growRect(a, b) {
  return {
    top: a.top - b.top,
    right: a.right + b.right,
    bottom: a.bottom + b.bottom,
    left: a.left - b.left
  };
}
function clamp2(x, xmin, xmax) {
  return Math.min(Math.max(x, xmin), xmax);
}
function rectInRect(inner, outer) {
  const [ix, iy, iw, ih] = inner;
  const [ox, oy, ow, oh] = outer;
  if (ow <= 0 || oh <= 0) {
    return [0, 0, 1, 1];
  }
  return [(ix - ox) / ow, (iy - oy) / oh, iw / ow, ih / oh];
}
function getIntersection(container, target) {
  const targetL = clamp2(target.left, container.left, container.right);
  const targetR = clamp2(target.right, container.left, container.right);
  const w = (targetR - targetL) / (target.right - target.left);
  const targetT = clamp2(target.top, container.top, container.bottom);
  const targetB = clamp2(target.bottom, container.top, container.bottom);
  const h = (targetB - targetT) / (target.bottom - target.top);
  return w * h;
}

// bench/node_modules/@vfx-js/core/lib/esm/effect-chain.js
var __classPrivateFieldSet7 = function(receiver, state, value, kind, f) {
  if (kind === "m") throw new TypeError("Private method is not writable");
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
  return kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value), value;
};
var __classPrivateFieldGet7 = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var _EffectChain_instances;
var _EffectChain_glCtx;
var _EffectChain_quad;
var _EffectChain_pixelRatio;
var _EffectChain_vfxProps;
var _EffectChain_programCache;
var _EffectChain_effects;
var _EffectChain_hosts;
var _EffectChain_renderingIndices;
var _EffectChain_intermediates;
var _EffectChain_stages;
var _EffectChain_capture;
var _EffectChain_warnedEffects;
var _EffectChain_disposed;
var _EffectChain_isPostEffect;
var _EffectChain_lastHitTestPad;
var _EffectChain_ownedPassthroughHost;
var _EffectChain_computeRenderingIndices;
var _EffectChain_newHost;
var _EffectChain_safeDispose;
var _EffectChain_resolveStages;
var _EffectChain_callOutputRect;
var _EffectChain_buildDims;
var _EffectChain_hostEffectDims;
var _EffectChain_ensureIntermediate;
var _EffectChain_canvasRectInElementLocal;
var _EffectChain_hostFrameDims;
var EffectChain = class {
  constructor(glCtx, quad, pixelRatio, effects, vfxProps, capture, isPostEffect, programCache) {
    _EffectChain_instances.add(this);
    _EffectChain_glCtx.set(this, void 0);
    _EffectChain_quad.set(this, void 0);
    _EffectChain_pixelRatio.set(this, void 0);
    _EffectChain_vfxProps.set(this, void 0);
    _EffectChain_programCache.set(this, void 0);
    _EffectChain_effects.set(this, void 0);
    _EffectChain_hosts.set(this, void 0);
    _EffectChain_renderingIndices.set(this, void 0);
    _EffectChain_intermediates.set(this, []);
    _EffectChain_stages.set(this, []);
    _EffectChain_capture.set(this, void 0);
    _EffectChain_warnedEffects.set(this, /* @__PURE__ */ new Set());
    _EffectChain_disposed.set(this, false);
    _EffectChain_isPostEffect.set(this, void 0);
    _EffectChain_lastHitTestPad.set(this, createMargin(0));
    _EffectChain_ownedPassthroughHost.set(this, null);
    __classPrivateFieldSet7(this, _EffectChain_glCtx, glCtx, "f");
    __classPrivateFieldSet7(this, _EffectChain_quad, quad, "f");
    __classPrivateFieldSet7(this, _EffectChain_pixelRatio, pixelRatio, "f");
    __classPrivateFieldSet7(this, _EffectChain_vfxProps, vfxProps, "f");
    __classPrivateFieldSet7(this, _EffectChain_programCache, programCache, "f");
    __classPrivateFieldSet7(this, _EffectChain_effects, effects, "f");
    __classPrivateFieldSet7(this, _EffectChain_capture, capture, "f");
    __classPrivateFieldSet7(this, _EffectChain_isPostEffect, isPostEffect, "f");
    __classPrivateFieldSet7(this, _EffectChain_hosts, effects.map(() => __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_newHost).call(this)), "f");
    if (effects.length === 0) {
      __classPrivateFieldSet7(this, _EffectChain_ownedPassthroughHost, __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_newHost).call(this), "f");
    }
    __classPrivateFieldSet7(this, _EffectChain_renderingIndices, __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_computeRenderingIndices).call(this), "f");
  }
  get effects() {
    return __classPrivateFieldGet7(this, _EffectChain_effects, "f");
  }
  get hosts() {
    return __classPrivateFieldGet7(this, _EffectChain_hosts, "f");
  }
  get renderingIndices() {
    return __classPrivateFieldGet7(this, _EffectChain_renderingIndices, "f");
  }
  /** Test-only accessor for per-stage layout data. @internal */
  get stages() {
    return __classPrivateFieldGet7(this, _EffectChain_stages, "f");
  }
  /**
   * Per-side pad in **device px** to grow the visibility hit-test
   * rect by, so glow / trail extending past the element rect keeps
   * the chain running while the padded region is on-screen. Reflects
   * the most recent rendered frame; empty / first-frame chains
   * return zero margins. Caller divides by `pixelRatio` to convert
   * to CSS px before passing to `growRect`.
   */
  get hitTestPadBuffer() {
    return __classPrivateFieldGet7(this, _EffectChain_lastHitTestPad, "f");
  }
  /**
   * Sequentially run each effect's `init`. On throw, dispose prior
   * effects in reverse order (the failing effect's own `dispose` is
   * NOT called) and rethrow.
   */
  async initAll() {
    for (let i = 0; i < __classPrivateFieldGet7(this, _EffectChain_effects, "f").length; i++) {
      const e = __classPrivateFieldGet7(this, _EffectChain_effects, "f")[i];
      const host = __classPrivateFieldGet7(this, _EffectChain_hosts, "f")[i];
      host.setPhase("init");
      try {
        if (e.init) {
          await e.init(host.ctx);
        }
      } catch (err) {
        console.error(`[VFX-JS] effect[${i}].init() failed:`, err);
        for (let j = i - 1; j >= 0; j--) {
          __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_safeDispose).call(this, j);
          __classPrivateFieldGet7(this, _EffectChain_hosts, "f")[j].dispose();
        }
        __classPrivateFieldGet7(this, _EffectChain_hosts, "f")[i].dispose();
        throw err;
      }
      host.setPhase("update");
    }
  }
  /** One frame. No-op when `!isVisible`. */
  run(input) {
    if (__classPrivateFieldGet7(this, _EffectChain_disposed, "f")) {
      return;
    }
    if (!input.isVisible) {
      return;
    }
    __classPrivateFieldSet7(this, _EffectChain_renderingIndices, __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_computeRenderingIndices).call(this), "f");
    const stageCount = __classPrivateFieldGet7(this, _EffectChain_renderingIndices, "f").length;
    for (const host of __classPrivateFieldGet7(this, _EffectChain_hosts, "f")) {
      host.setFrameState({
        time: input.time,
        deltaTime: input.deltaTime,
        mouse: input.mouse,
        mouseViewport: input.mouseViewport,
        intersection: input.intersection,
        enterTime: input.enterTime,
        leaveTime: input.leaveTime,
        uniforms: input.resolvedUniforms
      });
    }
    __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_resolveStages).call(this, input);
    for (let k = 0; k < __classPrivateFieldGet7(this, _EffectChain_hosts, "f").length; k++) {
      __classPrivateFieldGet7(this, _EffectChain_hosts, "f")[k].setFrameDims(__classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_hostFrameDims).call(this, k, input));
      __classPrivateFieldGet7(this, _EffectChain_hosts, "f")[k].setEffectDims(__classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_hostEffectDims).call(this, k, input));
    }
    for (let i = 0; i < __classPrivateFieldGet7(this, _EffectChain_effects, "f").length; i++) {
      const e = __classPrivateFieldGet7(this, _EffectChain_effects, "f")[i];
      if (!e.update) {
        continue;
      }
      const host = __classPrivateFieldGet7(this, _EffectChain_hosts, "f")[i];
      host.setPhase("update");
      try {
        e.update(host.ctx);
      } catch (err) {
        const key = `${i}:update`;
        if (!__classPrivateFieldGet7(this, _EffectChain_warnedEffects, "f").has(key)) {
          __classPrivateFieldGet7(this, _EffectChain_warnedEffects, "f").add(key);
          console.warn(`[VFX-JS] effect[${i}].update() threw; skipping this frame's update:`, err);
        }
      }
    }
    if (stageCount === 0) {
      const host = __classPrivateFieldGet7(this, _EffectChain_ownedPassthroughHost, "f") ?? __classPrivateFieldGet7(this, _EffectChain_hosts, "f")[0];
      host.passthroughCopy(__classPrivateFieldGet7(this, _EffectChain_capture, "f"), input.finalTarget, input.elementRectOnCanvasPx);
      return;
    }
    for (let k = 0; k < stageCount; k++) {
      const i = __classPrivateFieldGet7(this, _EffectChain_renderingIndices, "f")[k];
      const host = __classPrivateFieldGet7(this, _EffectChain_hosts, "f")[i];
      const effect = __classPrivateFieldGet7(this, _EffectChain_effects, "f")[i];
      if (!effect.render) {
        continue;
      }
      host.setPhase("render");
      host.tickAutoUpdates();
      const srcHandle = k === 0 ? __classPrivateFieldGet7(this, _EffectChain_capture, "f") : __classPrivateFieldGet7(this, _EffectChain_intermediates, "f")[k - 1].texHandle;
      host.setSrc(srcHandle);
      let outputHandle;
      if (k === stageCount - 1) {
        outputHandle = input.finalTarget;
      } else {
        outputHandle = __classPrivateFieldGet7(this, _EffectChain_intermediates, "f")[k].rtHandle;
        host.clearRt(outputHandle);
      }
      host.setOutput(outputHandle);
      try {
        effect.render(host.ctx);
      } catch (err) {
        const key = `${i}:render`;
        if (!__classPrivateFieldGet7(this, _EffectChain_warnedEffects, "f").has(key)) {
          __classPrivateFieldGet7(this, _EffectChain_warnedEffects, "f").add(key);
          console.warn(`[VFX-JS] effect[${i}].render() threw; falling back to passthrough:`, err);
        }
        const vp = __classPrivateFieldGet7(this, _EffectChain_stages, "f")[k].outputViewport;
        if (outputHandle === null) {
          host.passthroughCopy(srcHandle, null, vp);
        } else if (k === stageCount - 1) {
          host.passthroughCopy(srcHandle, outputHandle, vp);
        } else {
          host.passthroughCopy(srcHandle, outputHandle, {
            x: 0,
            y: 0,
            w: outputHandle.width,
            h: outputHandle.height
          });
        }
      }
      host.setPhase("update");
    }
  }
  dispose() {
    if (__classPrivateFieldGet7(this, _EffectChain_disposed, "f")) {
      return;
    }
    __classPrivateFieldSet7(this, _EffectChain_disposed, true, "f");
    for (let i = __classPrivateFieldGet7(this, _EffectChain_effects, "f").length - 1; i >= 0; i--) {
      __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_safeDispose).call(this, i);
      __classPrivateFieldGet7(this, _EffectChain_hosts, "f")[i].dispose();
    }
    if (__classPrivateFieldGet7(this, _EffectChain_ownedPassthroughHost, "f")) {
      __classPrivateFieldGet7(this, _EffectChain_ownedPassthroughHost, "f").dispose();
      __classPrivateFieldSet7(this, _EffectChain_ownedPassthroughHost, null, "f");
    }
    for (const im of __classPrivateFieldGet7(this, _EffectChain_intermediates, "f")) {
      im.fb.dispose();
    }
    __classPrivateFieldSet7(this, _EffectChain_intermediates, [], "f");
    __classPrivateFieldSet7(this, _EffectChain_stages, [], "f");
  }
  /**
   * Replace the chain's effects with a new array, preserving hosts /
   * init state for effects whose reference is unchanged. Reordering
   * the same set of effects calls no `init` / `dispose`. Newly added
   * effects get a fresh host and `init`; removed effects' `dispose`
   * runs and their host is destroyed. Intermediate RTs are torn down
   * and lazily rebuilt on the next frame (sizes follow the new chain).
   *
   * On `init` failure of a newly-added effect, the freshly-created
   * hosts are rolled back and the existing chain is left intact.
   */
  async replaceEffects(newEffects) {
    if (__classPrivateFieldGet7(this, _EffectChain_disposed, "f")) {
      throw new Error("[VFX-JS] replaceEffects on disposed chain");
    }
    const oldEffects = __classPrivateFieldGet7(this, _EffectChain_effects, "f");
    const oldHosts = __classPrivateFieldGet7(this, _EffectChain_hosts, "f");
    const reusedHostByEffect = /* @__PURE__ */ new Map();
    for (let i = 0; i < oldEffects.length; i++) {
      reusedHostByEffect.set(oldEffects[i], oldHosts[i]);
    }
    const nextHosts = new Array(newEffects.length);
    const newlyCreated = [];
    for (let i = 0; i < newEffects.length; i++) {
      const e = newEffects[i];
      const reused = reusedHostByEffect.get(e);
      if (reused) {
        nextHosts[i] = reused;
        reusedHostByEffect.delete(e);
      } else {
        const host = __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_newHost).call(this);
        nextHosts[i] = host;
        newlyCreated.push({ host, effect: e });
      }
    }
    for (let i = 0; i < newlyCreated.length; i++) {
      const { host, effect } = newlyCreated[i];
      host.setPhase("init");
      try {
        if (effect.init) {
          await effect.init(host.ctx);
        }
        host.setPhase("update");
      } catch (err) {
        console.error("[VFX-JS] replaceEffects: new effect init() failed:", err);
        for (let j = i - 1; j >= 0; j--) {
          const prior = newlyCreated[j];
          if (prior.effect.dispose) {
            try {
              prior.effect.dispose();
            } catch (e2) {
              console.error("[VFX-JS] dispose during init rollback threw:", e2);
            }
          }
          prior.host.dispose();
        }
        host.dispose();
        throw err;
      }
    }
    for (const [effect, host] of reusedHostByEffect) {
      if (effect.dispose) {
        try {
          effect.dispose();
        } catch (err) {
          console.error("[VFX-JS] effect.dispose() threw during replaceEffects:", err);
        }
      }
      host.dispose();
    }
    for (const im of __classPrivateFieldGet7(this, _EffectChain_intermediates, "f")) {
      im.fb.dispose();
    }
    __classPrivateFieldSet7(this, _EffectChain_intermediates, [], "f");
    __classPrivateFieldSet7(this, _EffectChain_stages, [], "f");
    if (newEffects.length === 0 && !__classPrivateFieldGet7(this, _EffectChain_ownedPassthroughHost, "f")) {
      __classPrivateFieldSet7(this, _EffectChain_ownedPassthroughHost, __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_newHost).call(this), "f");
    } else if (newEffects.length > 0 && __classPrivateFieldGet7(this, _EffectChain_ownedPassthroughHost, "f")) {
      __classPrivateFieldGet7(this, _EffectChain_ownedPassthroughHost, "f").dispose();
      __classPrivateFieldSet7(this, _EffectChain_ownedPassthroughHost, null, "f");
    }
    __classPrivateFieldSet7(this, _EffectChain_effects, newEffects, "f");
    __classPrivateFieldSet7(this, _EffectChain_hosts, nextHosts, "f");
    __classPrivateFieldSet7(this, _EffectChain_renderingIndices, __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_computeRenderingIndices).call(this), "f");
    __classPrivateFieldGet7(this, _EffectChain_warnedEffects, "f").clear();
  }
};
_EffectChain_glCtx = /* @__PURE__ */ new WeakMap(), _EffectChain_quad = /* @__PURE__ */ new WeakMap(), _EffectChain_pixelRatio = /* @__PURE__ */ new WeakMap(), _EffectChain_vfxProps = /* @__PURE__ */ new WeakMap(), _EffectChain_programCache = /* @__PURE__ */ new WeakMap(), _EffectChain_effects = /* @__PURE__ */ new WeakMap(), _EffectChain_hosts = /* @__PURE__ */ new WeakMap(), _EffectChain_renderingIndices = /* @__PURE__ */ new WeakMap(), _EffectChain_intermediates = /* @__PURE__ */ new WeakMap(), _EffectChain_stages = /* @__PURE__ */ new WeakMap(), _EffectChain_capture = /* @__PURE__ */ new WeakMap(), _EffectChain_warnedEffects = /* @__PURE__ */ new WeakMap(), _EffectChain_disposed = /* @__PURE__ */ new WeakMap(), _EffectChain_isPostEffect = /* @__PURE__ */ new WeakMap(), _EffectChain_lastHitTestPad = /* @__PURE__ */ new WeakMap(), _EffectChain_ownedPassthroughHost = /* @__PURE__ */ new WeakMap(), _EffectChain_instances = /* @__PURE__ */ new WeakSet(), _EffectChain_computeRenderingIndices = function _EffectChain_computeRenderingIndices2() {
  return __classPrivateFieldGet7(this, _EffectChain_effects, "f").map((e, i) => typeof e.render === "function" && e.enabled !== false ? i : -1).filter((i) => i >= 0);
}, _EffectChain_newHost = function _EffectChain_newHost2() {
  return new EffectHost(__classPrivateFieldGet7(this, _EffectChain_glCtx, "f"), __classPrivateFieldGet7(this, _EffectChain_quad, "f"), __classPrivateFieldGet7(this, _EffectChain_pixelRatio, "f"), __classPrivateFieldGet7(this, _EffectChain_capture, "f"), __classPrivateFieldGet7(this, _EffectChain_vfxProps, "f"), __classPrivateFieldGet7(this, _EffectChain_programCache, "f"));
}, _EffectChain_safeDispose = function _EffectChain_safeDispose2(i) {
  const e = __classPrivateFieldGet7(this, _EffectChain_effects, "f")[i];
  if (!e.dispose) {
    return;
  }
  try {
    e.dispose();
  } catch (err) {
    console.error(`[VFX-JS] effect[${i}].dispose() threw:`, err);
  }
}, _EffectChain_resolveStages = function _EffectChain_resolveStages2(input) {
  const stageCount = __classPrivateFieldGet7(this, _EffectChain_renderingIndices, "f").length;
  __classPrivateFieldSet7(this, _EffectChain_stages, new Array(stageCount), "f");
  if (stageCount === 0) {
    return;
  }
  const elementPixel = __classPrivateFieldGet7(this, _EffectChain_isPostEffect, "f") ? input.canvasBufferSize : input.elementBufferSize;
  const contentRect = [
    0,
    0,
    elementPixel[0],
    elementPixel[1]
  ];
  const canvasRect = __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_canvasRectInElementLocal).call(this, input);
  let srcRect = contentRect;
  for (let k = 0; k < stageCount; k++) {
    const i = __classPrivateFieldGet7(this, _EffectChain_renderingIndices, "f")[k];
    const effect = __classPrivateFieldGet7(this, _EffectChain_effects, "f")[i];
    const isLast = k === stageCount - 1;
    const resolved = __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_callOutputRect).call(this, effect, srcRect, contentRect, canvasRect, input);
    const dstRect = resolved ?? srcRect;
    const dstBufferSize = [dstRect[2], dstRect[3]];
    const contentRectUv = rectInRect(contentRect, dstRect);
    const outputViewport = isLast ? {
      x: input.elementRectOnCanvasPx.x + dstRect[0],
      y: input.elementRectOnCanvasPx.y + dstRect[1],
      w: dstBufferSize[0],
      h: dstBufferSize[1]
    } : { x: 0, y: 0, w: dstBufferSize[0], h: dstBufferSize[1] };
    __classPrivateFieldGet7(this, _EffectChain_stages, "f")[k] = {
      dstRect,
      dstBufferSize,
      contentRectUv,
      outputViewport
    };
    if (!isLast) {
      __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_ensureIntermediate).call(this, k, dstBufferSize);
    }
    srcRect = dstRect;
  }
  const [lx, ly, lw, lh] = __classPrivateFieldGet7(this, _EffectChain_stages, "f")[stageCount - 1].dstRect;
  __classPrivateFieldSet7(this, _EffectChain_lastHitTestPad, createMargin({
    top: Math.max(0, ly + lh - elementPixel[1]),
    right: Math.max(0, lx + lw - elementPixel[0]),
    bottom: Math.max(0, -ly),
    left: Math.max(0, -lx)
  }), "f");
}, _EffectChain_callOutputRect = function _EffectChain_callOutputRect2(effect, srcRect, contentRect, canvasRect, input) {
  if (!effect.outputRect) {
    return void 0;
  }
  return effect.outputRect(__classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_buildDims).call(this, input, contentRect, srcRect, canvasRect));
}, _EffectChain_buildDims = function _EffectChain_buildDims2(input, contentRect, srcRect, canvasRect) {
  const pixelRatio = input.canvasBufferSize[0] / input.canvasSize[0] || 1;
  return {
    element: __classPrivateFieldGet7(this, _EffectChain_isPostEffect, "f") ? input.canvasSize : input.elementSize,
    elementPixel: __classPrivateFieldGet7(this, _EffectChain_isPostEffect, "f") ? input.canvasBufferSize : input.elementBufferSize,
    canvas: input.canvasSize,
    canvasPixel: input.canvasBufferSize,
    pixelRatio,
    contentRect,
    srcRect,
    canvasRect
  };
}, _EffectChain_hostEffectDims = function _EffectChain_hostEffectDims2(k, input) {
  const elementPixel = __classPrivateFieldGet7(this, _EffectChain_isPostEffect, "f") ? input.canvasBufferSize : input.elementBufferSize;
  const contentRect = [
    0,
    0,
    elementPixel[0],
    elementPixel[1]
  ];
  const canvasRect = __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_canvasRectInElementLocal).call(this, input);
  const renderPos = __classPrivateFieldGet7(this, _EffectChain_renderingIndices, "f").indexOf(k);
  const srcRect = renderPos <= 0 ? contentRect : __classPrivateFieldGet7(this, _EffectChain_stages, "f")[renderPos - 1].dstRect;
  return __classPrivateFieldGet7(this, _EffectChain_instances, "m", _EffectChain_buildDims).call(this, input, contentRect, srcRect, canvasRect);
}, _EffectChain_ensureIntermediate = function _EffectChain_ensureIntermediate2(k, bufferSize) {
  const current = __classPrivateFieldGet7(this, _EffectChain_intermediates, "f")[k];
  if (current && current.fb.width === bufferSize[0] && current.fb.height === bufferSize[1]) {
    return;
  }
  if (current) {
    current.fb.dispose();
  }
  const fb = new Framebuffer(__classPrivateFieldGet7(this, _EffectChain_glCtx, "f"), bufferSize[0], bufferSize[1]);
  const rtHandle = makeEffectRenderTargetFromFb(fb);
  const texHandle = makeEffectTexture(() => fb.texture, () => fb.width, () => fb.height);
  __classPrivateFieldGet7(this, _EffectChain_intermediates, "f")[k] = {
    fb,
    rtHandle,
    texHandle,
    bufferSize
  };
}, _EffectChain_canvasRectInElementLocal = function _EffectChain_canvasRectInElementLocal2(input) {
  const [cw, ch] = input.canvasBufferSize;
  if (__classPrivateFieldGet7(this, _EffectChain_isPostEffect, "f")) {
    return [0, 0, cw, ch];
  }
  const { x, y } = input.elementRectOnCanvasPx;
  return [-x, -y, cw, ch];
}, _EffectChain_hostFrameDims = function _EffectChain_hostFrameDims2(k, input) {
  const renderPos = __classPrivateFieldGet7(this, _EffectChain_renderingIndices, "f").indexOf(k);
  let outputW;
  let outputH;
  let outputViewport;
  let contentRectUv;
  let srcRectUv;
  if (renderPos < 0) {
    outputW = input.elementBufferSize[0];
    outputH = input.elementBufferSize[1];
    outputViewport = { x: 0, y: 0, w: outputW, h: outputH };
    contentRectUv = [0, 0, 1, 1];
    srcRectUv = [0, 0, 1, 1];
  } else {
    const stage = __classPrivateFieldGet7(this, _EffectChain_stages, "f")[renderPos];
    outputW = stage.dstBufferSize[0];
    outputH = stage.dstBufferSize[1];
    outputViewport = stage.outputViewport;
    contentRectUv = stage.contentRectUv;
    srcRectUv = renderPos === 0 ? [0, 0, 1, 1] : __classPrivateFieldGet7(this, _EffectChain_stages, "f")[renderPos - 1].contentRectUv;
  }
  return {
    outputBufferW: outputW,
    outputBufferH: outputH,
    canvasBufferSize: input.canvasBufferSize,
    outputViewport,
    elementBufferW: input.elementBufferSize[0],
    elementBufferH: input.elementBufferSize[1],
    contentRectUv,
    srcRectUv
  };
};

// bench/node_modules/@vfx-js/core/lib/esm/gifuct-js/bytestream.js
function ByteStream(data) {
  this.data = data;
  this.pos = 0;
}
ByteStream.prototype.readByte = function() {
  return this.data[this.pos++];
};
ByteStream.prototype.peekByte = function() {
  return this.data[this.pos];
};
ByteStream.prototype.readBytes = function(n) {
  return this.data.subarray(this.pos, this.pos += n);
};
ByteStream.prototype.peekBytes = function(n) {
  return this.data.subarray(this.pos, this.pos + n);
};
ByteStream.prototype.readString = function(len) {
  var str = "";
  for (var i = 0; i < len; i++) {
    str += String.fromCharCode(this.readByte());
  }
  return str;
};
ByteStream.prototype.readBitArray = function() {
  var arr = [];
  var bite = this.readByte();
  for (var i = 7; i >= 0; i--) {
    arr.push(!!(bite & 1 << i));
  }
  return arr;
};
ByteStream.prototype.readUnsigned = function(littleEndian) {
  var a = this.readBytes(2);
  if (littleEndian) {
    return (a[1] << 8) + a[0];
  } else {
    return (a[0] << 8) + a[1];
  }
};
var bytestream_default = ByteStream;

// bench/node_modules/@vfx-js/core/lib/esm/gifuct-js/dataparser.js
function DataParser(data) {
  this.stream = new bytestream_default(data);
  this.output = {};
}
DataParser.prototype.parse = function(schema) {
  this.parseParts(this.output, schema);
  return this.output;
};
DataParser.prototype.parseParts = function(obj, schema) {
  for (var i = 0; i < schema.length; i++) {
    var part = schema[i];
    this.parsePart(obj, part);
  }
};
DataParser.prototype.parsePart = function(obj, part) {
  var name = part.label;
  var value;
  if (part.requires && !part.requires(this.stream, this.output, obj)) {
    return;
  }
  if (part.loop) {
    var items = [];
    while (part.loop(this.stream)) {
      var item = {};
      this.parseParts(item, part.parts);
      items.push(item);
    }
    obj[name] = items;
  } else if (part.parts) {
    value = {};
    this.parseParts(value, part.parts);
    obj[name] = value;
  } else if (part.parser) {
    value = part.parser(this.stream, this.output, obj);
    if (!part.skip) {
      obj[name] = value;
    }
  } else if (part.bits) {
    obj[name] = this.parseBits(part.bits);
  }
};
function bitsToNum(bitArray) {
  return bitArray.reduce(function(s, n) {
    return s * 2 + n;
  }, 0);
}
DataParser.prototype.parseBits = function(details) {
  var out = {};
  var bits = this.stream.readBitArray();
  for (var key in details) {
    var item = details[key];
    if (item.length) {
      out[key] = bitsToNum(bits.slice(item.index, item.index + item.length));
    } else {
      out[key] = bits[item.index];
    }
  }
  return out;
};
var dataparser_default = DataParser;

// bench/node_modules/@vfx-js/core/lib/esm/gifuct-js/parsers.js
var Parsers = {
  // read a byte
  readByte: function() {
    return function(stream) {
      return stream.readByte();
    };
  },
  // read an array of bytes
  readBytes: function(length) {
    return function(stream) {
      return stream.readBytes(length);
    };
  },
  // read a string from bytes
  readString: function(length) {
    return function(stream) {
      return stream.readString(length);
    };
  },
  // read an unsigned int (with endian)
  readUnsigned: function(littleEndian) {
    return function(stream) {
      return stream.readUnsigned(littleEndian);
    };
  },
  // read an array of byte sets
  readArray: function(size, countFunc) {
    return function(stream, obj, parent) {
      var count = countFunc(stream, obj, parent);
      var arr = new Array(count);
      for (var i = 0; i < count; i++) {
        arr[i] = stream.readBytes(size);
      }
      return arr;
    };
  }
};
var parsers_default = Parsers;

// bench/node_modules/@vfx-js/core/lib/esm/gifuct-js/schema.js
var subBlocks = {
  label: "blocks",
  parser: function(stream) {
    var views = [];
    var total = 0;
    var terminator = 0;
    for (var size = stream.readByte(); size !== terminator; size = stream.readByte()) {
      views.push(stream.readBytes(size));
      total += size;
    }
    var out = new Uint8Array(total);
    total = 0;
    for (var i = 0; i < views.length; i++) {
      out.set(views[i], total);
      total += views[i].length;
    }
    return out;
  }
};
var gce = {
  label: "gce",
  requires: function(stream) {
    var codes = stream.peekBytes(2);
    return codes[0] === 33 && codes[1] === 249;
  },
  parts: [
    { label: "codes", parser: parsers_default.readBytes(2), skip: true },
    { label: "byteSize", parser: parsers_default.readByte() },
    {
      label: "extras",
      bits: {
        future: { index: 0, length: 3 },
        disposal: { index: 3, length: 3 },
        userInput: { index: 6 },
        transparentColorGiven: { index: 7 }
      }
    },
    { label: "delay", parser: parsers_default.readUnsigned(true) },
    { label: "transparentColorIndex", parser: parsers_default.readByte() },
    { label: "terminator", parser: parsers_default.readByte(), skip: true }
  ]
};
var image = {
  label: "image",
  requires: function(stream) {
    var code = stream.peekByte();
    return code === 44;
  },
  parts: [
    { label: "code", parser: parsers_default.readByte(), skip: true },
    {
      label: "descriptor",
      // image descriptor
      parts: [
        { label: "left", parser: parsers_default.readUnsigned(true) },
        { label: "top", parser: parsers_default.readUnsigned(true) },
        { label: "width", parser: parsers_default.readUnsigned(true) },
        { label: "height", parser: parsers_default.readUnsigned(true) },
        {
          label: "lct",
          bits: {
            exists: { index: 0 },
            interlaced: { index: 1 },
            sort: { index: 2 },
            future: { index: 3, length: 2 },
            size: { index: 5, length: 3 }
          }
        }
      ]
    },
    {
      label: "lct",
      // optional local color table
      requires: function(stream, obj, parent) {
        return parent.descriptor.lct.exists;
      },
      parser: parsers_default.readArray(3, function(stream, obj, parent) {
        return Math.pow(2, parent.descriptor.lct.size + 1);
      })
    },
    {
      label: "data",
      // the image data blocks
      parts: [
        { label: "minCodeSize", parser: parsers_default.readByte() },
        subBlocks
      ]
    }
  ]
};
var text = {
  label: "text",
  requires: function(stream) {
    var codes = stream.peekBytes(2);
    return codes[0] === 33 && codes[1] === 1;
  },
  parts: [
    { label: "codes", parser: parsers_default.readBytes(2), skip: true },
    { label: "blockSize", parser: parsers_default.readByte() },
    {
      label: "preData",
      parser: function(stream, obj, parent) {
        return stream.readBytes(parent.text.blockSize);
      }
    },
    subBlocks
  ]
};
var application = {
  label: "application",
  requires: function(stream, obj, parent) {
    var codes = stream.peekBytes(2);
    return codes[0] === 33 && codes[1] === 255;
  },
  parts: [
    { label: "codes", parser: parsers_default.readBytes(2), skip: true },
    { label: "blockSize", parser: parsers_default.readByte() },
    {
      label: "id",
      parser: function(stream, obj, parent) {
        return stream.readString(parent.blockSize);
      }
    },
    subBlocks
  ]
};
var comment = {
  label: "comment",
  requires: function(stream, obj, parent) {
    var codes = stream.peekBytes(2);
    return codes[0] === 33 && codes[1] === 254;
  },
  parts: [
    { label: "codes", parser: parsers_default.readBytes(2), skip: true },
    subBlocks
  ]
};
var frames = {
  label: "frames",
  parts: [gce, application, comment, image, text],
  loop: function(stream) {
    var nextCode = stream.peekByte();
    return nextCode === 33 || nextCode === 44;
  }
};
var schemaGIF = [
  {
    label: "header",
    // gif header
    parts: [
      { label: "signature", parser: parsers_default.readString(3) },
      { label: "version", parser: parsers_default.readString(3) }
    ]
  },
  {
    label: "lsd",
    // local screen descriptor
    parts: [
      { label: "width", parser: parsers_default.readUnsigned(true) },
      { label: "height", parser: parsers_default.readUnsigned(true) },
      {
        label: "gct",
        bits: {
          exists: { index: 0 },
          resolution: { index: 1, length: 3 },
          sort: { index: 4 },
          size: { index: 5, length: 3 }
        }
      },
      { label: "backgroundColorIndex", parser: parsers_default.readByte() },
      { label: "pixelAspectRatio", parser: parsers_default.readByte() }
    ]
  },
  {
    label: "gct",
    // global color table
    requires: function(stream, obj) {
      return obj.lsd.gct.exists;
    },
    parser: parsers_default.readArray(3, function(stream, obj) {
      return Math.pow(2, obj.lsd.gct.size + 1);
    })
  },
  frames
  // content frames
];
var schema_default = schemaGIF;

// bench/node_modules/@vfx-js/core/lib/esm/gifuct-js/gif.js
function GIF(arrayBuffer) {
  var byteData = new Uint8Array(arrayBuffer);
  var parser = new dataparser_default(byteData);
  this.raw = parser.parse(schema_default);
  this.raw.hasImages = false;
  for (var f = 0; f < this.raw.frames.length; f++) {
    if (this.raw.frames[f].image) {
      this.raw.hasImages = true;
      break;
    }
  }
}
GIF.prototype.decompressFrame = function(index, buildPatch) {
  if (index >= this.raw.frames.length) {
    return null;
  }
  var frame = this.raw.frames[index];
  if (frame.image) {
    var totalPixels = frame.image.descriptor.width * frame.image.descriptor.height;
    var pixels = lzw(frame.image.data.minCodeSize, frame.image.data.blocks, totalPixels);
    if (frame.image.descriptor.lct.interlaced) {
      pixels = deinterlace(pixels, frame.image.descriptor.width);
    }
    var image2 = {
      pixels,
      dims: {
        top: frame.image.descriptor.top,
        left: frame.image.descriptor.left,
        width: frame.image.descriptor.width,
        height: frame.image.descriptor.height
      }
    };
    if (frame.image.descriptor.lct && frame.image.descriptor.lct.exists) {
      image2.colorTable = frame.image.lct;
    } else {
      image2.colorTable = this.raw.gct;
    }
    if (frame.gce) {
      image2.delay = (frame.gce.delay || 10) * 10;
      image2.disposalType = frame.gce.extras.disposal;
      if (frame.gce.extras.transparentColorGiven) {
        image2.transparentIndex = frame.gce.transparentColorIndex;
      }
    }
    if (buildPatch) {
      image2.patch = generatePatch(image2);
    }
    return image2;
  }
  return null;
  function lzw(minCodeSize, data, pixelCount) {
    var MAX_STACK_SIZE = 4096;
    var nullCode = -1;
    var npix = pixelCount;
    var available, clear, code_mask, code_size, count, end_of_information, in_code, old_code, bits, code, i, datum, data_size, first, top, bi, pi;
    var dstPixels = new Array(pixelCount);
    var prefix = new Array(MAX_STACK_SIZE);
    var suffix = new Array(MAX_STACK_SIZE);
    var pixelStack = new Array(MAX_STACK_SIZE + 1);
    data_size = minCodeSize;
    clear = 1 << data_size;
    end_of_information = clear + 1;
    available = clear + 2;
    old_code = nullCode;
    code_size = data_size + 1;
    code_mask = (1 << code_size) - 1;
    for (code = 0; code < clear; code++) {
      prefix[code] = 0;
      suffix[code] = code;
    }
    datum = bits = count = first = top = pi = bi = 0;
    for (i = 0; i < npix; ) {
      if (top === 0) {
        if (bits < code_size) {
          datum += data[bi] << bits;
          bits += 8;
          bi++;
          continue;
        }
        code = datum & code_mask;
        datum >>= code_size;
        bits -= code_size;
        if (code > available || code == end_of_information) {
          break;
        }
        if (code == clear) {
          code_size = data_size + 1;
          code_mask = (1 << code_size) - 1;
          available = clear + 2;
          old_code = nullCode;
          continue;
        }
        if (old_code == nullCode) {
          pixelStack[top++] = suffix[code];
          old_code = code;
          first = code;
          continue;
        }
        in_code = code;
        if (code == available) {
          pixelStack[top++] = first;
          code = old_code;
        }
        while (code > clear) {
          pixelStack[top++] = suffix[code];
          code = prefix[code];
        }
        first = suffix[code] & 255;
        pixelStack[top++] = first;
        if (available < MAX_STACK_SIZE) {
          prefix[available] = old_code;
          suffix[available] = first;
          available++;
          if ((available & code_mask) === 0 && available < MAX_STACK_SIZE) {
            code_size++;
            code_mask += available;
          }
        }
        old_code = in_code;
      }
      top--;
      dstPixels[pi++] = pixelStack[top];
      i++;
    }
    for (i = pi; i < npix; i++) {
      dstPixels[i] = 0;
    }
    return dstPixels;
  }
  function deinterlace(pixels2, width) {
    var newPixels = new Array(pixels2.length);
    var rows = pixels2.length / width;
    var cpRow = function(toRow2, fromRow2) {
      var fromPixels = pixels2.slice(fromRow2 * width, (fromRow2 + 1) * width);
      newPixels.splice.apply(newPixels, [toRow2 * width, width].concat(fromPixels));
    };
    var offsets = [0, 4, 2, 1];
    var steps = [8, 8, 4, 2];
    var fromRow = 0;
    for (var pass = 0; pass < 4; pass++) {
      for (var toRow = offsets[pass]; toRow < rows; toRow += steps[pass]) {
        cpRow(toRow, fromRow);
        fromRow++;
      }
    }
    return newPixels;
  }
  function generatePatch(image3) {
    var totalPixels2 = image3.pixels.length;
    var patchData = new Uint8ClampedArray(totalPixels2 * 4);
    for (var i = 0; i < totalPixels2; i++) {
      var pos = i * 4;
      var colorIndex = image3.pixels[i];
      var color = image3.colorTable[colorIndex];
      patchData[pos] = color[0];
      patchData[pos + 1] = color[1];
      patchData[pos + 2] = color[2];
      patchData[pos + 3] = colorIndex !== image3.transparentIndex ? 255 : 0;
    }
    return patchData;
  }
};
GIF.prototype.decompressFrames = function(buildPatch, startFrame, endFrame) {
  if (startFrame === void 0) {
    startFrame = 0;
  }
  if (endFrame === void 0) {
    endFrame = this.raw.frames.length;
  } else {
    endFrame = Math.min(endFrame, this.raw.frames.length);
  }
  var frames2 = [];
  for (var i = startFrame; i < endFrame; i++) {
    var frame = this.raw.frames[i];
    if (frame.image) {
      frames2.push(this.decompressFrame(i, buildPatch));
    }
  }
  return frames2;
};
var gif_default = GIF;

// bench/node_modules/@vfx-js/core/lib/esm/gifuct-js/index.js
var gifuct_js_default = gif_default;

// bench/node_modules/@vfx-js/core/lib/esm/gif.js
var GIFData = class _GIFData {
  static async create(src, pixelRatio) {
    const gif = await fetch(src).then((resp) => resp.arrayBuffer()).then((buff) => new gifuct_js_default(buff));
    const frames2 = gif.decompressFrames(true, void 0, void 0);
    const { width, height } = gif.raw.lsd;
    return new _GIFData(frames2, width, height, pixelRatio);
  }
  constructor(frames2, width, height, pixelRatio) {
    this.frames = [];
    this.index = 0;
    this.playTime = 0;
    this.frames = frames2;
    this.canvas = document.createElement("canvas");
    this.ctx = this.canvas.getContext("2d");
    this.pixelRatio = pixelRatio;
    this.canvas.width = width;
    this.canvas.height = height;
    this.startTime = Date.now();
  }
  getCanvas() {
    return this.canvas;
  }
  update() {
    const now = Date.now();
    const elapsedTime = now - this.startTime;
    while (this.playTime < elapsedTime) {
      const f = this.frames[this.index % this.frames.length];
      this.playTime += f.delay;
      this.index++;
    }
    const frame = this.frames[this.index % this.frames.length];
    const image2 = new ImageData(frame.patch, frame.dims.width, frame.dims.height);
    this.ctx.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.ctx.putImageData(image2, frame.dims.left, frame.dims.top);
  }
};

// bench/node_modules/@vfx-js/core/lib/esm/gl/context.js
var __classPrivateFieldGet8 = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var _GLContext_resources;
var _GLContext_onLost;
var _GLContext_onRestored;
var _GLContext_handleLost;
var _GLContext_handleRestored;
var GLContext = class {
  constructor(canvas) {
    this.isContextLost = false;
    _GLContext_resources.set(this, /* @__PURE__ */ new Set());
    _GLContext_onLost.set(this, /* @__PURE__ */ new Set());
    _GLContext_onRestored.set(this, /* @__PURE__ */ new Set());
    _GLContext_handleLost.set(this, (event) => {
      event.preventDefault();
      this.isContextLost = true;
      for (const cb of __classPrivateFieldGet8(this, _GLContext_onLost, "f")) {
        cb();
      }
    });
    _GLContext_handleRestored.set(this, () => {
      this.isContextLost = false;
      const gl2 = this.gl;
      gl2.getExtension("EXT_color_buffer_float");
      gl2.getExtension("EXT_color_buffer_half_float");
      for (const r of __classPrivateFieldGet8(this, _GLContext_resources, "f")) {
        r.restore();
      }
      for (const cb of __classPrivateFieldGet8(this, _GLContext_onRestored, "f")) {
        cb();
      }
    });
    const gl = canvas.getContext("webgl2", {
      alpha: true,
      premultipliedAlpha: true,
      antialias: false,
      depth: false,
      stencil: false,
      preserveDrawingBuffer: false
    });
    if (!gl) {
      throw new Error("[VFX-JS] WebGL2 is not available.");
    }
    this.gl = gl;
    this.canvas = canvas;
    gl.getExtension("EXT_color_buffer_float");
    gl.getExtension("EXT_color_buffer_half_float");
    this.floatLinearFilter = !!gl.getExtension("OES_texture_float_linear");
    this.maxTextureSize = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    canvas.addEventListener("webglcontextlost", __classPrivateFieldGet8(this, _GLContext_handleLost, "f"), false);
    canvas.addEventListener("webglcontextrestored", __classPrivateFieldGet8(this, _GLContext_handleRestored, "f"), false);
  }
  setSize(width, height, pixelRatio) {
    const w = Math.floor(width * pixelRatio);
    const h = Math.floor(height * pixelRatio);
    if (this.canvas.width !== w || this.canvas.height !== h) {
      this.canvas.width = w;
      this.canvas.height = h;
    }
  }
  addResource(r) {
    __classPrivateFieldGet8(this, _GLContext_resources, "f").add(r);
  }
  removeResource(r) {
    __classPrivateFieldGet8(this, _GLContext_resources, "f").delete(r);
  }
  /** Subscribe to context-lost events. Returns an unsubscribe function. */
  onContextLost(cb) {
    __classPrivateFieldGet8(this, _GLContext_onLost, "f").add(cb);
    return () => __classPrivateFieldGet8(this, _GLContext_onLost, "f").delete(cb);
  }
  /** Subscribe to context-restored events. Returns an unsubscribe function. */
  onContextRestored(cb) {
    __classPrivateFieldGet8(this, _GLContext_onRestored, "f").add(cb);
    return () => __classPrivateFieldGet8(this, _GLContext_onRestored, "f").delete(cb);
  }
};
_GLContext_resources = /* @__PURE__ */ new WeakMap(), _GLContext_onLost = /* @__PURE__ */ new WeakMap(), _GLContext_onRestored = /* @__PURE__ */ new WeakMap(), _GLContext_handleLost = /* @__PURE__ */ new WeakMap(), _GLContext_handleRestored = /* @__PURE__ */ new WeakMap();

// bench/node_modules/@vfx-js/core/lib/esm/gl/quad.js
var __classPrivateFieldSet8 = function(receiver, state, value, kind, f) {
  if (kind === "m") throw new TypeError("Private method is not writable");
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
  return kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value), value;
};
var __classPrivateFieldGet9 = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var _Quad_instances;
var _Quad_ctx;
var _Quad_buffer;
var _Quad_allocate;
var Quad = class {
  constructor(ctx) {
    _Quad_instances.add(this);
    _Quad_ctx.set(this, void 0);
    _Quad_buffer.set(this, void 0);
    __classPrivateFieldSet8(this, _Quad_ctx, ctx, "f");
    this.gl = ctx.gl;
    __classPrivateFieldGet9(this, _Quad_instances, "m", _Quad_allocate).call(this);
    ctx.addResource(this);
  }
  restore() {
    __classPrivateFieldGet9(this, _Quad_instances, "m", _Quad_allocate).call(this);
  }
  draw() {
    const gl = this.gl;
    gl.bindVertexArray(this.vao);
    gl.drawArrays(gl.TRIANGLES, 0, 6);
  }
  dispose() {
    __classPrivateFieldGet9(this, _Quad_ctx, "f").removeResource(this);
    this.gl.deleteVertexArray(this.vao);
    this.gl.deleteBuffer(__classPrivateFieldGet9(this, _Quad_buffer, "f"));
  }
};
_Quad_ctx = /* @__PURE__ */ new WeakMap(), _Quad_buffer = /* @__PURE__ */ new WeakMap(), _Quad_instances = /* @__PURE__ */ new WeakSet(), _Quad_allocate = function _Quad_allocate2() {
  const gl = this.gl;
  const vao = gl.createVertexArray();
  const buffer = gl.createBuffer();
  if (!vao || !buffer) {
    throw new Error("[VFX-JS] Failed to create quad VAO");
  }
  this.vao = vao;
  __classPrivateFieldSet8(this, _Quad_buffer, buffer, "f");
  const verts = new Float32Array([
    -1,
    -1,
    0,
    1,
    -1,
    0,
    -1,
    1,
    0,
    -1,
    1,
    0,
    1,
    -1,
    0,
    1,
    1,
    0
  ]);
  gl.bindVertexArray(vao);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, verts, gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  gl.bindVertexArray(null);
  gl.bindBuffer(gl.ARRAY_BUFFER, null);
};

// bench/node_modules/@vfx-js/core/lib/esm/render-target.js
function createRenderTarget(ctx, width, height, opts = {}) {
  return new Framebuffer(ctx, width, height, { float: opts.float ?? false });
}
function createPassMaterial(ctx, opts) {
  const renderingToBuffer = opts.renderingToBuffer ?? false;
  let blend;
  if (renderingToBuffer) {
    blend = "none";
  } else if (opts.premultipliedAlpha) {
    blend = "premultiplied";
  } else {
    blend = "normal";
  }
  const glslVersion = opts.glslVersion ?? detectGlslVersion(opts.fragmentShader);
  const vertexShader = opts.vertexShader ?? (glslVersion === "100" ? DEFAULT_VERTEX_SHADER_100 : DEFAULT_VERTEX_SHADER);
  return new Pass(ctx, vertexShader, opts.fragmentShader, opts.uniforms, blend, glslVersion);
}

// bench/node_modules/@vfx-js/core/lib/esm/post-effect-pass.js
var __classPrivateFieldSet9 = function(receiver, state, value, kind, f) {
  if (kind === "m") throw new TypeError("Private method is not writable");
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
  return kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value), value;
};
var __classPrivateFieldGet10 = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var _PostEffectPass_uniforms;
var _PostEffectPass_uniformGenerators;
var _PostEffectPass_backbuffer;
var _PostEffectPass_persistent;
var _PostEffectPass_float;
var _PostEffectPass_size;
var PostEffectPass = class {
  constructor(ctx, fragmentShader, uniforms, persistent, float, size, hasBufferTarget, glslVersion) {
    _PostEffectPass_uniforms.set(this, void 0);
    _PostEffectPass_uniformGenerators.set(this, void 0);
    _PostEffectPass_backbuffer.set(this, void 0);
    _PostEffectPass_persistent.set(this, void 0);
    _PostEffectPass_float.set(this, void 0);
    _PostEffectPass_size.set(this, void 0);
    __classPrivateFieldSet9(this, _PostEffectPass_persistent, persistent ?? false, "f");
    __classPrivateFieldSet9(this, _PostEffectPass_float, float ?? false, "f");
    __classPrivateFieldSet9(this, _PostEffectPass_size, size, "f");
    __classPrivateFieldSet9(this, _PostEffectPass_uniformGenerators, {}, "f");
    __classPrivateFieldSet9(this, _PostEffectPass_uniforms, {
      src: { value: null },
      offset: { value: new Vec2() },
      resolution: { value: new Vec2() },
      viewport: { value: new Vec4() },
      time: { value: 0 },
      mouse: { value: new Vec2() },
      passIndex: { value: 0 }
    }, "f");
    if (uniforms) {
      for (const [key, value] of Object.entries(uniforms)) {
        if (typeof value === "function") {
          __classPrivateFieldGet10(this, _PostEffectPass_uniformGenerators, "f")[key] = value;
          __classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f")[key] = { value: value() };
        } else {
          __classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f")[key] = { value };
        }
      }
    }
    this.pass = createPassMaterial(ctx, {
      fragmentShader,
      uniforms: __classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f"),
      renderingToBuffer: hasBufferTarget ?? false,
      premultipliedAlpha: true,
      glslVersion
    });
  }
  get uniforms() {
    return __classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f");
  }
  setUniforms(tex, pixelRatio, xywh, time, mouseX, mouseY) {
    __classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f").src.value = tex;
    __classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f").resolution.value.set(xywh.w * pixelRatio, xywh.h * pixelRatio);
    __classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f").offset.value.set(xywh.x * pixelRatio, xywh.y * pixelRatio);
    __classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f").time.value = time;
    __classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f").mouse.value.set(mouseX * pixelRatio, mouseY * pixelRatio);
  }
  updateCustomUniforms(uniformGenerators) {
    for (const [key, generator] of Object.entries(__classPrivateFieldGet10(this, _PostEffectPass_uniformGenerators, "f"))) {
      if (__classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f")[key]) {
        __classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f")[key].value = generator();
      }
    }
    if (uniformGenerators) {
      for (const [key, generator] of Object.entries(uniformGenerators)) {
        if (__classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f")[key]) {
          __classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f")[key].value = generator();
        }
      }
    }
  }
  initializeBackbuffer(ctx, width, height, pixelRatio) {
    if (__classPrivateFieldGet10(this, _PostEffectPass_persistent, "f") && !__classPrivateFieldGet10(this, _PostEffectPass_backbuffer, "f")) {
      if (__classPrivateFieldGet10(this, _PostEffectPass_size, "f")) {
        __classPrivateFieldSet9(this, _PostEffectPass_backbuffer, new Backbuffer(ctx, __classPrivateFieldGet10(this, _PostEffectPass_size, "f")[0], __classPrivateFieldGet10(this, _PostEffectPass_size, "f")[1], 1, __classPrivateFieldGet10(this, _PostEffectPass_float, "f")), "f");
      } else {
        __classPrivateFieldSet9(this, _PostEffectPass_backbuffer, new Backbuffer(ctx, width, height, pixelRatio, __classPrivateFieldGet10(this, _PostEffectPass_float, "f")), "f");
      }
    }
  }
  resizeBackbuffer(width, height) {
    if (__classPrivateFieldGet10(this, _PostEffectPass_backbuffer, "f") && !__classPrivateFieldGet10(this, _PostEffectPass_size, "f")) {
      __classPrivateFieldGet10(this, _PostEffectPass_backbuffer, "f").resize(width, height);
    }
  }
  /**
   * Register a named buffer texture as a uniform (for auto-binding).
   * The texture value will be updated each frame by the render loop.
   */
  registerBufferUniform(name) {
    if (!__classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f")[name]) {
      __classPrivateFieldGet10(this, _PostEffectPass_uniforms, "f")[name] = { value: null };
    }
  }
  get backbuffer() {
    return __classPrivateFieldGet10(this, _PostEffectPass_backbuffer, "f");
  }
  get persistent() {
    return __classPrivateFieldGet10(this, _PostEffectPass_persistent, "f");
  }
  get float() {
    return __classPrivateFieldGet10(this, _PostEffectPass_float, "f");
  }
  get size() {
    return __classPrivateFieldGet10(this, _PostEffectPass_size, "f");
  }
  dispose() {
    this.pass.dispose();
    __classPrivateFieldGet10(this, _PostEffectPass_backbuffer, "f")?.dispose();
  }
};
_PostEffectPass_uniforms = /* @__PURE__ */ new WeakMap(), _PostEffectPass_uniformGenerators = /* @__PURE__ */ new WeakMap(), _PostEffectPass_backbuffer = /* @__PURE__ */ new WeakMap(), _PostEffectPass_persistent = /* @__PURE__ */ new WeakMap(), _PostEffectPass_float = /* @__PURE__ */ new WeakMap(), _PostEffectPass_size = /* @__PURE__ */ new WeakMap();

// bench/node_modules/@vfx-js/core/lib/esm/program-cache.js
var __classPrivateFieldSet10 = function(receiver, state, value, kind, f) {
  if (kind === "m") throw new TypeError("Private method is not writable");
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
  return kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value), value;
};
var __classPrivateFieldGet11 = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var _ProgramCache_glCtx;
var _ProgramCache_programs;
var ProgramCache = class {
  constructor(glCtx) {
    _ProgramCache_glCtx.set(this, void 0);
    _ProgramCache_programs.set(this, /* @__PURE__ */ new Map());
    __classPrivateFieldSet10(this, _ProgramCache_glCtx, glCtx, "f");
  }
  get(vert, frag, glslVersion) {
    const key = `${frag}\0${vert}\0${glslVersion ?? ""}`;
    let p = __classPrivateFieldGet11(this, _ProgramCache_programs, "f").get(key);
    if (!p) {
      p = new Program(__classPrivateFieldGet11(this, _ProgramCache_glCtx, "f"), vert, frag, glslVersion);
      __classPrivateFieldGet11(this, _ProgramCache_programs, "f").set(key, p);
    }
    return p;
  }
  /** Test-only count of cached programs. @internal */
  get size() {
    return __classPrivateFieldGet11(this, _ProgramCache_programs, "f").size;
  }
  dispose() {
    for (const p of __classPrivateFieldGet11(this, _ProgramCache_programs, "f").values()) {
      p.dispose();
    }
    __classPrivateFieldGet11(this, _ProgramCache_programs, "f").clear();
  }
};
_ProgramCache_glCtx = /* @__PURE__ */ new WeakMap(), _ProgramCache_programs = /* @__PURE__ */ new WeakMap();

// bench/node_modules/@vfx-js/core/lib/esm/vfx-player.js
var __classPrivateFieldSet11 = function(receiver, state, value, kind, f) {
  if (kind === "m") throw new TypeError("Private method is not writable");
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
  return kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value), value;
};
var __classPrivateFieldGet12 = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var _VFXPlayer_instances;
var _VFXPlayer_opts;
var _VFXPlayer_canvas;
var _VFXPlayer_ctx;
var _VFXPlayer_gl;
var _VFXPlayer_quad;
var _VFXPlayer_programCache;
var _VFXPlayer_copyPass;
var _VFXPlayer_postEffectEntries;
var _VFXPlayer_postEffectTarget;
var _VFXPlayer_postEffectBufferTargets;
var _VFXPlayer_postEffectChain;
var _VFXPlayer_postEffectChainReady;
var _VFXPlayer_registeredEffects;
var _VFXPlayer_postEffectChainStaticUniforms;
var _VFXPlayer_postEffectChainGenerators;
var _VFXPlayer_postEffectChainLastTime;
var _VFXPlayer_playRequest;
var _VFXPlayer_pixelRatio;
var _VFXPlayer_elements;
var _VFXPlayer_initTime;
var _VFXPlayer_canvasRect;
var _VFXPlayer_viewport;
var _VFXPlayer_canvasSize;
var _VFXPlayer_paddingX;
var _VFXPlayer_paddingY;
var _VFXPlayer_mouseX;
var _VFXPlayer_mouseY;
var _VFXPlayer_isRenderingToCanvas;
var _VFXPlayer_updateCanvasSize;
var _VFXPlayer_resize;
var _VFXPlayer_pointermove;
var _VFXPlayer_rerenderTextElement;
var _VFXPlayer_addEffectElement;
var _VFXPlayer_normalizePasses;
var _VFXPlayer_playLoop;
var _VFXPlayer_renderEffectElement;
var _VFXPlayer_shouldUsePostEffect;
var _VFXPlayer_assertEffectsNotReused;
var _VFXPlayer_releaseEffects;
var _VFXPlayer_chainMarginCss;
var _VFXPlayer_hitTest;
var _VFXPlayer_getShader;
var _VFXPlayer_render;
var _VFXPlayer_setOffset;
var _VFXPlayer_initPostEffects;
var _VFXPlayer_initPostEffectChain;
var _VFXPlayer_runPostEffectChain;
var _VFXPlayer_renderPostEffects;
var _VFXPlayer_setupPostEffectTarget;
var gifFor = /* @__PURE__ */ new Map();
var VFXPlayer = class {
  constructor(opts, canvas) {
    _VFXPlayer_instances.add(this);
    _VFXPlayer_opts.set(this, void 0);
    _VFXPlayer_canvas.set(this, void 0);
    _VFXPlayer_ctx.set(this, void 0);
    _VFXPlayer_gl.set(this, void 0);
    _VFXPlayer_quad.set(this, void 0);
    _VFXPlayer_programCache.set(this, void 0);
    _VFXPlayer_copyPass.set(this, void 0);
    _VFXPlayer_postEffectEntries.set(this, []);
    _VFXPlayer_postEffectTarget.set(this, void 0);
    _VFXPlayer_postEffectBufferTargets.set(this, /* @__PURE__ */ new Map());
    _VFXPlayer_postEffectChain.set(this, null);
    _VFXPlayer_postEffectChainReady.set(this, false);
    _VFXPlayer_registeredEffects.set(this, /* @__PURE__ */ new WeakSet());
    _VFXPlayer_postEffectChainStaticUniforms.set(this, {});
    _VFXPlayer_postEffectChainGenerators.set(this, {});
    _VFXPlayer_postEffectChainLastTime.set(this, 0);
    _VFXPlayer_playRequest.set(this, void 0);
    _VFXPlayer_pixelRatio.set(this, 2);
    _VFXPlayer_elements.set(this, []);
    _VFXPlayer_initTime.set(this, Date.now() / 1e3);
    _VFXPlayer_canvasRect.set(this, createRect(0));
    _VFXPlayer_viewport.set(this, createRect(0));
    _VFXPlayer_canvasSize.set(this, [0, 0]);
    _VFXPlayer_paddingX.set(this, 0);
    _VFXPlayer_paddingY.set(this, 0);
    _VFXPlayer_mouseX.set(this, 0);
    _VFXPlayer_mouseY.set(this, 0);
    _VFXPlayer_isRenderingToCanvas.set(this, /* @__PURE__ */ new WeakMap());
    _VFXPlayer_resize.set(this, async () => {
      if (typeof window !== "undefined") {
        for (const e of __classPrivateFieldGet12(this, _VFXPlayer_elements, "f")) {
          if (e.type === "text" && e.isInViewport) {
            const rect = e.element.getBoundingClientRect();
            const w = Math.ceil(rect.width);
            const h = Math.ceil(rect.height);
            if (w !== e.width || h !== e.height) {
              await __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_rerenderTextElement).call(this, e);
              e.width = w;
              e.height = h;
            }
          }
        }
        for (const e of __classPrivateFieldGet12(this, _VFXPlayer_elements, "f")) {
          if (e.type === "text" && !e.isInViewport) {
            const rect = e.element.getBoundingClientRect();
            const w = Math.ceil(rect.width);
            const h = Math.ceil(rect.height);
            if (w !== e.width || h !== e.height) {
              await __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_rerenderTextElement).call(this, e);
              e.width = w;
              e.height = h;
            }
          }
        }
      }
    });
    _VFXPlayer_pointermove.set(this, (e) => {
      if (typeof window !== "undefined") {
        __classPrivateFieldSet11(this, _VFXPlayer_mouseX, e.clientX, "f");
        __classPrivateFieldSet11(this, _VFXPlayer_mouseY, window.innerHeight - e.clientY, "f");
      }
    });
    _VFXPlayer_playLoop.set(this, () => {
      if (this.isPlaying()) {
        this.render();
        __classPrivateFieldSet11(this, _VFXPlayer_playRequest, requestAnimationFrame(__classPrivateFieldGet12(this, _VFXPlayer_playLoop, "f")), "f");
      }
    });
    __classPrivateFieldSet11(this, _VFXPlayer_opts, opts, "f");
    __classPrivateFieldSet11(this, _VFXPlayer_canvas, canvas, "f");
    __classPrivateFieldSet11(this, _VFXPlayer_ctx, new GLContext(canvas), "f");
    __classPrivateFieldSet11(this, _VFXPlayer_gl, __classPrivateFieldGet12(this, _VFXPlayer_ctx, "f").gl, "f");
    __classPrivateFieldGet12(this, _VFXPlayer_gl, "f").clearColor(0, 0, 0, 0);
    __classPrivateFieldSet11(this, _VFXPlayer_pixelRatio, opts.pixelRatio, "f");
    __classPrivateFieldSet11(this, _VFXPlayer_quad, new Quad(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f")), "f");
    __classPrivateFieldSet11(this, _VFXPlayer_programCache, new ProgramCache(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f")), "f");
    if (typeof window !== "undefined") {
      window.addEventListener("resize", __classPrivateFieldGet12(this, _VFXPlayer_resize, "f"));
      window.addEventListener("pointermove", __classPrivateFieldGet12(this, _VFXPlayer_pointermove, "f"));
    }
    __classPrivateFieldGet12(this, _VFXPlayer_resize, "f").call(this);
    __classPrivateFieldSet11(this, _VFXPlayer_copyPass, new CopyPass(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f")), "f");
    __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_initPostEffects).call(this, opts.postEffects);
    __classPrivateFieldGet12(this, _VFXPlayer_ctx, "f").onContextRestored(() => {
      __classPrivateFieldGet12(this, _VFXPlayer_gl, "f").clearColor(0, 0, 0, 0);
    });
  }
  destroy() {
    this.stop();
    if (typeof window !== "undefined") {
      window.removeEventListener("resize", __classPrivateFieldGet12(this, _VFXPlayer_resize, "f"));
      window.removeEventListener("pointermove", __classPrivateFieldGet12(this, _VFXPlayer_pointermove, "f"));
    }
    __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f")?.dispose();
    for (const rt of __classPrivateFieldGet12(this, _VFXPlayer_postEffectBufferTargets, "f").values()) {
      rt?.dispose();
    }
    for (const e of __classPrivateFieldGet12(this, _VFXPlayer_postEffectEntries, "f")) {
      e.pass.dispose();
    }
    if (__classPrivateFieldGet12(this, _VFXPlayer_postEffectChain, "f")) {
      __classPrivateFieldGet12(this, _VFXPlayer_postEffectChain, "f").dispose();
      __classPrivateFieldSet11(this, _VFXPlayer_postEffectChain, null, "f");
      __classPrivateFieldSet11(this, _VFXPlayer_postEffectChainReady, false, "f");
    }
    __classPrivateFieldGet12(this, _VFXPlayer_copyPass, "f").dispose();
    __classPrivateFieldGet12(this, _VFXPlayer_programCache, "f").dispose();
    __classPrivateFieldGet12(this, _VFXPlayer_quad, "f").dispose();
  }
  async addElement(element, opts = {}, initialCapture) {
    if (opts.effect !== void 0) {
      return __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_addEffectElement).call(this, element, opts, opts.effect, initialCapture);
    }
    const inputPasses = __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_normalizePasses).call(this, opts);
    const domRect = element.getBoundingClientRect();
    const rect = isTextPathElement(element) ? toCeiledRect(domRect) : toRect(domRect);
    const [isFullScreen, overflow] = parseOverflowOpts(opts.overflow);
    const rectWithOverflow = growRect(rect, overflow);
    const intersectionOpts = parseIntersectionOpts(opts.intersection);
    const originalOpacity = element.style.opacity === "" ? 1 : Number.parseFloat(element.style.opacity);
    let texture;
    let type;
    let isGif = false;
    if (element instanceof HTMLImageElement) {
      type = "img";
      isGif = !!element.src.match(/\.gif/i);
      if (isGif) {
        const gif = await GIFData.create(element.src, __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"));
        gifFor.set(element, gif);
        texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), gif.getCanvas());
      } else {
        const img = await loadImage(element.src);
        texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), img);
      }
    } else if (element instanceof HTMLVideoElement) {
      texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), element);
      type = "video";
    } else if (element instanceof HTMLCanvasElement) {
      if (element.hasAttribute("layoutsubtree") && initialCapture) {
        texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), initialCapture);
        type = "hic";
      } else {
        texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), element);
        type = "canvas";
      }
    } else {
      const canvas = await getCanvasFromElement(element, originalOpacity, void 0, this.maxTextureSize);
      texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), canvas);
      type = "text";
    }
    const [wrapS, wrapT] = parseWrap(opts.wrap);
    texture.wrapS = wrapS;
    texture.wrapT = wrapT;
    texture.needsUpdate = true;
    const autoCrop = opts.autoCrop ?? true;
    if (type === "hic") {
    } else if (opts.overlay === true) {
    } else if (typeof opts.overlay === "number") {
      element.style.setProperty("opacity", opts.overlay.toString());
    } else {
      const opacity = type === "video" ? "0.0001" : "0";
      element.style.setProperty("opacity", opacity.toString());
    }
    const sharedUniforms = {
      src: { value: texture },
      resolution: { value: new Vec2() },
      offset: { value: new Vec2() },
      time: { value: 0 },
      enterTime: { value: -1 },
      leaveTime: { value: -1 },
      mouse: { value: new Vec2() },
      intersection: { value: 0 },
      viewport: { value: new Vec4() },
      autoCrop: { value: autoCrop }
    };
    const sharedUniformGenerators = {};
    if (opts.uniforms !== void 0) {
      for (const [key, value] of Object.entries(opts.uniforms)) {
        if (typeof value === "function") {
          sharedUniforms[key] = { value: value() };
          sharedUniformGenerators[key] = value;
        } else {
          sharedUniforms[key] = { value };
        }
      }
    }
    let backbuffer;
    if (opts.backbuffer) {
      backbuffer = (() => {
        const bw = (rectWithOverflow.right - rectWithOverflow.left) * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
        const bh = (rectWithOverflow.bottom - rectWithOverflow.top) * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
        return new Backbuffer(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), bw, bh, __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), false);
      })();
      sharedUniforms["backbuffer"] = { value: backbuffer.texture };
    }
    const bufferTargets = /* @__PURE__ */ new Map();
    const passBackbuffers = /* @__PURE__ */ new Map();
    for (let i = 0; i < inputPasses.length - 1; i++) {
      const targetName = inputPasses[i].target ?? `pass${i}`;
      inputPasses[i] = { ...inputPasses[i], target: targetName };
      const passSize = inputPasses[i].size;
      const bw = passSize ? passSize[0] : (rectWithOverflow.right - rectWithOverflow.left) * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
      const bh = passSize ? passSize[1] : (rectWithOverflow.bottom - rectWithOverflow.top) * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
      if (inputPasses[i].persistent) {
        const pixelRatio = passSize ? 1 : __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
        const cssW = passSize ? passSize[0] : rectWithOverflow.right - rectWithOverflow.left;
        const cssH = passSize ? passSize[1] : rectWithOverflow.bottom - rectWithOverflow.top;
        passBackbuffers.set(targetName, new Backbuffer(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), cssW, cssH, pixelRatio, inputPasses[i].float));
      } else {
        bufferTargets.set(targetName, createRenderTarget(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), bw, bh, {
          float: inputPasses[i].float
        }));
      }
    }
    const passes = [];
    for (let i = 0; i < inputPasses.length; i++) {
      const p = inputPasses[i];
      const frag = p.frag;
      const passUniforms = { ...sharedUniforms };
      const passUniformGenerators = {};
      for (const [name, rt] of bufferTargets) {
        if (name === p.target) {
          continue;
        }
        if (frag.match(new RegExp(`uniform\\s+sampler2D\\s+${name}\\b`))) {
          passUniforms[name] = { value: rt.texture };
        }
      }
      for (const [name, bb] of passBackbuffers) {
        if (frag.match(new RegExp(`uniform\\s+sampler2D\\s+${name}\\b`))) {
          passUniforms[name] = { value: bb.texture };
        }
      }
      if (p.uniforms) {
        for (const [key, value] of Object.entries(p.uniforms)) {
          if (typeof value === "function") {
            passUniforms[key] = { value: value() };
            passUniformGenerators[key] = value;
          } else {
            passUniforms[key] = { value };
          }
        }
      }
      const pass = createPassMaterial(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), {
        vertexShader: p.vert,
        fragmentShader: frag,
        uniforms: passUniforms,
        renderingToBuffer: p.target !== void 0,
        glslVersion: p.glslVersion
      });
      passes.push({
        pass,
        uniforms: passUniforms,
        uniformGenerators: {
          ...sharedUniformGenerators,
          ...passUniformGenerators
        },
        target: p.target,
        persistent: p.persistent,
        float: p.float,
        size: p.size,
        backbuffer: p.target ? passBackbuffers.get(p.target) : void 0
      });
    }
    const now = Date.now() / 1e3;
    const elem = {
      type,
      element,
      isInViewport: false,
      isInLogicalViewport: false,
      // Match the (possibly-ceiled) rect so #resize's width/height
      // comparison stays in the same coordinate system.
      width: rect.right - rect.left,
      height: rect.bottom - rect.top,
      passes,
      bufferTargets,
      startTime: now,
      enterTime: now,
      leaveTime: Number.NEGATIVE_INFINITY,
      release: opts.release ?? Number.POSITIVE_INFINITY,
      isGif,
      isFullScreen,
      overflow,
      intersection: intersectionOpts,
      originalOpacity,
      srcTexture: texture,
      zIndex: opts.zIndex ?? 0,
      backbuffer,
      autoCrop
    };
    __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_hitTest).call(this, elem, rect, now);
    __classPrivateFieldGet12(this, _VFXPlayer_elements, "f").push(elem);
    __classPrivateFieldGet12(this, _VFXPlayer_elements, "f").sort((a, b) => a.zIndex - b.zIndex);
  }
  /**
   * Replace the effect chain on an already-registered effect-path
   * element. Effects whose reference is unchanged keep their host /
   * init state; only added/removed effects run init/dispose. Throws
   * when the element is not registered, lives on the shader path, or
   * when a *new* effect (not already in the current chain) is already
   * attached to another element/postEffect on this player.
   */
  async updateElementEffects(element, rawEffect) {
    const e = __classPrivateFieldGet12(this, _VFXPlayer_elements, "f").find((x) => x.element === element);
    if (!e) {
      throw new Error("[VFX-JS] updateElementEffects: element not registered");
    }
    if (!e.chain) {
      throw new Error("[VFX-JS] updateElementEffects: element is on the shader path; effect-only updates are not supported");
    }
    const newEffects = Array.isArray(rawEffect) ? [...rawEffect] : [rawEffect];
    const oldEffects = e.chain.effects;
    const oldSet = new Set(oldEffects);
    const reallyNew = [];
    for (const eff of newEffects) {
      if (!oldSet.has(eff)) {
        if (__classPrivateFieldGet12(this, _VFXPlayer_registeredEffects, "f").has(eff)) {
          throw new Error("[VFX-JS] Effect instance already attached. Construct a new instance per `vfx.add()` / `postEffect`.");
        }
        reallyNew.push(eff);
      }
    }
    await e.chain.replaceEffects(newEffects);
    const newSet = new Set(newEffects);
    for (const eff of oldEffects) {
      if (!newSet.has(eff)) {
        __classPrivateFieldGet12(this, _VFXPlayer_registeredEffects, "f").delete(eff);
      }
    }
    for (const eff of reallyNew) {
      __classPrivateFieldGet12(this, _VFXPlayer_registeredEffects, "f").add(eff);
    }
  }
  removeElement(element) {
    const i = __classPrivateFieldGet12(this, _VFXPlayer_elements, "f").findIndex((e) => e.element === element);
    if (i !== -1) {
      const e = __classPrivateFieldGet12(this, _VFXPlayer_elements, "f").splice(i, 1)[0];
      if (e.chain) {
        __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_releaseEffects).call(this, e.chain.effects);
        e.chain.dispose();
      } else {
        for (const rt of e.bufferTargets.values()) {
          rt.dispose();
        }
        for (const p of e.passes) {
          p.pass.dispose();
          p.backbuffer?.dispose();
        }
        e.backbuffer?.dispose();
      }
      e.srcTexture.dispose();
      element.style.setProperty("opacity", e.originalOpacity.toString());
    }
  }
  updateTextElement(element) {
    const i = __classPrivateFieldGet12(this, _VFXPlayer_elements, "f").findIndex((e) => e.element === element);
    if (i !== -1) {
      return __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_rerenderTextElement).call(this, __classPrivateFieldGet12(this, _VFXPlayer_elements, "f")[i]);
    }
    return Promise.resolve();
  }
  /**
   * Re-capture an `<img>` whose `src` changed since `add()`.
   *
   * Image source textures are uploaded once at `add()` time (only
   * video / GIF refresh per frame), so this reloads the current `src`
   * and swaps `e.srcTexture`. No-op for GIFs, which refresh already.
   */
  async updateImageElement(element) {
    const e = __classPrivateFieldGet12(this, _VFXPlayer_elements, "f").find((e2) => e2.element === element);
    if (!e || e.type !== "img" || e.isGif) {
      return;
    }
    const img = await loadImage(element.src);
    const oldTexture = e.srcTexture;
    const texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), img);
    texture.wrapS = oldTexture.wrapS;
    texture.wrapT = oldTexture.wrapT;
    texture.needsUpdate = true;
    if (!e.chain && e.passes.length > 0) {
      e.passes[0].uniforms["src"].value = texture;
    }
    e.srcTexture = texture;
    oldTexture.dispose();
  }
  updateCanvasElement(element) {
    const e = __classPrivateFieldGet12(this, _VFXPlayer_elements, "f").find((e2) => e2.element === element);
    if (e) {
      const oldTexture = e.srcTexture;
      const texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), element);
      texture.wrapS = oldTexture.wrapS;
      texture.wrapT = oldTexture.wrapT;
      texture.needsUpdate = true;
      if (!e.chain && e.passes.length > 0) {
        e.passes[0].uniforms["src"].value = texture;
      }
      e.srcTexture = texture;
      oldTexture.dispose();
    }
  }
  updateHICTexture(canvas, offscreen) {
    const e = __classPrivateFieldGet12(this, _VFXPlayer_elements, "f").find((e2) => e2.element === canvas);
    if (!e || e.type !== "hic") {
      return;
    }
    const oldTexture = e.srcTexture;
    if (oldTexture.source === offscreen) {
      oldTexture.needsUpdate = true;
    } else {
      const texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), offscreen);
      texture.wrapS = oldTexture.wrapS;
      texture.wrapT = oldTexture.wrapT;
      texture.needsUpdate = true;
      if (!e.chain && e.passes.length > 0) {
        e.passes[0].uniforms["src"].value = texture;
      }
      e.srcTexture = texture;
      oldTexture.dispose();
    }
  }
  get maxTextureSize() {
    return __classPrivateFieldGet12(this, _VFXPlayer_ctx, "f").maxTextureSize;
  }
  isPlaying() {
    return __classPrivateFieldGet12(this, _VFXPlayer_playRequest, "f") !== void 0;
  }
  play() {
    if (!this.isPlaying()) {
      __classPrivateFieldSet11(this, _VFXPlayer_playRequest, requestAnimationFrame(__classPrivateFieldGet12(this, _VFXPlayer_playLoop, "f")), "f");
    }
  }
  stop() {
    if (__classPrivateFieldGet12(this, _VFXPlayer_playRequest, "f") !== void 0) {
      cancelAnimationFrame(__classPrivateFieldGet12(this, _VFXPlayer_playRequest, "f"));
      __classPrivateFieldSet11(this, _VFXPlayer_playRequest, void 0, "f");
    }
  }
  render() {
    const now = Date.now() / 1e3;
    const gl = __classPrivateFieldGet12(this, _VFXPlayer_gl, "f");
    __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_updateCanvasSize).call(this);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, __classPrivateFieldGet12(this, _VFXPlayer_canvas, "f").width, __classPrivateFieldGet12(this, _VFXPlayer_canvas, "f").height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    const canvasW = __classPrivateFieldGet12(this, _VFXPlayer_canvasRect, "f").right - __classPrivateFieldGet12(this, _VFXPlayer_canvasRect, "f").left;
    const canvasH = __classPrivateFieldGet12(this, _VFXPlayer_canvasRect, "f").bottom - __classPrivateFieldGet12(this, _VFXPlayer_canvasRect, "f").top;
    const viewportGlRect = getGLRect(0, 0, canvasW, canvasH);
    const shouldUsePostEffect = __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_shouldUsePostEffect).call(this);
    if (shouldUsePostEffect) {
      __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_setupPostEffectTarget).call(this, canvasW, canvasH);
      if (__classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f")) {
        gl.bindFramebuffer(gl.FRAMEBUFFER, __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f").fbo);
        gl.clear(gl.COLOR_BUFFER_BIT);
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      }
    }
    for (const e of __classPrivateFieldGet12(this, _VFXPlayer_elements, "f")) {
      const domRect = e.element.getBoundingClientRect();
      const rect = e.type === "text" ? toCeiledRect(domRect) : toRect(domRect);
      const hit = __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_hitTest).call(this, e, rect, now);
      if (!hit.isVisible) {
        continue;
      }
      if (e.chain) {
        __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_renderEffectElement).call(this, e, rect, hit, now);
        continue;
      }
      const u = e.passes[0].uniforms;
      u["time"].value = now - e.startTime;
      u["resolution"].value.set((rect.right - rect.left) * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), (rect.bottom - rect.top) * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"));
      u["mouse"].value.set((__classPrivateFieldGet12(this, _VFXPlayer_mouseX, "f") + __classPrivateFieldGet12(this, _VFXPlayer_paddingX, "f")) * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), (__classPrivateFieldGet12(this, _VFXPlayer_mouseY, "f") + __classPrivateFieldGet12(this, _VFXPlayer_paddingY, "f")) * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"));
      for (const pass of e.passes) {
        for (const [key, gen] of Object.entries(pass.uniformGenerators)) {
          pass.uniforms[key].value = gen();
        }
      }
      gifFor.get(e.element)?.update();
      if (e.type === "video" || e.isGif) {
        u["src"].value.needsUpdate = true;
      }
      const glRect = rectToGLRect(rect, canvasH, __classPrivateFieldGet12(this, _VFXPlayer_paddingX, "f"), __classPrivateFieldGet12(this, _VFXPlayer_paddingY, "f"));
      const glRectWithOverflow = rectToGLRect(hit.rectWithOverflow, canvasH, __classPrivateFieldGet12(this, _VFXPlayer_paddingX, "f"), __classPrivateFieldGet12(this, _VFXPlayer_paddingY, "f"));
      if (e.backbuffer) {
        e.passes[0].uniforms["backbuffer"].value = e.backbuffer.texture;
      }
      {
        const targetRect = e.isFullScreen ? viewportGlRect : glRectWithOverflow;
        const tw = Math.max(1, targetRect.w * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"));
        const th = Math.max(1, targetRect.h * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"));
        const cssW = Math.max(1, targetRect.w);
        const cssH = Math.max(1, targetRect.h);
        for (let i = 0; i < e.passes.length - 1; i++) {
          const pass = e.passes[i];
          if (pass.size) {
            continue;
          }
          if (pass.backbuffer) {
            pass.backbuffer.resize(cssW, cssH);
          } else {
            const rt = e.bufferTargets.get(pass.target);
            if (rt && (rt.width !== tw || rt.height !== th)) {
              rt.setSize(tw, th);
            }
          }
        }
      }
      const resolvedTargets = /* @__PURE__ */ new Map();
      for (const pass of e.passes) {
        if (pass.backbuffer && pass.target) {
          resolvedTargets.set(pass.target, pass.backbuffer.texture);
        }
      }
      let inputTexture = e.srcTexture;
      const relMouseX = __classPrivateFieldGet12(this, _VFXPlayer_mouseX, "f") + __classPrivateFieldGet12(this, _VFXPlayer_paddingX, "f") - glRect.x;
      const relMouseY = __classPrivateFieldGet12(this, _VFXPlayer_mouseY, "f") + __classPrivateFieldGet12(this, _VFXPlayer_paddingY, "f") - glRect.y;
      for (let i = 0; i < e.passes.length - 1; i++) {
        const pass = e.passes[i];
        const defaultRect = e.isFullScreen ? viewportGlRect : glRectWithOverflow;
        pass.uniforms["src"].value = inputTexture;
        for (const [name, tex] of resolvedTargets) {
          if (pass.uniforms[name]) {
            pass.uniforms[name].value = tex;
          }
        }
        for (const [key, gen] of Object.entries(pass.uniformGenerators)) {
          if (pass.uniforms[key]) {
            pass.uniforms[key].value = gen();
          }
        }
        const bufferW = pass.size ? pass.size[0] : defaultRect.w * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
        const bufferH = pass.size ? pass.size[1] : defaultRect.h * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
        const bufferRect = pass.size ? getGLRect(0, 0, pass.size[0], pass.size[1]) : getGLRect(0, 0, defaultRect.w, defaultRect.h);
        pass.uniforms["resolution"].value.set(bufferW, bufferH);
        pass.uniforms["offset"].value.set(0, 0);
        pass.uniforms["mouse"].value.set(relMouseX / defaultRect.w * bufferW, relMouseY / defaultRect.h * bufferH);
        if (pass.backbuffer) {
          __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_render).call(this, pass.pass, pass.backbuffer.target, bufferRect, pass.uniforms, true);
          pass.backbuffer.swap();
          inputTexture = pass.backbuffer.texture;
        } else {
          const rt = e.bufferTargets.get(pass.target);
          if (!rt) {
            continue;
          }
          __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_render).call(this, pass.pass, rt, bufferRect, pass.uniforms, true);
          inputTexture = rt.texture;
        }
        if (pass.target) {
          resolvedTargets.set(pass.target, inputTexture);
        }
      }
      const finalPass = e.passes[e.passes.length - 1];
      finalPass.uniforms["src"].value = inputTexture;
      finalPass.uniforms["resolution"].value.set(domRect.width * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), domRect.height * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"));
      finalPass.uniforms["offset"].value.set(glRect.x * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), glRect.y * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"));
      finalPass.uniforms["mouse"].value.set((__classPrivateFieldGet12(this, _VFXPlayer_mouseX, "f") + __classPrivateFieldGet12(this, _VFXPlayer_paddingX, "f")) * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), (__classPrivateFieldGet12(this, _VFXPlayer_mouseY, "f") + __classPrivateFieldGet12(this, _VFXPlayer_paddingY, "f")) * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"));
      for (const [name, tex] of resolvedTargets) {
        if (finalPass.uniforms[name]) {
          finalPass.uniforms[name].value = tex;
        }
      }
      for (const [key, gen] of Object.entries(finalPass.uniformGenerators)) {
        if (finalPass.uniforms[key]) {
          finalPass.uniforms[key].value = gen();
        }
      }
      if (e.backbuffer) {
        finalPass.uniforms["backbuffer"].value = e.backbuffer.texture;
        if (e.isFullScreen) {
          e.backbuffer.resize(canvasW, canvasH);
          __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_setOffset).call(this, e, glRect.x, glRect.y);
          __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_render).call(this, finalPass.pass, e.backbuffer.target, viewportGlRect, finalPass.uniforms, true);
          e.backbuffer.swap();
          __classPrivateFieldGet12(this, _VFXPlayer_copyPass, "f").setUniforms(e.backbuffer.texture, __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), viewportGlRect);
          __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_render).call(this, __classPrivateFieldGet12(this, _VFXPlayer_copyPass, "f").pass, shouldUsePostEffect ? __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f") || null : null, viewportGlRect, __classPrivateFieldGet12(this, _VFXPlayer_copyPass, "f").uniforms, false);
        } else {
          e.backbuffer.resize(glRectWithOverflow.w, glRectWithOverflow.h);
          __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_setOffset).call(this, e, e.overflow.left, e.overflow.bottom);
          __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_render).call(this, finalPass.pass, e.backbuffer.target, e.backbuffer.getViewport(), finalPass.uniforms, true);
          e.backbuffer.swap();
          __classPrivateFieldGet12(this, _VFXPlayer_copyPass, "f").setUniforms(e.backbuffer.texture, __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), glRectWithOverflow);
          __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_render).call(this, __classPrivateFieldGet12(this, _VFXPlayer_copyPass, "f").pass, shouldUsePostEffect ? __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f") || null : null, glRectWithOverflow, __classPrivateFieldGet12(this, _VFXPlayer_copyPass, "f").uniforms, false);
        }
      } else {
        __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_setOffset).call(this, e, glRect.x, glRect.y);
        __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_render).call(this, finalPass.pass, shouldUsePostEffect ? __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f") || null : null, e.isFullScreen ? viewportGlRect : glRectWithOverflow, finalPass.uniforms, false);
      }
    }
    if (shouldUsePostEffect && __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f")) {
      if (__classPrivateFieldGet12(this, _VFXPlayer_postEffectChain, "f") && __classPrivateFieldGet12(this, _VFXPlayer_postEffectChainReady, "f")) {
        __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_runPostEffectChain).call(this, viewportGlRect, now);
      } else {
        __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_renderPostEffects).call(this, viewportGlRect, now);
      }
    }
  }
};
_VFXPlayer_opts = /* @__PURE__ */ new WeakMap(), _VFXPlayer_canvas = /* @__PURE__ */ new WeakMap(), _VFXPlayer_ctx = /* @__PURE__ */ new WeakMap(), _VFXPlayer_gl = /* @__PURE__ */ new WeakMap(), _VFXPlayer_quad = /* @__PURE__ */ new WeakMap(), _VFXPlayer_programCache = /* @__PURE__ */ new WeakMap(), _VFXPlayer_copyPass = /* @__PURE__ */ new WeakMap(), _VFXPlayer_postEffectEntries = /* @__PURE__ */ new WeakMap(), _VFXPlayer_postEffectTarget = /* @__PURE__ */ new WeakMap(), _VFXPlayer_postEffectBufferTargets = /* @__PURE__ */ new WeakMap(), _VFXPlayer_postEffectChain = /* @__PURE__ */ new WeakMap(), _VFXPlayer_postEffectChainReady = /* @__PURE__ */ new WeakMap(), _VFXPlayer_registeredEffects = /* @__PURE__ */ new WeakMap(), _VFXPlayer_postEffectChainStaticUniforms = /* @__PURE__ */ new WeakMap(), _VFXPlayer_postEffectChainGenerators = /* @__PURE__ */ new WeakMap(), _VFXPlayer_postEffectChainLastTime = /* @__PURE__ */ new WeakMap(), _VFXPlayer_playRequest = /* @__PURE__ */ new WeakMap(), _VFXPlayer_pixelRatio = /* @__PURE__ */ new WeakMap(), _VFXPlayer_elements = /* @__PURE__ */ new WeakMap(), _VFXPlayer_initTime = /* @__PURE__ */ new WeakMap(), _VFXPlayer_canvasRect = /* @__PURE__ */ new WeakMap(), _VFXPlayer_viewport = /* @__PURE__ */ new WeakMap(), _VFXPlayer_canvasSize = /* @__PURE__ */ new WeakMap(), _VFXPlayer_paddingX = /* @__PURE__ */ new WeakMap(), _VFXPlayer_paddingY = /* @__PURE__ */ new WeakMap(), _VFXPlayer_mouseX = /* @__PURE__ */ new WeakMap(), _VFXPlayer_mouseY = /* @__PURE__ */ new WeakMap(), _VFXPlayer_isRenderingToCanvas = /* @__PURE__ */ new WeakMap(), _VFXPlayer_resize = /* @__PURE__ */ new WeakMap(), _VFXPlayer_pointermove = /* @__PURE__ */ new WeakMap(), _VFXPlayer_playLoop = /* @__PURE__ */ new WeakMap(), _VFXPlayer_instances = /* @__PURE__ */ new WeakSet(), _VFXPlayer_updateCanvasSize = function _VFXPlayer_updateCanvasSize2() {
  if (typeof window === "undefined") {
    return;
  }
  const doc = __classPrivateFieldGet12(this, _VFXPlayer_canvas, "f").ownerDocument;
  const viewportEl = doc.compatMode === "BackCompat" ? doc.body : doc.documentElement;
  const width = viewportEl.clientWidth;
  const height = viewportEl.clientHeight;
  const scrollX = window.scrollX;
  const scrollY = window.scrollY;
  let paddingX;
  let paddingY;
  if (__classPrivateFieldGet12(this, _VFXPlayer_opts, "f").fixedCanvas) {
    paddingX = 0;
    paddingY = 0;
  } else if (__classPrivateFieldGet12(this, _VFXPlayer_opts, "f").wrapper) {
    paddingX = width * __classPrivateFieldGet12(this, _VFXPlayer_opts, "f").scrollPadding[0];
    paddingY = height * __classPrivateFieldGet12(this, _VFXPlayer_opts, "f").scrollPadding[1];
  } else {
    const maxPaddingX = doc.body.scrollWidth - (scrollX + width);
    const maxPaddingY = doc.body.scrollHeight - (scrollY + height);
    paddingX = clamp3(width * __classPrivateFieldGet12(this, _VFXPlayer_opts, "f").scrollPadding[0], 0, maxPaddingX);
    paddingY = clamp3(height * __classPrivateFieldGet12(this, _VFXPlayer_opts, "f").scrollPadding[1], 0, maxPaddingY);
  }
  const widthWithPadding = width + paddingX * 2;
  const heightWithPadding = height + paddingY * 2;
  if (widthWithPadding !== __classPrivateFieldGet12(this, _VFXPlayer_canvasSize, "f")[0] || heightWithPadding !== __classPrivateFieldGet12(this, _VFXPlayer_canvasSize, "f")[1]) {
    __classPrivateFieldGet12(this, _VFXPlayer_canvas, "f").style.width = `${widthWithPadding}px`;
    __classPrivateFieldGet12(this, _VFXPlayer_canvas, "f").style.height = `${heightWithPadding}px`;
    __classPrivateFieldGet12(this, _VFXPlayer_ctx, "f").setSize(widthWithPadding, heightWithPadding, __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"));
    __classPrivateFieldSet11(this, _VFXPlayer_canvasRect, createRect({
      top: -paddingY,
      left: -paddingX,
      right: width + paddingX,
      bottom: height + paddingY
    }), "f");
    __classPrivateFieldSet11(this, _VFXPlayer_viewport, createRect({
      top: 0,
      left: 0,
      right: width,
      bottom: height
    }), "f");
    __classPrivateFieldSet11(this, _VFXPlayer_canvasSize, [widthWithPadding, heightWithPadding], "f");
    __classPrivateFieldSet11(this, _VFXPlayer_paddingX, paddingX, "f");
    __classPrivateFieldSet11(this, _VFXPlayer_paddingY, paddingY, "f");
  }
  if (!__classPrivateFieldGet12(this, _VFXPlayer_opts, "f").fixedCanvas) {
    __classPrivateFieldGet12(this, _VFXPlayer_canvas, "f").style.setProperty("transform", `translate(${scrollX - paddingX}px, ${scrollY - paddingY}px)`);
  }
}, _VFXPlayer_rerenderTextElement = async function _VFXPlayer_rerenderTextElement2(e) {
  if (__classPrivateFieldGet12(this, _VFXPlayer_isRenderingToCanvas, "f").get(e.element)) {
    return;
  }
  __classPrivateFieldGet12(this, _VFXPlayer_isRenderingToCanvas, "f").set(e.element, true);
  try {
    const oldTexture = e.srcTexture;
    const oldCanvas = oldTexture.source instanceof OffscreenCanvas ? oldTexture.source : void 0;
    const canvas = await getCanvasFromElement(e.element, e.originalOpacity, oldCanvas, this.maxTextureSize);
    if (canvas.width === 0 || canvas.width === 0) {
      throw "omg";
    }
    const texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), canvas);
    texture.wrapS = oldTexture.wrapS;
    texture.wrapT = oldTexture.wrapT;
    texture.needsUpdate = true;
    if (!e.chain && e.passes.length > 0) {
      e.passes[0].uniforms["src"].value = texture;
    }
    e.srcTexture = texture;
    oldTexture.dispose();
  } catch (e2) {
    console.error(e2);
  }
  __classPrivateFieldGet12(this, _VFXPlayer_isRenderingToCanvas, "f").set(e.element, false);
}, _VFXPlayer_addEffectElement = async function _VFXPlayer_addEffectElement2(element, opts, rawEffect, initialCapture) {
  if (opts.shader !== void 0) {
    console.warn("[VFX-JS] Both `shader` and `effect` specified; `effect` takes precedence.");
  }
  if (opts.overflow !== void 0) {
    console.warn("[VFX-JS] `overflow` is shader-path only and is ignored by the effect path. Use each effect's own `outputRect` (with `dims.canvasRect` for fullscreen) to control its dst rect.");
  }
  const effects = Array.isArray(rawEffect) ? [...rawEffect] : [rawEffect];
  __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_assertEffectsNotReused).call(this, effects);
  const domRect = element.getBoundingClientRect();
  const rect = isTextPathElement(element) ? toCeiledRect(domRect) : toRect(domRect);
  const [isFullScreen, overflow] = parseOverflowOpts(opts.overflow);
  const intersectionOpts = parseIntersectionOpts(opts.intersection);
  const originalOpacity = element.style.opacity === "" ? 1 : Number.parseFloat(element.style.opacity);
  let texture;
  let type;
  let isGif = false;
  if (element instanceof HTMLImageElement) {
    type = "img";
    isGif = !!element.src.match(/\.gif/i);
    if (isGif) {
      const gif = await GIFData.create(element.src, __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"));
      gifFor.set(element, gif);
      texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), gif.getCanvas());
    } else {
      const img = await loadImage(element.src);
      texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), img);
    }
  } else if (element instanceof HTMLVideoElement) {
    texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), element);
    type = "video";
  } else if (element instanceof HTMLCanvasElement) {
    if (element.hasAttribute("layoutsubtree") && initialCapture) {
      texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), initialCapture);
      type = "hic";
    } else {
      texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), element);
      type = "canvas";
    }
  } else {
    const canvas = await getCanvasFromElement(element, originalOpacity, void 0, this.maxTextureSize);
    texture = new Texture(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), canvas);
    type = "text";
  }
  const [wrapS, wrapT] = parseWrap(opts.wrap);
  texture.wrapS = wrapS;
  texture.wrapT = wrapT;
  texture.needsUpdate = true;
  const autoCrop = opts.autoCrop ?? true;
  if (type === "hic") {
  } else if (opts.overlay === true) {
  } else if (typeof opts.overlay === "number") {
    element.style.setProperty("opacity", opts.overlay.toString());
  } else {
    const opacity = type === "video" ? "0.0001" : "0";
    element.style.setProperty("opacity", opacity.toString());
  }
  const now = Date.now() / 1e3;
  const elem = {
    type,
    element,
    isInViewport: false,
    isInLogicalViewport: false,
    // Match the (possibly-ceiled) rect so #resize's width/height
    // comparison stays in the same coordinate system.
    width: rect.right - rect.left,
    height: rect.bottom - rect.top,
    passes: [],
    bufferTargets: /* @__PURE__ */ new Map(),
    startTime: now,
    enterTime: now,
    leaveTime: Number.NEGATIVE_INFINITY,
    release: opts.release ?? Number.POSITIVE_INFINITY,
    isGif,
    isFullScreen,
    overflow,
    intersection: intersectionOpts,
    originalOpacity,
    srcTexture: texture,
    zIndex: opts.zIndex ?? 0,
    backbuffer: void 0,
    autoCrop,
    effectLastRenderTime: now
  };
  const captureHandle = makeEffectTexture(() => elem.srcTexture, () => readTextureSourceDim(elem.srcTexture, "w"), () => readTextureSourceDim(elem.srcTexture, "h"));
  const staticUniforms = {};
  const gens = {};
  if (opts.uniforms) {
    for (const [k, v] of Object.entries(opts.uniforms)) {
      if (typeof v === "function") {
        gens[k] = v;
        staticUniforms[k] = v();
      } else {
        staticUniforms[k] = v;
      }
    }
  }
  elem.effectUniformGenerators = gens;
  elem.effectStaticUniforms = staticUniforms;
  const vfxProps = {
    autoCrop,
    glslVersion: opts.glslVersion ?? "300 es"
  };
  const chain = new EffectChain(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), __classPrivateFieldGet12(this, _VFXPlayer_quad, "f"), __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), effects, vfxProps, captureHandle, false, __classPrivateFieldGet12(this, _VFXPlayer_programCache, "f"));
  try {
    await chain.initAll();
  } catch (err) {
    __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_releaseEffects).call(this, effects);
    texture.dispose();
    element.style.setProperty("opacity", originalOpacity.toString());
    throw err;
  }
  elem.chain = chain;
  __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_hitTest).call(this, elem, rect, now);
  __classPrivateFieldGet12(this, _VFXPlayer_elements, "f").push(elem);
  __classPrivateFieldGet12(this, _VFXPlayer_elements, "f").sort((a, b) => a.zIndex - b.zIndex);
}, _VFXPlayer_normalizePasses = function _VFXPlayer_normalizePasses2(opts) {
  const inherit = (p) => p.glslVersion === void 0 && opts.glslVersion !== void 0 ? { ...p, glslVersion: opts.glslVersion } : p;
  if (Array.isArray(opts.shader)) {
    return opts.shader.map(inherit);
  }
  const shaderCode = __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_getShader).call(this, opts.shader || "uvGradient");
  return [inherit({ frag: shaderCode })];
}, _VFXPlayer_renderEffectElement = function _VFXPlayer_renderEffectElement2(e, rect, hit, now) {
  const chain = e.chain;
  if (!chain) {
    return;
  }
  const pr = __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
  gifFor.get(e.element)?.update();
  if (e.type === "video" || e.isGif) {
    e.srcTexture.needsUpdate = true;
  }
  const resolvedUniforms = {
    ...e.effectStaticUniforms ?? {}
  };
  if (e.effectUniformGenerators) {
    for (const [k, gen] of Object.entries(e.effectUniformGenerators)) {
      resolvedUniforms[k] = gen();
    }
  }
  const canvasW = __classPrivateFieldGet12(this, _VFXPlayer_canvasRect, "f").right - __classPrivateFieldGet12(this, _VFXPlayer_canvasRect, "f").left;
  const canvasH = __classPrivateFieldGet12(this, _VFXPlayer_canvasRect, "f").bottom - __classPrivateFieldGet12(this, _VFXPlayer_canvasRect, "f").top;
  const glRect = rectToGLRect(rect, canvasH, __classPrivateFieldGet12(this, _VFXPlayer_paddingX, "f"), __classPrivateFieldGet12(this, _VFXPlayer_paddingY, "f"));
  const relMouseX = __classPrivateFieldGet12(this, _VFXPlayer_mouseX, "f") + __classPrivateFieldGet12(this, _VFXPlayer_paddingX, "f") - glRect.x;
  const relMouseY = __classPrivateFieldGet12(this, _VFXPlayer_mouseY, "f") + __classPrivateFieldGet12(this, _VFXPlayer_paddingY, "f") - glRect.y;
  const elementInnerW = rect.right - rect.left;
  const elementInnerH = rect.bottom - rect.top;
  const prevT = e.effectLastRenderTime ?? now;
  const deltaTime = now - prevT;
  e.effectLastRenderTime = now;
  const shouldUsePostEffect = __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_shouldUsePostEffect).call(this);
  const finalTarget = shouldUsePostEffect && __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f") ? makeEffectRenderTargetFromFb(__classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f")) : null;
  chain.run({
    time: now - e.startTime,
    deltaTime,
    mouse: [relMouseX * pr, relMouseY * pr],
    mouseViewport: [__classPrivateFieldGet12(this, _VFXPlayer_mouseX, "f") * pr, __classPrivateFieldGet12(this, _VFXPlayer_mouseY, "f") * pr],
    intersection: hit.intersection,
    enterTime: now - e.enterTime,
    leaveTime: now - e.leaveTime,
    resolvedUniforms,
    canvasSize: [canvasW, canvasH],
    canvasBufferSize: [canvasW * pr, canvasH * pr],
    elementSize: [elementInnerW, elementInnerH],
    elementBufferSize: [elementInnerW * pr, elementInnerH * pr],
    elementRectOnCanvasPx: {
      x: glRect.x * pr,
      y: glRect.y * pr,
      w: glRect.w * pr,
      h: glRect.h * pr
    },
    finalTarget,
    isVisible: hit.isVisible
  });
}, _VFXPlayer_shouldUsePostEffect = function _VFXPlayer_shouldUsePostEffect2() {
  return __classPrivateFieldGet12(this, _VFXPlayer_postEffectEntries, "f").length > 0 || __classPrivateFieldGet12(this, _VFXPlayer_postEffectChain, "f") !== null && __classPrivateFieldGet12(this, _VFXPlayer_postEffectChainReady, "f");
}, _VFXPlayer_assertEffectsNotReused = function _VFXPlayer_assertEffectsNotReused2(effects) {
  for (const e of effects) {
    if (__classPrivateFieldGet12(this, _VFXPlayer_registeredEffects, "f").has(e)) {
      throw new Error("[VFX-JS] Effect instance already attached. Construct a new instance per `vfx.add()` / `postEffect`.");
    }
  }
  for (const e of effects) {
    __classPrivateFieldGet12(this, _VFXPlayer_registeredEffects, "f").add(e);
  }
}, _VFXPlayer_releaseEffects = function _VFXPlayer_releaseEffects2(effects) {
  for (const e of effects) {
    __classPrivateFieldGet12(this, _VFXPlayer_registeredEffects, "f").delete(e);
  }
}, _VFXPlayer_chainMarginCss = function _VFXPlayer_chainMarginCss2(chain) {
  const padBuffer = chain.hitTestPadBuffer;
  const pr = __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
  return createMargin({
    top: padBuffer.top / pr,
    right: padBuffer.right / pr,
    bottom: padBuffer.bottom / pr,
    left: padBuffer.left / pr
  });
}, _VFXPlayer_hitTest = function _VFXPlayer_hitTest2(e, rect, now) {
  const visibilityMargin = e.chain ? __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_chainMarginCss).call(this, e.chain) : e.overflow;
  const rectWithOverflow = growRect(rect, visibilityMargin);
  const isInViewport = e.isFullScreen || isRectInViewport(__classPrivateFieldGet12(this, _VFXPlayer_viewport, "f"), rectWithOverflow);
  const viewportWithMargin = growRect(__classPrivateFieldGet12(this, _VFXPlayer_viewport, "f"), e.intersection.rootMargin);
  const intersection = getIntersection(viewportWithMargin, rect);
  const isInLogicalViewport = e.isFullScreen || checkIntersection(viewportWithMargin, rect, intersection, e.intersection.threshold);
  if (!e.isInLogicalViewport && isInLogicalViewport) {
    e.enterTime = now;
    e.leaveTime = Number.POSITIVE_INFINITY;
  }
  if (e.isInLogicalViewport && !isInLogicalViewport) {
    e.leaveTime = now;
  }
  e.isInViewport = isInViewport;
  e.isInLogicalViewport = isInLogicalViewport;
  const isVisible = isInViewport && now - e.leaveTime <= e.release;
  if (isVisible && !e.chain && e.passes.length > 0) {
    const u = e.passes[0].uniforms;
    u["intersection"].value = intersection;
    u["enterTime"].value = now - e.enterTime;
    u["leaveTime"].value = now - e.leaveTime;
  }
  return { isVisible, intersection, rectWithOverflow };
}, _VFXPlayer_getShader = function _VFXPlayer_getShader2(shaderNameOrCode) {
  if (shaderNameOrCode in shaders) {
    return shaders[shaderNameOrCode];
  } else {
    return shaderNameOrCode;
  }
}, _VFXPlayer_render = function _VFXPlayer_render2(pass, target, rect, uniforms, clearTarget) {
  const gl = __classPrivateFieldGet12(this, _VFXPlayer_gl, "f");
  if (clearTarget && target !== null && target !== __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f")) {
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.fbo);
    gl.viewport(0, 0, target.width, target.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }
  const vp = uniforms["viewport"];
  if (vp && vp.value instanceof Vec4) {
    vp.value.set(rect.x * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), rect.y * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), rect.w * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), rect.h * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"));
  }
  try {
    renderPass(gl, __classPrivateFieldGet12(this, _VFXPlayer_quad, "f"), pass, target, rect, __classPrivateFieldGet12(this, _VFXPlayer_canvasSize, "f")[0], __classPrivateFieldGet12(this, _VFXPlayer_canvasSize, "f")[1], __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"));
  } catch (e) {
    console.error(e);
  }
}, _VFXPlayer_setOffset = function _VFXPlayer_setOffset2(e, x, y) {
  const offset = e.passes[0].uniforms["offset"].value;
  offset.x = x * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
  offset.y = y * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
}, _VFXPlayer_initPostEffects = function _VFXPlayer_initPostEffects2(postEffects) {
  const pe = postEffects.length === 1 && !("frag" in postEffects[0]) ? postEffects[0] : null;
  if (pe && pe.effect !== void 0) {
    __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_initPostEffectChain).call(this, pe, pe.effect);
    return;
  }
  const shaderSources = [];
  const passItems = [];
  for (const pe2 of postEffects) {
    if ("frag" in pe2) {
      passItems.push(pe2);
    }
  }
  for (let i = 0; i < passItems.length - 1; i++) {
    if (!passItems[i].target) {
      passItems[i] = { ...passItems[i], target: `pass${i}` };
    }
  }
  for (const pe2 of postEffects) {
    let frag;
    let pass;
    let target;
    if ("frag" in pe2) {
      frag = pe2.frag;
      pass = new PostEffectPass(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), frag, pe2.uniforms, pe2.persistent ?? false, pe2.float ?? false, pe2.size, pe2.target !== void 0, pe2.glslVersion);
      target = pe2.target;
    } else {
      if (pe2.shader === void 0) {
        throw new Error("VFXPostEffect requires `shader` (the `effect` path is not implemented yet).");
      }
      frag = __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_getShader).call(this, pe2.shader);
      pass = new PostEffectPass(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), frag, pe2.uniforms, pe2.persistent ?? false, pe2.float ?? false, void 0, false, pe2.glslVersion);
      if (pe2.persistent) {
        pass.registerBufferUniform("backbuffer");
      }
      target = void 0;
    }
    shaderSources.push(frag);
    const generators = {};
    if (pe2.uniforms) {
      for (const [key, value] of Object.entries(pe2.uniforms)) {
        if (typeof value === "function") {
          generators[key] = value;
        }
      }
    }
    __classPrivateFieldGet12(this, _VFXPlayer_postEffectEntries, "f").push({ pass, target, generators });
  }
  for (const p of passItems) {
    if (p.target) {
      __classPrivateFieldGet12(this, _VFXPlayer_postEffectBufferTargets, "f").set(p.target, void 0);
    }
  }
  const allTargetNames = __classPrivateFieldGet12(this, _VFXPlayer_postEffectEntries, "f").map((e) => e.target).filter((n) => n !== void 0);
  for (let i = 0; i < __classPrivateFieldGet12(this, _VFXPlayer_postEffectEntries, "f").length; i++) {
    for (const name of allTargetNames) {
      if (shaderSources[i].match(new RegExp(`uniform\\s+sampler2D\\s+${name}\\b`))) {
        __classPrivateFieldGet12(this, _VFXPlayer_postEffectEntries, "f")[i].pass.registerBufferUniform(name);
      }
    }
  }
}, _VFXPlayer_initPostEffectChain = function _VFXPlayer_initPostEffectChain2(pe, rawEffect) {
  if (pe.shader !== void 0) {
    console.warn("[VFX-JS] Both `shader` and `effect` specified on post-effect; `effect` takes precedence.");
  }
  const effects = Array.isArray(rawEffect) ? [...rawEffect] : [rawEffect];
  __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_assertEffectsNotReused).call(this, effects);
  const captureHandle = makeEffectTexture(() => {
    const target = __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f");
    if (!target) {
      throw new Error("[VFX-JS] post-effect chain active without target");
    }
    return target.texture;
  }, () => __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f")?.width ?? 0, () => __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f")?.height ?? 0);
  const vfxProps = {
    autoCrop: true,
    glslVersion: pe.glslVersion ?? "300 es"
  };
  const chain = new EffectChain(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), __classPrivateFieldGet12(this, _VFXPlayer_quad, "f"), __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), effects, vfxProps, captureHandle, true, __classPrivateFieldGet12(this, _VFXPlayer_programCache, "f"));
  if (pe.uniforms) {
    for (const [k, v] of Object.entries(pe.uniforms)) {
      if (typeof v === "function") {
        __classPrivateFieldGet12(this, _VFXPlayer_postEffectChainGenerators, "f")[k] = v;
        __classPrivateFieldGet12(this, _VFXPlayer_postEffectChainStaticUniforms, "f")[k] = v();
      } else {
        __classPrivateFieldGet12(this, _VFXPlayer_postEffectChainStaticUniforms, "f")[k] = v;
      }
    }
  }
  __classPrivateFieldSet11(this, _VFXPlayer_postEffectChain, chain, "f");
  __classPrivateFieldSet11(this, _VFXPlayer_postEffectChainLastTime, Date.now() / 1e3, "f");
  chain.initAll().then(() => {
    if (__classPrivateFieldGet12(this, _VFXPlayer_postEffectChain, "f") === chain) {
      __classPrivateFieldSet11(this, _VFXPlayer_postEffectChainReady, true, "f");
    }
  }).catch((err) => {
    console.error("[VFX-JS] Post-effect init failed; post-effect disabled:", err);
    if (__classPrivateFieldGet12(this, _VFXPlayer_postEffectChain, "f") === chain) {
      __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_releaseEffects).call(this, __classPrivateFieldGet12(this, _VFXPlayer_postEffectChain, "f").effects);
      __classPrivateFieldGet12(this, _VFXPlayer_postEffectChain, "f").dispose();
      __classPrivateFieldSet11(this, _VFXPlayer_postEffectChain, null, "f");
      __classPrivateFieldSet11(this, _VFXPlayer_postEffectChainReady, false, "f");
    }
  });
}, _VFXPlayer_runPostEffectChain = function _VFXPlayer_runPostEffectChain2(viewportGlRect, now) {
  const chain = __classPrivateFieldGet12(this, _VFXPlayer_postEffectChain, "f");
  if (!chain) {
    return;
  }
  const pr = __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
  const resolvedUniforms = {
    ...__classPrivateFieldGet12(this, _VFXPlayer_postEffectChainStaticUniforms, "f")
  };
  for (const [k, gen] of Object.entries(__classPrivateFieldGet12(this, _VFXPlayer_postEffectChainGenerators, "f"))) {
    resolvedUniforms[k] = gen();
  }
  const canvasW = __classPrivateFieldGet12(this, _VFXPlayer_canvasRect, "f").right - __classPrivateFieldGet12(this, _VFXPlayer_canvasRect, "f").left;
  const canvasH = __classPrivateFieldGet12(this, _VFXPlayer_canvasRect, "f").bottom - __classPrivateFieldGet12(this, _VFXPlayer_canvasRect, "f").top;
  const prev = __classPrivateFieldGet12(this, _VFXPlayer_postEffectChainLastTime, "f");
  const deltaTime = now - prev;
  __classPrivateFieldSet11(this, _VFXPlayer_postEffectChainLastTime, now, "f");
  const canvasSize = [canvasW, canvasH];
  const canvasBufferSize = [canvasW * pr, canvasH * pr];
  const canvasOnCanvas = {
    x: viewportGlRect.x * pr,
    y: viewportGlRect.y * pr,
    w: viewportGlRect.w * pr,
    h: viewportGlRect.h * pr
  };
  chain.run({
    time: now - __classPrivateFieldGet12(this, _VFXPlayer_initTime, "f"),
    deltaTime,
    mouse: [__classPrivateFieldGet12(this, _VFXPlayer_mouseX, "f") * pr, __classPrivateFieldGet12(this, _VFXPlayer_mouseY, "f") * pr],
    mouseViewport: [__classPrivateFieldGet12(this, _VFXPlayer_mouseX, "f") * pr, __classPrivateFieldGet12(this, _VFXPlayer_mouseY, "f") * pr],
    intersection: 1,
    enterTime: 0,
    leaveTime: 0,
    resolvedUniforms,
    canvasSize,
    canvasBufferSize,
    elementSize: canvasSize,
    elementBufferSize: canvasBufferSize,
    elementRectOnCanvasPx: canvasOnCanvas,
    finalTarget: null,
    isVisible: true
  });
}, _VFXPlayer_renderPostEffects = function _VFXPlayer_renderPostEffects2(viewportGlRect, now) {
  if (!__classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f")) {
    return;
  }
  let inputTexture = __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f").texture;
  const resolvedTargets = /* @__PURE__ */ new Map();
  for (const { pass, target } of __classPrivateFieldGet12(this, _VFXPlayer_postEffectEntries, "f")) {
    if (target && pass.backbuffer) {
      resolvedTargets.set(target, pass.backbuffer.texture);
    }
  }
  for (let i = 0; i < __classPrivateFieldGet12(this, _VFXPlayer_postEffectEntries, "f").length; i++) {
    const { pass, target: targetName, generators } = __classPrivateFieldGet12(this, _VFXPlayer_postEffectEntries, "f")[i];
    const isLastPass = i === __classPrivateFieldGet12(this, _VFXPlayer_postEffectEntries, "f").length - 1;
    const mouseX = __classPrivateFieldGet12(this, _VFXPlayer_mouseX, "f") + __classPrivateFieldGet12(this, _VFXPlayer_paddingX, "f");
    const mouseY = __classPrivateFieldGet12(this, _VFXPlayer_mouseY, "f") + __classPrivateFieldGet12(this, _VFXPlayer_paddingY, "f");
    const targetDims = pass.size;
    if (targetDims) {
      const [tw, th] = targetDims;
      pass.uniforms.src.value = inputTexture;
      pass.uniforms.resolution.value.set(tw, th);
      pass.uniforms.offset.value.set(0, 0);
      pass.uniforms.time.value = now - __classPrivateFieldGet12(this, _VFXPlayer_initTime, "f");
      pass.uniforms.mouse.value.set(mouseX / viewportGlRect.w * tw, mouseY / viewportGlRect.h * th);
    } else {
      pass.setUniforms(inputTexture, __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), viewportGlRect, now - __classPrivateFieldGet12(this, _VFXPlayer_initTime, "f"), mouseX, mouseY);
    }
    pass.uniforms.passIndex.value = i;
    pass.updateCustomUniforms(generators);
    for (const [name, tex] of resolvedTargets) {
      const u = pass.uniforms[name];
      if (u) {
        u.value = tex;
      }
    }
    if (isLastPass) {
      if (pass.backbuffer) {
        if (pass.uniforms.backbuffer) {
          pass.uniforms.backbuffer.value = pass.backbuffer.texture;
        }
        __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_render).call(this, pass.pass, pass.backbuffer.target, viewportGlRect, pass.uniforms, true);
        pass.backbuffer.swap();
        __classPrivateFieldGet12(this, _VFXPlayer_copyPass, "f").setUniforms(pass.backbuffer.texture, __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), viewportGlRect);
        __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_render).call(this, __classPrivateFieldGet12(this, _VFXPlayer_copyPass, "f").pass, null, viewportGlRect, __classPrivateFieldGet12(this, _VFXPlayer_copyPass, "f").uniforms, false);
      } else {
        __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_render).call(this, pass.pass, null, viewportGlRect, pass.uniforms, false);
      }
    } else if (pass.backbuffer) {
      if (pass.uniforms.backbuffer) {
        pass.uniforms.backbuffer.value = pass.backbuffer.texture;
      }
      const bbRect = targetDims ? getGLRect(0, 0, targetDims[0] / __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), targetDims[1] / __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f")) : viewportGlRect;
      __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_render).call(this, pass.pass, pass.backbuffer.target, bbRect, pass.uniforms, true);
      pass.backbuffer.swap();
      inputTexture = pass.backbuffer.texture;
      if (targetName) {
        resolvedTargets.set(targetName, pass.backbuffer.texture);
      }
    } else {
      const bufferName = targetName ?? `postEffect${i}`;
      let rt = __classPrivateFieldGet12(this, _VFXPlayer_postEffectBufferTargets, "f").get(bufferName);
      const rtW = targetDims ? targetDims[0] : viewportGlRect.w * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
      const rtH = targetDims ? targetDims[1] : viewportGlRect.h * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
      if (!rt || rt.width !== rtW || rt.height !== rtH) {
        rt?.dispose();
        rt = createRenderTarget(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), rtW, rtH, {
          float: pass.float
        });
        __classPrivateFieldGet12(this, _VFXPlayer_postEffectBufferTargets, "f").set(bufferName, rt);
      }
      const renderRect = targetDims ? getGLRect(0, 0, targetDims[0] / __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"), targetDims[1] / __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f")) : viewportGlRect;
      __classPrivateFieldGet12(this, _VFXPlayer_instances, "m", _VFXPlayer_render).call(this, pass.pass, rt, renderRect, pass.uniforms, true);
      inputTexture = rt.texture;
      if (targetName) {
        resolvedTargets.set(targetName, rt.texture);
      }
    }
  }
}, _VFXPlayer_setupPostEffectTarget = function _VFXPlayer_setupPostEffectTarget2(width, height) {
  const targetWidth = width * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
  const targetHeight = height * __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f");
  if (!__classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f") || __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f").width !== targetWidth || __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f").height !== targetHeight) {
    __classPrivateFieldGet12(this, _VFXPlayer_postEffectTarget, "f")?.dispose();
    __classPrivateFieldSet11(this, _VFXPlayer_postEffectTarget, createRenderTarget(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), targetWidth, targetHeight), "f");
  }
  for (const { pass } of __classPrivateFieldGet12(this, _VFXPlayer_postEffectEntries, "f")) {
    if (pass.persistent && !pass.backbuffer) {
      pass.initializeBackbuffer(__classPrivateFieldGet12(this, _VFXPlayer_ctx, "f"), width, height, __classPrivateFieldGet12(this, _VFXPlayer_pixelRatio, "f"));
    } else if (pass.backbuffer) {
      pass.resizeBackbuffer(width, height);
    }
  }
};
function isRectInViewport(viewport, rect) {
  return rect.left <= viewport.right && rect.right >= viewport.left && rect.top <= viewport.bottom && rect.bottom >= viewport.top;
}
function checkIntersection(viewport, rect, intersection, threshold) {
  if (threshold === 0) {
    return isRectInViewport(viewport, rect);
  } else {
    return intersection >= threshold;
  }
}
function parseOverflowOpts(overflow) {
  if (overflow === true) {
    return [true, MARGIN_ZERO];
  }
  if (overflow === void 0) {
    return [false, MARGIN_ZERO];
  }
  return [false, createMargin(overflow)];
}
function parseIntersectionOpts(intersectionOpts) {
  const threshold = intersectionOpts?.threshold ?? 0;
  const rootMargin = createMargin(intersectionOpts?.rootMargin ?? 0);
  return {
    threshold,
    rootMargin
  };
}
function readTextureSourceDim(tex, axis) {
  const src = tex.source;
  if (!src) {
    return 0;
  }
  if (typeof HTMLImageElement !== "undefined" && src instanceof HTMLImageElement) {
    return axis === "w" ? src.naturalWidth : src.naturalHeight;
  }
  if (typeof HTMLVideoElement !== "undefined" && src instanceof HTMLVideoElement) {
    return axis === "w" ? src.videoWidth : src.videoHeight;
  }
  const wc = src;
  return axis === "w" ? wc.width : wc.height;
}
function parseWrapSingle(wrapOpt) {
  if (wrapOpt === "repeat") {
    return "repeat";
  }
  if (wrapOpt === "mirror") {
    return "mirror";
  }
  return "clamp";
}
function parseWrap(wrapOpt) {
  if (!wrapOpt) {
    return ["clamp", "clamp"];
  }
  if (Array.isArray(wrapOpt)) {
    return [parseWrapSingle(wrapOpt[0]), parseWrapSingle(wrapOpt[1])];
  }
  const w = parseWrapSingle(wrapOpt);
  return [w, w];
}
function clamp3(x, xmin, xmax) {
  return Math.max(xmin, Math.min(xmax, x));
}
function isTextPathElement(element) {
  return !(element instanceof HTMLImageElement || element instanceof HTMLVideoElement || element instanceof HTMLCanvasElement);
}

// bench/node_modules/@vfx-js/core/lib/esm/webgl-support.js
function isWebGLAvailable() {
  try {
    const canvas = document.createElement("canvas");
    const gl = canvas.getContext("webgl2") || canvas.getContext("webgl");
    return gl !== null;
  } catch {
    return false;
  }
}

// bench/node_modules/@vfx-js/core/lib/esm/vfx.js
var __classPrivateFieldSet12 = function(receiver, state, value, kind, f) {
  if (kind === "m") throw new TypeError("Private method is not writable");
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
  return kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value), value;
};
var __classPrivateFieldGet13 = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var _VFX_instances;
var _VFX_player;
var _VFX_canvas;
var _VFX_wrapperCanvases;
var _VFX_addImage;
var _VFX_addVideo;
var _VFX_addCanvas;
var _VFX_addText;
function checkEnvironment() {
  if (typeof window === "undefined") {
    throw "Cannot find 'window'. VFX-JS only runs on the browser.";
  }
  if (typeof document === "undefined") {
    throw "Cannot find 'document'. VFX-JS only runs on the browser.";
  }
}
function getCanvasStyle(fixed) {
  return {
    position: fixed ? "fixed" : "absolute",
    top: 0,
    left: 0,
    // Sized by VFXPlayer#updateCanvasSize; avoid 100vw/100vh which
    // can cause overflow on iOS Safari.
    width: "0px",
    height: "0px",
    "z-index": 9999,
    "pointer-events": "none"
  };
}
var VFX = class _VFX {
  /**
   * Create a VFX instance if WebGL is available, or return `null`.
   */
  static init(options) {
    try {
      return new _VFX(options);
    } catch {
      return null;
    }
  }
  /**
   * Creates VFX instance and start playing immediately.
   * @throws When WebGL is not available in the current environment.
   */
  constructor(options = {}) {
    _VFX_instances.add(this);
    _VFX_player.set(this, void 0);
    _VFX_canvas.set(this, void 0);
    _VFX_wrapperCanvases.set(this, /* @__PURE__ */ new Map());
    checkEnvironment();
    if (!isWebGLAvailable()) {
      throw new Error("[VFX-JS] WebGL is not available in this environment.");
    }
    const opts = getVFXOpts(options);
    const canvas = document.createElement("canvas");
    const canvasStyle = getCanvasStyle(opts.fixedCanvas);
    for (const [k, v] of Object.entries(canvasStyle)) {
      canvas.style.setProperty(k, v.toString());
    }
    if (opts.zIndex !== void 0) {
      canvas.style.setProperty("z-index", opts.zIndex.toString());
    }
    (opts.wrapper ?? document.body).appendChild(canvas);
    __classPrivateFieldSet12(this, _VFX_canvas, canvas, "f");
    __classPrivateFieldSet12(this, _VFX_player, new VFXPlayer(opts, canvas), "f");
    if (opts.autoplay) {
      __classPrivateFieldGet13(this, _VFX_player, "f").play();
    }
  }
  /**
   * Register an element to track the position and render visual effects in the area.
   */
  async add(element, opts, initialCapture) {
    if (element instanceof HTMLImageElement) {
      await __classPrivateFieldGet13(this, _VFX_instances, "m", _VFX_addImage).call(this, element, opts);
    } else if (element instanceof HTMLVideoElement) {
      await __classPrivateFieldGet13(this, _VFX_instances, "m", _VFX_addVideo).call(this, element, opts);
    } else if (element instanceof HTMLCanvasElement) {
      if (element.hasAttribute("layoutsubtree") && initialCapture) {
        await __classPrivateFieldGet13(this, _VFX_player, "f").addElement(element, opts, initialCapture);
      } else {
        await __classPrivateFieldGet13(this, _VFX_instances, "m", _VFX_addCanvas).call(this, element, opts);
      }
    } else {
      await __classPrivateFieldGet13(this, _VFX_instances, "m", _VFX_addText).call(this, element, opts);
    }
  }
  /**
   * Update the HIC texture for a layoutsubtree canvas.
   * @internal Used by VFXCanvas (@vfx-js/react).
   */
  updateHICTexture(canvas, offscreen) {
    __classPrivateFieldGet13(this, _VFX_player, "f").updateHICTexture(canvas, offscreen);
  }
  get maxTextureSize() {
    return __classPrivateFieldGet13(this, _VFX_player, "f").maxTextureSize;
  }
  /**
   * Register an element using html-in-canvas API.
   * Wraps the element in a `<canvas layoutsubtree>` and captures via drawElementImage.
   * Falls back to `add()` if html-in-canvas is not supported.
   */
  async addHTML(element, opts) {
    if (!supportsHtmlInCanvas()) {
      console.warn("html-in-canvas not supported, falling back to dom-to-canvas");
      return this.add(element, opts);
    }
    if (opts.overlay !== void 0) {
      console.warn("addHTML does not support overlay mode (layoutsubtree hides children). Ignoring overlay option.");
    }
    const { overlay: _, ...hicOpts } = opts;
    let wrapper = __classPrivateFieldGet13(this, _VFX_wrapperCanvases, "f").get(element);
    if (wrapper) {
      __classPrivateFieldGet13(this, _VFX_player, "f").removeElement(wrapper);
    }
    const { canvas, initialCapture } = await wrapElement(element, {
      onCapture: (offscreen) => {
        __classPrivateFieldGet13(this, _VFX_player, "f").updateHICTexture(canvas, offscreen);
      },
      maxSize: __classPrivateFieldGet13(this, _VFX_player, "f").maxTextureSize
    });
    wrapper = canvas;
    __classPrivateFieldGet13(this, _VFX_wrapperCanvases, "f").set(element, wrapper);
    await __classPrivateFieldGet13(this, _VFX_player, "f").addElement(wrapper, hicOpts, initialCapture);
  }
  /**
   * Remove the element from VFX and stop rendering the shader.
   */
  remove(element) {
    const wrapper = __classPrivateFieldGet13(this, _VFX_wrapperCanvases, "f").get(element);
    if (wrapper) {
      unwrapElement(wrapper, element);
      __classPrivateFieldGet13(this, _VFX_wrapperCanvases, "f").delete(element);
      __classPrivateFieldGet13(this, _VFX_player, "f").removeElement(wrapper);
    } else {
      __classPrivateFieldGet13(this, _VFX_player, "f").removeElement(element);
    }
  }
  /**
   * Replace the effect chain on an already-registered effect-path
   * element in-place. Effects whose reference is unchanged keep their
   * init state and GPU resources; only added/removed effects run
   * `init` / `dispose`. The element's source texture is preserved.
   *
   * Useful for live UIs that reorder or toggle effects without paying
   * the cost of `vfx.remove` + `vfx.add` (which reloads the source).
   */
  updateEffects(element, effect) {
    const target = __classPrivateFieldGet13(this, _VFX_wrapperCanvases, "f").get(element) ?? element;
    return __classPrivateFieldGet13(this, _VFX_player, "f").updateElementEffects(target, effect);
  }
  /**
   * Update the texture for the given element.
   *
   * For an `HTMLImageElement`, reloads its current `src` — call this
   * after changing `img.src`. Videos refresh automatically (no-op).
   * Otherwise re-snapshots the element's DOM subtree.
   *
   * Useful for elements whose contents change (input, textarea, or an
   * `<img>` whose `src` swaps).
   */
  async update(element) {
    const wrapper = __classPrivateFieldGet13(this, _VFX_wrapperCanvases, "f").get(element);
    if (wrapper) {
      wrapper.requestPaint();
      return;
    }
    if (element instanceof HTMLImageElement) {
      return __classPrivateFieldGet13(this, _VFX_player, "f").updateImageElement(element);
    } else if (element instanceof HTMLCanvasElement) {
      __classPrivateFieldGet13(this, _VFX_player, "f").updateCanvasElement(element);
      return;
    } else {
      return __classPrivateFieldGet13(this, _VFX_player, "f").updateTextElement(element);
    }
  }
  /**
   * Start rendering VFX.
   */
  play() {
    __classPrivateFieldGet13(this, _VFX_player, "f").play();
  }
  /**
   * Stop rendering VFX.
   * You can restart rendering by calling `VFX.play()` later.
   */
  stop() {
    __classPrivateFieldGet13(this, _VFX_player, "f").stop();
  }
  /**
   * Render the whole scene once, manually.
   * This is useful when you want to control the rendering timings manually by combining with `autoplay: false`.
   */
  render() {
    __classPrivateFieldGet13(this, _VFX_player, "f").render();
  }
  /**
   * Destroy VFX and stop rendering.
   */
  destroy() {
    for (const [element, wrapper] of __classPrivateFieldGet13(this, _VFX_wrapperCanvases, "f")) {
      unwrapElement(wrapper, element);
    }
    __classPrivateFieldGet13(this, _VFX_wrapperCanvases, "f").clear();
    __classPrivateFieldGet13(this, _VFX_player, "f").destroy();
    __classPrivateFieldGet13(this, _VFX_canvas, "f").remove();
  }
};
_VFX_player = /* @__PURE__ */ new WeakMap(), _VFX_canvas = /* @__PURE__ */ new WeakMap(), _VFX_wrapperCanvases = /* @__PURE__ */ new WeakMap(), _VFX_instances = /* @__PURE__ */ new WeakSet(), _VFX_addImage = function _VFX_addImage2(element, opts) {
  if (element.complete) {
    return __classPrivateFieldGet13(this, _VFX_player, "f").addElement(element, opts);
  } else {
    return new Promise((resolve) => {
      element.addEventListener("load", () => {
        __classPrivateFieldGet13(this, _VFX_player, "f").addElement(element, opts);
        resolve();
      }, { once: true });
    });
  }
}, _VFX_addVideo = function _VFX_addVideo2(element, opts) {
  if (element.readyState >= 3) {
    return __classPrivateFieldGet13(this, _VFX_player, "f").addElement(element, opts);
  } else {
    return new Promise((resolve) => {
      element.addEventListener("canplay", () => {
        __classPrivateFieldGet13(this, _VFX_player, "f").addElement(element, opts);
        resolve();
      }, { once: true });
    });
  }
}, _VFX_addCanvas = function _VFX_addCanvas2(element, opts) {
  return __classPrivateFieldGet13(this, _VFX_player, "f").addElement(element, opts);
}, _VFX_addText = function _VFX_addText2(element, opts) {
  return __classPrivateFieldGet13(this, _VFX_player, "f").addElement(element, opts);
};

// bench/page/paper.js
var [WHITE, BLACK] = [
  [1, 1, 1, 1],
  [0, 0, 0, 1]
];
var COVER = { u_fit: 2, u_scale: 1, u_originX: 0.5, u_originY: 0.5 };
function mount(shader, uniforms, { width, height }, speed = 0) {
  const parent = document.body.appendChild(document.createElement("div"));
  parent.style.cssText = `display:inline-block;width:${width}px;height:${height}px`;
  return new ShaderMount(parent, shader, { ...COVER, ...uniforms }, void 0, speed, 0, 1);
}
var mountPaper = (image2, size) => mount(
  imageDitheringFragmentShader,
  {
    u_image: image2,
    u_colorFront: WHITE,
    u_colorBack: BLACK,
    u_colorHighlight: WHITE,
    u_type: 3,
    u_pxSize: 4,
    u_originalColors: true,
    u_inverted: false,
    u_colorSteps: 4
  },
  size
);
var mountPaperField = (size) => mount(
  ditheringFragmentShader,
  { u_colorFront: WHITE, u_colorBack: BLACK, u_shape: 1, u_type: 3, u_pxSize: 3, u_fit: 0 },
  size,
  1
);
var mountPaperDots = (image2, size) => mount(
  halftoneDotsFragmentShader,
  {
    u_image: image2,
    u_colorFront: BLACK,
    u_colorBack: WHITE,
    u_size: 0.3,
    u_radius: 1.25,
    u_contrast: 0.4,
    u_grid: 1
  },
  size
);
export {
  DitheringShapes,
  DitheringTypes,
  DotGridShapes,
  GemSmokeShapes,
  GlassDistortionShapes,
  GlassGridShapes,
  GrainGradientShapes,
  HalftoneCmykTypes,
  HalftoneDotsGrids,
  HalftoneDotsTypes,
  LiquidMetalShapes,
  PulsingBorderAspectRatios,
  ShaderFitOptions,
  ShaderMount,
  VFX,
  WarpPatterns,
  colorPanelsFragmentShader,
  colorPanelsMeta,
  defaultObjectSizing,
  defaultPatternSizing,
  ditheringFragmentShader,
  dotGridFragmentShader,
  dotOrbitFragmentShader,
  dotOrbitMeta,
  emptyPixel,
  flutedGlassFragmentShader,
  gemSmokeFragmentShader,
  gemSmokeMeta,
  getShaderColorFromString,
  getShaderNoiseTexture,
  godRaysFragmentShader,
  godRaysMeta,
  grainGradientFragmentShader,
  grainGradientMeta,
  halftoneCmykFragmentShader,
  halftoneDotsFragmentShader,
  heatmapFragmentShader,
  heatmapMeta,
  imageDitheringFragmentShader,
  isPaperShaderElement,
  lensDistortionFragmentShader,
  lensDistortionMeta,
  liquidMetalFragmentShader,
  meshGradientFragmentShader,
  meshGradientMeta,
  metaballsFragmentShader,
  metaballsMeta,
  mountPaper,
  mountPaperDots,
  mountPaperField,
  neuroNoiseFragmentShader,
  paperTextureFragmentShader,
  perlinNoiseFragmentShader,
  pulsingBorderFragmentShader,
  pulsingBorderMeta,
  simplexNoiseFragmentShader,
  simplexNoiseMeta,
  smokeRingFragmentShader,
  smokeRingMeta,
  spiralFragmentShader,
  staticMeshGradientFragmentShader,
  staticMeshGradientMeta,
  staticRadialGradientFragmentShader,
  staticRadialGradientMeta,
  swirlFragmentShader,
  swirlMeta,
  toProcessedGemSmoke,
  toProcessedHeatmap,
  toProcessedLiquidMetal,
  voronoiFragmentShader,
  voronoiMeta,
  warpFragmentShader,
  warpMeta,
  waterFragmentShader,
  wavesFragmentShader
};
