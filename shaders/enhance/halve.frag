// One pixel for each 2×2 cells: their lightness in red, their alpha in green, and how far they differ in blue.
#include "../lib/pass.glsl"
#include "../lib/roundToBytes.glsl"
#include "lightness.glsl"

void main() {
  vec2 corner = 2.0 * floor(pixel);
  vec2 right = corner + vec2(1.0, 0.0);
  vec2 below = corner + vec2(0.0, 1.0);
  vec4 values = vec4(lightnessAt(corner), lightnessAt(right), lightnessAt(below), lightnessAt(corner + 1.0));
  vec4 alphas = vec4(alphaAt(corner), alphaAt(right), alphaAt(below), alphaAt(corner + 1.0)) / 4.0;
  float alpha = dot(alphas, vec4(1.0));
  float mean = dot(values, alphas) / max(alpha, 1e-6);
  gl_FragColor = roundToBytes(vec4(mean, alpha, dot(abs(values - mean), alphas), 1.0));
}
