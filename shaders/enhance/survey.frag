// One pixel for each of 16×16 patches of the picture: its darkest, lightest and mean lightness, and how much it has
// to show. Flat colour and transparency have nothing, so bars and backgrounds do not skew the levels.
#include "../lib/pass.glsl"
#include "../lib/roundToBytes.glsl"
#include "lightness.glsl"

const float PATCHES = 16.0;
const float SIDE = 3.0;

void main() {
  vec2 range = vec2(1.0, 0.0);
  vec2 sum = vec2(0.0);
  float interest = 0.0;
  for (float y = 0.5; y < SIDE; y++) {
    for (float x = 0.5; x < SIDE; x++) {
      // The nudge keeps a sample off the line between two cells, where GPUs would round differently.
      vec2 cell = floor((floor(pixel) + vec2(x, y) / SIDE) / PATCHES * gridSize + 0.003);
      float own = lightnessAt(cell);
      float uneven = unevenness(differencesAround(cell, own));
      float weight = step(0.001, uneven) * step(0.5, alphaAt(cell)) * min(0.15 + uneven / 0.04, 1.0);
      if (weight > 0.0) range = vec2(min(range.x, own), max(range.y, own));
      // A flat patch still has a mean, by which a cut is told.
      sum += (weight + 1e-4) * vec2(own, 1.0);
      interest += weight;
    }
  }
  gl_FragColor = roundToBytes(vec4(range, sum.x / sum.y, interest / (SIDE * SIDE)));
}
