// One pixel about the whole picture. Red says that it all changed: a cut, a fade or a pan. Green says how far
// this frame's noise raises the tolerance.
#include "lib/pass.glsl"
#include "lib/change.glsl"

const float SIDE = 16.0;
const float SAMPLES = SIDE * SIDE;
// In cells: further than the blotches of compression reach.
const float APART = 6.0;

vec2 inSquare(float index) {
  return vec2(mod(index, 4.0), floor(index / 4.0));
}

// Limited, so that a few moving things do not outweigh the rest.
vec3 smallChange(vec2 place) {
  return clamp(change(place) / tolerance, -1.5, 1.5);
}

vec3 slopeAt(vec2 place, vec2 way) {
  return texture2D(fresh, place + way / gridSize).rgb - texture2D(fresh, place - way / gridSize).rgb;
}

// How many tolerances the noise spans, from 16 small patches. Unlike real change, noise is in every patch, is not
// shared by cells some way apart, and does not follow the picture's slopes as a shift does.
float noiseReach() {
  float calmest = 1.5;
  float agreed = 0.0;
  float shifted = 0.0;
  float energy = 0.0;
  for (float region = 0.0; region < SIDE; region++) {
    vec2 middle = floor((inSquare(region) + 0.5) / 4.0 * gridSize);
    float typical = 0.0;
    float unclipped = 0.0;
    vec2 along = vec2(0.0);
    vec2 steepness = vec2(1e-6);
    for (float at = 0.0; at < SIDE; at++) {
      vec2 place = (middle + 3.0 * inSquare(at) - 4.5) / gridSize;
      vec3 here = smallChange(place);
      vec3 across = slopeAt(place, vec2(1.0, 0.0));
      vec3 down = slopeAt(place, vec2(0.0, 1.0));
      typical += largest(here);
      unclipped += step(largest(texture2D(fresh, place).rgb - 0.5), 0.48);
      along += vec2(dot(here, across), dot(here, down));
      steepness += vec2(dot(across, across), dot(down, down));
      agreed += dot(here, smallChange(place + APART * sign(0.5 - place) / gridSize));
      energy += dot(here, here);
    }
    // Black bars and burnt skies have no noise to measure.
    if (unclipped > 0.5 * SIDE) calmest = min(calmest, typical / unclipped);
    shifted += dot(along / steepness, along);
  }
  return max(agreed, shifted) > 0.22 * energy ? 1.0 : clamp(5.0 * calmest, 1.0, MAX_REACH);
}

void main() {
  float reach = noiseReach();
  // The shares of cells that are past the tolerance, and past the raised one.
  vec2 moved = vec2(0.0);
  vec3 drift = vec3(0.0);
  for (float y = 0.5; y < SIDE; y++) {
    for (float x = 0.5; x < SIDE; x++) {
      vec3 difference = change(vec2(x, y) / SIDE) / tolerance;
      moved += step(vec2(1.0, reach), vec2(largest(difference))) / SAMPLES;
      drift += difference / SAMPLES;
    }
  }
  // A pan has many changes far above the typical one, and noise has few.
  if (moved.y > 0.08) reach = 1.0;
  bool cut = (reach == 1.0 && moved.x > 0.3) || largest(drift) > 0.25 * reach;
  gl_FragColor = vec4(cut, reach / MAX_REACH, 0.0, 0.0);
}
