// The sample picture and clip: three balls on a chequered shore at sunset. It repeats as `turn` goes from 0 to 1.
precision highp float;
uniform vec2 size;
uniform float turn;
const vec3 SUN = vec3(-0.42, 0.15, 0.895);

float hash(vec2 p) { return fract(sin(dot(p, vec2(127.1, 311.7))) * 43758.5453); }

float noise(vec2 p) {
  float sum = 0.0, weight = 0.5;
  for (int octave = 0; octave < 4; octave++) {
    vec2 i = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    sum += weight * mix(mix(hash(i), hash(i + vec2(1, 0)), f.x), mix(hash(i + vec2(0, 1)), hash(i + 1.0), f.x), f.y);
    p = p * 2.1 + 7.0;
    weight *= 0.5;
  }
  return sum;
}

vec3 sky(vec3 ray) {
  float toSun = max(dot(ray, SUN), 0.0);
  vec3 color = mix(vec3(0.95, 0.42, 0.2), vec3(0.28, 0.2, 0.5), smoothstep(0.0, 0.2, ray.y));
  color = mix(color, vec3(0.04, 0.14, 0.42), smoothstep(0.12, 0.5, ray.y));
  color += vec3(1.0, 0.62, 0.22) * (0.7 * pow(toSun, 40.0) + 3.0 * smoothstep(0.9972, 0.9978, toSun));
  float cloud = smoothstep(0.5, 0.8, noise(ray.xz / (ray.y + 0.12) * vec2(0.9, 1.8)));
  color = mix(color, vec3(0.95, 0.6, 0.55), cloud * smoothstep(0.08, 0.25, ray.y));
  float around = atan(ray.x, ray.z);
  if (ray.y < 0.17 * noise(vec2(around * 5.0, 1.0))) color = mix(vec3(0.42, 0.2, 0.3), vec3(0.16, 0.1, 0.28), ray.y * 9.0);
  if (ray.y < 0.09 * noise(vec2(around * 8.0, 9.0)) - 0.008) color = vec3(0.045, 0.05, 0.13);
  return color;
}

// The distance to the nearest thing, with its normal, colour and shine.
float trace(vec3 from, vec3 ray, out vec3 normal, out vec4 paint) {
  float nearest = ray.y < 0.0 ? -from.y / ray.y : 1e3;
  vec2 tile = floor((from + ray * nearest).xz * 0.8);
  normal = vec3(0, 1, 0);
  paint = mod(tile.x + tile.y, 2.0) < 1.0 ? vec4(0.62, 0.52, 0.4, 0.12) : vec4(0.02, 0.13, 0.15, 0.2);
  for (int ball = 0; ball < 3; ball++) {
    float angle = 6.28318 * (turn + float(ball) * 0.45) + 4.3;
    float radius = ball == 0 ? 1.0 : 0.5;
    vec3 centre = vec3(0.55, radius, 0.0) + (ball == 0 ? vec3(0) : 1.75 * vec3(cos(angle), 0.0, sin(angle)));
    float along = dot(centre - from, ray);
    float inside = radius * radius - dot(centre - from, centre - from) + along * along;
    float hit = along - sqrt(max(inside, 0.0));
    if (inside > 0.0 && hit > 0.0 && hit < nearest) {
      nearest = hit;
      normal = (from + ray * hit - centre) / radius;
      paint = ball == 0 ? vec4(0.1, 0.1, 0.14, 0.8) : ball == 1 ? vec4(0.2, 0.62, 0.14, 0.06) : vec4(0.85, 0.08, 0.05, 0.06);
    }
  }
  return nearest;
}

void main() {
  vec3 from = vec3(0.0, 1.15, -5.2), color = vec3(0), carried = vec3(1), normal, unused;
  vec3 ray = normalize(vec3((gl_FragCoord.xy - 0.5 * size) / size.y + vec2(0.0, 0.03), 1.15));
  vec3 lamp = normalize(vec3(-0.7, 0.7, -0.45));
  vec4 paint, other;
  for (int bounce = 0; bounce < 3; bounce++) {
    float reach = trace(from, ray, normal, paint);
    if (reach > 999.0) {
      color += carried * sky(ray);
      break;
    }
    from += ray * reach + normal * 0.002;
    float lit = trace(from, lamp, unused, other) > 999.0 ? 1.0 : 0.0;
    float shine = mix(paint.a, 1.0, pow(1.0 + dot(ray, normal), 6.0));
    ray = reflect(ray, normal);
    vec3 light = vec3(0.12, 0.13, 0.24) + lit * vec3(1.1, 0.95, 0.75) * max(dot(normal, lamp), 0.0);
    color += carried * (paint.rgb * light * (1.0 - shine) + lit * pow(max(dot(ray, lamp), 0.0), 70.0));
    carried *= shine;
  }
  gl_FragColor = vec4(pow(color, vec3(1.0 / 2.2)), 1.0);
}
