// For a moving picture with about two pixels a cell: four taps, averaged at gamma 2.
#include "lib/cellArea.glsl"

vec4 lightAt(vec2 place) {
  vec4 color = sourceAt(place);
  return vec4(color.rgb * color.rgb / max(color.a, 1e-6), color.a);
}

vec4 sampleCell(vec2 start, vec2 low, vec2 high) {
  vec2 near = mix(low, high, 0.25);
  vec2 far = mix(low, high, 0.75);
  vec4 sum = lightAt(near) + lightAt(vec2(far.x, near.y)) + lightAt(vec2(near.x, far.y)) + lightAt(far);
  return vec4(sqrt(sum.rgb / max(sum.a, 1e-6)), 0.25 * sum.a);
}
