// One screen of shapes on paper, each in its own colour.
#include "../lib/pass.glsl"
#include "../lib/toSrgb.glsl"
#include "../lib/toLinear.glsl"
#include "shape.glsl"
#include "sheet.glsl"

uniform sampler2D sizes;
uniform sampler2D colors;
uniform vec3 toScreenX;
uniform vec3 toScreenY;
uniform vec3 toGridX;
uniform vec3 toGridY;
uniform vec4 paper;
uniform vec3 paperLight;
uniform vec3 onlyInk;

vec3 inkAt(vec2 centre) {
  vec2 place = transformed(centre, toGridX, toGridY);
#ifdef WHOLE_CELLS
  place = (floor(place * gridSize) + 0.5) / gridSize;
#endif
  return texture2D(colors, place).rgb;
}

void main() {
  vec2 place = transformed(pixel, toScreenX, toScreenY);
  vec4 shapes = shapesAt(sizes, place);
  float sum = dot(shapes, vec4(1.0));
  float covered = min(sum, 1.0);
#ifdef ONE_INK
  vec3 ink = onlyInk;
#else
  vec2 first = floor(place);
  // Where shapes overlap, the nearer has its way.
  vec2 part = fract(place);
  vec4 weights = shapes * (vec4(1.0 - part.x, part.x, 1.0 - part.x, part.x) * vec4(1.0 - part.yy, part.yy)) + 1e-6;
  weights *= weights;
  weights *= weights / max(max(weights.x, weights.y), max(weights.z, weights.w));
  vec3 ink = inkAt(first) * weights.x + inkAt(first + vec2(1.0, 0.0)) * weights.y
    + inkAt(first + vec2(0.0, 1.0)) * weights.z + inkAt(first + 1.0) * weights.w;
  ink /= dot(weights, vec4(1.0));
#endif
#ifdef LINEAR_EDGES
  vec4 color = vec4(toSrgb(mix(paperLight, toLinear(ink), covered)), 1.0);
#else
  vec4 color = mix(vec4(paper.rgb * paper.a, paper.a), vec4(ink, 1.0), covered);
#endif
  gl_FragColor = color * sheetAt(texture2D(colors, (pixel - origin) / cellSize / gridSize).a);
}
