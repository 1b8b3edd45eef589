// The bulge of a tube. docs/print.md gives the same sum for pointer positions.
uniform float curve;
// In device pixels.
uniform vec2 boxSize;

// From -1 to 1 across the picture, for the point of it that shows at this pixel. The middle of each edge stays put.
vec2 onTube() {
  vec2 place = 2.0 * pixel / boxSize - 1.0;
  return place * (1.0 + 0.16 * curve * dot(place, place)) / (1.0 + 0.16 * curve);
}

vec2 bentPixel() {
  return (0.5 + 0.5 * onTube()) * boxSize;
}

// Darkens a premultiplied colour toward the corners, and to black beyond the rounded edge of the glass.
vec4 behindGlass(vec4 color) {
  vec2 place = onTube();
  float radius = 0.07 * curve * min(boxSize.x, boxSize.y);
  vec2 past = (abs(place) - 1.0) * 0.5 * boxSize + radius;
  float inside = radius - length(max(past, 0.0)) - min(max(past.x, past.y), 0.0);
  vec2 squared = place * place;
  float light = 1.0 - curve * (0.13 * (squared.x + squared.y) + 0.42 * squared.x * squared.y);
  return vec4(color.rgb * max(light, 0.0) * clamp(inside / (1.0 + 0.25 * radius) + 0.5, 0.0, 1.0), color.a);
}
