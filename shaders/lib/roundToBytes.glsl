// Left to themselves, GPUs differ in how they round to a byte. The nudge settles exact ties too.
vec4 roundToBytes(vec4 color) {
  return floor(color * 255.0 + 0.5013) / 255.0;
}
