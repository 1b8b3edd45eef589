// How much lighter the next cell is: to the right in red, and below in green. A change of hue counts too.
#include "lib/pass.glsl"
#include "lib/lumaChroma.glsl"
#include "lib/roundToBytes.glsl"

uniform sampler2D cells;
uniform sampler2D coverage;

// There is no edge against transparency, or a letterboxed picture would get a frame.
vec3 change(vec2 from, vec2 way) {
  vec2 here = from / gridSize;
  vec2 there = (from + way) / gridSize;
  return texture2D(coverage, here).a * texture2D(coverage, there).a * (texture2D(cells, there).rgb - texture2D(cells, here).rgb);
}

// An edge runs on beside the cell, and a speck does not.
float stepToward(vec2 way) {
  vec3 own = lumaChroma(change(pixel, way));
  vec3 run = lumaChroma(change(pixel + way.yx, way) + change(pixel - way.yx, way));
  vec3 mean = 0.5 * own + 0.25 * run;
  float size = min(length(mean * vec3(1.0, 1.3, 1.3)), 2.0 * length(own));
  return dot(mean, vec3(1.0, 0.03, 0.07)) < 0.0 ? -size : size;
}

void main() {
  vec2 steps = vec2(stepToward(vec2(1.0, 0.0)), stepToward(vec2(0.0, 1.0)));
  gl_FragColor = roundToBytes(vec4(clamp(steps, -1.0, 1.0) * 127.0 / 255.0 + 128.0 / 255.0, 0.0, 1.0));
}
