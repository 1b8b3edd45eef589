// Exposure, contrast and saturation, then gamma and sharpen, for the passes that need their neighbours' results.
#include "lib/pass.glsl"
#include "lib/adjust.glsl"
#include "lib/roundToBytes.glsl"

uniform sampler2D cells;
uniform sampler2D coverage;
uniform float gamma;
uniform float sharpen;

vec3 colorAt(vec2 place) {
  vec3 color = min(adjust(texture2D(cells, place).rgb), 1.0);
  return step(1e-6, color) * pow(max(color, 1e-6), vec3(1.0 / gamma));
}

// A transparent neighbour has no colour to differ from.
vec3 differenceFrom(vec2 offset, vec3 own) {
  vec2 place = (pixel + offset) / gridSize;
  return texture2D(coverage, place).a * (own - colorAt(place));
}

void main() {
  vec3 color = colorAt(pixel / gridSize);
  if (sharpen > 0.0) {
    color += sharpen / 4.0 * (differenceFrom(vec2(1.0, 0.0), color) + differenceFrom(vec2(-1.0, 0.0), color)
      + differenceFrom(vec2(0.0, 1.0), color) + differenceFrom(vec2(0.0, -1.0), color));
  }
  gl_FragColor = roundToBytes(vec4(clamp(color, 0.0, 1.0), 1.0));
}
