// Finds how much of each ink gives a cell's colour. Screens at different angles overlap by chance, so the light that
// passes them all is the product of what passes each.
#include "../lib/pass.glsl"
#include "../lib/roundToBytes.glsl"
#include "../lib/toBlendSpace.glsl"

uniform sampler2D cells;
uniform float negative;
uniform float inkCount;
// What each lets through, darkest first. One that is not there lets all through.
uniform vec3 ink0;
uniform vec3 ink1;
uniform vec3 ink2;
uniform vec3 ink3;

const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);
// Where the inks cannot give a colour, its lightness counts for more than its hue.
const float HUE = 0.3;
const float ROUNDS = 14.0;

vec3 wanted;
// Near black, a little light is a large step to the eye.
vec3 sensitivity;

vec4 asSeen(vec3 light) {
  light *= sensitivity;
  float luma = dot(light, LUMA);
  return vec4(HUE * (light - luma), luma);
}

vec3 passing(vec3 ink, float amount) {
  return mix(vec3(1.0), ink, amount);
}

// The best amount of one ink, under the light that the others let through.
float best(vec3 ink, vec3 others, float last) {
  vec4 effect = asSeen(others * (1.0 - ink));
  return clamp((dot(effect, asSeen(others - wanted)) + 1e-4 * last) / (dot(effect, effect) + 1e-4), 0.0, 1.0);
}

void main() {
  vec4 cell = texture2D(cells, pixel / gridSize);
  wanted = toBlendSpace(mix(cell.rgb, 1.0 - cell.rgb, negative));
  float luma = dot(wanted, LUMA);
  // Shadows that are darker than all the inks together are eased in, and keep their detail.
  vec3 solid = ink0 * ink1 * ink2 * ink3;
  float darkest = dot(solid, LUMA);
  float lift = (sqrt(luma * luma + darkest * darkest * (1.0 - luma * luma)) - luma) / max(1.0 - luma, 1e-3);
  // They take on the hue of that solid too, so that black prints all of every ink.
  wanted += (1.0 - wanted) * lift * mix(solid / max(darkest, 1e-3), vec3(1.0), luma);
  sensitivity = mix(vec3(1.0), inversesqrt(0.5 * (wanted + dot(wanted, LUMA)) + 0.03), blendLinear);

  // The darkest ink begins with much of the grey, as a printer's black does.
  vec3 room = (1.0 - wanted) / max(1.0 - ink0, 1e-3);
  float grey = min(min(room.r, room.g), min(room.b, 1.0));
  vec4 amounts = vec4(grey * grey, 0.0, 0.0, 0.0);
  for (float turn = 0.0; turn < ROUNDS; turn++) {
    vec3 first = passing(ink0, amounts.x);
    vec3 third = passing(ink2, amounts.z);
    vec3 fourth = passing(ink3, amounts.w);
    amounts.y = best(ink1, first * third * fourth, amounts.y);
    vec3 second = passing(ink1, amounts.y);
    amounts.z = best(ink2, first * second * fourth, amounts.z);
    third = passing(ink2, amounts.z);
    amounts.w = best(ink3, first * second * third, amounts.w);
    // It waits for the others to find the hue, or it would take their place.
    if (turn > 2.5) amounts.x = best(ink0, second * third * passing(ink3, amounts.w), amounts.x);
  }
  // One ink has no hue to match, and spans all tones.
  if (inkCount < 1.5) amounts = vec4(1.0 - luma, 0.0, 0.0, 0.0);
  gl_FragColor = roundToBytes(amounts * cell.a);
}
