// At half size: in red, what local contrast adds to the lightness; in green, the lightness itself; in blue, how far
// there is any more here than noise. Faint shapes get the most, as those are what a pattern would drown.
#include "../lib/pass.glsl"
#include "../lib/roundToBytes.glsl"

uniform sampler2D halved;

// A neighbour that differs by more than this lies across an edge, and counts for little. That is what stops halos.
const float EDGE = 0.22;
// Shapes are raised to about this depth, and those fainter than the floor in proportion.
const float DEPTH = 0.32;
const float FLOOR = 0.035;

vec3 own;
// The sums of differences from the neighbours, with their sign and without.
vec2 differences = vec2(0.0);

void meet(vec2 offset) {
  vec2 other = texture2D(halved, (pixel + offset) / gridSize).rg;
  float difference = own.r - other.r;
  float weight = other.g / (1.0 + difference * difference / (EDGE * EDGE));
  differences += weight / 8.0 * vec2(difference, abs(difference));
}

void main() {
  own = texture2D(halved, pixel / gridSize).rgb;
  meet(vec2(1.0, 1.0)); meet(vec2(-1.0, 1.0)); meet(vec2(1.0, -1.0)); meet(vec2(-1.0, -1.0));
  meet(vec2(2.0, 0.0)); meet(vec2(-2.0, 0.0)); meet(vec2(0.0, 2.0)); meet(vec2(0.0, -2.0));
  float aboveNoise = smoothstep(0.009, 0.02, differences.y) * step(0.01, own.g);
  // Fine, strong detail, such as text, reads as it is, and would only be blotted.
  float depth = DEPTH / (1.0 + 10.0 * own.b);
  float added = clamp(aboveNoise * differences.x * depth / (differences.y + FLOOR), -0.3, 0.3);
  gl_FragColor = roundToBytes(vec4(added + 128.0 / 255.0, own.r, aboveNoise, own.g));
}
