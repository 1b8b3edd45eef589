// Copies data into a layer, which can be read between its pixels.
#include "lib/pass.glsl"

uniform sampler2D source;

void main() {
  gl_FragColor = texture2D(source, pixel / gridSize);
}
