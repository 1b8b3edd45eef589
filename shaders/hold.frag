// Keeps each cell's colour until it really changes. Alpha counts down the frames for which a cell that moved
// still follows the source, so that it settles on what is there afterwards and leaves no trail.
#include "lib/pass.glsl"
#include "lib/change.glsl"

// What frame-change.frag found.
uniform sampler2D wholeFrame;
// 1 when there are no earlier frames.
uniform float restart;

void main() {
  vec2 place = pixel / gridSize;
  vec4 before = texture2D(held, place);
  vec3 now = texture2D(fresh, place).rgb;
  // Noise cancels among neighbours and real change does not, so a shared change may be smaller.
  vec2 reach = 2.0 / gridSize;
  vec2 across = vec2(reach.x, -reach.y);
  vec3 nearby = (now - before.rgb + change(place + reach) + change(place - reach) + change(place + across) + change(place - across)) / 5.0;
  vec4 whole = texture2D(wholeFrame, vec2(0.5));
  float size = max(largest(now - before.rgb), largest(nearby) * 2.0) / (tolerance * whole.g * MAX_REACH);
  bool afresh = restart + whole.r > 0.5;
  // Only a change well clear of the noise starts the count.
  float following = afresh ? 0.0 : size > 1.5 ? 1.0 : max(before.a - 0.34, 0.0);
  gl_FragColor = vec4(afresh || size > 1.0 || before.a > 0.0 ? now : before.rgb, following);
}
