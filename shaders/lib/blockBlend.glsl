// What the passes of color-cell share. Colours blend as cone responses, and four are solved side by side.
#include "toBlendSpace.glsl"
#include "toBytes.glsl"

// Columns are entries, dark to light. See src/core/palette/block-palette.ts for the rows.
uniform sampler2D blockPalette;
uniform float blockPaletteSize;
uniform vec2 blockSize;

// What an entry costs for standing out, against the squared distance by which the blend misses.
const float GRAIN = 0.012;
// And for the light that it adds, which is what makes a lone bright speck in a dark area.
const float GLARE = 0.02;
// A dot of the wrong hue stands out more than one of the wrong tone.
const float TINT = 1.9;
// And this much more again, squared, among colours that pass for grey.
const float TINT_IN_GREY = 16.0;
const float GREYISH = 0.025;
// Oklab's matrices. The second counts lightness for more, so that shapes survive where the hue cannot.
const mat3 CONES = mat3(0.41222, 0.2119, 0.0883, 0.53633, 0.6807, 0.28172, 0.05145, 0.1074, 0.62998);
const mat3 OPPONENTS = mat3(0.274, 1.978, 0.0259, 1.032, -2.4286, 0.7828, -0.006, 0.4506, -0.8087);

vec4 entryRow(float entry, float row) {
  return texture2D(blockPalette, vec2((entry + 0.5) / blockPaletteSize, (row + 0.5) / 3.0));
}

vec3 conesOfEntry(float entry) {
  return (entryRow(entry, 1.0).rgb * 256.0 + entryRow(entry, 2.0).rgb) / 257.0;
}

vec3 conesOf(vec3 color) {
  return CONES * toBlendSpace(color);
}

// Roughly Oklab, but cheaper, for judging what stands out.
vec3 lookOf(vec3 cones) {
  return OPPONENTS * mix(cones, sqrt(cones), blendLinear) * vec3(0.85, TINT, TINT);
}

// How much a squared difference in hue stands out from a look with this squared chroma.
vec4 tintCost(vec4 chroma) {
  return 1.0 + TINT_IN_GREY / (1.0 + chroma / (GREYISH * GREYISH));
}

// How much a squared miss shows between two levels of light: more in the shadows.
vec4 visibility(vec4 level, vec4 other) {
  vec4 middle = max(level + other, 0.0) / 2.6 + 0.002;
  return mix(vec4(0.7), 0.125 * inversesqrt(sqrt(middle)) / middle, blendLinear);
}
