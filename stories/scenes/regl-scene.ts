import createRegl from 'regl';
import { glsl, sceneUniforms, type SceneUniforms } from 'retro-media/scene';
import { brickTexture, buildPlace, cameraAt, lampAt, SKY, SUN } from './place.js';
import type { StartScene } from './running.js';

const TRILINEAR = 3;

const shared = `
  precision highp float;
  ${glsl}
  uniform vec3 eye, lamp;
  varying vec3 world, facing, tint, affineUv;`;

const vert = `${shared}
  attribute vec3 position, normal, color;
  attribute vec2 uv;
  void main() {
    vec3 back = normalize(eye - vec3(0, 2, 0));
    vec3 right = normalize(cross(vec3(0, 1, 0), back));
    vec3 view = retroSnapWorld(position - eye) * mat3(right, cross(back, right), back);
    gl_Position = retroSnapScreen(vec4(view.xy * vec2(1.1, 1.76), -view.z * 1.002 - 0.2, -view.z));
    affineUv = retroAffineUv(uv, gl_Position);
    world = position;
    facing = normal;
    tint = color;
  }`;

const frag = `#extension GL_OES_standard_derivatives : enable
${shared}
  uniform sampler2D bricks;
  void main() {
    float reach = distance(lamp, world);
    float glow = retroLight(max(dot(facing, (lamp - world) / reach), 0.0) * 5.0 / (reach + 2.0), reach);
    vec3 light = vec3(0.5, 0.5, 0.6) + 0.35 * max(dot(facing, vec3(${SUN})), 0.0) + glow * vec3(0.6, 0.45, 0.2);
    vec2 uv = retroUv(affineUv);
    float footprint = max(length(dFdx(uv)), length(dFdy(uv)));
    vec3 color = retroTexture(bricks, uv, vec2(32.0), footprint).rgb * tint * light;
    gl_FragColor = vec4(retroFog(color, distance(eye, world)), 1.0);
  }`;

/** The GLSL functions in an engine that knows nothing of them. */
export const reglScene: StartScene = (canvas) => {
  const regl = createRegl({
    canvas,
    attributes: { antialias: false },
    extensions: ['OES_standard_derivatives'],
  });
  const retro = sceneUniforms(canvas.parentElement!);
  const attributes = buildPlace(true);
  // WebGL 1 chooses the mip level itself, so only trilinear gets a texture that has any.
  const [plain, withMips] = (['linear', 'mipmap'] as const).map((min) =>
    regl.texture({ data: brickTexture(), wrap: 'repeat', min, mag: 'linear' }),
  );
  const drawPlace = regl({
    vert,
    frag,
    attributes,
    count: attributes.position.length / 3,
    uniforms: {
      ...Object.fromEntries(
        Object.keys(retro).map((name) => [name, () => retro[name as keyof SceneUniforms]]),
      ),
      bricks: () => (retro.retroTextureFilter === TRILINEAR ? withMips : plain),
      eye: (_: unknown, { seconds }: { seconds: number }) => cameraAt(seconds),
      lamp: (_: unknown, { seconds }: { seconds: number }) => lampAt(seconds),
    },
  });
  return {
    draw(seconds) {
      regl.poll();
      regl.clear({ color: retro.retroFogColor[3] ? [...retro.retroFogColor] : [...SKY, 1], depth: 1 });
      drawPlace({ seconds });
    },
    dispose: () => regl.destroy(),
  };
};
