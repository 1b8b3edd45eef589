// How much of a pixel each of the four shapes around it covers. src/core/stages/shapes/coverage.ts is its twin.

// The width of a soft edge, and the size that a byte of 255 stands for. Centres are 1 apart.
uniform float softness;
uniform float largest;
// The side of a layer of sizes.
uniform float sizesSide;

// A straight ramp would let through the harmonics that beat against the pixels.
vec4 edge(vec4 inside) {
  return smoothstep(0.0, 1.0, inside / softness + 0.5);
}

// `place` counts centres across and down.
vec4 shapesAt(sampler2D sizes, vec2 place) {
  vec2 part = fract(place);
  vec4 size = texture2D(sizes, (floor(place) + 0.5) / sizesSide) * largest;
  vec4 across = abs(part.x - vec4(0.0, 1.0, 0.0, 1.0));
  vec4 down = abs(part.y - vec4(0.0, 0.0, 1.0, 1.0));
#ifdef LINE_SHAPE
  size = mix(size.xxzz, size.yyww, part.x);
#endif
  // A shape smaller than its soft edge grows fainter instead, or it would come and go between the pixels.
  vec4 strength = min(2.0 * size / softness, 1.0);
  size = max(size, 0.5 * softness);
#ifdef DOT_SHAPE
  return strength * edge(size - sqrt(across * across + down * down));
#endif
#ifdef SQUARE_SHAPE
  return strength * edge(size - across) * edge(size - down);
#endif
#ifdef DIAMOND_SHAPE
  return strength * edge(size - 0.7071 * (across + down));
#endif
#ifdef LINE_SHAPE
  return strength * edge(size - down) * (1.0 - across);
#endif
#ifdef CROSS_SHAPE
  return strength * edge(size - min(across, down)) * edge(min(3.0 * size, 0.5) - across) * edge(min(3.0 * size, 0.5) - down);
#endif
}

vec2 transformed(vec2 point, vec3 forX, vec3 forY) {
  return vec2(dot(vec3(point, 1.0), forX), dot(vec3(point, 1.0), forY));
}
