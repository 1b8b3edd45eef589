// Cells just before the palette, for diffusion, auto palettes and marks.
#include "lib/pass.glsl"
#include "lib/adjust.glsl"
#include "lib/posterize.glsl"
#include "lib/roundToBytes.glsl"

uniform sampler2D cells;
uniform sampler2D coverage;
// 1 for match="offset".
uniform float roundDown;
// The size of the result, which may leave cells out.
uniform vec2 thinnedSize;

void main() {
  // The cell under this pixel's centre. Whole numbers, and the half, keep it off an edge, where machines would differ.
  vec2 cell = floor(((2.0 * floor(pixel) + 1.0) * gridSize + 0.5) / (2.0 * thinnedSize));
  vec2 place = (cell + 0.5) / gridSize;
  vec3 color = adjust(texture2D(cells, place).rgb);
  color = mix(posterize(color), posterizeDown(color), roundDown);
  gl_FragColor = roundToBytes(vec4(color, texture2D(coverage, place).a));
}
