// Cells just before the palette, for the work that runs on the CPU.
#include "lib/pass.glsl"
#include "lib/adjust.glsl"
#include "lib/posterize.glsl"
#include "lib/roundToBytes.glsl"

uniform sampler2D cells;
uniform sampler2D coverage;
// 1 for match="offset".
uniform float roundDown;

void main() {
  vec2 place = pixel / gridSize;
  vec3 color = adjust(texture2D(cells, place).rgb);
  color = mix(posterize(color), posterizeDown(color), roundDown);
  gl_FragColor = roundToBytes(vec4(color, texture2D(coverage, place).a));
}
