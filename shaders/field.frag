// A backdrop's grey for each cell. The stage defines which field it is. Lengths are in units of field-size.
#include "lib/pass.glsl"
#include "lib/roundToBytes.glsl"

uniform sampler2D noise;
uniform vec2 cellSize;
uniform vec2 boxSize;
// For linear: the change of grey for each unit across and down.
uniform vec2 slope;
// How far each layer of noise has moved, and where the third began.
uniform vec2 drift0;
uniform vec2 drift1;
uniform vec2 drift2;
uniform vec2 drift3;
uniform vec2 drift4;
uniform vec2 drift5;
uniform vec2 start;

const float PERIOD = 256.0;
const float TURN = 6.2831853;
// Each layer lies at another angle, which hides the squares that the noise is made of.
const mat2 TWIST = mat2(0.8, 0.6, -0.6, 0.8);

// Two smooth noises, from -0.5 to 0.5.
vec2 noiseAt(vec2 place) {
  vec2 part = fract(place);
  return texture2D(noise, (mod(floor(place), PERIOD) + part * part * (3.0 - 2.0 * part) + 0.5) / (PERIOD + 1.0)).rg - 0.5;
}

// A gradient sways in its middle, and begins plain.
float swayed(float grey, vec2 place) {
  return grey + 0.9 * grey * (1.0 - grey) * (noiseAt(TWIST * place + drift2).r - noiseAt(TWIST * place + start).r);
}

float greyAt(vec2 place) {
#ifdef CLOUDS_FIELD
  place = place * vec2(1.15, 1.6) + 0.55 * noiseAt(TWIST * place * 1.3 + drift0);
  float sum = noiseAt(place * TWIST + drift2).r;
  place = TWIST * place * 2.1;
  sum += 0.6 * noiseAt(place + drift1).r;
  place = TWIST * place * 2.1;
  sum += 0.32 * noiseAt(place + drift3).r;
  place = TWIST * place * 2.1;
  sum += 0.17 * noiseAt(place + drift4).r;
  sum += 0.08 * noiseAt(TWIST * place * 2.1 + drift5).r;
  return smoothstep(-0.42, 0.62, sum);
#endif
#ifdef WAVES_FIELD
  float rise = 0.42 * noiseAt(place * vec2(0.9, 0.55) + drift2).r + 0.05 * sin(TURN * (place.x * 0.8 + place.y * 0.6 + drift3.x));
  float along = fract((place.y + 0.12 * place.x + rise) * 2.6 + 2.0 * drift0.x);
  // Each wave has a bright crest, and falls away behind the next.
  return smoothstep(0.0, 0.04, along) * (1.0 - along) * (1.0 - along) * (1.0 + 0.6 * noiseAt(place + drift1).g);
#endif
#ifdef PLASMA_FIELD
  place += 0.5 * noiseAt(place * 0.9 + drift0);
  float sum = sin(TURN * (place.x * 0.47 + drift2.x)) + sin(TURN * (place.y * 0.53 + drift1.y));
  sum += sin(TURN * (dot(place, vec2(0.31, -0.37)) + drift1.x)) + sin(TURN * (length(place) * 0.6 + drift0.x));
  return 0.5 + 0.5 * sin(1.5 * sum + TURN * drift2.y);
#endif
#ifdef RADIAL_FIELD
  return swayed(max(1.0 - length(2.0 * place / boxSize) / 1.4142, 0.0), place);
#endif
#ifdef LINEAR_FIELD
  return swayed(clamp(0.5 + dot(place, slope), 0.0, 1.0), place);
#endif
}

void main() {
  gl_FragColor = roundToBytes(vec4(vec3(clamp(greyAt(pixel * cellSize - 0.5 * boxSize), 0.0, 1.0)), 1.0));
}
