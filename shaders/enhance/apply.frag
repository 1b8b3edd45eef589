// Gives each cell the picture's levels, its local contrast, and a sharper edge.
#include "../lib/pass.glsl"
#include "../lib/roundToBytes.glsl"
#include "curve.glsl"
#include "lightness.glsl"

uniform sampler2D levels;
uniform sampler2D contrast;
uniform vec2 halfSize;
// How much of the levels, and of the local work, from 0 to 1 and beyond.
uniform float levelsAmount;
uniform float detailAmount;

const float SHARPNESS = 1.6;

vec4 contrastAt(vec2 place) {
  return texture2D(contrast, (floor(place / 2.0) + 0.5) / halfSize);
}

// Scales the colour to its new lightness. What would pass white gives up saturation instead.
vec3 withLightness(vec3 color, float from, float to) {
  vec3 tint = (color - from) * min((to + 0.02) / (from + 0.02), 1.6);
  float highest = max(tint.r, max(tint.g, tint.b));
  return to + tint * min((1.0 - to) / max(highest, 1e-6), 1.0);
}

void main() {
  vec2 cell = floor(pixel);
  vec3 color = texture2D(cells, pixel / gridSize).rgb;
  float own = lightness(color);

  // Blended here, as GPUs differ in how finely they filter.
  vec2 outward = 2.0 * mod(cell, 2.0) - 1.0;
  vec4 near = contrastAt(cell);
  vec4 beside = contrastAt(cell + vec2(outward.x, 0.0));
  vec4 above = contrastAt(cell + vec2(0.0, outward.y));
  vec3 local = near.rgb + 0.25 * (beside.a * (beside.rgb - near.rgb) + above.a * (above.rgb - near.rgb));
  float added = local.r - 128.0 / 255.0 + local.b * clamp(SHARPNESS * (own - local.g), -0.35, 0.35);
  // A flat area gets none of it, even beside an edge.
  added *= smoothstep(0.001, 0.008, unevenness(differencesAround(cell, own)));

  float value = mix(own, curve(own, texture2D(levels, vec2(0.25, 0.5)).rgb), levelsAmount) + detailAmount * added;
  // A white that is not quite white would get a thin scatter of dots.
  value = clamp(mix(value, 1.0, levelsAmount * smoothstep(0.88, 0.95, value)), 0.0, 1.0);
  gl_FragColor = roundToBytes(vec4(mix(withLightness(color, own, value), vec3(value), toGrey), 1.0));
}
