#include "cellLight.glsl"

// How much of a cell the blend between two neighbours takes: almost none for nearest, one device pixel for sharp,
// all of it for bilinear.
uniform vec2 blendWidth;
// 1 to blend the three nearest cells only, as the Nintendo 64 does.
uniform float threePoint;

// `point` is in device pixels.
vec4 upscaleAt(vec2 point) {
  // The nudge gives a pixel whose centre is on an edge to the next cell, whichever way this GPU rounds.
  vec2 place = (point - origin) / cellSize - 0.5 + min(blendWidth, 1e-4);
  vec2 cell = floor(place);
  vec2 part = clamp((place - cell - 0.5) / blendWidth + 0.5, 0.0, 1.0);
  part = floor(part * 64.0 + 0.5) / 64.0;
  // The two filters differ only in the weight of the far corner.
  float corner = mix(part.x * part.y, max(part.x + part.y - 1.0, 0.0), threePoint);
  return cellLight(cell) * (1.0 - part.x - part.y + corner) + cellLight(cell + vec2(1.0, 0.0)) * (part.x - corner)
    + cellLight(cell + vec2(0.0, 1.0)) * (part.y - corner) + cellLight(cell + 1.0) * corner;
}

vec4 upscale() {
  return upscaleAt(floor(pixel) + 0.5);
}
