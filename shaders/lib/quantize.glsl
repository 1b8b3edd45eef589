// The frame of every match mode. A mode defines matchColor(), and this does the stages before and after it.
#include "pass.glsl"
#include "adjust.glsl"
#include "posterize.glsl"
#include "patternThreshold.glsl"

// Sampled sRGB colours with straight alpha.
uniform sampler2D cells;
uniform sampler2D coverage;
// 0 when dither is off.
uniform float strength;
// 0 dither, 1 cut, 2 keep.
uniform float alphaMode;
// 1 when drawing straight to a canvas.
uniform float premultiply;

// `threshold` is the pattern's, centred in its step; `cell` is for modes that read the pattern their own way.
vec4 matchColor(vec3 color, float threshold, vec2 cell);

float weaken(float threshold) {
  return mix(0.5, threshold, min(strength, 1.0));
}

void main() {
  vec2 cell = min(floor(pixel), gridSize - 1.0);
  vec2 place = (cell + 0.5) / gridSize;
  float alpha = texture2D(coverage, place).a;
  float threshold = patternThreshold(cell, 0.5);
  if (alphaMode < 0.5) {
    float kept = float(alpha > weaken(threshold));
    // Only cells with low thresholds survive. Spread those out again, or the colour would be too light.
    threshold = min(threshold / mix(1.0, max(alpha, 0.001), min(strength, 1.0)), 0.9999999);
    alpha = kept;
  } else if (alphaMode < 1.5) {
    alpha = step(0.5, alpha);
  }
  vec4 color = matchColor(adjust(texture2D(cells, place).rgb), threshold, cell);
  alpha *= color.a;
  // With no palette a colour may lie between two bytes, and GPUs differ in how they round it.
  color = toBytes(color) / 255.0;
  gl_FragColor = vec4(color.rgb * mix(step(0.002, alpha), alpha, premultiply), alpha);
}
