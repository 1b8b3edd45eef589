// Inks the cell on the dark side of each strong edge, where that is steepest. So a line is one cell wide however soft
// the edge, and a line that was there already gets no thicker.
#include "lib/pass.glsl"
#include "lib/toBytes.glsl"

uniform sampler2D cells;
uniform sampler2D steps;
// How large a change makes an edge.
uniform float least;
uniform vec3 ink;

float stepAt(float offset, vec2 way) {
  return (dot(toBytes(texture2D(steps, (pixel + offset * way) / gridSize)).rg, way) - 128.0) / 127.0;
}

// The height of a rise over three steps, if the middle one is its steepest.
float rise(float before, float middle, float after) {
  return middle > max(before, 0.0) && middle >= after ? middle + max(before, 0.0) + max(after, 0.0) : 0.0;
}

float edgeAlong(vec2 way) {
  vec4 run = vec4(stepAt(-2.0, way), stepAt(-1.0, way), stepAt(0.0, way), stepAt(1.0, way));
  // The first cell has none before it, and clamping would repeat its own step.
  run.xy *= step(vec2(2.0, 1.0), vec2(dot(floor(pixel), way)));
  return max(rise(run.y, run.z, run.w), rise(-run.z, -run.y, -run.x));
}

void main() {
  bool isLine = max(edgeAlong(vec2(1.0, 0.0)), edgeAlong(vec2(0.0, 1.0))) > least;
  gl_FragColor = vec4(isLine ? ink : texture2D(cells, pixel / gridSize).rgb, 1.0);
}
