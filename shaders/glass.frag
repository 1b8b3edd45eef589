// A screen and a curve over a picture that is already at device resolution, such as one of marks.
#include "lib/pass.glsl"
#include "lib/tube.glsl"

// Premultiplied, and a blurred copy.
uniform sampler2D picture;
uniform sampler2D glow;
uniform vec2 pictureSize;
uniform float screenStrength;
// In device pixels: the distance between scanlines or gaps, and how far colour bleeds.
uniform float pitch;
uniform float spread;

vec4 pictureAt(vec2 point) {
  return texture2D(picture, point / pictureSize);
}

void main() {
#ifdef CURVED
  vec2 point = bentPixel();
#else
  vec2 point = pixel;
#endif
  vec4 color = pictureAt(point);
#ifdef BLEEDS
  vec3 smeared = (color + pictureAt(point - vec2(spread, 0.0)) + pictureAt(point - vec2(2.0 * spread, 0.0)) + pictureAt(point + vec2(spread, 0.0))).rgb / 4.0;
  color.rgb = smeared + dot(color.rgb - smeared, vec3(0.299, 0.587, 0.114));
#endif
  // These lie on the device's own pixels, where they can make no moiré.
  vec2 wave = cos(6.2831853 * (pixel + 0.5) / pitch);
#ifdef TUBE
  vec3 halo = texture2D(glow, point / pictureSize).rgb * 1.1 * screenStrength;
  color.rgb += halo * (color.a - color.rgb);
  color.rgb *= 1.0 - 0.3 * screenStrength * wave.y;
#endif
#ifdef PANEL
  color.rgb *= 1.0 - 0.25 * screenStrength * (wave.x + wave.y);
#endif
  color.rgb = clamp(color.rgb, 0.0, color.a);
#ifdef CURVED
  color = behindGlass(color);
#endif
  gl_FragColor = color;
}
