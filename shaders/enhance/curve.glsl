// The picture's levels are a black point, a white point and a bend, each from 0 to 1. A bend of 0.5 is none.
float stretch(float value, vec3 levels) {
  return clamp((value - levels.x) / (levels.y - levels.x), 0.0, 1.0);
}

// Unlike a power, this bend has a finite slope at black, so it does not raise the noise of shadows.
float curve(float value, vec3 levels) {
  float stretched = stretch(value, levels);
  return stretched / (stretched + levels.z / (1.0 - levels.z) * (1.0 - stretched));
}
