// What the sampling passes share.
#include "pass.glsl"
#include "roundToBytes.glsl"

// Premultiplied, so that the colour under transparent pixels counts for nothing.
uniform sampler2D source;
// The picture may be one of a stack in the texture.
uniform vec2 textureShape;
uniform float sourceTop;
// In source pixels: the corner of cell (0, 0), a cell's size, and the part that shows (left, top, right, bottom).
uniform vec2 origin;
uniform vec2 cellSize;
uniform vec4 shown;
// The far corner of the child's box.
uniform vec2 boxEnd;

vec4 sourceAt(vec2 place) {
  return texture2D(source, vec2(place.x, place.y + sourceTop) / textureShape);
}

vec4 unpremultiplied(vec2 place) {
  vec4 color = sourceAt(place);
  return vec4(min(color.rgb / max(color.a, 1e-6), 1.0), color.a);
}

// The colour of a cell, from its corner and the part of it that shows.
vec4 sampleCell(vec2 start, vec2 low, vec2 high);

void main() {
  vec2 start = origin + floor(pixel) * cellSize;
  vec2 low = max(start, shown.xy);
  vec2 high = min(start + cellSize, shown.zw);
  // A letterbox has a straight edge: a cell is wholly in or out. The box's own edge crops cells, but keeps them.
  vec2 needed = 0.5 * min(min(start + cellSize, boxEnd) - start, shown.zw - shown.xy);
  gl_FragColor = any(lessThan(high - low, needed * 0.999)) ? vec4(0.0) : roundToBytes(sampleCell(start, low, high));
}
