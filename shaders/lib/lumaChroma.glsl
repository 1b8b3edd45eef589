// Where "nearest" is measured. src/core/palette/nearest.ts is its twin.
vec3 lumaChroma(vec3 color) {
  float luma = dot(color, vec3(0.3, 0.59, 0.11));
  return vec3(luma, 0.4 * (color.b - luma), 0.5 * (color.r - luma));
}
