// Each cell's stamp: its number, whether it keeps its colours, the level that it was chosen for, and the cell's alpha.
#include "../lib/pass.glsl"
#include "../lib/roundToBytes.glsl"

uniform sampler2D amounts;
uniform sampler2D table;
// 1 for tiles, which go by the cell's grey and not by its ink.
uniform float byGrey;
// The last frame's choice, which stands until the level has moved by `hold`.
uniform sampler2D previous;
uniform float hold;
// The number of the first of | / \ - _, or 0 without them.
uniform float firstLine;
uniform sampler2D edges;

const float LEAST_STRENGTH = 0.135;
const float LEAST_STRAIGHTNESS = 0.72;

float strengthAt(vec2 offset) {
  return texture2D(edges, (pixel + offset) / gridSize).b;
}

// Which line runs through the cell, or -1. `last` is the one that it had, and is given up less easily.
float lineOf(float last) {
  vec4 edge = texture2D(edges, pixel / gridSize);
  vec2 doubled = edge.rg * 2.0 - 1.0;
  float slack = last < 0.0 ? -hold : 4.0 * hold;
  float leaning = 4.0 * hold * (last < 0.0 ? 0.0 : last < 0.5 ? 1.0 : last < 2.5 ? -sign(doubled.x) : -1.0);
  float upright = doubled.x + leaning;
  // A line is one cell thick: of the cells across an edge, only the strongest has it.
  vec2 across = upright > -0.2 ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
  float before = strengthAt(-across);
  float after = strengthAt(across);
  float strength = edge.b * (1.0 + slack);
  bool isLine = strength > LEAST_STRENGTH && edge.a + slack > LEAST_STRAIGHTNESS && strength > before + 0.004 && strength + 0.004 >= after;
  float level = after - before > 0.35 * edge.b + (last > 3.5 ? -hold : hold) ? 4.0 : 3.0;
  return !isLine ? -1.0 : upright > 0.72 ? 0.0 : upright < -0.78 ? level : doubled.y > 0.0 ? 1.0 : 2.0;
}

void main() {
  vec4 cell = texture2D(amounts, pixel / gridSize);
  vec4 last = texture2D(previous, pixel / gridSize);
  float level = mix(cell.r, cell.g, byGrey);
  level = abs(level - last.b) < hold && level > 0.01 ? last.b : level;
  vec2 stamp = texture2D(table, vec2((level * 255.0 + 0.5) / 256.0, 0.5)).rg;
  if (firstLine > 0.0) {
    float line = lineOf(hold > 0.0 ? floor(last.r * 255.0 + 0.5) - firstLine : -1.0);
    stamp = line < 0.0 ? stamp : vec2((firstLine + line) / 255.0, 0.0);
  }
  gl_FragColor = roundToBytes(vec4(stamp, level, cell.a));
}
