// How strong the edge through each cell is, and which way it runs. A thin line counts as one edge, not as two.
#include "../lib/pass.glsl"
#include "../lib/roundToBytes.glsl"

uniform sampler2D amounts;

float greyAt(float across, float down) {
  return texture2D(amounts, (pixel + vec2(across, down)) / gridSize).g;
}

// The slope at a corner of the cell, squared as a complex number so that opposite slopes agree, and its energy.
vec3 cornerOf(float topLeft, float topRight, float bottomLeft, float bottomRight) {
  vec2 slope = 0.5 * vec2(topRight + bottomRight - topLeft - bottomLeft, bottomLeft + bottomRight - topLeft - topRight);
  return vec3(slope.x * slope.x - slope.y * slope.y, 2.0 * slope.x * slope.y, dot(slope, slope));
}

void main() {
  float middle = greyAt(0.0, 0.0);
  float left = greyAt(-1.0, 0.0);
  float right = greyAt(1.0, 0.0);
  float above = greyAt(0.0, -1.0);
  float below = greyAt(0.0, 1.0);
  vec3 sum = cornerOf(greyAt(-1.0, -1.0), above, left, middle) + cornerOf(above, greyAt(1.0, -1.0), middle, right)
    + cornerOf(left, middle, greyAt(-1.0, 1.0), below) + cornerOf(middle, right, below, greyAt(1.0, 1.0));
  float agreed = length(sum.xy);
  // Texture has slopes every way, and is no edge.
  float straightness = agreed / max(sum.z, 1e-6);
  gl_FragColor = roundToBytes(vec4(0.5 + 0.5 * sum.xy / max(agreed, 1e-6), sqrt(agreed / 4.0), straightness));
}
