// The 3D console look, for vertex and fragment shaders in GLSL ES 1.00 or 3.00. sceneUniforms() gives the values.
uniform highp vec2 retroGrid;
uniform highp vec2 retroWobble;
uniform highp float retroAffine;
uniform highp float retroTextureFilter;
uniform highp float retroTextureSize;
uniform highp float retroTextureSaturation;
uniform highp float retroLightSteps;
uniform highp float retroLightRange;
uniform highp vec4 retroFogColor;
uniform highp vec2 retroFogRange;

#if __VERSION__ >= 300
#define RETRO_SAMPLE(map, uv) texture(map, uv)
#define RETRO_SAMPLE_LEVEL(map, uv, level) textureLod(map, uv, level)
#else
#define RETRO_SAMPLE(map, uv) texture2D(map, uv)
#define RETRO_SAMPLE_LEVEL(map, uv, level) texture2D(map, uv)
#endif

// Vertex: a world position minus the camera's, snapped to the step of wobble="world …".
vec3 retroSnapWorld(vec3 fromCamera) {
  return retroWobble.y > 0.0 ? floor(fromCamera * (1.0 / retroWobble.y)) / (1.0 / retroWobble.y) : fromCamera;
}

// Vertex: a clip position, snapped to the cell grid.
vec4 retroSnapScreen(vec4 clip) {
  if (retroWobble.x <= 0.0 || clip.w <= 0.0) return clip;
  vec2 steps = 0.5 * retroGrid / retroWobble.x;
  return vec4((floor((clip.xy / clip.w + 1.0) * steps) / steps - 1.0) * clip.w, clip.zw);
}

// Vertex: pass this on as a varying. Scaling by depth undoes the GPU's perspective correction.
vec3 retroAffineUv(vec2 uv, vec4 clip) {
  return vec3(uv, 1.0) * pow(max(abs(clip.w), 1e-3), retroAffine);
}

// Fragment: the texture coordinates in that varying.
vec2 retroUv(vec3 affineUv) {
  return affineUv.xy / affineUv.z;
}

vec4 retroFilterTexels(sampler2D map, vec2 uv, vec2 size, float level) {
  bool nearest = retroTextureFilter < 1.5;
  vec2 place = nearest ? floor(uv * size) : uv * size - 0.5;
  vec2 part = nearest ? vec2(0.0) : fract(place);
  vec2 first = (floor(place) + 0.5) / size;
  // Three-point differs from bilinear only in the weight of the far corner.
  float corner = retroTextureFilter > 3.5 ? max(part.x + part.y - 1.0, 0.0) : part.x * part.y;
  vec4 color = RETRO_SAMPLE_LEVEL(map, first, level);
  if (nearest) return color;
  return color * (1.0 - part.x - part.y + corner)
    + RETRO_SAMPLE_LEVEL(map, first + vec2(1.0, 0.0) / size, level) * (part.x - corner)
    + RETRO_SAMPLE_LEVEL(map, first + vec2(0.0, 1.0) / size, level) * (part.y - corner)
    + RETRO_SAMPLE_LEVEL(map, first + 1.0 / size, level) * corner;
}

vec4 retroTexels(sampler2D map, vec2 uv, vec2 size, float footprint) {
  vec2 texels = retroTextureSize > 0.0 ? vec2(retroTextureSize) : size;
  vec4 color;
  if (retroTextureFilter < 0.5 && retroTextureSize <= 0.0) {
    color = RETRO_SAMPLE(map, uv);
  } else if (abs(retroTextureFilter - 3.0) < 0.5) {
    float level = log2(max(footprint * max(texels.x, texels.y), 1.0));
    vec2 finer = max(texels / exp2(floor(level)), 1.0);
    float stored = log2(max(size.x / finer.x, 1.0));
    color = mix(retroFilterTexels(map, uv, finer, stored), retroFilterTexels(map, uv, max(0.5 * finer, 1.0), stored + 1.0), fract(level));
  } else {
    color = retroFilterTexels(map, uv, texels, 0.0);
  }
  return color;
}

// Fragment: a texture of `size` texels, through texture-filter, texture-size and texture-saturation.
// `footprint` is how far uv moves in one pixel, which only trilinear uses.
vec4 retroTexture(sampler2D map, vec2 uv, vec2 size, float footprint) {
  vec4 color = retroTexels(map, uv, size, footprint);
  return vec4(mix(vec3(dot(color.rgb, vec3(0.213, 0.715, 0.072))), color.rgb, retroTextureSaturation), color.a);
}

vec4 retroTexture(sampler2D map, vec2 uv, vec2 size) {
  return retroTexture(map, uv, size, 0.0);
}

// Fragment: the light from one lamp, where 1 is fully lit, cut to light-range and banded by light-steps.
float retroLight(float amount, float lampDistance) {
  if (retroLightRange > 0.0) amount *= max(1.0 - pow(lampDistance / retroLightRange, 2.0), 0.0);
  return retroLightSteps > 0.0 ? floor(min(amount, 1.0) * retroLightSteps + 0.5) / retroLightSteps : amount;
}

// Fragment: how much fog lies before a point at this distance from the camera.
float retroFogAmount(float cameraDistance) {
  return retroFogColor.a * clamp((cameraDistance - retroFogRange.x) / (retroFogRange.y - retroFogRange.x), 0.0, 1.0);
}

// Fragment: an sRGB colour seen through the fog.
vec3 retroFog(vec3 color, float cameraDistance) {
  return mix(color, retroFogColor.rgb, retroFogAmount(cameraDistance));
}
