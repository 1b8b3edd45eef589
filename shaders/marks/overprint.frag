// Up to four screens, whose inks each let through a part of the paper's light.
#include "../lib/pass.glsl"
#include "../lib/toSrgb.glsl"
#include "shape.glsl"
#include "sheet.glsl"

uniform sampler2D cells;
uniform vec4 paper;
// 1 on dark paper, where all is worked out as a negative, so that inks add light.
uniform float negative;
uniform sampler2D sizes0;
uniform vec3 toScreenX0;
uniform vec3 toScreenY0;
uniform vec3 ink0;
uniform sampler2D sizes1;
uniform vec3 toScreenX1;
uniform vec3 toScreenY1;
uniform vec3 ink1;
uniform sampler2D sizes2;
uniform vec3 toScreenX2;
uniform vec3 toScreenY2;
uniform vec3 ink2;
uniform sampler2D sizes3;
uniform vec3 toScreenX3;
uniform vec3 toScreenY3;
uniform vec3 ink3;

// The light that passes, and in alpha how much of the paper is still bare.
vec4 through(sampler2D sizes, vec3 forX, vec3 forY, vec3 ink) {
  float covered = min(dot(shapesAt(sizes, transformed(pixel, forX, forY)), vec4(1.0)), 1.0);
  return mix(vec4(1.0), vec4(ink, 0.0), covered);
}

void main() {
  vec4 light = through(sizes0, toScreenX0, toScreenY0, ink0);
#if INK_COUNT > 1
  light *= through(sizes1, toScreenX1, toScreenY1, ink1);
#endif
#if INK_COUNT > 2
  light *= through(sizes2, toScreenX2, toScreenY2, ink2);
#endif
#if INK_COUNT > 3
  light *= through(sizes3, toScreenX3, toScreenY3, ink3);
#endif
#ifdef LINEAR_EDGES
  light.rgb = toSrgb(light.rgb);
#endif
  // Without paper, the inks are what would give this picture on a white page.
  vec4 color = mix(vec4(max(light.rgb - light.a, 0.0), 1.0 - light.a), vec4(light.rgb * paper.rgb, 1.0), paper.a);
  color.rgb = mix(color.rgb, color.a - color.rgb, negative);
  gl_FragColor = color * sheetAt(texture2D(cells, (pixel - origin) / cellSize / gridSize).a);
}
