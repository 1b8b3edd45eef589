// A still life in the light of a window: fine patterns, deep shadows, and soft and hard edges.
precision highp float;
uniform vec2 size;

const vec3 SUN = vec3(-0.66, 0.56, 0.5);
const float TABLE = 1.0, WALL = 2.0, VASE = 3.0, ORANGE = 4.0, PEAR = 5.0, STEM = 6.0, COVER = 7.0, PAGES = 8.0, BRASS = 9.0, GRAPE = 10.0, LEAF = 11.0;
const vec3 VASE_AT = vec3(-0.1, 0.0, -0.5);

float hash(vec3 at) {
  at = fract(at * vec3(0.1137, 0.1379, 0.0973));
  at += dot(at, at.yzx + 27.19);
  return fract((at.x + at.y) * at.z);
}

float noise(vec3 at) {
  vec3 cell = floor(at), part = smoothstep(0.0, 1.0, fract(at));
  vec2 step = vec2(0.0, 1.0);
  vec4 near = vec4(hash(cell), hash(cell + step.yxx), hash(cell + step.xyx), hash(cell + step.yyx));
  vec4 far = vec4(hash(cell + step.xxy), hash(cell + step.yxy), hash(cell + step.xyy), hash(cell + step.yyy));
  vec4 both = mix(near, far, part.z);
  return mix(mix(both.x, both.y, part.x), mix(both.z, both.w, part.x), part.y);
}

float box(vec3 at, vec3 reach) {
  vec3 past = abs(at) - reach;
  return length(max(past, 0.0)) + min(max(past.x, max(past.y, past.z)), 0.0);
}

float merge(float a, float b, float softness) {
  float overlap = max(softness - abs(a - b), 0.0) / softness;
  return min(a, b) - overlap * overlap * softness / 4.0;
}

float rod(vec3 at, vec3 end, float radius) {
  return length(at - end * clamp(dot(at, end) / dot(end, end), 0.0, 1.0)) - radius;
}

vec2 turned(vec2 at, float angle) {
  return mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * at;
}

vec2 nearer(vec2 a, vec2 b) {
  return a.x < b.x ? a : b;
}

vec2 book(vec3 at, float angle, vec3 reach) {
  at.xz = turned(at.xz, angle);
  float pages = box(at - vec3(0.03, 0.0, 0.03), reach - vec3(0.06, 0.022, 0.06));
  float cover = max(box(at, reach - 0.02) - 0.02, -box(at - vec3(0.1, 0.0, 0.1), reach - vec3(0.05, 0.028, 0.0)));
  return nearer(vec2(cover, COVER), vec2(pages, PAGES));
}

vec2 vase(vec3 at) {
  float belly = (at.y - 0.85) / 0.55;
  float radius = 0.19 + 0.43 * exp(-belly * belly) + 0.16 * smoothstep(1.65, 2.1, at.y) + 0.08 * smoothstep(0.16, 0.0, at.y);
  radius += 0.016 * abs(sin(11.0 * atan(at.z, at.x) + 4.0 * at.y)) * smoothstep(0.62, 0.5, at.y);
  radius += 0.01 * sin(70.0 * at.y) * smoothstep(0.14, 0.1, abs(at.y - 1.62));
  float body = max((length(at.xz) - radius) * 0.65, at.y - 2.02);
  float lip = length(vec2(length(at.xz) - 0.33, at.y - 2.02)) - 0.03;
  float handles = length(vec2(length(vec2(abs(at.x) - 0.42, (at.y - 1.5) * 0.8)) - 0.22, at.z)) - 0.035;
  return vec2(merge(min(body, lip), handles, 0.04), VASE);
}

vec2 scene(vec3 at) {
  vec2 found = nearer(vec2(at.y, TABLE), vec2(at.z + 1.7, WALL));
  found = nearer(found, vase(at - VASE_AT));

  found = nearer(found, book(at - vec3(-1.55, 0.12, 0.0), 0.3, vec3(0.66, 0.12, 0.46)));
  found = nearer(found, book(at - vec3(-1.55, 0.33, 0.0), 0.62, vec3(0.56, 0.09, 0.4)));
  found = nearer(found, book(at - vec3(-1.58, 0.49, 0.0), 0.14, vec3(0.47, 0.07, 0.34)));
  vec3 globe = at - vec3(-1.55, 1.06, 0.0);
  float brass = min(rod(globe + vec3(0.0, 0.5, 0.0), vec3(0.0, 0.12, 0.0), 0.025), length((globe + vec3(0.0, 0.5, 0.0)) * vec3(0.35, 1.0, 0.35)) - 0.06);
  brass = min(brass, length(globe) - 0.1);
  for (float ring = 0.0; ring < 4.0; ring++) {
    brass = min(brass, length(vec2(length(globe.xy) - 0.38 + 0.035 * ring, globe.z)) - 0.014);
    globe.xz = turned(globe.xz, 0.8);
    globe.yz = turned(globe.yz, 0.75);
  }
  found = nearer(found, vec2(brass, BRASS));

  found = nearer(found, vec2(min(length(at - vec3(0.72, 0.3, 0.55)), length(at - vec3(1.85, 0.3, -0.2))) - 0.31, ORANGE));
  vec3 leaf = at - vec3(0.86, 0.66, 0.58);
  leaf.xy = turned(leaf.xy, -0.4);
  leaf.yz = turned(leaf.yz, 0.9);
  found = nearer(found, vec2(max(length(vec2(leaf.x, abs(leaf.z) + 0.16)) - 0.24, abs(leaf.y + 0.8 * leaf.x * leaf.x - 0.3 * abs(leaf.z)) - 0.004) * 0.8, LEAF));
  vec3 pear = at - vec3(1.25, 0.33, -0.1);
  pear.xy = turned(pear.xy, 0.1);
  found = nearer(found, vec2(merge(length(pear) - 0.34, length(pear - vec3(0.0, 0.47, 0.0)) - 0.14, 0.3), PEAR));
  found = nearer(found, vec2(rod(pear - vec3(0.0, 0.6, 0.0), vec3(0.07, 0.2, 0.0), 0.014), STEM));

  vec3 bunch = at - vec3(1.55, 0.1, 0.8);
  float bound = length(bunch) - 0.65;
  if (bound > 0.25) return nearer(found, vec2(bound, GRAPE));
  for (float grape = 0.0; grape < 17.0; grape++) {
    float upper = step(12.0, grape), reach = 0.1 * sqrt(grape - 12.0 * upper + 0.4);
    vec3 place = vec3(1.4 * reach * cos(2.4 * grape), 0.145 * upper, 0.85 * reach * sin(2.4 * grape));
    found = nearer(found, vec2(length(bunch - place) - 0.1, GRAPE));
  }
  return found;
}

// The colour, and how glossy it is.
vec4 surface(vec3 at, float material) {
  if (material == TABLE) {
    float plank = floor(at.z * 1.5);
    float grain = fract(9.0 * noise(vec3(at.x * 0.4, plank * 7.0, at.z * 4.0))) * 0.6 + 0.4 * noise(at * vec3(4.0, 1.0, 110.0));
    return vec4(mix(vec3(0.16, 0.06, 0.025), vec3(0.46, 0.23, 0.09), grain) * smoothstep(0.0, 0.03, fract(at.z * 1.5)), 0.1);
  }
  if (material == WALL) {
    vec2 place = fract(at.xy * 1.7 + 0.5 * vec2(0.0, floor(at.x * 1.7))) - 0.5;
    float petal = length(place) - 0.2 - 0.13 * abs(cos(4.0 * atan(place.y, place.x)));
    float line = smoothstep(0.028, 0.016, min(abs(petal), abs(length(place) - 0.07)));
    return vec4(mix(vec3(0.05, 0.17, 0.19), vec3(0.26, 0.36, 0.27), line) * (0.85 + 0.3 * noise(at * 40.0)), 0.0);
  }
  if (material == VASE) {
    at -= VASE_AT;
    vec2 place = vec2(fract(atan(at.z, at.x) * 1.273) - 0.5, (at.y - 0.98) * 2.1);
    float turn = atan(place.y, place.x), reach = length(place);
    float flower = step(reach, 0.2 + 0.22 * abs(cos(3.0 * turn))) * step(0.3, abs(sin(reach * 27.0)));
    float bands = step(abs(abs(at.y - 0.98) - 0.29), 0.03 + 0.014 * sin(place.x * 37.7)) + step(abs(at.y - 1.9), 0.03);
    return vec4(mix(vec3(0.8, 0.78, 0.7), vec3(0.02, 0.06, 0.36), min(flower + bands, 1.0)), 0.8);
  }
  if (material == ORANGE) return vec4(vec3(0.85, 0.19, 0.01) * (0.8 + 0.3 * noise(at * 70.0)), 0.35);
  if (material == PEAR) return vec4(mix(vec3(0.5, 0.55, 0.06), vec3(0.65, 0.22, 0.04), smoothstep(0.4, 1.0, noise(at * 2.5))) * (1.0 - 0.6 * smoothstep(0.78, 0.85, noise(at * 75.0))), 0.25);
  if (material == COVER) return vec4(at.y < 0.243 ? vec3(0.4, 0.03, 0.03) : at.y < 0.423 ? vec3(0.04, 0.1, 0.3) : vec3(0.06, 0.22, 0.08), 0.15);
  if (material == PAGES) return vec4(vec3(0.8, 0.7, 0.5) * (0.75 + 0.25 * sin(at.y * 330.0)), 0.0);
  if (material == BRASS) return vec4(0.8, 0.5, 0.13, 1.0);
  if (material == GRAPE) return vec4(vec3(0.1, 0.008, 0.07) + 0.03 * noise(at * 14.0), 0.7);
  return material == LEAF ? vec4(0.08, 0.3, 0.04, 0.3) : vec4(0.12, 0.06, 0.02, 0.0);
}

float sunlight(vec3 at) {
  vec3 across = normalize(cross(SUN, vec3(0.0, 1.0, 0.0)));
  vec2 pane = vec2(dot(at, across), dot(at, cross(across, SUN))) - vec2(-0.35, 0.5);
  float light = smoothstep(1.75, 1.45, abs(pane.x)) * smoothstep(1.75, 1.45, abs(pane.y)) * smoothstep(0.02, 0.13, abs(pane.x - 1.0));
  float far = 0.02;
  for (int step = 0; step < 70; step++) {
    float gap = scene(at + SUN * far).x;
    light = min(light, 22.0 * gap / far);
    far += clamp(gap, 0.012, 0.2);
    if (light < 0.002 || far > 4.5) break;
  }
  return max(light, 0.0);
}

void main() {
  vec3 eye = vec3(0.0, 1.9, 5.6);
  vec3 ray = normalize(vec3((gl_FragCoord.xy - 0.5 * size) / size.y, -1.8));
  ray.yz = turned(ray.yz, 0.2);
  vec3 at = eye + 3.5 * ray;
  vec2 found;
  for (int step = 0; step < 160; step++) {
    found = scene(at);
    if (found.x < 0.0006) break;
    at += ray * found.x;
  }
  vec2 nudge = vec2(0.001, 0.0);
  vec3 normal = normalize(vec3(scene(at + nudge.xyy).x, scene(at + nudge.yxy).x, scene(at + nudge.yyx).x) - scene(at).x);
  if (found.y == ORANGE) normal = normalize(normal + 0.2 * (vec3(noise(at * 60.0), noise(at * 60.0 + 9.0), 0.5) - 0.5));
  float open = 0.0;
  for (float step = 1.0; step < 5.0; step++) open += clamp(scene(at + normal * 0.06 * step).x / (0.06 * step), 0.0, 1.0) / 4.0;

  vec4 paint = surface(at, found.y);
  float sun = sunlight(at + 0.004 * normal);
  vec3 light = vec3(2.5, 2.15, 1.7) * sun * max(dot(normal, SUN), 0.0);
  light += open * open * (vec3(0.08, 0.1, 0.15) + vec3(0.2, 0.1, 0.04) * max(dot(normal, vec3(0.6, -0.5, 0.6)), 0.0));
  float glint = pow(max(dot(reflect(ray, normal), SUN), 0.0), 12.0 + 70.0 * paint.a);
  vec3 color = paint.rgb * light + 2.5 * paint.a * sun * glint;
  gl_FragColor = vec4(pow(1.0 - exp(-1.25 * color), vec3(1.0 / 2.2)), 1.0);
}
