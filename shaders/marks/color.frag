// The colour of a cell's mark, with the picture's alpha.
#include "../lib/pass.glsl"
#include "../lib/lumaChroma.glsl"
#include "../lib/posterize.glsl"

uniform sampler2D cells;
uniform sampler2D grid;
uniform float keepsGrid;
uniform vec4 paper;
// The inks, and below them the colours that they stand for.
uniform sampler2D inks;
uniform float inkCount;
// 1 along a ramp, where only lightness counts.
uniform float walks;

vec3 nearestInk(vec3 color) {
  vec3 wanted = lumaChroma(color) * vec3(1.0, vec2(1.0 - walks));
  float least = 1e3;
  float best = 0.0;
  for (float index = 0.5; index < 256.0; index++) {
    if (index > inkCount) break;
    float gap = distance(wanted, lumaChroma(texture2D(inks, vec2(index / inkCount, 0.75)).rgb));
    best = gap < least ? index : best;
    least = min(gap, least);
  }
  return texture2D(inks, vec2(best / inkCount, 0.25)).rgb;
}

void main() {
  vec4 cell = texture2D(cells, pixel / gridSize);
  vec4 entry = texture2D(grid, pixel / gridSize);
  // A mark in the paper's colour would not show.
  bool isInk = entry.a > 0.5 && (inkCount < 0.5 || distance(entry, paper) > 0.002);
  vec3 color = keepsGrid > 0.5 && isInk ? entry.rgb : inkCount > 0.5 ? nearestInk(cell.rgb) : posterize(cell.rgb);
  gl_FragColor = vec4(color, cell.a);
}
