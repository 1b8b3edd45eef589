// Two pixels: the high and the low bytes of the picture's levels. On video they follow on from the frame before.
#include "../lib/pass.glsl"
#include "../lib/toBytes.glsl"
#include "curve.glsl"

uniform sampler2D survey;
uniform sampler2D surveyBefore;
uniform sampler2D levelsBefore;
// 1 if those two are of the same scene.
uniform float remember;
// Since the frame before.
uniform float seconds;

const float PATCHES = 16.0;
// Where the parts with most to show are drawn toward, and how far.
const float MIDDLE = 0.45;
const float PULL = 0.7;
// Levels move this much a second: too slowly to see, so a passing light or a fade does not carry them along.
const float DRIFT = 0.025;
// They stand still while they are this near, or every cell would be restless.
const float NEAR_ENOUGH = 0.025;

struct Summary {
  // The three darkest and the three lightest patches, the most extreme first.
  vec3 darkest;
  vec3 lightest;
  // The mean of the patches that have anything to show, and the mean by how much.
  float key;
  float subject;
  float patches;
  // Shares of the picture: what changed since the frame before, and what that frame's levels would clip.
  float changed;
  vec2 clipped;
  // The sum of the changes, which is negative while it fades out.
  float trend;
};

vec3 keepHighest(vec3 highest, float value) {
  return max(highest, min(vec3(value), vec3(1.0, highest.xy)));
}

Summary summarize(vec3 before) {
  Summary whole = Summary(vec3(0.0), vec3(0.0), 0.0, 0.0, 1e-6, 0.0, vec2(0.0), 0.0);
  float interest = 1e-6;
  float lit = 1e-6;
  // A fade changes every patch too, but by little in each frame.
  float jump = min(0.04 + 0.6 * seconds, 0.12);
  for (float y = 0.5; y < PATCHES; y++) {
    for (float x = 0.5; x < PATCHES; x++) {
      vec4 part = texture2D(survey, vec2(x, y) / PATCHES);
      float meanBefore = texture2D(surveyBefore, vec2(x, y) / PATCHES).z;
      float counts = step(0.001, part.w);
      whole.darkest = keepHighest(whole.darkest, 1.0 - part.x);
      whole.lightest = keepHighest(whole.lightest, part.y);
      whole.key += counts * part.z;
      whole.subject += part.w * part.z;
      whole.patches += counts;
      whole.changed += step(jump, abs(part.z - meanBefore));
      whole.clipped += counts * vec2(step(part.z, before.x), step(before.y, part.z));
      whole.trend += part.z - meanBefore;
      interest += part.w;
      lit += step(0.01, part.z + meanBefore);
    }
  }
  return Summary(1.0 - whole.darkest, whole.lightest, whole.key / whole.patches, whole.subject / interest, whole.patches,
    whole.changed / lit, whole.clipped / whole.patches, whole.trend);
}

vec3 levelsFor(Summary whole) {
  float black = dot(whole.darkest, vec3(0.0, 0.5, 0.5));
  float white = dot(whole.lightest, vec3(0.0, 0.5, 0.5));
  float range = max(white - black, 0.0);
  // A picture with hardly any range is a flat one, and all that could be stretched is its noise.
  float trust = smoothstep(0.06, 0.22, range) * smoothstep(2.0, 8.0, whole.patches);
  // Night is stretched less, and its middle is lower.
  float mostGain = 1.0 + trust * mix(0.7, 1.4, smoothstep(0.12, 0.35, whole.key));
  float span = max(range, 1.0 / mostGain);
  black *= (1.0 - span) / max(1.0 - range, 1e-3);
  vec3 levels = vec3(black, black + span, 0.5);
  float from = clamp(stretch(whole.subject, levels), 0.02, 0.98);
  float to = mix(from, MIDDLE * smoothstep(-0.1, 0.45, whole.key), PULL * trust);
  // Snow and fog are only a little darkened.
  float bend = clamp(from * (1.0 - to) / (to * (1.0 - from)), 0.45, 1.35);
  return vec3(levels.xy, bend / (1.0 + bend));
}

void main() {
  vec3 before = (toBytes(texture2D(levelsBefore, vec2(0.25, 0.5))).rgb
    + (toBytes(texture2D(levelsBefore, vec2(0.75, 0.5))).rgb - 128.0) / 255.0) / 255.0;
  Summary whole = summarize(before);
  vec3 levels = levelsFor(whole);
  if (remember > 0.5 && whole.changed < 0.5) {
    vec3 gap = levels - before;
    // Levels that lose much of the picture catch up quickly, as when it fades in, but never against a fade out.
    vec2 hurry = smoothstep(0.3, 0.7, whole.clipped) * step(0.0, gap.xy * vec2(-1.0, 1.0)) * step(-0.002, whole.trend);
    levels = before + sign(gap) * min(max(abs(gap) - NEAR_ENOUGH, 0.0), (DRIFT + vec3(hurry, 0.0)) * seconds);
  }
  vec3 high = floor(levels * 255.0 + 0.5013);
  gl_FragColor = vec4(pixel.x < 1.0 ? high : floor((levels * 255.0 - high) * 255.0 + 128.5), 255.0) / 255.0;
}
