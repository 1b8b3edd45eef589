// retrofit in scenes as people build them, on the oldest three.js that the package allows and on the newest.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { open, rendered, SCRIPT, unlessFull } from './support.mjs';

const BLUE = '0,0,255';
const versionOf = (name) => JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version;

function openWith(context, three) {
  const imports = {
    three: `/node_modules/${three}/build/three.module.js`,
    'three/addons/': `/node_modules/${three}/examples/jsm/`,
  };
  return open(
    context,
    `<script type="importmap">${JSON.stringify({ imports })}</script>${SCRIPT}
    <retro-canvas resolution="16x16" palette="none"><canvas width="64" height="64"></canvas></retro-canvas>`,
  );
}

const ownProblems = ({ problems }) => problems.filter((text) => !/^WebGL warning|deprecated/.test(text));

test('the oldest three.js here is the oldest that the package allows', () => {
  const { peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  assert.equal(peerDependencies.three, `>=${versionOf('three-oldest')}`);
});

for (const three of ['three-oldest', 'three']) {
  /** `inPage` takes what `setUp` gives, and must return `expected`. */
  const check = (title, inPage, expected) =>
    test(
      `three ${versionOf(three)}: ${title}`,
      { skip: three === 'three-oldest' && unlessFull },
      async (context) => {
        const page = await openWith(context, three);
        const world = await page.evaluateHandle(async () =>
          (await import('/test/pages/three-world.js')).setUp(),
        );
        assert.deepEqual(await world.evaluate(inPage), expected);
        assert.deepEqual(
          ownProblems(page).filter((text) => !text.startsWith('<retro-canvas> scene')),
          [],
        );
      },
    );

  check(
    'a whole game keeps its outline under fog, mirrors the sky that shows, and is the original after undo',
    ({ draw, fit, game, renderer, errors }) => {
      const { scene, composer } = game(renderer);
      const render = (options) => draw(options, () => composer.render());
      const greens = ({ all }) => all.filter((pixel) => pixel.includes(',255,')).length;
      render();
      const original = render();
      const undo = fit(scene);
      const foggy = render({ preset: 'n64', fog: '#00f 5 30', lightSteps: 3 });
      for (let frame = 0; frame < 9; frame++) render({ wobble: 1 });
      undo();
      return {
        sky: [original.at(60, 2), foggy.at(60, 2)],
        mirrorIsBlue: /^0,0,2\d\d$/.test(foggy.at(12, 16)),
        outlines: [greens(original) > 30, Math.abs(greens(foggy) / greens(original) - 1) < 0.4],
        changed: render().differing(original),
        background: scene.background.getHexString(),
        errors,
      };
    },
    {
      sky: ['255,0,255', BLUE],
      mirrorIsBlue: true,
      outlines: [true, true],
      changed: 0,
      background: 'ff00ff',
      errors: [],
    },
  );

  check(
    'fog leaves a material with fog: false, and fades out one that adds or multiplies',
    ({ THREE, scene, draw, fit, wall, plain }) => {
      fit();
      const sprite = (options) => new THREE.Sprite(new THREE.SpriteMaterial(options)).translateZ(-1);
      const seen = (object) => {
        scene.clear().add(object);
        return draw({ fog: '#000080 0 0.5' }).at(32, 32);
      };
      return [
        wall(plain('#f00', { fog: false })),
        sprite({ color: '#400000', blending: THREE.AdditiveBlending, fog: false }),
        sprite({ color: '#400000', blending: THREE.AdditiveBlending }),
        wall(plain('#400000', { blending: THREE.MultiplyBlending, premultipliedAlpha: true })),
      ].map(seen);
    },
    ['255,0,0', '64,0,128', '0,0,128', '0,0,128'],
  );

  check(
    'a scene laid over another does not erase it, and the first still has the sky',
    ({ THREE, RenderPass, EffectComposer, renderer, scene, camera, draw, fit, wall, plain }) => {
      scene.add(wall(plain('#f00', { fog: false })));
      const overlay = new THREE.Scene().add(wall(plain('#0f0', { fog: false }), 0.2));
      const byHand = () => {
        renderer.autoClear = false;
        renderer.clear();
        renderer.render(scene, camera);
        renderer.clearDepth();
        renderer.render(overlay, camera);
      };
      const composer = new EffectComposer(renderer);
      composer.addPass(new RenderPass(scene, camera));
      composer.addPass(Object.assign(new RenderPass(overlay, camera), { clear: false, clearDepth: true }));
      // Two plain passes reach the screen only if both are told to.
      composer.isLastEnabledPass = () => true;
      const seen = (render) => {
        const { at } = draw({ fog: '#00f 5 30' }, render);
        return [at(1, 1), at(22, 32), at(32, 32)].join(' ');
      };
      fit(overlay);
      const overlayAlone = seen(byHand);
      fit();
      return [overlayAlone, seen(byHand), seen(() => composer.render())];
    },
    ['0,0,0 255,0,0 0,255,0', `${BLUE} 255,0,0 0,255,0`, `${BLUE} 255,0,0 0,255,0`],
  );

  check(
    'a mesh that goes to another scene and back follows the options of each',
    ({ THREE, renderer, scene, camera, draw, fit, wall, plain }) => {
      const mesh = wall(plain('#f00'));
      const other = new THREE.Scene();
      fit(scene.add(mesh));
      const seen = [draw({ fog: '#00f 0 0.5' })];
      other.add(mesh);
      draw();
      seen.push(draw({}, () => renderer.render(other, camera)));
      scene.add(mesh);
      seen.push(draw({ fog: '#0f0 0 0.5' }), draw({ fog: 'none' }));
      return seen.map(({ at }) => at(32, 32));
    },
    [BLUE, '255,0,0', '0,255,0', '255,0,0'],
  );

  check(
    "others' hooks and ours all work, set before or after, and through any order of retrofit and undo",
    ({ scene, draw, fit, wall, plain }) => {
      const material = plain('#000');
      const adding = (channel) => (shader) => {
        shader.fragmentShader = shader.fragmentShader.replace(
          '#include <opaque_fragment>',
          `outgoingLight.${channel} = 1.0;\n$&`,
        );
      };
      const calls = [];
      const seen = (fog) => draw({ fog: `${fog} 0 0.5` }).at(32, 32);
      const clear = () => draw({ fog: 'none' }).at(32, 32);
      scene.add(wall(material)).onAfterRender = () => calls.push(`after ${scene.background}`);
      const first = fit();
      draw();
      scene.onBeforeRender = () => calls.push('before');
      material.onBeforeCompile = adding('r');
      material.needsUpdate = true;
      const results = [clear(), seen('#00f')];
      const inner = material.onBeforeCompile;
      material.onBeforeCompile = (shader, renderer) => [inner(shader, renderer), adding('g')(shader)];
      material.needsUpdate = true;
      results.push(clear(), seen('#00f'));
      first();
      results.push(seen('#00f'));
      const [second, third] = [fit(), fit()];
      first();
      second();
      results.push(clear(), seen('#0ff'));
      delete material.onBeforeCompile;
      results.push(clear(), seen('#00f'));
      third();
      third();
      results.push(seen('#00f'));
      return [results, calls.filter((call) => call === 'before').length, [...new Set(calls)]];
    },
    [
      ['255,0,0', BLUE, '255,255,0', BLUE, '255,255,0', '255,255,0', '0,255,255', '0,0,0', BLUE, '0,0,0'],
      10,
      ['after null', 'before'],
    ],
  );

  check(
    'in bands, a metal has the colour of a matte surface, and without them it is as before',
    ({ THREE, scene, draw, fit, wall }) => {
      const material = new THREE.MeshStandardMaterial({ color: '#f00', metalness: 1 });
      scene.add(
        wall(material),
        new THREE.DirectionalLight('#fff', 0.45 * Math.PI).translateY(-1).translateZ(1),
      );
      const before = draw();
      fit();
      const unchanged = draw().differing(before);
      const reds = [1, 0.5].map((metalness) => {
        material.metalness = metalness;
        // Newer versions take a few percent of the light for the surface's own reflection.
        return Math.abs(parseInt(draw({ lightSteps: 2 }).at(32, 32)) - 186) <= 2;
      });
      return [unchanged, reds];
    },
    // Of two steps, a light of 0.45 is one. Half of the light is 188 in sRGB.
    [0, [true, true]],
  );

  check(
    'a normal material takes the fog',
    ({ THREE, scene, draw, fit, wall }) => {
      scene.add(wall(new THREE.MeshNormalMaterial()));
      fit();
      const [red, green, blue] = draw({ fog: '#f00 2 3' }).at(32, 32).split(',').map(Number);
      return [
        [red >> 1, green >> 1].map((half) => half === 63 || half === 64),
        blue,
        draw({ fog: '#f00 0 0.5' }).at(32, 32),
      ];
    },
    [[true, true], 255, '255,0,0'],
  );

  check(
    'an outline lies around the wobbling shape, and not where that would be without wobble',
    ({ THREE, scene, renderer, draw, fit, wall, plain, outlined, errors }) => {
      const shape = wall(plain('#f00'), 0.9);
      const composer = outlined(renderer, scene.add(shape), shape);
      const render = (options) => draw(options, () => composer.render());
      // From 17.6 to 46.4 pixels, its edges snap down to 16 and 32, by either kind of wobble.
      const square = new THREE.PlaneGeometry(0.5, 0.5).translate(-0.25, -0.25, -1);
      const own = shape.geometry;
      shape.geometry = square;
      const expected = render();
      shape.geometry = own;
      fit();
      const hasOutline = expected.all.some((pixel) => /^0,[1-9]\d\d,0$/.test(pixel));
      return [
        hasOutline,
        ...[4, 'world 0.5'].map((wobble) => render({ wobble }).differing(expected)),
        errors,
      ];
    },
    [true, 0, 0, []],
  );

  check(
    'an override material is named once',
    ({ scene, draw, fit, wall, plain, errors }) => {
      scene.add(wall(plain('#f00'))).overrideMaterial = plain('#0f0');
      fit()();
      fit();
      draw();
      return [
        draw({ fog: '#00f 0 0.5' }).at(32, 32),
        errors.map((text) => /^scene: .*overrideMaterial/.test(text)),
      ];
    },
    ['0,255,0', [true]],
  );

  check(
    'a normal map is crunched and filtered with the colours, and is not washed out',
    ({ THREE, scene, draw, fit, wall, texture }) => {
      const normalMap = texture(8, Array.from({ length: 8 }, (_, x) => [40 + x * 25, 128, 220, 255]).flat());
      const sun = new THREE.DirectionalLight('#fff', 2).translateX(1).translateY(-1).translateZ(1);
      fit(scene.add(wall(new THREE.MeshLambertMaterial({ normalMap }), 2), sun));
      const smooth = draw();
      return [
        smooth.colors > 30,
        draw({ textureSaturation: 0 }).differing(smooth),
        draw({ textureFilter: 'nearest' }).colors,
        draw({ textureSize: 2 }).colors,
      ];
    },
    [true, 0, 8, 2],
  );

  check(
    'under wobble a shadow stays, and a lit surface does not shade itself',
    ({ THREE, renderer, scene, draw, fit, wall }) => {
      const [floor, lid] = [
        wall(new THREE.MeshLambertMaterial(), 9, 2),
        wall(new THREE.MeshLambertMaterial(), 0.6, 1.5),
      ];
      const sun = new THREE.DirectionalLight('#fff', 2).translateX(4).translateY(-1).translateZ(2);
      floor.material.shadowSide = lid.material.shadowSide = THREE.DoubleSide;
      renderer.shadowMap.enabled =
        sun.castShadow =
        floor.castShadow =
        floor.receiveShadow =
        lid.castShadow =
          true;
      sun.shadow.normalBias = 0.1;
      fit(scene.add(floor, lid, sun));
      const [steady, ...wobbly] = [0, 1, 'world 0.13'].map((wobble) => draw({ wobble }).count('0,0,0'));
      return [steady > 40, wobbly.map((dark) => Math.abs(dark / steady - 1) < 0.3)];
    },
    [true, [true, true]],
  );

  check(
    'light-steps bands the light of a hemisphere and of the environment',
    ({ THREE, scene, draw, fit, texture }) => {
      const ball = new THREE.Mesh(
        new THREE.SphereGeometry(1.2, 48, 24),
        new THREE.MeshLambertMaterial(),
      ).translateZ(-2);
      const sky = new THREE.HemisphereLight('#fff', '#111', 2);
      fit(scene.add(ball, sky));
      // Three steps give four tones, and the background is a fifth.
      const bands = () => [
        draw({ lightSteps: 0 }).colors > 30,
        [3, 4, 5].includes(draw({ lightSteps: 3 }).colors),
      ];
      const ofHemisphere = bands();
      sky.removeFromParent();
      ball.material = new THREE.MeshStandardMaterial({ roughness: 0.3 });
      scene.environment = texture(
        128,
        Array.from({ length: 128 * 64 }, (_, at) => Array(4).fill(at >> 6)).flat(),
      );
      scene.environment.mapping = THREE.EquirectangularReflectionMapping;
      return [ofHemisphere, bands()];
    },
    [
      [true, true],
      [true, true],
    ],
  );
}

/** Draws twice with a renderer that cannot be patched. Gives the errors, and a cell of the red wall. */
async function drawUnsupported(page, address, name, parameters) {
  return page.evaluate(
    async (address, name, parameters) => {
      const [THREE, { retrofit }] = await Promise.all([
        import(address),
        import('/dist/retro-media-scene.js'),
      ]);
      const element = Object.assign(document.querySelector('retro-canvas'), {
        palette: '#000 #e00',
        dither: 'none',
        fog: '#000 0 0.1',
      });
      const errors = [];
      element.addEventListener('retro-error', ({ detail }) => errors.push(detail.message));
      const renderer = new THREE[name]({ canvas: element.firstChild, ...parameters });
      await renderer.init?.();
      const wall = new THREE.Mesh(
        new THREE.PlaneGeometry(9, 9),
        new THREE.MeshBasicMaterial({ color: '#f00' }),
      );
      const scene = new THREE.Scene().add(wall.translateZ(-1));
      retrofit(scene, element);
      for (let frame = 0; frame < 2; frame++) renderer.render(scene, new THREE.PerspectiveCamera());
      element.refresh();
      return { errors, cell: [...(await element.toImageData()).data.slice(0, 3)] };
    },
    address,
    name,
    parameters,
  );
}

for (const [three, address, name, cause] of [
  ['three-oldest', 'three', 'WebGL1Renderer', /WebGL 1/],
  ['three', '/node_modules/three/build/three.webgpu.js', 'WebGPURenderer', /WebGPURenderer/],
]) {
  test(`${name} is named once, and the picture options still apply`, async (context) => {
    const { errors, cell } = await drawUnsupported(await openWith(context, three), address, name, {
      forceWebGL: true,
    });
    assert.deepEqual([errors.map((text) => cause.test(text)), cell], [[true], [238, 0, 0]]);
  });
}

test("the manual's retro-resize listener sizes the canvas, also when it comes after the first picture", async (context) => {
  const [, code] = /^## Draw at the size.*?^```js\n(.*?)^```/ms.exec(readFileSync('docs/3d.md', 'utf8'));
  const page = await open(
    context,
    `${SCRIPT}<retro-canvas pixel-size="4"><canvas style="width: 640px; height: 480px"></canvas></retro-canvas>`,
  );
  await rendered(page);
  await page.evaluate(code);
  assert.deepEqual(await page.$eval('canvas', ({ width, height }) => [width, height]), [160, 120]);
});
