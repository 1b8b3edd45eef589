// A tube: glow, a scanline for each row of cells, and stripes of red, green and blue phosphor.
#include "lib/pass.glsl"
const bool QUICK = false;
#include "lib/upscale.glsl"
#include "lib/ripple.glsl"
#include "lib/modulate.glsl"
#include "lib/tube.glsl"

uniform sampler2D glow;
uniform float screenStrength;

void main() {
#ifdef CURVED
  // The scanlines are worked out on the curve. Bending them afterward would make moiré.
  vec2 point = bentPixel();
  float steady = smoothstep(2.6, 4.0, cellSize.y);
#else
  vec2 point = floor(pixel) + 0.5;
  float steady = 1.0;
#endif
  vec2 along = point - 0.5 - origin;
  vec4 scattered = texture2D(glow, (along + 0.5) / cellSize / gridSize);
  vec4 light = mix(upscaleAt(point), scattered * scattered, 0.3 * screenStrength);
  float depth = sqrt(screenStrength) * steady;
  float slack = 0.1 * depth * drawable(cellSize.y);
  light = modulate(light, ripple(along.y, cellSize.y, vec3(0.0)), 0.9 * depth, slack);
  // A whole number of triads to a cell, or the mask would beat against the dither.
  float triad = cellSize.x / max(floor(cellSize.x / 3.0 + 0.001), 1.0);
  vec3 mask = ripple(floor(pixel.x) - origin.x, triad, vec3(1.0, 5.0, 3.0) / 6.0);
  gl_FragColor = shownColor(modulate(light, mask, 0.5 * screenStrength, 0.0));
#ifdef CURVED
  gl_FragColor = behindGlass(gl_FragColor);
#endif
}
