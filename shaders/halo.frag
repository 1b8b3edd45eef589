// A small, blurred copy of a picture.
#include "lib/pass.glsl"

uniform sampler2D picture;

void main() {
  vec4 sum = vec4(0.0);
  for (float y = -1.5; y < 2.0; y++) {
    for (float x = -1.5; x < 2.0; x++) sum += texture2D(picture, (pixel + 0.5 * vec2(x, y)) / gridSize);
  }
  gl_FragColor = sum / 16.0;
}
