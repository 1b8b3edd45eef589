// How much ink a cell wants, from its tone before quantizing, and its grey.
#include "../lib/pass.glsl"
#include "../lib/roundToBytes.glsl"
#include "../lib/toBlendSpace.glsl"
#include "../lib/toSrgb.glsl"

uniform sampler2D cells;
// The tones that get no ink and all of it.
uniform vec2 toneRange;

void main() {
  vec4 cell = texture2D(cells, pixel / gridSize);
  float tone = dot(toBlendSpace(cell.rgb), vec3(0.2126, 0.7152, 0.0722));
  float amount = clamp((tone - toneRange.x) / (toneRange.y - toneRange.x), 0.0, 1.0);
  gl_FragColor = roundToBytes(vec4(amount * cell.a, mix(tone, toSrgb(vec3(tone)).r, blendLinear), 0.0, cell.a));
}
