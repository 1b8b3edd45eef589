// A composite signal has far less room for colour than for brightness, so colour smears sideways and arrives late.
#include "lib/pass.glsl"

// Straight alpha.
uniform sampler2D cells;
// How far the colour spreads, in cells.
uniform float spread;

const vec3 LUMA = vec3(0.299, 0.587, 0.114);

void main() {
  vec4 own = texture2D(cells, pixel / gridSize);
  vec4 chroma = vec4(0.0);
  vec2 luma = vec2(0.0);
  for (float offset = -8.0; offset < 6.0; offset++) {
    vec4 near = texture2D(cells, (pixel + vec2(offset, 0.0)) / gridSize);
    float late = offset / spread + 0.45;
    float lightness = dot(near.rgb, LUMA);
    chroma += vec4(near.rgb - lightness, 1.0) * near.a * exp(-0.5 * late * late);
    luma += vec2(lightness, 1.0) * near.a * exp(-7.0 * offset * offset / (spread * spread));
  }
  gl_FragColor = vec4(luma.x / max(luma.y, 1e-6) + chroma.rgb / max(chroma.a, 1e-6), own.a);
}
