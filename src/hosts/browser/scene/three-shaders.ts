import functions from '../../../../shaders/scene.glsl';
import type { ThreeShader } from './three.js';

/** The maps that have their own coordinates. All swim together. */
const MAPS = ['', 'Alpha', 'Emissive', 'Normal', 'Bump', 'Roughness', 'Metalness', 'Specular', 'Ao', 'Light'];

const DECLARATIONS = `
${functions}
varying float vRetroDepthScale;
varying vec3 vRetroView;
`;

const snap = `
  if (retroWobble.y > 0.0) {
    mvPosition.xyz = mat3(viewMatrix) * retroSnapWorld(mvPosition.xyz * mat3(viewMatrix));
    gl_Position = projectionMatrix * mvPosition;
  }
  gl_Position = retroSnapScreen(gl_Position);
`;

// By the end of main(), skinning, morphing and instancing are all in mvPosition.
const placeVertex = `${snap}
  vRetroView = mvPosition.xyz;
  vRetroDepthScale = retroAffineUv(vec2(0.0), gl_Position).z;
`;

const scaleUvs = MAPS.map(
  (map) => `\n#ifdef USE_${map.toUpperCase()}MAP\nv${map}MapUv *= vRetroDepthScale;\n#endif\n`,
).join('');
const unscaleUvs = MAPS.map((map) => `\n#define v${map}MapUv (v${map}MapUv / vRetroDepthScale)\n`).join('');

const FRAGMENT_HELPERS = `
uniform vec3 retroFogUse;

// For a map that holds no colours, and so has no saturation.
vec4 retroDataMap(sampler2D map, vec2 uv) {
  return retroTexels(map, uv, vec2(textureSize(map, 0)), max(length(dFdx(uv)), length(dFdy(uv))));
}

vec4 retroMap(sampler2D map, vec2 uv) {
  return retroTexture(map, uv, vec2(textureSize(map, 0)), max(length(dFdx(uv)), length(dFdy(uv))));
}

// three multiplies by the angle and divides by pi later, so the colour is scaled to land on a band after that.
vec3 retroLamp(vec3 color, float facing, float lampDistance) {
  float amount = max(color.r, max(color.g, color.b)) * facing / 3.14159265;
  return amount > 0.0 ? color * retroLight(amount, lampDistance) / amount : color;
}

// Bands about the mean of the light from above and below, so that dim surroundings do not round to black.
vec3 retroSurroundings(vec3 here, vec3 above, vec3 below) {
  vec3 most = above + below;
  return most * retroLight(dot(here, vec3(1.0)) / max(dot(most, vec3(1.0)), 1e-6), 0.0);
}

vec4 retroFogLinear() {
  vec3 srgb = retroFogColor.rgb;
  return vec4(mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb)), 1.0);
}
`;

// Macros wrap three's own chunks, which spares a copy of their text that would go stale.
const throughFilter =
  (reader: string) =>
  (chunk: string): string => `
#undef texture2D
#define texture2D ${reader}
${chunk}
#undef texture2D
#define texture2D texture
`;

const shapeLamp = (lampDistance: string): string =>
  `lit.color = retroLamp(lit.color, dot(geometryNormal, lit.direction), ${lampDistance})`;

const inBands = (chunk: string): string => `
#define getPointLightInfo(lamp, place, lit) getPointLightInfo(lamp, place, lit); ${shapeLamp('distance(lamp.position, place)')}
#define getSpotLightInfo(lamp, place, lit) getSpotLightInfo(lamp, place, lit); ${shapeLamp('distance(lamp.position, place)')}
#define getDirectionalLightInfo(lamp, lit) getDirectionalLightInfo(lamp, lit); ${shapeLamp('0.0')}
#define getSunLightInfo(lamp, lit) getSunLightInfo(lamp, lit); ${shapeLamp('0.0')}
#define getHemisphereLightIrradiance(lamp, facing) mix(lamp.groundColor, lamp.skyColor, retroLight(0.5 * dot(facing, lamp.direction) + 0.5, 0.0))
// The environment's light is set aside, and comes back in bands with no reflection.
vec3 retroAround = vec3(0.0);
#define getIBLIrradiance(facing) (retroLightSteps > 0.0 ? 0.0 * (retroAround = retroSurroundings(getIBLIrradiance(facing), getIBLIrradiance(viewMatrix[1].xyz), getIBLIrradiance(-viewMatrix[1].xyz))) : getIBLIrradiance(facing))
${chunk}
// A smooth highlight would spoil the bands.
if (retroLightSteps > 0.0) reflectedLight.directSpecular = vec3(0.0);
`;

const withSurroundings = (chunk: string): string => `
${chunk}
if (retroLightSteps > 0.0) {
  reflectedLight.indirectSpecular = vec3(0.0);
  reflectedLight.indirectDiffuse += diffuseColor.rgb * retroAround / 3.14159265;
}
`;

// All of a metal's colour is in its reflections, which bands leave out.
const asMatte = (chunk: string): string => `
if (retroLightSteps > 0.0) metalnessFactor = 0.0;
${chunk}
`;

const fog = `
gl_FragColor.rgb = mix(gl_FragColor.rgb, mix(vec3(retroFogUse.z), linearToOutputTexel(retroFogLinear()).rgb, retroFogUse.y), retroFogUse.x * retroFogAmount(length(vRetroView)));
`;

const END_OF_MAIN = /\}\s*$/;

/** Adds the effects to the shaders of one of three's stock materials. */
export function patchShader(shader: ThreeShader): void {
  // A hook that was copied from another patched material has been here already.
  if (shader.vertexShader.includes(DECLARATIONS)) return;
  const hasUvs = shader.vertexShader.includes('#include <uv_vertex>');
  // Another hook, such as that of cascaded shadows, may have put its own text in this chunk's place.
  const isLit = shader.fragmentShader.includes('#include <lights_fragment_begin>');
  shader.vertexShader =
    DECLARATIONS + shader.vertexShader.replace(END_OF_MAIN, `${placeVertex}${hasUvs ? scaleUvs : ''}}`);
  shader.fragmentShader =
    DECLARATIONS +
    FRAGMENT_HELPERS +
    shader.fragmentShader
      .replace('#include <uv_pars_fragment>', (chunk) => chunk + unscaleUvs)
      .replace(/#include <(map|map_particle|emissivemap)_fragment>/g, throughFilter('retroMap'))
      .replace(
        /#include <((alpha|roughness|metalness|specular)map_fragment|normal_fragment_maps)>/g,
        throughFilter('retroDataMap'),
      )
      .replace('#include <lights_physical_fragment>', (chunk) => (isLit ? asMatte(chunk) : chunk))
      .replace('#include <lights_fragment_begin>', inBands)
      .replace('#include <lights_fragment_end>', (chunk) => (isLit ? withSurroundings(chunk) : chunk))
      .replace('#include <fog_fragment>', (chunk) => chunk + fog)
      // three has no fog of its own for MeshNormalMaterial.
      .replace(END_OF_MAIN, (end) => (/^#define NORMAL$/m.test(shader.fragmentShader) ? fog + end : end));
}

/** For the override material of a pass. Its masks, depths or normals must lie where the picture's shapes do. */
export function patchVertices(shader: ThreeShader): void {
  const { vertexShader } = shader;
  if (!vertexShader.includes('#include <project_vertex>') || vertexShader.includes('retroSnapScreen')) return;
  shader.vertexShader =
    functions +
    vertexShader
      .replace('#include <project_vertex>', (chunk) => chunk + snap)
      // OutlinePass looks up what hides a point at the place where the point is drawn.
      .replace(
        'projTexCoord = textureMatrix * worldPosition',
        'projTexCoord = vec4(0.5 * (gl_Position.xyz + gl_Position.w), gl_Position.w)',
      );
}
