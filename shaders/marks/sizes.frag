// For each square between four centres of a screen, the sizes of the four shapes. One read then serves a pixel.
#include "../lib/pass.glsl"

uniform sampler2D amounts;
// Picks this screen's ink.
uniform vec4 channel;
// The size that covers each amount.
uniform sampler2D sizeTable;
// From a centre's number to its place in the grid, from 0 to 1.
uniform vec3 toGridX;
uniform vec3 toGridY;

float sizeAt(vec2 centre) {
  vec3 point = vec3(centre, 1.0);
  float amount = dot(texture2D(amounts, vec2(dot(point, toGridX), dot(point, toGridY))), channel);
  return texture2D(sizeTable, vec2((amount * 255.0 + 0.5) / 256.0, 0.5)).r;
}

void main() {
  vec2 first = floor(pixel);
  gl_FragColor = vec4(sizeAt(first), sizeAt(first + vec2(1.0, 0.0)), sizeAt(first + vec2(0.0, 1.0)), sizeAt(first + 1.0));
}
